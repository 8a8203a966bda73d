"""The tests of assumptions by hand, for their places in the account that every template gives of them."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.core.rounding import total, without_noise
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.report.kinds.tutorial.arithmetic import Show, worked
from regreport.report.kinds.tutorial.lesson import GAP, Lesson
from regreport.report.sections.assumptions.account import is_told_with_lilliefors
from regreport.report.sections.assumptions.hypotheses import DISTANCES, printed_figures
from regreport.report.sections.model.names import term_name
from regreport.report.writing import Block, Cell, Figure, TableBlock, paragraph
from regreport.results.checks import TestResult
from regreport.results.estimates import Number

FIRST_STEPS = 2
MOST_STEPS = 1000  # that are drawn


def calculation(lesson: Lesson, test: str) -> list[Block]:
    result = lesson.entry["tests"][test]

    def show(value: Number) -> str:
        """As the lines of the test itself print its statistic."""
        return printed_figures(lesson.w, test, {**result, "statistic": value})["statistic"]

    match test:
        case "breusch_pagan":
            return _breusch_pagan(lesson, result, show)
        case "durbin_watson":
            return _durbin_watson(lesson, result, show)
        case "shapiro_wilk":
            return [lesson.text("shapiro_wilk")]
        case "vif":
            return _vif(lesson, result)
    return _distance(lesson, test, show) if test in DISTANCES else []


def single_factors(result: TestResult) -> dict[str, float]:
    """The finite VIFs of the terms of one column, the largest first."""
    terms = result.get("by_term", {})
    single = {term: row["vif"] for term, row in terms.items() if row["df"] == 1 and row["vif"] is not None}
    return dict(sorted(single.items(), key=lambda item: -round(item[1], 9)))


def _breusch_pagan(lesson: Lesson, result: TestResult, show: Show) -> list[Block]:
    n, r2 = lesson.entry["n"], result["r2"]
    return [
        lesson.text("breusch_pagan.about"),
        worked(lesson.w, r"\text{BP} = n R^2_e", "n * r2", result["statistic"], show, n=n, r2=r2),
    ]


def _durbin_watson(lesson: Lesson, result: TestResult, show: Show) -> list[Block]:
    w, e = lesson.w, (lesson.model.on_all_rows() if "all_rows" in result else lesson.model).rows.residuals
    squares = without_noise(np.diff(e), float(np.abs(e).max())) ** 2
    known = {"first": e[0], "second": e[1], "changes": total(squares), "sse": total(e**2)}
    symbols = r"\text{DW} = \frac{\sum (e_t - e_{t-1})^2}{\sum e_t^2}"
    return [
        lesson.text("durbin_watson.about"),
        worked(w, "(e_2 - e_1)^2", "(second - first) ** 2", squares[0], **known),
        lesson.text("durbin_watson.sum", count=w.numbers.count(len(squares))),
        worked(w, symbols, "changes / sse", result["statistic"], show, **known),
    ]


def _vif(lesson: Lesson, result: TestResult) -> list[Block]:
    w, terms = lesson.w, result["by_term"]
    weighted = lesson.say("vif.weighted") if lesson.is_weighted else None
    several = [term_name(w, lesson.name, term) for term, row in terms.items() if row["df"] > 1]
    generalized = w.listed("tutorial.vif.generalized", several)
    blocks: list[Block] = [paragraph(lesson.say("vif.about"), weighted, generalized)]
    for term, vif in [*single_factors(result).items()][:1]:  # the largest
        r2 = float(without_noise(1 - terms[term]["tolerance"], 1))
        symbols = r"\text{VIF} = \frac{1}{1 - R_j^2}"
        blocks += [
            lesson.text("vif.for", term=term_name(w, lesson.name, term), share=w.numbers.percent(r2)),
            worked(w, symbols, "1 / (1 - r2)", vif, lambda value: w.numbers.statistic(value, result["limit"]), r2=r2),
        ]
    return blocks


class Steps:
    """The cumulative distribution of the sorted residuals beside a normal one."""

    def __init__(self, residuals: Floats, centred: bool) -> None:
        n, self.sd = len(residuals), float(residuals.std(ddof=1))
        self.mean = total(residuals) / n if centred else 0.0
        self.residuals = without_noise(np.sort(residuals), self.sd)
        self.scores = (self.residuals - self.mean) / self.sd
        self.normal, self.heights = special.ndtr(self.scores), np.arange(1, n + 1) / n
        self.above = self.heights - self.normal  # the top of each step less the curve
        self.below = self.normal - np.arange(n) / n  # the curve less the foot of each step


def _distance(lesson: Lesson, test: str, show: Show) -> list[Block]:
    """Kolmogorov and Smirnov's D."""
    w, tests, residuals = lesson.w, lesson.entry["tests"], lesson.model.rows.residuals
    ran = [name for name in DISTANCES if name in tests and "skipped" not in tests[name]]
    if test != ran[-1]:  # it is worked under the test that a verdict can rest on
        return [lesson.text("distance.centred_there" if total(residuals) else "distance.worked_there")]
    steps, n = Steps(residuals, centred=test == "lilliefors"), len(residuals)
    top, foot = int(steps.above.argmax()), int(steps.below.argmax())
    is_above = bool(steps.above[top] >= steps.below[foot])
    widest = top if is_above else foot
    table = _step_table(lesson, steps, top, foot)
    figure = _figure(lesson, steps, widest, is_above)
    place = w.numbers.count(widest + 1)
    side, z = "above" if is_above else "below", w.numbers.number(steps.scores[widest])
    known = {"e": steps.residuals[widest], "mean": steps.mean, "sd": steps.sd, "n": n}
    known |= {"i": widest + 1, "normal": steps.normal[widest]}
    centred, numbers = (r"e_{(i)} - \bar e", "(e - mean) / sd") if steps.mean else ("e_{(i)}", "e / sd")
    above = r"D = \frac{i}{n} - \Phi(z_i)", "i / n - normal"
    below = r"D = \Phi(z_i) - \frac{i - 1}{n}", "normal - (i - 1) / n"
    return [
        *([lesson.text("distance.about")] if is_told_with_lilliefors({name: tests[name] for name in ran}) else []),
        lesson.text("distance.sort", i=place),
        worked(w, rf"z_i = \frac{{{centred}}}{{\text{{SD}}}}", numbers, steps.scores[widest], **known),
        paragraph(lesson.say("distance.sides", table=table.ref), lesson.say("distance.widest", i=place)),
        table,
        worked(w, *(above if is_above else below), tests[test]["statistic"], show, **known),
        lesson.text(f"distance.gap.{side}", figure=figure.ref, z=z),
        figure,
    ]


def _step_table(lesson: Lesson, steps: Steps, top: int, foot: int) -> TableBlock:
    w, n = lesson.w, len(steps.scores)
    shown = sorted({*range(min(n, FIRST_STEPS)), top, foot})
    columns = steps.residuals, steps.scores, steps.normal, steps.above, steps.below
    rows: list[Sequence[Cell | str]] = []
    for i in shown:
        if i and i - 1 not in shown:
            rows.append([GAP] * (1 + len(columns)))
        largest = False, False, False, i == top, i == foot
        texts = w.numbers.number(steps.residuals[i]), *(w.numbers.fixed(column[i], 3) for column in columns[1:])
        cells = [Cell(text, strong) for text, strong in zip(texts, largest, strict=True)]
        rows.append([w.numbers.count(i + 1), *cells])
    if n - 1 not in shown:
        rows.append([GAP] * (1 + len(columns)))
    heads = [lesson.say(f"distance.heads.{key}") for key in ("i", "e", "z", "normal", "above", "below")]
    return w.table(lesson.say("distance.caption"), heads, rows, notes=[lesson.say("distance.note")])


def _figure(lesson: Lesson, steps: Steps, widest: int, is_above: bool) -> Figure:
    w, n = lesson.w, len(steps.scores)
    kept = np.union1d(np.linspace(0, n - 1, min(n, MOST_STEPS)).astype(int), [max(widest - 1, 0), widest])
    stairs = np.repeat(steps.scores[kept], 2), np.append(0, np.repeat(steps.heights[kept], 2)[:-1])
    z, ends = steps.scores[widest], np.array([steps.normal[widest], (widest + is_above) / n])
    across = np.linspace(steps.scores[0] - 0.3, steps.scores[-1] + 0.3, 200)
    caption = lesson.say("distance.figure_caption")
    series = [
        Series(w.plain("axes.residual"), line=stairs),
        Series(w.plain("tutorial.axes.normal"), line=(across, special.ndtr(across))),
    ]
    titles, gap = (w.plain("tutorial.axes.score"), w.plain("tutorial.axes.cumulative")), (np.full(2, z), ends)
    marks = [(z, float(ends.max()), "D")]
    plot = Plot(*titles, series=series, lines=[Line(*gap, "solid")], rings=gap, marks=marks, alt=caption.striptags())
    return w.figure("cumulative_distribution", caption, *[plot] * w.wants("cumulative_distribution", by_default=False))
