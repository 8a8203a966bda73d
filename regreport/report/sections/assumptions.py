"""Each assumption: its figure, its tests with their hypotheses and decisions, the verdict, and what to try."""

from dataclasses import replace

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.engine.checks import ASSUMPTIONS
from regreport.report.blocks import Block, Facts, Figure, Subsection
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.sections.collinearity import vif_blocks
from regreport.report.sections.exploration import supporting_figures
from regreport.report.sections.fit import model_name
from regreport.report.sections.verdicts import verdict
from regreport.report.writer import Writer, paragraph

LARGE_SAMPLE = 1000  # rows from which a test notices departures too small to matter
PLOTS = {
    "linearity": [Diagnostics.residuals_against_fitted],
    "normality": [Diagnostics.normal_quantiles, Diagnostics.histogram],
    "constant_variance": [Diagnostics.scale_location],
    "independence": [Diagnostics.residuals_in_order],
}


def assumptions(w: Writer, name: str) -> list[Subsection]:
    title = w.say("headings.assumptions")
    if w.results["models"][name]["perfect_fit"]:
        return [Subsection(title, [paragraph(w.say("assumptions.perfect"))], slot="assumptions")]
    parts = [Subsection(w.say(f"assumptions.{a}.title"), _assumption(w, name, a), 3) for a in ASSUMPTIONS]
    opening = Subsection(title, [paragraph(w.say("assumptions.opening", alpha=w.alpha))])
    return [opening, *parts[:-1], replace(parts[-1], slot="assumptions")]


def _assumption(w: Writer, name: str, assumption: str) -> list[Block]:
    entry = w.results["models"][name]
    judged = entry["assumptions"].get(assumption, {"tests": [], "tests_disagree": False})
    tests = {test: entry["tests"][test] for test in judged["tests"]}
    figure = _figure(w, name, assumption)
    opening = paragraph(
        w.say(f"assumptions.{assumption}.about", figure=figure.ref if figure else ""),
        None if tests else w.say("assumptions.not_asked"),
        *(_skipped(w, test, result["skipped"]) for test, result in tests.items() if "skipped" in result),
    )
    blocks: list[Block] = [opening, figure] if figure else [opening]
    blocks += supporting_figures(w, name, assumption)
    ran = {test: result for test, result in tests.items() if "skipped" not in result}
    for test, result in ran.items():
        blocks += vif_blocks(w, name, result) if test == "vif" else _test(w, test, result)
    if not ran:
        return blocks
    outcome = verdict(entry, assumption)
    failed = {test: result for test, result in ran.items() if not result["passed"] and test != "vif"}
    closing = paragraph(
        w.say("assumptions.disagree") if judged["tests_disagree"] else None,
        w.say(f"assumptions.{assumption}.{outcome}"),
        w.say("assumptions.large_sample") if failed and entry["n"] >= LARGE_SAMPLE else None,
        *dict.fromkeys(w.say(f"tests.{test}.size", **_figures(w, result)) for test, result in failed.items()),
        w.say(f"assumptions.{assumption}.remedy") if outcome == "violated" else None,
    )
    return [*blocks, closing]


def _figure(w: Writer, name: str, assumption: str) -> Figure | None:
    if assumption not in PLOTS:
        return None
    diagnostics = Diagnostics(w, w.analysis.models[name])
    caption = w.say(f"assumptions.{assumption}.caption", model=model_name(w, name))
    return w.figure(caption, *(plot(diagnostics) for plot in PLOTS[assumption]))


def _skipped(w: Writer, test: str, reason: str) -> Markup:
    return w.say(f"skipped.{reason}", test=w.say(f"tests.{test}.name"))


def _figures(w: Writer, result: Json) -> dict[str, Markup | str]:
    """A test's numbers, printed, for its sentences to pick from."""
    n = w.numbers
    figures: dict[str, Markup | str] = {
        key: n.count(value) if isinstance(value, int) else n.statistic(value)
        for key, value in result.items()
        if isinstance(value, int | float)
    }
    return figures | {
        "p": w.p(result.get("p_value")),
        "share": n.percent(result.get("r2")),
        "fine": n.share(result.get("statistic")),
    }


def _test(w: Writer, test: str, result: Json) -> list[Block]:
    figures = _figures(w, result)
    decision = w.say("tests.keep" if result["passed"] else "tests.reject", alpha=w.numbers.brief(w.spec.alpha))
    about = [w.say(f"tests.{test}.about")]
    if stand_in := result.get("stands_in_for"):
        about.insert(
            0, w.say("tests.stands_in", test=w.say(f"tests.{test}.name"), other=w.say(f"tests.{stand_in}.name"))
        )
    if test == "durbin_watson":
        about.append(w.say(f"tests.durbin_watson.{'exact' if result['exact'] else 'approximate'}"))
        side = "keep" if result["passed"] else "positive" if w.is_significant(result["p_value"]) else "negative"
        other_tail = w.p_cell(result["p_value_negative"])
        decision = w.say(f"tests.durbin_watson.{side}", alpha=w.numbers.brief(w.spec.alpha), other_tail=other_tail)
    lines = {key: w.say(f"tests.{test}.{key}", **figures) for key in ("h0", "h1", "statistic")} | {"decision": decision}
    return [paragraph(*about), Facts([(w.say(f"heads.{key}"), text) for key, text in lines.items()])]
