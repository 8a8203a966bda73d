"""What a plot shows, in numbers: a bend, an uneven spread, the shape of a distribution, a pattern in order.

Each finder names the pattern that the eye would see, and calls it `clear` if chance would seldom make it.
"""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.engine.distributions import normal_quantile, t_p_value

FEWEST_ROWS = 8  # below which no pattern is read
MOST_ROWS = 20_000  # a plot of more looks the same
RARE, UNUSUAL = 0.01, 0.1  # p-values: of a clear pattern, and of a faint one
# The least departures that can be seen, however many rows there are.
BEND_SHARE, SPREAD_RATIO, SKEW, TAILS, DRIFT, NEIGHBOURS = 0.02, 1.4, 0.05, 0.035, 0.15, 0.2
LOPSIDED, UNEVEN = 0.5, 1.75  # a skewness and a ratio of spreads that the eye sees, even where chance made them
TOWERING = 1.5
FAR_TAIL, TAIL_RANK, TAIL_ROWS = 1.15, 5, 1000  # how far out the fifth-last point lies, among so many rows
NORMAL_TAILS = 0.1226  # the L-kurtosis of the normal distribution
MOST_APART, GAP = 3, 1.25  # rows, and how much further out than the next the last of them lies


@dataclass(frozen=True)
class Bend:
    shape: Literal["none", "up", "down", "wave"] = "none"
    clear: bool = False
    share: float = 0.0
    at: float | None = None
    turn: float | None = None


@dataclass(frozen=True)
class Spread:
    shape: Literal["none", "widens", "narrows", "middle", "ends"] = "none"
    clear: bool = False
    ratio: float | None = None


@dataclass(frozen=True)
class Distribution:
    shape: Literal["none", "right", "left", "heavy", "light", "apart"]
    clear: bool
    skewness: float


@dataclass(frozen=True)
class Order:
    shape: Literal["none", "rises", "falls", "waves", "alternates"]
    clear: bool
    autocorrelation: float
    longest_run: int


def find_bend(x: Floats, y: Floats) -> Bend:
    """How the points leave the straight line through them. A clear bend does not hang on one row."""
    x, y = _plotted(x, y)
    if len(x) < FEWEST_ROWS or not np.ptp(y) or len(np.unique(along := _unit(x))) < 3:
        return Bend()
    y = (y - y.mean()) / np.ptp(y)
    curve = _Curve(along, y)
    power = 3 if curve.share[3] > 2 * curve.share[2] and curve.p_value(3) < UNUSUAL / 2 else 2
    p = curve.p_value(power) * (2 if power == 3 else 1)  # a wave is the second thing looked for
    if p >= UNUSUAL or curve.share[power] < BEND_SHARE:
        return Bend()
    others = np.arange(len(x)) != np.argmax(curve.basis[:, power] * curve.off_line * np.sign(curve.effects[power]))
    without = _Curve(along[others], y[others])
    is_clear = p < RARE and without.p_value(power) < UNUSUAL and without.share[power] > BEND_SHARE / 2
    if power == 3:
        return Bend("wave", is_clear, curve.share[2] + curve.share[3])
    is_up, degree = bool(curve.effects[2] > 0), 3 if curve.p_value(3) < RARE else 2
    fitted = curve.basis[:, : degree + 1] @ curve.effects[: degree + 1] * (1 if is_up else -1)
    bowed = curve.basis[:, 2 : degree + 1] @ curve.effects[2 : degree + 1] * (1 if is_up else -1)
    at, lowest = x[np.argmin(bowed)], x[np.argmin(fitted)]
    turn = float(lowest) if _turns(along, y * (1 if is_up else -1), along[np.argmin(fitted)]) else None
    return Bend("up" if is_up else "down", is_clear, curve.share[2], float(at), turn)


class _Curve:
    """A cubic in orthonormal polynomials, each with a positive leading coefficient."""

    def __init__(self, x: Floats, y: Floats) -> None:
        q, r = np.linalg.qr(np.vander(x - x.mean(), 4, increasing=True))
        self.basis = q * np.sign(np.diag(r)) * (np.abs(np.diag(r)) > 1e-7)
        self.effects = self.basis.T @ y
        self.off_line = y - self.basis[:, :2] @ self.effects[:2]
        scatter = float(self.off_line @ self.off_line)
        self.share = (self.effects**2 / (scatter if scatter > 1e-12 else math.inf)).tolist()  # less is rounding

    def p_value(self, power: int) -> float:
        """By the larger of the usual variance and White's, since a fan can look like a bend."""
        if not self.share[power]:
            return 1.0
        left = self.off_line - self.basis[:, 2 : power + 1] @ self.effects[2 : power + 1]
        df = len(left) - power - 1
        variance = max(float(left @ left), len(left) * float(left**2 @ self.basis[:, power] ** 2), 1e-300) / df
        return t_p_value(self.effects[power] / math.sqrt(variance), df)


def _turns(x: Floats, y: Floats, lowest: float) -> bool:
    """Whether the points fall to this place and rise after it. A parabola turns even where they only level off."""
    sides = [(x <= lowest, -1), (x >= lowest, 1)]
    trends = [(_correlation(x[side], y[side]) * sign, int(side.sum())) for side, sign in sides]
    return all(r > 0 and count > 3 and _p_value(r, count) < UNUSUAL / 2 for r, count in trends)


def find_spread(x: Floats, residuals: Floats) -> Spread:
    """By the mean size of the residuals in the left, middle and right thirds of the rows."""
    x, sizes = _plotted(x, np.abs(residuals))
    if len(x) < FEWEST_ROWS or not sizes.any():
        return Spread()
    _, group, counts = np.unique(_unit(x), return_inverse=True, return_counts=True)
    place = ((np.cumsum(counts) - counts / 2) / len(x))[group]  # ties share their middle rank
    left, right = place <= max(1 / 3, place.min()), place >= min(2 / 3, place.max())
    if len(counts) < 2 or min(left.sum(), right.sum()) < 3:
        return Spread()
    sizes = np.maximum(sizes / sizes.max(), 1e-9)
    roots, middle, rise = np.sqrt(sizes), ~(left | right), float(sizes[right].mean() / sizes[left].mean())
    slope, ratio = _correlation(place, roots), max(rise, 1 / rise)
    p = _p_value(slope, len(x)) if ratio >= SPREAD_RATIO and (slope > 0) == (rise > 1) else 1.0
    if middle.sum() >= 3:
        ends, centre = (float(sizes[left].mean()), float(sizes[right].mean())), float(sizes[middle].mean())
        bow = _correlation((place - 0.5) ** 2, roots)
        is_bowed = max(centre / max(ends), min(ends) / centre) >= SPREAD_RATIO and abs(bow) > abs(slope)
        p_bow = 2 * _p_value(bow, len(x)) if is_bowed else 1.0  # a bow is the second thing looked for
        if p_bow < (RARE if p < RARE else UNUSUAL):
            bulge = centre / float(sizes[~middle].mean())
            return Spread("middle" if bulge > 1 else "ends", p_bow < RARE, max(bulge, 1 / bulge))
    is_seen = p < UNUSUAL or (ratio >= UNEVEN and (slope > 0) == (rise > 1))
    return Spread(("widens" if rise > 1 else "narrows") if is_seen else "none", p < RARE, ratio)


def rows_apart(residuals: Floats) -> Integers:
    """The places of the few that are too large for the rest, with a gap before the next. The largest is first."""
    sizes, n = np.nan_to_num(np.abs(residuals)), int(np.isfinite(residuals).sum())
    most = min(MOST_APART, max(1, n // 10))
    if n < FEWEST_ROWS or not sizes.any():
        return np.empty(0, np.intp)
    sizes /= sizes.max()
    top = _largest(sizes, most + 1)
    for count in range(most, 0, -1):
        rest = math.sqrt(max(float(sizes @ sizes - sizes[top[:count]] @ sizes[top[:count]]), 1e-20) / (n - count))
        last, following = sizes[top[count - 1]], sizes[top[count]]
        if last > GAP * following and n * t_p_value(last / rest, n - count - 1) < 2 * RARE:
            return top[:count]
    return top[:0]


def rows_towering(heights: Floats) -> Integers:
    """The places of the few stems that are at least half as tall again as all the others. The tallest is first."""
    heights = np.nan_to_num(heights)
    top = _largest(heights, MOST_APART + 1)
    counts = [
        count for count in range(1, MOST_APART + 1) if heights[top[count - 1]] >= TOWERING * heights[top[count]] > 0
    ]
    return top[: max(counts, key=lambda count: heights[top[count - 1]] / heights[top[count]], default=0)]


def _largest(values: Floats, count: int) -> Integers:
    top = np.argpartition(-values, count - 1)[:count]
    return top[np.lexsort((top, -values[top]))]


def find_distribution(residuals: Floats, scaled: Floats, apart: Integers) -> Distribution:
    """What a normal Q-Q plot of the `scaled` residuals shows. It is `apart` if only those rows leave the line."""
    values = residuals[np.isfinite(residuals)]
    if np.isfinite(scaled).sum() < FEWEST_ROWS or not np.ptp(values):
        return Distribution("none", False, 0.0)
    centred = (values - values.mean()) / np.ptp(values)
    squares = centred**2
    skewness = float(np.mean(squares * centred) / np.mean(squares) ** 1.5)
    shape, p = _departure(scaled)
    if len(apart) and (p >= RARE or _departure(np.delete(scaled, apart))[1] >= UNUSUAL / 2):
        return Distribution("apart", True, skewness)
    is_skewed = shape in ("right", "left")
    leaning: Literal["right", "left"] = "right" if skewness > 0 else "left"
    if p < RARE and (not is_skewed or shape == leaning):
        return Distribution(shape, True, skewness)
    if abs(skewness) >= LOPSIDED:  # a faint skew goes by the figure that is printed beside it
        return Distribution(leaning, False, skewness)
    return Distribution(shape if p < UNUSUAL and not is_skewed else _far_tails(scaled), False, skewness)


def _far_tails(values: Floats) -> Literal["none", "right", "left", "heavy"]:
    """A Q-Q plot of many rows shows tails too thin to move the L-moments."""
    values = values[np.isfinite(values)]
    if len(values) < TAIL_ROWS:
        return "none"
    ends = np.partition(values, [TAIL_RANK - 1, -TAIL_RANK])[[TAIL_RANK - 1, -TAIL_RANK]] - values.mean()
    low, high = np.abs(ends / normal_quantile((TAIL_RANK - 0.5) / len(values))) / values.std()
    if max(low, high) < FAR_TAIL:
        return "none"
    return "heavy" if min(low, high) > (1 + FAR_TAIL) / 2 else "right" if high > low else "left"


def _departure(values: Floats) -> tuple[Literal["right", "left", "heavy", "light"], float]:
    """By Hosking's L-moments, which one wild value moves far less than the usual ones."""
    ordered = np.sort(_plotted(values, values)[0])
    n, i = len(ordered), np.arange(len(ordered))
    if not np.ptp(ordered):
        return "light", 1.0
    ordered = (ordered - ordered.mean()) / np.ptp(ordered)
    first = i / (n - 1)
    second = first * (i - 1) / (n - 2)
    b1, b2, b3 = (float(weights @ ordered) for weights in (first, second, second * (i - 2) / (n - 3)))
    skew, tails = 3 * (b2 - b1) / b1, (10 * b3 - 15 * b2 + 6 * b1) / b1 - NORMAL_TAILS
    z_skew = skew / math.sqrt(0.1866 / n + 0.8 / n**2) * (abs(skew) >= SKEW)
    z_tails = tails / math.sqrt(0.0883 / n + 0.68 / n**2 + 4.9 / n**3) * (abs(tails) >= TAILS)
    # A skewed distribution has a long tail too, so the tails are named only where they are the greater part.
    if abs(z_tails) > abs(z_skew) and (not z_skew or abs(tails) > 0.8 * abs(skew)):
        return "heavy" if tails > 0 else "light", 1.5 * math.erfc(abs(z_tails) / math.sqrt(2))
    return "right" if skew > 0 else "left", 1.5 * math.erfc(max(abs(z_skew), abs(z_tails)) / math.sqrt(2))


def find_order(residuals: Floats) -> Order:
    """A drift if a straight line accounts for most of the likeness between neighbours."""
    n, centred = len(residuals), (residuals - residuals.mean()) / (np.ptp(residuals) or 1)
    alike = float(centred[1:] @ centred[:-1]) / (float(centred @ centred) or math.inf)
    longest = int(np.diff(np.flatnonzero(np.diff(residuals > 0)), prepend=-1, append=n - 1).max())
    if n < FEWEST_ROWS:
        return Order("none", False, alike, longest)
    drift = _correlation(np.arange(n, dtype=float), centred)
    if abs(drift) >= DRIFT and _p_value(drift, n) < RARE / 2 and drift**2 > alike / 2:
        return Order("rises" if drift > 0 else "falls", True, alike, longest)
    p = _p_value(alike + 1 / n, n) if abs(alike) >= NEIGHBOURS else 1.0
    return Order("none" if p >= UNUSUAL else "waves" if alike > 0 else "alternates", p < RARE, alike, longest)


def _plotted(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The known points, thinned by steps of the golden ratio, which fall in with no cycle of the rows."""
    if len(x) > MOST_ROWS:
        kept = (np.arange(MOST_ROWS) * (math.sqrt(5) - 1) / 2 % 1 * len(x)).astype(int)
        x, y = x[kept], y[kept]
    known = np.isfinite(x) & np.isfinite(y)
    return x[known], y[known]


def _unit(x: Floats) -> Floats:
    """From 0 to 1, with values that differ only by rounding error made equal."""
    span = float(np.ptp(x))
    return np.asarray(np.round((x - x.min()) / span, 9)) if span > 1e-12 * np.abs(x).max() else np.zeros(len(x))


def _correlation(a: Floats, b: Floats) -> float:
    a, b = a - a.mean(), b - b.mean()
    return float(a @ b) / (math.sqrt(float(a @ a) * float(b @ b)) or math.inf)


def _p_value(correlation: float, n: int) -> float:
    return t_p_value(correlation * math.sqrt((n - 2) / max(1 - correlation**2, 1e-12)), n - 2)
