"""What the backend says of a spec's text. A problem's `file` is empty if its line is in that text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypedDict

from regreport.core.problems import Problem
from regreport.results.whole import Results
from regreport.system.files import checksum


class PreviewColumn(TypedDict):
    written: str  # its header in the file
    name: str  # in the spec
    type: str
    missing: int
    levels: list[str]  # the first of them
    derived: bool
    dropped: bool
    has_problem: bool  # it is then shown as written


@dataclass(frozen=True)
class Preview:
    """The table after the spec's `data` steps, dropped columns included. It needs nothing else of the spec."""

    problems: Sequence[Problem] = ()  # of the data, whether or not a model uses it
    columns: Sequence[PreviewColumn] = ()
    rows: Sequence[Sequence[str]] = ()  # the first of them, with "" for a missing value
    row_numbers: Sequence[int] = ()
    row_count: int = 0
    decisions: Mapping[str, list[str]] = field(default_factory=dict)  # the reader's, as plain sentences by language
    first_formula: str = ""  # for a spec with no model, the one that `regreport init` would write


@dataclass(frozen=True)
class Report:
    """It has either problems, or its HTML and results."""

    spec_text: str
    problems: Sequence[Problem] = ()
    html: str = ""
    results: Results | None = None
    pending: int = 0  # figures that are left blank

    @property
    def id(self) -> str | None:
        return checksum(self.html.encode()) if self.results else None
