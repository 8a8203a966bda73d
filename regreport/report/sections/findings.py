"""The summary and the conclusion, which speak of the concluding model."""

from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.aims import aims, offered, ranked_by
from regreport.report.sections.conclusions.hypotheses import in_other_models, stated
from regreport.report.sections.conclusions.matters import asked_about, headline, leaders_of
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.hypotheses.table import outcomes
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.remedies.method import remedy_conclusion
from regreport.report.sections.remedies.overturned import replacements, undecided
from regreport.report.slots import chapter_of, procedure_doubts
from regreport.report.writing import Block, Items, Markup, Writer, joined, paragraph
from regreport.results.model import allowed_for


def summary(w: Writer) -> list[Block]:
    """An abstract: the question, the answer with one size, and only what must be known before relying on it."""
    name = w.concluding
    entry, chapter, variables = w.entries[name], chapter_of(w, name), Variables(w, name)
    is_plain = not entry.get("excluded_count") and "standard_errors" not in entry  # other remedies show in the fit
    opening = [
        _question(variables),
        *(moved(w, changes=False) or [_main(w)]),
        *([] if is_plain else remedy_conclusion(w, name)),
    ]
    if not entry["converged"]:
        return [paragraph(*opening, *caveats(w, name), *chapter.why_not_converged(w, name, False))]
    answer = [
        *chapter.summary(w, name),
        *(_of_hypotheses(variables) if stated(w) else [_gist(variables)]),
        _main_size(variables),
        undecided(w, name, MOST_NAMED),
    ]
    return [paragraph(*opening, *answer, *caveats(w, name), *([] if entry["perfect_fit"] else _warnings(w, name)))]


def conclusion(w: Writer) -> list[Block]:
    name = w.concluding
    if not w.entries[name]["converged"]:
        why = chapter_of(w, name).why_not_converged(w, name, True)
        return [paragraph(*choice_sentences(w)[:1], *caveats(w, name), *why, w.say("aims.unanswered"))]
    basis = moved(w) or [w.say("findings.named", model=w.model(name)) if len(w.entries) > 1 else None]
    basis += [*in_other_models(w), *remedy_conclusion(w, name)]
    opening = paragraph(*basis, w.say("aims.answers" if any(basis) else "findings.conclusion"))
    return [opening, Items([answer for aim in aims(w) if (answer := joined(*aim.answer()))], numbered=True)]


def moved(w: Writer, changes: bool = True) -> list[Markup | None]:
    """Why the conclusions do not rest on the chosen model, if they do not."""
    why = replacements(w, w.results["chosen"], changes)
    return [w.say("findings.named", model=w.model(w.concluding)), *why] if why else []


def _question(variables: Variables) -> Markup:
    w, entry, names = variables.w, variables.entry, offered(variables.w)
    values = {"response": variables.response, "n": w.numbers.count(entry["n"]), "method": w.say(f"fits.{entry['fit']}")}
    is_split = variables.model.data.training is not None
    if not names:
        return w.say("findings.opening_split" if is_split else "findings.opening", **values)
    items = w.list(names) if len(names) <= MOST_NAMED else w.counted("abstract.counted", len(names))
    return w.say("abstract.opening_split" if is_split else "abstract.opening", **values, items=items)


def _main(w: Writer) -> Markup | None:
    criterion, model = ranked_by(w), w.model(w.concluding)
    key = "abstract.best" if criterion else "abstract.main"
    return w.say(key, model=model, criterion=criterion) if len(w.entries) > 1 else None


def _of_hypotheses(variables: Variables) -> list[Markup | None]:
    is_ranked = asked_about(variables) and leaders_of(variables)
    return [*outcomes(variables.w), headline(variables) if is_ranked else None]


def _gist(variables: Variables) -> Markup | None:
    w, related = variables.w, variables.having("related")
    if not related:
        return headline(variables)
    leaders = leaders_of(variables)
    if len(variables.found) == 1:
        return w.say("abstract.lone", items=variables.title(related[0]), response=variables.response)
    if len(related) <= 2 or len(leaders) in (0, len(related)):
        return w.say("abstract.named", len(related) > 1, items=variables.titles(related))
    key = "abstract.all" if len(related) == len(variables.found) else "abstract.some"
    return w.say(key, count=len(related), total=len(variables.found), items=variables.titles(leaders))


def _main_size(variables: Variables) -> Markup | None:
    sized = (key for key in leaders_of(variables) if len(variables.found[key]["sizes"]) == 1)
    is_wanted = asked_about(variables) or not stated(variables.w)
    return variables.size(key, is_brief=True) if is_wanted and (key := next(sized, None)) else None


def _warnings(w: Writer, name: str) -> list[Markup | None]:
    row, failed = w.entries[name].get("dominant_row"), verdict_sentences(w, name, only_failed=True)
    is_checked = w.models[name].can.checks_residuals
    return [
        *(verdict_sentences(w, name) if is_checked and not any(failed) else failed),
        w.listed("remedies.allowed_for", [w.say(f"assumptions.{a}.name") for a in allowed_for(w.entries[name])]),
        *procedure_doubts(w, name),
        w.say("abstract.dominant", rows=row_name(w, row)) if row else None,
    ]
