"""The units one by one: their courses over time, and their intercepts."""

from itertools import takewhile, zip_longest

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.inverse import logarithm
from regreport.formula.syntax import Name, Node
from regreport.methods.panel.chapter.wording import Page
from regreport.methods.panel.results import Grouping, Intercept, PanelRows, Side
from regreport.report.figures.shapes import MOST_SERIES, Line, Plot, Series
from regreport.report.sections.data.descriptives import means_as_in_table
from regreport.report.sections.model.names import capital, difference, measured
from regreport.report.writing import Block, Markup, Subsection, paragraph

MOST_THREADS = 40  # units that are drawn
MOST_IN_COLUMN = 12  # intercepts; more stand in two halves
LONGEST_HALVED = 20  # characters of a name
MOST_TICKS = 10  # periods that are named


def group_means(groups: Grouping, values: Floats) -> Floats:
    return np.bincount(groups.codes, values) / np.bincount(groups.codes)


def _logged(page: Page) -> tuple[float, Name] | None:
    """The base and the column, if the response is a logarithm. A reader knows the column, not its logarithm."""
    log = logarithm(page.model.formula.response)
    return (log[0], log[1]) if log and isinstance(log[1], Name) else None


def over_time(page: Page) -> list[Subsection]:
    """Once for each response."""
    before = [page.w.entries[name] for name in takewhile(page.name.__ne__, page.w.reported)]
    if any("panel" in other and other["response"] == page.entry["response"] for other in before):
        return []
    w, rows, n = page.w, page.model.rows_as(PanelRows), page.w.numbers
    units, periods, log = rows.groups["unit"], rows.groups["time"], _logged(page)
    response, y = (log[1], log[0] ** rows.y) if log else (page.model.formula.response, rows.y)
    by_unit, by_period, called = group_means(units, y), group_means(periods, y), w.label(response)
    top, bottom, count = int(by_unit.argmax()), int(by_unit.argmin()), len(by_unit)
    figure = w.figure("units", page.caption("units", y=called), _plot(page, response, y, by_unit, by_period))
    means = means_as_in_table(w, response, [by_unit[top], by_unit[bottom], by_period[0], by_period[-1]])
    high, low, start, end = (measured(w, mean, response) for mean in means)
    ends = {"first": page.member("time", periods.names[0]), "last": page.member("time", periods.names[-1])}
    extremes = {"top": page.member("unit", units.names[top]), "bottom": page.member("unit", units.names[bottom])}
    drawn = "each" if count <= MOST_SERIES else "all" if count <= MOST_THREADS else "some"
    course = "level" if start == end else "up" if by_period[-1] > by_period[0] else "down"
    reading = paragraph(
        page.say(f"units.{drawn}", figure=figure.ref, y=called, drawn=MOST_THREADS, count=n.count(count)),
        page.say("units.extremes", high=high, low=low, **extremes) if high != low else None,
        page.say(f"units.{course}", y=called, start=start, end=end, **ends),
        None if page.panel["balanced"] else page.say("units.changing"),
        _between(page),
    )
    return [Subsection(page.say("units.title"), [reading, figure])]


def _between(page: Page) -> Markup | None:
    if (share := page.panel["between_share"].get(page.entry["response"])) is None:
        return None
    return page.say("units.between", share=page.w.numbers.percent(share), rest=page.w.numbers.percent(1 - share))


def _plot(page: Page, response: Node, y: Floats, by_unit: Floats, by_period: Floats) -> Plot:
    """A few units each get a place in the key. Of many, those drawn are evenly spaced from lowest to highest."""
    rows = page.model.rows_as(PanelRows)
    w, units, periods = page.w, rows.groups["unit"], rows.groups["time"]

    def course(unit: int) -> tuple[Floats, Floats]:
        own = units.codes == unit
        return periods.codes[own] + 1.0, y[own]

    def named(unit: int) -> Series:
        label = capital(page.member("unit", units.names[unit])).striptags()
        return Series(label, course(unit) if len(periods.names) <= MOST_THREADS else None, course(unit))

    ranked, threads = np.argsort(by_unit, kind="stable"), list[Line]()
    if len(ranked) <= MOST_SERIES:
        series = list(map(named, range(len(ranked))))
    else:
        places = np.linspace(0, len(ranked) - 1, min(len(ranked), MOST_THREADS)).round().astype(int)
        threads = [Line(*course(unit), "faint") for unit in ranked[places[1:-1]]]
        mean = Series(w.plain("heads.mean"), line=(np.arange(1.0, len(by_period) + 1), by_period))
        series = [named(ranked[-1]), mean, named(ranked[0])]
    step = -(-len(periods.names) // MOST_TICKS)
    ticks = tuple("" if at % step else name for at, name in enumerate(periods.names))
    axes = capital(page.noun("time")).striptags(), w.axis_title(response)
    return Plot(*axes, lines=threads, series=series, categories=ticks)


def intercepts(page: Page) -> list[Subsection]:
    blocks = [block for side in page.panel["intercepts"] for block in _intercepts(page, side)]
    return [Subsection(page.say("intercepts.title"), blocks)]


def _intercepts(page: Page, side: Side) -> list[Block]:
    w, n, found, noun = page.w, page.w.numbers, page.panel["intercepts"][side], page.noun(side)
    top, bottom = found["highest"], found["lowest"]
    if top["effect"] == bottom["effect"]:
        return [paragraph(page.say("intercepts.alike", side=noun))]
    cut = page.say("intercepts.cut", half=len(found["listed"]) // 2, count=n.count(found["count"]))
    heads = [capital(noun), *w.heads("panel_fit.heads.effect", "panel_fit.heads.intercept")]
    size = max(abs(value) for one in (top, bottom) for value in (one["effect"], one["intercept"]))
    rows = [[one["name"], n.like(one["effect"], size), n.like(one["intercept"], size)] for one in found["listed"]]
    if len(rows) > MOST_IN_COLUMN and max(len(row[0]) for row in rows) <= LONGEST_HALVED:
        half = (len(rows) + 1) // 2
        heads, rows = heads * 2, [[*a, *b] for a, b in zip_longest(rows[:half], rows[half:], fillvalue=[""] * 3)]
    is_cut = len(found["listed"]) < found["count"]
    table = w.table(page.caption("intercepts", side=noun), heads, rows, notes=[cut if is_cut else None])

    def told(one: Intercept) -> Markup:
        return page.member(side, one["name"])

    high, low, gap = n.like(top["intercept"], size), n.like(bottom["intercept"], size), top["effect"] - bottom["effect"]
    ends = {"top": told(top), "bottom": told(bottom)}
    if log := _logged(page):
        apart = page.say("intercepts.ratio", y=w.label(log[1]), ratio=n.brief(log[0] ** gap, 3), **ends)
    else:
        apart = page.say("intercepts.gap", gap=difference(w, n.like(gap, size), page.model.formula.response), **ends)
    reading = paragraph(
        page.say(f"intercepts.{page.kind}", table=table.ref, side=noun),
        page.say("intercepts.extremes", high=high, low=low, **ends),
        apart,
    )
    return [reading, table]
