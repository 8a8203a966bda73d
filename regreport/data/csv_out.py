"""Columns as a clean CSV file, which R and regreport read back with the same values."""

import re
import unicodedata
from collections.abc import Collection, Mapping

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.table import Column
from regreport.data.reading.formats.arrow_csv import number_lines
from regreport.system.spreadsheet import is_formula, quoted

BLOCK_ROWS = 5_000
SMALL_INTEGER = re.compile(r"0|-?[1-9]\d{0,4}")  # R writes these as we do, whichever type it holds them in


def csv_bytes(columns: Mapping[str, Column], as_decimals: Collection[str] = ()) -> bytes:
    """Whole numbers keep their `.0` in the columns `as_decimals`, since R's integers overflow in a product."""
    lines = [",".join(quoted(header(name)) for name in columns)]
    words = {name: _words(column) for name, column in columns.items() if column.kind != "number"}
    for start in range(0, len(next(iter(columns.values())).values), BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        cells = [
            words[name][block] if name in words else _numbers(column.values[block], name in as_decimals)
            for name, column in columns.items()
        ]
        lines.append("\n".join(map(",".join, zip(*cells, strict=True))))
    return ("\n".join(lines) + "\n").encode()


def header(name: str) -> str:
    return "'" * is_formula(name) + (visible(" ".join(name.split())) or "_")


def _numbers(values: Floats, as_decimals: bool) -> list[str]:
    """As Python writes them. Arrow is faster, and agrees but for its exponents and the `.0`."""
    cells, sizes = number_lines([values]).decode().split("\n")[:-1], np.abs(values)
    differs = ((sizes > 0) & (sizes < 1e-4)) | (sizes >= 1e10) | (as_decimals & (sizes == np.floor(sizes)))
    for at, value in zip(np.flatnonzero(differs).tolist(), values[differs].tolist(), strict=True):
        cells[at] = repr(value) if as_decimals else repr(value).removesuffix(".0")
    return cells


def _words(column: Column) -> list[str]:
    if column.kind == "date" and not is_whole(column):
        return _numbers(column.values, False)
    factor = column if column.has_levels else column.as_factor()
    levels = [*factor.levels]
    if column.has_levels:
        guard = is_guarded(column)
        levels = ["'" * (guard and (level[:1] == "'" or is_formula(level))) + visible(level) for level in levels]
        levels = levels if are_integers(column) else [*map(quoted, levels)]
    cells: list[str] = np.array([*levels, ""], object)[np.nan_to_num(factor.values, nan=-1).astype(int)].tolist()
    return cells


def is_guarded(column: Column) -> bool:
    return any(map(is_formula, column.levels))


def is_whole(column: Column) -> bool:
    return not np.nansum(column.values % 1)


def are_integers(column: Column) -> bool:
    return all(map(SMALL_INTEGER.fullmatch, column.levels))


def visible(text: str) -> str:
    """Control characters spelled out, since R drops some from a file and refuses others in a script."""
    if text.isprintable():
        return text
    controls = {char for char in text if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp")} - {*"\n\t"}
    return "".join(ascii(char)[1:-1] if char in controls else char for char in text)
