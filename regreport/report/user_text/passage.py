"""Markdown as tokens. Formulas and live values are lifted out first, since their `|`, `_` and `*` are not Markdown."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal
from urllib.parse import quote, unquote

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.report import maths

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_FORMULA = 2000  # characters
LIVE_VALUE = r"\{\{(?P<live>[^{}]*)\}\}"
IN_PARAGRAPH = r"(?:\\.|[^$\\`\n]|\n(?![ \t>]*\n))"
SPAN = re.compile(
    # Passed over: an escaped character, code, and a link's address.
    r"\\.|(?<!`)(?P<ticks>`++)(?:[^`\n]++|\n(?![ \t]*\n)|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)"
    r"|\]\([^\s()]*+\)|<https?://[^\s<>]*+>"
    rf"|{LIVE_VALUE}|\$\$(?P<display>{IN_PARAGRAPH}++)\$\$"
    # Money has a space on the inner side of a `$`, a word after its amount, or an amount after the second `$`.
    rf"|(?:(?<![^\W_])\$|\$(?=[_^]))(?![\s$]|[\d.,]++ \(?[a-zA-Z]{{2}})"
    rf"(?P<inline>{IN_PARAGRAPH}++)(?<!\s)\$(?!\d|\{{\{{)"
    r"|(?P<unclosed>\{\{|\$\$(?!\$)(?<!\$\$\$))",
    re.DOTALL,
)
START, END = "\ue000", "\ue001"  # for private use, and letters to Markdown
MARK = re.compile(f"{START}([0-9]+){END}")
MARK_IN_ADDRESS = re.compile(f"{quote(START)}([0-9]+){quote(END)}")


@dataclass(frozen=True)
class Span:
    kind: Literal["live", "inline", "display", "unclosed"]
    inside: str
    written: str
    offset: int

    def formula(self, value_of: Callable[[str], maths.Maths]) -> maths.Maths:
        if len(self.inside) > MAX_FORMULA:
            raise refuse(phrase("a formula has more than {most:,} characters", most=MAX_FORMULA), "split it in two")
        values: dict[str, maths.Maths] = {}

        def key(found: re.Match[str]) -> str:
            name = f"v{len(values)}"
            values[name] = maths.text("@") if found["live"] is None else value_of(found["live"])
            return f"@{{{name}}}"

        return maths.tex(re.sub(f"{LIVE_VALUE}|@", key, self.inside), **values)


@dataclass(frozen=True)
class Passage:
    text: str
    tokens: list["Token"]
    spans: list[Span]
    images: dict[str, str] = field(default_factory=dict)  # data URIs by address, once they are read

    def inline_tokens(self) -> Iterator["Token"]:
        for block in self.tokens:
            for token in block.children or ():
                yield from (token, *(token.children or ()))

    def shown_spans(self) -> list[Span]:
        """Those in code are only text."""
        texts = (token.content for token in self.inline_tokens() if token.type == "text")
        return [span for text in texts for span in self.parts(text) if isinstance(span, Span)]

    def parts(self, text: str) -> list[str | Span]:
        """A character reference can spell a mark that stands for nothing."""
        parts = enumerate(MARK.split(text))
        return [self._span(part) if index % 2 else part for index, part in parts if part]

    def restored(self, text: str) -> str:
        text = MARK_IN_ADDRESS.sub(lambda mark: unquote(mark[0]), text)
        return "".join(part if isinstance(part, str) else part.written for part in self.parts(text))

    def _span(self, digits: str) -> Span | str:
        return self.spans[int(digits)] if len(digits) < 9 and int(digits) < len(self.spans) else ""


def parse_passage(text: str) -> Passage:
    spans: list[Span] = []
    text = re.sub(f"[{START}{END}]", "\ufffd", re.sub(r"\r\n?", "\n", text))

    def lifted(found: re.Match[str]) -> str:
        for kind in ("live", "inline", "display", "unclosed"):
            if (inside := found[kind]) is not None:
                is_quoted = text.startswith(">", text.rfind("\n", 0, found.start()) + 1)
                spans.append(Span(kind, inside.replace("\n>", "\n ") if is_quoted else inside, found[0], found.start()))
                return f"{START}{len(spans) - 1}{END}"
        return found[0]

    return Passage(text, markdown().parse(SPAN.sub(lifted, text)), spans)


@cache
def markdown() -> "MarkdownIt":
    """With no raw HTML: a report runs nothing and fetches nothing."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).enable("table")
