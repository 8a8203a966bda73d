"""Kolmogorov and Smirnov's D by hand."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.core.rounding import total, without_noise
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.report.kinds.tutorial.arithmetic import Show, stated, worked
from regreport.report.kinds.tutorial.lesson import GAP, Lesson
from regreport.report.sections.assumptions.hypotheses import DISTANCES
from regreport.report.writing import Block, Cell, Figure, TableBlock, paragraph

FIRST_STEPS = 3
MOST_STEPS = 1000  # that are drawn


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


def distance(lesson: Lesson, test: str, show: Show) -> list[Block]:
    w, tests, residuals = lesson.w, lesson.entry["tests"], lesson.model.rows.residuals
    first = next(name for name in tests if name in DISTANCES and "skipped" not in tests[name])
    if test != first:
        return [lesson.text("distance.other_centre" if total(residuals) else "distance.same")]
    steps, n = Steps(residuals, centred=test == "lilliefors"), len(residuals)
    top, foot = int(steps.above.argmax()), int(steps.below.argmax())
    is_above = bool(steps.above[top] >= steps.below[foot])
    widest = top if is_above else foot
    table = _step_table(lesson, steps, top, foot)
    figure = _figure(lesson, steps, widest, is_above)
    known = {"e": steps.residuals[widest], "mean": steps.mean, "sd": steps.sd, "n": n}
    known |= {"i": top + 1, "j": foot + 1, "top": steps.normal[top], "foot": steps.normal[foot]}
    centred, numbers = (r"e_{(i)} - \bar e", "(e - mean) / sd") if steps.mean else ("e_{(i)}", "e / sd")
    above, below = r"D^+ = \frac{i}{n} - \Phi(z_i)", r"D^- = \Phi(z_i) - \frac{i - 1}{n}"
    return [
        lesson.text("distance.sort", i=w.numbers.count(widest + 1)),
        worked(w, rf"z_i = \frac{{{centred}}}{{s_e}}", numbers, steps.scores[widest], **known),
        lesson.text("distance.sides", table=table.ref),
        table,
        lesson.text("distance.largest", top=w.numbers.count(top + 1), foot=w.numbers.count(foot + 1)),
        worked(w, above, "i / n - top", steps.above[top], **known),
        worked(w, below, "foot - (j - 1) / n", steps.below[foot], **known),
        stated(w, r"D = \max(D^+, D^-)", show(tests[test]["statistic"])),
        paragraph(lesson.say("distance.both"), lesson.say("distance.figure", figure=figure.ref)),
        figure,
    ]


def _step_table(lesson: Lesson, steps: Steps, top: int, foot: int) -> TableBlock:
    w, n = lesson.w, len(steps.scores)
    shown = sorted({*range(min(n, FIRST_STEPS)), top, foot, n - 1})
    columns = steps.residuals, steps.scores, steps.normal, steps.above, steps.below
    rows: list[Sequence[Cell | str]] = []
    for i in shown:
        if i and i - 1 not in shown:
            rows.append([GAP] * (1 + len(columns)))
        largest = False, False, False, i == top, i == foot
        cells = [Cell(w.numbers.number(column[i]), strong) for column, strong in zip(columns, largest, strict=True)]
        rows.append([w.numbers.count(i + 1), *cells])
    heads = [lesson.say(f"distance.heads.{key}") for key in ("i", "e", "z", "normal", "above", "below")]
    return w.table(lesson.say("distance.caption"), heads, rows, notes=[lesson.say("distance.note")])


def _figure(lesson: Lesson, steps: Steps, widest: int, is_above: bool) -> Figure:
    w, n = lesson.w, len(steps.scores)
    kept = np.union1d(np.linspace(0, n - 1, min(n, MOST_STEPS)).astype(int), [max(widest - 1, 0), widest])
    stairs = np.repeat(steps.scores[kept], 2), np.append(0, np.repeat(steps.heights[kept], 2)[:-1])
    z, ends = steps.scores[widest], np.array([steps.normal[widest], (widest + is_above) / n])
    across = np.linspace(steps.scores[0] - 0.3, steps.scores[-1] + 0.3, 200)
    caption = lesson.say("distance.figure_caption")
    plot = Plot(
        alt=caption.striptags(),
        x_label=w.plain("tutorial.axes.score"),
        y_label=w.plain("tutorial.axes.cumulative"),
        series=[
            Series(w.plain("axes.residual"), line=stairs),
            Series(w.plain("tutorial.axes.normal"), line=(across, special.ndtr(across))),
        ],
        lines=[Line(np.full(2, z), ends, "solid")],
        rings=(np.full(2, z), ends),
        marks=[(z, float(ends.max()), "D")],
    )
    return w.figure("cumulative_distribution", caption, plot)
