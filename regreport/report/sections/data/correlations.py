"""How the numeric columns go together."""

import numpy as np

from regreport.formula.syntax import Name
from regreport.report.figures.shapes import HeatMap
from regreport.report.writing import Block, Markup, Writer, joined, paragraph

MOST_IN_HEAT_MAP = 32


def correlations(w: Writer) -> list[Block]:
    data = w.results["data"]
    if not (matrix := data["correlations"]):
        return []
    first, *others = matrix
    sizes = {name: abs(r) for name in others if (r := matrix[first][name]) is not None}
    if not (by_strength := sorted(sizes, key=sizes.__getitem__, reverse=True)):
        return []
    pairwise = w.say("data.pairwise") if matrix.keys() & data["missing"].keys() else None
    if len(others) == 1:  # a map of one number shows nothing more than its sentence
        return [paragraph(_pair(w, "only_pair", first, others[0]), pairwise)]
    is_cut = len(matrix) > MOST_IN_HEAT_MAP
    names = [first, *(name for name in others if not is_cut or name in by_strength[: MOST_IN_HEAT_MAP - 1])]
    values = np.array([[matrix[a][b] for b in names] for a in names], float)
    strongest = _pair(w, "strongest", first, by_strength[0])
    alt = joined(w.counted("alt.heat_map", len(names)), strongest).striptags()
    figure = w.figure("correlations", w.say("data.heat_map_caption"), HeatMap(alt, names, values))
    cut = w.counted("data.heat_map_cut", len(names) - 1, variable=w.label(Name(first))) if is_cut else None
    overlap = _pair(w, "overlap", *data["overlapping"]) if data["overlapping"] else None
    about = w.say("data.heat_map", figure=figure.ref)
    return [paragraph(about, cut if figure.images else None, strongest, pairwise, overlap), figure]


def _pair(w: Writer, key: str, a: str, b: str) -> Markup:
    r = w.results["data"]["correlations"][a][b]
    shown = w.numbers.statistic(r, -1 if r and r < 0 else 1)
    return w.say(f"data.{key}", a=w.label(Name(a)), b=w.label(Name(b)), r=shown)
