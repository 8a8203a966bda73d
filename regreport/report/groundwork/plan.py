"""What the analysis set out to do, and the steps that it took."""

from markupsafe import Markup

from regreport.formula.syntax import Name, sources
from regreport.report.blocks import Block, Items
from regreport.report.groundwork.usage import Usage, distinct, usage
from regreport.report.sections.names import spoken
from regreport.report.writer import Writer, paragraph

MOST_NAMED = 5  # more predictors than this are only counted


def objectives(w: Writer) -> list[Block]:
    used = usage(w)
    response = spoken(w, w.analysis.models[w.results["chosen"]].transform.original)
    aims = {
        "search": used.searches,
        "selection": used.selections,
        "choice": len(used.entries) > 1,
        "tests": used.tests_coefficients,
        "moderation": used.has_moderation,
        "assumptions": used.tests,
        "remedies": used.remedies,
        "accuracy": used.reported,
        "predictions": used.has_predictions,
    }
    values = {"response": response, "count": w.numbers.count(len(used.entries))}
    items = [
        w.say("objectives.scales") if used.has_scales else None,
        _main_aim(w, used),
        *(w.say(f"objectives.{aim}", False, **values) for aim, applies in aims.items() if applies),
    ]
    return [paragraph(w.say("objectives.opening")), _numbered(items)]


def steps(w: Writer) -> list[Block]:
    used = usage(w)
    opening = w.say("method.opening", False, alpha=w.alpha, **w.results["versions"])
    items = [*_data_steps(w, used), *_building_steps(w, used), *_judging_steps(w, used), w.say("method.conclusion")]
    return [paragraph(opening), _numbered(items)]


def _numbered(items: list[Markup | None]) -> Items:
    return Items([item for item in items if item], numbered=True)


def _fits(w: Writer, used: Usage) -> Markup:
    return w.list([w.say(f"fits.{fit}") for fit in used.fits])


def _main_aim(w: Writer, used: Usage) -> Markup:
    """It names the columns that were on offer, since which of them stay is a result."""
    models = w.analysis.models.values()
    columns = distinct(
        name for model in models for node in model.candidates.variables for name in sorted(sources(node, {}))
    )
    predictors = [w.label(Name(name)) for name in columns]
    response = w.list(list(dict.fromkeys(spoken(w, model.transform.original) for model in models)))
    key = "constant" if not predictors else "model" if len(predictors) <= MOST_NAMED else "model_many"
    values = {"items": w.list(predictors), "count": w.numbers.count(len(predictors))}
    return w.say(f"objectives.{key}", False, response=response, method=_fits(w, used), **values)


def _data_steps(w: Writer, used: Usage) -> list[Markup | None]:
    shares = dict(w.spec.data.split or {})
    parts = [w.say(f"method.parts.{part}", share=w.numbers.level(share)) for part, share in shares.items() if share]
    return [
        w.say("method.data", n=w.numbers.count(w.results["data"]["rows"])),
        w.say("method.scales") if used.has_scales else None,
        w.say("method.describe"),
        w.listed("method.split_in_order" if w.analysis.data.times is not None else "method.split", parts),
    ]


def _building_steps(w: Writer, used: Usage) -> list[Markup | None]:
    methods, criteria = (distinct(selection[key] for selection in used.selections) for key in ("method", "by"))
    folds = w.results.get("folds")
    return [
        w.counted("method.fit", len(used.entries), method=_fits(w, used)),
        w.listed(
            "method.selection",
            [w.say(f"method.selections.{method}") for method in methods],
            criteria=w.list([w.say(f"selection.criteria.{by}") for by in criteria]),
        ),
        w.listed("method.remedies", [w.say(f"method.kinds.{kind}") for kind in used.remedies]),
        w.say("method.cross_validation", folds=w.numbers.count(folds)) if folds else None,
        w.say("method.nested") if used.nested else None,
        _choice(w, used),
    ]


def _choice(w: Writer, used: Usage) -> Markup | None:
    if len(used.entries) == 1:
        return None
    if w.results["choice"]["named"] or not used.criterion:
        return w.say("method.named", model=w.model(w.results["chosen"]))
    return w.say("method.choice", criterion=w.say(f"comparison.criteria.{used.criterion}"))


def _judging_steps(w: Writer, used: Usage) -> list[Markup | None]:
    has_test_rows = any("test" in entry["errors"] for entry in used.reported)
    taken = {
        "tests": used.tests_coefficients,
        "moderation": used.has_moderation,
        "assumptions": used.tests,
        "influence": used.examines_rows("linear") or used.examines_rows("glm"),
        "down_weighted": used.examines_rows("robust"),
        "search": used.searches,
        "test_rows" if has_test_rows else "accuracy": used.reported,
        "predictions": used.has_predictions,
    }
    tests = w.list([w.say("tests.named", test=w.say(f"tests.{test}.name")) for test in used.tests])
    return [w.say(f"method.{step}", items=tests) for step, applies in taken.items() if applies]
