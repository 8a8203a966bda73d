"""Coefficients that moved, changed sign, or crossed alpha."""

import math

from regreport.analysis.model import FittedModel
from regreport.engine.distributions import t_p_value
from regreport.monitor.changes.evidence import Evidence
from regreport.results.details import as_reported
from regreport.results.plain import Json


def differences(before: Json, now: Json, alphas: tuple[float, float], undecided: set[str]) -> list[Json]:
    """Every coefficient that both of a model's entries have, on the same scale.

    Nothing is said of the significance of the `undecided`.
    """
    if (before["response"], before.get("link")) != (now["response"], now.get("link")):
        return []
    found, before, now = [], as_reported(before), as_reported(now)
    for name, new in now["coefficients"].items():
        old = before["coefficients"].get(name)
        if old and old["estimate"] is not None and new["estimate"] is not None:
            was, stays = (_is_below(row["p_value"], alpha) for row, alpha in zip((old, new), alphas, strict=True))
            has_crossed = name not in undecided and {was, stays} == {True, False}
            is_outside = old["lower"] is not None and not old["lower"] <= new["estimate"] <= old["upper"]
            found.append(
                {
                    "name": name,
                    "before": old["estimate"],
                    "now": new["estimate"],
                    "p_before": old["p_value"],
                    "p_now": new["p_value"],
                    "changed_sign": old["estimate"] * new["estimate"] < 0,
                    "significance": ("gained" if stays else "lost") if has_crossed else None,
                    "left_interval": is_outside,
                }
            )
    return found


def overturned(*entries: Json) -> set[str]:
    """The coefficients whose finding, in one of these entries of a model, a remedy in the spec does not bear out."""
    findings = (item for entry in entries for item in entry.get("coefficient_findings", {}).items())
    return {name for name, finding in findings if finding.get("overturned_by")}


def _is_below(p: float | None, alpha: float) -> bool | None:
    return None if p is None else p < alpha


def has_flipped(change: Json) -> bool:
    return bool(change["changed_sign"] or change["significance"])


def move_p_value(change: Json, evidence: Evidence, now: FittedModel, entry: Json, is_alike: bool) -> float:
    """`is_alike` says that the `entry` has the terms and the scales of the earlier model."""
    move, p = evidence.coefficients.get(change["name"], (math.nan, math.nan))
    difference = change["now"] - change["before"]
    if math.isnan(p) or (is_alike and difference * move < move**2 / 2):  # a robust fit may resist what pulls at it
        p = 1.0
    error = as_reported(entry)["coefficients"][change["name"]]["std_error"]
    if evidence.is_corrected and is_alike and error:
        # A wrong value inflates the earlier errors enough to hide its own correction, so today's are used too.
        error *= math.sqrt(max(1.0, now.fit.n * evidence.overlap))
        p = min(p, t_p_value(difference / error, now.fit.df_residual))
    return p
