"""A lab report's objectives, and the steps that were taken to meet them."""

from regreport.formula.syntax import sources
from regreport.methods import METHODS
from regreport.report.kinds.assignment.techniques import Techniques, distinct
from regreport.report.kinds.assignment.theory import references, theory_sections
from regreport.report.sections.assumptions.hypotheses import named
from regreport.report.sections.model.names import spoken
from regreport.report.slots import procedure_chapters
from regreport.report.writing import Block, Items, Markup, Parts, Writer, paragraph
from regreport.results.model import is_tested

MOST_NAMED = 5  # more predictors than this are only counted


def objectives(w: Writer) -> list[Block]:
    used = Techniques(w)
    response = spoken(w, w.models[w.results["chosen"]].transform.original)
    aims: dict[str, object] = {
        "search": used.searches,
        "selection": used.selections,
        "choice": len(used.entries) > 1,
        **_tests_and_procedures(w, used),
        "remedies": used.remedies,
        "accuracy": used.reported,
        "predictions": used.predicts,
    }
    values = {"response": response, "count": w.numbers.count(len(used.entries))}
    items = [
        *(w.say(f"objectives.{topic}") for topic in _procedures(w, "data")),
        _main_aim(w, used),
        *(w.say(f"objectives.{aim}", False, **values) for aim, applies in aims.items() if applies),
    ]
    return [paragraph(w.say("objectives.opening")), Items([item for item in items if item], numbered=True)]


def steps(w: Writer) -> list[Block]:
    used = Techniques(w)
    opening = w.say("method.opening", False, alpha=w.alpha, **w.results["versions"])
    items = [*_data_steps(w), *_building_steps(w, used), *_judging_steps(w, used), w.say("method.conclusion")]
    return [paragraph(opening), Items([item for item in items if item], numbered=True)]


def _procedures(w: Writer, concerns: str) -> list[str]:
    return [one.topic for one in procedure_chapters() if one.concerns == concerns and one.is_used(w)]


def _tests_and_procedures(w: Writer, used: Techniques) -> dict[str, object]:
    tested = any(map(is_tested, used.reported))
    return {"tests": tested, **dict.fromkeys(_procedures(w, "model"), True), "assumptions": used.tests}


def _fits(w: Writer, used: Techniques) -> Markup:
    return w.list([w.say(f"fits.{fit}") for fit in used.fits])


def _main_aim(w: Writer, used: Techniques) -> Markup:
    """It names the columns that were on offer, since which of them stay is a result."""
    models = w.models.values()
    columns = (name for model in models for node in model.candidates.variables for name in sorted(sources(node, {})))
    predictors = [w.column(name) for name in distinct(columns)]
    response = w.list(list(dict.fromkeys(spoken(w, model.transform.original) for model in models)))
    key = "constant" if not predictors else "model" if len(predictors) <= MOST_NAMED else "model_many"
    values = {"items": w.list(predictors), "count": w.numbers.count(len(predictors))}
    return w.say(f"objectives.{key}", False, response=response, method=_fits(w, used), **values)


def _data_steps(w: Writer) -> list[Markup | None]:
    shares = dict(w.spec.data.split or {})
    parts = [w.say(f"method.parts.{part}", share=w.numbers.level(share)) for part, share in shares.items() if share]
    return [
        w.say("method.data", n=w.numbers.count(w.results["data"]["rows"])),
        *(w.say(f"method.{topic}") for topic in _procedures(w, "data")),
        w.say("method.describe"),
        w.listed("method.split_in_order" if w.analysis.data.times is not None else "method.split", parts),
    ]


def _building_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    methods = [w.say(f"method.selections.{method}") for method in distinct(s["method"] for s in used.selections)]
    criteria = [w.say(f"selection.criteria.{by}") for by in distinct(s["by"] for s in used.selections)]
    folds = w.results.get("folds")
    return [
        w.counted("method.fit", len(used.entries), method=_fits(w, used)),
        w.listed("method.selection", methods, criteria=w.list(criteria)),
        w.listed("method.remedies", [w.say(f"method.kinds.{kind}") for kind in used.remedies]),
        w.say("method.cross_validation", folds=w.numbers.count(folds)) if folds else None,
        w.say("method.nested") if used.is_nested else None,
        _choice(w, used),
    ]


def _choice(w: Writer, used: Techniques) -> Markup | None:
    if len(used.entries) == 1:
        return None
    if w.results["choice"]["named"] or not used.criterion:
        return w.say("method.named", model=w.model(w.results["chosen"]))
    return w.say("method.choice", criterion=w.say(f"comparison.criteria.{used.criterion}"))


def _judging_steps(w: Writer, used: Techniques) -> list[Markup | None]:
    has_test_rows = any("test" in entry["errors"] for entry in used.reported)
    looks = [
        method.slots("chapter").influence_step for method in METHODS.values() if Techniques(w, method).examines_rows
    ]
    taken: dict[str, object] = {
        **_tests_and_procedures(w, used),
        **dict.fromkeys(filter(None, looks), True),
        "search": used.searches,
        "test_rows" if has_test_rows else "accuracy": used.reported,
        "predictions": used.predicts,
    }
    tests = w.list(named(w, used.tests))
    return [w.say(f"method.{step}", items=tests) for step, applies in taken.items() if applies]


PARTS = Parts({"objectives": objectives, "theory": theory_sections, "method": steps, "references": references})
