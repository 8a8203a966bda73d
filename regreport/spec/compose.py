"""YAML text to a document.

Every scalar stays text and is converted by the field that receives it, so `No` and `0123456` mean what they say.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem
from regreport.spec.document import MAX_NESTING, MAX_VALUES, TOO_DEEP, TOO_MANY, Document
from regreport.spec.yaml_items import yaml_items
from regreport.spec.yaml_mistakes import QUOTE_IT, SINGLE_QUOTES, lost_backslash, mended, syntax_problem

MAX_CHARACTERS = 1_000_000  # a template's own sentences are read alike, and all of them take over half of this
MAX_BYTES = 2 * MAX_CHARACTERS
MAX_EXPANDED = MAX_CHARACTERS  # characters, with aliases expanded
MAX_MENDED_LINES = 20
NULLS = ("", "~", "null", "Null", "NULL")


def read_yaml(text: str, file: str) -> Document:
    """A value that only lacks its quotes is reported and then read as if it had them, so the rest is checked too."""
    if len(text) > MAX_CHARACTERS:
        cause = phrase("a spec may have {most:,} characters", most=MAX_CHARACTERS)
        raise InputError(Problem(cause, "is this a data file?", file=file))
    lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
    slips: dict[int, Problem] = {}
    most_mended = min(MAX_MENDED_LINES, MAX_CHARACTERS // (len(text) + 1))  # each means reading it all again
    while True:
        document = Document(file, positions={(): (1, 1)}, problems=list(slips.values()))
        try:
            _Composer("\n".join(lines), document).compose()
        except (yaml.YAMLError, ValueError, OverflowError) as error:  # PyYAML lets chr() fail on a large \U escape
            problem = syntax_problem(error, lines, file)
        else:
            return document
        line = mended(lines[problem.line - 1], problem)
        if line is None or problem.line in slips or len(slips) == most_mended:
            others = [other for other in document.problems if other.line != problem.line]
            raise InputError(*document.locate([*others, slips.get(problem.line, problem)]))
        lines[problem.line - 1], slips[problem.line] = line, problem


@dataclass(frozen=True)
class _Anchored:
    """A value, and what each alias of it adds to the spec."""

    value: Any = None
    count: int = 1
    characters: int = 0
    depth: int = 0


class _Composer:
    """Builds the data from YAML's events. Only those show a tag, such as the `!` that would vanish from a filter."""

    def __init__(self, text: str, document: Document) -> None:
        self.text = text
        self.document = document
        self.events: Iterator[yaml.Event] = yaml_items(text)
        self.anchors: dict[str, _Anchored] = {}
        self.count = self.characters = 0

    def compose(self) -> None:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and self.count:
                raise self.fatal(event, "a second YAML document starts here", "remove the `---`")
            if isinstance(event, yaml.NodeEvent):
                self.document.content = self.value(event, ())

    def problem(self, event: Any, cause: str, hint: str, key: Key = ()) -> Problem:
        return Problem(cause, hint, key, self.document.file, *_position(event))

    def report(self, event: yaml.Event, key: Key, cause: str, hint: str = QUOTE_IT) -> None:
        self.document.problems.append(self.problem(event, cause, hint, key))

    def fatal(self, event: yaml.Event, cause: str, hint: str) -> InputError:
        return InputError(*self.document.locate([*self.document.problems, self.problem(event, cause, hint)]))

    def garble(self, event: yaml.Event, key: Key, cause: str, hint: str = QUOTE_IT) -> None:
        if key not in self.document.garbled:
            self.report(event, key, cause, hint)
            self.document.garbled.add(key)

    def value(self, event: Any, key: Key) -> Any:
        count, characters = self.count, self.characters
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.garble(event, key, "YAML reads a value that starts with `*` as a reference")
            anchored = self.anchors.get(str(event.anchor), _Anchored())
            self.check_depth(event, len(key) + anchored.depth)
            value = anchored.value
            self.count += anchored.count
            self.characters += anchored.characters
        else:
            self.count += 1
            value = self.node(event, key)
            self.characters += len(value) if isinstance(value, str) else 0
            if event.anchor and self.count <= MAX_VALUES:
                size = self.count - count, self.characters - characters
                self.anchors[event.anchor] = _Anchored(value, *size, _depth(value))
        if self.characters > MAX_EXPANDED:
            cause = phrase(
                "with its aliases written out, the spec has more than {most:,} characters", most=MAX_EXPANDED
            )
            raise self.fatal(event, cause, "repeat less")
        if self.count > MAX_VALUES:
            raise self.fatal(event, TOO_MANY, "move the data to a file")
        return value

    def check_depth(self, event: yaml.Event, depth: int) -> None:
        if depth > MAX_NESTING:
            raise self.fatal(event, TOO_DEEP, "check the brackets")

    def node(self, event: Any, key: Key) -> Any:
        self.check_depth(event, len(key))
        if event.tag:
            self.report(event, key, "YAML reads a value that starts with `!` as a tag")
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(event, key)
        if isinstance(event, yaml.SequenceStartEvent):
            items: list[Any] = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                self.document.positions[*key, len(items)] = _position(item)
                items.append(self.value(item, (*key, len(items))))
            return items
        return self.scalar(event, key)

    def scalar(self, event: Any, key: Key) -> str | None:
        source = self.text[event.start_mark.index : event.end_mark.index]
        if event.style == '"' and (escape := lost_backslash(source)):
            cause = phrase("inside double quotes, YAML reads `{escape}` as a control character", escape=escape)
            self.garble(event, key, cause, SINGLE_QUOTES)
        if event.style:
            return str(event.value)
        if key[:1] in (("title",), ("report",)) and self.follows(event, r" #\d"):
            self.report(event, key, "YAML reads everything from ` #` on as a comment")
        if event.tag and not event.tag.startswith("tag:"):
            return source  # with its `!`, as its writer meant
        return None if event.value in NULLS else str(event.value)

    def mapping(self, start: yaml.MappingStartEvent, key: Key) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self.garble(start, key, "YAML reads a value that starts with `{{` or `{[` as a mapping")
                self.value(event, (*key, ""))
                self.value(next(self.events), (*key, ""))
                continue
            name, place = event.value, (*key, event.value)
            self.characters += len(name)
            if name[:1].isspace() and not event.style:
                raise self.fatal(event, "this line is indented with a special kind of space", "retype its indentation")
            if start.flow_style and found and not self.follows(event, r"\s*:"):
                cause = phrase("inside {{...}}, the comma before `{name}` ends the value", name=name)
                hint = "write decimals with a point, or else quote the value" if name.isdigit() else QUOTE_IT
                self.garble(event, (*key, next(reversed(found))), cause, hint)
                next(self.events)
                continue
            if name in found:
                line, _ = self.document.positions[place]
                cause = phrase("`{name}` is given twice, first on line {position}", name=name, position=line)
                self.report(event, key, cause, "remove or rename one of them")
            self.document.positions[place] = _position(event)
            found[name] = self.value(next(self.events), place)
        return _merged(found)

    def follows(self, event: Any, pattern: str) -> bool:
        return re.compile(pattern).match(self.text, event.end_mark.index) is not None


def _depth(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return max((1 + _depth(item) for item in items), default=0)


def _merged(mapping: dict[str, Any]) -> dict[str, Any]:
    """`<<: *name` supplies the keys that a mapping does not give itself."""
    bases = mapping.get("<<")
    bases = bases if isinstance(bases, list) else [bases]
    if not all(isinstance(base, dict) for base in bases):
        return mapping
    own = {name: value for name, value in mapping.items() if name != "<<"}
    return {name: value for part in (*reversed(bases), own) for name, value in part.items()}


def _position(event: Any) -> tuple[int, int]:
    return event.start_mark.line + 1, event.start_mark.column + 1
