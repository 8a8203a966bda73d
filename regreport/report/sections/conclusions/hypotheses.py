"""The user's hypotheses as objectives, and their answers."""

from regreport.report.sections.conclusions.matters import asked_about
from regreport.report.sections.conclusions.sizes import Variables, sizes_of_term
from regreport.report.sections.hypotheses.claims import Claim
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
    claim = _claim(variables, tag)
    key: str = (claim.result["direction"] or "either") if claim.result["term"] else "together"
    return variables.w.say(f"aims.hypothesis.{'crossed' if _is_crossed(claim) else key}", **_values(variables, claim))


def answer(variables: Variables, tag: str) -> list[Markup | None]:
    w, claim = variables.w, _claim(variables, tag)
    found, values = claim.result, _values(variables, claim)
    outcome, term = found["outcome"], found["term"]
    key: str = outcome
    if outcome in ("supported", "not_significant") and not term:
        key = f"together.{outcome}"
    elif outcome in ("supported", "opposite") and _is_crossed(claim):
        key = "crossed" if outcome == "supported" else "crossed_opposite"
    elif outcome in ("supported", "opposite"):
        key = f"{outcome}.{found['found'] or 'either'}"
    is_shown = outcome in ("supported", "opposite")
    # A variable's own hypothesis leaves its moderation to the hypothesis on that.
    is_whole = term and (found["kind"] == "effect" or _is_crossed(claim))
    return [
        w.say(f"aims.answer.{key}", **values),
        *(sizes_of_term(variables, term) if is_shown and is_whole and term else []),
        w.say("aims.answer.part") if term and not is_whole and outcome != "left_out" else None,
    ]


def controls(variables: Variables) -> Markup | None:
    asked = asked_about(variables)
    related = [key for key in variables.having("related") if key not in asked]
    return variables.w.say("aims.controls", len(related) > 1, items=variables.titles(related)) if related else None


def _claim(variables: Variables, tag: str) -> Claim:
    return Claim(variables.w, variables.name, tag, variables.w.results["hypotheses"][tag])


def _is_crossed(claim: Claim) -> bool:
    return len(claim.variables) > 1 or claim.moderated is not None


def _values(variables: Variables, claim: Claim) -> dict[str, Markup | str]:
    """A direction holds for the variable as the hypothesis names it, which may run against the model's form of it."""
    crossed = [claim.moderated.focal, claim.moderated.moderator] if claim.moderated else claim.variables
    x = claim.w.term(crossed) if _is_crossed(claim) else claim.contrasted
    return {"name": claim.key, "x": x, "response": variables.response}
