"""What a plot shows, for a reader who cannot see it."""

import numpy as np

from regreport.report.document.locale import Locale
from regreport.report.figures.shapes import Plot


def described(w: Locale, plot: Plot) -> str:
    """What is plotted, how far it reaches, what the key names, and which rows are singled out."""
    n = w.numbers
    if plot.bars:
        edges, heights = plot.bars
        peak = int(np.argmax(heights))
        places = {"low": edges[0], "high": edges[-1], "start": edges[peak], "end": edges[peak + 1]}
        return w.plain("alt.histogram", x=plot.x_label, **{key: n.brief(value, 3) for key, value in places.items()})
    subject = w.plain("axes.alt" if plot.x_label else "exploration.box_alt", x=plot.x_label, y=plot.y_label)
    sentences = [w.plain("alt.subject", plot=subject)]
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
