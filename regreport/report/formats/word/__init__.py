"""A report's HTML as a Word document."""

import re

from regreport.report.document.layout import Layout
from regreport.report.formats.word.body import Body, Context
from regreport.report.formats.word.flow import Flow
from regreport.report.formats.word.inline import Inline
from regreport.report.formats.word.numbering import Numbering
from regreport.report.formats.word.omml import MATHS_FONT, m, setting
from regreport.report.formats.word.ooxml import field, paragraph, part, w
from regreport.report.formats.word.package import Package
from regreport.report.formats.word.pictures import Pictures
from regreport.report.formats.word.styles import paragraph_styles, styles_xml
from regreport.report.formats.word.targets import Targets
from regreport.report.formats.word.tree import Node, parse

REGIONS = {"en": "en-GB", "id": "id-ID"}  # Word picks its spelling dictionary by region
LANGUAGE_TAG = re.compile(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8})*")
WORD_2013 = {"name": "compatibilityMode", "uri": "http://schemas.microsoft.com/office/word", "val": 15}


def render_docx(page: str, layout: Layout) -> bytes:
    root, package = parse(page), Package()
    is_one_page = root.find("body", "summary") is not None
    styles = paragraph_styles(layout, is_one_page, is_thesis=root.find("body", "thesis") is not None)
    footer = package.add("footer", part("ftr", paragraph("" if is_one_page else field("PAGE", "1"), pStyle="Footer")))
    flow, numbering = Flow(layout, styles, footer), Numbering(layout.font_size, layout.chapter)
    targets = Targets(root)
    body = Body(flow, Inline(targets, Pictures(package, layout, is_one_page)), numbering)
    body.blocks(root, Context())

    language, title = _language(root), root.find("title")
    authors = [node.get("content") for node in root.walk() if node.tag == "meta" and node.get("name") == "author"]
    package.add("styles", styles_xml(styles, layout, language))
    package.add("numbering", numbering.xml())
    package.add("settings", _settings(body.has_contents, targets))
    return package.save(part("document", flow.xml()), title.words if title else "", authors, language)


def _language(root: Node) -> str:
    written = (root.find("html") or root).get("lang")
    return REGIONS.get(written, written) if LANGUAGE_TAG.fullmatch(written) else REGIONS["en"]


def _settings(has_contents: bool, targets: Targets) -> bytes:
    labels = [w("caption", name=label) for label in dict.fromkeys(each.label for each in targets.by_label.values())]
    return part(
        "settings",
        w("updateFields") if has_contents else "",  # Word then offers to fill in their page numbers
        w("compat", w("doNotExpandShiftReturn"), w("compatSetting", **WORD_2013)),
        m("mathPr", setting("mathFont", MATHS_FONT)),
        w("captions", *labels) if labels else "",
    )
