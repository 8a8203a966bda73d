"""The rows of two runs, set against each other."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.arrays import Integers, Mask
from regreport.core.table import Table
from regreport.data.preparing.new_rows import with_derived
from regreport.formula.syntax import column_names
from regreport.monitor.changes.rows import NONE, Pairing, pair_rows
from regreport.results.changes import RowCounts


@dataclass(frozen=True, eq=False)
class Samples:
    """Rows are matched as they were read. Masks and positions are over the rows that are analysed."""

    old: Analysis
    now: Analysis

    @cached_property
    def read_before(self) -> Table:
        """A column that has another header, which `rename` makes up for, is put under today's."""
        table, today = self.old.source.table, self.now.data.renamed
        headers = {name: header for header, name in today.items() if header not in table.columns}
        gone = {header: name for header, name in self.old.data.renamed.items() if header not in today}
        return table.renamed({header: headers[name] for header, name in gone.items() if name in headers})

    @cached_property
    def pairing(self) -> Pairing:
        return pair_rows(self.read_before, self.now.source.table)

    @cached_property
    def added(self) -> Mask:
        return np.asarray(self.pairing.earlier[self._as_read] == NONE)

    @cached_property
    def earlier_numbers(self) -> Integers:
        """For each row as it was read, its number in the earlier run, or NONE."""
        return np.append(self.old.source.table.rows, NONE)[self.pairing.earlier]

    @cached_property
    def earlier(self) -> Integers:
        """Each row's position among those that were analysed before, or NONE."""
        return self.old.data.table.places(self.earlier_numbers[self._as_read])

    def edited_in(self, names: set[str]) -> Mask:
        as_read = {read for read, name in self.now.data.renamed.items() if name in names}
        return self.pairing.edited_in(as_read | names)[self._as_read]

    def retyped_in(self, name: str) -> list[str]:
        """The columns of an earlier model that held numbers and hold categories, or the reverse."""
        if not (model := self.old.models.get(name)):
            return []
        before, after = model.data.table.columns, self.table.columns
        names = column_names(model.formula.response, *model.candidates.variables)
        return [name for name in names if name in after and before[name].has_levels != after[name].has_levels]

    @cached_property
    def table(self) -> Table:
        """The rows now, with the earlier run's derived columns, and the means and scales that it learned."""
        data, old = self.now.data, self.old.data
        is_alike = old.definitions == data.definitions and not old.learned
        if data.cleaned is None or is_alike:
            return data.with_dropped or data.table
        return with_derived(data.cleaned, self.old.data).take(data.cleaned.places(data.table.rows))

    @cached_property
    def counts(self) -> RowCounts:
        before, paired = self.old.source.table, self.pairing.earlier[self.pairing.earlier != NONE]
        surviving = int(np.sum(self.old.data.table.places(before.rows[paired]) != NONE))
        return {
            "added": len(self.pairing.earlier) - len(paired),
            "removed": len(before) - len(paired),
            "edited": int(self.pairing.edited_in().sum()),
            "edited_columns": list(self.pairing.edited),
            "left": surviving - int(np.sum(self.earlier != NONE)),
        }

    @cached_property
    def _as_read(self) -> Integers:
        return self.now.source.table.places(self.now.data.table.rows)
