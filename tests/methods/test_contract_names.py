"""Shared code treats a method by what it can do, and never by its name."""

import ast
import json
from dataclasses import replace
from pathlib import Path

import pytest

import regreport
from regreport.methods import FITS, METHODS, register
from regreport.report.document.catalogue import load_catalogue
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import BUILT_IN
from tests.methods.cases import (
    form,
    graded,
    monitored,
    saved,
    table,
    text_of,
    with_template,
)
from tests.methods.declared import declared

PACKAGE = Path(regreport.__file__).parent
pytestmark = pytest.mark.usefixtures("quickly")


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
def test_least_squares_under_another_name_gives_the_same_report(twins, template):
    usual, twin = (with_template(spec, template) for spec in twins)
    for language in LANGUAGES:
        assert renamed(twin.html(language)).splitlines() == usual.html(language).splitlines(), language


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
