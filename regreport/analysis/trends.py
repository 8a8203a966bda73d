"""The line through a scatter, which shows what its text says: straight, or with the bend that was found."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from regreport.core.arrays import Floats
from regreport.engine.patterns import Bend
from regreport.results.data import Trend

GRID = np.linspace(0, 1, 41)
RATES = (0.5, 1, 2, 3, 4.5, 6.5, 9, 13, 20)  # of the exponentials that are tried, over the predictor's range
BETTER = 4  # an F statistic, of the closer of two curves
VISIBLE = 0.1  # the way back after a turn, as a share of the curve's height
SHARES = 5  # groups of rows


def straight(x: Floats, y: Floats) -> Trend:
    centred, ends = x - x.mean(), np.array([x.min(), x.max()])
    slope = float(centred @ (y - y.mean())) / float(centred @ centred)
    return {"x": ends.tolist(), "y": (y.mean() + slope * (ends - x.mean())).tolist()}


def shares(x: Floats, events: Floats) -> Trend:
    group = np.searchsorted(np.quantile(x, np.arange(1, SHARES) / SHARES), x)
    counts = np.bincount(group)
    across, up = (np.bincount(group, values)[counts > 0] / counts[counts > 0] for values in (x, events))
    return {"x": across.tolist(), "y": up.tolist()}


def curved(x: Floats, y: Floats, bend: Bend) -> tuple[Trend, Bend]:
    """With the bend's turn where this curve has it. A parabola turns even where the points only level off, so it is
    drawn only if it fits better than a curve that keeps to one direction."""
    along, df, sign = (x - x.min()) / np.ptp(x), len(x) - 4, 1 if bend.shape == "up" else -1
    square, cube = (_fit(np.vander(along, size), np.vander(GRID, size), y) for size in (3, 4))
    error, curve = cube if bend.shape == "wave" or (square[0] - cube[0]) * df > 2 * BETTER * cube[0] else square
    across = x.min() + GRID * np.ptp(x)
    if bend.shape != "wave":
        one_way = (_fit(*pair, y) for pair in zip(_one_way(along), _one_way(GRID), strict=True))
        rival_error, rival = min(one_way, key=lambda fit: fit[0])
        depth = min(sign * curve[[0, -1]]) - min(sign * curve)
        is_better = (rival_error - error) * df > BETTER * error and depth > VISIBLE * np.ptp(curve)
        if is_better or (bend.turn is not None and depth > 0):
            bend = replace(bend, turn=_lowest(across, sign * curve))
        else:
            bend, curve = replace(bend, turn=None), rival
    return {"x": across.tolist(), "y": curve.tolist()}, bend


def _one_way(along: Floats) -> Iterator[Floats]:
    """The designs of curves that never turn: exponentials and logarithms."""
    exponentials = (np.expm1(k * along) / np.expm1(k) for rate in RATES for k in (rate, -rate))
    for curve in chain(exponentials, (np.log1p(10.0**power * along) for power in range(1, 5))):
        yield np.column_stack([np.ones(len(along)), curve])


def _fit(design: Floats, on_grid: Floats, y: Floats) -> tuple[float, Floats]:
    """The sum of squared residuals, and the curve."""
    coefficients = np.linalg.lstsq(design.T @ design, design.T @ (y - y.mean()), rcond=None)[0]
    residuals = y - y.mean() - design @ coefficients
    return float(residuals @ residuals), y.mean() + on_grid @ coefficients


def _lowest(across: Floats, curve: Floats) -> float:
    """Between the grid's points, by the parabola through the lowest three."""
    at = int(curve.argmin())
    before, here, after = curve[at - 1 : at + 2]
    return float(across[at] + (across[1] - across[0]) * (before - after) / (2 * (before - 2 * here + after)))
