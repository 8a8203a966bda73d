"""Every registered method goes all the way: here its results, each template and language, and the form.

A method is tried in the test_contract files as soon as it has a folder. declared.py says what it may tell them.
They are several, since a file runs on one worker.
"""

import re
from collections import Counter
from typing import get_args

import pytest

import regreport
from regreport.methods import FITS, METHODS
from regreport.methods.description import Part
from regreport.report.document.catalogue import load_catalogue
from regreport.report.templating.content import OnDemand
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import BUILT_IN
from regreport.web.form.settings import own_keys
from tests.methods.cases import CASES, PROCEDURES, every_case, form, saved, table, text_of, with_template
from tests.results.strict import departures

pytestmark = pytest.mark.usefixtures("quickly")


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
def test_every_template_is_written_in_every_language(case, template, monkeypatch):
    asked, make = set(), OnDemand.__getitem__
    monkeypatch.setattr(OnDemand, "__getitem__", lambda content, part: asked.add(part) or make(content, part))
    run = with_template(CASES[case], template)
    for language in LANGUAGES:
        text = text_of(html := run.html(language))
        assert not re.findall(r"\{\w+\}|\b(?:None|nan)\b", text), language
        assert len(text.split()) > (40 if template == "summary" else 400), language
        assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r'id="([^"]+)"', html)), language
    if case in PROCEDURES and template != "summary":
        parts = METHODS[case].slots("chapter").parts
        assert asked & {*parts.of_report, *parts.of_model}, "the procedure does not reach the page"


@pytest.mark.parametrize("fit", FITS)
def test_the_form_offers_a_fit_with_its_own_keys(fit, tmp_path):
    controls = form(saved(tmp_path, CASES[fit]))
    offered = {key.split("/")[2] for key in controls if key.startswith("models/model/")}
    assert controls["models/model/fit"]["value"] == fit
    assert {f"form.labels.{key}" for key in own_keys()} <= load_catalogue("en").keys()
    shown = {key for can in FITS.values() for key in can.options} - {"search", "cluster"}  # which depend on others
    assert offered & shown == {*FITS[fit].options} & shown
