"""The power of the response that makes a linear model most likely (Box and Cox, 1964)."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from regreport.core.arrays import Floats
from regreport.engine.distributions import boundary, chi_square_critical, chi_square_p_value
from regreport.engine.qr import solve

LIMIT = 2.0  # powers from -2 to 2 are searched, as in MASS::boxcox
GRID = np.linspace(-LIMIT, LIMIT, 41)


@dataclass(frozen=True)
class BoxCox:
    power: float
    lower: float  # NaN where the interval reaches past the searched range
    upper: float
    depth: float  # how far below the best log-likelihood the interval ends
    at_limit: bool
    p_value_none: float  # of the likelihood-ratio test of power 1
    p_value_log: float  # and of power 0
    profile: list[tuple[float, float]]  # powers, and how far their log-likelihood is below the best


def box_cox(x: Floats, y: Floats, weights: Floats | None, alpha: float) -> BoxCox:
    root = np.ones(len(y)) if weights is None else np.sqrt(weights)
    basis = solve(x if weights is None else x * root[:, None], y).q
    logs = np.log(y) - np.log(y).mean()  # dividing y by its geometric mean makes the Jacobian 1

    def log_lik(power: float) -> float:
        z = root * logs * special.exprel(power * logs)
        residuals = z - basis @ (basis.T @ z)
        return -len(y) / 2 * float(np.log(max(float(residuals @ residuals), 1e-300)))

    heights = np.array([log_lik(power) for power in GRID])
    near = GRID[heights.argmax()]
    best = boundary(lambda p: log_lik(p + 1e-5) > log_lik(p - 1e-5), max(near - 0.1, -LIMIT), min(near + 0.1, LIMIT))
    top = log_lik(best)
    floor = top - chi_square_critical(alpha, 1) / 2
    lower, upper = (
        boundary(lambda p: log_lik(p) > floor, best, end) if log_lik(end) < floor else np.nan for end in (-LIMIT, LIMIT)
    )
    none, log = (chi_square_p_value(max(2 * (top - log_lik(power)), 0), 1) for power in (1, 0))
    profile = list(zip(GRID.round(1).tolist(), (heights - top).tolist(), strict=True))
    return BoxCox(best, lower, upper, top - floor, abs(best) > LIMIT - 1e-4, none, log, profile)
