"""The elements that every part of a Word file is written with. They are text, which is far quicker than a tree."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

NAMESPACES = {
    "w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "m": "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
    "w15": "http://schemas.microsoft.com/office/word/2012/wordml",
    "wp": "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing",
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "pic": "http://schemas.openxmlformats.org/drawingml/2006/picture",
}
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # by XML 1.0

# Word refuses a file whose properties are out of the order of ECMA-376's schema.
ORDER = {
    "pPr": (
        *("pStyle", "keepNext", "keepLines", "pageBreakBefore", "framePr", "widowControl", "numPr", "pBdr", "shd"),
        *("tabs", "spacing", "ind", "contextualSpacing", "jc", "outlineLvl", "sectPr"),
    ),
    "rPr": ("rStyle", "rFonts", "b", "i", "caps", "strike", "noProof", "color", "sz", "u", "vertAlign", "lang"),
    "tcPr": ("tcW", "gridSpan", "vMerge", "tcBorders", "vAlign"),
}
TAB = "<w:r><w:tab/></w:r>"
LINE_BREAK = "<w:r><w:br/></w:r>"
END = '<w:fldChar w:fldCharType="end"/>'
FIELD_END = f"<w:r>{END}</w:r>"


class Xml(str):
    """A property's child elements, as opposed to its value."""


# By element name: a switch, a value, a mapping of attributes, or Xml. None leaves the property out.
Properties = Mapping[str, Any]


def twips(points: float) -> int:
    return round(20 * points)


def half_points(points: float) -> int:
    return round(2 * points)


def legal(text: str) -> str:
    return FORBIDDEN.sub("\ufffd", text)


def quoted(text: str) -> str:
    return escape(legal(text))


def w(name: str, /, *children: str, **attributes: object) -> str:
    written = "".join(f' w:{key}="{quoted(str(value))}"' for key, value in attributes.items())
    return f"<w:{name}{written}>{''.join(children)}</w:{name}>" if children else f"<w:{name}{written}/>"


def part(root: str, *children: str) -> bytes:
    declared = "".join(f' xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    start = f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:{root}{declared}>'
    return f"{start}{''.join(children)}</w:{root}>".encode()


def properties(kind: str, given: Properties) -> str:
    names = sorted((name for name, value in given.items() if value is not None), key=ORDER[kind].index)
    return w(kind, *(_property(name, given[name]) for name in names)) if names else ""


def _property(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return w(name) if value else w(name, val=0)
    if isinstance(value, dict):
        return w(name, **value)
    return w(name, value) if isinstance(value, Xml) else w(name, val=value)


def font(name: str) -> dict[str, str]:
    return {"ascii": name, "hAnsi": name, "cs": name}


def rule(side: str, points: float) -> Xml:
    return Xml(w(side, val="single", sz=round(8 * points), space=0, color="000000"))


def paragraph(runs: str, /, **given: Any) -> str:
    return f"<w:p>{properties('pPr', given)}{runs}</w:p>"


def run(text: str, /, **given: Any) -> str:
    return f'<w:r>{properties("rPr", given)}<w:t xml:space="preserve">{quoted(text)}</w:t></w:r>' if text else ""


def field_start(code: str, /, **given: Any) -> str:
    look = properties("rPr", given)
    steps = (
        w("fldChar", fldCharType="begin"),
        f'<w:instrText xml:space="preserve"> {quoted(code)} </w:instrText>',
        w("fldChar", fldCharType="separate"),
    )
    return "".join(w("r", look, step) for step in steps)


def for_word_only(runs: str) -> str:
    """Word 2013 and later read them. Other programs take the empty fallback."""
    choice = f'<mc:Choice Requires="w15">{runs}</mc:Choice>'
    return f"<mc:AlternateContent>{choice}<mc:Fallback/></mc:AlternateContent>"


def field(code: str, shown: str, /, **given: Any) -> str:
    """`shown` stands until the field is updated."""
    return field_start(code, **given) + run(shown, **given) + w("r", properties("rPr", given), END)
