"""The sizes and colours of figures, and the room that their labels take."""

import textwrap
from collections.abc import Iterable

# As printed: see the image widths in print.css.
INCHES = {"third": (1.94, 1.8), "half": (2.9, 2.2), "wide": (4.2, 2.3), "full": (5.8, 5.0)}
STRIP = 1.5  # the height of a plot of full width
LINE = 0.15  # the height of a line of a title
INK, POINT, TREND, GUIDE, FILL = "#1c1c1c", "#2b5d8a", "#c4500a", "#6b6b6b", "#b9cfe2"
LETTER = 0.062  # inches that a character of a label takes, on average
LONGEST_NAME = 30


def shortened(text: str, most: int = LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-(most // 2 - 1) :]}"


def wrapped(text: str, most: int) -> str:
    """On two lines if one is too short, and only then shortened."""
    first, *rest = textwrap.wrap(text, most, break_long_words=False) or [""]
    return "\n".join(shortened(line, most) for line in (first, " ".join(rest)) if line)


def longest(texts: Iterable[str]) -> float:
    return LETTER * max(map(len, texts), default=0)
