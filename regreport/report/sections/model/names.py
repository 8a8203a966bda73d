"""Coefficients, levels and amounts as a reader would say them, where R's own spelling would not do."""

import re

from regreport.formula.design import INTERCEPT, DesignColumn, Part
from regreport.formula.syntax import Call, Constant, Name, Node, column_names, unwrapped
from regreport.formula.terms import label, polynomial_base
from regreport.report.writing import Markup, Writer, code

PLAIN_START = re.compile(r"^[a-z]+(?![\w(])")  # a capital would change pH, x1 or log(income)
TRUTHS = {"TRUE": "words.yes", "FALSE": "words.no"}
PERCENT = ("%", "percent", "persen")
CURRENCY_SIGNS = ("Rp", "$", "US$", "€", "£")  # which stand before their number


def level_name(w: Writer, level: str) -> str:
    if level in TRUTHS:
        return w.plain(TRUTHS[level])
    return level.replace(".", w.numbers.decimal_mark) if re.fullmatch(r"-?\d+\.\d+", level) else level


def coefficient_name(w: Writer, term: str) -> Markup:
    """R's name for it, but for the English words that R puts there. A thesis has labels and levels instead."""
    if term == INTERCEPT:
        return w.say("words.intercept_term")
    is_thesis = w.spec.report.base == "thesis"
    if not is_thesis and not any(truth in term for truth in TRUTHS):
        return code(term)
    columns = (column for model in w.models.values() for column in model.columns if column.name == term)
    parts = next((column.parts for column in columns), ())
    if is_thesis and parts:
        return Markup(" × ").join(part_title(w, part) for part in parts)
    if not any(part.suffix in TRUTHS for part in parts):
        return code(term)
    return Markup(":").join(
        Markup("{} ({})").format(code(part.variable), level_name(w, part.suffix))
        if part.suffix in TRUTHS
        else code(part.name)
        for part in parts
    )


def term_name(w: Writer, name: str, term: str) -> Markup:
    """R's name for a term of this model, or in a thesis its variables' labels."""
    if w.spec.report.base != "thesis":
        return code(term)
    found = next((known for known in w.models[name].formula.terms if label(known) == term), ())
    return Markup(" × ").join(w.label(variable) for variable in found) or code(term)


def coefficient_title(w: Writer, column: DesignColumn) -> Markup:
    """What leads a coefficient's reading: its variables by their labels, if any of them has one."""
    if column.name == INTERCEPT:
        return w.say("words.intercept")
    if not w.spec.data.labels.keys() & set(column_names(*column.term)):
        return coefficient_name(w, column.name)
    return capital(Markup(" × ").join(part_title(w, part) for part in column.parts))


def capital(text: Markup) -> Markup:
    return Markup(PLAIN_START.sub(lambda word: word[0].capitalize(), str(text)))


def part_title(w: Writer, part: Part) -> Markup:
    if base := polynomial_base(part.variable):
        return w.say("words.degree", name=spoken(w, base), degree=part.index + 1)
    name = spoken(w, part.variable)
    return Markup("{} ({})").format(name, level_name(w, part.suffix)) if part.suffix else name


def spoken(w: Writer, node: Node) -> Markup:
    """A variable by its column's label, in more forms than `Writer.label` knows."""
    inner = unwrapped(node)
    match inner:
        case Call("factor" | "as.factor", (column, *_)):
            return w.label(column)
        case Call("==", (Name() as column, Constant(str() as level))):
            return equals(w, column, level)
        case Call("+", (Name() as column, Constant(float() as shift))) if column.name in w.spec.data.labels:
            return Markup("({}\u00a0+\u00a0{})").format(w.label(column), w.numbers.brief(shift))
        case Call("sqrt", (Name(name) as column,)) if name in w.spec.data.labels:
            return w.say("words.root", name=w.label(column))
        case Call("scale", (Name(name) as column,), ()) if name in w.spec.data.labels:
            return w.say("words.standardized", name=w.label(column))
        case Call("log1p", (Name(name) as column,)) if name in w.spec.data.labels:
            return Markup("log") + spoken(w, Call("+", (column, Constant(1.0))))
        case Call("log" | "log2" | "log10", (Call("+", (Name(name), Constant())) as shifted,), ()):
            if name in w.spec.data.labels:
                return Markup(inner.function) + spoken(w, shifted)
    base = polynomial_base(node)
    return w.say("words.polynomial", name=w.label(base)) if base else w.label(node)


def equals(w: Writer, variable: Node, level: str) -> Markup:
    name, inner = spoken(w, variable), unwrapped(variable)
    is_condition = level in TRUTHS and isinstance(inner, Call) and not inner.function[0].isalpha()
    return Markup("({})\u00a0=\u00a0{}" if is_condition else "{}\u00a0=\u00a0{}").format(name, level_name(w, level))


def difference(w: Writer, number: str, node: Node) -> Markup:
    """A change in this column's unit. A change in a percentage is not itself one."""
    if w.unit(node) in PERCENT:
        return w.say("words.percentage_points", number != "1", number=number)
    plain = w.say("words.unit", number != "1")
    return measured(w, number, node) if w.unit(node) else Markup("{}\u00a0{}").format(number, plain)


def measured(w: Writer, number: str, node: Node) -> Markup:
    """A value of this column, with its unit if it has one."""
    unit, size = w.unit(node), number.removeprefix("−")
    if unit in CURRENCY_SIGNS:
        return Markup("{}{}{}").format(number.removesuffix(size), unit, size)
    return Markup("{}{}" if unit in ("", "%") else "{}\u00a0{}").format(number, unit)
