"""Variables and models go by their labels, and never by R's syntax or a key of the spec."""

import numpy as np
import pytest

from regreport.report.naming import model_names

DRAW = np.random.default_rng(1)
DATA = {name: DRAW.uniform(1, 9, 24) for name in ("x", "z_1", "y")} | {"g": np.tile([1, 2, 3], 8)}
ALONE = {"sections": ["coefficients"], "figures": []}


@pytest.mark.parametrize(
    ("terms", "names"),
    [
        ("z_1 + I(z_1^2) + I(x^2)", ["z_1", "z_1²", "Kuadrat harga"]),
        ("x * factor(g)", ["Harga", "g (2)", "g (3)", "Harga × g (2)", "Harga × g (3)"]),
        ("poly(x, 2)", ["Harga, derajat 1", "Harga, derajat 2"]),
        ("log(x) + log1p(z_1)", ["Ln harga", "Ln(z_1 + 1)"]),
        ("I(1 / x) + I(z_1 > 4.5)", ["1/harga", "z_1 > 4,5 (ya)"]),
        ("ifelse(x > 3 & z_1 > 3, 1, 0)", ["1 jika (harga > 3 dan z_1 > 3), selain itu 0"]),
    ],
)
def test_a_table_of_coefficients_has_no_r_syntax(report, terms, names):
    page = report({"models": f"y ~ {terms}", "data": {"labels": {"x": "harga"}}, "report": ALONE}, DATA, "id")
    assert [*page.table("Koefisien")] == ["Konstanta", *names]
    assert not page.soup.select("code")


def test_two_variables_with_one_label_stay_apart(report):
    page = report({"models": "y ~ x + z_1", "data": {"labels": {"x": "cost", "z_1": "cost"}}, "report": ALONE}, DATA)
    assert [*page.table("Coefficients")][1:] == ["Cost (x)", "Cost (z_1)"]


@pytest.mark.parametrize(
    ("labels", "names"),
    [
        ({"line": "", "root": "Model Akar", "akar_xy": "", "wls": ""}, ["line", "Akar", "3", "WLS"]),
        ({"a": "", "xyz": "", "logY": "", "model": ""}, ["1", "2", "3", "4"]),
        ({"m2": "", "model1": ""}, ["2", "1"]),
        ({"a": "", "model_1": "", "b": ""}, ["2", "1", "3"]),
        ({"a": "", "root": "Model 1"}, ["2", "1"]),
        ({"a": "Full", "b": "Full"}, ["Full (a)", "Full (b)"]),
    ],
)
def test_a_model_without_a_label_goes_by_a_plain_word_or_a_number_of_its_own(labels, names):
    found = model_names(labels)
    assert [found[key] for key in labels] == names


@pytest.mark.parametrize(
    ("language", "unit", "expected"),
    [("id", "ribu rupiah", "Rp12,5 juta"), ("id", "Rp/kg", "Rp12.500"), ("en", "years", "of 1 year in x")],
)
def test_an_amount_is_written_as_people_say_it(report, language, unit, expected):
    spec = {"models": "y ~ x", "data": {"units": {"x": unit, "y": unit}}, "report": {"sections": ["coefficients"]}}
    data = {"x": [1, 1, 2, 2, 9, 9], "y": [12501, 12499, 25001, 24999, 112501, 112499]}
    assert expected in report(spec, data, language).text
