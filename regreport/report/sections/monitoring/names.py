"""Names that come from an earlier run, and so may be unknown to this one."""

from regreport.formula.design import INTERCEPT
from regreport.formula.syntax import Name
from regreport.formula.terms import label
from regreport.report.sections.model.names import coefficient_name, part_title
from regreport.report.writing import Markup, Writer, code


def column(w: Writer, name: str) -> Markup:
    return w.label(Name(name))


def model(w: Writer, name: str) -> Markup:
    return w.model(name) if name in w.spec.models else code(name)


def term(w: Writer, model: str, name: str) -> Markup:
    known = next((term for term in w.analysis.models[model].candidates.terms if label(term) == name), None)
    return w.term(known) if known else code(name)


def coefficient(w: Writer, model: str, name: str) -> Markup:
    """With the word for it, as in "the coefficient of price"."""
    if name == INTERCEPT:
        return w.say("changes.intercept")
    known = next((column for column in w.analysis.models[model].columns if column.name == name), None)
    title = Markup(" × ").join(part_title(w, part) for part in known.parts) if known else coefficient_name(w, name)
    return w.say("changes.coefficient", name=title)
