import re

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.core.bundled import bundled
from regreport.methods import FITS
from regreport.report.figures.draw import Painter
from regreport.report.formats.pdf import load_weasyprint

# x and z are orthogonal to each other and to the noise, so the slopes are exactly 3 and 0.
x, z, noise = (np.tile(pattern, 5) for pattern in ([-3, -3, -1, -1, 1, 1, 3, 3], [1, -1] * 4, [1, -1, -1, 1] * 2))
DATA = {"x": x, "z": z, "y": 20 + 3 * x + noise}


def html(spec, data, language="en"):
    spec = {"models": spec} if isinstance(spec, str) else spec
    return regreport.run(spec, pd.DataFrame(data), overrides={"report.template": "summary"}).html(language)


def text(spec, data=DATA):
    return re.sub(r"\s+", " ", BeautifulSoup(html(spec, data), "html.parser").body.get_text(" ")).replace(" .", ".")


def pages(page):
    try:
        return len(load_weasyprint().HTML(string=page).render().pages)
    except regreport.SetupError:
        pytest.skip("Pango is not installed")


@pytest.fixture
def charts(monkeypatch):
    drawn = []
    monkeypatch.setattr(Painter, "png", lambda _, chart: drawn.append(chart) or b"")
    return drawn


def test_the_finding_is_in_the_datas_own_words_and_units(charts):
    data = {"labels": {"y": "yield", "x": "rain"}, "units": {"y": "kg", "x": "mm"}}
    report = {"cover": {"authors": ["Ani", "Budi"]}, "text": {"summary": "First.", "conclusion": "Last."}}
    page = text({"models": "y ~ z + x", "data": data, "report": report})
    assert "Ani · Budi First. The finding Yield tends to be higher with higher rain, other things equal." in page
    assert "1 mm in rain goes with a rise of about 3 kg in yield" in page.replace("\xa0", " ")
    assert "not enough evidence of an association with z" in page
    assert page.strip().endswith("Conclusion Last.")
    assert "Where it crosses 0, the dot is hollow" in page
    assert "Contents" not in page
    name, estimate, lower, upper = charts[0].rows[0]
    half_width = 2.026192 * np.sqrt(40 / 37 / 200)  # qt(0.975, 37) standard errors
    assert name == "Rain"
    assert [lower, estimate, upper] == pytest.approx(np.array([3 - half_width, 3, 3 + half_width]) * np.sqrt(5 / 46))


@pytest.mark.parametrize("fit", FITS)
def test_every_fit_has_a_finding(fit, charts):
    u, v, error = np.random.default_rng(2).normal(size=(3, 60))
    y = (u + error > 0) * 1 if FITS[fit].response == "event" else np.round(20 + 4 * u + error)
    y = np.digitize(u + error, [-0.6, 0.6]) if fit in ("ordinal", "multinomial") else y
    spec, data = {"models": {"formula": "y ~ u + v", "fit": fit}}, {"u": u, "v": v, "y": y}
    if fit in ("panel", "fixed_effects", "random_effects"):
        spec["data"] = {"panel": {"unit": "firm", "time": "year"}}
        data |= {"firm": np.repeat(np.arange(12), 5), "year": np.tile(np.arange(2019, 2024), 12)}
    page = text(spec, data)
    own = {"loess": "smooth curve"} | dict.fromkeys(("ordinal", "multinomial"), "only u is significantly associated")
    own |= dict.fromkeys(("lts", "ridge", "lasso"), "not tested")
    assert own.get(fit, "higher with higher u , other") in page
    assert not re.search(r"\bnan\b|None", page)


@pytest.mark.parametrize(
    ("models", "said"),
    [
        ("y ~ 1", "The mean of y is 20.00"),
        ("y ~ z", "do not give enough evidence that y is associated with z"),
        ("y ~ poly(x, 2)", "y tends to be higher with higher x"),
        ("I(2 * x) ~ x", "were not tested"),
        ("y ~ 0 + factor(x)", "cannot test whether y is associated"),
        ("y ~ x + I(2 * x)", "cannot be estimated"),
        ({"formula": "y ~ x", "exclude": [1]}, "Estimate from all rows"),
        ({"formula": "y ~ x", "fit": "poisson", "exclude": [1]}, "Estimate from all rows"),
        ({"formula": "I(x > 0) ~ x", "fit": "logistic"}, "separation"),
    ],
)
def test_awkward_models_claim_no_more_than_they_show(models, said, charts):
    assert said in text({"models": models})


def test_hypotheses_lead_in_their_own_order_and_a_control_is_only_named(charts):
    page = text({"models": "y ~ x + z", "hypotheses": {"H2": "z", "H1": "all"}})
    assert re.search("H2 is not supported.*H1 is supported.* Among the controls, x is significant", page)
    assert "goes with" not in page


def test_a_failed_check_comes_with_its_cost(charts):
    page = text("y ~ x", {"x": x, "y": x**2 + x + noise})
    assert "The checks point to a curve that the model misses" in page
    assert "linearity" not in page and "found no problem" not in page


@pytest.mark.parametrize("figures", [["default"], ["vif"]])
def test_25_long_named_predictors_and_the_users_words_keep_to_one_page(figures):
    names = [f"pengeluaran_rumah_tangga_per_kapita_untuk_keperluan_nomor_{i}" for i in range(25)]
    data = pd.DataFrame(np.random.default_rng(1).normal(size=(200, 25)), columns=names)
    data["pendapatan_bersih_keluarga_dalam_setahun"] = np.exp(data.iloc[:, :18].sum(axis=1) / 5)
    words = dict.fromkeys(("summary", "conclusion"), "Kalimat penyusun sendiri. " * 8)
    page = html({"models": f"{data.columns[-1]} ~ .", "report": {"text": words, "figures": figures}}, data, "id")
    assert int(re.search(r"Dari 25 koefisien, ditampilkan (\d+) yang terkuat", page)[1]) < 25
    assert pages(page) == 1


@pytest.mark.parametrize("example", ["birthwt", "crime", "kuesioner", "prestige", "sim1", "warpbreaks"])
def test_the_fullest_examples_are_one_page(example):
    run = regreport.run(bundled("specs") / f"{example}.yaml", overrides={"report.template": "summary"})
    assert pages(run.html("id")) == 1


def test_a_curve_is_drawn_among_its_points_with_the_cases_that_were_asked_for(charts):
    spec = {"models": "y ~ x + I(x^2)", "predict": {"rows": [{"x": 0}, {"x": 9}]}}
    page = text(spec, {"x": x, "y": 30 - (x - 1) ** 2 + noise})
    assert re.search(r"The finding The relation with x is curved: .* about 30 where x is 1\b", page)
    assert "For x at 0, the predicted y is 29.00" in page
    assert re.search(r"For x at 9 the prediction is −34.00 .* outside the data", page)
    assert "Figure 1" in page and "Table" not in page


def test_the_row_that_fails_a_check_is_named(charts):
    y = 3 * np.arange(40) + np.random.default_rng(3).normal(size=40) + 12 * (np.arange(40) == 20)
    assert "one case far from its prediction (row 21)" in text("y ~ x", {"x": np.arange(40), "y": y})


def test_the_better_of_two_models_is_set_against_the_other(charts):
    spec = {"models": {"flat": "y ~ z", "line": "y ~ x"}, "choose": "aic"}
    assert re.search(r"It was chosen over .*, which explains 0(\.00)?% of the variation", text(spec))
