"""F, t and z against their critical values, with a figure of where they reject; the confidence interval; and AIC."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.formula.terms import label
from regreport.report.figures.shapes import Plot, Series
from regreport.report.kinds.tutorial.arithmetic import as_float, both_limits, given, worked
from regreport.report.kinds.tutorial.lesson import Estimate, Lesson
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import nothing
from regreport.report.writing import Block, Equation, Figure, Markup, Subsection, paragraph
from regreport.results.estimates import Number
from regreport.results.findings import Finding

StandardError = Callable[[Estimate], list[Equation]]
FARTHEST = 5  # times the critical value; a statistic beyond it would squash the curve flat


def against_f(lesson: Lesson, critical: float, df1: int, df2: float) -> list[Block]:
    """The decision on the overall test, if it is an F test."""
    n = lesson.w.numbers
    df = {"df1": n.count(df1), "df2": n.count(df2)}
    limit = lesson.say("f.critical", alpha=lesson.w.alpha, critical=n.statistic(critical), **df)
    decision = [limit, *overall_decision(lesson, "F", critical)]
    if df1 == 1 and not lesson.w.wants("rejection_regions", by_default=False):  # that of t shows the same test
        return [paragraph(*decision)]
    density, caption = partial(_f_density, df1=df1, df2=df2), lesson.say("f.caption", **df)
    shown, figure = _rejection_regions(lesson, "F", density, lesson.entry["overall_finding"], critical, caption)
    return [paragraph(*decision, shown), figure]


def overall_decision(lesson: Lesson, symbol: str, critical: float) -> list[Markup | None]:
    decision = _decision(lesson, Markup("<i>{}</i>").format(symbol), lesson.entry["overall_finding"], critical)
    return [decision, *objections(lesson.w, lesson.name, [])]


def _decision(lesson: Lesson, symbol: Markup, finding: Finding, critical: float) -> Markup:
    w, size = lesson.w, abs(as_float(finding["statistic"]))
    key = "decision.reject" if finding["significant"] else "decision.keep"
    values = {"value": w.numbers.statistic(size, critical), "critical": w.numbers.statistic(critical, size)}
    return lesson.say(key, symbol=symbol, p=w.p(finding["p_value"]), **values)


def coefficient_steps(lesson: Lesson, source: Markup, standard_error: StandardError = nothing) -> list[Block]:
    """`source` says where the standard errors come from, and `standard_error` works one out."""
    return [lesson.step("t", _tests(lesson, source, standard_error)), lesson.step("interval", _interval(lesson))]


def _one_of_each_outcome(lesson: Lesson) -> list[Estimate]:
    """The first slope, and the first whose test ends the other way. The table has the rest."""
    firsts: dict[bool | None, Estimate] = {}
    for estimate in lesson.examples:
        if estimate.finding["p_value"] is not None:
            firsts.setdefault(estimate.finding["significant"], estimate)
    return [*firsts.values()]


def _tests(lesson: Lesson, source: Markup, standard_error: StandardError) -> list[Block]:
    w, n, symbol = lesson.w, lesson.w.numbers, lesson.letter
    examples = _one_of_each_outcome(lesson)
    if not examples:
        return []
    critical, first = lesson.critical(w.spec.alpha), examples[0]
    values = {"alpha": w.alpha, "df": n.count(lesson.df), "critical": n.statistic(critical)}
    others = lesson.say("t.others") if len(lesson.slopes) > len(examples) else None
    blocks: list[Block] = [
        paragraph(lesson.say("t.about"), source, lesson.say(f"t.critical_{symbol}", **values), others)
    ]
    caption = lesson.say("t.caption", symbol=symbol, term=lesson.named(first))
    density = partial(_t_density, df=lesson.df)
    shown, figure = _rejection_regions(lesson, symbol, density, first.finding, critical, caption)
    for estimate in examples:
        j, finding = estimate.index, estimate.finding
        symbols = rf"{symbol} = \frac{{b_{{{j}}}}}{{\text{{se}}(b_{{{j}}})}}"
        decision = _decision(lesson, Markup("|<i>{}</i>|").format(symbol), finding, critical)
        doubts = objections(w, lesson.name, [label(estimate.column.term)], overall=False, by_coefficient=True)
        blocks += [
            paragraph(lesson.say("t.for", term=lesson.named(estimate)) if len(lesson.examples) > 1 else None),
            *standard_error(estimate),
            worked(
                w, symbols, "b / se", finding["statistic"], n.statistic, b=lesson.b(estimate), se=given(estimate.error)
            ),
        ]
        blocks += [paragraph(decision, *doubts, shown), figure] if estimate is first else [paragraph(decision, *doubts)]
    return blocks


def _interval(lesson: Lesson) -> list[Block]:
    w, estimate = lesson.w, lesson.examples[0]
    lower, upper, level = estimate.finding["lower"], estimate.finding["upper"], w.numbers.level(1 - w.spec.alpha)
    if lower is None:
        return []
    show = lesson.as_in_table(estimate)
    reading = "interval.excludes" if estimate.finding["significant"] else "interval.includes"
    return [
        lesson.text("interval.about", level=level, term=lesson.named(estimate)),
        *limits(lesson, estimate, lesson.critical(w.spec.alpha), given(estimate.error), (lower, upper)),
        lesson.text(reading, level=level, lower=show(lower), upper=show(upper)),
    ]


def limits(lesson: Lesson, estimate: Estimate, critical: float, error: float, ends: Sequence[Number]) -> list[Equation]:
    b, known = f"b_{{{estimate.index}}}", {"b": lesson.b(estimate), "t": critical, "se": error}
    symbols = rf"{b} ± {lesson.letter}_{{\alpha/2}}\, \text{{se}}({b})"
    return both_limits(lesson.w, symbols, "b ± t * se", ends, lesson.as_in_table(estimate), **known)


def akaike(
    lesson: Lesson,
    source: Markup | None = None,
    log_likelihood: Sequence[Block] = (),
    remark: Markup | None = None,
    extra: str = "with_variance",
) -> Subsection:
    """`source` introduces the calculation of the log-likelihood. Without a choice to make, an AIC says nothing."""
    w, entry, q = lesson.w, lesson.entry, lesson.entry["parameters"]
    if entry["aic"] is None or not ("selection" in entry or len(w.entries) > 1):
        return lesson.step("aic", [])
    has_variance = q > len(entry["coefficients"]) - len(entry["aliased"])
    counted = lesson.say(f"aic.{extra}" if has_variance else "aic.coefficients", q=q)
    show = partial(w.numbers.fixed, decimals=2)
    transformed = lesson.say("aic.transformed") if lesson.model.transform.steps else None
    blocks: list[Block] = [
        paragraph(lesson.say("aic.about"), counted, source),
        *log_likelihood,
        worked(w, r"\text{AIC} = -2 \ell + 2 q", "-2 * l + 2 * q", entry["aic"], show, l=entry["log_lik"], q=q),
        paragraph(lesson.say("aic.reading"), transformed, remark),
    ]
    return lesson.step("aic", blocks)


def _rejection_regions(
    lesson: Lesson, symbol: str, density: Callable[[Floats], Floats], finding: Finding, critical: float, caption: Markup
) -> tuple[Markup, Figure]:
    """The figure and a sentence about it. F is rejected in one tail, and t or z in both."""
    statistic = as_float(finding["statistic"])
    n, is_shown = lesson.w.numbers, abs(statistic) <= FARTHEST * critical
    end = max(1.8 * critical, 1.15 * abs(statistic) * is_shown)
    x = np.linspace(end / 60, end, 240) if symbol == "F" else np.linspace(-end, end, 241)
    tails = [side * np.linspace(critical, end, 60) for side in ((1,) if symbol == "F" else (-1, 1))]
    edges, curve = np.array([tail[0] for tail in tails]), density(x)
    height = float(curve.max())
    named = partial(lesson.w.plain, "tutorial.axes.critical", symbol=symbol)
    marks = [(edge, 0.75 * height, named(value=n.statistic(edge))) for edge in edges]
    place, label = float(np.clip(statistic, -end, end)), f"{symbol} = {n.statistic(statistic)}"
    marks.append((place, 1.1 * height, label if is_shown else f"{label} →" if statistic > 0 else f"← {label}"))
    plot = Plot(
        alt=caption.striptags(),
        x_label=symbol,
        y_label=lesson.w.plain("tutorial.axes.density"),
        points=(np.array([mark[0] for mark in marks]), np.array([mark[1] for mark in marks])),
        stems=(np.array([statistic]), np.array([1.1 * height])) if is_shown else None,
        segments=(edges, 0 * edges, np.full(len(edges), 0.75 * height)),
        areas=[(tail, density(tail)) for tail in tails],
        series=[Series(lesson.w.plain("tutorial.axes.under_h0"), line=(x, curve))],
        levels=[0],
        marks=marks,
    )
    figure = lesson.w.figure("rejection_regions", caption, plot)
    place_of = "beyond" if not is_shown else "inside" if finding["significant"] else "outside"
    return lesson.say(f"regions.{place_of}", figure=figure.ref, alpha=lesson.w.alpha), figure


def _t_density(x: Floats, df: float | None) -> Floats:
    """Without degrees of freedom, the standard normal."""
    if df is None:
        return np.asarray(np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi))
    return np.asarray(np.exp(-(df + 1) / 2 * np.log1p(x**2 / df) - special.betaln(0.5, df / 2)) / math.sqrt(df))


def _f_density(x: Floats, df1: float, df2: float) -> Floats:
    ratio = df1 * x / df2
    logs = df1 / 2 * np.log(ratio) - (df1 + df2) / 2 * np.log1p(ratio) - special.betaln(df1 / 2, df2 / 2)
    return np.asarray(np.exp(logs) / x)
