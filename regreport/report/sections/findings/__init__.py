"""The summary that opens the report and the conclusion that closes it. Both speak of the concluding model."""

from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.model.fit import caveats
from regreport.report.sections.model.names import spoken
from regreport.report.sections.predictions.accuracy import expected_error
from regreport.report.sections.remedies.findings import remedy_conclusion, remedy_findings
from regreport.report.sections.remedies.overturned import replacements
from regreport.report.slots import chapter_of, procedure_doubts
from regreport.report.writing import Block, Items, Markup, Writer, joined, paragraph


def summary(w: Writer) -> list[Block]:
    name = w.concluding
    model, entry, chapter = w.analysis.models[name], w.results["models"][name], chapter_of(w, name)
    subject = {"response": spoken(w, model.transform.original), "n": w.numbers.count(entry["n"])}
    key = "findings.opening" if model.data.training is None else "findings.opening_split"
    opening = w.say(key, method=w.say(f"fits.{entry['fit']}"), **subject)
    points = [
        joined(*caveats(w, name)),
        *(chapter.summary(w, name) if entry["converged"] else [joined(*chapter.why_not_converged(w, name, False))]),
        joined(*remedy_findings(w, name)),
        joined(*prediction_error(w, caution=False)),
    ]
    return [paragraph(opening, *choice_sentences(w)[:1], *moved(w)), Items([point for point in points if point])]


def conclusion(w: Writer) -> list[Block]:
    name = w.concluding
    entry, chapter = w.results["models"][name], chapter_of(w, name)
    fit, *rest = (
        chapter.conclusion(w, name) if entry["converged"] else [joined(*chapter.why_not_converged(w, name, True))]
    )
    points = [
        joined(*(moved(w) or [_basis(w)]), *remedy_conclusion(w, name), fit, *caveats(w, name)),
        *rest,
        joined(*procedure_doubts(w, name)),
        joined(*prediction_error(w, caution=True)),
    ]
    blocks: list[Block] = [paragraph(w.say("findings.conclusion")), Items([p for p in points if p], numbered=True)]
    return [*blocks, paragraph(w.say("findings.not_causal"))] if entry["terms"] and entry["converged"] else blocks


def moved(w: Writer, changes: bool = True) -> list[Markup | None]:
    """Why the conclusions do not rest on the chosen model, if they do not."""
    why = replacements(w, w.results["chosen"], changes)
    return [w.say("findings.named", model=w.model(w.concluding)), *why] if why else []


def prediction_error(w: Writer, caution: bool) -> list[Markup | None]:
    """Only the chosen model is tried on the test rows."""
    chosen = w.results["chosen"]
    if chosen != w.concluding and "test" in w.results["models"][chosen]["errors"]:
        found = expected_error(w, chosen, caution)
        if any(found):
            return [w.say("findings.predicts", model=w.model(chosen)), *found]
    return expected_error(w, w.concluding, caution)


def _basis(w: Writer) -> Markup | None:
    """Which model the conclusions come from, if there was a choice."""
    choice, name = w.results["choice"], w.results["chosen"]
    if len(w.results["models"]) == 1:
        return None
    if not choice["named"] and len(choice["scores"]) < 2:
        return choice_sentences(w)[0]
    if choice["named"] or choice["scores"].get(name) is None:
        return w.say("findings.named", model=w.model(name))
    return w.say("findings.best", model=w.model(name), criterion=w.say(f"comparison.criteria.{choice['by']}"))
