"""A figure is reused only where drawing it again would give the same bytes."""

from collections import OrderedDict
from dataclasses import replace

import numpy as np
import pytest

from regreport.report.document.numbers import Numbers
from regreport.report.document.writer import PAINTER
from regreport.report.figures.draw import Painter
from regreport.report.figures.shapes import Line, Plot, Series
from regreport.web.jobs import figures

X = np.linspace(0, 1, 2000)
PLOT = Plot("x", "y", points=(X, X**2), alt="described")


@pytest.fixture(autouse=True)
def nothing_drawn(monkeypatch):
    monkeypatch.setattr(figures, "_drawn", OrderedDict())


def draw(chart):
    with figures.figures_reused():
        return PAINTER.get()(Numbers()).png(chart)


def is_kept(chart, mark="."):
    with figures.figures_reused(0) as sitting:
        PAINTER.get()(Numbers(mark)).png(chart)
    return not sitting.blanks


def test_every_drawn_detail_tells_charts_apart():
    draw(PLOT)
    moved = X**2
    moved[1000] += 1e-12
    assert is_kept(replace(PLOT, alt="in other words", points=(X.copy(), X**2)))
    assert not is_kept(PLOT, ",")
    for change in ({"points": (X, moved)}, {"x_label": "z"}, {"lines": [Line(X, X)]}, {"size": "half"}):
        assert not is_kept(replace(PLOT, **change))


def test_the_figure_that_was_used_longest_ago_makes_room(monkeypatch):
    first, second, third = (replace(PLOT, x_label=label) for label in "abc")
    monkeypatch.setattr(figures, "MOST_BYTES", 2.5 * len(draw(first)))
    for chart in (second, first, third):
        draw(chart)
    assert [is_kept(chart) for chart in (first, second, third)] == [True, False, True]


def test_a_figure_does_not_depend_on_those_that_its_painter_drew_before():
    painter = Painter(Numbers())
    painter.png(Plot("a", "b", "half", "Title", series=[Series("one", line=(X, 9 * X))], marks=[(0, 0, "7")]))
    assert painter.png(PLOT) == Painter(Numbers()).png(PLOT)
