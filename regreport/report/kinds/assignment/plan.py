"""A lab report's objectives, and the steps that were taken to meet them."""

from regreport.methods import METHODS
from regreport.report.kinds.assignment.techniques import Techniques, distinct
from regreport.report.kinds.assignment.theory import references, theory_sections
from regreport.report.sections.assumptions.hypotheses import named
from regreport.report.sections.conclusions.aims import aims, ranked_by
from regreport.report.slots import procedure_chapters
from regreport.report.writing import Block, Items, Markup, Parts, Writer, paragraph
from regreport.results.model import is_tested


def objectives(w: Writer) -> list[Block]:
    return [paragraph(w.say("objectives.opening")), Items([aim.objective for aim in aims(w)], numbered=True)]


def steps(w: Writer) -> list[Block]:
    used = Techniques(w)
    return [paragraph(*_procedures(w, "data"), *_building_steps(w, used), *_judging_steps(w, used))]


def _procedures(w: Writer, concerns: str) -> list[Markup]:
    return [w.say(f"steps.{one.topic}") for one in procedure_chapters() if one.concerns == concerns and one.is_used(w)]


def _building_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    methods = [w.say(f"method.selections.{method}") for method in distinct(s["method"] for s in used.selections)]
    criteria = [w.say(f"selection.criteria.{by}") for by in distinct(s["by"] for s in used.selections)]
    folds, criterion = w.results.get("folds"), ranked_by(w)
    return [
        w.counted("steps.fit", len(used.entries), method=w.list([w.say(f"fits.{fit}") for fit in used.fits])),
        w.listed("steps.selection", methods, criteria=w.list(criteria)),
        w.listed("steps.remedies", [w.say(f"method.kinds.{kind}") for kind in used.remedies]),
        w.say("steps.search") if used.searches else None,
        w.say("steps.cross_validation", folds=w.numbers.count(folds)) if folds else None,
        w.say("steps.nested") if used.is_nested else None,
        w.say("steps.choice", criterion=criterion) if criterion else None,
    ]


def _has_betas(w: Writer) -> bool:
    """Whether each variable has one standardized coefficient, which is then its strength."""
    entry = w.entries[w.concluding]
    is_plain = all(found["sign_tells_all"] for found in entry["findings"].values())
    return is_plain and w.models[w.concluding].can.is_least_squares and not {"weights", "rho"} & entry.keys()


def _judging_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    importance = w.results["conclusion"]["importance"].get(w.concluding)
    is_ranked = importance and importance["lead"] not in ("none", "only")
    looks = [m.slots("chapter").influence_step for m in METHODS.values() if Techniques(w, m).examines_rows]
    return [
        w.say("steps.tests", alpha=w.alpha) if any(map(is_tested, used.reported)) else None,
        *_procedures(w, "model"),
        w.say("steps.standardized" if _has_betas(w) else "steps.strength") if is_ranked else None,
        w.listed("steps.assumptions", named(w, used.tests)),
        next((w.say(f"steps.{look}") for look in looks if look), None),
    ]


PARTS = Parts({"objectives": objectives, "theory": theory_sections, "method": steps, "references": references})
