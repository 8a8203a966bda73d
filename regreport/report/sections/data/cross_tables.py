"""How a response of categories goes with each predictor, before any model."""

from regreport.formula.syntax import Name, column_names
from regreport.report.sections.data.levels import ordered_levels
from regreport.report.sections.model.names import capital, level_name, measured
from regreport.report.sections.predictions.categories import category
from regreport.report.writing import UNDEFINED, Block, Cell, Markup, Row, Writer, paragraph
from regreport.results.data import CrossTables

MOST_EMPTY = 3  # cells that are named


def cross_tables(w: Writer) -> list[Block]:
    """The scatter shows an event, so its tables are only for a thesis, or where a cell is empty."""
    if not (found := w.results["data"].get("cross_tables")):
        return []
    model = w.models[w.results["chosen"]]
    if model.can.has_categories:
        y = w.label(model.formula.response)
        return [*_means(w, found, y), *_counts(w, found, y, is_drawn=False)]
    y = w.column(column_names(model.formula.response)[0])
    if w.spec.report.base == "thesis":
        return [*_means(w, found, y), *_counts(w, found, y, is_drawn=True)]
    return _counts(w, found, y, is_drawn=True) if _empty(w, found) else []


def _heads(w: Writer, found: CrossTables, y: Markup) -> list[Cell]:
    return [Cell(capital(Markup("{}").format(level_name(w, name))), group=capital(y)) for name in found["categories"]]


def _rows_note(w: Writer, found: CrossTables) -> Markup | None:
    n = sum(found["categories"].values())
    return w.say("cross.rows", n=w.numbers.count(n)) if n < w.results["data"]["rows"] else None


def _means(w: Writer, found: CrossTables, y: Markup) -> list[Block]:
    if not (means := found["means"]):
        return []
    rows: list[Row] = []
    shown: dict[str, dict[str, str]] = {}
    for name, own in means.items():
        figures = w.numbers.alike(*own["mean"].values(), *own["sd"].values())
        shown[name], sds = dict(zip(own["mean"], figures, strict=False)), figures[len(own["mean"]) :]
        pairs = zip(shown[name].values(), sds, strict=True)
        cells = (mean if sd == UNDEFINED else f"{mean} ({sd})" for mean, sd in pairs)
        rows.append([capital(w.column(name)), *cells])
    heads: Row = [*w.heads("variable"), *_heads(w, found, y)]
    table = w.table(
        w.say("cross.means.caption", y=y), heads, rows, notes=[w.say("cross.means.note"), _rows_note(w, found)]
    )
    name = max(means, key=lambda name: means[name]["eta_squared"])
    lowest, highest = (end(shown[name], key=means[name]["mean"].__getitem__) for end in (min, max))
    low, high = (measured(w, shown[name][end], Name(name)) for end in (lowest, highest))
    ends = {"lowest": category(w, lowest), "highest": category(w, highest), "low": low, "high": high}
    widest = w.say("cross.means.widest", len(means) > 1, x=w.column(name), **ends) if low != high else None
    return [paragraph(w.say("cross.means.about", table=table.ref, y=y), widest), table]


def _counts(w: Writer, found: CrossTables, y: Markup, is_drawn: bool) -> list[Block]:
    if not (counts := found["counts"]):
        return []
    n, rows = w.numbers, list[Row]()
    for name, own in counts.items():
        for at, level in enumerate(ordered_levels(w, name, own["cells"])):
            total = sum(own["cells"][level].values())
            cells = (f"{n.count(count)} ({n.percent(count / total)})" for count in own["cells"][level].values())
            rows.append(["" if at else capital(w.column(name)), level_name(w, level), *cells, n.count(total)])
    heads: Row = [*w.heads("variable", "level"), *_heads(w, found, y), *w.heads("total")]
    notes = [w.say("cross.counts.note"), _rows_note(w, found)]
    table = w.table(w.say("cross.counts.caption", y=y), heads, rows, 2, notes)
    empty = _empty(w, found)
    about = paragraph(
        w.say("cross.counts.about", table=table.ref, y=y),
        None if is_drawn else _widest(w, found),
        w.say("cross.counts.empty", y=y, items=w.list(empty[:MOST_EMPTY], len(empty))) if empty else None,
    )
    return [about, table]


def _widest(w: Writer, found: CrossTables) -> Markup | None:
    name, own = max(found["counts"].items(), key=lambda item: item[1]["gap"])
    rows = own["cells"][own["lowest"]], own["cells"][own["highest"]]
    low, high = (w.numbers.percent(row[own["category"]] / sum(row.values())) for row in rows)
    names = {"level": own["category"], "lowest": own["lowest"], "highest": own["highest"]}
    quoted = {key: category(w, level) for key, level in names.items()}
    return w.say("cross.counts.widest", x=w.column(name), low=low, high=high, **quoted) if low != high else None


def _empty(w: Writer, found: CrossTables) -> list[Markup]:
    return [
        w.say("cross.counts.cell", level=category(w, level), x=w.column(name), value=category(w, value))
        for name, own in found["counts"].items()
        for value, row in own["cells"].items()
        for level, count in row.items()
        if not count
    ]
