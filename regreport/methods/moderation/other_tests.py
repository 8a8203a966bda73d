"""The absolute-difference test and the residual test of a moderator. Both are plain least squares, as in Ghozali."""

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.core.arrays import Floats
from regreport.core.problems import refuse
from regreport.engine.least_squares import fit_ols
from regreport.formula.design import INTERCEPT
from regreport.methods.moderation import Options
from regreport.methods.moderation.interactions import Interactions
from regreport.methods.moderation.results import Interaction, ModerationDetails, ResidualTest
from regreport.results.estimates import Estimate
from regreport.results.plain import plain


def other_tests(found: Interactions, entries: dict[str, Interaction], alpha: float) -> ModerationDetails:
    """Adds those that the spec asks for to the entries, and gives the keys that the model gains."""
    model, places = found.model, found.of_two_numbers(entries)
    wanted = model.spec.own(Options).moderator_test
    if wanted and not model.spec.select and not any(map(found.is_of_numbers, found.two_way())):
        hint = "write the moderator as in `y ~ x * z`, with a column of numbers for each"
        raise refuse("`moderator_test` needs an interaction of two numeric variables", hint)
    if not wanted or not places:
        return {}
    x = model.matrix()
    for term, (focal, moderator, _) in places.items() if wanted != "absolute_difference" else ():
        entries[term]["residual"] = _residual_test(x[:, focal], x[:, moderator], model.frame.response, alpha)
    if wanted == "residual":
        return {}
    for focal, moderator, product in places.values():
        pair = x[:, [focal, moderator]]
        x[:, [focal, moderator]] = (pair - pair.mean(axis=0)) / pair.std(axis=0, ddof=1)
        x[:, product] = np.abs(x[:, focal] - x[:, moderator])
    first = int(model.formula.intercept)
    rows, r2 = _regress(model.frame.response, x[:, first:], alpha)
    table = dict(zip([INTERCEPT, *(column.name for column in model.columns[first:])], rows, strict=True))
    for term, (*_, product) in places.items():
        row = table[model.columns[product].name]
        entries[term]["absolute_difference"] = {**row, "moderates": is_significant(row["p_value"], alpha)}
    return {"difference_model": {"coefficients": table, "r2": r2}}


def _residual_test(x: Floats, z: Floats, y: Floats, alpha: float) -> ResidualTest:
    first = _regress(z, x, alpha)[0]
    a, b = (row["estimate"] or 0 for row in first)
    (intercept, slope), _ = _regress(np.abs(z - a - b * x), y, alpha)
    moderates = is_significant(slope["p_value"], alpha) and (slope["estimate"] or 0) < 0
    return {**slope, "moderates": moderates, "first": first, "intercept": intercept}


def _regress(y: Floats, x: Floats, alpha: float) -> tuple[list[Estimate], float]:
    """The coefficients, with an intercept first, and R²."""
    fit = fit_ols(np.column_stack([np.ones(len(y)), x]), y, True)
    rows = [
        {key: value for key, value in vars(row).items() if key != "standardized"} for row in fit.coefficients(alpha)
    ]
    return plain(rows), fit.r2
