"""The user's hypotheses as objectives, and their answers."""

from regreport.formula.terms import label
from regreport.report.sections.conclusions.matters import asked_about
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.writing import Markup, Writer
from regreport.results.hypotheses import HypothesisResult


def stated(w: Writer) -> dict[str, HypothesisResult]:
    return {tag: found for tag, found in w.results["hypotheses"].items() if found["stated"]}


def elsewhere(w: Writer) -> dict[str, list[str]]:
    """The hypotheses that other models than the concluding one test, by model."""
    tags = {name: [tag for tag, found in stated(w).items() if found["model"] == name] for name in w.models}
    return {name: own for name, own in tags.items() if own and name != w.concluding}


def in_other_models(w: Writer) -> list[Markup | None]:
    return [w.listed("aims.in_model", tags, model=w.model(name)) for name, tags in elsewhere(w).items()]


def objective(variables: Variables, tag: str) -> Markup:
    found = variables.w.results["hypotheses"][tag]
    key: str = (found["direction"] or "either") if found["term"] else "together"
    key = "crossed" if len(found["variables"]) > 1 else key
    return variables.w.say(f"aims.hypothesis.{key}", **_values(variables, tag))


def answer(variables: Variables, tag: str) -> list[Markup | None]:
    w, found, values = variables.w, variables.w.results["hypotheses"][tag], _values(variables, tag)
    outcome, term = found["outcome"], found["term"]
    key: str = outcome
    if outcome in ("supported", "not_significant") and not term:
        key = f"together.{outcome}"
    elif outcome in ("supported", "opposite") and len(found["variables"]) > 1:
        key = "crossed" if outcome == "supported" else "crossed_opposite"
    elif outcome in ("supported", "opposite"):
        key = f"{outcome}.{found['found'] or 'either'}"
    is_shown = outcome in ("supported", "opposite")
    # A variable's own hypothesis leaves its moderation to the hypothesis on that.
    is_whole = term and (found["kind"] == "effect" or len(found["variables"]) > 1)
    return [
        w.say(f"aims.answer.{key}", **values),
        *(sizes_of_term(variables, term) if is_shown and is_whole and term else []),
        w.say("aims.answer.part") if term and not is_whole and outcome != "left_out" else None,
    ]


def controls(variables: Variables) -> Markup | None:
    asked = asked_about(variables)
    related = [key for key in variables.having("related") if key not in asked]
    return variables.w.say("aims.controls", len(related) > 1, items=variables.titles(related)) if related else None


def _values(variables: Variables, tag: str) -> dict[str, Markup | str]:
    w, model, found = variables.w, variables.model, variables.w.results["hypotheses"][tag]
    term = next((term for term in (*model.formula.terms, *model.candidates.terms) if label(term) == found["term"]), ())
    bases = {node: one.base for one in variables.predictors.values() if len(one.forms) == 1 for node in one.forms}
    x = w.term([bases.get(node) or node for node in term]) if term else ""
    return {"name": tag, "x": x, "response": variables.response}
