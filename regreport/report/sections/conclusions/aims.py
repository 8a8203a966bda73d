"""The objectives, each with its answer, so that the conclusion follows them one for one."""

from collections.abc import Sequence
from functools import partial

from regreport.core.assumptions import ASSUMPTIONS
from regreport.report.sections.conclusions.cases import predicted
from regreport.report.sections.conclusions.hypotheses import (
    answer,
    controls,
    elsewhere,
    objective,
    of_main_effects,
    stated,
)
from regreport.report.sections.conclusions.matters import (
    asked_about,
    by_beta,
    headline,
    leaders_of,
    what_does_not,
    what_matters,
)
from regreport.report.sections.conclusions.models import (
    beside,
    best,
    compared,
    mended,
    nested,
    other_methods,
    ranked_by,
    searched,
)
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.conclusions.trust import doubts, limits, overturned
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.predictions.accuracy import expected_error
from regreport.report.sections.remedies.overturned import when_clustered
from regreport.report.slots import Aim, ProcedureChapter, chapter_of, procedure_chapters, system_chapter
from regreport.report.writing import Markup, Writer
from regreport.results.checks import passed
from regreport.results.findings import standing
from regreport.results.predictors import left_out, predictors


def aims(w: Writer) -> list[Aim]:
    name = w.concluding
    response = Variables(w, name).response
    found = [Aim(w.say(f"objectives.{one.topic}"), partial(one.answer, w, name)) for one in of_the_data(w)]
    system = system_chapter(w)
    *of_system, trust = system.aims(w) if system else [_trust_aim(w)]
    found += [*_of_hypotheses(w), *of_system] or [_relation(w)]
    if tests := nested(w):
        found.append(Aim(w.say("aims.nested.objective"), lambda: tests))
    if searches := searched(w):
        found.append(Aim(w.say("aims.search.objective"), lambda: searches))
    fit = "choice" if ranked_by(w) else "selection" if "selection" in w.entries[name] else "alone"
    if not system:
        found.append(Aim(w.say(f"aims.fit.{fit}", response=response), partial(how_well, w)))
    if w.entries[name].get("predictions"):
        found.append(Aim(w.say("objectives.predictions", response=response), partial(predicted, w)))
    found.append(trust)
    if others := beside(w):
        found.append(Aim(w.say("aims.beside.objective", method=other_methods(w, others)), partial(compared, w)))
    return found


def _trust_aim(w: Writer) -> Aim:
    is_checked = w.models[w.concluding].can.checks_residuals
    return Aim(w.say("aims.assumptions" if is_checked else "aims.trust"), partial(_trust, w))


def of_the_data(w: Writer) -> list[ProcedureChapter]:
    return [one for one in procedure_chapters() if one.concerns == "data" and one.is_used(w)]


def offered(w: Writer, names: Sequence[str] = ()) -> list[Markup]:
    """The predictors of these models, or of all, before any selection, since which of them stay is a result."""
    models = [w.models[name] for name in names or w.models]
    found = [node for m in models for one in predictors(m).values() for node in ([one.base] if one.base else one.forms)]
    dropped = [node for model in models for node in left_out(model)]
    return list(dict.fromkeys(map(w.label, [*found, *dropped])))


def _relation(w: Writer) -> Aim:
    name = w.concluding
    return Aim(
        _question(w), lambda: [*what_matters(w, name), *what_does_not(w, name), *when_clustered(w, name), _outside(w)]
    )


def _outside(w: Writer) -> Markup | None:
    """The predictors that only other models hold."""
    own = offered(w, [w.concluding])
    rest = [name for name in offered(w) if name not in own]
    return w.say("matters.outside", len(rest) > 1, items=w.list(rest[:MOST_NAMED], len(rest))) if rest else None


def _question(w: Writer) -> Markup:
    names, model = offered(w), w.models[w.concluding]
    values = {"response": Variables(w, w.concluding).response, "items": w.list(names), "count": len(names)}
    if not names:
        return w.say("objectives.constant", **values)
    if not model.can.effects:
        return w.say("aims.relation.curve", **values)
    is_crossed = any(len(term) > 1 for term in model.candidates.terms)
    key = "counted" if len(names) > MOST_NAMED else "crossed" if is_crossed else "named" if names[1:] else "alone"
    return w.say(f"aims.relation.{'alone' if model.can.has_categories and key != 'crossed' else key}", **values)


def _of_hypotheses(w: Writer) -> list[Aim]:
    passages = {name: Variables(w, name) for name in w.models}
    found = [Aim(objective(claim), partial(answer, passages[claim.name], claim)) for claim in stated(w)]
    variables = passages[of_main_effects(w)]
    if found and len(variables.found) > 1 and not system_chapter(w):
        if not (asked := asked_about(variables)):
            found.append(_relation(w))
        elif len(asked) > 1 and not variables.model.can.has_categories:  # which has no scale to rank them on
            lead = by_beta(variables) or headline(variables) if leaders_of(variables) else _unranked(variables)
            found.append(Aim(w.say("aims.strongest", response=variables.response), lambda: [lead, controls(variables)]))
    return found


def _unranked(variables: Variables) -> Markup:
    related = [key for key in variables.having("related") if key in asked_about(variables)]
    unsized = [variables.title(key) for key in related if variables.found[key]["strength"] is None]
    return variables.w.listed("matters.unsized", unsized) or variables.w.say("matters.unranked")


def how_well(w: Writer) -> list[Markup | None]:
    """With one term, the test of the whole model is that term's; a hypothesis on it has its own answer."""
    name, entry = w.concluding, w.entries[w.concluding]
    whole, is_asked = standing(entry["overall_finding"]), any(not claim.result["term"] for claim in stated(w))
    is_told = whole["significant"] and len(entry["terms"]) > 1 and entry["intercept"] and not is_asked
    return [
        best(w),
        w.say("aims.overall", p=w.p(whole["p_value"])) if is_told else None,
        *chapter_of(w, name).conclusion(w, name),
        *prediction_error(w, caution=False),
    ]


def prediction_error(w: Writer, caution: bool) -> list[Markup | None]:
    """Only the chosen model is tried on the test rows."""
    chosen = w.results["chosen"]
    is_tried = chosen != w.concluding and "test" in w.entries[chosen]["errors"]
    typical, *warning = expected_error(w, chosen if is_tried else w.concluding, True)
    whose = w.say("findings.predicts", model=w.model(chosen)) if is_tried and typical else None
    return [whose, typical, *(warning if caution else [])]


def _trust(w: Writer) -> list[Markup | None]:
    name, others = w.concluding, []
    for other in elsewhere(w):
        violated = [w.say(f"assumptions.{a}.name") for a in ASSUMPTIONS if passed(w.entries[other], a) is False]
        others.append(w.listed("aims.violated_in", violated, model=w.model(other)))
    told = [] if stated(w) else when_clustered(w, name)  # with the findings
    against = [said for said in overturned(w, name) if said not in told]
    return [*caveats(w, name), *mended(w, name), *doubts(w, name), *others, *against, *limits(w, name)]
