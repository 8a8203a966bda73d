"""A questionnaire in results.json: each scale's validity and reliability, and the respondents' groups."""

import math

import numpy as np

from regreport.analysis.data_results import describe_column
from regreport.analysis.model import Procedure
from regreport.core.arrays import Floats
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.scales import scored_answers
from regreport.engine.describe import summarize
from regreport.methods.questionnaire.fitting.reliability import analyse_items, critical_r
from regreport.methods.questionnaire.results import Doubt, Fault, Item, QuestionnaireDetails, ScaleResult
from regreport.results.plain import plain
from regreport.results.usage import respondent_columns
from regreport.spec.data import Scale
from regreport.spec.model import Spec

FEWEST_RESPONDENTS = 3
MOST_ANSWERS = 11  # as from 0 to 10; more are not counted one by one
ROUNDING = 1e-12  # a figure that is exactly zero or the limit may be computed as just below it


def questionnaire_results(data: Prepared, spec: Spec) -> QuestionnaireDetails:
    """From the items as they were scored: `drop` comes later, and does not touch them."""
    if not data.scales:
        return {}
    table = data.before_derive or data.table
    return {
        "scales": {name: _scale(scale, scored_answers(scale, table), spec) for name, scale in data.scales.items()},
        "respondents": {name: describe_column(data.table.columns[name]) for name in respondent_columns(data)},
    }


def _scale(scale: Scale, answers: Floats, spec: Spec) -> ScaleResult:
    complete = answers[np.isfinite(answers).all(axis=1)]
    n = len(complete)
    entry: ScaleResult = plain({**scale.model_dump(exclude={"items"}), "n": n, "rows_incomplete": len(answers) - n})
    if n < FEWEST_RESPONDENTS:
        return entry | {"skipped": "few_respondents"}
    alpha, figures = analyse_items(complete)
    limit, options = critical_r(spec.alpha, n), _possible_answers(scale, complete)
    items: dict[str, Item] = {}
    for name, values, item in zip(scale.items, complete.T, figures, strict=True):
        summary = summarize(values)
        items[name] = {
            "mean": summary.mean,
            "sd": summary.sd,
            "counts": {f"{option:.15g}": int(np.sum(values == option)) for option in options} if options else None,
            "constant": summary.min == summary.max,
            "r": item.r,
            "p_value": item.p_value,
            "corrected_r": item.corrected_r,
            "alpha_if_deleted": item.alpha_if_deleted,
            "valid": item.r > limit,
            "fault": "constant" if summary.min == summary.max else _fault(item.r, limit),
            "doubt": _doubt(item.corrected_r, limit) if item.r > limit else None,
        }
    reliable = None if math.isnan(alpha) else alpha >= spec.reliability_limit - ROUNDING
    without = {name: item.alpha_if_deleted for name, item in zip(scale.items, figures, strict=True)}
    enough = [name for name in without if reliable is False and without[name] >= spec.reliability_limit]
    return entry | {
        "df": n - 2,
        "r_critical": limit,
        "valid": all(item["valid"] for item in items.values()),
        "cronbach_alpha": alpha,
        "reliability_limit": spec.reliability_limit,
        "reliable": reliable,
        "negative_alpha": alpha < -ROUNDING,
        "reliable_without": max(enough, key=without.__getitem__, default=None),
        "items": items,
    }


def _fault(r: float, limit: float) -> Fault | None:
    if math.isnan(r):
        return "constant_total"
    return None if r > limit else "negative" if r < -ROUNDING else "weak"


def _doubt(corrected_r: float, limit: float) -> Doubt | None:
    return "opposed" if corrected_r < -ROUNDING else "weak" if corrected_r <= limit else None


def _possible_answers(scale: Scale, answers: Floats) -> list[float] | None:
    """Those that occur, and the whole numbers of a short range even if nobody chose them."""
    options = set((np.unique(answers)[: MOST_ANSWERS + 1] + 0.0).tolist())
    if scale.range and scale.range[1] - scale.range[0] < MOST_ANSWERS:
        options.update(map(float, range(math.ceil(scale.range[0]), math.floor(scale.range[1]) + 1)))
    return sorted(options) if len(options) <= MOST_ANSWERS else None


SLOTS = Procedure(of_data=questionnaire_results, of_model=None)
