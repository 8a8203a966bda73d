"""The summary that opens the report and the conclusion that closes it. Both speak of the chosen model."""

from markupsafe import Markup

from regreport.engine.checks import ASSUMPTIONS
from regreport.report.blocks import Block, Items
from regreport.report.sections.comparison import choice_sentences
from regreport.report.sections.fit import caveats, explained, overall_test
from regreport.report.sections.meaning import Meanings
from regreport.report.sections.predictions import typical_error
from regreport.report.sections.verdicts import verdict, verdict_sentences
from regreport.report.writer import Writer, joined, paragraph


def summary(w: Writer) -> list[Block]:
    name = w.results["chosen"]
    model, entry = w.analysis.models[name], w.results["models"][name]
    opening = w.say("findings.opening", response=w.label(model.transform.original), n=w.numbers.count(entry["n"]))
    points = [
        joined(*caveats(w, name)),
        joined(explained(w, name), overall_test(w, name)),
        joined(*_associations(w, name, unproven=False)),
        joined() if entry["perfect_fit"] else joined(*verdict_sentences(w, name)),
        joined(typical_error(w, name)),
    ]
    return [paragraph(opening, *choice_sentences(w)[:1]), Items([point for point in points if point])]


def conclusion(w: Writer) -> list[Block]:
    name = w.results["chosen"]
    entry = w.results["models"][name]
    violated = [assumption for assumption in ASSUMPTIONS if verdict(entry, assumption) == "violated"]
    consequences = [w.say(f"assumptions.{assumption}.consequence") for assumption in violated]
    points = [
        joined(*choice_sentences(w)[:1], explained(w, name, "findings.explained"), *caveats(w, name)),
        joined(*_associations(w, name, unproven=True)),
        joined() if entry["perfect_fit"] else joined(*verdict_sentences(w, name), *consequences),
        joined(typical_error(w, name), w.say("findings.test_it") if typical_error(w, name) else None),
    ]
    blocks: list[Block] = [paragraph(w.say("findings.conclusion")), Items([p for p in points if p], numbered=True)]
    return [*blocks, paragraph(w.say("findings.not_causal"))] if entry["terms"] else blocks


def _associations(w: Writer, name: str, unproven: bool) -> list[Markup | None]:
    """Terms grouped by their partial F test and, where one sign tells it all, by direction."""
    model, entry = w.analysis.models[name], w.results["models"][name]
    meanings = Meanings(w, model, entry)
    groups: dict[str, list[Markup]] = {"positive": [], "negative": [], "related": [], "unproven": []}
    for term, columns in zip(model.formula.terms, model.terms, strict=True):
        p = entry["anova"]["partial"][columns.label]["p_value"]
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
    rest = w.listed("findings.unproven", groups["unproven"], **values) if unproven or not any(found) else None
    return [w.say("findings.each", **values) if len(model.terms) > 1 else None, *found, rest]
