"""The table after the spec's data steps, with what they learned and noted on the way."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from regreport.core.arrays import Floats, Integers, Mask
from regreport.core.phrases import phrase
from regreport.core.table import Column, Table
from regreport.data.preparing.names import columns_in
from regreport.data.preparing.timeline import Timeline
from regreport.formula.random import RRandom
from regreport.formula.syntax import Node, column_names
from regreport.spec.data import ColumnType, Scale


@dataclass(frozen=True)
class Derivation:
    expression: Node
    memory: dict[Node, Any]  # the means and scales it learned, for use on new rows
    type: ColumnType | None


@dataclass(frozen=True)
class PanelIndex:
    """A panel's two columns, and the names of the numbers in a table's `series` and `periods`."""

    unit: str
    time: str
    unit_names: tuple[str, ...]
    period_names: dict[int, str]  # oldest first


@dataclass(frozen=True, eq=False)
class Stacking:
    """The final rows as a panel, whether the spec declares one or not."""

    unit: str
    time: tuple[str, ...]
    units: Integers
    periods: Integers


@dataclass
class Prepared:
    table: Table
    random: RRandom
    renamed: dict[str, str] = field(default_factory=dict)  # every column's name in the file, and its new one
    derivations: dict[str, Derivation] = field(default_factory=dict)
    scales: dict[str, Scale] = field(default_factory=dict)  # each is among the derivations too
    cleaned: Table | None = None  # every row, before `derive` and `filter`
    with_dropped: Table | None = None  # the final rows, with the columns that `drop` removed
    before_derive: Table | None = None  # the final rows, before `derive` replaced any column
    past_rows: Integers | None = None  # the numbers of those that the window left out
    timeline: Timeline | None = None  # looked for only if the analysis is of a series
    panel: PanelIndex | None = None  # only if the spec declares one
    stacking: Stacking | None = None  # that one, or one that the analysis has recognised
    times: Floats | None = None  # for a series, what orders the final rows in time
    # For a group of `for_each`, the derived columns that came from all the rows, with what they learned.
    settled: dict[str, tuple[Column, dict[Node, Any]]] = field(default_factory=dict)
    row_label: str | None = None  # the column that names the rows; `drop` may have left it only in `with_dropped`
    log: list[dict[str, Any]] = field(default_factory=list)
    parts: dict[str, Mask] = field(default_factory=dict)  # of a split, over the final rows
    replay: Callable[[Mask], "Prepared"] | None = None  # the same steps, with means and scales from these rows only

    @property
    def training(self) -> Mask | None:
        return self.parts.get("train")

    @property
    def dot_columns(self) -> list[str]:
        """Those that `.` in a formula may stand for."""
        naming = {self.row_label, *((self.panel.unit, self.panel.time) if self.panel else ())}
        return [name for name, column in self.table.columns.items() if column.kind != "text" and name not in naming]

    @property
    def units(self) -> Integers | None:
        """In a panel, that of each final row."""
        return self.table.series if self.panel else None

    @property
    def sorted_by(self) -> list[str]:
        """As `data.sort` writes them, with the columns that put a series in order."""
        keys = [key for step in self.log if step["step"] == "sort" for key in step["by"]]
        return ["-" * key["descending"] + key["column"] for key in keys]

    @property
    def is_reversed(self) -> bool:
        """Whether the rows were turned round before any sort."""
        return any(step["step"] == "reverse" for step in self.log)

    @property
    def unit(self) -> tuple[str, ...]:
        """The columns that tell stacked series apart."""
        return self.timeline.unit if self.timeline else ()

    @property
    def learned(self) -> set[str]:
        """The derived columns that take a mean or a scale from the rows, themselves or through another."""
        found: set[str] = set()
        for name, step in self.derivations.items():
            if step.memory or found.intersection(column_names(step.expression)):
                found.add(name)
        return found

    def relearned(self, rows: Mask) -> "Prepared":
        """The data as if `derive` had seen only these of its final rows."""
        return self.replay(rows) if self.replay and self.learned else self

    @property
    def definitions(self) -> dict[str, Node]:
        return {name: derivation.expression for name, derivation in self.derivations.items()}

    def traced(self, names: Iterable[str]) -> tuple[set[str], set[str]]:
        """The columns of the file that these come from, and the computed ones on the way."""
        sources, derived = set(names), set()
        for name, node in reversed(self.definitions.items()):
            if name in sources:
                sources = (sources - {name}) | {*column_names(node)}
                derived.add(name)
        return sources, derived

    def as_read(self, names: Iterable[str]) -> list[str]:
        """The columns of the file that these come from, by their headers there."""
        sources = self.traced(names)[0]
        return [header for header, name in self.renamed.items() if name in sources]

    def steering(self, *steps: str) -> list[str]:
        """The columns by which these steps order or choose the rows: any of `sort`, `filter` and `window`."""
        names = []
        for step in (step for step in self.log if step["step"] in steps):
            if step["step"] == "sort":
                names += [key["column"] for key in step["by"]]
            elif step["step"] == "filter":
                names += columns_in(step["expression"])
            elif "column" in step:
                names.append(step["column"])
        return names

    def require(self, names: Iterable[str], later: Iterable[str] = ()) -> None:
        """As the table's, but aware of the columns' old names and of those that are derived `later`."""
        self.table.require(names, lambda name: self._advice(name, later))

    def _advice(self, name: str, later: Iterable[str]) -> str:
        if name in later:
            return phrase("it is derived after this step")
        if name in self.renamed:
            return phrase("it was renamed to `{renamed}`", renamed=self.renamed[name])
        return ""

    def column(self, name: str, later: Iterable[str] = ()) -> Column:
        self.require([name], later)
        return self.table.column(name)

    def keep(self, rows: Mask) -> None:
        self.table = self.table.take(rows)
        self.before_derive = self.before_derive and self.before_derive.take(rows)

    def note(self, step: str, **details: Any) -> None:
        self.log.append({"step": step, **details})
