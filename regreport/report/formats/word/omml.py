"""MathML as Word's own editable maths, OMML."""

from collections.abc import Sequence

from regreport.report.formats.word.grouping import FENCED, NARY, SCRIPTS, grouped, is_wide_space, operator
from regreport.report.formats.word.ooxml import font, properties, quoted
from regreport.report.formats.word.tree import Node
from regreport.report.maths.symbols import FUNCTIONS

MATHS_FONT = "Cambria Math"
TOKENS = {"mi", "mn", "mo", "ms", "mtext"}
ACCENTS = {
    **dict.fromkeys("^\u02c6\u0302", "\u0302"),
    **dict.fromkeys("~\u02dc\u0303", "\u0303"),
    **dict.fromkeys("→\u20d7", "\u20d7"),
    "˙": "\u0307",
    "¨": "\u0308",
    "ˇ": "\u030c",
    "˘": "\u0306",
    "\u00b4": "\u0301",
    "`": "\u0300",
}
BARS = {*"¯‾―_\u0304\u0305\u0332"}
BRACES = {*"⏞⏟"}
INVISIBLE = {*"\u2061\u2062\u2063\u2064"}
# LibreOffice parses a run as its own formula language, and prints an error for any other operator or a missing operand.
BINARY = {*"=+−<>≤≥≠≈×⋅±"}
VARIANTS = {"normal": "p", "bold": "b", "bold-italic": "bi"}
ALPHABETS = {"double-struck", "fraktur", "sans-serif", "script", "monospace"}
COLUMN_SIDES = {"aligned": ("right", "left"), "cases": ("left",)}
NOTHING = "\u200b"  # an empty argument would show as a dotted box


def m(name: str, /, *children: str) -> str:
    return f"<m:{name}>{''.join(children)}</m:{name}>"


def setting(name: str, value: object) -> str:
    return f'<m:{name} m:val="{quoted(str(value))}"/>'


def omath(children: Sequence[Node | str]) -> str:
    return m("oMath", row(grouped(children)))


def row(nodes: Sequence[Node]) -> str:
    """`nodes` are grouped already."""
    nodes = [node for node in nodes if operator(node) not in INVISIBLE]
    nodes = [node for at, node in enumerate(nodes) if not _is_needless(node, nodes[at + 1 : at + 2])]
    operands = [False, *(node.tag != "mspace" and operator(node) not in BINARY for node in nodes), False]
    written = [
        _run(operator(node)) if operator(node) in BINARY and operands[i] and operands[i + 2] else _element(node)
        for i, node in enumerate(nodes)
    ]
    return "".join(written) or _words(NOTHING)


def _is_needless(node: Node, after: Sequence[Node]) -> bool:
    """A thin space before a one-letter symbol, to which LibreOffice would add a gap of its own."""
    if node.tag != "mspace" or is_wide_space(node) or not after:
        return False
    base = after[0].elements[0] if after[0].tag in SCRIPTS and after[0].elements else after[0]
    return base.tag == "mi" and len(base.words) == 1


def _argument(name: str, *children: Node | str) -> str:
    return m(name, row(grouped(children)))


def _centred(name: str, node: Node) -> str:
    """LibreOffice sets flush left the half of a fraction that starts with text or a literal sign."""
    written = row(grouped([node]))
    first = written.partition("</m:r>")[0]
    return m(name, _run(NOTHING) if "<m:nor/>" in first or "<m:lit/>" in first else "", written)


def _run(text: str, settings: str = "", look: str = "") -> str:
    look = look or properties("rPr", {"rFonts": font(MATHS_FONT)})
    return m("r", settings and m("rPr", settings), look, f'<m:t xml:space="preserve">{quoted(text)}</m:t>')


def _words(text: str, bold: bool = False, italic: bool = False) -> str:
    """Text in which no character is an operator: a name's hyphen, a decimal comma."""
    look = properties("rPr", {"rFonts": font(MATHS_FONT), "b": bold or None, "i": italic or None})
    return _run(text.replace('"', "”"), "<m:nor/>", look)  # a straight quote would end the text in LibreOffice


def _token(node: Node) -> str:
    text, variant = node.text if node.tag == "mtext" else node.words, node.get("mathvariant")
    if node.tag == "mo" and not text.isalpha():
        return _run(operator(node), "<m:lit/>" + setting("sty", "p"))
    if node.tag == "mn" and text.isdecimal():
        return _run(text)
    if node.tag == "mi" and len(text) == 1 and text.isalpha() and variant != "normal":
        style = setting("sty", VARIANTS[variant]) if variant in VARIANTS else ""
        return _run(text, setting("scr", variant) + setting("sty", "p") if variant in ALPHABETS else style)
    is_name = node.tag == "mi" and not variant and len(text) > 1 and text not in FUNCTIONS
    return _words(text, "bold" in variant, is_name or "italic" in variant)


def _element(node: Node) -> str:
    parts = node.elements
    if node.tag in TOKENS:
        return _token(node) if node.text else ""
    match node.tag, parts:
        case "mspace", _:
            is_none = node.get("width")[:1] in ("", "-", "n")  # or negative
            return "" if is_none else _words("\u2003" if is_wide_space(node) else "\u2009")
        case "mphantom", _:
            return m("phant", m("phantPr", setting("show", 0)), _argument("e", *parts))
        case "mfrac", [above, below]:
            bare = node.get("linethickness").rstrip("ptxem") == "0"
            settings = m("fPr", setting("type", "noBar")) if bare else ""
            return m("f", settings, _centred("num", above), _centred("den", below))
        case "msqrt", _:
            return m("rad", m("radPr", setting("degHide", 1)), m("deg"), _argument("e", *node.children))
        case "mroot", [base, degree]:
            return m("rad", _argument("deg", degree), _argument("e", base))
        case "msub" | "msup" | "msubsup", [base, *scripts] if len(scripts) == len(sides := SCRIPTS[node.tag]):
            name = "s" + "".join(side.title() for side in sides)  # sSub, sSup or sSubSup
            return m(name, _argument("e", base), *map(_argument, sides, scripts))
        case "mover" | "munder", [base, mark]:
            return _stacked(base, mark, over=node.tag == "mover")
        case "munderover", [base, below, above]:
            return _stacked(Node("munder", children=[base, below]), above, over=True)
        case "mtable", _:
            return _matrix(node)
        case "menclose", _:
            return m("borderBox", _argument("e", *parts))
    if node.tag == FENCED:
        ends = setting("begChr", node.get("open")), setting("endChr", node.get("close"))
        return m("d", m("dPr", *ends), m("e", row(parts)))
    if node.tag == NARY and parts:
        return _nary(parts[0], parts[1:])
    return row(grouped(node.children))


def _stacked(base: Node, mark: Node, over: bool) -> str:
    sign, inner, side = mark.words, _argument("e", base), setting("pos", "top" if over else "bot")
    if sign in BARS:
        return m("bar", m("barPr", side), inner)
    if sign in ACCENTS and over:
        return m("acc", m("accPr", setting("chr", ACCENTS[sign])), inner)
    if sign in BRACES:
        settings = setting("chr", sign), side, setting("vertJc", "bot" if over else "top")
        return m("groupChr", m("groupChrPr", *settings), inner)
    return m("limUpp" if over else "limLow", inner, _argument("lim", mark))


def _nary(head: Node, operand: list[Node]) -> str:
    sign, *scripts = head.elements if head.tag in SCRIPTS else [head]
    limits = dict(zip(SCRIPTS.get(head.tag, ()), scripts, strict=False))
    settings = (
        setting("chr", sign.words),
        setting("limLoc", "subSup" if sign.words in "∫∬∭∮" else "undOvr"),
        *(setting(f"{side}Hide", 1) for side in ("sub", "sup") if side not in limits),
    )
    written = (_argument(side, limits[side]) if side in limits else m(side) for side in ("sub", "sup"))
    return m("nary", m("naryPr", *settings), *written, m("e", row(operand)))


def _matrix(table: Node) -> str:
    rows = [line.elements for line in table.elements]
    width = max(map(len, rows), default=0)
    cells = [[*line, *[Node("mtd")] * (width - len(line))] for line in rows]
    sides = next((COLUMN_SIDES[name] for name in table.classes if name in COLUMN_SIDES), ("center",))
    columns = (m("mc", m("mcPr", setting("count", 1), setting("mcJc", sides[i % len(sides)]))) for i in range(width))
    written = (m("mr", *(_argument("e", *cell.children) for cell in line)) for line in cells)
    return m("m", m("mPr", setting("plcHide", 1), m("mcs", *columns)), *written) if width else ""
