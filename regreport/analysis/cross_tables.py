"""A response of categories, or an event, against each predictor: counts in a factor's levels, or a number's means."""

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.table import Column
from regreport.formula.syntax import column_names
from regreport.results.data import CrossCounts, CrossMeans, CrossTables
from regreport.results.model_data import ModelData
from regreport.results.scatter import response_column

MOST_CATEGORIES, MOST_LEVELS, MOST_OF_A_KIND = 7, 12, 9  # that a page holds
LARGEST = 1e100  # a value may be too large to square


def cross_tables(model: ModelData) -> CrossTables | None:
    if not (model.can.has_categories or model.can.response == "event"):
        return None
    codes, place, totals = np.unique(model.observed, return_inverse=True, return_counts=True)
    names = _categories(model, codes, place)
    if not 1 < len(names) <= MOST_CATEGORIES:
        return None
    coded = [str(node) for node, columns in model.frame.variables.items() if columns[0].has_levels]
    means, counts = dict[str, CrossMeans](), dict[str, CrossCounts]()
    for name in column_names(*model.candidates.variables):
        x = model.data.table.columns[name].take(model.frame.used)
        if x.kind == "date" or not (np.abs(x.values) < LARGEST).all() or not np.ptp(x.values):
            continue
        distinct = len(np.unique(x.values))
        if x.kind == "number" and f"factor({name})" not in coded and distinct > 2:
            means[name] = _means(x.values, place, names)
        elif distinct <= MOST_LEVELS:
            counts[name] = _counts(x.as_factor(), place, names)
    return {
        "categories": dict(zip(names, totals.tolist(), strict=True)),
        "means": means if not response_column(model) and len(means) <= MOST_OF_A_KIND else {},
        "counts": counts if len(counts) <= MOST_OF_A_KIND else {},
    }


def _categories(model: ModelData, codes: Floats, place: Integers) -> list[str]:
    """An event has the words of its column, if each side is one value of it."""
    if model.can.has_categories:
        return [model.formula.categories[int(code)] for code in codes]
    column = model.data.table.columns[column_names(model.formula.response)[0]].take(model.frame.used)
    sides = [np.unique(column.values[place == at]) for at in range(len(codes))]
    names = [column.text(side[0]) for side in sides if len(side) == 1]
    return names if len({*names}) == len(codes) else []


def _means(x: Floats, place: Integers, names: list[str]) -> CrossMeans:
    members = {name: x[place == at] for at, name in enumerate(names)}
    means = {name: float(values.mean()) for name, values in members.items()}
    between = sum(len(members[name]) * (mean - x.mean()) ** 2 for name, mean in means.items())
    return {
        "mean": means,
        "sd": {name: float(values.std(ddof=1)) if len(values) > 1 else None for name, values in members.items()},
        "eta_squared": float(between / (len(x) * x.var() or 1)),
    }


def _counts(x: Column, place: Integers, names: list[str]) -> CrossCounts:
    rows = {x.text(code): np.bincount(place[x.values == code], minlength=len(names)) for code in np.unique(x.values)}
    shares = np.array([row / row.sum() for row in rows.values()])
    at, levels = len(names) - 1 - int(np.ptp(shares, axis=0).round(12)[::-1].argmax()), list(rows)
    return {
        "cells": {level: dict(zip(names, row.tolist(), strict=True)) for level, row in rows.items()},
        "category": names[at],
        "lowest": levels[shares[:, at].argmin()],
        "highest": levels[shares[:, at].argmax()],
        "gap": float(np.ptp(shares[:, at])),
    }
