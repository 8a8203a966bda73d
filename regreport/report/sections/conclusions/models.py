"""What a report did besides fitting one model: a choice, nested tests, searches, a remedy or another fit."""

from collections.abc import Sequence

from regreport.formula.terms import label
from regreport.report.sections.conclusions.sizes import MOST_NAMED
from regreport.report.sections.hypotheses.claims import claims_of, grouped
from regreport.report.sections.model.names import difference, term_name
from regreport.report.sections.remedies.method import remedy_conclusion
from regreport.report.sections.remedies.outcome import both_converged
from regreport.report.sections.remedies.overturned import objections, remedy_names
from regreport.report.sections.remedies.stated import is_as_stated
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
    forms = Forms(model)
    is_crossed = any(len(term) > 1 or forms.crossed(term[0]) for term in model.formula.terms)
    is_curved = any(forms.is_power(part) for column in model.columns for part in column.parts)
    is_curved |= any(row["effect"]["form"] == "turning_point" for row in entry["coefficient_findings"].values())
    extras = [
        w.say("abstract.with.powers") if is_curved else None,
        w.say("abstract.with.interaction") if is_crossed else None,
        w.say("abstract.with.selection") if "selection" in entry else None,
        *remedy_names(w, name, kinds),
    ]
    fit = w.say(f"fits.{entry['fit']}")
    return w.listed("abstract.with.items", [extra for extra in extras if extra], method=fit) or fit


def left_out_rows(w: Writer, name: str) -> list[Markup | None]:
    """The one remedy that `method_of` does not name."""
    return remedy_conclusion(w, name)[1:] if w.entries[name].get("excluded_count") else []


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
    """The test of one interaction in the concluding model is told with the findings."""
    crossed = [[label(term)] for term in w.models[w.concluding].formula.terms if len(term) > 1]
    tests = [test for test in deciding_tests(w.results) if test["p_value"] is not None]
    own = [test for test in tests if test["full"] != w.concluding or test["added"] not in crossed]
    return [said for test in own for said in _nested(w, test)]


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


def searched(w: Writer) -> list[Markup]:
    said = []
    for name in w.reported:
        if (asked := w.spec.models[name].search) and (search := w.entries[name].get("search")):
            reached = {one: "reached" if search[one]["reached"] else "short" for one in asked.methods}
            groups = grouped(reached, reached.__getitem__)
            named = {key: w.list([w.say(f"aims.search.{one}") for one in own]) for key, own in groups.items()}
            key = "both" if len(named) > 1 else next(iter(named))
            said.append(w.say(f"aims.search.{key}", False, **named, loss=w.say(f"aims.search.{search['loss']}")))
    return said


def testers(w: Writer) -> dict[str, list[Markup]]:
    """The models that test the user's hypotheses for a concluding one that cannot, each with their tags."""
    claims = [claim for claim in claims_of(w) if claim.result["stated"] and w.models[w.concluding].can.is_penalized]
    return {name: [claim.tag for claim in own] for name, own in grouped(claims, lambda claim: claim.name).items()}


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


def compared(w: Writer, is_brief: bool = False) -> list[Markup | None]:
    """What the models `beside` the concluding one mend, and whether they find the same. An abstract names several."""
    names = [name for name in beside(w) if not is_brief or name not in testers(w)]
    if is_brief and len(names) > 1:
        return [w.say("aims.beside.opening", method=other_methods(w, names))]
    return [said for at, name in enumerate(names) for said in _compared(w, name, not at, is_brief)]


def other_methods(w: Writer, names: Sequence[str]) -> Markup:
    """A remedy of the same kind of fit is called by the remedy."""
    found = []
    for name in names:
        is_akin = w.models[name].method == w.models[w.concluding].method
        found.append(w.list(remedy_names(w, name, w.models[name].remedies) if is_akin else []) or method_of(w, name))
    return w.list(list(dict.fromkeys(found)))


def _compared(w: Writer, name: str, is_first: bool, is_brief: bool) -> list[Markup | None]:
    is_akin = w.models[name].method == w.models[w.concluding].method
    return [
        w.say("aims.beside.opening" if is_first else "aims.beside.next", method=other_methods(w, [name])),
        *mended(w, name, with_rest=True),
        *([] if is_akin else chapter_of(w, name).one_page.cautions(w, name)[: 1 if is_brief else None]),
        _agreement(w, name),
        None if is_brief else _errors(w, name),
    ]


def mended(w: Writer, name: str, with_rest: bool = False) -> list[Markup | None]:
    """The violations that a model's own remedy removed, and if asked those that it left."""
    entry = w.entries[name]
    if "remedy" not in entry or not both_converged(entry) or is_as_stated(w.entries, name):
        return []
    found = {"mended": entry["remedy"]["mended"], "still_violated": entry["remedy"]["still_violated"] * with_rest}
    return [w.listed(f"aims.remedy.{key}", [w.say(f"assumptions.{a}.name") for a in own]) for key, own in found.items()]


def _agreement(w: Writer, name: str) -> Markup | None:
    """Of models with the same tested terms, on the same scale."""
    entry, main = w.entries[name], w.entries[w.concluding]
    own, theirs = _verdicts(entry), _verdicts(main)
    if not own or own.keys() != theirs.keys() or entry["response"] != main["response"]:
        return None
    differing = [term_name(w, name, term) for term in own if own[term] != theirs[term]]
    return w.listed("aims.beside.differs", differing) or w.say("aims.beside.agrees")


def _verdicts(entry: ModelResult) -> dict[str, tuple[bool, str | None]]:
    tested = {term: found for term, found in entry["findings"].items() if found["significant"] is not None}
    return {term: (bool(f["significant"]), f["direction"] if f["significant"] else None) for term, f in tested.items()}


def _errors(w: Writer, name: str) -> Markup | None:
    """Only of fits to the same rows. A remedy does not aim at a smaller error."""
    entry, main = w.entries[name], w.entries[w.concluding]
    part = "train"
    if any(w.models[one].can.is_penalized for one in (name, w.concluding)):  # it gives up closeness to its own rows
        part = "validation" if "validation" in entry["errors"] else "cross_validation"
    sizes = [one["errors"][part]["mae"] if part in one["errors"] else None for one in (entry, main)]
    if entry["n"] != main["n"] or None in sizes or gives_probabilities(main) or w.models[name].remedies:
        return None
    own, theirs = (difference(w, w.numbers.number(size), w.models[name].transform.original) for size in sizes)
    return w.say("aims.beside.errors" if part == "train" else "aims.beside.unseen_errors", own=own, theirs=theirs)
