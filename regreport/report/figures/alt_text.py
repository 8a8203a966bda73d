"""Figures whose plots tell a reader who cannot see them what is in them."""

from dataclasses import replace

import numpy as np
from markupsafe import Markup

from regreport.report.document.blocks import Figure
from regreport.report.document.writer import Writer
from regreport.report.figures.shapes import Plot
from regreport.spec.report import FigureName


def plotted(w: Writer, name: FigureName, caption: Markup, *plots: Plot) -> Figure:
    return w.figure(name, caption, *(replace(plot, alt=_alt(w, plot)) for plot in plots if w.wants(name)))


def _alt(w: Writer, plot: Plot) -> str:
    """What is plotted, how far it reaches, what the key names, and which rows are singled out."""
    n = w.numbers
    if plot.bars:
        edges, heights = plot.bars
        peak = int(np.argmax(heights))
        places = {"low": edges[0], "high": edges[-1], "start": edges[peak], "end": edges[peak + 1]}
        return w.plain("alt.histogram", x=plot.x_label, **{key: n.brief(value, 3) for key, value in places.items()})
    sentences = [w.plain("alt.subject", plot=plot.alt)]
    pairs = [pair for pair in (plot.points, plot.stems, *(series.points for series in plot.series)) if pair]
    heights = np.concatenate([y[np.isfinite(x) & np.isfinite(y)] for x, y in pairs] or [np.empty(0)])
    if plot.x_label and len(heights) > 1:
        ends = {"low": n.brief(heights.min(), 3), "high": n.brief(heights.max(), 3)}
        sentences.append(w.plain("alt.points", count=n.count(len(heights)), **ends))
    if len(plot.series) > 1:
        sentences.append(w.plain("alt.key", items=w.list([series.label for series in plot.series])))
    if plot.marks:
        sentences.append(w.plain("alt.marks", items=w.list([text.strip() for _, _, text in plot.marks])))
    return " ".join(sentences)
