"""A spec as plain data in which every scalar is text, with the position of every key."""

import json
import math
import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from regreport.core.phrases import phrase, rewritten
from regreport.core.problems import InputError, Key, Problem
from regreport.system.secrets import with_addresses_cut

MAX_NESTING = 20
MAX_VALUES = 100_000  # with aliases expanded
TOO_DEEP = phrase("the spec is nested more than {most} deep", most=MAX_NESTING)
TOO_MANY = phrase("the spec holds more than {most:,} values", most=MAX_VALUES)


@dataclass
class Document:
    file: str = ""
    content: Any = None
    positions: dict[Key, tuple[int, int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    garbled: set[Key] = field(default_factory=set)  # values that were not read as their writer meant
    misspelled: dict[Key, str] = field(default_factory=dict)  # a key as it was meant, and its last part as written

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their file and line, each once, in reading order."""
        located = dict.fromkeys(self._located(problem) for problem in problems)
        return sorted(located, key=lambda problem: (problem.file != self.file, problem.line, problem.column))

    def copy_of_content(self) -> dict[str, Any]:
        """In it no two places are the same object, as YAML's aliases make them."""
        return dict(json.loads(json.dumps(self.content or {})))

    def as_written(self, key: Key) -> Key:
        """A shorthand such as `data: a.csv` leaves out parts of the full key; those are passed over."""
        written: Key = ()
        for part in key:
            longer = (*written, self.misspelled.get((*written, part), part))
            written = longer if longer in self.positions else written
        return written

    def _located(self, problem: Problem) -> Problem:
        problem = replace(problem, cause=rewritten(problem.cause, with_addresses_cut))  # one under the wrong key
        if problem.file:
            return problem
        key = self.as_written(problem.key)
        line, column = self.positions.get(key, (0, 0))
        return replace(problem, key=key, file=self.file, line=line, column=column)


def from_mapping(spec: Mapping[str, Any]) -> Document:
    """A spec given from Python, brought to the same form as one read from YAML."""
    document = Document()

    def plain(value: Any, key: Key) -> Any:
        document.positions[key] = (0, 0)
        if len(key) > MAX_NESTING:
            raise InputError(Problem(TOO_DEEP, "it may hold itself", key[:1]))
        if len(document.positions) > MAX_VALUES:
            raise InputError(Problem(TOO_MANY, "move the data to a file"))
        if hasattr(value, "columns"):
            hint = "pass the data as `run(spec, data=frame)`, and cases as `frame.to_dict('records')`"
            document.problems.append(Problem("a spec cannot hold a DataFrame", hint, key))
            document.garbled.add(key)
            return None
        value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's and pandas' values
        if isinstance(value, Mapping):
            return {_text(name): plain(item, (*key, _text(name))) for name, item in value.items()}
        if isinstance(value, Collection) and not isinstance(value, str | bytes):
            return [plain(item, (*key, index)) for index, item in enumerate(value)]
        return None if value is None else _text(value)

    document.content = plain(spec, ())
    return document


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return "NA"
    if isinstance(value, bool):
        return str(value).upper()
    # Half of a surrogate pair could not be written to any file.
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value).encode(errors="replace").decode()
