"""Each coefficient of one model across the groups: a table, a figure, and what they show."""

import math
from collections.abc import Mapping
from operator import itemgetter
from typing import Final

from regreport.batch.groups.titles import group_name
from regreport.formula.design import INTERCEPT
from regreport.report.figures.shapes import Intervals
from regreport.report.sections.model.names import coefficient_name, coefficient_title
from regreport.report.writing import Block, Figure, Markup, Subsection, TableBlock, Writer, code, paragraph
from regreport.results.groups import GroupCoefficient, GroupModel

MOST_COEFFICIENTS = 30
MOST_CELLS = 2000  # rows in all the tables of a model
MOST_IN_FIGURE = 40  # groups; more would not fit on a page
MOST_NAMED = 8  # groups in a sentence
FIGURES: Final = ("estimate", "std_error", "lower", "upper", "p_value")
Rows = Mapping[str, GroupCoefficient]  # by group
Line = tuple[str, float, float, float]  # a group's name, its estimate and the ends of its interval


def coefficient_sections(w: Writer, name: str, models: Mapping[str, GroupModel]) -> tuple[list[Block], bool]:
    """The sections, and whether any of them compares intervals. `models` holds the model of each group."""
    fullest_first = sorted((model["coefficients"] for model in models.values()), key=len, reverse=True)
    terms = list(dict.fromkeys(term for coefficients in fullest_first for term in coefficients))
    terms.sort(key=lambda term: term == INTERCEPT)
    most = min(MOST_COEFFICIENTS, MOST_CELLS // len(models))
    columns = {column.name: column for column in w.models[name].columns}
    sections = []
    for term in terms[:most]:
        title = coefficient_title(w, columns[term]) if term in columns else coefficient_name(w, term)
        sections.append(Subsection(title, _coefficient(w, term, models)))
    are_compared = any(isinstance(block, Figure) for section in sections for block in section.blocks)
    cut = [paragraph(w.counted("groups.cut", len(terms) - most, file=code("results.json")))] * (len(terms) > most)
    return [*cut, *sections], are_compared


def _coefficient(w: Writer, term: str, models: Mapping[str, GroupModel]) -> list[Block]:
    found = {value: model["coefficients"][term] for value, model in models.items() if term in model["coefficients"]}
    estimates = {value: row["estimate"] for value, row in found.items() if row["estimate"] is not None}
    rows = {value: found[value] for value in estimates}
    absent = _about(w, "absent", [value for value in models if value not in rows])
    if not rows:
        return [paragraph(absent)]
    table = _table(w, term, rows)
    opening = [w.say("groups.estimates", table=table.ref), absent, *_overturned(w, rows)]
    if len(rows) == 1:
        return [paragraph(*opening), table]
    if obstacle := _obstacle(w, rows, {models[value]["response"] for value in rows}):
        return [paragraph(*opening, obstacle), table]
    bounded = {
        value: (group_name(w, value), estimates[value], row["lower"], row["upper"])
        for value, row in rows.items()
        if row["lower"] is not None and row["upper"] is not None
    }
    lines, tested = list(bounded.values()), {value: rows[value] for value in bounded}
    figures = _figures(w, term, lines) if len(lines) > 1 else []
    text = paragraph(
        *opening,
        _range(w, estimates),
        w.listed("groups.figure", [figure.ref for figure in figures], level=w.numbers.level(1 - w.spec.alpha)),
        _about(w, "no_interval", [value for value in rows if value not in bounded]),
        *([*_sides(w, tested, len(bounded) == len(models)), _overlap(w, lines)] if figures else []),
    )
    return [text, table, *figures]


def _overturned(w: Writer, rows: Rows) -> list[Markup | None]:
    by_remedy: dict[str, list[str]] = {}
    for value, row in rows.items():
        for remedy in row["overturned_by"]:
            by_remedy.setdefault(remedy, []).append(value)
    return [_about(w, "overturned", values, model=w.model_in_spec(remedy)) for remedy, values in by_remedy.items()]


def _about(w: Writer, key: str, values: list[str], **more: Markup) -> Markup | None:
    names = [group_name(w, value) for value in values[:MOST_NAMED]]
    return w.say(f"groups.{key}", len(values) > 1, items=w.list(names, len(values)), **more) if values else None


def _obstacle(w: Writer, rows: Rows, responses: set[str]) -> Markup | None:
    """Why these estimates, though they share a name, do not measure the same thing."""
    if len(responses) > 1:
        return w.say("groups.unlike.response")
    if any(row["own_scale"] for row in rows.values()):
        return w.say("groups.unlike.scale")
    references = {pair for row in rows.values() for pair in row["references"].items()}
    factors = [factor for factor, _ in references]
    differing = sorted({factor for factor in factors if factors.count(factor) > 1})
    return w.listed("groups.unlike.reference", list(map(code, differing)))


def _table(w: Writer, term: str, rows: Rows) -> TableBlock:
    shown = {key: [row[key] for row in rows.values()] for key in FIGURES}
    shown = {key: figures for key, figures in shown.items() if any(figure is not None for figure in figures)}
    columns = [map(w.p_cell if key == "p_value" else w.numbers.number, figures) for key, figures in shown.items()]
    cells = [[group_name(w, value), *figures] for value, *figures in zip(rows, *columns, strict=True)]
    notes = [
        w.say("groups.limits", level=w.numbers.level(1 - w.spec.alpha)) if "lower" in shown else None,
        w.say("words.undefined") if any(None in figures for figures in shown.values()) else None,
    ]
    heads = [w.say("groups.heads.group"), *w.heads(*(key.removesuffix("_value") for key in shown))]
    return w.table(w.say("groups.table_caption", term=coefficient_name(w, term)), heads, cells, 1, notes)


def _figures(w: Writer, term: str, lines: list[Line]) -> list[Figure]:
    caption = w.say("groups.figure_caption", term=coefficient_name(w, term), level=w.numbers.level(1 - w.spec.alpha))
    size = math.ceil(len(lines) / math.ceil(len(lines) / MOST_IN_FIGURE))
    parts = [lines[start : start + size] for start in range(0, len(lines), size)]
    return [w.drawn(caption, Intervals(caption.striptags(), w.plain("heads.estimate"), part)) for part in parts]


def _range(w: Writer, estimates: Mapping[str, float]) -> Markup:
    low, high = (extreme(estimates, key=estimates.__getitem__) for extreme in (min, max))
    lowest, highest = (w.numbers.number(estimates[value]) for value in (low, high))
    if lowest == highest:
        return w.say("groups.same", value=lowest)
    return w.say("groups.range", lowest=lowest, low=group_name(w, low), highest=highest, high=group_name(w, high))


def _sides(w: Writer, rows: Rows, is_every_group: bool) -> list[Markup | None]:
    sides: dict[str, list[str]] = {"above": [], "below": [], "across": []}
    for value, row in rows.items():
        side = "across" if not row["significant"] else "above" if row["direction"] == "positive" else "below"
        sides[side].append(value)
    return [
        w.say(f"groups.all.{side}") if is_every_group and len(values) == len(rows) else _about(w, side, values)
        for side, values in sides.items()
    ]


def _overlap(w: Writer, lines: list[Line]) -> Markup:
    (low, _, _, upper), (high, _, lower, _) = min(lines, key=itemgetter(3)), max(lines, key=itemgetter(2))
    return w.say("groups.overlap") if lower <= upper else w.say("groups.apart", low=low, high=high)
