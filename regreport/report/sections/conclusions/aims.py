"""The objectives, each with its answer, so that the conclusion follows them one for one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from regreport.core.assumptions import ASSUMPTIONS
from regreport.report.sections.conclusions.hypotheses import answer, controls, elsewhere, objective, stated
from regreport.report.sections.conclusions.matters import headline, what_does_not, what_matters
from regreport.report.sections.conclusions.sizes import MOST_NAMED, Variables
from regreport.report.sections.conclusions.trust import doubts, limits, overturned
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.names import measured
from regreport.report.sections.predictions.accuracy import expected_error
from regreport.report.slots import ProcedureChapter, chapter_of, procedure_chapters
from regreport.report.writing import Markup, Writer
from regreport.results.checks import passed
from regreport.results.model import gives_probabilities
from regreport.results.predictors import left_out, predictors


@dataclass(frozen=True)
class Aim:
    objective: Markup
    answer: Callable[[], Sequence[Markup | None]]


def aims(w: Writer) -> list[Aim]:
    name = w.concluding
    response = Variables(w, name).response
    used = [one for one in procedure_chapters() if one.concerns == "data" and one.is_used(w)]
    found = [Aim(w.say(f"objectives.{one.topic}"), partial(_of_procedure, w, one)) for one in used]
    found += _of_hypotheses(w) or [Aim(_relation(w), lambda: [*what_matters(w, name), *what_does_not(w, name)])]
    fit = "choice" if ranked_by(w) else "selection" if "selection" in w.entries[name] else "alone"
    found.append(Aim(w.say(f"aims.fit.{fit}", response=response), partial(how_well, w)))
    if w.entries[name].get("predictions"):
        found.append(Aim(w.say("objectives.predictions", response=response), partial(_predicted, w)))
    is_checked = w.models[name].can.checks_residuals
    return [*found, Aim(w.say("aims.assumptions" if is_checked else "aims.trust"), partial(_trust, w))]


def offered(w: Writer) -> list[Markup]:
    """The predictors of every model before any selection, since which of them stay is a result."""
    models = w.models.values()
    found = [node for m in models for one in predictors(m).values() for node in ([one.base] if one.base else one.forms)]
    dropped = [node for model in models for node in left_out(model)]
    return list(dict.fromkeys(map(w.label, [*found, *dropped])))


def _relation(w: Writer) -> Markup:
    names, model = offered(w), w.models[w.concluding]
    values = {"response": Variables(w, w.concluding).response, "items": w.list(names), "count": len(names)}
    if not names:
        return w.say("objectives.constant", **values)
    if not model.can.effects:
        return w.say("aims.relation.curve", **values)
    is_crossed = any(len(term) > 1 for term in model.candidates.terms)
    key = "counted" if len(names) > MOST_NAMED else "crossed" if is_crossed else "named" if names[1:] else "alone"
    return w.say(f"aims.relation.{key}", **values)


def _of_hypotheses(w: Writer) -> list[Aim]:
    passages = {name: Variables(w, name) for name in w.models}
    found = [
        Aim(objective(passages[one["model"]], tag), partial(answer, passages[one["model"]], tag))
        for tag, one in stated(w).items()
    ]
    variables = passages[w.concluding]
    own = [one for one in stated(w).values() if one["term"] and one["model"] == w.concluding]
    if found and len(variables.found) > 1:
        importance = w.results["conclusion"]["importance"][w.concluding]
        is_asked = len({key for one in own for key in variables.of_term(one["term"] or "")}) > 1
        if not own:
            found.append(Aim(_relation(w), lambda: [*what_matters(w, w.concluding), *what_does_not(w, w.concluding)]))
        elif is_asked:
            ranking = [headline(variables) if importance["leaders"] else w.say("matters.unranked"), controls(variables)]
            found.append(Aim(w.say("aims.strongest", response=variables.response), lambda: ranking))
    return found


def ranked_by(w: Writer) -> Markup | None:
    """The criterion, if one chose among the models."""
    choice = w.results["choice"]
    is_ranked = choice["rivals"] and not choice["named"] and len(choice["scores"]) > 1
    return w.say(f"comparison.criteria.{choice['by']}") if is_ranked else None


def how_well(w: Writer) -> list[Markup | None]:
    name, criterion = w.concluding, ranked_by(w)
    best = criterion and w.say("aims.best", model=w.model(w.results["chosen"]), criterion=criterion)
    return [
        best if name == w.results["chosen"] else None,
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


def _of_procedure(w: Writer, procedure: ProcedureChapter) -> Sequence[Markup | None]:
    found = procedure.doubts(w, w.concluding)
    return found if any(found) else [w.say(f"aims.sound.{procedure.topic}")]


def _predicted(w: Writer) -> list[Markup | None]:
    entry, original = w.entries[w.concluding], w.models[w.concluding].transform.original
    cases, total = entry["predictions"], entry["prediction_count"]
    fits = [fit for case in cases if (fit := case.get("original", case)["fit"]) is not None]
    if len(fits) < total:
        return [w.counted("aims.predicted.some", total)]
    is_share = gives_probabilities(entry)
    low, high = (
        w.numbers.percent(fit) if is_share else measured(w, w.numbers.number(fit), original)
        for fit in (min(fits), max(fits))
    )
    response = Variables(w, w.concluding).response
    y = w.say("sizes.probability", y=response) if is_share else response
    return [
        w.counted("aims.predicted.all", total, y=y, low=low, high=high),
        w.say("aims.predicted.outside", total > 1) if any(case["outside"] for case in cases) else None,
    ]


def _trust(w: Writer) -> list[Markup | None]:
    name, others = w.concluding, []
    for other in elsewhere(w):
        violated = [w.say(f"assumptions.{a}.name") for a in ASSUMPTIONS if passed(w.entries[other], a) is False]
        others.append(w.listed("aims.violated_in", violated, model=w.model(other)))
    return [*caveats(w, name), *doubts(w, name), *others, *overturned(w, name), *limits(w, name)]
