"""The room that labels take, in inches. A label is wrapped to fit, and the figure grows to hold its lines."""

import re
from collections.abc import Iterable

from regreport.report.figures.lettering import LEADING, TYPE_SIZE, line_width

MOST_CHARACTERS = 150  # only a text longer than any name, such as a free answer, loses its end
WORD = re.compile(r"[^ _]*_+|[^ _]+ ?| ")
PLAIN_START = re.compile(r"[a-z]{3,}(?![\w(.])")


def widest(texts: Iterable[str], size: float = TYPE_SIZE) -> float:
    return max((line_width(line) for text in texts for line in text.split("\n")), default=0) * size / 72


def further_lines(texts: Iterable[str], size: float = TYPE_SIZE) -> float:
    """The height that the tallest has beyond its first line."""
    return max((text.count("\n") for text in texts), default=0) * LEADING * size / 72


def wrapped(text: str, room: float, size: float = TYPE_SIZE) -> str:
    """Between words. A word is broken only if it is wider than a line by itself."""
    text = " ".join(filter(None, re.split(r"[ \t\r\n]", text)))
    text = text if len(text) <= MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…"
    if widest([text], size) <= room:
        return text
    lines = [""]
    for word in WORD.findall(text):
        for piece in [word] if widest([word.rstrip()], size) <= room else word:
            if lines[-1] and widest([(lines[-1] + piece).rstrip()], size) > room:
                lines.append("")
            lines[-1] += piece
    return "\n".join(line.strip() for line in lines)


def widest_word(texts: Iterable[str], size: float = TYPE_SIZE) -> float:
    return widest((word.rstrip() for text in texts for word in WORD.findall(text[:MOST_CHARACTERS])), size)


def axis_title(text: str, room: float) -> str:
    """It starts with a capital, unless it starts with a symbol or an exact name: x1, pH, gdp_2020."""
    return wrapped(text[0].upper() + text[1:] if PLAIN_START.match(text) else text, room)
