"""The figures of mtcars are R's; tests/reference/ holds many more."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv")
X, Z = (axis.ravel() for axis in np.meshgrid(np.linspace(-2, 2, 8), np.linspace(-1.5, 1.5, 5)))
NOISE = np.cos(np.arange(40.0) ** 2) / 3


@pytest.fixture
def page(report):
    sections = {"sections": ["moderation", "reproduction"]}
    return lambda model, frame=CARS, language="en": report({"models": model, "report": sections}, frame, language)


def entry(model, frame=CARS, **spec):
    return regreport.run({"models": model, **spec}, frame).results["models"]["model"]


def test_tables_show_the_figures_of_r(page):
    shown = page("mpg ~ wt * hp")
    assert "ΔR² = 0.0580 of the model’s R² of 0.8848" in shown.text
    assert "F(1, 28) = 14.088" in shown.text and "p = 0.0008" in shown.text
    assert "the lines at the high value of hp and at the low value of hp cross where wt is about 4.31" in shown.text
    slopes = shown.soup.select(".table tbody tr")
    assert [row.select("td")[1].get_text() for row in slopes] == ["−6.0410", "−4.1316", "−2.2223"]
    assert "hp weakens the negative effect of wt on mpg" in shown.text
    assert len(shown.soup.select("figure")) == 1


@pytest.mark.parametrize(
    ("slope", "interaction", "sentence"),
    [
        (2, 1, "strengthens the positive"),
        (2, -1, "weakens the positive"),
        (-2, -1, "strengthens the negative"),
        (-2, 1, "weakens the negative"),
        (0, 1, "reverses its direction"),
        (1.05, 1, "strengthens the positive"),  # the low slope is just below zero, but not significantly
        (2, 0, "not enough evidence that z moderates"),
    ],
)
def test_the_sentence_follows_the_slopes(page, slope, interaction, sentence):
    text = page("y ~ x * z", {"x": X, "z": Z, "y": slope * X + interaction * X * Z + NOISE}).text
    assert sentence in text
    assert sum(word in text for word in ("strengthens", "weakens", "reverses")) == (interaction != 0)


def test_a_slope_outside_the_data_is_named_and_reverses_nothing(page):
    z = np.where(Z > 1, 10, Z + 1.5)  # from 0 up, with a mean of 2.9 and a standard deviation of 3.7
    text = page("y ~ x * z", {"x": X, "z": z, "y": X * (z + 0.1) + NOISE}).text
    assert "The slope at the low value of z is an extrapolation" in text
    assert "strengthens the positive" in text


@pytest.mark.parametrize(
    ("height", "interaction", "reading"),
    [
        (4, 1, "widens from 2.000 to 6.000 units"),
        (-4, 1, "narrows from 6.000 to 2.000 units"),
        (10, 0.1, "close to parallel"),
    ],
)
def test_the_figure_is_read_from_the_lines(page, height, interaction, reading):
    x, b = np.repeat([-2.0, 0, 2], 4), np.tile([0, 0, 1, 1], 3)
    y = x + b * (height + interaction * x) + np.tile([0.1, -0.1], 6)
    assert reading in page("y ~ x * b", {"x": x, "b": b, "y": y}).text


def test_levels_are_compared_without_an_order(page):
    frame = {"x": X, "g": np.where(Z > 0, "b", "a"), "y": X * (1 + (Z > 0)) + NOISE}
    assert "The estimated slope is steepest for g = b" in page("y ~ g * x", frame).text


@pytest.mark.parametrize("language", ["en", "id", "id-ipb"])
def test_a_level_with_one_row_has_no_slope(page, language):
    shown = page({"formula": "mpg ~ wt * factor(carb)", "standard_errors": "hc3"}, language=language)
    assert [cell.get_text() for cell in shown.soup.select(".table tr")[-1]] == ["8", *"–" * 6]
    assert not {"nan", "None"} & set(shown.text.split())


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("mpg ~ wt * hp * qsec", "higher_order"),
        ("mpg ~ poly(wt, 2) * hp", "curved"),
        ("mpg ~ wt * hp + I(wt^2)", "curved"),
        ("mpg ~ wt * hp + log(hp)", "curved"),
        ("mpg ~ wt * hp + I(wt / qsec)", "curved"),
        ("mpg ~ factor(cyl) / wt", "no_main_effect"),
        ("mpg ~ wt * I(hp > 0)", "not_estimable"),
        ("I(wt * hp) ~ wt * hp", "perfect_fit"),
    ],
)
def test_untrue_slopes_are_skipped_with_a_reason(page, formula, reason):
    assert {found["skipped"] for found in entry(formula)["moderation"].values()} == {reason}
    assert "because" in page(formula).text


@pytest.mark.parametrize(
    "model", ["mpg ~ wt + hp", "mpg ~ factor(am) * factor(vs)", {"formula": "mpg ~ wt * hp", "fit": "huber"}]
)
def test_other_models_have_no_moderation(model):
    assert "moderation" not in entry(model)


def test_a_derived_product_counts_only_while_it_is_the_product():
    steps = {"both": "wt * hp"}
    found = entry("mpg ~ wt + hp + both", data={"derive": steps})["moderation"]["both"]
    assert found["f"]["statistic"] == pytest.approx(14.088, abs=1e-3)
    assert "moderation" not in entry("mpg ~ wt + hp + both", data={"derive": steps | {"wt": "wt - 3"}})


def test_many_interactions_are_bounded(page):
    model = entry("mpg ~ (wt + hp + qsec + drat + disp + carb)^2")
    assert (len(model["moderation"]), model["moderation_count"]) == (10, 15)
