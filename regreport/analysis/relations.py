"""How the variables go together before any model: tests of their correlations, and what their scatter plots show."""

import math
from collections.abc import Iterable, Mapping
from itertools import accumulate

import numpy as np

from regreport.analysis.trends import curved, shares, straight
from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.table import Column, Table
from regreport.engine.describe import correlations
from regreport.engine.distributions import t_p_value
from regreport.engine.patterns import Bend, find_bend, rows_apart
from regreport.formula.syntax import column_names, sources
from regreport.results.data import Cloud, Correlation, Groups, Rate, Scatter, Strength
from regreport.results.model_data import ModelData
from regreport.results.plain import plain
from regreport.results.scatter import Logged, modelled_column, points, rates, response_column

STRENGTHS: tuple[Strength, ...] = ("very_weak", "weak", "moderate", "strong", "very_strong")
MOST_IN_MATRIX = 7
MOST_PLOTTED, PLOTTED_OF_MANY = 9, 6
MOST_SIDEWAYS = 4  # more rows than this are a long tail
SWAY = 0.2  # a change in r that is worth telling
LARGEST = 1e100  # an untransformed value may be too large to square


def correlation_tests(
    columns: Mapping[str, Column], matrix: Floats, chosen: ModelData, logged: Logged, alpha: float
) -> dict[str, dict[str, Correlation]]:
    """`matrix` has the correlations of the columns as they are."""
    rate, response = rates(chosen), response_column(chosen)
    if (logged or rate) and len(matrix):
        columns = {name: modelled_column(column, logged.get(name)) for name, column in columns.items()}
        if rate and response:
            divisors = {*column_names(*chosen.formula.offsets)} - {*column_names(*chosen.candidates.variables)}
            columns = {name: column for name, column in columns.items() if name not in divisors}
            columns[response] = Column("number", rate[0])
        matrix = correlations([column.values for column in columns.values()])
    names, known = list(columns), {name: np.isfinite(column.values) for name, column in columns.items()}
    return {
        a: {
            b: _tested(float(r), int(np.count_nonzero(known[a] & known[b])), alpha)
            for b, r in zip(names, row, strict=True)
            if b != a
        }
        for a, row in zip(names, matrix, strict=False)
        if len(names) <= MOST_IN_MATRIX or a == response
    }


def described_rate(chosen: ModelData) -> Rate | None:
    if not (found := rates(chosen)):
        return None
    (values, per), rows = found, chosen.data.table.rows
    low, high = np.nanargmin(values), np.nanargmax(values)
    mean = float(np.nanmean(values))
    return {
        "per": per,
        "mean": mean,
        "min": values[low],
        "max": values[high],
        "lowest": rows[low],
        "highest": rows[high],
    }


def _tested(r: float, n: int, alpha: float) -> Correlation:
    p = t_p_value(r * math.sqrt((n - 2) / max(1 - r * r, 1e-300)), n - 2) if n > 2 else math.nan
    strength = STRENGTHS[min(int(5 * round(abs(r), 3)), 4) if math.isfinite(r) else 0]  # as it is printed
    return {"r": r, "n": n, "p_value": p, "significant": p < alpha, "strength": strength}


def scatter(table: Table, models: Iterable[ModelData], chosen: ModelData, logged: Logged, alpha: float) -> Scatter:
    if chosen.can.has_categories:
        return {"candidates": 0, "is_event": False, "clouds": {}, "groups": {}}
    response = chosen.transform.original
    variables = [
        node for model in models if model.transform.original == response for node in model.candidates.variables
    ]
    unlagged = {name for node in variables for name in sources(node, {})} - {*column_names(response)}
    names = [name for name in column_names(*variables) if name in unlagged and table.columns[name].kind != "date"]
    coded = [str(node) for node, columns in chosen.frame.variables.items() if columns[0].has_levels]
    is_grouped = {name: table.columns[name].kind != "number" or f"factor({name})" in coded for name in names}
    closeness = {name: _closeness(*points(chosen, name, logged)[:2], is_grouped[name]) for name in names}
    names = [name for name in names if math.isfinite(closeness[name])]
    is_event = chosen.can.response == "event"
    found: Scatter = {"candidates": len(names), "is_event": is_event, "clouds": {}, "groups": {}}
    if len(names) > MOST_PLOTTED:
        names = sorted(names, key=closeness.__getitem__, reverse=True)[:PLOTTED_OF_MANY]
    for name in names:
        x, y, rows = points(chosen, name, logged)
        if is_grouped[name] or len(np.unique(x.values)) == 2:
            x, y, _ = points(chosen, name, {})
            found["groups"][name] = _groups(x.as_factor(), y, is_event)
        else:
            found["clouds"][name] = _cloud(x.values, y, rows, is_event, alpha, bool(chosen.data.stacking))
    return found


def _closeness(x: Column, y: Floats, is_grouped: bool) -> float:
    """The adjusted R² of this predictor alone; NaN if there is nothing to plot."""
    if len(y) < 3 or not all(1 / LARGEST < np.ptp(values) < LARGEST for values in (x.values, y)):
        return math.nan
    y, size = y - y.mean(), 2
    if is_grouped:
        _, group, counts = np.unique(x.values, return_inverse=True, return_counts=True)
        explained, size = float(np.sum(np.bincount(group, y) ** 2 / counts)), len(counts)
    else:
        centred = x.values - x.values.mean()
        explained = float(centred @ y / math.sqrt(centred @ centred)) ** 2
    return 1 - (1 - explained / float(y @ y)) * (len(y) - 1) / max(len(y) - size, 1)


def _groups(x: Column, y: Floats, is_event: bool) -> Groups:
    order = np.argsort(x.values, kind="stable")
    members = np.split(y[order], np.flatnonzero(np.diff(x.values[order])) + 1)
    centres = np.array([values.mean() if is_event else np.median(values) for values in members])
    lowest, highest = x.levels[centres.argmin()], x.levels[centres.argmax()]
    low, high = float(centres.min()), float(centres.max())
    return {"categories": len(centres), "lowest": lowest, "highest": highest, "low": low, "high": high}


def _cloud(x: Floats, y: Floats, rows: Integers, is_event: bool, alpha: float, is_panel: bool) -> Cloud:
    """A few rows far to one side can make a bend by themselves, so the others must show the same one.

    None is sought in a panel, where a unit's rows lie together and a few units make a bend by chance.
    """
    apart = _sideways(x)
    bend = Bend() if is_panel else find_bend(x, y)
    inner = find_bend(x[~apart], y[~apart]) if apart.any() and not is_panel else bend
    bent = np.ones(len(x), bool)
    if (inner.shape, inner.turn is None) != (bend.shape, bend.turn is None):
        bend, bent = inner, ~apart
    if is_event:
        trend = shares(x, y)
    else:
        trend, bend = curved(x[bent], y[bent], bend) if bend.clear else (straight(x, y), bend)
        degree = (3 if bend.shape == "wave" else 2) if bend.clear else 1
        apart[np.flatnonzero(~apart)[rows_apart(_off_trend(x[~apart], y[~apart], degree))]] = True
    cloud: Cloud = {
        **_correlation(x, y, alpha),
        "bend": plain(bend),
        "trend": trend,
        "apart": sorted(rows[apart].tolist()),
    }

    def change(places: list[int]) -> float:
        return (_correlation(np.delete(x, places), np.delete(y, places), alpha)["r"] or 0) - (cloud["r"] or 0)

    raises = {int(at): change([int(at)]) > 0 for at in np.flatnonzero(apart)}
    sides = [[at for at in raises if raises[at] == way] for way in {*raises.values()}]
    if sides and abs(change(places := max(sides, key=lambda side: abs(change(side))))) >= SWAY:
        cloud["swaying"], cloud["r_without"] = sorted(rows[places].tolist()), (cloud["r"] or 0) + change(places)
    return cloud


def _correlation(x: Floats, y: Floats, alpha: float) -> Correlation:
    return _tested(float(correlations([x, y])[0, 1]), len(x), alpha)


def _sideways(x: Floats) -> Mask:
    """Beyond Tukey's outer fences, and parted from the rest by a gap as wide as the box."""
    lower, upper = np.quantile(x, [0.25, 0.75])
    box = upper - lower
    is_inside = (x >= lower - 3 * box) & (x <= upper + 3 * box)
    if len(x) < 10 or not box or np.sum(~is_inside) > MOST_SIDEWAYS:
        return np.zeros(len(x), bool)
    return np.asarray((x < x[is_inside].min() - box) | (x > x[is_inside].max() + box))


def _off_trend(x: Floats, y: Floats, degree: int) -> Floats:
    along = (x - x.mean()) / np.ptp(x)
    powers = np.array([np.ones(len(x)), *accumulate([along] * degree, np.multiply)]).T
    centred = (y - y.mean()) / (np.ptp(y) or 1)
    residuals = centred - powers @ np.linalg.lstsq(powers.T @ powers, powers.T @ centred, rcond=None)[0]
    return np.asarray(np.round(residuals, 9))  # what a perfect fit leaves is rounding error
