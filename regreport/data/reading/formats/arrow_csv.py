"""Blocks of regular CSV as columns, and columns of numbers as CSV, by Arrow.

Arrays go in and out as plain buffers, since Arrow's own conversions import pandas. Its pool of threads and its
allocator are not used: the one would outlive the reading, and the other reserves more than a confined run may have.
"""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import csv

from regreport.core.arrays import Floats
from regreport.core.table import NUMBER
from regreport.data.reading.values.cells import JOINT, MISSING, Cells
from regreport.data.threads import side_by_side

PLAIN = re.compile(rf"[ \t]*({NUMBER.pattern}|[-+]?inf(inity)?)[ \t]*", re.I | re.A)
TO_NINES = bytes.maketrans(b"012345678", b"9" * 9)

Block = bytes | memoryview


class UnevenError(Exception):
    """Some line has another number of cells."""


@dataclass(frozen=True, eq=False)
class Rows:
    blocks: Sequence[Block]  # of whole records, each of `width` cells, with no space before a cell
    sizes: Sequence[int]  # the number of records in each
    separator: str
    width: int

    def columns(self, plain: Sequence[int], worded: Sequence[int]) -> dict[int, Cells]:
        """Without the `plain` ones that turn out to hold more than plain numbers."""
        starts = np.cumsum([0, *self.sizes]).tolist()
        numbers = {at: np.empty(starts[-1]) for at in plain}
        pieces = {at: [b""] * len(self.blocks) for at in worded}
        failed: set[int] = set()

        def read(index: int) -> None:
            wanted = [at for at in plain if at not in failed]
            try:
                arrays = self._parsed(index, wanted, worded)
            except UnevenError:  # or a word among numbers, which Arrow reports alike
                texts = self._parsed(index, [], wanted)
                failed.update([at for at in wanted if not _is_plain(_joined(texts[at]))])
                arrays = self._parsed(index, [at for at in wanted if at not in failed], worded)
            for at, array in arrays.items():
                if at in pieces:
                    pieces[at][index] = _joined(array)
                elif not _copy_numbers(array, numbers[at][starts[index] : starts[index + 1]]):
                    failed.add(at)

        side_by_side(read, range(len(self.blocks)), starts[-1] * self.width)
        found = {at: Cells(None, values) for at, values in numbers.items() if at not in failed}
        return found | {at: Cells(JOINT.encode().join(pieces.pop(at)).decode()) for at in worded}

    def _parsed(self, index: int, plain: Sequence[int], worded: Sequence[int]) -> dict[int, Any]:
        types = dict.fromkeys(map(str, plain), pa.float64()) | dict.fromkeys(map(str, worded), pa.binary())
        if not types:
            return {}
        # A copy, as a thread of Arrow's that lets go of Python's bytes while the process ends would abort it.
        # After a line break, a block's first cell is read like any other, even if it has a byte order mark.
        block, pool = self.blocks[index], pa.system_memory_pool()
        copy = pa.allocate_buffer(len(block) + 1, pool)
        with memoryview(copy).cast("B") as view:
            view[0], view[1:] = ord("\n"), block
        names = list(map(str, range(self.width)))
        try:
            table = csv.read_csv(
                pa.BufferReader(copy),
                csv.ReadOptions(use_threads=False, block_size=len(copy) + 1, column_names=names),
                csv.ParseOptions(delimiter=self.separator, newlines_in_values=True),
                csv.ConvertOptions(column_types=types, include_columns=list(types), null_values=sorted(MISSING)),
                pool,
            )
        except pa.ArrowInvalid:
            raise UnevenError from None
        if table.num_rows != self.sizes[index]:
            raise UnevenError
        columns = table.combine_chunks(pool).columns
        return {at: column.chunk(0) for at, column in zip([*plain, *worded], columns, strict=True)}


def number_lines(columns: Sequence[Floats]) -> bytes:
    """A line for each row. A number has the fewest digits that give it back, and NaN is an empty cell."""
    buffers = [pa.py_buffer(np.ascontiguousarray(values, float)) for values in columns]
    arrays = [pa.Array.from_buffers(pa.float64(), len(columns[0]), [None, buffer]) for buffer in buffers]
    file, table = io.BytesIO(), pa.Table.from_arrays(arrays, names=[""] * len(arrays))
    csv.write_csv(table, file, csv.WriteOptions(include_header=False, batch_size=8192), pa.system_memory_pool())
    return file.getvalue().replace(b"nan", b"") if b"a" in file.getvalue() else file.getvalue()


def _copy_numbers(array: Any, target: Floats) -> bool:
    """Whether all are numbers or missing. Arrow also takes words such as `nan(1)` for numbers."""
    known, values = array.buffers()
    target[:] = np.frombuffer(values, float, len(array))
    if array.null_count:
        target[np.unpackbits(np.frombuffer(known, np.uint8), count=len(array), bitorder="little") == 0] = np.nan
    return bool(np.count_nonzero(np.isnan(target)) == array.null_count)


def _joined(array: Any) -> bytes:
    _, offsets, letters = array.buffers()
    ends = np.frombuffer(offsets, np.int32, len(array) + 1)[1:]
    is_letter = np.ones(ends[-1] + len(ends) - 1, bool)
    is_letter[ends[:-1] + np.arange(len(ends) - 1)] = False
    text = np.zeros(len(is_letter), np.uint8)
    text[is_letter] = np.frombuffer(letters, np.uint8, ends[-1])
    return text.tobytes()


def _is_plain(text: bytes) -> bool:
    outlines = map(bytes.decode, set(text.translate(TO_NINES).split(JOINT.encode())))
    return all(outline in MISSING or PLAIN.fullmatch(outline) for outline in outlines)
