"""Searches for a model's line, each set against the exact minimum of its loss."""

import numpy as np

from regreport.analysis.model import FittedModel, model_class
from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.engine.fit import Settings
from regreport.engine.search import Loss, Range, Trial, best_lines, intercept_range, nelder_mead, slope_range
from regreport.methods import FITS
from regreport.results.plain import plain
from regreport.results.selection import SearchResult
from regreport.spec.model import Search

REACHED = 1e-4  # a loss within this share of the minimum counts as the minimum
MOST_STEPS = 40
LARGEST = 1e150  # of a line's height; its square must not overflow


def search_results(model: FittedModel, search: Search) -> SearchResult:
    x, y = _predictor(model), model.frame.response
    loss = Loss(x, y, search.loss or model.can.loss or "squared")
    slopes = _given("slope", search.slope, float(np.abs(x).max())) or slope_range(x, y)
    intercepts = _given("intercept", search.intercept, 1) or intercept_range(x, y, slopes)
    exact = _exact(model, loss)
    found: SearchResult = {
        "loss": loss.kind,
        "ranges": {"intercept": [*intercepts], "slope": [*slopes]},
        "exact": plain(exact),
        "margin": REACHED,
        "exact_in_ranges": _within(exact.intercept, intercepts) and _within(exact.slope, slopes),
    }
    for method in dict.fromkeys(search.methods):
        if method == "nelder_mead":
            descent = nelder_mead(loss)
            best = descent.path[-1]
            details = {"tried": descent.evaluations, "converged": descent.converged, "path": _thinned(descent.path)}
        else:
            lines = model.lines_tried(method, found["ranges"])
            leaders = best_lines(loss, lines)
            best, details = leaders[0], {"tried": len(lines), "best": leaders}
        excess = max(best.loss / exact.loss - 1, 0.0) if exact.loss else None
        is_reached = excess is not None and excess < REACHED
        found[method] = plain({**vars(best), "excess": excess, "reached": is_reached, **details})
    return found


def _predictor(model: FittedModel) -> Floats:
    columns = model.columns
    is_line = model.formula.intercept and len(columns) == 2
    if not is_line or any(model.frame.variables[variable][0].has_levels for variable in columns[1].term):
        cause = phrase(
            "a search needs a line with an intercept and one numeric predictor, and the model is `{formula}`",
            formula=model.formula,
        )
        raise refuse(cause, "use a formula such as `y ~ x`, or remove `search`")
    if model.fit.rank < 2:
        raise refuse(
            phrase("`{name}` does not vary, so there is no slope to search for", name=columns[1].name),
            "remove `search`",
        )
    return model.matrix()[:, 1]


def _given(key: str, ends: list[float] | None, reach: float) -> Range | None:
    """`reach` is the most that the coefficient is multiplied by."""
    if ends is None:
        return None
    low, high = ends
    if low >= high:
        raise refuse(
            phrase("the range of the {key} runs from {low:g} to {high:g}", key=key, low=low, high=high),
            "write [lowest, highest]",
        )
    if max(-low, high) * max(reach, 1) > LARGEST:
        raise refuse(phrase("the range of the {key} is too wide to compute with", key=key), "narrow it, or remove it")
    return low, high


def _exact(model: FittedModel, loss: Loss) -> Trial:
    fit = model.fit
    if model.can.loss != loss.kind:
        name = next(name for name, can in FITS.items() if can.loss == loss.kind)
        estimate = model_class(name).estimator(model.spec.model_copy(update={"fit": name}))
        fit = estimate(model.matrix(), loss.y, Settings(True, model.frame.rows, model.seed))
    trial = loss.trial(np.array([row.estimate for row in fit.coefficients(0.05)]))
    return Trial(trial.intercept, trial.slope, 0.0) if fit.is_perfect else trial


def _within(value: float, ends: Range) -> bool:
    slack = 1e-9 * (ends[1] - ends[0])  # an end that is the answer itself must not lose to rounding
    return ends[0] - slack <= value <= ends[1] + slack


def _thinned(path: list[Trial]) -> list[Trial]:
    return [path[index] for index in np.linspace(0, len(path) - 1, min(len(path), MOST_STEPS)).round().astype(int)]
