"""A lab report's objectives, and the steps that were taken to meet them."""

from collections.abc import Sequence

from regreport.core.assumptions import CHECKS
from regreport.methods import METHODS
from regreport.report.kinds.assignment.techniques import Techniques, distinct
from regreport.report.kinds.assignment.theory import references, theory_sections
from regreport.report.sections.assumptions.hypotheses import named
from regreport.report.sections.assumptions.verdicts import ORDER
from regreport.report.sections.conclusions.aims import aims
from regreport.report.sections.conclusions.hypotheses import stated
from regreport.report.sections.conclusions.matters import by_beta, has_betas, ranking
from regreport.report.sections.conclusions.models import ranked_by
from regreport.report.sections.conclusions.sizes import Variables
from regreport.report.sections.remedies.stated import is_as_stated
from regreport.report.slots import procedure_chapters
from regreport.report.writing import Block, Items, Markup, Parts, Writer, joined, paragraph
from regreport.results.model import is_tested

MOST_TESTS = 7  # more are only counted, since the theory names each


def objectives(w: Writer) -> list[Block]:
    return [paragraph(w.say("objectives.opening")), Items([aim.objective for aim in aims(w)], numbered=True)]


def steps(w: Writer) -> list[Block]:
    used = Techniques(w)
    found: list[Sequence[Markup | None]] = [
        _procedures(w, "data"),
        [w.say("steps.describe"), *_fitting_steps(w, used)],
        _choosing_steps(w, used),
        _testing_steps(w, used),
        _checking_steps(w, used),
        [w.say("steps.predict") if w.entries[w.concluding].get("predictions") else None],
    ]
    return [Items([joined(*step) for step in found if any(step)], numbered=True)]


def _procedures(w: Writer, concerns: str) -> list[Markup]:
    return [w.say(f"steps.{one.topic}") for one in procedure_chapters() if one.concerns == concerns and one.is_used(w)]


def _fitting_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    methods = [w.say(f"method.selections.{method}") for method in distinct(s["method"] for s in used.selections)]
    criteria = [w.say(f"selection.criteria.{by}") for by in distinct(s["by"] for s in used.selections)]
    fits = [fit for fit in used.fits if fit not in used.remedies] or used.fits
    remedies = distinct(
        kind
        for name, model in w.models.items()
        for kind in model.remedies
        if kind not in fits and (kind != "transformed" or not is_as_stated(w.entries, name))
    )
    return [
        w.say("steps.fit", method=w.list([w.say(f"fits.{fit}") for fit in fits])),
        *(w.say(f"steps.fits.{fit}") for fit in fits if f"steps.fits.{fit}" in w.catalogue),
        w.listed("steps.selection", methods, criteria=w.list(criteria)),
        w.listed("steps.remedies", [w.say(f"method.kinds.{kind}") for kind in remedies]),
        w.say("steps.search") if used.searches else None,
    ]


def _choosing_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    folds, criterion = w.results.get("folds"), ranked_by(w)
    return [
        w.say("steps.cross_validation", folds=w.numbers.count(folds)) if folds else None,
        w.say("steps.nested") if used.is_nested else None,
        w.say("steps.choice", criterion=criterion) if criterion else None,
    ]


def _testing_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    variables, key = Variables(w, w.concluding), "hypotheses" if stated(w) else "tests"
    strength = "steps.standardized" if has_betas(w, w.concluding) else "steps.strength"
    return [
        w.say(f"steps.{key}", alpha=w.alpha) if any(map(is_tested, used.reported)) else None,
        *_procedures(w, "model"),
        w.say(strength) if ranking(variables) or by_beta(variables) else None,
    ]


def _checking_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    looks = [m.slots("chapter").influence_step for m in METHODS.values() if Techniques(w, m).examines_rows]
    tests = sorted(used.tests, key=lambda test: ORDER.index(CHECKS[test].assumption))
    checked = [w.say(f"assumptions.{one}.name") for one in distinct(CHECKS[test].assumption for test in tests)]
    return [
        w.listed("steps.many_tests", checked, count=w.numbers.count(len(used.tests)))
        if len(used.tests) > MOST_TESTS
        else w.listed("steps.assumptions", named(w, tests)),
        *(w.say(key) for fit in used.fits if (key := f"steps.checks.{fit}") in w.catalogue),
        next((w.say(f"steps.{look}") for look in looks if look), None),
    ]


PARTS = Parts({"objectives": objectives, "theory": theory_sections, "method": steps, "references": references})
