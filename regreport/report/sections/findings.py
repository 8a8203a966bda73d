"""The summary and the conclusion, which speak of the concluding model."""

from regreport.report.sections.assumptions.verdicts import verdict_sentences
from regreport.report.sections.choice.comparison import choice_sentences
from regreport.report.sections.conclusions.aims import aims, of_the_data, offered
from regreport.report.sections.conclusions.hypotheses import in_other_models, main_findings, stated
from regreport.report.sections.conclusions.matters import asked_about, by_strength, gist, leaders_of
from regreport.report.sections.conclusions.models import (
    best,
    compared,
    left_out_rows,
    mended,
    method_of,
    nested,
    searched,
)
from regreport.report.sections.conclusions.shrunken import whose_tests
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.conclusions.trust import retested
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import keyed_equation
from regreport.report.sections.remedies.method import remedy_conclusion
from regreport.report.sections.remedies.overturned import replacements, undecided, when_clustered
from regreport.report.sections.remedies.sensitivity import is_fragile, sensitivity, weighty_row
from regreport.report.slots import chapter_of, system_chapter
from regreport.report.writing import Block, Items, Markup, Writer, joined, paragraph
from regreport.results.model import allowed_for

MOST_TESTS = 3  # nested ones, in an abstract
MOST_COEFFICIENTS = 4  # of an equation that is short enough to repeat


def summary(w: Writer) -> list[Block]:
    """An abstract that can be read alone: the question, the method, the findings, and what must be known of them."""
    name = w.concluding
    if system := system_chapter(w):
        instrument = (said for one in of_the_data(w) for said in one.answer(w, name))
        asked = system.question(w, _rows(w, name))
        return [paragraph(*asked, *instrument, *system.findings(w), *system.fit(w), *system.warnings(w))]
    entry, chapter, variables = w.entries[name], chapter_of(w, name), Variables(w, name)
    opening = [
        _question(variables),
        *(said for one in of_the_data(w) for said in one.answer(w, name)),
        w.say("abstract.method", method=method_of(w, name)),
        *left_out_rows(w, name),
    ]
    if not entry["converged"]:
        return [paragraph(*opening, *caveats(w, name), *chapter.why_not_converged(w, name, False))]
    answer = [
        *(replacements(w, w.results["chosen"], False) or [best(w)]),
        *([] if best(w) or len(w.results["comparisons"]) > MOST_TESTS else nested(w)),
        *whose_tests(w),
        *(main_findings(w) if stated(w) else gist(variables)),
        *([] if stated(w) else when_clustered(w, name, most=MOST_NAMED)),
        _main_size(variables),
        undecided(w, name, MOST_NAMED),
        *chapter.summary(w, name),
        *searched(w),
    ]
    warnings = [] if entry["perfect_fit"] else _warnings(w, name)
    return [paragraph(*opening, *answer, *caveats(w, name), *warnings, *compared(w, is_brief=True))]


def conclusion(w: Writer) -> list[Block]:
    name, model = w.concluding, w.models[w.concluding]
    if not w.entries[name]["converged"]:
        why = chapter_of(w, name).why_not_converged(w, name, True)
        return [paragraph(*choice_sentences(w)[:1], *caveats(w, name), *why, w.say("aims.unanswered"))]
    answers = Items([answer for aim in aims(w) if (answer := joined(*aim.answer()))], numbered=True)
    if system_chapter(w):
        return [paragraph(w.say("findings.conclusion")), answers]
    is_distinct = len({method_of(w, one) for one in w.models}) > 1
    method, tests = method_of(w, name), whose_tests(w)
    adds_method = is_distinct and w.model(name).lower() not in method.striptags().lower().split()
    key = "shrunken.predicts" if tests else "aims.basis" if adds_method else "findings.named"
    named = w.say(key, model=w.model(name), method=method)
    basis = [named if len(w.entries) > 1 else None, *moved(w)[1:], *(tests or in_other_models(w))]
    basis += left_out_rows(w, name) if is_distinct else remedy_conclusion(w, name)
    opening = paragraph(*basis, None if basis[0] and not any(basis[1:]) else w.say("findings.conclusion"))
    is_plain = (
        model.can.effects
        and not model.can.has_categories
        and not model.transform.steps
        and not w.entries[name].get("excluded_count")
    )
    if is_plain and 1 < len(model.columns) <= MOST_COEFFICIENTS:
        return [opening, answers, paragraph(w.say("aims.equation")), *keyed_equation(w, name)]
    return [opening, answers]


def moved(w: Writer, changes: bool = True) -> list[Markup | None]:
    """Why the conclusions do not rest on the chosen model, if they do not."""
    why = replacements(w, w.results["chosen"], changes)
    return [w.say("findings.named", model=w.model(w.concluding)), *why] if why else []


def _question(variables: Variables) -> Markup:
    w, names = variables.w, offered(variables.w)
    items = w.list(names) if len(names) <= MOST_NAMED else w.counted("abstract.counted", len(names))
    key = "alone" if not names else "part" if len(w.all_parts) > 1 else "report"
    return w.say(f"abstract.opening.{key}", response=variables.response, items=items, rows=_rows(w, variables.name))


def _rows(w: Writer, name: str) -> Markup:
    rows = "training" if w.models[name].data.training is not None else "respondents" if of_the_data(w) else "plain"
    return w.counted(f"abstract.rows.{rows}", w.entries[name]["n"])


def _main_size(variables: Variables) -> Markup | None:
    """`gist` has told that of a curve or an interaction, unless a product stands for it."""
    is_stated = bool(stated(variables.w))
    if not is_stated and (product := next(filter(None, map(variables.product, variables.having("related"))), None)):
        return product
    if variables.model.can.has_categories:
        return next((variables.size(key, is_brief=True) for key in by_strength(variables)), None)
    sized = (
        key for key in leaders_of(variables) if len(variables.found[key]["sizes"]) == 1 and not variables.falls(key)
    )
    key = next((key for key in sized if is_stated or variables.way(key)), None)
    return variables.size(key, is_brief=True) if key and (asked_about(variables) or not is_stated) else None


def _warnings(w: Writer, name: str) -> list[Markup | None]:
    row, failed = weighty_row(w, name), verdict_sentences(w, name, only_failed=True)
    is_checked = w.models[name].can.checks_residuals
    return [
        *mended(w, name),
        *(verdict_sentences(w, name) if is_checked and not any(failed) else failed),
        w.listed("remedies.allowed_for", [w.say(f"assumptions.{a}.name") for a in allowed_for(w.entries[name])]),
        *(retested(w, name) if stated(w) else []),
        *(sensitivity(w, name) if row or is_fragile(w, name) else []),
    ]
