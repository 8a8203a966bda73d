"""A variable's plain correlation with the response, where the model tells another story."""

from regreport.formula.terms import label
from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.hypotheses.claims import Claim
from regreport.report.writing import Markup, Writer, joined
from regreport.results.data import Correlation


def by_itself(claim: Claim, with_tag: bool = False) -> Markup | None:
    """Also where it bears on a failed hypothesis."""
    result, outcome = claim.result, claim.result["outcome"]
    if not (plain := _of_claim(claim)) or (r := plain["r"]) is None:
        return None
    if not plain["significant"]:
        key = "hidden" if is_hidden(claim) else None
    elif outcome in ("supported", "opposite") and result["found"] == ("negative" if r > 0 else "positive"):
        key = "turned"
    else:
        key = {"not_significant": "correlated", "opposite": "agrees"}.get(outcome)
    x = Markup("{} ({})").format(claim.x, claim.tag) if with_tag else claim.x
    said = claim.say(f"discussion.{key}", x=x, r=claim.w.numbers.statistic(r)) if key else None
    return joined(said, _inflated(claim)) if key == "correlated" else said


def _inflated(claim: Claim) -> Markup | None:
    result, term = claim.entry["tests"].get("vif"), claim.result["term"] or ""
    if not result or "by_term" not in result or term not in (vif := Inflation(claim.w, result)).failed:
        return None
    return claim.w.say("shrunken.inflated", x=claim.x, vif=vif.judged_cell(term))


def is_hidden(claim: Claim) -> bool:
    """Whether its effect shows only once the other variables are allowed for."""
    plain = _of_claim(claim)
    return bool(plain and _is_nil(plain) and claim.result["outcome"] in ("supported", "opposite"))


def only_with_others(w: Writer, name: str) -> Markup | None:
    """The first significant variable whose scatter shows no trend. A wrong sign is explained with its hypothesis."""
    model, findings = w.models[name], w.entries[name]["findings"]
    told = {found["term"] for found in w.results["hypotheses"].values() if found["outcome"] == "opposite"}
    for term in model.formula.terms:
        found, plain = findings[label(term)], _plain(w, name, label(term))
        is_clear = found["significant"] and found["sign_tells_all"] and not found["overturned_by"]
        if is_clear and plain and _is_nil(plain) and label(term) not in told:
            y = w.label(model.transform.original)
            return w.say("discussion.hidden", x=w.term(term), y=y, r=w.numbers.statistic(plain["r"]))
    return None


def _of_claim(claim: Claim) -> Correlation | None:
    is_column = claim.form == "effect" and claim.variables == claim.nodes and len(claim.nodes) == 1
    return _plain(claim.w, claim.name, str(claim.nodes[0])) if is_column else None


def _plain(w: Writer, name: str, column: str) -> Correlation | None:
    if w.models[name].can.is_panel:  # its effects, and not the other variables, may be what tells the two apart
        return None
    if w.models[name].formula.offsets or "rate" in w.results["data"]:  # so may an offset
        return None
    tests = w.results["data"]["correlation_tests"].get(str(w.models[name].transform.original), {})
    return tests.get(column) if len(w.entries[name]["terms"]) > 1 else None


def _is_nil(plain: Correlation) -> bool:
    return plain["r"] is not None and not plain["significant"] and plain["strength"] == "very_weak"
