"""The equation in Y and X, and the reading of each coefficient, around a method's Coefficients table."""

from collections.abc import Sequence

from regreport.formula.design import INTERCEPT
from regreport.formula.syntax import Name, column_names
from regreport.formula.terms import label
from regreport.report.kinds.thesis.scope import earlier, new_terms
from regreport.report.sections.hypotheses.slots import moderated_in
from regreport.report.sections.model.caveats import caveats, incomplete_rows
from regreport.report.sections.model.dummies import short_tables
from regreport.report.sections.model.equation import equation, original_scale, sums_key
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.readings import readings
from regreport.report.sections.model.symbols import Names, column_of
from regreport.report.writing import Block, Facts, Markup, Subsection, TableBlock, paragraph
from regreport.results.forms import Forms


def equation_section(
    names: Names,
    table: TableBlock,
    figure: Sequence[Block] = (),
    title: Markup | None = None,
    about: Sequence[Markup | None] = (),
) -> list[Subsection]:
    """A later model explains only the symbols and the terms that are new in it.

    A fit that is no linear regression gives its `title`, and what must be said `about` it before the table.
    """
    w, name, model, entry = names.w, names.name, names.model, names.entry
    is_multiple = len(model.columns) - entry["intercept"] > 1
    new = list(map(label, new_terms(names)))
    adds = len(new) < len(model.terms)
    opening = names.say("regression.table", table=table.ref, n=w.numbers.count(entry["n"]))
    lead = names.listed("regression.adds", list(map(names.term, new)), table=table.ref) if adds else opening
    formulas = [w.models[other].formula for other in earlier(names)]
    known = column_names(*(node for formula in formulas for node in (formula.response, *formula.inputs)))
    used = [column for column in column_names(model.formula.response, *model.formula.inputs) if column not in known]
    legend: list[Block] = [
        paragraph(names.say("regression.legend")),
        Facts([(names.symbol(Name(column)), _legend(names, column)) for column in used]),
    ]
    blocks: list[Block] = [
        paragraph(incomplete_rows(w, name), lead, *caveats(w, name), *about),
        table,
        paragraph(names.say("regression.equation", table=table.ref)),
        equation(w, name, symbols=names.typeset),
        *(legend if _needs_legend(names, used) else []),
        paragraph(sums_key(w, name)),
        *original_scale(w, name, names.typeset),
        paragraph(None if earlier(names) else _constant(names)),
        *readings(w, name, new if adds else None, judged=False),
        *figure,
        *short_tables(w, name),
    ]
    return [Subsection(title or names.say(f"regression.{_title(names, adds)}", is_multiple), blocks)]


def _title(names: Names, adds: bool) -> str:
    formula = names.model.formula
    if not formula.terms:
        return "mean_title"
    if any(moderated_in(names.w, names.name, term) for term in formula.labels):
        return "moderated_title"
    if len(formula.terms) == 2 and Forms(names.model).parabola(formula.variables[0]):
        return "quadratic_title"
    return "later_title" if adds else "title"


def _needs_legend(names: Names, columns: list[str]) -> bool:
    """Not if the table above has already put each symbol beside its label, and there is no more to say."""
    formula, plain = names.model.formula, set(map(Name, columns))
    shown = {formula.response, *(c.term[0] for c in names.model.columns if len(c.term) == 1 and not c.parts[0].suffix)}
    return not plain <= shown or any(map(names.w.unit, plain))


def _legend(names: Names, column: str) -> Markup:
    w, node = names.w, Name(column)
    values = {"variable": w.label(node), "unit": w.unit(node)}
    parts = [part for design_column in names.model.columns for part in design_column.parts]
    if levels := [part for part in parts if column_of(part.variable) == column and part.suffix]:
        reference = next((part.reference for part in levels if part.reference is not None), None)
        key = "groups" if reference is None else "dummies"
        return capital(names.say(f"regression.{key}", level=reference, **values))
    return capital(names.say("regression.with_unit", **values) if values["unit"] else w.label(node))


def _constant(names: Names) -> Markup | None:
    """A supervisor looks for a word on the constant, which the readings pass over if it lies outside the data."""
    row = names.entry["coefficient_findings"].get(INTERCEPT)
    if not row or not row["effect"].get("outside_data"):
        return None
    b, lone = names.w.estimated(names.name, row["estimate"], row["std_error"])[0], Forms(names.model).lone_column()
    if lone and Name(lone) in names.model.formula.variables:
        return names.say("regression.constant_of_one", b=b, x=names.w.column(lone))
    return names.say("regression.constant_alone", b=b)
