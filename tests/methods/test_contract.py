"""Every registered method goes all the way: results, each template and language, R, grading, monitoring and the form.

A method is tried here as soon as it has a folder. declared.py says what it may tell these tests.
"""

import ast
import csv
import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd
import pytest
import yaml
from bs4 import BeautifulSoup

import regreport
from regreport.methods import FITS, METHODS, method_of, procedures, register
from regreport.methods.description import Part
from regreport.report.document.catalogue import load_catalogue
from regreport.report.figures.draw import Painter
from regreport.report.templating.content import OnDemand
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import BUILT_IN
from regreport.web.form.reading import read_form
from regreport.web.form.settings import own_keys
from regreport.web.jobs.preview import preview
from tests.methods.declared import declared
from tests.report.formats.r.support import disagreements, run_scripts, write
from tests.results.strict import departures

PACKAGE = Path(regreport.__file__).parent
PROCEDURES = {method.name: declared(method.name, "spec", None) for method in procedures()}
CASES = {
    fit: declared(method_of(fit).name, "spec", {}) | {"models": {"formula": f"{can.response} ~ x + z", "fit": fit}}
    for fit, can in FITS.items()
} | PROCEDURES
every_case = pytest.mark.parametrize("case", CASES)


def table(slope=1.0, rows=80):
    """A response of each kind, named for it, which rises with x by `slope` and has nothing to do with z."""
    random = np.random.default_rng(7)
    x, z, noise = random.normal(size=(3, 200))
    columns = {
        "x": x,
        "z": z,
        "g": random.choice(["a", "b"], 200),
        "measurement": 10 + 2 * slope * x + noise,
        "event": (random.logistic(size=200) < 2 * slope * x).astype(int),
        "count": random.poisson(np.exp(1 + slope * x / 2)),
        "positive": random.gamma(8, np.exp(slope * x / 2)),
        **{f"q{item}": np.clip(np.round(3 + x + random.normal(size=200) / 2), 1, 5) for item in (1, 2, 3)},
        "firm": [f"F{row // 10:02}" for row in range(200)],
        "year": 2001 + np.arange(200) % 10,
        "ordered": np.digitize(2 * slope * x + random.logistic(size=200), [-1, 1]) + 1,
    }
    columns["category"] = np.array(["low", "middle", "top"])[columns["ordered"] - 1]
    return pd.DataFrame(columns).head(rows).round(4)


def saved(folder, spec, data=None, **more):
    folder.mkdir(exist_ok=True)
    (table() if data is None else data).to_csv(folder / "d.csv", index=False)
    whole = spec | more | {"language": "en", "data": spec.get("data", {}) | {"path": "d.csv"}}
    (folder / "s.yaml").write_text(yaml.safe_dump(whole, sort_keys=False))
    return folder / "s.yaml"


def with_template(spec, template):
    cases = {"rows": [{"x": 1, "z": 0, "g": "a", "firm": "F00", "year": 2001, "q1": 3, "q2": 3, "q3": 4}]}
    return regreport.run(spec | {"predict": cases, "report": {"template": template}}, table())


def page(spec, template, language):
    return with_template(spec, template).html(language)


def text_of(html):
    soup = BeautifulSoup(html, "html.parser")
    for listing in soup.select("pre, style"):
        listing.decompose()
    return " ".join(soup.get_text().split())


def graded(folder, spec, variants):
    """The key of two students, and their marks if they answer by it."""
    path = saved(folder, spec, assignment={"roster": "roster.csv", "variants": variants})
    (folder / "roster.csv").write_text("id,name\n1,First student\n2,Second student\n")
    regreport.assign(path, folder / "output")
    key = folder / "output" / "s" / "staff" / "key.csv"
    marks = regreport.grade(path, shutil.copy(key, folder / "answers.csv"), folder / "output").gradebook
    return list(csv.DictReader(key.read_text("utf-8-sig").splitlines())), marks


def monitored(folder, spec):
    """A first run, and one after rows with the opposite slope were added."""
    grown = pd.concat([table(), table(-1, 160).tail(80)])
    for data in (table(), grown):
        run = regreport.run(saved(folder, spec, data, monitor={}))
        run.write(folder / "output", "html")
    return run


def form(path):
    columns = preview(path.read_text(), str(path)).content["columns"]
    groups, controls = read_form(path.read_text(), columns, "en")["groups"], {}
    for group in groups:
        groups += group.get("groups", [])
        controls |= {control["key"]: control for control in group["controls"]}
    return controls


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def test_every_procedure_has_a_case():
    assert [name for name, spec in PROCEDURES.items() if not spec] == []


@pytest.mark.parametrize("name", METHODS)
def test_each_part_is_filled_or_said_to_be_lacking(name):
    method = METHODS[name]
    assert [part for part in get_args(Part) if method.slots(part) is None] == [*method.lacks]
    assert not {"results", "fitting", "chapter", "r_code"} & {*method.lacks}


def test_no_key_of_a_model_is_defined_twice():
    classes = {method.options for method in METHODS.values() if method.options}
    assert max(Counter(key for options in classes for key in options.model_fields).values()) == 1


@pytest.mark.parametrize("fit", [fit for fit, can in FITS.items() if can.link])
def test_a_fit_with_a_link_names_its_scale(fit):
    assert FITS[fit].effects != "difference"
    assert f"groups.scale.{fit}" in load_catalogue("en")


@pytest.mark.parametrize("name", PROCEDURES)
def test_a_procedure_reaches_the_page(name, monkeypatch):
    asked, make = set(), OnDemand.__getitem__
    monkeypatch.setattr(OnDemand, "__getitem__", lambda content, part: asked.add(part) or make(content, part))
    parts = METHODS[name].slots("chapter").parts
    for template in ("assignment", "thesis", "tutorial"):
        asked.clear()
        page(PROCEDURES[name], template, "en")
        assert asked & {*parts.of_report, *parts.of_model}, template


@pytest.mark.parametrize("fit", FITS)
def test_a_fit_with_coefficients_finds_the_slope(fit):
    results = regreport.run(CASES[fit] | {"cross_validation": 3}, table()).results
    entry = results["models"]["model"]
    assert departures(results) == []
    assert entry["errors"]["cross_validation"]["n"] > 70  # a smoother cannot predict beyond its rows
    has_one_slope = FITS[fit].effects and FITS[fit].response != "category"
    assert entry["findings"]["x"]["direction"] == ("positive" if has_one_slope else None)
    assert entry["findings"]["x"]["significant"] is not False


@every_case
@pytest.mark.parametrize("template", BUILT_IN)
def test_every_template_is_written_in_every_language(case, template):
    run = with_template(CASES[case], template)
    for language in LANGUAGES:
        text = text_of(html := run.html(language))
        assert not re.findall(r"\{\w+\}|\b(?:None|nan)\b", text), language
        assert len(text.split()) > (40 if template == "summary" else 400), language
        assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r'id="([^"]+)"', html)), language


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_r_prints_the_figures_of_every_method(tmp_path):
    runs = {case: write(spec, tmp_path / case, table()) for case, spec in CASES.items()}
    entries = [entry for run, _ in runs.values() for entry in run.results["models"].values()]
    # The figures of any other fit would not be looked for.
    assert all(entry["converged"] and not entry["perfect_fit"] and entry.get("unique", True) for entry in entries)
    run_scripts([folder for _, folder in runs.values()])
    assert {case: disagreements(*run) for case, run in runs.items()} == {case: [] for case in CASES}


@every_case
@pytest.mark.parametrize("variants", [{"method": "sample", "rows": 60}, {"method": "simulate"}], ids=str)
def test_the_default_questions_are_asked_and_marked(case, variants, tmp_path):
    (first, second), marks = graded(tmp_path, CASES[case], variants)
    assert len(first) > 1
    assert first | {"id": "2"} != second
    assert marks[[question for question in first if question != "id"]].astype(float).gt(0).all(axis=None)


@every_case
def test_a_break_is_seen_by_monitoring(case, tmp_path):
    results = monitored(tmp_path, CASES[case]).results
    assert departures(results) == []
    assert results["changes"]["has_news"]


@pytest.mark.parametrize("fit", FITS)
def test_the_form_offers_a_fit_with_its_own_keys(fit, tmp_path):
    controls = form(saved(tmp_path, CASES[fit]))
    offered = {key.split("/")[2] for key in controls if key.startswith("models/model/")}
    assert controls["models/model/fit"]["value"] == fit
    assert {f"form.labels.{key}" for key in own_keys()} <= load_catalogue("en").keys()
    shown = {key for can in FITS.values() for key in can.options} - {"search", "cluster"}  # which depend on others
    assert offered & shown == {*FITS[fit].options} & shown


@pytest.fixture
def twins(monkeypatch):
    """Two specs that differ only in the name under which least squares is registered."""
    linear = METHODS["linear"]
    twin = replace(linear, name="twin_family", fits={"qzx": FITS["ols"]})
    monkeypatch.setitem(METHODS, twin.name, twin)  # so that it is taken out again
    monkeypatch.setitem(FITS, "qzx", FITS["ols"])
    register(twin)
    for catalogue in map(load_catalogue, LANGUAGES):
        monkeypatch.setitem(catalogue, "fits.qzx", catalogue["fits.ols"])

    def spec(fit):
        models = {
            "line": {"formula": "measurement ~ x", "search": "grid"},
            "full": {"formula": "measurement ~ x * g + z"},
            "stepped": {"formula": "measurement ~ x + z + g", "select": "backward"},
            "robust_errors": {"formula": "measurement ~ x", "standard_errors": "hc3", "exclude": "outliers"},
            "power": {"formula": "positive ~ x", "transform": "box_cox"},
        }
        return {"models": {name: keys | {"fit": fit} for name, keys in models.items()}, "compare": [["line", "full"]]}

    return spec("ols"), spec("qzx")


def renamed(text):
    return text.replace("qzx", "ols").replace("twin_family", "linear")


@pytest.mark.parametrize("template", BUILT_IN)
@pytest.mark.parametrize("language", LANGUAGES)
def test_least_squares_under_another_name_gives_the_same_report(twins, template, language):
    usual, twin = (page(spec, template, language) for spec in twins)
    assert renamed(twin).splitlines() == usual.splitlines()


def test_least_squares_under_another_name_gives_the_same_results_and_script(twins):
    usual, twin = (regreport.run(spec | {"report": {"r_code": True}}, table()).render("json")[0] for spec in twins)
    assert "analysis.R" in usual
    assert {name: renamed(file.decode()) for name, file in twin.items()} == {n: f.decode() for n, f in usual.items()}


def test_least_squares_under_another_name_is_graded_monitored_and_offered_alike(twins, tmp_path):
    def everything(spec, folder):
        folder.mkdir()
        key, _ = graded(folder / "class", spec, {"method": "sample", "rows": 60})
        sheet = text_of(next((folder / "class" / "output" / "s" / "students" / "1").glob("*.html")).read_text("utf-8"))
        changes = monitored(folder / "feed", spec).results["changes"]
        return renamed(json.dumps([key, sheet, changes, sorted(form(saved(folder / "form", spec)))], indent=0))

    assert everything(twins[1], tmp_path / "twin").splitlines() == everything(twins[0], tmp_path / "usual").splitlines()


def test_outside_their_folders_next_to_no_code_names_a_method():
    names = {*METHODS, *FITS} - {"robust", "panel"}  # also said of standard errors, and of the data
    found = {
        (path.relative_to(PACKAGE).as_posix(), node.value)
        for path in PACKAGE.rglob("*.py")
        if not path.is_relative_to(PACKAGE / "methods")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    }
    excused = (declared(method, "named_in", {}) for method in METHODS)
    assert found == {(path, name) for uses in excused for name, paths in uses.items() for path in paths}
