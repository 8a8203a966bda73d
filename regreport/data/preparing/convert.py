"""Giving a column its type: from its values, or as the spec says."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import as_phrase, phrase
from regreport.core.problems import Problem, in_rows, listing, refuse, suggest
from regreport.core.table import EPOCH, NUMBER, Column, days_since_epoch, sort_levels
from regreport.data.reading.values.cells import MISSING
from regreport.data.reading.values.measures import FEW_LEVELS, MANY_LEVELS, would_be_numbers
from regreport.data.reading.values.units import DURATION, worded
from regreport.spec.data import ColumnType

if TYPE_CHECKING:
    import pandas as pd

TRUTHS = {"true": 1.0, "false": 0.0}
KINDS = {"number": phrase("a number"), "date": phrase("a date"), "boolean": phrase("a boolean")}
BOOLEAN_WORDS = TRUTHS | dict.fromkeys(("1", "t", "yes", "ya"), 1.0) | dict.fromkeys(("0", "f", "no", "tidak"), 0.0)
LOOKS_NUMERIC = re.compile(r"(Rp\.?|\$)? ?[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)? ?%?")
WITH_A_UNIT = re.compile(r"[-+]?\d[\d.,]*( ?[^\W\d]{2,}| \w|\*+| / \d)\S*")
AMONG_WORDS = re.compile(r"\D{0,30}(?<!\w)(?P<rest>\d+(?P<decimals>[.,]\d+)?(\D{0,30}|\D{1,3}[23]))")
QUALIFIED = re.compile(
    r"([<>≤≥~≈±]=?|ca\.?|about|sekitar) ?(Rp\.? ?)?-?\d[\d.,]* ?(%|[^\W\d]+)?"  # <5, ~12 kg
    r"|-?\d[\d.,]* ?((±|\+/?-) ?[\d.,]+|\([\d.,% ]+\)|\+)"  # 12.3 ± 0.4, 12 (3%), 500+
    r"|(\d+ )?[1-9]\d{0,2}([.,]\d\d?)? ?/ ?[1-9]\d{0,2}|\d* ?[¼½¾⅓⅔]"  # 3/4, 1½
    r"|\d['’] ?\d+(\"|'')?|\d+ ?[a-z]+( \d+ ?[a-z]+){1,2}|\d+h\d+m",  # 5'11", 2 jam 30 menit
    re.I,
)


def from_series(series: "pd.Series", infer: bool = True) -> Column:
    import pandas as pd

    if isinstance(series.dtype, pd.CategoricalDtype):
        codes = series.cat.codes.to_numpy()
        levels = tuple(map(_cell_text, series.cat.categories))
        return Column("factor", np.where(codes < 0, np.nan, codes), levels, order=levels if series.cat.ordered else ())
    if pd.api.types.is_datetime64_any_dtype(series):
        days = (series.dt.tz_localize(None) - pd.Timestamp(EPOCH)) / pd.Timedelta(days=1)
        return Column("date", days.to_numpy(float))
    if pd.api.types.is_timedelta64_dtype(series):
        return Column("number", series.to_numpy() / np.timedelta64(1, "h"))
    if pd.api.types.is_numeric_dtype(series):
        kind = pd.api.types.is_bool_dtype(series)
        return Column("boolean" if kind else "number", series.to_numpy(float, na_value=np.nan))
    codes, distinct = pd.factorize(series)
    return from_words(np.where(codes < 0, np.nan, codes), [_cell_text(cell) for cell in distinct], infer)


def from_words(codes: Floats, words: Sequence[str | None], infer: bool = True) -> Column:
    """The column whose rows hold the words with these indexes: numbers or booleans if all are, else a factor."""
    spelled = tuple((word or "").strip() for word in words)
    factor = Column("factor", codes, spelled).with_levels(sort_levels(w for w in spelled if w not in MISSING))
    if infer and all(NUMBER.fullmatch(level) for level in factor.levels):
        return Column("number", factor.per_level([float(level) for level in factor.levels]))
    if infer and (all(level.lower() in TRUTHS for level in factor.levels) or factor.levels == ("F", "T")):
        return Column("boolean", factor.per_level([BOOLEAN_WORDS[level.lower()] for level in factor.levels]))
    return factor


def recode(column: Column, changes: Mapping[str, str | None]) -> tuple[Column, int]:
    """The recoded column, and how many cells the changes applied to."""
    factor = column.as_factor()
    wanted = {spelled_as(column, old): new for old, new in changes.items()}
    for old in wanted.keys() - set(factor.levels):
        for level in factor.levels:
            if level.casefold() == old.casefold() and level not in wanted:
                raise refuse(phrase("no row holds `{old}`", old=old), phrase("did you mean `{level}`?", level=level))
    words, codes = [wanted.get(level, level) for level in factor.levels], factor.values
    changed = factor.per_level([level in wanted for level in factor.levels]) == 1
    if "NA" in wanted:
        words, codes = [*words, wanted["NA"]], np.where(factor.missing, len(words), codes)
        changed |= factor.missing
    return _dates_again(from_words(codes, words), factor), int(changed.sum())


def _dates_again(column: Column, before: Column) -> Column:
    """Dates are recoded as their texts, and must not stay categories once the other cells are gone."""
    if column.kind != "factor" or all(np.isnan(days_since_epoch(level)) for level in before.levels):
        return column
    days = [days_since_epoch(level) for level in column.levels]
    return column if np.isnan(days).any() else Column("date", column.per_level(days))


def spelled_as(column: Column, word: str) -> str:
    """A value from the spec as this column would write it: 1.0 is 1 among numbers, and true is TRUE."""
    if word.strip() in MISSING:
        return "NA"
    if column.kind == "boolean" and word.lower() in BOOLEAN_WORDS:
        return column.text(BOOLEAN_WORDS[word.lower()])
    return column.text(float(word)) if column.kind == "number" and NUMBER.fullmatch(word) else word.strip()


def convert(column: Column, wanted: ColumnType, rows: Integers) -> Column:
    if wanted.type == "factor":
        return _as_factor(column, wanted, rows)
    if wanted.levels or wanted.reference:
        raise refuse(phrase("a column of type {type} has no levels", type=wanted.type), "use `type: factor`")
    if wanted.type == "text":
        return replace(column.as_factor(), kind="text")
    if wanted.type == column.kind:
        return column
    if wanted.type in ("number", "integer"):
        result = Column("number", column.values, (), column.undefined)
        if column.has_levels:
            numbers = [float(level) if NUMBER.fullmatch(level) else np.nan for level in column.levels]
            result = Column("number", column.per_level(numbers))
        whole = np.where(np.isfinite(result.values), result.values, 0) % 1 == 0
        _require(whole | (wanted.type == "number"), column, rows, phrase("a whole number"), "use `number`")
        hint = "correct it, or recode it as NA"
    else:
        factor = column.as_factor()
        if wanted.type == "date":
            outcomes, hint = [days_since_epoch(level) for level in factor.levels], "write dates as 2024-03-31"
        else:
            outcomes = [BOOLEAN_WORDS.get(level.lower(), np.nan) for level in factor.levels]
            hint = "write TRUE or FALSE, or recode it"
        result = Column(wanted.type, factor.per_level(outcomes))
    _require(~result.missing | column.missing, column, rows, KINDS[result.kind], hint)
    return result


def stray_words(name: str, column: Column, rows: Integers) -> Problem | None:
    """Numbers among which a few cells are not plain numbers must not pass for categories."""
    if column.kind != "factor" or all(NUMBER.fullmatch(level) for level in column.levels):
        return None
    alike = [bool(LOOKS_NUMERIC.fullmatch(level)) for level in column.levels]
    share = np.nansum(column.per_level(alike)) / max(1, int(np.sum(~column.missing)))
    measures = sum(is_alike or _holds_a_measure(level) for is_alike, level in zip(alike, column.levels, strict=True))
    is_measured = measures > max(MANY_LEVELS, 0.8 * len(column.levels))  # 12 kg, or numbers and one very common word
    is_varied = sum(alike) > FEW_LEVELS and share > 0.5
    if share < 0.8 and not is_varied and not is_measured and not _are_mostly_numbers(column.levels):
        return None
    stray = column.per_level([not NUMBER.fullmatch(level) for level in column.levels]) == 1
    cause = phrase("`{name}` looks like numbers, but holds {cells}", name=name, cells=stray_cells(stray, column, rows))
    hint = "correct those cells, recode them as NA, or give the column the type `factor`"
    odd = [level for level in column.levels if not NUMBER.fullmatch(level)]
    is_a_unit = share < 0.5 or not any(cell and not cell.has_known_unit for cell in map(worded, odd))
    if is_a_unit and would_be_numbers(name, odd):  # unlike the word in one price of `42.5 Dividend`
        hint = "give the column the type `number` or `factor`"
    elif any(QUALIFIED.fullmatch(level) for level in column.levels):
        hint = "correct those cells, recode each as the number to use or as NA, or give the column the type `factor`"
    if stray[0] and stray.sum() == 1:
        hint = as_phrase(hint)
        hint = phrase("{hint}; if that row is part of the header, list the header's rows under `header`", hint=hint)
    return Problem(cause, hint)


def _holds_a_measure(level: str) -> bool:
    """A number with a word after it, or one with decimals or a unit among other words: Luas 90 m2, but not Desa 12."""
    if WITH_A_UNIT.fullmatch(level):
        return True
    parts = AMONG_WORDS.fullmatch(level)
    return parts is not None and (bool(parts["decimals"]) or _is_quantity(parts["rest"]))


def _are_mostly_numbers(levels: Sequence[str]) -> bool:
    """By the different values, since one word, such as <5, may fill most of the rows."""
    some = levels[:: max(1, len(levels) // 200)]
    numbers = [level for level in some if LOOKS_NUMERIC.fullmatch(level) or _is_quantity(level)]
    # Three numbers are enough unless they could be the choices 0 to 5 of a questionnaire.
    are_no_choices = sum(bool(re.fullmatch(r"-?\d+[.,]\d+|[6-9]|\d\d+", level)) for level in numbers) >= 3
    count = len(numbers) + sum(bool(QUALIFIED.fullmatch(level)) for level in some)
    return (count > FEW_LEVELS or are_no_choices) and count > 0.6 * len(some)


def _is_quantity(level: str) -> bool:
    if found := worded(level):
        return found.has_known_unit and (len(found.multiple + found.unit) > 1 or not found.number.isdigit())
    return bool(DURATION.fullmatch(level))


def _cell_text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _as_factor(column: Column, wanted: ColumnType, rows: Integers) -> Column:
    factor = column.as_factor()
    levels = list(factor.levels)
    if wanted.levels is not None:
        levels = list(dict.fromkeys(spelled_as(column, level) for level in wanted.levels))
        levels = [level for level in levels if level != "NA"]
        listed = ~factor.with_levels(levels).missing | factor.missing
        _require(listed, factor, rows, phrase("among the `levels`"), "list it, or recode it as NA")
    order = column.order if wanted.levels is None else tuple(levels)
    if wanted.reference is not None:
        reference = spelled_as(column, wanted.reference)
        if reference not in levels:
            cause = phrase("no level `{reference}` to be the reference", reference=reference)
            raise refuse(cause, suggest(reference, levels))
        levels.sort(key=lambda level: level != reference)
    return replace(factor.with_levels(levels), order=order)


def _require(good: Mask, column: Column, rows: Integers, what: str, hint: str) -> None:
    if not good.all():
        raise refuse(phrase("not {what}: {cells}", what=what, cells=stray_cells(~good, column, rows)), hint)


def stray_cells(where: Mask, column: Column, rows: Integers) -> str:
    positions = np.flatnonzero(where)
    cells = [
        phrase("`{cell}` {in_rows}", cell=column.text(column.values[i]), in_rows=in_rows([rows[i]]))
        for i in positions[:5]
    ]
    return listing(cells + [""] * (len(positions) - len(cells)))
