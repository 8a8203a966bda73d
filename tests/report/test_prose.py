"""Readings, conclusions and figures' sentences, on data whose noise is orthogonal to every column."""

import re

import numpy as np
import pandas as pd
import pytest

from regreport.core.bundled import bundled
from regreport.report.document.catalogue import load_catalogue

X = np.repeat(np.arange(1.0, 7), 4)
FLAG = np.tile([False, False, True, True], 6)
NOISE = np.tile([0.01, -0.01], 12) * np.repeat([1, 3, 2, 1, 2, 3], 4)
NAMED = {"labels": {"x": "income", "y": "spending", "flag": "urban"}, "units": {"x": "USD", "y": "EUR"}}


def words(element):
    return " ".join(element.get_text().split())


def section(report, name, spec, data):
    return report({**spec, "report": {"sections": [name], "figures": []}}, data).text


def bare(spec):
    return {**spec, "report": {"figures": [], **spec.get("report", {})}}


@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("y ~ x", 3 * X + NOISE, "1 USD in income goes with an increase of 3.0000 EUR"),
        ("y ~ flag", 2 * FLAG + NOISE, "2.0000 EUR higher for urban = yes than for urban = no"),
        ("y ~ x * flag", X * (1 + FLAG) + NOISE, "on income is 1.0000 higher for urban = yes"),
        # 100 log(1.1) = 9.531
        ("y ~ log1p(x)", 100 * np.log1p(X) + NOISE, "10% in (income + 1) goes with an increase of 9.531"),
        ("log(y + 1) ~ x", 1.5**X * np.exp(NOISE) - 1, "50.00% in the predicted (spending + 1)"),
        ("y ~ sqrt(x)", 4 * np.sqrt(X) + NOISE, "each further unit of income"),
        ("sqrt(y) ~ x", (2 * X + NOISE) ** 2, "2.0000 units in the predicted square root of spending"),
        ("y ~ poly(x, 2)", X**2 + NOISE, "shape the relation together"),
    ],
)  # fmt: skip
def test_a_reading_uses_the_labels_and_fits_the_form(report, formula, y, expected):
    page = report(bare({"models": formula, "data": NAMED}), {"x": X, "flag": FLAG, "y": y})
    assert expected in page.text


def test_a_column_derived_as_a_logarithm_is_read_as_one(report):
    spec = {"data": {"derive": {"log_y": "log(y)"}}, "models": "log_y ~ x"}
    page = report(bare(spec), {"x": X, "y": 1.5**X * np.exp(NOISE)})
    assert "an increase of 50.00% in the predicted y" in page.text


def test_a_change_in_a_percentage_is_in_points(report):
    page = report(bare({"models": "y ~ x", "data": {"units": {"y": "%"}}}), {"x": X, "y": 2 * X + NOISE})
    assert "2.0000 percentage points" in page.text


@pytest.mark.parametrize(
    ("x", "y", "expected"),
    [
        (X * 1e9, 2 * X + NOISE, "1,000,000,000 units in x goes with an increase of 2.0 units"),
        # An exponent is raised on the page, which its bare text does not show.
        (X, (2 * X + NOISE) * 1e-9, "1 unit in x goes with an increase of 2.000 × 10−9 units"),
        (X, (2 * X + NOISE) * 1e12, "1 unit in x goes with an increase of 2.000 × 1012 units"),
    ],
)
def test_tiny_and_huge_coefficients_keep_their_meaning(report, x, y, expected):
    page = report(bare({"models": "y ~ x", "report": {"digits": 1}}), {"x": x, "y": y})
    assert expected in page.text


def test_the_conclusion_gives_sizes_and_is_not_the_summary_again(report):
    spec, data = {"models": "y ~ x + flag", "data": NAMED}, {"x": X, "flag": FLAG, "y": 3 * X + NOISE}
    summary, conclusion = (section(report, name, spec, data) for name in ("summary", "conclusion"))
    assert "1 USD in income goes with a rise of about 3 EUR in spending" in conclusion
    assert "not enough evidence of an association with urban" in conclusion
    assert not set(summary.split(". ")) & set(conclusion.split(". "))


def test_a_conclusion_with_nothing_significant_gives_no_size(report):
    found = section(report, "conclusion", {"models": "y ~ x"}, {"x": X, "y": 5 + NOISE})
    assert "do not give enough evidence that y is associated with x" in found
    assert "goes with" not in found


def test_a_test_that_rejects_against_the_verdict_is_said_not_to_count(report):
    data = pd.read_csv(bundled("specs") / "data" / "stackloss.csv")
    spec = {"models": "stack.loss ~ .", "tests": ["bonferroni_outlier", "chi_square_outlier"]}
    found = section(report, "assumptions", spec, data)
    assert "flags nearly every sample of ordinary size; no verdict rests on it" in found
    assert "There is no evidence of an outlier" in found


def test_indonesian_has_none_of_rs_english(report):
    spec = {"models": {"first": {"formula": "y ~ x + flag", "label": {"id": "Awal"}}, "b": "y ~ x"}, "choose": "first"}
    page = report(bare(spec | {"tests": "all"}), {"x": X, "flag": FLAG, "y": X + FLAG + NOISE}, "id")
    for written in page.soup.select("td code"):  # the appendix gives each model's key and formula
        written.decompose()
    assert not re.findall(r"Intercept|TRUE|FALSE|first", words(page.soup.body))


def test_no_sentence_fixes_its_own_decimal_mark():
    for language in ("en", "id", "id-ipb"):
        for key, entry in load_catalogue(language).items():
            if key.startswith(("loess.", "search.", "side_by_side.", "glm.", "robust.", "tests.")):
                assert not re.search(r"\d[.,]\d", entry), key


@pytest.mark.parametrize(
    "model",
    [
        {"formula": "y ~ x + flag", "select": {"method": "all_subsets"}},
        {"formula": "y ~ x", "search": "grid"},
        {"formula": "y ~ x + flag", "transform": "box_cox"},
        {"formula": "odd ~ x", "fit": "logistic"},
        {"formula": "y ~ x", "fit": "huber"},
        {"formula": "y ~ x", "fit": "loess"},
    ],
)
def test_without_figures_no_sentence_speaks_of_one(report, model):
    y = 9 + X + FLAG + 30 * NOISE + 8 * (np.arange(24) == 5)
    data = {"x": X + NOISE, "flag": FLAG, "y": y, "odd": np.arange(24) % 3 == 0}
    page = report(bare({"models": {"m": model}, "predict": {"grid": ["x"]}}), data)
    text = " ".join(words(p) for p in page.soup.select("p"))
    assert not re.findall(r"(?i)\bfigure \d|\bpanel|\bplot|dashed|ringed|two bands|drawn", text)


@pytest.mark.parametrize(("figure", "count"), [("leverage", 1), ("correlations", 0)])
def test_one_figure_can_be_had_alone_but_not_a_map_of_one_correlation(report, figure, count):
    page = report({"models": "y ~ x", "report": {"figures": [figure]}}, {"x": X, "y": X + NOISE})
    assert len(page.soup.select("figure")) == count
    assert "Q–Q plot" not in page.text
    assert "correlation between y and x is" in page.text


def test_an_alt_text_says_what_the_plot_holds(report):
    page = report({"models": "y ~ x", "report": {"figures": ["linearity"]}}, {"x": X, "y": X + NOISE})
    assert "Its 24 points run from −0.03 to 0.03" in page.soup.select_one("figure img")["alt"]
