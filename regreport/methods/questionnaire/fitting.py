"""A questionnaire in results.json: each scale's validity and reliability, and the respondents' groups."""

import math
from collections.abc import Iterator

import numpy as np

from regreport.analysis.data_results import describe_column
from regreport.analysis.model import Procedure
from regreport.core.arrays import Floats, Integers
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.scales import scored_answers
from regreport.engine.describe import correlations, summarize
from regreport.engine.distributions import t_critical, t_p_value
from regreport.methods.questionnaire.results import (
    CATEGORIES,
    Categories,
    Doubt,
    Fault,
    Item,
    QuestionnaireDetails,
    ScaleResult,
)
from regreport.results.plain import plain
from regreport.results.usage import respondent_columns
from regreport.spec.data import Scale
from regreport.spec.model import Spec

FEWEST_RESPONDENTS = 3
MOST_ANSWERS = 11  # as from 0 to 10; more are not counted one by one
ROUNDING = 1e-12  # a figure that is exactly zero or the limit may be computed as just below it
NO_VARIANCE = 1e-12  # of a sum, relative to its items' own: they cancel, and what is left is rounding


def questionnaire_results(data: Prepared, spec: Spec) -> QuestionnaireDetails:
    """From the items as they were scored: `drop` comes later, and does not touch them."""
    if not data.scales:
        return {}
    table = data.before_derive or data.table
    return {
        "scales": {name: _scale(scale, scored_answers(scale, table), spec) for name, scale in data.scales.items()},
        "respondents": {name: describe_column(data.table.columns[name]) for name in respondent_columns(data)},
    }


@np.errstate(all="ignore")
def _scale(scale: Scale, answers: Floats, spec: Spec) -> ScaleResult:
    complete = answers[np.isfinite(answers).all(axis=1)]
    n = len(complete)
    entry: ScaleResult = plain({**scale.model_dump(exclude={"items"}), "n": n, "rows_incomplete": len(answers) - n})
    if n < FEWEST_RESPONDENTS:
        return entry | {"skipped": "few_respondents"}
    x = complete - complete[0]  # makes a constant item exactly zero
    x = x / (np.abs(x).max() or 1)
    alpha, limit = _cronbach(x.var(axis=0), x.sum(axis=1)), _critical_r(spec.alpha, n)
    edges, is_corrected = _edges(scale, complete), spec.data.validity == "corrected"
    judged = _items(complete, x, limit, _possible_answers(scale, complete), edges, is_corrected)
    items = dict(zip(scale.items, judged, strict=True))
    reliable = None if math.isnan(alpha) else alpha >= spec.reliability_limit - ROUNDING
    without = {name: item["alpha_if_deleted"] or 0 for name, item in items.items()}
    enough = [name for name in without if reliable is False and without[name] >= spec.reliability_limit]
    return entry | {
        "df": n - 2,
        "validity": spec.data.validity,
        "r_critical": limit,
        "valid": all(item["valid"] for item in items.values()),
        "cronbach_alpha": alpha,
        "reliability_limit": spec.reliability_limit,
        "reliable": reliable,
        "negative_alpha": alpha < -ROUNDING,
        "reliable_without": max(enough, key=without.__getitem__, default=None),
        "categories": _categories(complete, edges) if edges else None,
        "items": items,
    }


def _items(
    answers: Floats, x: Floats, limit: float, options: list[float] | None, edges: list[float], is_corrected: bool
) -> Iterator[Item]:
    """`x` is the answers in a unit that is safe to square. Both have a column for each item."""
    variances, total, df = x.var(axis=0), x.sum(axis=1), len(x) - 2
    for index, (values, item) in enumerate(zip(answers.T, x.T, strict=True)):
        summary, others, rest = summarize(values), np.delete(variances, index), total - item
        r, corrected_r = _correlation(item, total, variances), _correlation(item, rest, others)
        deciding = corrected_r if is_corrected else r
        yield {
            "mean": summary.mean,
            "sd": summary.sd,
            "counts": {f"{option:.15g}": int(np.sum(values == option)) for option in options} if options else None,
            "category": CATEGORIES[_places(np.array([summary.mean]), edges)[0]] if edges else None,
            "constant": summary.min == summary.max,
            "r": r,
            "p_value": _p_value(r, df),
            "corrected_r": corrected_r,
            "corrected_p_value": _p_value(corrected_r, df),
            "alpha_if_deleted": _cronbach(others, rest),
            "valid": deciding > limit,
            "fault": "constant" if summary.min == summary.max else _fault(deciding, limit),
            "runs_against": deciding < -limit,
            "doubt": _doubt(corrected_r, limit) if deciding > limit else None,
        }


def _p_value(r: float, df: int) -> float:
    return t_p_value(r * np.sqrt(df / np.float64(1 - r**2)), df)


def _edges(scale: Scale, answers: Floats) -> list[float]:
    """Of three equal intervals; none if there is no range to divide."""
    low, high = scale.range or (float(answers.min()), float(answers.max()))
    return [low, low + (high - low) / 3, low + 2 * (high - low) / 3, high] if 0 < high - low < math.inf else []


def _places(means: Floats, edges: list[float]) -> Integers:
    """In `CATEGORIES`."""
    return np.searchsorted(edges[1:3], means - ROUNDING * (edges[3] - edges[0]))


def _categories(answers: Floats, edges: list[float]) -> Categories:
    means, middle = answers.mean(axis=1), (edges[0] + edges[3]) / 2
    counts = np.bincount(_places(means, edges), minlength=len(CATEGORIES))
    return {
        "edges": edges,
        "mean": float(means.mean()),
        "of_mean": CATEGORIES[_places(means.mean(keepdims=True), edges)[0]],
        "above_middle": float(np.mean(answers > middle)),
        "below_middle": float(np.mean(answers < middle)),
        "respondents": dict(zip(CATEGORIES, counts.tolist(), strict=True)),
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


def _critical_r(alpha: float, n: int) -> float:
    """Two-sided, with n - 2 degrees of freedom."""
    t = t_critical(alpha, n - 2)
    return t / math.hypot(t, math.sqrt(n - 2))


def _varies(total: Floats, variances: Floats) -> bool:
    return bool(total.var() > NO_VARIANCE * variances.sum() > 0)


def _correlation(item: Floats, total: Floats, variances: Floats) -> float:
    return float(correlations([item, total])[0, 1]) if _varies(total, variances) else math.nan


def _cronbach(variances: Floats, total: Floats) -> float:
    """As in R's `psych::alpha`, an item that does not vary is not counted."""
    k = np.count_nonzero(variances)
    return float(k / (k - 1) * (1 - variances.sum() / total.var())) if k > 1 and _varies(total, variances) else math.nan


SLOTS = Procedure(of_data=questionnaire_results, of_model=None)
