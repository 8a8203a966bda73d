"""What differs in one model. Each difference says whether it `is_news`."""

from regreport.engine.stability import Departure
from regreport.formula.design import INTERCEPT
from regreport.monitor.changes import thresholds
from regreport.monitor.changes.coefficients import differences, has_flipped, move_p_value, overturned
from regreport.monitor.changes.evidence import gather_evidence
from regreport.monitor.changes.refitting import has_other_columns, rebased, restated
from regreport.monitor.changes.samples import Samples
from regreport.monitor.changes.verdicts import flip_p_value, flipped
from regreport.results.plain import Json

LISTS = ("coefficients", "terms", "verdicts")


def described(name: str, earlier: Json, results: Json, is_deliberate: bool, samples: Samples | None) -> Json:
    """Without tests. A flip is news only if it is known not to be chance: the method is another one."""
    found = _differences(name, earlier, results)
    found["rebased"], incomparable = (
        rebased(samples.old.models[name], samples.now.models[name]) if samples else ([], ())
    )
    found["coefficients"] = [
        change | {"is_news": change["left_interval"] or is_deliberate}
        for change in found["coefficients"]
        if change["name"] not in incomparable and (change["left_interval"] or has_flipped(change))
    ]
    for change in (*found["terms"], *found["verdicts"]):
        change["is_news"] = is_deliberate or change.get("is_forced", False)
    is_another = is_deliberate and bool(found["response"] or found["fit"])
    return found | {"is_tested": False, "has_news": _has_news(found) or is_another}


def tested(name: str, samples: Samples, models: int) -> Json:
    """The chance of false news is shared among this many `models`."""
    old, now = samples.old.models[name], samples.now.models[name]
    before, entry = samples.old.results["models"][name], samples.now.results["models"][name]
    evidence, found = gather_evidence(samples, name), _differences(name, samples.old.results, samples.now.results)

    def judged(change: Json, p: float, level: float, among: int = 1) -> Json:
        return change | {"p_value": p, "is_news": p < level / models / max(1, among)}

    def departure(test: Departure | None, level: float) -> Json | None:
        return judged(vars(test), test.p_value, level) if test else None

    found["rebased"] = rebased(old, now)[0]
    alike: Json | None = entry
    if has_other_columns(old, now):
        alike, alpha = restated(samples, name, name), samples.now.results["alpha"]
        found["coefficients"] = differences(before, alike, (alpha, alpha), overturned(before, entry)) if alike else []
        found["is_restated"] = bool(alike)
    is_alike = found["is_restated"] or old.formula == now.formula
    moves = [
        judged(change, move_p_value(change, evidence, now, alike, is_alike), thresholds.COEFFICIENTS, len(old.columns))
        for change in found["coefficients"]
        if alike
    ]
    found["coefficients"] = sorted(
        (change for change in moves if change["is_news"] or has_flipped(change)),
        key=lambda change: (change["name"] == INTERCEPT, change["p_value"]),
    )
    found["terms"] = [
        judged(change, evidence.terms.get(change["term"], 1.0), thresholds.TERMS, len(evidence.terms))
        | ({"is_news": True} if change["is_forced"] else {})
        for change in found["terms"]
    ]
    looked_at = len(entry["assumptions"])
    found["verdicts"] = [
        judged(
            change, flip_p_value(change["assumption"], before, entry, evidence.overlap), thresholds.VERDICTS, looked_at
        )
        for change in found["verdicts"]
    ]
    found |= {
        "is_tested": bool(evidence.coefficients),
        "wild_rows": evidence.wild_rows,
        "prediction": evidence.prediction,
        "chow": departure(evidence.chow, thresholds.BREAK),
        "errors": departure(evidence.errors, thresholds.ERRORS),
    }
    departs = any(test and test["is_news"] for test in (found["chow"], found["errors"]))
    return found | {"departs": departs, "has_news": _has_news(found) or departs}


def has_moved(model: Json) -> bool:
    return any(change["is_news"] for key in LISTS for change in model[key])


def _has_news(model: Json) -> bool:
    """Separation is bound to end as rows come."""
    return has_moved(model) or model["converged"] is not None or bool(model["separated"] and model["separated"]["now"])


def _differences(name: str, earlier: Json, results: Json) -> Json:
    before, now = earlier["models"][name], results["models"][name]
    # An interaction is one term in whichever order its parts are written.
    old, new = ({frozenset(term.split(":")): term for term in entry["terms"]} for entry in (before, now))

    def term(name: str, change: str, other: Json) -> Json:
        """It is forced if the other run had no choice, as when a column came or went under a `.`."""
        return {"term": name, "change": change, "is_forced": name not in other.get("selection", {}).get("scope", [])}

    was, stays = (bool(entry.get("separation")) for entry in (before, now))

    def other(key: str) -> Json | None:
        return None if before[key] == now[key] else {"before": before[key], "now": now[key]}

    return {
        **{key: other(key) for key in ("response", "fit", "converged")},
        "separated": None if was == stays else {"before": was, "now": stays},
        "coefficients": differences(before, now, (earlier["alpha"], results["alpha"]), overturned(before, now)),
        "terms": [
            *(term(name, "added", before) for key, name in new.items() if key not in old),
            *(term(name, "removed", now) for key, name in old.items() if key not in new),
        ],
        "verdicts": flipped(before, now),
        "is_restated": False,
        "rebased": [],
        "wild_rows": [],
        "departs": False,
        **dict.fromkeys(("prediction", "chow", "errors")),
    }
