"""What only the fit of an event has: Hosmer and Lemeshow's test, and average marginal effects."""

from collections.abc import Iterator

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.engine.distributions import chi_square_critical, chi_square_p_value, normal_cdf, normal_quantile
from regreport.engine.errors import DECIMALS, GROUPS
from regreport.methods.glm.fitting.fit import GeneralizedFit
from regreport.methods.glm.fitting.responses import normal_density
from regreport.methods.glm.results import Calibrated
from regreport.results.estimates import Estimate
from regreport.results.forms import Forms

FEW_GROUPS = 6  # with fewer, the test nearly always passes (Hosmer and Lemeshow)
LEAST_EXPECTED, SMALL_EXPECTED = 1, 5  # it is rough if a count is below the first, or most are below the second


def hosmer_lemeshow(fit: GeneralizedFit, alpha: float) -> Calibrated:
    """The groups are those of R's `cut` at the distinct deciles, so tied rows stay together."""
    if not fit.converged or fit.is_separated:
        return {"skipped": "no_finite_fit"}
    p = fit.response.mean(fit.estimate.eta.round(DECIMALS))
    groups = np.unique(np.searchsorted(np.unique(_deciles(p))[1:], p), return_inverse=True)[1]
    if (df := int(groups.max()) - 1) < 1:
        return {"skipped": "few_groups"}
    misses = np.bincount(groups, fit.y - p)
    expected = np.array([np.bincount(groups, p), np.bincount(groups, 1 - p)])
    statistic = float(np.sum(misses**2 / np.maximum(expected, np.finfo(float).eps)))
    p_value = chi_square_p_value(statistic, df)
    found: Calibrated = {
        "statistic": statistic,
        "df": df,
        "p_value": p_value,
        "critical": chi_square_critical(alpha, df),
        "passed": bool(p_value >= alpha),
        "gap": 100 * float(np.abs(misses / expected.sum(axis=0)).max()),
    }
    if df + 2 < FEW_GROUPS and found["passed"]:
        found["caution"] = "few_groups"
    elif expected.min() < LEAST_EXPECTED or np.mean(expected < SMALL_EXPECTED) > 0.5:
        found["caution"] = "few_expected"
    return found


def _deciles(values: Floats) -> Floats:
    """By the arithmetic of R's `quantile`, whose rounding decides the side of a row that lies on a decile."""
    ordered, places = np.sort(values), 1 + (len(values) - 1) * (np.arange(GROUPS + 1) / GROUPS)
    low, high, share = ordered[np.floor(places).astype(int) - 1], ordered[np.ceil(places).astype(int) - 1], places % 1
    return np.asarray(np.where(low == high, low, (1 - share) * low + share * high))


def probit_effects(model: FittedModel, fit: GeneralizedFit, alpha: float) -> Iterator[tuple[str, Estimate]]:
    """Of each coefficient whose variable is in no other term. The errors are by the delta method."""
    x, eta, forms, reach = model.matrix(), fit.estimate.eta, Forms(model), -normal_quantile(alpha / 2)
    b = np.zeros(x.shape[1])
    b[fit.basis.kept] = fit.slopes
    density, tied = normal_density(eta), {column for alias, parts in fit.aliases.items() for column in (alias, *parts)}
    bend = -(eta * density) @ x / fit.n  # of the mean density, in each coefficient
    for term, own in zip(model.formula.terms, model.terms, strict=True):
        first, block = model.columns[own.columns[0]], x[:, own.columns]
        is_alone = len(term) == 1 and not forms.has_other_terms(term[0]) and not forms.is_curve(first.parts[0])
        if not is_alone or forms.is_baseline(first) or not tied.isdisjoint(own.columns):
            continue
        is_level = bool(((block == 0) | (block == 1)).all())
        reference = eta - block @ b[own.columns]
        for column in own.columns:
            if is_level:  # every row is put in this category, and then in the reference
                inside = normal_density(reference + b[column])
                effect = float(np.mean(fit.response.mean(reference + b[column]) - fit.response.mean(reference)))
                slopes = (inside - normal_density(reference)) @ x / fit.n
                slopes[own.columns] = 0
                slopes[column] = inside.mean()
            else:
                effect, slopes = float(b[column] * density.mean()), b[column] * bend
                slopes[column] += density.mean()
            error = fit.error_of(slopes)
            z, margin = effect / error, reach * error
            tested: Estimate = {
                "estimate": effect,
                "std_error": error,
                "statistic": z,
                "p_value": 2 * normal_cdf(-abs(z)),
                "lower": effect - margin,
                "upper": effect + margin,
            }
            yield model.columns[column].name, tested
