"""A script under construction: its lines, the names it has given out, and the packages and helpers that it needs."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, count

from regreport.formula.syntax import Node
from regreport.report.document.catalogue import fill
from regreport.report.formats.r.calls import called, helpers, packages
from regreport.report.formats.r.text import KEYWORDS, can_name, comment, string, strings, symbol, wrapped
from regreport.results.data import DataStep
from regreport.results.model_data import AnalysisData
from regreport.results.usage import model_nodes, usage_of

LONGEST_HEADING = 60
DIGITS = 9  # summary() prints three fewer, and the report may show more than its usual four


class Script:
    def __init__(self, analysis: AnalysisData, catalogue: Mapping[str, str]) -> None:
        self.analysis, self.results, self.spec = analysis, analysis.results, analysis.loaded.spec
        self.prefix = analysis.loaded.prefix  # of its files' names
        self.data = next(iter(analysis.models.values())).data
        self.columns = (self.data.with_dropped or self.data.table).columns
        self.usage = usage_of(self.data, analysis.models.values())
        self.formula_nodes = model_nodes(analysis.models.values())
        self.stored: list[Node] = []  # parts of formulas that the script computes before any fit
        self.ready: dict[Node, str] = {}  # the columns that hold them
        self.files: dict[str, Callable[[], bytes]] = {}  # those that it reads; an appendix does not need them made
        self.prepare: str | None = None  # the R function that gives the data with means and scales from some rows
        self.unit: str | None = None  # the R vector that gives the series of each row, by its name
        self._catalogue = catalogue
        self._lines: list[str] = []
        self._depth = 0
        self._taken = {*self.columns, *KEYWORDS, *helpers()}
        self._given: dict[object, str] = {}
        self.dat = self.variable("dat")
        self.train = self.variable("train") if self.data.parts else self.dat

    @property
    def unit_column(self) -> str:
        """That of a panel's units. One that the spec does not declare gets numbers in place of its cells."""
        return self.data.panel.unit if self.data.panel else self.variable("unit_number")

    def step(self, name: str) -> DataStep:
        """Its entry in the log of the data's preparation, which is empty if there is no such step."""
        return next((step for step in self.results["data"]["steps"] if step["step"] == name), DataStep())

    def variable(self, wish: str, owner: object = None) -> str:
        """A name that no column hides inside a formula; the same one each time for the same wish and owner."""
        if (wish, owner) not in self._given:
            stem = re.sub(r"[^A-Za-z0-9]+", "_", wish).strip("_")[:24].rstrip("_")
            stem = stem if stem[:1].isalpha() else f"x{stem}"
            options = chain([stem], (f"{stem}_{index}" for index in count(2)))
            self._given[wish, owner] = name = next(name for name in options if name not in self._taken)
            self._taken.add(name)
        return self._given[wish, owner]

    def column_name(self, name: str) -> str:
        return name if can_name(name) else self.variable(f"column_{name}")

    def column(self, name: str, table: str | None = None) -> str:
        return (f"{table}$" if table else "") + symbol(self.column_name(name))

    def names(self, columns: Iterable[str]) -> str:
        return strings(map(self.column_name, columns))

    def say(self, key: str, /, **values: object) -> str:
        return fill(self._catalogue, key, values, False).striptags()

    def add(self, *lines: str | None) -> None:
        self._lines += [piece for line in lines if line for piece in wrapped("  " * self._depth + line)]

    def note(self, key: str, /, **values: object) -> None:
        """A comment. Inside a function that repeats earlier lines there is no need for it."""
        if not self._depth:
            is_after_code = not self._lines[-1].startswith(("#", "cat("))
            self._lines += [*[""] * is_after_code, *comment(self.say(f"r_code.{key}", **values))]

    def section(self, key: str, /, **values: object) -> None:
        """Its heading is printed too, so that the output can be followed."""
        title = self.say(f"r_code.sections.{key}", **values)[:LONGEST_HEADING]
        self._lines += ["", "", f"{comment(title)[0]} ----", "cat({})".format(string(f"\n== {title} ==\n"))]

    @contextmanager
    def block(self, opening: str, closing: str = "}") -> Iterator[None]:
        self.add(f"{opening} {{")
        self._depth += 1
        yield
        self._depth -= 1
        self.add(closing)

    def finished(self, opening: list[str]) -> str:
        used = called(self._lines)
        lines = [line for text in opening for line in comment(text)]
        if needed := [package for package, functions in packages().items() if used & functions]:
            lines += ["", *comment(self.say("r_code.install"))]
            lines += comment(f"install.packages({strings(needed)})")
            lines += [f"library({package})" for package in needed]
        lines += ["", f"options(digits = {DIGITS})"]
        for name, code in helpers().items():
            if name in used:
                lines += ["", *comment(self.say(f"r_code.helpers.{name}")), code]
        return "\n".join([*lines, *self._lines]).replace("\n\n\n", "\n\n") + "\n"
