"""The table and the plots of a search among subsets."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, get_args

import numpy as np

from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.choice.candidates import criterion_name
from regreport.report.sections.model.names import term_name
from regreport.report.writing import Block, Cell, Markup, TableBlock, Writer, paragraph
from regreport.results.selection import Selection, Subset

MOST_ROWS = 31  # every subset of five terms
LONGEST_LIST = 30  # characters; past this, terms are listed by number
Measure = Literal["r2", "adj_r2", "predicted_r2", "cp", "aic", "bic", "press"]
FIGURES: tuple[Measure, ...] = get_args(Measure)


def subset_blocks(w: Writer, name: str, opening: Sequence[Markup | None], result: Markup) -> list[Block]:
    selection = w.entries[name]["selection"]
    subsets, by = selection["subsets"], selection["by"]
    assert by != "p_value"
    best, shown = subsets[selection["best"]], _shown(subsets, selection["best"])
    table = _table(w, name, selection, shown)
    extent = "best_subset" if selection["method"] == "best_subset" else "all" if len(shown) == len(subsets) else "some"
    choice = "perfect" if best["aic"] is None else "highest" if by == "adj_r2" else "lowest"
    value = w.numbers.measure(by, best[by])
    sentences = [
        w.counted(f"subsets.listed.{extent}", len(subsets), table=table.ref),
        w.say(f"subsets.choice.{choice}", criterion=criterion_name(w, selection), value=value),
        w.say("subsets.stopped_short") if (extent, choice) == ("best_subset", "perfect") else None,
        result,
    ]
    plots = _plots(w, name)
    first = next(other for other, entry in w.entries.items() if "subsets" in entry.get("selection", {}))
    is_repeat = name != first and w.models[name].candidates == w.models[first].candidates
    if not plots or not w.wants("subsets") or is_repeat:
        return [paragraph(*opening, *sentences), table]
    figure = w.figure("subsets", w.caption("subsets.figure_caption", name), *plots)
    has_line = any(subset["cp"] is not None for subset in subsets)
    reading = [w.say("subsets.figure", figure=figure.ref), w.say("subsets.cp_line") if has_line else None]
    if name != first and _plots(w, first):
        reading = [w.say("subsets.figure_again", figure=figure.ref)]
    return [paragraph(*opening, *sentences), table, paragraph(*reading, *_best_sizes(w, selection)), figure]


def _best_sizes(w: Writer, selection: Selection) -> list[Markup | None]:
    """Where each curve of the figure has its best point."""
    criteria: dict[int, list[Markup]] = {}
    for by, place in selection["favoured"].items():
        criteria.setdefault(selection["subsets"][place]["size"], []).append(w.say(f"selection.criteria.{by}"))
    return [w.listed("subsets.best_size", names, size=w.numbers.count(size)) for size, names in criteria.items()]


def _shown(subsets: list[Subset], best: int) -> list[int]:
    """All of them if they are few; or else the best of each size, and always the chosen one."""
    if len(subsets) <= MOST_ROWS:
        return list(range(len(subsets)))
    sizes = [list(group) for _, group in groupby(range(len(subsets)), lambda index: subsets[index]["size"])]
    return sorted({best, *(index for group in sizes for index in group[: max(1, MOST_ROWS // len(sizes))])})


def _table(w: Writer, name: str, selection: Selection, shown: list[int]) -> TableBlock:
    subsets, scope = selection["subsets"], selection["scope"]
    names = {term: term_name(w, name, term) for term in scope}
    by_number = len(Markup(", ").join(names.values()).striptags()) > LONGEST_LIST
    rows = []
    for index in shown:
        subset = subsets[index]
        numbers = [scope.index(term) + 1 for term in subset["terms"]]
        terms = _runs(numbers) if by_number else Markup(", ").join(names[term] for term in subset["terms"])
        cells = [w.numbers.count(subset["size"]), terms, *(w.numbers.measure(key, subset[key]) for key in FIGURES)]
        rows.append([Cell(cell, strong=index == selection["best"]) for cell in cells])
    key = Markup("; ").join(Markup("{}\u00a0=\u00a0{}").format(i, names[term]) for i, term in enumerate(scope, 1))
    notes = [w.say("subsets.key", key=key) if by_number else None, w.say("subsets.note"), w.dashes(rows)]
    heads = w.heads("subsets.size", "subsets.terms", *FIGURES)
    caption = selection["method"] if len(shown) == len(subsets) or selection["method"] == "best_subset" else "some"
    return w.table(w.caption(f"subsets.caption.{caption}", name), heads, rows, 2, notes)


def _runs(numbers: list[int]) -> str:
    """1, 2, 3, 5 as "1–3, 5"."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def _plots(w: Writer, name: str) -> list[Plot]:
    entry = w.entries[name]
    plotted = [key for key in FIGURES if key != "predicted_r2"]
    return [plot for key in plotted if (plot := _plot(w, entry["selection"], key, entry["intercept"]))]


def _plot(w: Writer, selection: Selection, key: Measure, intercept: bool) -> Plot | None:
    """None where there is nothing to compare."""
    sizes, values = np.array([(subset["size"], subset[key]) for subset in selection["subsets"]], float).T
    known = np.isfinite(values)
    distinct, firsts = np.unique(sizes, return_index=True)
    if known.sum() < 2 or len(distinct) < 2:
        return None
    firsts, best = firsts[known[firsts]], [selection["best"]] * bool(known[selection["best"]])
    lines = [Line(sizes[firsts], values[firsts], "trend")] if len(firsts) else []
    if key == "cp":
        lines.append(Line(distinct, distinct + intercept))
    x_label, y_label = w.plain("subsets.size_axis"), w.plain(f"heads.{key}")
    points, rings = (sizes[known], values[known]), (sizes[best], values[best]) if best else None
    return Plot(x_label, y_label, "third", points=points, lines=lines, rings=rings, counts="x")
