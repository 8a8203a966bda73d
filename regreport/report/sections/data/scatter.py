"""The response against each predictor, before any model, and what those plots show."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from regreport.formula.syntax import Name, Node, calls, column_names
from regreport.report.figures.alt_text import described
from regreport.report.figures.distributions import box_plot
from regreport.report.figures.shapes import Line, Plot, Size
from regreport.report.sections.data.levels import ordered_levels
from regreport.report.sections.data.rate import rate_name
from regreport.report.sections.data.rows import row_cells, row_names
from regreport.report.sections.model.names import level_name, measured
from regreport.report.writing import Block, Markup, Writer, paragraph
from regreport.results.data import Cloud, Groups
from regreport.results.scatter import modelled, points, response_column

MOST_BOXES = 8  # in one panel
MOST_TOLD = 4  # sentences of one kind
MOST_ROWS_NAMED = 5
VISIBLE_SHARE = 0.15  # a line of shares that climbs so far does not look flat
ROOM = 32  # characters of the categories' longest words, side by side under a small panel


def scatter(w: Writer) -> list[Block]:
    found, name = w.results["data"]["scatter"], w.results["chosen"]
    clouds, groups, y = found["clouds"], found["groups"], w.label(w.models[name].transform.original)
    y = rate_name(w) or y
    boxed = [column for column, entry in groups.items() if entry["categories"] <= MOST_BOXES]
    if not (drawn := [*clouds, *boxed]) or not w.wants("scatter"):
        return []
    size = _size(w, len(drawn), boxed)
    plots = [*(_cloud_plot(w, column, size) for column in clouds), *(_box_plot(w, column, size) for column in boxed)]
    subject = "each" if 1 < len(drawn) == found["candidates"] else "one"
    x, shown = w.list([_name(w, column) for column in drawn]), rate_name(w) or w.label(_response(w))
    names = {"y": shown, "x": x, "count": len(drawn), "total": w.numbers.count(found["candidates"])}
    lines = {"curved" if cloud["bend"]["clear"] else "straight" for cloud in clouds.values()}
    kind = "smooth" if len(lines) > 1 else next(iter(lines), "boxes")
    kind = "shares" if found["is_event"] else "fitted" if has_line(w, name) else kind
    if len(drawn) == 1 and kind == "curved" and _is_curved_in_a_model(w, drawn[0]):  # which draws its own curve
        kind, plots = "points", [replace(plots[0], lines=[])]
    caption = w.say(f"scatter.caption.{kind}", y=shown, x=x if len(drawn) == 1 else w.say("scatter.predictors"))
    is_training = w.spec.data.split and not response_column(w.models[name])  # only the fit gives such a response
    caption = w.say("scatter.training.caption", caption=caption) if is_training else caption
    figure = w.figure("scatter", caption, *_titled_once(w, plots, 3 if size == "third" else 2))
    is_cut = len(clouds) + len(groups) < found["candidates"]
    opening = w.say(f"scatter.about.{'closest' if is_cut else subject}", figure=figure.ref, **names)
    shapes = (
        [*_directions(w, clouds, shown), *_bends(w, clouds), _apart(w, clouds), *_swayed(w, clouds)] if clouds else []
    )
    return [
        paragraph(opening, w.say("scatter.training.about") if is_training else None, *shapes, *_groups(w, groups, y)),
        figure,
    ]


def has_line(w: Writer, name: str) -> bool:
    """Whether the scatter shows this model whole: one straight line, fitted to the very points that are drawn."""
    model, found = w.models[name], w.results["data"]["scatter"]
    if name != w.results["chosen"] or found["candidates"] != 1 or not found["clouds"] or not w.wants("scatter"):
        return False
    column, cloud = next(iter(found["clouds"].items()))
    is_straight = [*model.formula.terms] == [(Name(column),)] and not model.transform.steps
    is_plain = model.can.is_least_squares and not model.can.is_differenced and len(model.fitted) == cloud["n"]
    is_taught = w.spec.report.base == "tutorial"  # which comes to the line later, with its residuals
    return is_straight and is_plain and not is_taught and not cloud["bend"]["clear"]


def _node(w: Writer, column: str) -> Node:
    """As the models take it. Boxes are named by the column's own values."""
    data = w.results["data"]
    return Name(column) if column in data["scatter"]["groups"] else modelled(column, data["logged"])


def _name(w: Writer, column: str) -> Markup:
    return w.label(_node(w, column))


def _response(w: Writer) -> Node:
    model = w.models[w.results["chosen"]]
    return _node(w, column) if (column := response_column(model)) else model.transform.original


def _y_title(w: Writer) -> str:
    rate = rate_name(w)
    return rate.striptags() if rate else w.axis_title(_response(w))


def _size(w: Writer, count: int, boxed: list[str]) -> Size:
    """Three panels abreast leave little room for the names of categories."""
    levels = [w.results["data"]["columns"][column].get("levels", {}) for column in boxed]
    words = [len(names) * len(word) for names in levels for name in names for word in name.split()]
    is_cramped = max(words, default=0) > ROOM and count <= 6
    return "wide" if count == 1 else "half" if count in (2, 4) or is_cramped else "third"


def _titled_once(w: Writer, plots: list[Plot], abreast: int) -> list[Plot]:
    """The panels share the response's scale, which is named at the start of each row."""
    dots = [plot.points[1] for plot in plots if plot.points]
    heights = np.concatenate([*dots, *(line.y for plot in plots for line in plot.lines)])
    span = (float(np.nanmin(heights)), float(np.nanmax(heights)))
    return [
        replace(plot, y_span=span, alt=plot.alt or described(w, plot), y_label="" if at % abreast else plot.y_label)
        for at, plot in enumerate(plots)
    ]


def _cloud_plot(w: Writer, column: str, size: Size) -> Plot:
    name, data = w.results["chosen"], w.results["data"]
    model, cloud = w.models[name], data["scatter"]["clouds"][column]
    predictor, y, rows = points(model, column, data["logged"])
    x, elsewhere = predictor.values, {row for other in data["scatter"]["clouds"].values() for row in other["apart"]}
    outermost = {int(rows[x == end][0]) for end in (x.min(), x.max()) if np.sum(x == end) == 1}
    apart = sorted({*cloud["apart"], *(elsewhere & outermost)})
    line = Line(np.array(cloud["trend"]["x"]), np.array(cloud["trend"]["y"]), "trend")
    if has_line(w, name):
        ends = [x.argmin(), x.argmax()]
        line = Line(x[ends], model.fitted[ends], "trend")
    places = [int(np.argmax(rows == row)) for row in apart]
    marks = [(float(x[at]), float(y[at]), text) for at, text in zip(places, row_cells(w, apart), strict=True)]
    titles = w.axis_title(_node(w, column)), _y_title(w)
    return Plot(*titles, size, points=(x, y), lines=[line], marks=marks)


def _box_plot(w: Writer, column: str, size: Size) -> Plot:
    logged = {name: function for name, function in w.results["data"]["logged"].items() if name != column}
    predictor, y, _ = points(w.models[w.results["chosen"]], column, logged)
    factor = predictor.as_factor()
    levels = ordered_levels(w, column, factor.levels)
    members = [y[factor.values == factor.levels.index(level)] for level in levels]
    x_label, y_label = w.axis_title(Name(column)), _y_title(w)
    names, places = tuple(level_name(w, level) for level in levels), np.arange(1.0, len(levels) + 1)
    plot = Plot(x_label, y_label, size, categories=names, alt=w.plain("scatter.groups_alt", x=x_label, y=y_label))
    if w.results["data"]["scatter"]["is_event"]:
        shares = (places, np.array([values.mean() for values in members]))
        return replace(plot, stems=shares, points=shares, levels=[1.0])
    boxes = list(zip(places, map(box_plot, members), strict=True))
    lines = [replace(line, x=at + 0.7 * line.x) for at, box in boxes for line in box["lines"]]
    beyond = np.concatenate([np.array(box["points"]) + np.array([[at], [0]]) for at, box in boxes], axis=1)
    return replace(plot, points=(beyond[0], beyond[1]), lines=lines)


def _directions(w: Writer, clouds: dict[str, Cloud], y: Markup) -> Iterator[Markup | None]:
    """The strongest first. A cloud that turns back has no one direction."""
    straight = sorted((c for c in clouds if not _turns(clouds[c])), key=lambda column: -abs(clouds[column]["r"] or 0))
    clear = [column for column in straight if clouds[column]["significant"]]
    yield from _shares(w, clouds, clear) if w.results["data"]["scatter"]["is_event"] else _slopes(w, clouds, clear, y)
    unclear: dict[str, list[Markup]] = {"rises": [], "falls": [], "flat": []}
    for column in (column for column in straight if column not in clear and not clouds[column]["bend"]["clear"]):
        heights, sign = clouds[column]["trend"]["y"], np.sign(clouds[column]["r"] or 0)
        climbs = w.results["data"]["scatter"]["is_event"] and sign * (heights[-1] - heights[0]) >= VISIBLE_SHARE
        is_flat = clouds[column]["strength"] == "very_weak" and not climbs
        unclear["flat" if is_flat else _way(clouds[column])].append(_name(w, column))
    flat = unclear.pop("flat")
    slopes = {way: w.say(f"scatter.unclear.{way}", items=w.list(names)) for way, names in unclear.items() if names}
    trends = w.say("scatter.unclear.both", False, **slopes) if len(slopes) > 1 else next(iter(slopes.values()), None)
    count = sum(map(len, unclear.values()))
    yield (
        w.say("scatter.unclear.slopes" if w.has_tests else "scatter.unclear.faint", count > 1, items=trends)
        if trends
        else None
    )
    yield w.listed("pooled_rows.flat" if "panel" in w.results["data"] else "scatter.flat", flat)


def _way(cloud: Cloud) -> str:
    return "rises" if (cloud["r"] or 0) > 0 else "falls"


def _slopes(w: Writer, clouds: dict[str, Cloud], columns: list[str], y: Markup) -> Iterator[Markup]:
    alike: dict[tuple[str, Markup], list[Markup]] = {}
    for column in columns:
        strength = w.say(f"scatter.strength.{clouds[column]['strength']}")
        alike.setdefault((_way(clouds[column]), strength), []).append(_name(w, column))
    if len(clouds) == 1:
        yield from (w.say(f"scatter.value.{way}", y=y, x=x, strength=word) for (way, word), (x,) in alike.items())
    elif alike:
        kinds = [w.say(f"scatter.{way}", strength=word, items=w.list(names)) for (way, word), names in alike.items()]
        yield w.say("scatter.directions", items=Markup("; ").join(kinds))


def _shares(w: Writer, clouds: dict[str, Cloud], columns: list[str]) -> Iterator[Markup | None]:
    """With an event, r is small even where its share changes much."""
    ends = {column: [w.numbers.percent(clouds[column]["trend"]["y"][at]) for at in (0, -1)] for column in columns}
    changes = [
        w.say("scatter.event.change", x=_name(w, c), first=first, last=last) for c, (first, last) in ends.items()
    ]
    yield w.listed("scatter.event.changes", changes)


def _of(w: Writer) -> str:
    return "event" if w.results["data"]["scatter"]["is_event"] else "value"


def _turns(cloud: Cloud) -> bool:
    return cloud["bend"]["clear"] and cloud["bend"]["turn"] is not None


def _bends(w: Writer, clouds: dict[str, Cloud]) -> Iterator[Markup | None]:
    """The share of an event must level off near 0 and 1, so only its turns are worth telling."""
    if "panel" in w.results["data"]:  # where none is sought
        yield w.say("pooled_rows.points")
        return
    is_event = w.results["data"]["scatter"]["is_event"]
    bent = [column for column, cloud in clouds.items() if (_turns(cloud) if is_event else cloud["bend"]["clear"])]
    for column in bent[:MOST_TOLD]:
        cloud, bend = clouds[column], clouds[column]["bend"]
        is_up, rises = bend["shape"] == "up", (cloud["r"] or 0) > 0
        if _turns(cloud):
            key = "trough" if is_up else "peak"
        elif bend["shape"] == "wave" or not cloud["significant"]:
            key = "wave" if bend["shape"] == "wave" else "bowed"
        else:
            key = "steeper" if is_up == rises else "flatter"
        at = measured(w, w.numbers.brief(bend["turn"] if _turns(cloud) else bend["at"], 3), _node(w, column))
        key += "_modelled" if _turns(cloud) and _is_curved_in_a_model(w, column) else ""
        yield w.say(f"scatter.bend.{key}", len(clouds) > 1, x=_name(w, column), at=at)
    yield w.listed("scatter.bend.others", [_name(w, column) for column in bent[MOST_TOLD:]])
    if not is_event and all(cloud["bend"]["shape"] == "none" and cloud["n"] >= 10 for cloud in clouds.values()):
        yield w.say("scatter.bend.none")


def _is_curved_in_a_model(w: Writer, column: str) -> bool:
    """Then that model says where the curve turns."""
    variables = (node for name in w.reported for node in w.models[name].formula.variables)
    return column in column_names(*(node for node in variables if calls(node, "^", "poly")))


def _apart(w: Writer, clouds: dict[str, Cloud]) -> Markup | None:
    rows = sorted({row for cloud in clouds.values() for row in cloud["apart"]})
    columns = [_name(w, column) for column, cloud in clouds.items() if cloud["apart"]]
    if not rows:
        return None
    key = "alone" if len(clouds) == 1 else "in_plots" if len(columns) <= 2 else "marked"
    named = row_names(w, rows[:MOST_ROWS_NAMED], len(rows))
    return w.say(f"scatter.apart.{key}", len(rows) > 1, rows=named, items=w.list(columns))


def _swayed(w: Writer, clouds: dict[str, Cloud]) -> Iterator[Markup]:
    for column, cloud in [item for item in clouds.items() if "r_without" in item[1]][:MOST_TOLD]:
        r, without = (w.numbers.fixed(value, 3) for value in (cloud["r"], cloud["r_without"]))
        rows = row_names(w, cloud["swaying"])
        yield w.say("scatter.swayed", len(clouds) > 1, x=_name(w, column), rows=rows, r=r, without=without)


def _groups(w: Writer, groups: dict[str, Groups], y: Markup) -> Iterator[Markup | None]:
    """Several variables of two categories share a sentence."""
    is_event, response = w.results["data"]["scatter"]["is_event"], w.models[w.results["chosen"]].transform.original
    pairs = []
    for column, entry in groups.items():
        ends = entry["low"], entry["high"]
        low, high = (
            w.numbers.percent(value) if is_event else measured(w, text, response)
            for value, text in zip(ends, w.numbers.briefly_alike(*ends, digits=4), strict=True)
        )
        values = {"x": w.column(column), "y": y, "low": low, "high": high}
        values |= {"lowest": level_name(w, entry["lowest"]), "highest": level_name(w, entry["highest"])}
        if low != high and entry["categories"] == 2:
            pairs.append(values)
        else:
            yield w.say(f"scatter.{_of(w)}.{'alike' if low == high else 'groups'}", False, **values)
    if len(pairs) == 1:
        yield w.say(f"scatter.{_of(w)}.two", False, **pairs[0])
    else:
        yield w.listed(f"scatter.{_of(w)}.pairs", [w.say("scatter.pair", False, **pair) for pair in pairs], y=y)
