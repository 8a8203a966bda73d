"""A spec's YAML as plain data, with the position of every key.

Every scalar stays text and is converted by the field that receives it, so `No` and `0123456` mean what they say.
"""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from regreport.problems import InputError, Key, Problem
from regreport.spec.traps import QUOTE_IT, lost_backslash, syntax_problem

MAX_CHARACTERS = 500_000
MAX_VALUES = 100_000  # with aliases expanded
MAX_NESTING = 20
NULLS = ("", "~", "null", "Null", "NULL")


@dataclass
class Document:
    file: str = ""
    content: Any = None
    positions: dict[Key, tuple[int, int]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    garbled: set[Key] = field(default_factory=set)  # values that YAML did not read as their writer meant

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems with their file and line, each once, in reading order."""
        located = dict.fromkeys(self._located(problem) for problem in problems)
        return sorted(located, key=lambda problem: (problem.file != self.file, problem.line, problem.column))

    def _located(self, problem: Problem) -> Problem:
        if problem.file:
            return problem
        # A shorthand such as `data: a.csv` leaves out keys of the full form; those are passed over.
        written: Key = ()
        for part in problem.key:
            written = (*written, part) if (*written, part) in self.positions else written
        line, column = self.positions.get(written, (0, 0))
        return replace(problem, key=written, file=self.file, line=line, column=column)


def read_yaml(text: str, file: str) -> Document:
    if len(text) > MAX_CHARACTERS:
        raise InputError(Problem(f"a spec may have {MAX_CHARACTERS:,} characters", "is this a data file?", file=file))
    document = Document(file, positions={(): (1, 1)})
    try:
        _Composer(text, document).compose()
    except yaml.YAMLError as error:
        document.problems.append(syntax_problem(error, text, file))
        raise InputError(*document.locate(document.problems)) from None
    return document


def from_mapping(spec: Mapping[str, Any]) -> Document:
    """A spec given from Python, brought to the same form as one read from YAML."""
    document = Document()

    def plain(value: Any, key: Key) -> Any:
        document.positions[key] = (0, 0)
        if isinstance(value, Mapping):
            return {plain(name, key): plain(item, (*key, plain(name, key))) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item, (*key, index)) for index, item in enumerate(value)]
        if isinstance(value, bool):
            return str(value).upper()
        return None if value is None else os.fspath(value) if isinstance(value, os.PathLike) else str(value)

    document.content = plain(spec, ())
    return document


class _Composer:
    """Builds the data from YAML's events. Only those show a tag, such as the `!` that would vanish from a filter."""

    def __init__(self, text: str, document: Document) -> None:
        self.text = text
        self.document = document
        self.events: Iterator[yaml.Event] = yaml.parse(text, yaml.BaseLoader)
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def compose(self) -> None:
        started = False
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and started:
                raise self.fatal(event, "a second YAML document starts here", "remove the `---`")
            if isinstance(event, yaml.NodeEvent):
                started = True
                self.document.content = self.value(event, ())

    def problem(self, event: Any, cause: str, hint: str, key: Key = ()) -> Problem:
        return Problem(cause, hint, key, self.document.file, *_position(event))

    def fatal(self, event: yaml.Event, cause: str, hint: str) -> InputError:
        return InputError(*self.document.locate([*self.document.problems, self.problem(event, cause, hint)]))

    def garble(self, event: yaml.Event, key: Key, cause: str, hint: str = QUOTE_IT) -> None:
        if key not in self.document.garbled:
            self.document.problems.append(self.problem(event, cause, hint, key))
            self.document.garbled.add(key)

    def value(self, event: Any, key: Key) -> Any:
        before = self.count
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.garble(event, key, "YAML reads a value that starts with `*` as a reference")
            value, size = self.anchors.get(str(event.anchor), (None, 1))
            self.count += size
        else:
            self.count += 1
            value = self.node(event, key)
            if event.anchor:
                self.anchors[event.anchor] = value, self.count - before
        if self.count > MAX_VALUES:
            raise self.fatal(event, f"the spec holds more than {MAX_VALUES:,} values", "move the data to a file")
        return value

    def node(self, event: Any, key: Key) -> Any:
        if len(key) > MAX_NESTING:
            raise self.fatal(event, f"the spec is nested more than {MAX_NESTING} deep", "check the brackets")
        if event.tag:
            self.garble(event, key, "YAML reads a value that starts with `!` as a tag")
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(event, key)
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[Any] = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                self.document.positions[*key, len(items)] = _position(item)
                items.append(self.value(item, (*key, len(items))))
            return items
        source = self.text[event.start_mark.index : event.end_mark.index]
        if event.style == '"' and (escape := lost_backslash(source)):
            cause = f"inside double quotes, YAML reads `{escape}` as a control character"
            self.garble(event, key, cause, "use single quotes")
        return None if not event.style and event.value in NULLS else event.value

    def mapping(self, start: yaml.MappingStartEvent, key: Key) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self.garble(start, key, "YAML reads a value that starts with `{{` or `{[` as a mapping")
                self.value(event, (*key, ""))
                self.value(next(self.events), (*key, ""))
                continue
            name, place = event.value, (*key, event.value)
            if start.flow_style and found and not _colon_follows(self.text, event):
                cause = f"inside {{...}}, the comma before `{name}` ends the value"
                hint = "write decimals with a point, or else quote the value" if name.isdigit() else QUOTE_IT
                self.garble(event, (*key, next(reversed(found))), cause, hint)
                next(self.events)
                continue
            if name in found:
                cause = f"`{name}` is given twice, first on line {self.document.positions[place][0]}"
                self.document.problems.append(self.problem(event, cause, "remove or rename one of them", key))
            self.document.positions[place] = _position(event)
            found[name] = self.value(next(self.events), place)
        return found


def _position(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1


def _colon_follows(text: str, event: Any) -> bool:
    return re.compile(r"\s*:").match(text, event.end_mark.index) is not None
