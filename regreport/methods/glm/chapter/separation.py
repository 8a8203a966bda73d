"""What separates some rows of a logistic or Poisson model from the rest, and what can still be estimated."""

from regreport.formula.design import INTERCEPT
from regreport.methods.glm.results import GlmResult, Separation, glm_result
from regreport.report.sections.model.names import coefficient_name, equals
from regreport.report.writing import Markup, Writer


def separation(w: Writer, name: str, advice: bool) -> list[Markup | None]:
    model, entry = w.models[name], glm_result(w.entries[name])
    if not (found := entry.get("separation")):
        return []
    terms = [w.term(t) for t, own in zip(model.formula.terms, model.terms, strict=True) if own.label in found["terms"]]
    kind = "zeros" if entry["fit"] == "poisson" else found["kind"]
    counts = {"count": w.numbers.count(found["row_count"]), "n": w.numbers.count(entry["n"])}
    return [
        w.listed(f"glm.separation.{kind}", terms, **counts),
        *_levels(w, name, found),
        w.listed("glm.separation.unbounded", [coefficient_name(w, column) for column in found["coefficients"]]),
        *(_what_is_left(w, entry, found) if entry["converged"] else []),
        w.say("glm.separation.reference") if advice and _has_separated_reference(w, name, found) else None,
        w.say("glm.separation.advice") if advice else None,
    ]


def _levels(w: Writer, name: str, found: Separation) -> list[Markup | None]:
    variables = {str(node): node for node in w.models[name].formula.variables}
    keys = ("no_counts",) if w.entries[name]["fit"] == "poisson" else ("never", "always")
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
