"""A model's fitted equation."""

from collections.abc import Mapping

from regreport.formula.design import INTERCEPT
from regreport.formula.parser import parse_expression
from regreport.report import maths
from regreport.report.maths.terms import Symbols, Terms
from regreport.report.sections.model.caveats import incomplete_rows
from regreport.report.writing import Block, Equation, Writer, paragraph
from regreport.results.checks import Checked
from regreport.results.estimates import Coefficient
from regreport.results.model import ModelResult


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
    columns = {column.name: terms.column(column) for column in w.models[name].columns if column.parts}
    right = _sum(w, shown["coefficients"], columns, needed)
    if link:
        return maths.display(maths.row(maths.tex(link.tex), right))
    if not fitted and (power := _box_cox_power(entry)):
        raised = terms.power(parse_expression(entry["box_cox"]["response"]), maths.tex(r"\lambda"))
        source = r"\widehat{(@y - 1)/\lambda} @right \quad (\lambda = @power)"
        return maths.display(maths.tex(source, y=raised, right=right, power=w.numbers.brief(power)))
    response = terms.expression(parse_expression(shown["response"]))
    return maths.display(maths.tex(r"\widehat{@y} @right", y=response, right=right))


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
