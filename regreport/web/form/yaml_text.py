"""Values as YAML that our reader takes back exactly, and that other readers take for text too."""

import re
from typing import Any

from regreport.spec.compose import NULLS
from regreport.spec.yaml_mistakes import lost_backslash, single_quoted

STEP = 2
NEEDS_QUOTES = re.compile(r"""^[\s,\[\]{}#&*!|>'"%@`?:=<]|^-(\s|-|$)|^\.\.\.|:\s|\s#|[\s:]$""")
NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}?:]")
NOT_TEXT_ELSEWHERE = re.compile(r"yes|no|on|off|0\d+", re.IGNORECASE)


def is_plain(text: str, flow: bool = False) -> bool:
    if text in NULLS or not text.isprintable() or NOT_TEXT_ELSEWHERE.fullmatch(text):
        return False
    return not (NEEDS_QUOTES.search(text) or (flow and NEEDS_QUOTES_IN_BRACKETS.search(text)))


def scalar(text: str, flow: bool = False, style: str = "") -> str:
    """`style` is the quote that the value had."""
    if style == '"' or not text.isprintable():
        quoted = '"' + "".join(map(_escaped, text)) + '"'
        readable = re.sub(r"\\\\|\\x0a", lambda found: r"\n" if found[0] == r"\x0a" else found[0], quoted)
        return quoted if lost_backslash(readable) else readable
    return text if style != "'" and is_plain(text, flow) else single_quoted(text)


def _escaped(letter: str) -> str:
    """By number, since our reader takes an escape such as `\\t` for a slip in LaTeX."""
    if letter.isprintable():
        return "\\" + letter if letter in '\\"' else letter
    return f"\\x{ord(letter):02x}" if ord(letter) < 256 else f"\\U{ord(letter):08x}"


def inline(value: Any, flow: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key, True)}: {inline(item, True)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    return "null" if value is None else scalar(value, flow)


def fits_a_line(value: Any) -> bool:
    if isinstance(value, list):
        return not any(isinstance(item, dict) for item in value)
    return not (isinstance(value, dict) and value)


def block(value: dict[str, Any] | list[Any], indent: int) -> list[str]:
    """The lines of a mapping's entries or a list's items."""
    lines, margin = [], " " * indent
    for key, item in value.items() if isinstance(value, dict) else ((None, item) for item in value):
        lead = margin + ("-" if key is None else f"{scalar(key)}:")
        if fits_a_line(item):
            lines.append(f"{lead} {inline(item)}")
        elif key is None:
            first, *rest = block(item, indent + STEP)
            lines += [f"{lead} {first.lstrip(' ')}", *rest]
        else:
            lines += [lead, *block(item, indent + STEP)]
    return lines
