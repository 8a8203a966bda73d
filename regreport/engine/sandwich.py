"""Standard errors that stay valid under heteroscedasticity or autocorrelation, as in R's sandwich package."""

import numpy as np

from regreport.core.arrays import Floats


def newey_west_lag(n: int) -> int:
    """Newey and West's rule of thumb for the Bartlett kernel."""
    return int(4 * (n / 100) ** (2 / 9))


def effects_covariance(kind: str, basis: Floats, residuals: Floats, leverage: Floats) -> Floats:
    """The covariance of q'y, from which that of any coefficient or prediction follows."""
    n, rank = basis.shape
    # A row of leverage 1 has no residual, and so adds nothing. The fit gives no error to what rests on such a row.
    rest = np.where(leverage < 1, 1 - leverage, np.inf)
    inflation = {"hc1": np.sqrt(n / max(n - rank, 1)), "hc2": rest**-0.5, "hc3": 1 / rest}.get(kind, 1.0)
    scores = basis * (residuals * inflation)[:, None]
    covariance = scores.T @ scores
    most = newey_west_lag(n) if kind == "newey_west" else 0
    for lag in range(1, most + 1):
        lagged = scores[lag:].T @ scores[:-lag]
        covariance += (1 - lag / (most + 1)) * (lagged + lagged.T)
    return np.asarray(covariance)
