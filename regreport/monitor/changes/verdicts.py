"""Verdicts on assumptions that flipped, and whether the evidence behind them moved by more than chance."""

import math

from regreport.engine.distributions import normal_cdf, normal_quantile
from regreport.results.changes import VerdictChange
from regreport.results.model import ModelResult

# The statistics of these tests are far from normal once an assumption is even mildly violated: one row can move them
# a long way. So a difference is never taken to vary less than one statistic does.
LEAST_VARIANCE = 1.0


def flipped(before: ModelResult, now: ModelResult) -> list[VerdictChange]:
    verdicts = {name: verdict["passed"] for name, verdict in before["assumptions"].items()}
    return [
        {"assumption": name, "passed": bool(verdict["passed"]), "is_news": False}
        for name, verdict in now["assumptions"].items()
        if {verdict["passed"], verdicts.get(name)} == {True, False}
    ]


def flip_p_value(assumption: str, before: ModelResult, now: ModelResult, overlap: float) -> float:
    """`overlap` is the variance of a difference between the runs, over that of one row."""
    if assumption == "no_collinearity":  # the logarithm of a large VIF has a variance of about 4 / n
        change = abs(math.log(_largest_vif(now) / _largest_vif(before)))
        return 2 * normal_cdf(-change / math.sqrt(4 * max(overlap, 1 / now["n"])))
    # More rows make the same departure more significant, so the earlier score is scaled to today's rows.
    growth = now["n"] / before["n"]
    change = _score(now, assumption) - _score(before, assumption) * math.sqrt(growth)
    change = -change if now["assumptions"][assumption]["passed"] else change
    return normal_cdf(-change / math.sqrt(max(LEAST_VARIANCE, now["n"] * overlap)))


def _score(entry: ModelResult, assumption: str) -> float:
    """The strongest evidence against the assumption as a normal score, allowing for the number of its tests."""
    p_values = []
    for name in entry["assumptions"][assumption]["rests_on"]:
        test = entry["tests"][name]
        for part in test.get("by_term", {name: test}).values():
            if (p := part.get("p_value")) is not None:
                p_values.append(2 * min(p, 1 - p) if name == "durbin_watson" else p)
    smallest = min(p_values, default=1.0) * max(1, len(p_values))
    return -normal_quantile(min(max(smallest, 1e-300), 0.5))


def _largest_vif(entry: ModelResult) -> float:
    terms = [term for term in entry["tests"]["vif"]["by_term"].values() if term["passed"] is not None]
    return float(max((term["judged"] or 1e300 for term in terms), default=1.0))  # None is infinite
