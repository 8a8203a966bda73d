"""Row-by-row operations on columns, with R's treatment of missing values. A constant is a column of one value."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import Problem, refuse
from regreport.core.table import NUMBER, Column, Kind, Table, days_since_epoch, sort_levels

Function = Callable[..., Any]
LARGEST, SMALLEST = 1e100, 1e-100  # beyond these, sums of squares overflow or vanish


def constant(value: float | str | bool | None) -> Column:
    if isinstance(value, str):
        return Column("factor", np.zeros(1), (value,))
    kind: Kind = "boolean" if value is None or isinstance(value, bool) else "number"
    return Column(kind, np.array([np.nan if value is None else value], float))


def _result(kind: Kind, values: Floats, missing: Mask, levels: tuple[str, ...] = ()) -> Column:
    undefined = np.isnan(values) & ~missing
    return Column(kind, values, levels, undefined if undefined.any() else None)


def calculate(function: Function, *operands: Column, kind: Kind = "number") -> Column:
    with np.errstate(all="ignore"):
        values = np.asarray(function(*(operand.values for operand in operands)), float)
    return _result(kind, values, reduce(np.logical_or, [operand.missing for operand in operands]))


def compare(function: Function, left: Column, right: Column) -> Column:
    left, right = _on_one_scale(left, right, ordering=function not in (np.equal, np.not_equal))
    return calculate(
        lambda a, b: np.where(np.isnan(a) | np.isnan(b), np.nan, function(a, b)), left, right, kind="boolean"
    )


def connect(decisive: bool, left: Column, right: Column) -> Column:
    """`|` if TRUE decides the result and `&` if FALSE does, whatever the other side holds."""

    def combined(a: Floats, b: Floats) -> Floats:
        decided = (~np.isnan(a) & ((a != 0) == decisive)) | (~np.isnan(b) & ((b != 0) == decisive))
        return np.where(decided, decisive, np.where(np.isnan(a) | np.isnan(b), np.nan, not decisive))

    return calculate(combined, left, right, kind="boolean")


def singly(options: list[Column]) -> list[Column]:
    """Each value of these columns as a constant."""
    return [option.take(np.array([index])) for option in options for index in range(len(option.values))]


def is_among(column: Column, options: list[Column]) -> Column:
    if column.has_levels and len(column.levels) + 1 < len(column.values):  # each level is judged once, not each row
        each = Column(column.kind, np.array([*range(len(column.levels)), np.nan], float), column.levels)
        *levels, if_missing = is_among(each, options).values
        return Column("boolean", np.where(column.missing, if_missing, column.per_level(levels) == 1))
    numbers = [] if column.has_levels else [option for option in options if option.kind == "number"]
    found = np.isin(column.values, np.concatenate([np.zeros(0), *(option.values for option in numbers)]))
    for option in singly([option for option in options if not numbers or option.kind != "number"]):
        found |= column.missing if option.missing.all() else compare(np.equal, column, option).values == 1
    return Column("boolean", found.astype(float))


def choose(test: Column, yes: Column, no: Column) -> Column:
    kinds = {branch.kind for branch in (yes, no) if not branch.missing.all()}
    kind: Kind = kinds.pop() if len(kinds) == 1 else "number"
    if yes.has_levels or no.has_levels:
        kind = "factor"
        yes, no = _with_shared_levels(yes, no)
    undecided = np.isnan(test.values)
    values = np.where(undecided, np.nan, np.where(test.values != 0, yes.values, no.values))
    missing = np.where(undecided, test.missing, np.where(test.values != 0, yes.missing, no.missing))
    return _result(kind, values, missing, yes.levels)


def shift(column: Column, steps: int, table: Table) -> Column:
    """Each row gets the value of an earlier row of its own series; in a panel, of the row so many periods before."""
    series = np.zeros(len(table), np.intp) if table.series is None else table.series
    if table.periods is None:
        order = np.argsort(series, kind="stable")
        later, earlier = order[steps:], order[:-steps]
        source = np.full(len(order), -1)
        source[later] = np.where(series[later] == series[earlier], earlier, -1)
    else:
        cells = series * (int(table.periods.max(initial=0)) + steps + 1) + table.periods
        order = np.argsort(cells, kind="stable")
        found = order[np.searchsorted(cells[order], cells - steps)]
        source = np.where(cells[found] == cells - steps, found, -1)
    moved = column.take(np.maximum(source, 0))
    return _result(column.kind, np.where(source < 0, np.nan, moved.values), (source < 0) | moved.missing, column.levels)


def as_dates(column: Column) -> Column:
    if column.kind == "date":
        return column
    text = column.as_factor()
    days = [days_since_epoch(level) for level in text.levels]
    for level, day in zip(text.levels, days, strict=True):
        if np.isnan(day):
            raise refuse(phrase("`{level}` is not a date", level=level), "write dates as 2024-03-31")
    return replace(text, kind="date", values=text.per_level(days), levels=())


def date_part(column: Column, part: str) -> Column:
    days = as_dates(column).values
    months = np.nan_to_num(days, posinf=0, neginf=0).astype(int).astype("datetime64[D]").astype("datetime64[M]")
    years, month = np.divmod(months.astype(int), 12)
    return _result(
        "number", np.where(np.isfinite(days), years + 1970 if part == "year" else month + 1, days), column.missing
    )


def _with_shared_levels(left: Column, right: Column) -> tuple[Column, Column]:
    left, right = left.as_factor(), right.as_factor()
    levels = sort_levels([*left.levels, *right.levels])
    return left.with_levels(levels), right.with_levels(levels)


def _on_one_scale(left: Column, right: Column, ordering: bool) -> tuple[Column, Column]:
    """Both sides of a comparison as numbers that can be compared."""
    if not (left.has_levels or right.has_levels):
        return left, right
    words = [*left.levels, *right.levels]
    if "date" in (left.kind, right.kind) or (ordering and not np.isnan(days_since_epoch(words[-1] if words else ""))):
        return as_dates(left), as_dates(right)
    if all(NUMBER.fullmatch(word) for word in words) and (ordering or not (left.has_levels and right.has_levels)):
        return _as_numbers(left), _as_numbers(right)
    if ordering:
        raise refuse("categories have no order to compare", "use `==`, `!=` or `%in% c(...)`")
    _check_spelling(left, right)
    _check_spelling(right, left)
    return _with_shared_levels(left, right)


def _as_numbers(column: Column) -> Column:
    if not column.has_levels:
        return column
    return Column("number", column.per_level([float(level) for level in column.levels]), (), column.undefined)


def _check_spelling(column: Column, word: Column) -> None:
    """A level may be absent from today's data, but one that differs only in case is a slip that would match no row."""
    if len(word.values) == 1 and len(column.values) > 1 and word.levels and word.levels[0] not in column.levels:
        for level in column.levels:
            if level.casefold() == word.levels[0].strip().casefold():
                raise refuse(
                    phrase("no row holds `{level}`", level=word.levels[0]),
                    phrase("did you mean `{level}`?", level=level),
                )


def size_problems(name: str, values: Floats) -> list[Problem]:
    """Of numbers that are too large or too small to be squared and summed."""
    size = np.abs(values).max(initial=0)
    if size == 0 or SMALLEST <= size <= LARGEST:
        return []
    cause = phrase(
        "the values of `{name}` reach {size:.3g}, outside the limits of {smallest:g} to {largest:g}",
        name=name,
        size=size,
        smallest=SMALLEST,
        largest=LARGEST,
    )
    return [Problem(cause, "change their unit under `data.derive`")]
