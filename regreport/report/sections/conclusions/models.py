"""What a report did besides fitting one model: a choice, nested tests, searches, a remedy or another fit."""

from collections.abc import Iterator

from regreport.report.sections.conclusions.sizes import MOST_NAMED
from regreport.report.sections.model.names import difference, term_name
from regreport.report.sections.remedies.outcome import both_converged
from regreport.report.sections.remedies.overturned import objections, remedy_names
from regreport.report.slots import chapter_of
from regreport.report.writing import Markup, Writer
from regreport.results.forms import Forms
from regreport.results.model import ModelResult, gives_probabilities
from regreport.results.whole import Comparison, deciding_tests

MOST_GIVEN = 3  # terms of a reduced model, which is otherwise called by its name


def method_of(w: Writer, name: str) -> Markup:
    """What the model is, for a reader who has not met its name."""
    entry, model = w.entries[name], w.models[name]
    kinds = [kind for kind in model.remedies if kind not in ("exclude", entry["fit"])]
    is_curved = any(Forms(model).is_curve(part) for column in model.columns for part in column.parts)
    is_curved |= any(row["effect"]["form"] == "turning_point" for row in entry["coefficient_findings"].values())
    extras = [
        w.say("abstract.with.powers") if is_curved else None,
        w.say("abstract.with.interaction") if any(len(term) > 1 for term in model.formula.terms) else None,
        w.say(f"method.selections.{entry['selection']['method']}") if "selection" in entry else None,
        *remedy_names(w, name, kinds),
    ]
    fit = w.say(f"fits.{entry['fit']}")
    return w.listed("abstract.with.items", [extra for extra in extras if extra], method=fit) or fit


def ranked_by(w: Writer) -> Markup | None:
    """The criterion, if one chose among the models."""
    choice = w.results["choice"]
    is_ranked = choice["rivals"] and not choice["named"] and len(choice["scores"]) > 1
    return w.say(f"comparison.criteria.{choice['by']}") if is_ranked else None


def best(w: Writer) -> Markup | None:
    """Where a remedy has taken the winner's place, that is told instead."""
    choice, name, criterion = w.results["choice"], w.concluding, ranked_by(w)
    if not criterion or name != w.results["chosen"]:
        return None
    scores, other = choice["scores"], choice["runner_up"]
    values = {"model": w.model(name), "criterion": criterion}
    if len(scores) > 2 or other is None or scores[name] is None:
        return w.say("aims.best", **values, count=w.numbers.count(len(scores)))
    own, theirs = (w.numbers.measure(choice["by"], scores[one]) for one in (name, other))
    key = "aims.barely_better" if choice["close"] else "aims.better"
    return w.say(key, **values, other=w.model(other), own=own, theirs=theirs)


def nested(w: Writer) -> list[Markup | None]:
    return [said for test in deciding_tests(w.results) if test["p_value"] is not None for said in _nested(w, test)]


def _nested(w: Writer, test: Comparison) -> list[Markup | None]:
    added = [term_name(w, test["full"], term) for term in test["added"]]
    given = [w.term(term) for term in w.models[test["reduced"]].formula.terms]
    key = "freed" if not added else "first" if not given else "after" if len(given) <= MOST_GIVEN else "to_model"
    said = w.say(
        f"aims.nested.{key}.{'significant' if test['significant'] else 'not_significant'}",
        items=w.list(added[:MOST_NAMED], len(added)),
        given=w.list(given),
        reduced=w.model(test["reduced"]),
        full=w.model(test["full"]),
        p=w.p(test["p_value"]),
    )
    return [said, *objections(w, test["full"], test["added"], overall=False)]


def searched(w: Writer) -> list[Markup | None]:
    said = []
    for name in w.reported:
        if (asked := w.spec.models[name].search) and (search := w.entries[name].get("search")):
            for key, wanted in (("reached", True), ("short", False)):
                own = [method for method in dict.fromkeys(asked.methods) if search[method]["reached"] == wanted]
                named = [w.say(f"aims.search.{method}") for method in own]
                said.append(w.listed(f"aims.search.{key}", named, loss=w.say(f"aims.search.{search['loss']}")))
    return said


def beside(w: Writer) -> list[str]:
    """The models with a chapter that fit the concluding model's response in another way."""
    main = w.models[w.concluding]
    return [
        name
        for name in w.reported
        if name not in (w.concluding, w.results["chosen"])
        and w.entries[name]["converged"]
        and w.entries[name]["original_response"] == w.entries[w.concluding]["original_response"]
        and (w.entries[name]["fit"], w.models[name].remedies) != (w.entries[w.concluding]["fit"], main.remedies)
    ]


def compared(w: Writer, name: str, is_brief: bool = False) -> list[Markup | None]:
    """What a model `beside` the concluding one mends, and whether it finds the same."""
    entry, main = w.entries[name], w.entries[w.concluding]
    rows = w.counted("aims.beside.without", count) if (count := entry.get("excluded_count")) else None
    return [
        w.say("aims.beside.opening", method=method_of(w, name)),
        rows,
        *mended(w, name, with_rest=True),
        *chapter_of(w, name).one_page.cautions(w, name)[: 1 if is_brief else None],
        w.say("aims.beside.agrees") if _verdicts(entry) and _verdicts(entry) == _verdicts(main) else None,
        None if is_brief else _errors(w, name),
    ]


def mended(w: Writer, name: str, with_rest: bool = False) -> Iterator[Markup | None]:
    """The violations that a model's own remedy removed, and if asked those that it left."""
    entry = w.entries[name]
    if "remedy" in entry and both_converged(entry):
        for key in ("mended", "still_violated")[: 1 + with_rest]:
            found = entry["remedy"]["mended"] if key == "mended" else entry["remedy"]["still_violated"]
            yield w.listed(f"aims.remedy.{key}", [w.say(f"assumptions.{one}.name") for one in found])


def _verdicts(entry: ModelResult) -> dict[str, tuple[bool, str | None]]:
    tested = {term: found for term, found in entry["findings"].items() if found["significant"] is not None}
    return {term: (bool(f["significant"]), f["direction"] if f["significant"] else None) for term, f in tested.items()}


def _errors(w: Writer, name: str) -> Markup | None:
    """Only of fits to the same rows. A remedy does not aim at a smaller error."""
    entry, main = w.entries[name], w.entries[w.concluding]
    sizes = [one["errors"]["train"]["mae"] for one in (entry, main)]
    if entry["n"] != main["n"] or None in sizes or gives_probabilities(main) or w.models[name].remedies:
        return None
    own, theirs = (difference(w, w.numbers.number(size), w.models[name].transform.original) for size in sizes)
    return w.say("aims.beside.errors", own=own, theirs=theirs)
