"""Maximum likelihood by iteratively reweighted least squares, with the start and stopping rule of R's `glm`.

It works in an orthonormal basis `q` of the design matrix, so the predictors' own conditioning plays no part.
"""

from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.qr import back_substitute, row_blocks, triangle
from regreport.methods.glm.fitting.responses import Response

TOLERANCE = 1e-8
MOST_SCORING_STEPS = 25  # where R gives up
MOST_ITERATIONS = 100
LARGEST_DEVIANCE = 1e200
MOST_HALVINGS = 60
WORST_CONDITION = 1e6  # of q'Wq; past this its Cholesky factor is not accurate enough


@dataclass(frozen=True, eq=False)
class Estimate:
    effects: Floats  # eta = q @ effects + offset
    eta: Floats
    deviance: float
    weights: Floats  # those of the last step, on which R bases standard errors and leverage
    root: Floats  # triangular, with root' root = q' W q
    last_step: float  # the most that the last step, before any halving, would move a row's eta
    iterations: int
    settled: bool  # whether the deviance stopped changing
    offset: Floats | float = 0.0


def maximize(
    q: Floats, y: Floats, response: Response, offset: Floats | float = 0.0, start: Floats | None = None
) -> Estimate:
    """Fisher scoring can circle or crawl under the gamma model's log link. Once it does, Newton's method takes over."""
    eta = response.start(y) if start is None else start
    deviance, effects = response.deviance(y, eta), np.zeros(q.shape[1])
    iterations, share, settled, newton = 0, 1.0, False, False
    while share and not settled and iterations < MOST_ITERATIONS:
        iterations += 1
        weights, scores = response.weights(eta), response.scores(y, eta)
        root = weighted_root(q, weights)
        ceiling = deviance + TOLERANCE * (abs(deviance) + 0.1)
        if iterations == 1:  # the start is not a point of the model, so there is no deviance to improve on
            scores, ceiling = scores + weights * (eta - offset), LARGEST_DEVIANCE
        curvature = weighted_root(q, response.curvatures(y, eta)) if newton else root
        inverse = back_substitute(curvature, np.eye(len(curvature)))
        step = inverse @ (scores @ q @ inverse)
        share, new_eta, new_deviance = _descend(q, y, response, offset, effects, step, ceiling)
        change = abs(new_deviance - deviance) / (abs(new_deviance) + 0.1)
        settled = change < TOLERANCE and (share == 1 or (newton and share > 0))
        newton = newton or share < 1 or iterations >= MOST_SCORING_STEPS
        moved = float(np.abs(new_eta - eta).max()) / share if share else np.inf
        effects, eta, deviance = effects + share * step if share else effects, new_eta, new_deviance
        if iterations >= MOST_SCORING_STEPS and (response.edges(y) * (eta - offset) > 0).all():
            break  # every row is separated, so there is no maximum to reach
    return Estimate(effects, eta, deviance, weights, root, moved, iterations, settled, offset)


def _descend(
    q: Floats, y: Floats, response: Response, offset: Floats | float, effects: Floats, step: Floats, ceiling: float
) -> tuple[float, Floats, float]:
    """Halves the step until the deviance is under the ceiling: the share taken, which may be none, and the result."""
    with np.errstate(over="ignore", invalid="ignore"):
        for halvings in range(MOST_HALVINGS):
            eta = q @ (effects + step / 2**halvings) + offset
            if (deviance := response.deviance(y, eta)) <= ceiling:
                return 0.5**halvings, eta, deviance
    return 0.0, q @ effects + offset, response.deviance(y, q @ effects + offset)


def weighted_root(q: Floats, weights: Floats) -> Floats:
    scale = np.sqrt(weights)[:, None]
    blocks = (q[rows] * scale[rows] for rows in row_blocks(len(q)))
    information = sum((block.T @ block for block in blocks), np.zeros((q.shape[1],) * 2))
    sizes = np.linalg.eigvalsh(information)
    if not len(sizes) or sizes[0] * WORST_CONDITION > sizes[-1]:
        return np.asarray(np.linalg.cholesky(information).T, float)
    return triangle(q * scale, weights)[: len(sizes), : len(sizes)]
