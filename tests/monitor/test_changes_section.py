"""What changed, as the reader of the report meets it."""

import copy
import json
from dataclasses import replace

import lxml.html
import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.api import run_and_write
from regreport.cli.examples import copy_example
from regreport.monitor.changes import Earlier, find_changes
from regreport.monitor.review import trend_point
from regreport.report.document.writer import Writer
from regreport.report.figures.draw import Painter
from regreport.report.figures.lettering import Label
from regreport.report.formats.html import render_html
from regreport.report.sections.monitoring import changes as section
from regreport.results.monitored import MonitoredRun
from regreport.spec.report import BUILT_IN

RNG = np.random.default_rng(1)
DATA = pd.DataFrame({"a": RNG.normal(size=160), "b": RNG.normal(size=160), "g": list("pqrs") * 40})
DATA["y"] = 20 + 2 * DATA.a + RNG.normal(size=160)
OLD, IS_NEW = DATA[:120], DATA.index >= 120
BROKEN = DATA.assign(y=DATA.y + 6 * DATA.b * IS_NEW)
ALERT = {"path": "models.chosen.r2", "rule": "below", "limit": 0.6, "value": 0.59999, "before": None, "message": {}}
ALERT_TEXT = "Alert: R² is 0.59999, below the limit of 0.6."


@pytest.fixture(autouse=True)
def charts(monkeypatch):
    seen = []
    monkeypatch.setattr(Painter, "png", lambda painter, chart: seen.append(chart) or b"")
    return seen


def monitored(spec, old, new, later=None, stored=lambda run: Earlier(run.results, run), version=False):
    before, run = regreport.run(spec, old).analysis, regreport.run(later or spec, new)
    earlier = {"number": 1, "time": "2025-01-31T06:00:00+07:00", "data": True, "spec": bool(later), "version": version}
    trend = [{"number": at, **trend_point(analysis)} for at, analysis in enumerate((before, run.analysis), 1)]
    return run, MonitoredRun(2, "", earlier, find_changes(stored(before), run.analysis), [], trend)


def told(formula, old, new, later=None, model=None, **options):
    spec, later = (text and {"models": {"m": {"formula": text, **(model or {})}}} for text in (formula, later))
    run, this_run = monitored(spec, old, new, later, **options)
    json.dumps(this_run.changes, allow_nan=False)
    lines = [section.change_lines(Writer(run.analysis, code, run.materials.design, this_run)) for code in ("id", "en")]
    return " ".join(lines[1])


def page_text(page):
    return " ".join(lxml.html.fromstring(page).body.text_content().split())


def test_reordered_rows_are_no_change():
    assert told("y ~ a + g", OLD, OLD[::-1]) == (
        "There is no evidence that the conclusion has moved since run 1 (2025-01-31). "
        "No row was added, removed or edited."
    )


def test_a_new_level_is_not_predicted_and_a_new_reference_is_not_a_move():
    text = told("y ~ a + g", OLD, DATA.assign(g=DATA.g.where(DATA.index < 150, "k"), z=1))
    for part in ("40 rows were added", "column z is new", "category k of g is new", "could not predict 10 new rows"):
        assert part in text
    assert "reference category of g is now k in place of p" in text
    assert text.startswith("There is no evidence")


def test_what_could_not_be_tested_is_not_called_steady():
    separated = DATA.assign(y=1 * (DATA.a > 0))
    assert "could not be tested" in told("y ~ a", separated[:120], separated, model={"fit": "logistic"})


@pytest.mark.parametrize("level", ["k", "z"])
def test_rows_of_a_new_category_are_tested_but_for_their_own_mean(level):
    new = DATA.assign(g=DATA.g.where(~IS_NEW, level), y=DATA.y + 50 * IS_NEW)
    assert told("y ~ a + g", OLD, new).startswith("There is no evidence")
    broken = new.assign(y=new.y - 2 * new.a * IS_NEW)
    assert "The coefficient of a moved" in told("y ~ a + g", OLD, broken)

    def rss(*more):  # as anova(lm(y ~ a + g), lm(y ~ a + g + a:new))
        return np.linalg.lstsq(np.column_stack([pd.get_dummies(new.g), new.a, *more]), broken.y)[1][0]

    chow = monitored({"models": {"m": "y ~ a + g"}}, OLD, broken)[1].changes["models"]["m"]["chow"]
    assert (chow["df1"], chow["df2"]) == (1, 153)
    assert chow["statistic"] == pytest.approx((rss() / rss(new.a * IS_NEW) - 1) * 153)


def test_a_category_without_events_does_not_hide_a_break_in_the_others():
    def events(slopes):
        return DATA.assign(y=1 * ((slopes * DATA.a + DATA.b > 0) & (DATA.g != "s")))

    steady, broken, model = events(1), events(np.where(IS_NEW, -2, 1)), {"fit": "logistic"}
    assert told("y ~ a + g", steady[:120], steady, model=model).startswith("There is no evidence")
    assert "The coefficient of a moved" in told("y ~ a + g", steady[:120], broken, model=model)


def test_the_trend_follows_the_remedy_that_the_report_concludes_from():
    uneven = DATA.assign(y=DATA.y + 3 * DATA.b * np.exp(DATA.a))
    models = {"plain": "y ~ a", "mended": {"formula": "y ~ a", "standard_errors": "hc3"}}
    analysis = regreport.run({"models": models}, uneven).analysis
    assert trend_point(analysis)["model"] == "mended"


def test_correcting_a_wild_value_is_news():
    text = told("y ~ a", OLD.assign(y=OLD.y + 900 * (OLD.index == 3)), OLD)
    assert text.startswith("The conclusion has moved")
    assert "One row was edited, in y." in text


def test_a_term_that_went_with_its_column_is_not_chance():
    assert told("y ~ .", OLD, DATA.drop(columns="b")).startswith("The conclusion differs")


def test_drift_is_told_but_is_not_news():
    text = told("y ~ a + b", OLD, DATA.assign(b=DATA.b + 2 * IS_NEW))
    assert text.startswith("There is no evidence")
    assert f"their mean is {DATA.b[120:].mean() + 2:.3f} in the new rows" in text


def test_a_selection_that_follows_a_break_is_news():
    assert "The model now includes b." in told("y ~ a + b", OLD, BROKEN, model={"select": "backward"})


@pytest.mark.parametrize("fit", ["ols", "cochrane_orcutt", "huber", "lad", "loess", "gamma"])
def test_every_fit_tells_a_break_from_stable_data(fit):
    assert told("y ~ a + b", OLD, DATA, model={"fit": fit}).startswith("There is no evidence")
    assert "Chow-type test" in told("y ~ a + b", OLD, BROKEN, model={"fit": fit})


def test_a_logistic_model_is_scored_by_its_classes():
    turned = DATA.assign(y=DATA.y.where(~IS_NEW, 40 - DATA.y))
    text = told("I(y > 20) ~ a", OLD, turned, model={"fit": "logistic"})
    assert "correctly" in text
    assert "Chow-type test" in text


def test_a_perfect_fit_is_not_upset_by_rounding():
    exact = DATA.assign(y=1 + 2 * DATA.a)
    assert told("y ~ a", exact[:120], exact).startswith("There is no evidence")
    assert told("y ~ a", exact[:120], exact.assign(y=exact.y + IS_NEW)).startswith("The conclusion has moved")


@pytest.mark.parametrize("has_findings", [True, False])
def test_significance_is_read_from_the_finding_unless_the_stored_run_has_none(has_findings):
    spec = {"models": {"m": "y ~ a"}}
    stored, now = copy.deepcopy(regreport.run(spec, OLD).results), regreport.run(spec, OLD).analysis
    stored["models"]["m"]["coefficient_findings"]["a"]["significant"] = False
    stored["models"]["m"]["coefficients"]["(Intercept)"]["p_value"] = 0.5
    if not has_findings:
        del stored["models"]["m"]["coefficient_findings"]
    (change,) = find_changes(Earlier(stored, None), now)["models"]["m"]["coefficients"]
    assert (change["name"], change["significance"]) == ("a" if has_findings else "(Intercept)", "gained")


def test_the_data_is_not_blamed_for_the_spec_or_the_version():
    def older(run):
        results = copy.deepcopy(run.results)
        results["models"]["m"]["coefficients"]["a"] |= {"estimate": 9.0, "lower": 8.0, "upper": 10.0}
        return Earlier(results, run)

    for text in (told("y ~ a", OLD, DATA, "y ~ a + b"), told("y ~ a", OLD, DATA, stored=older, version=True)):
        assert text.startswith("The conclusion differs")
        assert "cannot be put down to the data" in text
        assert "chance would explain" not in text
    assert "gives the same estimates" in told("y ~ a", OLD, DATA, version=True)
    assert "could not be made again" in told("y ~ a", OLD, DATA, stored=lambda run: Earlier(run.results, None))


@pytest.mark.parametrize("report", [*({"template": name} for name in BUILT_IN), {"sections": ["cover", "data"]}])
def test_an_alert_leads_every_report(report):
    run, this_run = monitored({"title": "Title", "models": "y ~ a + b", "report": report}, OLD, BROKEN)
    text = page_text(
        render_html(run.analysis, "en", replace(run.materials, this_run=replace(this_run, alerts=[ALERT])))
    )
    assert text.split("Title", 1)[-1].strip().removeprefix("What changed ").startswith(ALERT_TEXT)
    assert ("The conclusion has moved" in text) == ("template" in report)
    assert "What changed" not in page_text(run.html("en"))


def test_a_thousand_runs_with_terms_that_come_and_go_are_one_picture(charts):
    run, this_run = monitored({"models": "y ~ a + b"}, OLD, DATA)
    point = this_run.trend[-1]
    other = point | {"coefficients": {"gone": [1.0, None, None]}}
    trend = [(point if number % 100 < 50 else other) | {"number": number} for number in range(1, 1001)]
    section.changes(w := Writer(run.analysis, "en", run.materials.design, replace(this_run, trend=trend)))
    (chart,) = charts
    assert [track.title for track in chart.tracks] == [*(f"The coefficient of {x}" for x in ("a", "b", "gone")), "R²"]
    assert np.isnan(chart.tracks[0].values).sum() == 500
    assert "Run" in [label.text for label in Painter(w.numbers).draw(chart).figure.findobj(Label)]


def test_the_example_is_quiet_until_its_break(tmp_path):
    spec = copy_example("penjualan", tmp_path)[0]
    folder, output = tmp_path / "data" / "penjualan", tmp_path / "output"
    outcomes = [run_and_write(spec, output=output, formats="json")]
    for month in ("07", "08", "09"):
        (folder / "berikutnya" / f"2025-{month}.csv").rename(folder / f"2025-{month}.csv")
        outcomes.append(run_and_write(spec, output=output, formats="html" if month == "09" else "json"))
    assert [(outcome.has_news, len(outcome.alerts)) for outcome in outcomes] == [(False, 0)] * 3 + [(True, 2)]
    english, indonesian = (page_text((output / "penjualan" / f"report.{x}.html").read_bytes()) for x in ("en", "id"))
    assert "What changed Alert: the coefficient of price went from" in english
    assert "The coefficient of price moved" in english
    assert "The coefficient of advertising moved" not in english
    assert "Kesimpulan telah berubah sejak analisis ke-3" in indonesian
