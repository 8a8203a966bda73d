"""Separation: a direction in which the likelihood rises for ever, so that no finite estimate exists.

Along it, some rows' fitted means go to their observed 0 or 1 and no other row's mean moves.
"""

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.methods.glm.fitting.irls import Estimate
from regreport.methods.glm.fitting.responses import Response

# A full step leaves working residuals that are orthogonal to the design. If it moved every eta by less than the least
# of them, they all keep their signs, which proves that no such direction exists.
# Half of that leaves room for rounding.
SAFE_STEP = 0.5
NEAR = 0.05  # a separated row's mean ends far nearer than this to its observed value
ZERO = 1e-9
LEAST_GAIN = 1e-6  # above the tolerance of the linear program


def separated_rows(q: Floats, y: Floats, response: Response, estimate: Estimate) -> Mask:
    edges, found = response.edges(y), np.zeros(len(y), bool)
    if estimate.last_step < SAFE_STEP * response.least_residual(estimate.eta) or not edges.any():
        return found
    if (edges * (estimate.eta - estimate.offset) > LEAST_GAIN).all():
        return ~found
    suspects = (edges != 0) & (np.abs(response.mean(estimate.eta) - y) < NEAR)
    free = free_directions(q[~suspects])
    gains = q[suspects] @ free * edges[suspects, None]
    lengths = np.linalg.norm(gains, axis=1)
    movable = lengths > ZERO
    if movable.any():
        gains = gains[movable] / lengths[movable, None]
        found[np.flatnonzero(suspects)[movable]] = _can_gain(gains, estimate.effects @ free)
    return found


def free_directions(rows: Floats) -> Floats:
    """Orthonormal columns that span the directions in which none of these rows of an orthonormal basis moves."""
    if not len(rows):
        return np.eye(rows.shape[1])
    _, sizes, axes = np.linalg.svd(np.linalg.qr(rows, mode="r"))
    return np.asarray(axes[np.sum(sizes > ZERO) :].T, float)


def limits(new: Floats, q: Floats, separated: Mask, edges: Floats) -> Floats:
    """What separation adds to the linear predictor of each new row, which is given in the basis `q`.

    That is 0 or an infinity, or NaN if the separating directions disagree about the row.
    """
    from scipy.optimize import nnls

    free = free_directions(q[~separated])
    moves, found = new @ free, np.zeros(len(new))
    moving = np.linalg.norm(moves, axis=1) > LEAST_GAIN * np.linalg.norm(new, axis=1)
    if moving.any():
        gains = _distinct(q[separated] @ free * edges[separated, None])[0].T
        courses, places = _distinct(moves[moving])
        # Every separating direction raises a row exactly if it is a positive mixture of the separated ones.
        signs = [
            next((sign for sign in (1, -1) if nnls(gains, sign * course)[1] < LEAST_GAIN), np.nan) for course in courses
        ]
        found[moving] = np.array(signs)[places] * np.inf
    return found


def _distinct(rows: Floats) -> tuple[Floats, Integers]:
    """The distinct directions of these rows, and which of them each row has."""
    directions, places = np.unique((rows / np.linalg.norm(rows, axis=1)[:, None]).round(8), axis=0, return_inverse=True)
    return directions, places.ravel()


def _can_gain(gains: Floats, guess: Floats) -> Mask:
    """The rows for which `gains @ d` can be positive while it is negative for none."""
    if (gains @ guess > LEAST_GAIN).all():
        return np.ones(len(gains), bool)
    from scipy.optimize import linprog

    found = np.zeros(len(gains), bool)
    while not found.all():  # rows already found restrict nothing: more of their direction can always be added
        rest = np.unique(gains[~found].round(12), axis=0)
        best = linprog(-rest.sum(axis=0), A_ub=-rest, b_ub=np.zeros(len(rest)), bounds=(-1, 1)).x
        if best is None or not (new := ~found & (gains @ best > LEAST_GAIN)).any():
            break
        found |= new
    return found
