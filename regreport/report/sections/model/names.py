"""Coefficients, levels and amounts as a reader would say them, where R's own spelling would not do."""

import re

from regreport.formula.design import INTERCEPT, DesignColumn, Part
from regreport.formula.syntax import Call, Constant, Name, Node, bind, unwrapped
from regreport.formula.terms import label, polynomial_base
from regreport.report.naming import TRUTHS, exact
from regreport.report.writing import Markup, Writer

PLAIN_START = re.compile(r"^[a-z]+(?![\w(])")  # a capital would change pH, x1 or ln(income)
MULTIPLES = ("kali", "times")  # a rise of "1 kali" would be read as a doubling
PERCENT = ("%", "percent", "persen")
MONEY = re.compile(r"(Rp|US\$|[$€£])(/.+| per .+)?")  # whose sign stands before its number
SCALES = ("ribu", "juta", "miliar", "triliun")
RUPIAH = re.compile(f"({'|'.join(SCALES)}) (?:[Rr]upiah|Rp)")
PLURAL = re.compile(r"^(year|month|week|day|hour|minute|second|point|unit|dollar|metre|meter|mile|tonne|degree)s\b")


def level_name(w: Writer, level: str) -> str:
    return w.naming.level(level)


def coefficient_name(w: Writer, term: str) -> Markup:
    """By its key in the results: its variables' labels, each with its level if it has one."""
    if term == INTERCEPT:
        return w.say("words.intercept")
    if term not in w.naming.columns and (found := w.naming.of_category.get(term)):
        return w.say("categories.coefficient", level=level_name(w, found[0]), term=column_name(w, found[1]))
    return column_name(w, column) if (column := w.naming.columns.get(term)) else exact(term)


def column_name(w: Writer, column: DesignColumn) -> Markup:
    return Markup(" × ").join(part_title(w, part) for part in column.parts) or w.say("words.intercept")


def term_name(w: Writer, name: str, term: str) -> Markup:
    """A term or a candidate of this model. A selection names an interaction in the order its variables entered."""
    model, parts = w.models[name], sorted(term.split(":"))
    known = (*model.formula.terms, *model.candidates.terms)
    found = next((other for other in known if sorted(label(other).split(":")) == parts), ())
    return Markup(" × ").join(map(w.label, found)) or exact(term)


def coefficient_title(w: Writer, column: DesignColumn) -> Markup:
    return capital(column_name(w, column))


def capital(text: Markup) -> Markup:
    return Markup(PLAIN_START.sub(lambda word: word[0].capitalize(), str(text)))


def part_title(w: Writer, part: Part) -> Markup:
    if base := polynomial_base(part.variable):
        if isinstance(part.variable, Call) and bind(part.variable).get("raw") == Constant(True):
            return w.naming.power(base, Constant(part.index + 1.0)) if part.index else w.label(base)
        return w.say("words.degree", name=w.label(base), degree=part.index + 1)
    name = w.label(part.variable)
    return Markup("{} ({})").format(name, level_name(w, part.suffix)) if part.suffix else name


def equals(w: Writer, variable: Node, level: str) -> Markup:
    name, inner = w.label(variable), unwrapped(variable)
    is_condition = level in TRUTHS and isinstance(inner, Call) and not inner.function[0].isalpha()
    if is_condition or level in TRUTHS or re.fullmatch(r"-?[\d.]+", level):
        return Markup("({})\u00a0=\u00a0{}" if is_condition else "{}\u00a0=\u00a0{}").format(name, level_name(w, level))
    return Markup("{} “{}”").format(name, level)


def difference(w: Writer, number: str, node: Node) -> Markup:
    """A change in this column's unit. A change in a percentage is not itself one."""
    if w.unit(node) in PERCENT:
        return w.say("words.percentage_points", number != "1", number=number)
    is_score = isinstance(inner := unwrapped(node), Name) and inner.name in w.spec.data.scales
    plain = w.say("words.point" if is_score else "words.unit", number != "1")
    is_named = w.unit(node) and w.unit(node) not in MULTIPLES
    return measured(w, number, node) if is_named else Markup("{}\u00a0{}").format(number, plain)


def measured(w: Writer, number: str, node: Node) -> Markup:
    """A value of this column, with its unit if it has one."""
    unit, size = w.unit(node), number.removeprefix("−")
    if scale := RUPIAH.fullmatch(unit):
        unit, size = "Rp", _in_rupiah(w, size, scale[1])
    if money := MONEY.fullmatch(unit):
        return Markup("{}{}{}{}").format("−" * number.startswith("−"), money[1], size, money[2] or "")
    unit = PLURAL.sub(r"\1", unit) if size == "1" else unit
    return Markup("{}{}" if unit in ("", "%") else "{}\u00a0{}").format(number, unit)


def _in_rupiah(w: Writer, size: str, scale: str) -> str:
    """45.032 ribu is read as 45,03 juta."""
    n = w.numbers
    if n.group_mark in size and "×" not in size and scale in SCALES[:-1]:
        value = float(size.replace(n.group_mark, "").replace(n.decimal_mark, "."))
        return _in_rupiah(w, n.brief(value / 1000, 4), SCALES[SCALES.index(scale) + 1])
    return f"{size}\u00a0{scale}"
