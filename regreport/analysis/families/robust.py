"""The results of a robust fit."""

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats
from regreport.engine.fits.robust import RobustFit
from regreport.engine.fits.robust.lts import rows_kept
from regreport.engine.fits.robust.result import CUT_OFF
from regreport.spec.model import Spec

MOST_ROWS = 20


def robust_fit(model: FittedModel) -> RobustFit:
    assert isinstance(model.fit, RobustFit)
    return model.fit


def results(model: FittedModel, spec: Spec) -> Json:
    fit = robust_fit(model)
    found = fit.estimate
    return {
        "sigma": found.sigma,
        "iterations": found.iterations,
        "unique": found.unique,
        "scale_collapsing": found.collapsing,
        **({"rows_kept": rows_kept(fit.n, fit.rank)} if model.spec.fit == "lts" else {}),
        # Inside an interaction, a term's own coefficients speak only of where its partners are zero.
        "term_tests": {term.label: fit.wald_test(term.columns) for term in model.terms if not term.within},
        "down_weighted": _down_weighted(model),
        "least_squares": _least_squares(model, spec.alpha),
    }


def observations(model: FittedModel) -> dict[str, Floats]:
    return {"robustness_weight": robust_fit(model).estimate.weights}


def _down_weighted(model: FittedModel) -> Json:
    fit = robust_fit(model)
    rows = [
        {
            "row": model.frame.rows[index],
            "observed": fit.y[index],
            "fitted": fit.fitted[index],
            "residual": fit.residuals[index],
            "scaled": fit.residuals[index] / fit.estimate.sigma if fit.estimate.sigma else None,
            "weight": fit.estimate.weights[index],
        }
        for index in fit.down_weighted[:MOST_ROWS]
    ]
    count = len(fit.down_weighted)
    return {"cut_off": CUT_OFF, "count": count, "share": count / fit.n, "rows": rows}


def _least_squares(model: FittedModel, alpha: float) -> Json:
    """The same columns by least squares, and the coefficient that moves by the most of its standard errors."""
    fit, robust = robust_fit(model), model.coefficients(alpha)
    plain = dict(zip(robust, fit.least_squares.coefficients(alpha), strict=True))
    slopes = [column.name for column in model.columns if column.term and plain[column.name].std_error > 0]
    shifts = {name: abs(robust[name].estimate - plain[name].estimate) / plain[name].std_error for name in slopes}
    top = max(shifts, key=shifts.__getitem__, default=None)
    return {
        "sigma": fit.least_squares.sigma,
        "coefficients": plain,
        "largest_shift": None if top is None else {"coefficient": top, "std_errors": shifts[top]},
        "opposite_sign": [name for name in slopes if robust[name].estimate * plain[name].estimate < 0],
    }
