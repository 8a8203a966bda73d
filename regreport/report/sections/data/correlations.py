"""How the numeric variables go together: a table of correlations with their p-values, and a map of many."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np

from regreport.formula.syntax import Name, Node, column_names
from regreport.report.figures.shapes import HeatMap
from regreport.report.sections.data.rate import about_rate, rate_name
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.writing import Block, Cell, Markup, Row, TableBlock, Writer, joined, paragraph
from regreport.results.data import Correlation
from regreport.results.scatter import modelled, response_column

MOST_LISTED = 20
MOST_IN_HEAT_MAP = 32
MOST_NAMED = 3


def correlations(w: Writer) -> list[Block]:
    rate = about_rate(w)
    return [*([paragraph(rate)] if rate else []), *_correlations(w)]


def _correlations(w: Writer) -> list[Block]:
    data, response = w.results["data"], response_column(w.models[w.results["chosen"]])
    tests = data["correlation_tests"]
    own = {name: test for name, test in tests.get(response or "", {}).items() if test["r"] is not None}
    if len(tests) == 2:  # a table of one number shows nothing more than its sentence
        a, b = tests
        test = tests[a][b]
        key = "correlation.only_" + ("significant" if test["significant"] else "not_significant")
        key = key if _is_tested(w) else "correlation.only"
        told = w.say(key, a=_name(w, a), b=_name(w, b), r=_r(w, test["r"]), p=w.p(test["p_value"]))
        return [paragraph(told, _pooled(w))] if test["p_value"] is not None else []
    table = _table(w, response if own else None, own)
    overlap = _overlap(w)
    about = [w.say("correlation.table", table=table.ref) if table else None]
    about += _with_response(w, response, own) if response and own else [None if overlap or not table else _closest(w)]
    heat_map = _heat_map(w, by_default=bool(overlap) and not table)
    return (
        [
            paragraph(*about, overlap, _pooled(w), _untrusted(w) if table else None),
            *([table] if table else []),
            *heat_map,
        ]
        if table or heat_map
        else []
    )


def _is_tested(w: Writer) -> bool:
    """The test of r takes the rows as independent, which those of a panel are not."""
    return w.has_tests and "panel" not in w.results["data"]


def _pooled(w: Writer) -> Markup | None:
    panel = w.results["data"].get("panel")
    return w.say("pooled_rows.correlations", unit=w.column(panel["unit"])) if panel else None


def _untrusted(w: Writer) -> Markup | None:
    return w.say("pooled_rows.tests") if w.has_tests and not _is_tested(w) else None


def _name(w: Writer, column: str) -> Markup:
    rate = rate_name(w) if column == response_column(w.models[w.results["chosen"]]) else None
    return rate or w.label(modelled(column, w.results["data"]["logged"]))


def _closest(w: Writer) -> Markup | None:
    """Of the pairs in the table."""
    tests = w.results["data"]["correlation_tests"]
    if not (sizes := {(a, b): abs(r) for a, b in combinations(tests, 2) if (r := tests[a][b]["r"]) is not None}):
        return None
    a, b = max(sizes, key=sizes.__getitem__)
    has_response = tests.keys() & column_names(w.models[w.results["chosen"]].formula.response)
    weak = "correlation.hardly_any" if has_response else "cross.predictors_only"
    key = weak if tests[a][b]["strength"] == "very_weak" else "data.closest_pair"
    return w.say(key, a=_name(w, a), b=_name(w, b), r=_r(w, tests[a][b]["r"]))


def _overlap(w: Writer) -> Markup | None:
    """Not if it rests on so few rows that it may be chance."""
    if not (pair := w.results["data"]["overlapping"]):
        return None
    test = w.results["data"]["correlation_tests"].get(pair[0], {}).get(pair[1])
    if test is None:
        return _pair(w, "overlap", *pair)
    told = w.say("data.overlap", a=_name(w, pair[0]), b=_name(w, pair[1]), r=_r(w, test["r"]))
    return told if test["significant"] and test["strength"] == "very_strong" else None


def _with_response(w: Writer, response: str, own: Mapping[str, Correlation]) -> list[Markup | None]:
    strongest = max(own, key=lambda name: abs(own[name]["r"] or 0))
    if not _is_tested(w):
        return [w.say("data.strongest", a=_name(w, response), b=_name(w, strongest), r=_r(w, own[strongest]["r"]))]
    tests = w.results["data"]["correlation_tests"][response]
    clear, unclear = ([_name(w, n) for n in tests if tests[n]["significant"] == wanted] for wanted in (True, False))
    key = "none" if not clear else "all" if not unclear else "one" if len(clear) == 1 else "some"
    key = "all_but" if key == "some" and len(unclear) <= MOST_NAMED and len(unclear) < len(clear) else key
    key = "few" if key == "some" and len(clear) <= MOST_NAMED else key
    if key == "one":
        strongest = next(name for name in own if own[name]["significant"])
    values = {"y": _name(w, response), "x": _name(w, strongest), "r": _r(w, own[strongest]["r"])}
    items = w.list(clear if key == "few" else unclear)
    return [capital(w.say(f"correlation.of.{key}", count=len(clear), total=len(tests), items=items, **values))]


def _table(w: Writer, response: str | None, own: Mapping[str, Correlation]) -> TableBlock | None:
    """Each variable's r and p with the response and, if they are few, the triangle of their r with each other."""
    tests = w.results["data"]["correlation_tests"]
    is_whole = len(tests) > 1
    if is_whole:
        names = [name for name in tests if name != response]
    else:
        names = sorted(own, key=lambda name: -abs(own[name]["r"] or 0))[:MOST_LISTED]
    if not names:
        return None
    heads: list[Cell | Markup] = [*w.heads("variable")]
    if response:
        group = w.say("correlation.with", y=_name(w, response)) if is_whole else ""
        heads += [Cell(head, group=group) for head in w.heads("correlation.r", w.p_head)[: 1 + w.has_tests]]
    others = names[:-1] if is_whole else []
    titles, marks = zip(*_titles(w, names, bool(others)), strict=True)
    heads += [Cell(mark, group=w.say("correlation.among") if response else "") for mark in marks[: len(others)]]
    rows: list[Row] = []
    for at, name in enumerate(names):
        first = [_starred(w, tests[response][name]), w.p_cell(tests[response][name]["p_value"])] if response else []
        rows.append(
            [
                titles[at],
                *first[: 1 + w.has_tests],
                *(_starred(w, tests[name][b]) if i < at else "" for i, b in enumerate(others)),
            ]
        )
    if not response:  # the first variable heads a column, and has nothing to its left
        heads[1], rows = Cell(titles[0]), rows[1:]
    is_starred = any("*" in str(cell) for row in rows for cell in row[1:])
    notes = [w.say("correlation.star", alpha=w.alpha) if is_starred else None, w.dashes(rows)]
    notes += [w.say("correlation.cut", count=len(names), total=len(own))] * (len(names) < len(own))
    sizes = sorted({test["n"] for row in tests.values() for test in row.values()})
    notes += [w.say("correlation.sizes", least=w.numbers.count(sizes[0]), most=w.numbers.count(sizes[-1]))] * (
        len(sizes) > 1
    )
    caption = w.say("correlation.caption") if is_whole else w.say("correlation.caption_of", y=_name(w, response or ""))
    return w.table(caption, heads, rows, notes=notes)


def _titles(w: Writer, columns: list[str], are_heads: bool) -> list[tuple[Markup, Markup | str]]:
    """Each variable's name, and what stands for it above a column: its symbol in a thesis, or else a number."""
    names, nodes = Names(w, w.results["chosen"]), [modelled(name, w.results["data"]["logged"]) for name in columns]
    if has_symbols(w, names.name) and names.symbols.keys() >= set(columns):
        return [(capital(_with_symbol(names, node)), names.symbol(node)) for node in nodes]
    form = Markup("({0})\u00a0{1}" if are_heads else "{1}")
    return [(form.format(at, capital(w.label(node))), f"({at})") for at, node in enumerate(nodes, 1)]


def _with_symbol(names: Names, node: Node) -> Markup:
    is_plain = isinstance(node, Name)
    return names.variable(node) if is_plain else Markup("{} ({})").format(names.w.label(node), names.symbol(node))


def _starred(w: Writer, test: Correlation) -> str:
    """A space as wide as the star keeps the digits in line."""
    star = "*" if test["significant"] else "\u2007"
    return w.numbers.fixed(test["r"], 3) + (star if test["r"] is not None and w.has_tests else "")


def _heat_map(w: Writer, by_default: bool) -> list[Block]:
    matrix = w.results["data"]["correlations"]
    if len(matrix) < 3 or not w.wants("correlations", by_default):
        return []
    first, *others = matrix
    sizes = {name: abs(r) for name in others if (r := matrix[first][name]) is not None}
    if not (by_strength := sorted(sizes, key=sizes.__getitem__, reverse=True)):
        return []
    is_cut = len(matrix) > MOST_IN_HEAT_MAP
    names = [first, *(name for name in others if not is_cut or name in by_strength[: MOST_IN_HEAT_MAP - 1])]
    values = np.array([[matrix[a][b] for b in names] for a in names], float)
    alt = joined(w.counted("alt.heat_map", len(names)), _pair(w, "strongest", first, by_strength[0])).striptags()
    chart = HeatMap(alt, [w.column(name).striptags() for name in names], values)
    figure = w.figure("correlations", w.say("data.heat_map_caption"), chart)
    cut = w.counted("data.heat_map_cut", len(names) - 1, variable=w.column(first)) if is_cut else None
    closest = None if w.results["data"]["overlapping"] else strongest_pair(w, names)
    return [paragraph(w.say("data.heat_map", figure=figure.ref), cut, closest), figure]


def strongest_pair(w: Writer, names: Sequence[str]) -> Markup | None:
    matrix = w.results["data"]["correlations"]
    sizes = {(a, b): abs(r) for a, b in combinations(names, 2) if (r := matrix[a][b]) is not None}
    return _pair(w, "closest_pair", *max(sizes, key=sizes.__getitem__)) if sizes else None


def _pair(w: Writer, key: str, a: str, b: str) -> Markup:
    return w.say(f"data.{key}", a=w.column(a), b=w.column(b), r=_r(w, w.results["data"]["correlations"][a][b]))


def _r(w: Writer, r: float | None) -> str:
    return w.numbers.statistic(r and round(r, 11), -1 if r and r < 0 else 1)
