"""A factor of many levels gets one test, one row among the coefficients, and a compact table of its own."""

from collections.abc import Callable
from itertools import zip_longest

from regreport.core.arrays import TermColumns
from regreport.core.natural_order import natural_order
from regreport.formula.design import DesignColumn
from regreport.report.sections.model.names import capital, level_name, term_name
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.forms import Forms

MOST_UNFOLDED = 8  # dummies of one term
MOST_IN_BODY = 20  # a longer table stands in an appendix, if the report has that section


def folded_terms(w: Writer, name: str) -> list[TermColumns]:
    model = w.models[name]
    if model.can.has_categories:  # its table has a row for every coefficient
        return []
    long = [term for term in model.terms if len(term.columns) > MOST_UNFOLDED]
    return [term for term in long if any(map(Forms(model).is_level, model.columns[term.columns[0]].parts))]


def folded_columns(w: Writer, name: str) -> dict[str, str]:
    """Each coefficient of such a factor, with its term."""
    columns = w.models[name].columns
    return {columns[index].name: term.label for term in folded_terms(w, name) for index in term.columns}


def folded_rows(w: Writer, name: str, cells: Callable[[str], Row], p_column: int | None) -> list[Row]:
    """A table's rows from each coefficient's `cells`. A factor of many levels has one, with its joint test's p."""
    folded, sizes = folded_columns(w, name), {term.label: len(term.columns) for term in folded_terms(w, name)}
    rows: list[Row] = []
    for column in w.models[name].columns:
        if (term := folded.get(column.name)) is None:
            rows.append(cells(column.name))
        elif count := sizes.pop(term, 0):
            title = capital(w.counted("dummies.row", count, term=term_name(w, name, term)))
            p = w.p_cell(w.entries[name]["findings"][term]["p_value"])
            rows.append([title, *(p if at == p_column else "" for at in range(1, len(cells(column.name))))])
    return rows


def folded_note(w: Writer, name: str) -> Markup | None:
    tested = [term for term in folded_terms(w, name) if w.entries[name]["findings"][term.label]["test"]]
    return w.listed("dummies.note", [term_name(w, name, term.label) for term in tested])


def short_tables(w: Writer, name: str) -> list[Block]:
    return _tables(w, name, [term for term in folded_terms(w, name) if not _is_appended(w, term)])


def long_tables(w: Writer) -> list[Block]:
    names = [name for name in w.reported if w.entries[name]["converged"] and w.entries[name]["coefficients"]]
    long = {name: [term for term in folded_terms(w, name) if _is_appended(w, term)] for name in names}
    return [block for name, terms in long.items() for block in _tables(w, name, terms)]


def levels_of(w: Writer, column: DesignColumn) -> str:
    return " × ".join(level_name(w, part.suffix) for part in column.parts if part.suffix)


def _is_appended(w: Writer, term: TermColumns) -> bool:
    return w.appends_dummies and len(term.columns) > MOST_IN_BODY


def _tables(w: Writer, name: str, terms: list[TermColumns]) -> list[Block]:
    blocks: list[Block] = []
    for term in terms:
        table, title = _table(w, name, term), term_name(w, name, term.label)
        parts = w.models[name].columns[term.columns[0]].parts
        references = [level_name(w, part.reference) for part in parts if part.reference is not None]
        about = w.say("dummies.table", table=table.ref, term=title)
        blocks += [paragraph(about, w.listed("dummies.reference", references)), table]
    return blocks


def _table(w: Writer, name: str, term: TermColumns) -> TableBlock:
    """In two halves, side by side."""
    cells = []
    columns = [w.models[name].columns[index] for index in term.columns]
    places = {level: place for place, level in enumerate(natural_order([levels_of(w, column) for column in columns]))}
    for column in sorted(columns, key=lambda column: places[levels_of(w, column)]):
        row = w.entries[name]["coefficient_findings"][column.name]
        figures = *w.estimated(name, row["estimate"], row["std_error"]), w.p_cell(row["p_value"])
        cells.append([levels_of(w, column), *figures])
    half = (len(cells) + 1) // 2
    rows = [[*left, *right] for left, right in zip_longest(cells[:half], cells[half:], fillvalue=[""] * 4)]
    caption = w.caption("dummies.caption", name, term=term_name(w, name, term.label))
    return w.table(caption, [*w.heads("level", "estimate", "std_error", w.p_head)] * 2, rows, notes=[w.dashes(rows)])
