"""Recognising a table that is plainly a panel: several units by several calendar periods, each pair once."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from regreport.core.arrays import Floats, Integers
from regreport.core.problems import InputError
from regreport.core.table import Column, Table
from regreport.data.guessing.identifiers import has_identifier_name
from regreport.data.preparing.periods import FIRST_ROWS, PART, WITHIN_A_YEAR, Clock, clocks
from regreport.data.preparing.prepared import Prepared, Stacking
from regreport.data.preparing.timeline import ALMOST_ALL, CLASHES, UNIT_NAME
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.spec.model import Spec

FEWEST_UNITS, FEWEST_ROWS = 3, 12
# The least share of the grid of units by periods that has rows.
FILLED_IF_NAMED, FILLED = 0.25, 0.5
OF_A_TRIAL = r"perlakuan|treat|dos(is|e\b)|variet|genot|[ck]ultivar|ulangan|\brep(\b|lic)|bloc?k|plot|petak|pupuk"
COUNTED_YEARS = r"tahun|year|periode?"
NAMED_AS_UNIT = rf"{UNIT_NAME}|ticker|saham|daerah|district|kecamatan|desa\b|cabang|branch"


def stacking_of(data: Prepared, modelled: Collection[str]) -> Stacking | None:
    """`modelled` are the columns that the formulas name."""
    table = data.with_dropped or data.table
    if data.panel and table.series is not None and table.periods is not None:
        return Stacking(data.panel.unit, (data.panel.time,), table.series, table.periods)
    if data.scales or len(table) < FEWEST_ROWS:
        return None
    columns = {name: column for name, column in table.columns.items() if name not in table.faults}
    units = [name for name, column in columns.items() if _may_be_unit(name, column, name in modelled)]
    units.sort(key=lambda name: not _is_named(name))
    for clock in _calendars(replace(table, columns=columns)) if units else ():
        periods = _codes(clock.times)
        for name in units:
            is_allowed = name not in clock.columns and (clock.is_sure or _is_named(name))
            if is_allowed and _is_grid(codes := _codes(columns[name].values), periods, _is_named(name)):
                return Stacking(name, clock.columns, codes, periods)
    return None


def columns_named(spec: Spec) -> set[str]:
    names: set[str] = set()
    for model in spec.models.values():
        with suppress(InputError):  # it is reported where the model is fitted
            names.update(column_names(*parse_formula(model.formula)))
    return names


def _is_named(name: str) -> bool:
    return has_identifier_name(name) or bool(re.search(NAMED_AS_UNIT, name.casefold()))


def _may_be_unit(name: str, column: Column, is_modelled: bool) -> bool:
    """A treatment that is repeated each year is no unit, nor is a month. Numbers are units only by their name."""
    words = " ".join(re.findall(r"[^\W_]+", name.casefold()))
    if re.search(OF_A_TRIAL, words) or re.fullmatch(PART.format("|".join(WITHIN_A_YEAR)), words):
        return False
    if column.has_levels:
        return FEWEST_UNITS <= len(column.levels) < len(column.values) and (_is_named(name) or not is_modelled)
    return column.kind == "number" and _is_named(name) and not np.any(column.values[:FIRST_ROWS] % 1 > 0)


def _calendars(table: Table) -> Iterator[Clock]:
    """Dates and years, and periods that are counted under such a name. A large table is searched in a sample first."""
    if len(table) > FIRST_ROWS:
        sample = table.take(np.sort(np.random.default_rng(1).choice(len(table), FIRST_ROWS // 5, replace=False)))
        names = {name for clock in clocks(sample) for name in clock.columns}
        table = replace(table, columns={name: column for name, column in table.columns.items() if name in names})
    for clock in clocks(table):
        if (clock.is_sure and not clock.is_cyclic) or re.fullmatch(COUNTED_YEARS, clock.columns[0].casefold()):
            yield clock


def _codes(values: Floats) -> Integers:
    return np.unique(values, return_inverse=True)[1]


def _is_grid(units: Integers, periods: Integers, is_named: bool) -> bool:
    count, length, size = units.max() + 1, periods.max() + 1, len(units)
    filled = size / (count * length)
    is_no_chance = is_named or filled >= 1 or filled * size / 2 >= CLASHES
    is_filled = filled >= (FILLED_IF_NAMED if is_named else FILLED)
    if count < FEWEST_UNITS or size < count * (1.5 if is_named else 2.5) or not (is_no_chance and is_filled):
        return False
    return bool(np.count_nonzero(np.bincount(units * length + periods)) >= ALMOST_ALL * size)
