"""The coefficients and verdicts of a model that moved or flipped, and whether by more than chance."""

import math

from regreport.analysis.findings import is_significant
from regreport.analysis.model import FittedModel
from regreport.engine.distributions import normal_cdf, normal_quantile, t_p_value
from regreport.monitor.changes.evidence import Evidence
from regreport.results.changes import CoefficientChange, VerdictChange
from regreport.results.checks import reported_verdicts
from regreport.results.model import ModelResult, as_reported
from regreport.results.monitored import link_of

# The statistics of these tests are far from normal once an assumption is even mildly violated: one row can move them
# a long way. So a difference is never taken to vary less than one statistic does.
LEAST_VARIANCE = 1.0


def differences(before: ModelResult, now: ModelResult, alpha: float, undecided: set[str]) -> list[CoefficientChange]:
    """Every coefficient that both of a model's entries have, on the same scale. `alpha` is the earlier run's.

    Nothing is said of the significance of the `undecided`.
    """
    if (before["response"], link_of(before["fit"])) != (now["response"], link_of(now["fit"])):
        return []
    found: list[CoefficientChange] = []
    rows, findings = as_reported(before)["coefficients"], before.get("coefficient_findings")
    for name, new in now["coefficient_findings"].items():
        if (old := rows.get(name)) and old["estimate"] is not None and new["estimate"] is not None:
            # The results of an earlier version may have no findings.
            was = findings[name]["significant"] if findings else is_significant(old["p_value"], alpha)
            has_crossed = name not in undecided and {was, new["significant"]} == {True, False}
            lower, upper = old["lower"], old["upper"]
            change: CoefficientChange = {
                "name": name,
                "before": old["estimate"],
                "now": new["estimate"],
                "p_before": old["p_value"],
                "p_now": new["p_value"],
                "changed_sign": old["estimate"] * new["estimate"] < 0,
                "significance": ("gained" if new["significant"] else "lost") if has_crossed else None,
                "left_interval": lower is not None and upper is not None and not lower <= new["estimate"] <= upper,
                "is_news": False,
            }
            found.append(change)
    return found


def overturned(*entries: ModelResult) -> set[str]:
    """The coefficients whose finding, in one of these entries of a model, a remedy in the spec does not bear out."""
    findings = (item for entry in entries for item in entry.get("coefficient_findings", {}).items())
    return {name for name, found in findings if found.get("overturned_by")}


def has_flipped(change: CoefficientChange) -> bool:
    return bool(change["changed_sign"] or change["significance"])


def move_p_value(
    change: CoefficientChange, evidence: Evidence, now: FittedModel, entry: ModelResult, is_alike: bool
) -> float:
    """`is_alike` says that the `entry` has the terms and the scales of the earlier model."""
    move, p = evidence.coefficients.get(change["name"], (math.nan, math.nan))
    difference = change["now"] - change["before"]
    if math.isnan(p) or (is_alike and difference * move < move**2 / 2):  # a robust fit may resist what pulls at it
        p = 1.0
    error = entry["coefficient_findings"][change["name"]]["std_error"]
    if evidence.is_corrected and is_alike and error:
        # A wrong value inflates the earlier errors enough to hide its own correction, so today's are used too.
        error *= math.sqrt(max(1.0, now.fit.n * evidence.overlap))
        p = min(p, t_p_value(difference / error, now.fit.df_residual))
    return p


def flipped_verdicts(before: ModelResult, now: ModelResult) -> list[VerdictChange]:
    verdicts = {name: verdict["passed"] for name, verdict in before["assumptions"].items()}
    return [
        {"assumption": name, "passed": bool(verdict["passed"]), "is_news": False}
        for name, verdict in reported_verdicts(now).items()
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
