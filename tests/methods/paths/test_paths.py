"""Path analysis: shared rows, what is refused, the verdicts, the thesis's one system, and the diagram's geometry."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import yaml
from bs4 import BeautifulSoup

import regreport
from regreport.core.problems import InputError
from regreport.formula.random import RRandom
from regreport.report.figures.diagram import courses, layout
from regreport.report.figures.draw import Painter
from regreport.report.figures.shapes import Arrow, Diagram
from regreport.web.form.changes import apply_change


@pytest.fixture(autouse=True)
def no_pixels(monkeypatch):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")


def table(n=100, direct=0.0):
    """The errors are made orthogonal to all before them, so the slopes are exactly those written here."""
    x, w, first, second = (
        np.sqrt(n) * np.linalg.qr(np.c_[np.ones(n), np.random.default_rng(3).normal(size=(n, 4))])[0]
    ).T[1:]
    via = 10 + 0.8 * x + first
    return pd.DataFrame(
        {"x": x, "w": w, "via": via, "out": 0.5 * via + direct * x + second, "g": np.resize([*"abc"], n)}
    )


def system(*equations, **more):
    models = {f"sub{at}": equation for at, equation in enumerate(equations or ("via ~ x", "out ~ x + via"), 1)}
    return {"models": models, "path_analysis": [*models]} | more


def route(text, **more):
    return {"hypotheses": {"H1": {"route": text, **more}}}


def test_the_draws_are_those_of_sample_int():
    random = RRandom(123)  # set.seed(123); sample.int(10, 8, TRUE)
    assert [*random.indices(10, 3) + 1, *random.indices(10, 5) + 1] == [3, 3, 10, 2, 6, 5, 4, 6]


def test_the_equations_share_their_rows_and_their_scales():
    data = table()
    data.loc[:4, "w"], data.loc[9, "out"] = np.nan, np.nan
    results = regreport.run(system("out ~ x + scale(via)", "scale(via) ~ x + w"), data).results
    kept = data.dropna()
    assert [entry["n"] for entry in results["models"].values()] == [94, 94]
    assert results["chosen"] == "sub1"
    slope = np.linalg.lstsq(np.c_[np.ones(94), kept.x, kept.via / kept.via.std()], kept.out)[0][2]
    assert results["path_analysis"]["direct"]["scale(via) -> out"]["estimate"] == pytest.approx(slope)


@pytest.mark.parametrize(
    ("direct", "formula", "kind"),
    [
        (0, "out ~ x + via", "full"),
        (1, "out ~ x + via", "partial"),
        (-1, "out ~ x + via", "competitive"),
        (0, "out ~ via", "assumed"),
    ],
)
def test_the_kind_of_mediation(direct, formula, kind):
    total = regreport.run(system("via ~ x + w", formula), table(direct=direct)).results["path_analysis"]["total"]
    assert (total["x -> out"]["mediation"], total["w -> out"]["mediation"]) == (kind, "none")
    assert total["x -> out"]["estimate"] == pytest.approx(0.4 + direct)


@pytest.mark.parametrize(("direction", "outcome"), [("positive", "supported"), ("negative", "opposite")])
def test_a_route_is_decided_with_its_sign(direction, outcome):
    found = regreport.run(system(**route("X->via->out", direction=direction)), table()).results["hypotheses"]["H1"]
    assert (found["outcome"], found["estimate"]) == (outcome, pytest.approx(0.4))


def test_groups_of_rows_give_the_interval_of_a_large_sample():
    paths = regreport.run(system(), table(20_000).sort_values("via")).results["path_analysis"]
    interval, error = paths["indirect"]["x -> via -> out"]["bootstrap"], np.sqrt((0.5**2 + 0.8**2) / 20_000)
    assert paths["groups"] == 4000
    assert interval["upper"] - interval["lower"] == pytest.approx(2 * 1.96 * error, rel=0.08)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (system("via ~ x + out", "out ~ via"), "cycle: `via -> out -> via`"),
        (system("via ~ x", "via ~ w", "out ~ via"), "both explain `via`"),
        (system("via ~ x", "out ~ log(via)"), "two forms of one variable"),
        (system("via ~ x", "out ~ via * w"), "the interaction `via:w`"),
        (system("via ~ x", "out ~ x"), "no indirect effect"),
        (system("via ~ x", {"formula": "out ~ via", "fit": "huber"}), "not of `fit: huber`"),
        (system("via ~ x", {"formula": "out ~ via", "exclude": [1]}), "share their rows"),
        (system(choose="aic"), "none is chosen"),
        (system(path_analysis=["sub1", "sub3"]), "no model `sub3`"),
        (system(**route("out -> via -> x")), "no path from `out` to `via`"),
        (system("via ~ g", "out ~ via", **route("g -> via -> out")), "a route for each of its categories"),
        ({"models": "out ~ via"} | route("x -> via -> out"), "needs a path analysis"),
    ],
)
def test_a_problem_names_its_cause(spec, cause):
    with pytest.raises(InputError, match=cause.replace("*", r"\*")):
        regreport.run(spec, table())


def test_the_routes_are_limited():
    data = pd.DataFrame(np.random.default_rng(1).normal(size=(40, 9)), columns=[*"abcdefghi"])
    with pytest.raises(InputError, match="more than 100 indirect routes"):
        regreport.run(system(*(f"{data.columns[at]} ~ {' + '.join(data.columns[:at])}" for at in range(1, 9))), data)


def test_a_thesis_has_one_set_of_symbols_and_hypotheses():
    run = regreport.run(system(report={"template": "thesis"}), table())
    assert [one["kind"] for one in run.results["hypotheses"].values()] == [*["effect"] * 3, "together", "indirect"]
    text = " ".join(BeautifulSoup(run.html("id"), "html.parser").main.get_text().split())
    assert "X → Z → Y" in text
    assert "Y1" not in text
    assert text.count("Uji normalitas memeriksa") == 1
    assert "sesuai dengan mediasi penuh oleh via. Hal ini tidak membuktikan" in text


@pytest.mark.parametrize(("sources", "mediators", "ends"), [(2, 1, 1), (1, 2, 1), (3, 3, 2), (1, 6, 1)])
def test_no_arrow_crosses_a_box_and_no_boxes_meet(sources, mediators, ends):
    count = sources + mediators + ends
    pairs = [(a, b) for a, b in combinations(range(count), 2) if a < count - ends and b >= sources]
    chart = Diagram("", ["a long name " * (1 + at % 4) for at in range(count)], [Arrow(a, b, "") for a, b in pairs], {})
    boxes, depth = layout(chart)
    points = np.concatenate(courses(chart, boxes, depth))
    for box in boxes:
        assert not (np.abs(points - [box.x, box.y]) < np.array([box.width, box.height]) / 2 - 1e-9).all(axis=1).any()
    for a, b in combinations(boxes, 2):
        assert abs(a.x - b.x) > (a.width + b.width) / 2 or abs(a.y - b.y) > (a.height + b.height) / 2


def test_the_form_keeps_the_system_through_renaming():
    text = "data: d.csv\nmodels:\n  a: m ~ x\n  b: y ~ m\nhypotheses:\n  H1:\n    route: x -> m -> y\n"
    for key, value in {"path_analysis": ["a", "b"], "models/a/name": "first", "columns/m/m": "mood"}.items():
        text = apply_change(text, key, value)
    spec = yaml.safe_load(text)
    assert (spec["path_analysis"], spec["hypotheses"]["H1"]["route"]) == (["first", "b"], "x -> mood -> y")
    assert "path_analysis" not in apply_change(text, "path_analysis", [])


def test_a_plain_panel_puts_the_bootstrap_in_doubt():
    data = table().assign(firm=np.repeat([*"ABCDEFGHIJKLMNOPQRST"], 5), year=np.tile(range(2015, 2020), 20))
    page = BeautifulSoup(regreport.run(system(report={"sections": ["summary"]}), data).html("en"), "html.parser")
    sentences = page.main.get_text().split(". ")
    assert any("The bootstrap takes the observations as independent" in sentence for sentence in sentences)
    assert len(sentences) == len(set(sentences))


def text_of(run):
    return " ".join(BeautifulSoup(run.html("en"), "html.parser").main.get_text().split())


def test_routes_of_opposite_signs_offset_each_other():
    data = table()
    data["down"] = 0.8 * data.x + data.w
    data["out"] -= 0.5 * data.down
    spec = system("via ~ x", "down ~ x", "out ~ x + via + down", report={"template": "thesis"})
    run = regreport.run(spec, data)
    total, text = run.results["path_analysis"]["total"]["x -> out"], text_of(run)
    assert (total["mediation"], total["indirect"]["significant"]) == ("inconsistent", False)
    assert total["indirect"]["estimate"] == pytest.approx(0, abs=1e-12)
    assert text.count("positive through via, but negative through down. These routes offset each other") == 2
    assert "full mediation by" not in text
    assert "0.800 × 0.500 ≈ 0.400" in text


@pytest.mark.parametrize("template", ["thesis", "summary", "assignment"])
def test_a_path_that_one_row_decides_puts_its_route_in_doubt(template):
    data = table()
    data["out"] -= 0.5 * data.via
    data.loc[0, ["x", "via", "out"]] = 0, 15, data.out.mean() + 9
    spec = system(report={"template": template}, **route("x -> via -> out", direction="positive"))
    paths = (run := regreport.run(spec, data)).results["path_analysis"]
    assert paths["direct"]["via -> out"]["significant"]
    assert "Without row 1, the direct effect of via on out ceases to be significant" in text_of(run)
    assert ("through via is therefore not firm" in text_of(run)) == paths["indirect"]["x -> via -> out"]["significant"]


def test_equations_with_one_violation_share_a_sentence_and_get_no_weights():
    rng = np.random.default_rng(2)
    x = rng.uniform(1, 9, 300)
    via = x + x * rng.normal(size=300) / 3
    data = pd.DataFrame({"x": x, "via": via, "out": via + x * rng.normal(size=300)})
    spec = system(report={"template": "assignment"}, tests=["breusch_pagan"])
    text = text_of(regreport.run(spec, data))
    assert text.count("In every equation, the assumption of constant variance is not met") == 1
    assert "weighted least squares" not in text


def five_hypotheses(template):
    """The slopes of x on via and of via on out are positive, against H1 and H5."""
    signs = {"x -> via": "negative", "w -> via": "positive", "x -> out": "positive", "via -> out": "positive"}
    signs["x -> via -> out"] = "negative"
    stated = {f"H{at}": {"route": way, "direction": sign} for at, (way, sign) in enumerate(signs.items(), 1)}
    spec = system("via ~ x + w", "out ~ x + via", hypotheses=stated, report={"template": template})
    return text_of(regreport.run(spec, table()))


def test_a_summary_decides_every_hypothesis():
    text = five_hypotheses("summary")
    assert all(f"H{at}" in text for at in range(1, 6))
    assert "H5 is not supported" in text


def test_a_plain_correlation_names_its_variables_and_hypothesis():
    assert "The plain correlation of x (H1) with via points the same way" in five_hypotheses("assignment")


@pytest.mark.parametrize(
    ("slopes", "reading"),
    [
        ((0.02, 0.01), "the contributions are not ranked"),
        ((3, -1), "cannot be read as separate shares"),
        ((3, 1), None),
    ],
)
def test_no_contribution_is_the_largest_of_a_chance_fit_or_beside_a_negative_one(slopes, reading):
    data = table().assign(noise=lambda d: d.out - 0.5 * d.via)
    data["y"] = slopes[0] * data.x + slopes[1] * data.via + data.noise
    text = text_of(regreport.run({"models": "y ~ x + via", "report": {"template": "thesis"}}, data))
    assert ("The largest comes from" in text) == (reading is None)
    assert reading is None or reading in text
