"""Two-way interactions read as moderation: the change in R², the simple slopes, and what they show."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.analysis.model import FittedModel, Procedure
from regreport.core.arrays import Floats
from regreport.core.table import Column
from regreport.engine.distributions import f_critical
from regreport.engine.fit import Coefficient
from regreport.engine.least_squares import LinearFit
from regreport.engine.nested import partial_anova
from regreport.engine.qr import solve
from regreport.formula.design import Part
from regreport.formula.syntax import Node
from regreport.formula.terms import Term, label
from regreport.methods.moderation.interactions import Interactions
from regreport.methods.moderation.other_tests import other_tests
from regreport.methods.moderation.results import At, Gap, Interaction, Kind, ModerationDetails, Pattern, Place, Slope
from regreport.results.estimates import Estimate
from regreport.results.findings import Direction
from regreport.results.plain import plain
from regreport.spec.model import Spec

MOST_INTERACTIONS = 10
NEARLY_PARALLEL = 0.2  # the change in the gap between two lines, as a share of the gap
# By whether the interaction is significant, and the moderator's own effect.
KINDS: dict[tuple[bool, bool], Kind] = {
    (True, True): "quasi",
    (True, False): "pure",
    (False, True): "predictor",
    (False, False): "neither",
}
STEPS: dict[At, int] = {"low": -1, "mean": 0, "high": 1}  # standard deviations from the moderator's mean


def moderation_results(model: FittedModel, spec: Spec) -> ModerationDetails:
    """The keys that a model's entry gains: none unless it is a least-squares fit with such an interaction."""
    if not model.can.checks_residuals or not model.fit.converged:
        return {}
    found = Interactions(model)
    terms = found.two_way()
    entries = {label(term): _interaction(found, model.linear, term, spec.alpha) for term in terms[:MOST_INTERACTIONS]}
    others = other_tests(found, entries, spec.alpha)
    return {"moderation": entries, "moderation_count": len(terms), **others} if terms else {}


def _interaction(found: Interactions, fit: LinearFit, term: Term, alpha: float) -> Interaction:
    model = found.model
    focal, moderator = found.roles(term)
    entry: Interaction = {"focal": str(focal), "moderator": str(moderator)}
    if (reason := found.obstacle(focal, moderator)) or fit.is_perfect:
        return entry | {"skipped": reason or "perfect_fit"}
    row = partial_anova(fit, [model.terms[model.formula.terms.index(term)]])[label(term)]
    slopes = _slopes(found, fit, focal, moderator, alpha)
    tested = [slope for slope in slopes if slope["significant"] is not None]
    if math.isnan(row.p_value) or len(tested) < 2:
        return entry | {"skipped": "not_estimable"}
    change, is_factor = row.sum_sq / fit.total_ss, found.column(moderator).has_levels
    steepest = max((slope["estimate"] or 0 for slope in tested if slope["in_range"]), key=abs, default=0)
    others = {str(node): found.column(node) for node in found.partners(focal) if node != moderator}
    own_p, own_direction = _own_effect(found, fit, moderator)
    is_direct = is_significant(own_p, alpha)
    return entry | {
        "r2_without": max(fit.r2 - change, 0.0),
        "r2_change": change,
        "f": {
            "statistic": row.statistic,
            "df1": row.df,
            "df2": fit.df_test,
            "p_value": row.p_value,
            "critical": f_critical(alpha, row.df, fit.df_test),
        },
        "held": {name: c.levels[0] if c.has_levels else c.values.mean() for name, c in others.items()},
        "slopes": slopes,
        "gap": _gap(slopes),
        "pattern": _pattern(tested, is_factor) if row.p_value < alpha else "not_significant",
        "direction": "positive" if steepest > 0 else "negative",
        "leaning": None if is_factor else _leaning(tested, steepest),
        "moderator_p_value": own_p,
        "moderator_direction": own_direction,
        "kind": None if is_direct is None else KINDS[bool(row.p_value < alpha), is_direct],
    }


def _own_effect(found: Interactions, fit: LinearFit, moderator: Node) -> tuple[float, Direction | None]:
    """Beside an interaction, the moderator's coefficient holds only where the other variable is zero."""
    own = dict(zip(found.model.formula.terms, found.model.terms, strict=True))
    products = [column for term in found.products(moderator) for column in own[term].columns]
    term = replace(own[moderator,], within=products)
    p_value = partial_anova(fit, [term])[term.label].p_value
    if found.column(moderator).has_levels:
        return p_value, None
    others = [column for column in range(len(found.model.columns)) if column not in (*products, *term.columns)]
    without = solve(fit.solution.coordinates[:, others + term.columns], fit.solution.effects)
    return p_value, "positive" if without.coefficients[-1] > 0 else "negative"


def _leaning(slopes: Sequence[Slope], steepest: float) -> Literal["strengthens", "weakens"] | None:
    seen = [slope for slope in slopes if slope["in_range"]]
    if len(seen) < 2 or any(slope["significant"] and (slope["estimate"] or 0) * steepest < 0 for slope in seen):
        return None
    return "strengthens" if seen[-1]["estimate"] == steepest else "weakens"


def _places(moderator: Column) -> list[Place]:
    """Where slopes are taken. A number with only two values, such as a dummy, is taken at those."""
    values = moderator.values
    if moderator.has_levels:
        return [{"at": "level", "value": level, "in_range": True} for level in moderator.levels]
    low, high = values.min(), values.max()
    if ((values == low) | (values == high)).all():
        return [{"at": "value", "value": value, "in_range": True} for value in (low, high)]
    places = {name: values.mean() + step * values.std(ddof=1) for name, step in STEPS.items()}
    slack = 1e-9 * (high - low)
    return [{"at": name, "value": at, "in_range": low - slack <= at <= high + slack} for name, at in places.items()]


def _slopes(found: Interactions, fit: LinearFit, focal: Node, moderator: Node, alpha: float) -> list[Slope]:
    column, x = found.column(moderator), found.column(focal).values
    places = _places(column)
    settings = np.arange(len(places), dtype=float) if column.has_levels else np.array([p["value"] for p in places])
    at_zero, at_one = (_design_rows(found, {focal: np.full(len(places), at), moderator: settings}) for at in (0.0, 1.0))
    heights = found.model.predict(at_zero)
    rows = zip(places, settings, _combined(fit, at_one - at_zero, alpha), heights, strict=True)
    slopes: list[Slope] = []
    for place, setting, slope, intercept in rows:
        seen = x if place["at"] in STEPS else x[column.values == setting]
        figures: Estimate = plain({key: value for key, value in vars(slope).items() if key != "standardized"})
        span = [seen.min(), seen.max()] if len(seen) else None  # a condition may be true in every row
        significant = is_significant(slope.p_value, alpha)
        slopes.append({**place, **figures, "significant": significant, "intercept": intercept, "focal_range": span})
    return slopes


def _design_rows(found: Interactions, given: Mapping[Node, Floats]) -> Floats:
    """Rows with the given values, every other number at its mean, and every other factor at its first level."""

    def value(part: Part) -> Floats | float:
        columns = found.model.frame.variables[part.variable]
        if columns[0].has_levels:
            return np.asarray(given.get(part.variable, 0) == part.index, float)
        return given[part.variable] if part.variable in given else float(columns[part.index].values.mean())

    rows = np.ones((len(next(iter(given.values()))), len(found.model.columns)))
    for position, column in enumerate(found.model.columns):
        for part in column.parts:
            for factor in found.factors[part.variable]:
                rows[:, position] *= value(part if factor == part.variable else Part(factor))
    return rows


def _pattern(slopes: Sequence[Slope], is_factor: bool) -> Pattern:
    """What a significant interaction does. A slope outside the data, or a sign in doubt, settles nothing."""
    seen = [(slope["estimate"] or 0, slope["significant"]) for slope in slopes if slope["in_range"]]
    signs = {estimate > 0 for estimate, significant in seen if significant}
    if len(signs) == 2:
        return "reverses"
    if is_factor or not signs or len(seen) < 2:
        return "differs"
    first, last = seen[0][0], seen[-1][0]
    if (max(first, last, key=abs) > 0) not in signs:
        return "differs"
    return "strengthens" if abs(last) > abs(first) else "weakens"


def _gap(slopes: Sequence[Slope]) -> Gap:
    lines = {
        at: (slope["estimate"] or 0, slope["intercept"] or 0)
        for at, slope in enumerate(slopes)
        if slope["significant"] is not None
    }
    flat, *_, steep = sorted(lines, key=lines.__getitem__)
    starts, ends = zip(*(slopes[at]["focal_range"] or (math.inf, -math.inf) for at in (flat, steep)), strict=True)
    if max(starts) >= min(ends):
        return {"shape": "apart", "upper": steep, "lower": flat, "first": None, "last": None, "crossing": None}
    rate, height = (lines[steep][part] - lines[flat][part] for part in (0, 1))
    first, last = height + rate * max(starts), height + rate * min(ends)
    upper, lower = (steep, flat) if last > 0 else (flat, steep)
    gap: Gap = {
        "shape": "parallel",
        "upper": upper,
        "lower": lower,
        "first": abs(first),
        "last": abs(last),
        "crossing": None,
    }
    if first < 0 < last:
        gap["shape"], gap["crossing"] = "crosses", -height / rate
    elif last - first > NEARLY_PARALLEL * max(abs(first), abs(last)):
        gap["shape"] = "widens" if last > 0 else "narrows"
    return gap


def _combined(fit: LinearFit, combinations: Floats, alpha: float) -> list[Coefficient]:
    """One for each row, which has a multiplier for each column of the design. NaN where the data cannot tell."""
    position = combinations[:, fit.solution.kept] @ fit.solution.r_inverse
    estimates = fit.predict(combinations)
    errors = np.where(np.isnan(estimates), np.nan, fit.standard_error(position))
    pairs = zip(estimates.tolist(), errors.tolist(), strict=True)
    return [Coefficient.by_t(b, error, fit.df_test, alpha) for b, error in pairs]


SLOTS = Procedure(of_data=None, of_model=moderation_results)
