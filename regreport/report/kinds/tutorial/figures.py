"""The figure that shows where a test rejects, and the curves that it draws."""

import math
from collections.abc import Callable

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.report.figures.shapes import Plot, Series
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import Figure, Markup

FARTHEST = 5  # times the critical value; a statistic beyond it would squash the curve flat


def rejection_regions(
    lesson: Lesson, symbol: str, density: Callable[[Floats], Floats], statistic: float, critical: float, caption: Markup
) -> tuple[Markup, Figure]:
    """The figure and a sentence about it. F is rejected in one tail, and t or z in both."""
    n, is_shown = lesson.w.numbers, abs(statistic) <= FARTHEST * critical
    end = max(1.8 * critical, 1.15 * abs(statistic) * is_shown)
    x = np.linspace(end / 60, end, 240) if symbol == "F" else np.linspace(-end, end, 241)
    tails = [side * np.linspace(critical, end, 60) for side in ((1,) if symbol == "F" else (-1, 1))]
    edges, curve = np.array([tail[0] for tail in tails]), density(x)
    height = float(curve.max())
    marks = [(edge, 0.75 * height, n.statistic(edge)) for edge in edges]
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
    key = "regions.shown" if is_shown else "regions.beyond"
    return lesson.say(key, figure=figure.ref, alpha=lesson.w.alpha), figure


def t_density(x: Floats, df: float | None) -> Floats:
    """Without degrees of freedom, the standard normal."""
    if df is None:
        return np.asarray(np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi))
    return np.asarray(np.exp(-(df + 1) / 2 * np.log1p(x**2 / df) - special.betaln(0.5, df / 2)) / math.sqrt(df))


def f_density(x: Floats, df1: float, df2: float) -> Floats:
    ratio = df1 * x / df2
    logs = df1 / 2 * np.log(ratio) - (df1 + df2) / 2 * np.log1p(ratio) - special.betaln(df1 / 2, df2 / 2)
    return np.asarray(np.exp(logs) / x)
