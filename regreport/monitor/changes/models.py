"""What differs in one model. Each difference says whether it `is_news`."""

from typing import TypeVar

from regreport.engine.stability import Departure
from regreport.formula.design import INTERCEPT
from regreport.monitor.changes import moves, thresholds
from regreport.monitor.changes.evidence import gather_evidence
from regreport.monitor.changes.refitting import has_other_columns, rebased, refitted_entry
from regreport.monitor.changes.samples import Samples
from regreport.results.changes import Judged, ModelChanges, NewRowsTest, Presence, Shift, TermChange
from regreport.results.model import ModelResult
from regreport.results.whole import Results

T = TypeVar("T")


def described(
    name: str, earlier: Results, results: Results, is_deliberate: bool, samples: Samples | None
) -> ModelChanges:
    """Without tests. A flip is news only if it is known not to be chance: the method is another one."""
    found, incomparable = _differences(name, earlier, results), set[str]()
    if samples:
        found["rebased"], incomparable = rebased(samples.old.models[name], samples.now.models[name])
    found["coefficients"] = [
        {**change, "is_news": change["left_interval"]}
        for change in found["coefficients"]
        if change["name"] not in incomparable and (change["left_interval"] or moves.has_flipped(change))
    ]
    for change in _listed(found):
        change["is_news"] |= is_deliberate
    found["has_news"] = _has_news(found) or (is_deliberate and bool(found["response"] or found["fit"]))
    return found


def tested(name: str, samples: Samples, models: int) -> ModelChanges:
    """The chance of false news is shared among this many `models`."""
    old, now = samples.old.models[name], samples.now.models[name]
    before, entry = samples.old.results["models"][name], samples.now.results["models"][name]
    evidence, found = gather_evidence(samples, name), _differences(name, samples.old.results, samples.now.results)

    def judge(change: Judged, p: float, level: float, among: int) -> None:
        change["p_value"] = p
        change["is_news"] |= p < level / models / max(1, among)

    def departure(test: Departure | None, level: float) -> NewRowsTest | None:
        if test is None:
            return None
        is_news = test.p_value < level / models
        return NewRowsTest(statistic=test.statistic, df1=test.df1, df2=test.df2, p_value=test.p_value, is_news=is_news)

    found["rebased"] = rebased(old, now)[0]
    alike: ModelResult | None = entry
    if has_other_columns(old, now):
        alike, alpha = refitted_entry(samples, name, name), samples.old.results["alpha"]
        found["coefficients"] = (
            moves.differences(before, alike, alpha, moves.overturned(before, entry)) if alike else []
        )
        found["is_restated"] = bool(alike)
    is_alike = found["is_restated"] or old.formula == now.formula
    for move in found["coefficients"]:
        p = moves.move_p_value(move, evidence, now, alike or entry, is_alike)
        judge(move, p, thresholds.COEFFICIENTS, len(old.columns))
    found["coefficients"] = sorted(
        (move for move in found["coefficients"] if move["is_news"] or moves.has_flipped(move)),
        key=lambda move: (move["name"] == INTERCEPT, move["p_value"]),
    )
    for term in found["terms"]:
        judge(term, evidence.terms.get(term["term"], 1.0), thresholds.TERMS, len(evidence.terms))
    for verdict in found["verdicts"]:
        p = moves.flip_p_value(verdict["assumption"], before, entry, evidence.overlap)
        judge(verdict, p, thresholds.VERDICTS, len(entry["assumptions"]))
    found |= {
        "is_tested": bool(evidence.coefficients),
        "wild_rows": evidence.wild_rows,
        "prediction": evidence.prediction,
        "chow": departure(evidence.chow, thresholds.BREAK),
        "errors": departure(evidence.errors, thresholds.ERRORS),
    }
    departs = any(test and test["is_news"] for test in (found["chow"], found["errors"]))
    if departs and (scores := evidence.prediction) and "accuracy" not in scores:
        found["is_biased"] = abs(scores.get("bias") or 0) > (scores.get("rmse") or 0) / 2
    return {**found, "departs": departs, "has_news": _has_news(found) or departs}


def has_moved(model: ModelChanges) -> bool:
    return any(change["is_news"] for change in _listed(model))


def _listed(model: ModelChanges) -> list[Judged]:
    return [*model["coefficients"], *model["terms"], *model["verdicts"]]


def _has_news(model: ModelChanges) -> bool:
    """Separation is bound to end as rows come."""
    return has_moved(model) or model["converged"] is not None or bool(model["separated"] and model["separated"]["now"])


def _differences(name: str, earlier: Results, results: Results) -> ModelChanges:
    before, now = earlier["models"][name], results["models"][name]
    return {
        "response": _shift(before["response"], now["response"]),
        "fit": _shift(before["fit"], now["fit"]),
        "converged": _shift(before["converged"], now["converged"]),
        "separated": _shift(bool(before.get("separation")), bool(now.get("separation"))),
        "coefficients": moves.differences(before, now, earlier["alpha"], moves.overturned(before, now)),
        "terms": [*_terms_only_in(now, before, "added"), *_terms_only_in(before, now, "removed")],
        "verdicts": moves.flipped_verdicts(before, now),
        "is_restated": False,
        "rebased": [],
        "wild_rows": [],
        "departs": False,
        "prediction": None,
        "chow": None,
        "errors": None,
        "is_tested": False,
        "has_news": False,
    }


def _shift(before: T, now: T) -> Shift[T] | None:
    return None if before == now else {"before": before, "now": now}


def _terms_only_in(entry: ModelResult, other: ModelResult, change: Presence) -> list[TermChange]:
    """An interaction is one term in whichever order its parts are written."""
    shared = {frozenset(term.split(":")) for term in other["terms"]}
    offered = other["selection"].get("scope", []) if "selection" in other else []
    return [
        {"term": term, "change": change, "is_forced": term not in offered, "is_news": term not in offered}
        for term in entry["terms"]
        if frozenset(term.split(":")) not in shared
    ]
