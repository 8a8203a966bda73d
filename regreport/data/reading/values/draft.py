"""One column on its way to a type."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import Phrase, phrase
from regreport.core.problems import InputError, in_rows, refuse
from regreport.core.table import Column
from regreport.data.reading.record import quoted
from regreport.data.reading.values.cells import JOINT, Cells, cell_text
from regreport.data.reading.values.dates import Dates, is_date, lack_years, read_dates
from regreport.data.reading.values.decimal_marks import Context, trimmed_mark
from regreport.data.reading.values.measures import Census
from regreport.data.reading.values.numbers import Form, Numbers
from regreport.data.reading.values.units import is_measure

MOSTLY_DATES = 0.8
FIRST_WORDS = 100
SAMPLE = 1000


def sample(values: Floats) -> Floats:
    """The sizes of some of the numbers that are not zero, in rising order."""
    some = values[:: max(1, len(values) // SAMPLE)]
    if not (is_sized := np.isfinite(some) & (some != 0)).any():
        some, is_sized = values, np.isfinite(values) & (values != 0)
    return np.sort(np.abs(some[is_sized][: 2 * SAMPLE]))


@dataclass(eq=False)
class Draft:
    name: str
    cells: Cells
    numbers: Numbers
    rows: Integers
    context: Context
    notes: list[tuple[str, object]] = field(default_factory=list)  # each with its topic in the reading
    scales: Floats | None = None  # for each row, what its word multiplies its number by
    measure: tuple[str, int] | None = None  # if words were read as numbers: the topic, and the row of an example

    @cached_property
    def is_numeric(self) -> bool:
        """Whether most of the known cells are numbers."""
        return bool((self.numbers.forms > Form.WORD).sum() > (self.numbers.forms == Form.WORD).sum())

    @cached_property
    def written(self) -> Column:
        """Its distinct texts as levels, in no order, with the empty one and the signs for missing among them."""
        codes, words = (np.zeros(len(self.rows), np.intp), [""]) if self.cells.text is None else self.cells.words()
        if (stored := self.numbers.forms == Form.STORED).any():
            values, indexes = np.unique(self.numbers.values[stored], return_inverse=True)
            codes[stored] = len(words) + indexes
            words += [cell_text(value) for value in values.tolist()]
        used, codes = np.unique(codes, return_inverse=True)
        return Column("factor", codes.astype(float), tuple(words[code] for code in used))

    @cached_property
    def dates(self) -> Dates | None:
        """Of its distinct texts, if most cells are dates, or most different ones: `belum` may fill many rows."""
        if self.is_numeric or not self._first_words:
            return None
        are_dates = {word: is_date(word) for word in set(self._first_words)}
        if max(np.mean([*are_dates.values()]), np.mean([are_dates[w] for w in self._first_words])) < MOSTLY_DATES:
            return None
        return None if lack_years(self.written.levels) else read_dates(self.written.levels)

    @cached_property
    def trimmed_mark(self) -> str | None:
        return None if self.measure else trimmed_mark(self.cells, self.numbers)

    @cached_property
    def _first_words(self) -> list[str]:
        first = np.flatnonzero(self.numbers.forms == Form.WORD)[:FIRST_WORDS]
        words = (self.cells.text or "").split(JOINT, first[-1] + 1) if len(first) else []
        return [words[row].strip() for row in first]

    @property
    def has_measures(self) -> bool:
        """Whether it has numbers with words around them, as far as its first words show."""
        distinct = set(self._first_words)
        count = sum(map(is_measure, distinct))
        return count > 0 and (self.is_numeric or 2 * count >= len(distinct)) and self.dates is None

    def take(self, kept: Mask, rows: Integers) -> "Draft":
        """`rows` are the numbers of those that are kept, which all columns share."""
        numbers = self.numbers if kept.all() else self.numbers.take(kept)
        return Draft(self.name, self.cells.take(kept), numbers, rows, self.context)

    def census(self, with_words: bool) -> Census:
        numbers, words = self.numbers, {}
        if with_words and self._first_words:
            codes, counts = np.unique(self.written.values[numbers.forms == Form.WORD], return_counts=True)
            words = dict(zip(map(self.written.text, codes.tolist()), counts.tolist(), strict=True))
        return Census(words, sample(numbers.values), int(np.count_nonzero(numbers.forms > Form.WORD)))

    def measured(self, census: Census, is_wanted: bool = False) -> "Draft":
        """With its cells such as 21 tahun among its numbers, if that is what they are."""
        found = census.measures(self.name, is_wanted)
        if found is None or not self._first_words:
            return self
        places = self.written.per_level([found.places.get(level, -1) for level in self.written.levels]).astype(np.intp)
        if not (rows := places >= 0).any():
            return self
        old, new = self.numbers, found.numbers.take(places)
        numbers = Numbers(
            np.where(rows, new.values, old.values),
            np.where(rows, new.forms, old.forms),
            np.where(rows, new.units, old.units),
        )
        scales = np.where(rows, found.scales[places], 1)
        example = int(np.argmax(scales > 1 if scales.max() > 1 else rows))
        return replace(self, numbers=numbers, scales=scales, measure=(found.topic, example))

    def scaled(self, values: Floats) -> Floats:
        """To 15 digits, so that 1,12M is the very number that 1120000000 is."""
        if self.scales is None or self.scales.max() == 1:
            return values
        distinct, places = np.unique(values * self.scales, return_inverse=True)
        return np.array([float(f"{value:.15g}") for value in distinct.tolist()])[places]

    def note(self, topic: str, where: Mask, values: Floats) -> None:
        """With the first of these cells as the example."""
        row = int(np.argmax(where))
        written = (self.cells.text and self.cells.word(row)) or cell_text(float(self.numbers.values[row]))
        self.notes.append((topic, {"column": self.name, "written": quoted(written), "read": values[row]}))

    def word(self, where: Mask) -> str:
        return self.written.text(self.written.values[np.argmax(where)])

    def cell(self, where: Mask) -> str:
        row = self.rows[np.argmax(where)]
        return phrase("`{cell}` {in_rows}", cell=quoted(self.word(where)), in_rows=in_rows([row]))

    def refuse(self, cause: str, hint: str, *examples: Mask) -> InputError:
        """`cause` is a template of the column's `name`, and of a `cell` and an `other_cell` from these rows."""
        cells = dict(zip(("cell", "other_cell"), map(self.cell, examples), strict=False))
        return refuse(Phrase(cause, {"name": self.name, **cells}), hint)
