"""What separates some rows of a logistic or Poisson model from the rest, and what can still be estimated."""

from regreport.formula.design import INTERCEPT
from regreport.methods.glm.results import GlmResult, Separation, glm_result
from regreport.report.sections.model.names import coefficient_name, equals
from regreport.report.writing import Markup, Writer


def separation(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    model, entry = w.models[name], glm_result(w.entries[name])
    if not (found := entry["penalized"]["separation"] if "penalized" in entry else entry.get("separation")):
        return []
    terms = [w.term(t) for t, own in zip(model.formula.terms, model.terms, strict=True) if own.label in found["terms"]]
    kind = "zeros" if model.can.response == "count" else found["kind"]
    counts = {"count": w.numbers.count(found["row_count"]), "n": w.numbers.count(entry["n"])}
    facts = [w.listed(f"glm.separation.{kind}", terms, **counts), *_levels(w, name, found)]
    unbounded = [coefficient_name(w, column) for column in found["coefficients"]]
    if "penalized" in entry:
        return [*facts, w.listed("glm.penalized.finite", unbounded)]
    return [
        *facts,
        w.listed("glm.separation.unbounded", unbounded),
        *(_what_is_left(w, entry, found) if entry["converged"] else []),
        w.say("glm.separation.reference") if advice and _has_separated_reference(w, name, found) else None,
        _advice(w, name) if advice else None,
    ]


def _advice(w: Writer, name: str) -> Markup:
    if "no_separation" in w.entries[name]["advice"]:
        return remedy(w, name, "firth", "glm.separation.advice")
    return w.say("glm.separation.plain_advice")


def remedy(w: Writer, name: str, fit: str, advice: str) -> Markup:
    """The advice to use this fit, unless another model already does for the same response."""
    response = w.entries[name]["response"]
    others = [other for other, entry in w.entries.items() if (entry["fit"], entry["response"]) == (fit, response)]
    return w.say(f"glm.remedied.{fit}", model=w.model(others[0])) if others else w.say(advice)


def _levels(w: Writer, name: str, found: Separation) -> list[Markup | None]:
    variables = {str(node): node for node in w.models[name].formula.variables}
    keys = ("no_counts",) if w.models[name].can.response == "count" else ("never", "always")
    levels = [(one["outcome"], equals(w, variables[one["variable"]], one["level"])) for one in found["levels"]]
    return [w.listed(f"glm.separation.{key}", [text for of, text in levels if of == y]) for y, key in enumerate(keys)]


def _what_is_left(w: Writer, entry: GlmResult, found: Separation) -> list[Markup | None]:
    rest = w.numbers.count(entry["n"] - found["row_count"])
    has_estimates = any(row["estimate"] is not None for row in entry["coefficients"].values())
    return [
        w.say("glm.separation.others", count=rest) if has_estimates else None,
        w.say("glm.separation.still_tested") if entry["deviance_tests"] else None,
    ]


def _has_separated_reference(w: Writer, name: str, found: Separation) -> bool:
    """Then no level can be compared with it, though the others could be with one another."""
    entry, columns = w.entries[name], w.models[name].columns
    references = {(str(part.variable), part.reference) for column in columns for part in column.parts}
    return (
        entry["converged"]
        and INTERCEPT in found["coefficients"]
        and len(found["coefficients"]) > 2
        and any((one["variable"], one["level"]) in references for one in found["levels"])
    )
