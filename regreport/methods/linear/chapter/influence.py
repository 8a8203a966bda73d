"""The rows that stand out: outlying, of high leverage, or influential."""

from functools import partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.syntax import Name, column_names
from regreport.methods.linear.results import LinearRows, Measure, linear_result
from regreport.report.figures.diagnostics import named_marks, trend
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.sections.assumptions.figures import lettered
from regreport.report.sections.data.rows import row_cells, row_head, row_name, row_names
from regreport.report.sections.model.names import measured
from regreport.report.sections.remedies.sensitivity import sensitivity_in_full
from regreport.report.writing import Block, Cell, Figure, Markup, Row, TableBlock, Writer, paragraph

MOST_ROWS, CUT_TO = 10, 8  # in the table
COOK_CONTOURS = (0.5, 1.0)
KINDS: dict[Measure, str] = {
    "studentized": "outlying",
    "leverage": "leverage",
    "cooks_distance": "influential",
    "dffits": "influential",
}


def influence(w: Writer, name: str) -> list[Block]:
    entry, n = linear_result(w.entries[name]), w.numbers
    if entry["most_influential"] is None:
        return []
    count = entry["flagged"]["count"]
    figures, tables = _figures(w, name), [_table(w, name)] if count else []
    values = {"count": n.count(count), "n": n.count(entry["n"])}
    about = paragraph(
        w.say("influence.passing", count > 1, table=tables[0].ref, **values) if tables else w.say("influence.usual"),
        _most(w, name),
        _against_fitted(w, name),
        _only_leverage(w, name),
        *_reading(w, name, figures),
        w.counted("influence.full_leverage", entry["full_leverage_rows"]) if entry["full_leverage_rows"] else None,
    )
    return [about, *tables, paragraph(*sensitivity_in_full(w, name)), *figures]


def _most(w: Writer, name: str) -> Markup | None:
    entry, n = linear_result(w.entries[name]), w.numbers
    if (top := entry["most_influential"]) is None:
        return None
    cook = top["cooks_distance"] or 0
    distance = n.statistic(cook, 1)
    beyond = next((row["beyond"] for row in entry["flagged"]["rows"] if row["row"] == top["row"]), [])
    why = "_".join(KINDS[key] for key in beyond if KINDS[key] != "influential") or "plain"
    if "leverage" in beyond and _is_at_an_end(w, name, top["row"]):
        why = why.replace("leverage", "end")
    is_unlisted = entry["flagged"]["count"] and not beyond
    return w.say(
        f"influence.most.{'within' if is_unlisted else why}", row=_described(w, name, top["row"]), cook=distance
    )


def _is_at_an_end(w: Writer, name: str, row: int) -> bool:
    """Of the range of a model's one column, where leverage is high whether or not the value is unusual."""
    if "curve" not in w.entries[name]:
        return False
    x = _lone_column(w, name)[1]
    return x[np.argmax(w.models[name].frame.rows == row)] in (x.min(), x.max())


def _lone_column(w: Writer, name: str) -> tuple[Name, Floats]:
    model = w.models[name]
    (column,) = column_names(*model.formula.variables)
    return Name(column), model.data.table.columns[column].values[model.frame.used]


def _against_fitted(w: Writer, name: str) -> Markup | None:
    """Why the most influential row stands apart, if it does and the response is on its own scale."""
    model, entry = w.models[name], linear_result(w.entries[name])
    top, y = entry["most_influential"], model.transform.original
    if not top or "patterns" not in entry or top["row"] not in entry["patterns"]["apart"]:
        return None
    if model.formula.response != y or model.can.is_differenced:
        return None
    at = int(np.argmax(model.frame.rows == top["row"]))
    observed, fitted = (measured(w, value, y) for value in w.numbers.alike(model.observed[at], model.fitted[at]))
    return w.say("influence.against_fitted", observed=observed, fitted=fitted)


def _described(w: Writer, name: str, row: int) -> Markup:
    """A bare number says little, so in a model of one column the row's two values follow it."""
    model, named = w.models[name], row_name(w, row)
    if "curve" not in w.entries[name] or model.data.row_label:
        return named
    (column, x), at = _lone_column(w, name), int(np.argmax(model.frame.rows == row))
    pairs = (column, x[at]), (model.transform.original, model.observed[at])
    values = [Markup("{} {}").format(w.label(node), measured(w, w.numbers.brief(v, 4), node)) for node, v in pairs]
    return Markup("{} ({})").format(named, Markup("; ").join(values))


def _only_leverage(w: Writer, name: str) -> Markup | None:
    """The row of the highest leverage, if that is all that sets it apart and no other row shares it."""
    entry = linear_result(w.entries[name])
    top = max(entry["flagged"]["rows"], key=lambda row: row["leverage"] or 0, default=None)
    if not top or top["beyond"] != ["leverage"] or top["cooks_distance"] is None:
        return None
    is_shared = sum(np.isclose(row["leverage"] or 0, top["leverage"] or 0) for row in entry["flagged"]["rows"]) > 1
    if is_shared or ((most := entry["most_influential"]) and most["row"] == top["row"]):
        return None
    leverage, cook = (w.numbers.statistic(value) for value in (top["leverage"], top["cooks_distance"]))
    return w.say("influence.only_leverage", row=row_name(w, top["row"]), leverage=leverage, cook=cook)


def _figures(w: Writer, name: str) -> list[Figure]:
    """By default the two most telling plots share one figure. Equal leverages have nothing to show."""
    distances, against_leverage, odds = _plots(w, name)
    leverages = w.models[name].rows_as(LinearRows).leverage
    is_paired = "default" in w.spec.report.figures and not w.wants("leverage", by_default=False)
    contours = "_contours" if any(line.note for line in against_leverage.lines) else ""
    if is_paired and np.ptp(leverages) > 1e-9:
        caption = w.caption(f"influence.pair{contours}_caption", name)
        return [w.figure("cooks_distance", caption, *lettered([distances, against_leverage]))]
    figures = [w.figure("cooks_distance", w.caption("influence.cook_caption", name), distances)]
    if not is_paired:
        caption = w.caption(f"influence.leverage{contours}_caption", name)
        figures.append(w.figure("leverage", caption, *lettered([against_leverage, odds])))
    return figures


def _reading(w: Writer, name: str, figures: list[Figure]) -> list[Markup]:
    patterns, shown = w.entries[name].get("patterns"), w.list([figure.ref for figure in figures if figure.images])
    if not shown:
        return []
    if patterns is None:
        return [w.say("patterns.too_few", figure=shown)]
    rows = patterns["towering"]
    return [w.say(f"influence.{'towering' if rows else 'level'}", len(rows) > 1, figure=shown, rows=row_names(w, rows))]


def _table(w: Writer, name: str) -> TableBlock:
    """The rows that pass a cut-off, the most influential first. The cut-offs stand under it."""
    entry, n = linear_result(w.entries[name]), w.numbers
    flagged = sorted(entry["flagged"]["rows"], key=lambda row: -(row["cooks_distance"] or 0))
    if len(flagged) > MOST_ROWS:  # the row that the text names for its leverage stays
        named = [max(flagged, key=lambda row: row["leverage"] or 0)] if _only_leverage(w, name) else []
        flagged = flagged[:CUT_TO] + [row for row in flagged[CUT_TO:] if row in named]
    rows: list[Row] = []
    for row, label in zip(flagged, row_cells(w, [row["row"] for row in flagged]), strict=True):
        kinds = [w.say(f"influence.kinds.{kind}") for kind in dict.fromkeys(KINDS[key] for key in row["beyond"])]
        cells = [
            Cell(INFINITE if row[key] is None and key in row["beyond"] else n.statistic(row[key]), key in row["beyond"])
            for key in KINDS
        ]
        rows.append([label, Markup(", ").join(kinds), *cells])
    heads = [row_head(w), *w.heads("row_kind", *(f"influence.measures.{key}" for key in KINDS))]
    limits = {k: w.say(f"influence.limits.{k}", limit=n.number(f["limit"])) for k, f in entry["unusual_rows"].items()}
    counts = {key: n.count(flag["count"]) for key, flag in entry["unusual_rows"].items()}
    count = entry["flagged"]["count"]
    cut = w.say("influence.cut", False, shown=len(rows), count=n.count(count), **counts) if count > len(rows) else None
    notes = [cut, w.say("influence.cut_offs", False, **limits), w.dashes(rows)]
    return w.table(w.caption("influence.caption", name), heads, rows, 2, notes)


def _plots(w: Writer, name: str) -> tuple[Plot, Plot, Plot]:
    """R's last three diagnostic plots: Cook's distances, residuals against leverage, and the distances against it."""
    model = w.models[name]
    rows = model.rows_as(LinearRows)
    rank, cook = len(model.columns) - len(w.entries[name]["aliased"]), rows.cooks_distance
    limit = linear_result(w.entries[name])["unusual_rows"]["cooks_distance"]["limit"]
    tall = np.where(cook >= min(limit, np.nanmax(cook)), cook, np.nan)  # only rows of the table are named
    numbers, h = rows.numbers.astype(float), np.where(rows.leverage < 1, rows.leverage, np.nan)
    odds, marks = h / (1 - h), partial(named_marks, w, rows.numbers, size=cook)
    across, along = np.linspace(1e-3, 1, 200) * min(1.04 * np.nanmax(h), 1), np.linspace(0, 1.04 * np.nanmax(odds), 200)
    curves = trend(h, rows.standardized) + [
        Line(across, sign * np.sqrt(level * rank * (1 - across) / (across + 1e-300)), note=w.numbers.brief(level))
        for level in COOK_CONTOURS
        for sign in (1, -1)
        if level * rank * (1 - across[-1]) / across[-1] < np.nanmax(sign * rows.standardized) ** 2  # in view
    ]
    rays = trend(odds, cook) + [Line(along, size**2 * along / rank, note=str(size)) for size in (1, 2, 3)]
    points, named = (h, rows.standardized), np.where(np.isnan(tall), np.nan, h)
    labels = marks(named, points[1])
    if _only_leverage(w, name):  # the text names that row too
        labels = [*dict.fromkeys(labels + marks(np.where(h == np.nanmax(h), h, np.nan), points[1]))]
    return (
        w.plot("row", "cook", stems=(numbers, cook), levels=[limit], marks=marks(numbers, tall), counts="x"),
        w.plot("leverage", "standardized", points=points, lines=curves, levels=[0], marks=labels),
        w.plot("odds", "cook", points=(odds, cook), lines=rays, marks=marks(odds, tall)),
    )
