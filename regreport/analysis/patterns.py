"""Reading a model's residual plots, and holding each against the tests of its assumption."""

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.trials import sample_of
from regreport.core.arrays import Floats
from regreport.engine import patterns as find
from regreport.formula.syntax import column_names
from regreport.results.checks import Checked, passed
from regreport.results.patterns import AlongPredictor, Pattern, Patterns, Reason
from regreport.results.plain import plain

MOST_PREDICTORS = 12
STRONG_BEND = 0.2  # of the residuals' scatter
FEW_ROWS, MANY_ROWS = 50, 500  # where tests miss plain departures, and where they find invisible ones


def pattern_results(model: FittedModel, checked: Checked, alpha: float) -> Patterns | None:
    """None without enough residuals to show anything."""
    fitted, residuals, scaled = model.rows.plotted()
    if model.fit.is_perfect or not model.fit.converged or np.isfinite(scaled).sum() < find.FEWEST_ROWS:
        return None
    apart, usual = find.rows_apart(scaled), scaled.copy()
    usual[apart] = np.nan

    def along(x: Floats) -> AlongPredictor:
        return {"bend": plain(find.find_bend(x, residuals)), "spread": plain(find.find_spread(x, usual))}

    found: Patterns = {
        **along(fitted),
        "distribution": plain(find.find_distribution(residuals, scaled, apart)),
        "order": plain(find.find_order(residuals[np.isfinite(residuals)])),
        "apart": model.rows.numbers[apart].tolist(),
        "towering": _towering(model),
        "by_predictor": {name: along(x) for name, x in _predictors(model).items()},
    }
    columns = found["by_predictor"].values()
    shown: list[tuple[str, Pattern, bool]] = [
        ("linearity", found["bend"], any(column["bend"]["clear"] for column in columns)),
        ("constant_variance", found["spread"], any(column["spread"]["clear"] for column in columns)),
        ("normality", found["distribution"], False),
        ("independence", found["order"], False),
    ]
    for assumption, pattern, in_predictor in shown:
        is_met, is_shown = passed(checked, assumption), pattern["clear"] and pattern.get("shape") != "apart"
        if is_met and pattern["clear"]:
            is_sought = pattern.get("shape") not in ("middle", "ends", "rises", "falls")
            pattern["differs"] = "few_rows" if is_sought and checked["n"] < FEW_ROWS else "not_sought"
        elif is_met is not False or (is_shown and pattern.get("shape") != "heavy"):
            continue
        elif found["apart"] and (p := _p_without(model, found["apart"], checked, assumption, alpha)) >= alpha:
            pattern["differs"], pattern["p_without"] = "one_row", p
            if is_shown:  # those rows are all there is to the heavy tails
                found["distribution"]["shape"] = "apart"
        elif reason := _why_unseen(pattern, in_predictor, checked["n"]):
            pattern["differs"] = reason
    is_bent = any(column["bend"]["clear"] and column["bend"]["share"] >= STRONG_BEND for column in columns)
    if is_bent and passed(checked, "linearity") and not found["bend"]["clear"]:
        found["bend"]["differs"] = "missed"
    is_sorted = np.abs(np.diff(fitted)).sum() <= 1.05 * np.ptp(fitted)
    is_curved = found["bend"]["clear"] and passed(checked, "linearity") is False
    if is_sorted and is_curved and passed(checked, "independence") is False:
        found["order"]["differs"] = "from_curve"
    return found


def _towering(model: FittedModel) -> list[int]:
    if not model.can.checks_residuals or model.can.is_panel:
        return []
    rows: list[int] = model.rows.numbers[find.rows_towering(model.influence.cooks_distance)].tolist()
    return rows


def _predictors(model: FittedModel) -> dict[str, Floats]:
    table = model.data.table.columns
    names = [name for name in column_names(*model.formula.variables) if table[name].kind == "number"]
    names = names[:MOST_PREDICTORS] if model.can.checks_residuals else []
    return {name: table[name].values[model.frame.used][model.rows.places] for name in names}


def _p_without(model: FittedModel, rows: list[int], checked: Checked, assumption: str, alpha: float) -> float:
    """Of the assumption's tests without these rows; NaN if they cannot be run."""
    if assumption == "independence" or len((sample := sample_of(model)).y) < len(model.frame.rows):
        return np.nan
    tests = checked["assumptions"][assumption]["rests_on"]
    if "lack_of_fit" in tests and not checked["tests"]["lack_of_fit"]["passed"]:  # a trial cannot run it
        return np.nan
    return sample.on_rows(~np.isin(model.frame.rows, rows)).p_value(tests, alpha)


def _why_unseen(pattern: Pattern, in_predictor: bool, n: int) -> Reason | None:
    """A faint pattern needs no reason: the test confirms it."""
    if pattern.get("shape") != "none":
        return None
    return "predictor" if in_predictor else "slight" if n >= MANY_ROWS else "unseen"
