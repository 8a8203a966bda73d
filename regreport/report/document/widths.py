"""How wide text will be, erring on the large side: the reader's fonts are not here to be measured."""

from unicodedata import east_asian_width

from regreport.report.document.layout import TIMES

CODE_TYPE = 0.84  # over the size of the text around it
CODE_WIDTH = 0.6 * CODE_TYPE
BOLD = 1.08
# In ems of Times. Other capitals are 0.72, and the rest 0.5.
WIDTHS = {
    **dict.fromkeys(" \u00a0\u202f.,", 0.25),
    **dict.fromkeys(":;ijlt/|'²³", 0.29),
    **dict.fromkeys("frI()[]-!", 0.35),
    **dict.fromkeys("acesz", 0.45),
    **dict.fromkeys("+−=<>×±≤≥≠≈", 0.58),
    **dict.fromkeys("mw%&", 0.82),
    **dict.fromkeys("MW—…→@", 1.0),
}


def breadth(font: str) -> float:
    """Few fonts are as narrow as Times."""
    return 1.0 if font == TIMES else 1.16


def ems(text: str) -> float:
    return sum(WIDTHS.get(c) or (0.72 if c.isupper() else 1 if east_asian_width(c) in "WF" else 0.5) for c in text)
