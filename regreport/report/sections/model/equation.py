"""A model's fitted equation: in labels, or in symbols with a key, and again on the response's original scale."""

import math
from collections.abc import Mapping

from regreport.formula.design import INTERCEPT, DesignColumn
from regreport.formula.inverse import Step, logarithm
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Name, Node, column_names, walk
from regreport.formula.terms import polynomial_base
from regreport.report import maths
from regreport.report.maths.lines import length
from regreport.report.maths.terms import FUNCTIONS, OPERATORS, Symbols, Terms
from regreport.report.sections.model.caveats import incomplete_rows
from regreport.report.sections.model.dummies import folded_columns, folded_terms
from regreport.report.sections.model.names import level_name, part_title, term_name
from regreport.report.sections.model.symbols import Names
from regreport.report.slots import meanings_of
from regreport.report.writing import Block, Equation, Markup, Writer, joined, paragraph
from regreport.results.checks import Checked
from regreport.results.estimates import Coefficient
from regreport.results.model import ModelResult
from regreport.results.scatter import exposure

# In characters.
LONGEST_WORD = 28  # beyond this, symbols and a key read better
LONGEST_NAME = 60  # a name in a formula cannot wrap
LONGEST_INSIDE = 56  # nor can what stands in a bracket or a fraction
TYPESET = {*FUNCTIONS, *OPERATORS, "^", "I", "(", "factor", "as.factor"}


def fitted_equation(w: Writer, name: str, *opening: Markup | None, counted: bool = True) -> list[Block]:
    """With the sentences that lead to it, which give the number of rows if they are to be `counted`."""
    lead = w.say("coefficients.equation" if counted else "equation.lead", n=w.numbers.count(w.entries[name]["n"]))
    about = paragraph(*opening, incomplete_rows(w, name), lead)
    return [about, *keyed_equation(w, name), *original_scale(w, name, symbols_of(w, name))]


def equation(w: Writer, name: str, fitted: Checked | None = None, symbols: Symbols | None = None) -> Equation:
    """`fitted` is another fit of the same model, to show in place of its own.

    `symbols` stand for the response and the predictors, as in {"nilai": "Y", "motivasi": "X_1"}.
    """
    entry, terms, link = w.entries[name], terms_of(w, name, symbols), w.models[name].can.link
    right = maths.row(maths.tex("="), _sum(w, name, fitted or entry, terms))
    if link:
        return maths.display(maths.row(maths.tex(link.tex), right))
    if not fitted and (power := _box_cox_power(entry)):
        raised = terms.power(parse_expression(entry["box_cox"]["response"]), maths.tex(r"\lambda"))
        source = r"\widehat{(@y - 1)/\lambda} @right \quad (\lambda = @power)"
        return maths.display(maths.tex(source, y=raised, right=right, power=w.numbers.brief(power)))
    response = terms.expression(parse_expression((fitted or entry)["response"]))
    return maths.display(maths.tex(r"\widehat{@y} @right", y=response, right=right))


def original_scale(w: Writer, name: str, symbols: Symbols | None = None) -> list[Block]:
    """The equation solved for the response, or under a link for its mean. Nothing if it is that already."""
    model, terms = w.models[name], terms_of(w, name, symbols)
    transform, link = model.root_transform, model.can.link
    if not link and all(step.operation in ("add", "multiply") for step in transform.steps):
        return []
    inside = _sum(w, name, w.entries[name], terms)
    is_long = length(inside.nodes) > LONGEST_INSIDE
    solved = maths.tex(r"\eta") if is_long else inside
    if link:
        formula = maths.tex(link.mean_tex, z=solved, sum=solved if is_long else maths.tex("(@z)", z=solved))
    else:
        is_sum = not is_long
        for step in transform.steps:
            solved, is_sum = _undone(w, step, solved, is_sum), step.operation in ("add", "multiply")
        if product := _power_law(w, name, terms):
            solved, is_long = product, False
        formula = maths.tex(r"\widehat{@y} = @right", y=terms.expression(transform.original), right=solved)
    lead = "probability" if model.can.response == "event" else "mean" if link else "original"
    return [paragraph(w.say(f"equation.{lead}_of_eta" if is_long else f"equation.{lead}")), maths.display(formula)]


def sums_key(w: Writer, name: str) -> Markup | None:
    """What the sum over a factor of many levels stands for, and any signs of the method's own."""
    sums = w.listed("equation.sums", [term_name(w, name, term.label) for term in folded_terms(w, name)])
    return joined(meanings_of(w, name).key_to_terms(), sums)


def response_text(entry: ModelResult) -> str:
    """A Box-Cox power is written as λ, since spelled out it would bring a decimal point into any language."""
    response = entry["response"]
    return f"{response.rpartition('^')[0]}^λ − 1)/λ" if _box_cox_power(entry) else response


def _box_cox_power(entry: ModelResult) -> float | None:
    return entry["box_cox"]["used"] if "box_cox" in entry else None


def _columns(w: Writer, name: str) -> list[str]:
    """Those that its equation names. Under a link, the left side has a letter of its own."""
    model = w.models[name]
    kept = {node for term in model.formula.terms if term not in model.dropped_terms for node in term}
    variables = [node for node in model.formula.variables if node in kept]
    response = [] if model.can.link or model.can.has_categories else [model.formula.response]
    return column_names(*response, *variables, *model.formula.offsets)


def symbols_of(w: Writer, name: str) -> Symbols | None:
    """None if each label is one word. A tutorial has numbered the predictors in its own way."""
    labels = [w.column(column).striptags() for column in _columns(w, name)]
    is_long = any(" " in label or len(label) > LONGEST_WORD for label in labels)
    return Names(w, name).typeset if is_long and w.spec.report.base != "tutorial" else None


def keyed_equation(w: Writer, name: str) -> list[Block]:
    """With the key to its symbols, if it has any."""
    symbols = symbols_of(w, name)
    return [equation(w, name, symbols=symbols), paragraph(symbols_key(w, name, symbols), sums_key(w, name))]


def symbols_key(w: Writer, name: str, symbols: Symbols | None) -> Markup | None:
    names, items = Names(w, name), []
    for node in map(Name, _columns(w, name) if symbols else ()):
        key = "equation.symbol_with_unit" if w.unit(node) else "equation.symbol"
        items.append(w.say(key, symbol=names.symbol(node), variable=w.label(node), unit=w.unit(node)))
    return w.listed("equation.key", items)


def right_side(w: Writer, name: str, rows: Mapping[str, Coefficient], symbols: Symbols | None) -> maths.Maths:
    """Of one of several equations, whose coefficients are given by their columns' names."""
    return _sum(w, name, w.entries[name] | {"coefficients": {**rows}}, terms_of(w, name, symbols))


def terms_of(w: Writer, name: str, symbols: Symbols | None) -> Terms:
    """Whatever has no symbol goes by its label, as does a function that only R would know."""
    model = w.models[name]
    labels: dict[str, maths.Maths] = {}
    for column in column_names(model.formula.response, model.root_transform.original, *model.formula.inputs):
        label = w.column(column).striptags()
        labels[column] = maths.name(label if len(label) <= LONGEST_NAME else min(label, column, key=len))
    indexed = meanings_of(w, name).indexed
    labels = {key: indexed(label) for key, label in labels.items()}
    symbols = {key: indexed(maths.tex(s) if isinstance(s, str) else s) for key, s in (symbols or {}).items()}
    known = Terms(w.numbers, labels | symbols)
    for node in (model.formula.response, *model.formula.inputs):
        match node:
            case Call("log", (Name() as logged,), ()) if w.language != "en":  # as the text writes it
                labels[str(node)] = maths.tex(r"@ln \, @x", ln=maths.text("Ln"), x=known.expression(logged))
    for part in (part for column in model.columns for part in column.parts):
        if not _is_typeset(part.variable):
            labels[part.name] = maths.tex("(@x)", x=maths.name(part_title(w, part)))
        elif part.suffix and not polynomial_base(part.variable):
            level = maths.text(level_name(w, part.suffix))
            labels[part.name] = maths.tex("{@x}_{@level}", x=known.operand(part.variable), level=level)
    return Terms(w.numbers, labels | symbols)


def _is_typeset(variable: Node) -> bool:
    """A raw polynomial is a sum of powers."""
    if isinstance(variable, Call) and variable.function == "poly":
        return str(dict(variable.keywords).get("raw")) in ("TRUE", "T") and _is_typeset(variable.arguments[0])
    return all(node.function in TYPESET for node in walk(variable) if isinstance(node, Call))


def _sum(w: Writer, name: str, shown: Checked, terms: Terms) -> maths.Maths:
    """The right side. Under separation, a coefficient without a finite estimate is a β."""
    model, folded, summed = w.models[name], folded_columns(w, name), set()
    columns = {column.name: column for column in model.columns}
    parts, last = meanings_of(w, name).further_terms(shown is w.entries[name])
    for position, (key, row) in enumerate(shown["coefficients"].items(), int(INTERCEPT not in shown["coefficients"])):
        b = row["estimate"]
        if b == 0 and model.can.is_penalized:
            continue
        sign = "-" if b and b < 0 and key not in folded else "+" if parts else ""
        if key in folded:
            if folded[key] not in summed:
                parts.append(maths.tex(sign + r"\sum b_j \, {@x}_j", x=_whole_term(terms, columns[key])))
            summed.add(folded[key])
        elif b is not None or ((model.can.link or model.can.has_categories) and key not in w.entries[name]["aliased"]):
            size = maths.tex(rf"\beta_{{{position}}}") if b is None else w.estimated(name, abs(b), row["std_error"])[0]
            x = terms.column(columns[key]) if key in columns and key != INTERCEPT else maths.name(key)
            parts.append(maths.tex(sign + ("@b" if key == INTERCEPT else r"@b \, @x"), b=size, x=x))
    for node in model.formula.offsets:
        x = terms.expression(node) if _is_typeset(node) else maths.name(w.label(node).striptags())
        if (per := exposure(model)) and _is_typeset(per):  # written as the link on the left is
            x = maths.tex(r"\ln(@x)", x=terms.expression(per))
        parts.append(maths.tex("+ @x" if parts else "@x", x=x))
    return maths.row(*parts or [maths.number("0")], *last)


def _whole_term(terms: Terms, column: DesignColumn) -> maths.Maths:
    first, *others = map(terms.operand, column.term)
    product = maths.row(first, *(maths.tex(r"\times @x", x=other) for other in others))
    return maths.tex("(@x)", x=product) if others else product


def _undone(w: Writer, step: Step, z: maths.Maths, is_sum: bool) -> maths.Maths:
    amount, brief = step.amount, w.numbers.brief
    whole = maths.tex("(@z)", z=z) if is_sum else z
    match step.operation:
        case "add":
            return maths.tex("@z - @a" if amount > 0 else "@z + @a", z=z, a=brief(abs(amount)))
        case "multiply" if abs(amount) == 1:
            return z if amount > 0 else maths.tex("-@z", z=whole)
        case "multiply" if len(brief(amount)) < len(brief(1 / amount)):
            return maths.tex("@z / @a", z=whole, a=brief(amount))
        case "multiply":
            return maths.tex(r"@a \, @z" if is_sum else r"@a \times @z", z=whole, a=brief(1 / amount))
        case "log" if amount == math.e:
            return maths.tex(r"\exp(@z)", z=z)
        case "log":
            return maths.tex("{@a}^{@z}", z=z, a=brief(amount))
    if amount in (-1, 2):
        return maths.tex(r"\frac{1}{@z}" if amount == -1 else r"\sqrt{@z}", z=z)
    is_round = (1 / amount).is_integer()
    power = maths.number(brief(1 / amount)) if is_round else maths.tex("1/@a", a=brief(amount))
    return maths.tex("{@z}^{@power}" if len(z.nodes) == 1 and not is_sum else "{(@z)}^{@power}", z=z, power=power)


def _power_law(w: Writer, name: str, terms: Terms) -> maths.Maths | None:
    """With natural logarithms on both sides, the equation is a product of powers."""
    model, factors = w.models[name], []
    if model.root_transform.steps != (Step("log", math.e),) or any(meanings_of(w, name).further_terms(True)):
        return None
    for column in model.columns:
        b = (row := w.entries[name]["coefficients"][column.name])["estimate"]
        log = logarithm(column.term[0]) if len(column.term) == 1 else None
        if b is None or (column.term and not (log and log[0] == math.e)):
            return None
        power = maths.number(w.estimated(name, b, row["std_error"])[0])
        factors.append(terms.power(log[1], power) if log else maths.tex("e^{@b}", b=power))
    return maths.row(*[part for factor in factors for part in (maths.tex(r"\times"), factor)][1:])
