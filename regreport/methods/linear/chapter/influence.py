"""The rows that stand out: outlying, of high leverage, or influential."""

from functools import partial

import numpy as np

from regreport.methods.linear.results import LinearRows, Measure, linear_result
from regreport.report.figures.diagnostics import marks_of, trend
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.writing import Block, Cell, Row, Writer, paragraph

COOK_CONTOURS = (0.5, 1.0)
KINDS: dict[Measure, str] = {
    "studentized": "outlying",
    "leverage": "leverage",
    "cooks_distance": "influential",
    "dffits": "influential",
}


def influence(w: Writer, name: str) -> list[Block]:
    entry, n = linear_result(w.entries[name]), w.numbers
    top = entry["most_influential"]
    if top is None:
        return []
    distances, *against_leverage = _plots(w, name)
    by_row = w.figure("cooks_distance", w.caption("influence.cook_caption", name), distances)
    by_leverage = w.figure("leverage", w.caption("influence.leverage_caption", name), *against_leverage)
    flags = entry["unusual_rows"]
    columns = {
        "measure": [w.say(f"influence.measures.{key}") for key in flags],
        "cut_off": [w.say(f"influence.limits.{key}", limit=n.number(flag["limit"])) for key, flag in flags.items()],
        "rows": [
            w.list([*map(str, flag["rows"])], flag["count"]) or w.say("influence.none") for flag in flags.values()
        ],
    }
    table = w.table_of(w.caption("influence.caption", name), columns, 3, [w.say("influence.note")])
    cook = top["cooks_distance"] or 0
    values = {key: n.number(top[key]) for key in ("leverage", "studentized", "dffits")}
    values["cook"] = n.number(cook) if abs(cook - 1) > 1e-3 else n.statistic(cook, 1)
    about = paragraph(
        w.say("influence.opening", table=table.ref),
        w.listed("influence.figures", [figure.ref for figure in (by_row, by_leverage) if figure.images]),
        w.say("influence.top_unscaled" if top["studentized"] is None else "influence.top", row=top["row"], **values),
        w.say("influence.dominant" if entry["dominant_row"] else "influence.moderate"),
        w.counted("influence.full_leverage", entry["full_leverage_rows"]) if entry["full_leverage_rows"] else None,
    )
    return [about, table, *_flagged(w, name), by_row, by_leverage]


def _flagged(w: Writer, name: str) -> list[Block]:
    """Each row that passes a cut-off, with all of its measures."""
    flagged, n = linear_result(w.entries[name])["flagged"], w.numbers
    if not flagged["count"]:
        return []
    rows: list[Row] = []
    for row in flagged["rows"]:
        kinds = [w.say(f"influence.kinds.{kind}") for kind in dict.fromkeys(KINDS[key] for key in row["beyond"])]
        cells = [
            Cell(INFINITE if row[key] is None and key in row["beyond"] else n.number(row[key]), key in row["beyond"])
            for key in KINDS
        ]
        rows.append([str(row["row"]), w.list(kinds), *cells])
    heads = w.heads("row", "row_kind", *(f"influence.measures.{key}" for key in KINDS))
    notes = [w.say("influence.flagged.note"), w.dashes(rows)]
    table = w.table(w.caption("influence.flagged.caption", name), heads, rows, 2, notes)
    key = "all" if flagged["count"] == len(rows) else "some"
    return [paragraph(w.counted(f"influence.flagged.{key}", flagged["count"], table=table.ref, shown=len(rows))), table]


def _plots(w: Writer, name: str) -> tuple[Plot, Plot, Plot]:
    """R's last three diagnostic plots: Cook's distances, residuals against leverage, and the distances against it."""
    model = w.models[name]
    rows = model.rows_as(LinearRows)
    rank, cook = len(model.columns) - len(w.entries[name]["aliased"]), rows.cooks_distance
    numbers, h = rows.numbers.astype(float), np.where(rows.leverage < 1, rows.leverage, np.nan)
    odds, marks = h / (1 - h), partial(marks_of, rows.numbers, size=cook)
    across, along = np.linspace(1e-3, 1, 200) * min(1.04 * np.nanmax(h), 1), np.linspace(0, 1.04 * np.nanmax(odds), 200)
    curves = trend(h, rows.standardized) + [
        Line(across, sign * np.sqrt(level * rank * (1 - across) / (across + 1e-300)), note=w.numbers.brief(level))
        for level in COOK_CONTOURS
        for sign in (1, -1)
    ]
    rays = trend(odds, cook) + [Line(along, size**2 * along / rank, note=str(size)) for size in (1, 2, 3)]
    points = h, rows.standardized
    return (
        w.plot("row", "cook", stems=(numbers, cook), marks=marks(numbers, cook), counts="x"),
        w.plot("leverage", "standardized", "a", points=points, lines=curves, levels=[0], marks=marks(*points)),
        w.plot("odds", "cook", "b", points=(odds, cook), lines=rays, marks=marks(odds, cook)),
    )
