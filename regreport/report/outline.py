"""Numbers for headings, tables and figures, given out in the order that the template places them."""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase

from markupsafe import Markup, escape

REFERENCE = re.compile(r'(<a class="ref" href="#([\w-]+)">)</a>')


@dataclass(frozen=True)
class Heading:
    level: int
    id: str
    number: str
    title: Markup


@dataclass
class Outline:
    words: dict[str, str]  # for "table", "figure" and "appendix"
    headings: list[Heading] = field(default_factory=list)
    _labels: dict[str, str] = field(default_factory=dict)
    _path: list[int] = field(default_factory=list)
    _appendices: int = 0

    def heading(self, level: int, title: Markup, style: str = "numbered") -> Heading:
        """`style` is numbered, plain or appendix."""
        number = ""
        if style == "numbered":
            path = [*self._path, *[0] * level][:level]
            self._path = [*path[:-1], path[-1] + 1]
            number = ".".join(map(str, self._path))
        elif style == "appendix":
            number = f"{self.words['appendix']} {ascii_uppercase[self._appendices]}."
            self._appendices += 1
        self.headings.append(Heading(level, f"section-{len(self.headings) + 1}", number, title))
        return self.headings[-1]

    def label(self, kind: str, id: str) -> str:
        number = 1 + sum(other.startswith(kind) for other in self._labels)
        return self._labels.setdefault(id, f"{self.words[kind]}\u00a0{number}")

    def with_references(self, page: str) -> str:
        return REFERENCE.sub(lambda match: f"{match[1]}{escape(self._labels[match[2]])}</a>", page)
