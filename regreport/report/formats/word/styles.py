"""The document's styles, which follow the page's print styles. A student changes the look by changing these."""

from dataclasses import dataclass, field
from typing import Any

from regreport.report.document.layout import POINTS_PER_CM, SMALL_TYPE, TABLE_TYPE, Layout
from regreport.report.document.widths import CODE_TYPE
from regreport.report.formats.word.numbering import BULLETS, HEADING_LEVELS, HEADINGS, LIST_INDENT, NUMBERS, place
from regreport.report.formats.word.ooxml import Properties, Xml, font, half_points, part, properties, rule, twips, w

CODE_FONT = "Courier New"
COVER_SPACING = 1.15  # lines: it leaves room for a group of authors
SINGLE = 240  # line spacing
CONTENTS_TYPE, LISTING_TYPE = 11, 7.5  # points
AT_THE_FOOT = {"wrap": "notBeside", "hAnchor": "margin", "vAnchor": "margin", "xAlign": "center", "yAlign": "bottom"}


@dataclass(frozen=True)
class Style:
    name: str  # Word knows its built-in styles by their English names, in every language
    size: float
    paragraph: Properties
    text: Properties = field(default_factory=dict)
    then: str = ""  # the style of the paragraph that Enter starts
    base: str = "Normal"


def paragraph_styles(layout: Layout, is_one_page: bool, is_thesis: bool) -> dict[str, Style]:
    em, width = layout.font_size, twips(layout.text_width * POINTS_PER_CM)
    small, cover = min(CONTENTS_TYPE, em), layout.cover_size / em

    def style(name: str, scale: float, before: float, after: float, lines: float = 1, **more: Any) -> Style:
        """Spaces are in ems of the text."""
        spacing = {"before": twips(before * em), "after": twips(after * em), "line": round(SINGLE * lines)}
        own = {key: more.pop(key) for key in ("text", "then", "base") if key in more}
        return Style(name, half_points(scale * em) / 2, {"spacing": {**spacing, "lineRule": "auto"}, **more}, **own)

    def heading(name: str, depth: int, **more: Any) -> Style:
        scale, before, after = ((1.2, 1.6, 0.7), (1.05, 1.3, 0.6), (1, 1.1, 0.5))[min(depth, 2)]
        return style(name, scale, before, after, keepNext=True, keepLines=True, text=bold, then="BodyText", **more)

    def entry(name: str, left: float, hanging: float, before: float = 0, **more: Any) -> Style:
        stops = w("tab", val="left", pos=twips(left * em)), w("tab", val="right", leader="dot", pos=width)
        indent = {"left": twips(left * em), "hanging": twips(hanging * em)}
        return style(name, small / em, before, 0.1, tabs=Xml("".join(stops)), ind=indent, **more)

    def cell(name: str, scale: float, **more: Any) -> Style:
        """A line of smaller code is as high as its neighbours, to share their baseline."""
        spacing = {"before": twips(0.12 * em), "after": twips(0.15 * em), "line": twips(1.2 * scale * em)}
        return style(name, scale, 0, 0, spacing={**spacing, "lineRule": "atLeast"}, **more)

    bold, capitals, lines = {"b": True}, {"b": True, "caps": True}, layout.spacing
    grey, code = {"val": "clear", "color": "auto", "fill": "F5F5F5"}, {"rFonts": font(CODE_FONT), "noProof": True}
    inset, foot = twips(LIST_INDENT * em), {"w": width, **AT_THE_FOOT}
    styles = {
        "Normal": Style("Normal", em, {}, base=""),
        "BodyText": style("Body Text", 1, 0, 0.65, lines, jc="both"),
        "Title": style("Title", 1.6 * cover, 0.3, 1, jc="center", text=bold, then="BodyText"),
        "Subtitle": style("Subtitle", cover, 0, 0, COVER_SPACING, jc="center", text=capitals),
        "CoverText": style("Cover Text", cover, 0, 0, COVER_SPACING, jc="center"),
        "CoverPlace": style("Cover Place", cover, 0, 0, COVER_SPACING, jc="center", framePr=foot, text=capitals),
        **{
            f"Heading{level}": heading(f"heading {level}", depth, numPr=place(HEADINGS, depth), outlineLvl=depth)
            for level, depth in enumerate(range(HEADING_LEVELS), 1)
        },
        "TOCHeading": heading("TOC Heading", 0),
        "TOC1": entry("toc 1", 1.5, 1.5, 0.3, text=bold),
        "TOC2": entry("toc 2", 3.7, 2.2),
        **{f"TOC{level}": entry(f"toc {level}", 3 * level - 2.3, 3) for level in range(3, HEADING_LEVELS + 1)},
        "TableofFigures": entry("table of figures", 2, 2),
        "ListBullet": style("List Bullet", 1, 0, 0.3, lines, jc="both", numPr=place(BULLETS)),
        "ListNumber": style("List Number", 1, 0, 0.3, lines, jc="both", numPr=place(NUMBERS)),
        "ListContinue": style("List Continue", 1, 0, 0.3, lines, jc="both", ind={"left": inset}),
        "Quote": style("Quote", 1, 0, 0.65, lines, jc="both", ind={"left": inset, "right": inset}),
        "Bibliography": style("Bibliography", 1, 0, 0.65, lines, ind={"left": inset, "hanging": inset}),
        "Equation": style("Equation", 1, 0.2, 0.8, 1.15, then="BodyText"),
        "Figure": style("Figure", 1, 0.8, 0, jc="center", keepNext=True, then="Caption"),
        "Caption": style("caption", 0.9, 0.5, 1, jc="center", keepLines=True, then="BodyText"),
        "TableText": cell("Table Text", TABLE_TYPE),
        "TableSmall": cell("Table Text Small", SMALL_TYPE, base="TableText"),
        "Facts": cell("Facts", 1),
        "Note": style("Table Note", 0.76, 0.35, 1.1, keepLines=True, then="BodyText"),
        "Listing": style("Listing", LISTING_TYPE / em, 0.3, 0.8, shd=grey, contextualSpacing=True, text=code),
        "Footer": style("footer", small / em, 0, 0, jc="center"),
    }
    if is_thesis:  # as in thesis.css
        styles["BodyText"] = style("Body Text", 1, 0, 0.35, lines, jc="both", ind={"firstLine": twips(POINTS_PER_CM)})
    if not is_one_page:
        return styles
    return styles | {  # as in summary.css
        "BodyText": style("Body Text", 1, 0, 0.45, lines),
        "Title": style("Title", 1.5, 0, 0.2, text=bold, pBdr=rule("bottom", 1.5), then="BodyText"),
        "CoverText": style("Cover Text", 1, 0, 0, pBdr=rule("bottom", 1.5)),
        "Heading1": style("heading 1", 1.08, 0.75, 0.25, keepNext=True, outlineLvl=0, text=bold, then="BodyText"),
        "ListBullet": style("List Bullet", 1, 0, 0.2, lines, numPr=place(BULLETS)),
        "Figure": style("Figure", 1, 0.4, 0, jc="center", keepNext=True, then="Caption"),
        "Caption": style("caption", 0.9, 0.3, 0.5, jc="center", keepLines=True, then="BodyText"),
        "Note": style("Table Note", 0.76, 0.3, 0.5, jc="center", then="BodyText"),
    }


def styles_xml(styles: dict[str, Style], layout: Layout, language: str) -> bytes:
    text = {"rFonts": font(layout.font), "sz": half_points(layout.font_size), "lang": language}
    defaults = w("rPrDefault", properties("rPr", text)), w("pPrDefault", properties("pPr", {"widowControl": True}))
    code = {"rFonts": font(CODE_FONT), "noProof": True, "sz": half_points(CODE_TYPE * layout.font_size)}
    looks: dict[str, Properties] = {"Hyperlink": {"u": "single"}, "Code": code}
    characters = (
        w("style", w("name", val=name), w("qFormat"), properties("rPr", look), type="character", styleId=name)
        for name, look in looks.items()
    )
    margins = w("tblCellMar", w("left", w=108, type="dxa"), w("right", w=108, type="dxa"))
    rules = w("tblBorders", rule("top", 1), rule("bottom", 1))
    return part(
        "styles",
        w("docDefaults", *defaults),
        *(_paragraph_style(id, style) for id, style in styles.items()),
        *characters,
        w("style", w("name", val="Normal Table"), w("tblPr", margins), type="table", default=1, styleId="TableNormal"),
        w("style", w("name", val="Journal Table"), w("tblPr", rules, margins), type="table", styleId="JournalTable"),
    )


def _paragraph_style(id: str, style: Style) -> str:
    return w(
        "style",
        w("name", val=style.name),
        style.base and w("basedOn", val=style.base),
        style.then and w("next", val=style.then),
        w("qFormat"),
        properties("pPr", style.paragraph),
        properties("rPr", {**style.text, "sz": half_points(style.size)}),
        type="paragraph",
        styleId=id,
        **({} if style.base else {"default": 1}),
    )
