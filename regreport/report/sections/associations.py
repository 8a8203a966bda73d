"""Which terms the response is found to go with, for the summary and the conclusion."""

from collections.abc import Mapping

from markupsafe import Markup

from regreport.report.sections.meaning import Meanings
from regreport.report.writer import Writer


def associations(
    w: Writer, name: str, p_values: Mapping[str, float | None], unproven: bool, basis: Markup | None = None
) -> list[Markup | None]:
    """Terms grouped by the p-value of their partial test and, where one sign tells it all, by direction.

    `basis` says how they were tested, in place of the usual sentence.
    """
    model, entry = w.analysis.models[name], w.results["models"][name]
    meanings = Meanings(w, model, entry)
    groups: dict[str, list[Markup]] = {"positive": [], "negative": [], "related": [], "unproven": []}
    for term, columns in zip(model.formula.terms, model.terms, strict=True):
        p = p_values[columns.label]
        # Without an intercept, the test of a factor that keeps all its levels is against zero, not of a difference.
        is_baseline = all(part.suffix and part.reference is None for part in model.columns[columns.columns[0]].parts)
        if p is None or (is_baseline and not model.formula.intercept):
            continue
        group = "related" if w.is_significant(p) else "unproven"
        if group == "unproven" and len(term) == 1 and meanings.has_other_terms(term[0]):
            continue  # the variable may well matter through those
        if group == "related" and meanings.has_direction(term[0]):
            group = (
                "positive"
                if entry["coefficients"][model.columns[columns.columns[0]].name]["estimate"] > 0
                else "negative"
            )
        groups[group].append(w.term(term))
    if not any(groups.values()):
        return []
    values = {"response": w.label(model.formula.response), "alpha": w.alpha}
    found = [w.listed(f"findings.{group}", groups[group], **values) for group in ("positive", "negative", "related")]
    several = len(model.terms) > 1
    key = "findings.unproven_partial" if several else "findings.unproven"
    rest = w.listed(key, groups["unproven"], **values) if unproven or not any(found) else None
    return [basis or (w.say("findings.each", **values) if several else None), *found, rest]
