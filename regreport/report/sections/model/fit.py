"""What every method's account of a fit shares: its caveats, its coefficients' cells and readings, and its equation."""

from collections.abc import Mapping

from regreport.formula.design import INTERCEPT
from regreport.formula.parser import parse_expression
from regreport.report import maths
from regreport.report.maths.terms import Symbols, Terms
from regreport.report.sections.model.names import capital, coefficient_name, coefficient_title
from regreport.report.slots import meanings_of
from regreport.report.writing import Block, Equation, Items, Markup, TableBlock, Writer, code, paragraph
from regreport.results.checks import Checked, TestRow
from regreport.results.estimates import Coefficient, Estimate, Listed
from regreport.results.model import ModelResult


def incomplete_rows(w: Writer, name: str) -> Markup | None:
    count = w.entries[name]["rows_incomplete"]
    return w.counted("coefficients.incomplete", count) if count else None


def caveats(w: Writer, name: str) -> list[Markup | None]:
    entry = w.entries[name]
    perfect = "fit.perfect" if entry["df_residual"] else "fit.saturated"
    return [
        None if entry["converged"] else w.say("fit.not_converged"),
        w.say(perfect) if entry["perfect_fit"] else None,
        w.listed("fit.from_response", [code(term) for term in entry["from_response"]]),
        w.listed("fit.aliased", [coefficient_name(w, term) for term in entry["aliased"]]),
        _lone_rows(w, entry["lone_rows"]) if "lone_rows" in entry else None,
    ]


def about_table(w: Writer, name: str, table: TableBlock, key: str, *further: Markup | None) -> list[Markup | None]:
    """What leads to a table of coefficients. The entry `key` introduces its tests, of which a perfect fit has none."""
    entry = w.entries[name]
    return [
        *caveats(w, name),
        w.say("coefficients.table_only" if entry["perfect_fit"] else key, table=table.ref, alpha=w.alpha),
        *further,
        w.say("coefficients.after_selection") if "selection" in entry and not entry["perfect_fit"] else None,
    ]


def _lone_rows(w: Writer, lone: Listed) -> Markup | None:
    more = lone["count"] - len(lone["rows"])
    others = [w.say("fit.other_rows", count=w.numbers.count(more))] if more else []
    return w.listed("fit.lone_rows", [*map(str, lone["rows"]), *others])


def robust_note(w: Writer, name: str, key: str = "coefficients.robust") -> Markup | None:
    return w.say(key, kind=kind) if (kind := standard_errors(w, name)) else None


def standard_errors(w: Writer, name: str) -> str:
    """The name of the model's robust standard errors; empty for the classical ones."""
    kind = w.entries[name].get("standard_errors", "")
    return "Newey–West" if kind == "newey_west" else str(kind.upper())


def readings(w: Writer, name: str) -> list[Block]:
    """A sentence or two for each coefficient."""
    model, meanings = w.models[name], meanings_of(w, name)
    items = [Markup("<b>{}</b>: {}").format(coefficient_title(w, c), meanings.of(c)) for c in model.columns]
    scale = None
    if model.terms and not model.can.link:
        if meanings.forms.logarithm(model.formula.response):
            scale = w.say("coefficients.logged")
        elif model.transform.steps:
            scale = w.say("coefficients.rescaled", response=w.label(model.transform.original))
    return [paragraph(scale, w.say("coefficients.readings", len(model.terms) > 1)), Items(items)]


def tested_cells(w: Writer, term: str, row: Estimate) -> list[Markup | str]:
    """How every table of coefficients begins: the name, the estimate, its standard error and its test."""
    return [capital(coefficient_name(w, term)), *estimate_cells(w, row)]


def estimate_cells(w: Writer, row: Estimate | TestRow) -> list[str]:
    n = w.numbers
    numbers = n.number(row["estimate"]), n.number(row["std_error"]), n.statistic(row["statistic"])
    return [*numbers, w.p_cell(row["p_value"])]


def fitted_equation(w: Writer, name: str) -> list[Block]:
    """With the sentences that lead to it."""
    lead = w.say("coefficients.equation", n=w.numbers.count(w.entries[name]["n"]))
    return [paragraph(incomplete_rows(w, name), lead), equation(w, name)]


def equation(w: Writer, name: str, fitted: Checked | None = None, symbols: Symbols | None = None) -> Equation:
    """`fitted` is another fit of the same model, to show in place of its own.

    `symbols` stand for the response and the predictors, as in {"nilai": "Y", "motivasi": "X_1"}.
    """
    entry, terms = w.entries[name], Terms(w.numbers, symbols or {})
    shown, link = fitted or entry, w.models[name].can.link
    needed = [term for term in shown["coefficients"] if link and term not in entry["aliased"]]
    right = _sum(w, shown["coefficients"], column_symbols(w, name, symbols), needed)
    if link:
        return maths.display(maths.row(maths.tex(link.tex), right))
    if not fitted and (power := _box_cox_power(entry)):
        raised = terms.power(parse_expression(entry["box_cox"]["response"]), maths.tex(r"\lambda"))
        source = r"\widehat{(@y - 1)/\lambda} @right \quad (\lambda = @power)"
        return maths.display(maths.tex(source, y=raised, right=right, power=w.numbers.brief(power)))
    response = terms.expression(parse_expression(shown["response"]))
    return maths.display(maths.tex(r"\widehat{@y} @right", y=response, right=right))


def column_symbols(w: Writer, name: str, symbols: Symbols | None = None) -> dict[str, maths.Maths]:
    """What each slope of a model multiplies, by the coefficient's name."""
    terms = Terms(w.numbers, symbols or {})
    return {column.name: terms.column(column) for column in w.models[name].columns if column.parts}


def response_text(entry: ModelResult) -> str:
    """A Box-Cox power is written as λ, since spelled out it would bring a decimal point into any language."""
    response = entry["response"]
    return f"{response.rpartition('^')[0]}^λ − 1)/λ" if _box_cox_power(entry) else response


def _box_cox_power(entry: ModelResult) -> float | None:
    return entry["box_cox"]["used"] if "box_cox" in entry else None


def _sum(
    w: Writer, coefficients: Mapping[str, Coefficient], columns: Mapping[str, maths.Maths], needed: list[str]
) -> maths.Maths:
    """The right side, from its `=` on. A `needed` coefficient without an estimate, as under separation, is a β."""
    estimates = {t: row["estimate"] for t, row in coefficients.items() if row["estimate"] is not None or t in needed}
    first = int(INTERCEPT not in estimates)
    terms = [
        maths.tex(
            ("-" if b and b < 0 else "+" if position else "") + ("@b" if term == INTERCEPT else r"@b \, @x"),
            b=maths.tex(rf"\beta_{{{first + position}}}") if b is None else w.numbers.number(abs(b)),
            x=columns.get(term) or maths.name(term),
        )
        for position, (term, b) in enumerate(estimates.items())
    ]
    return maths.row(maths.tex("="), *terms or [maths.number("0")])
