"""Coefficients that moved, changed sign, or gained or lost their significance."""

import math

from regreport.analysis.findings import is_significant
from regreport.analysis.model import FittedModel
from regreport.engine.distributions import t_p_value
from regreport.monitor.changes.evidence import Evidence
from regreport.results.changes import CoefficientChange
from regreport.results.model import ModelResult, as_reported
from regreport.results.monitored import link_of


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
            found.append(
                {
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
            )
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
