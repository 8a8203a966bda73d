"""The contents and the lists of tables and figures, as fields that Word can bring up to date."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from regreport.report.formats.word.inline import Inline
from regreport.report.formats.word.numbering import HEADING_LEVELS
from regreport.report.formats.word.ooxml import FIELD_END, TAB, field, field_start, for_word_only, run, w
from regreport.report.formats.word.styles import Style
from regreport.report.formats.word.targets import Target
from regreport.report.formats.word.tree import Node

USUAL_DEPTH = 3


def entries(
    nav: Node, inline: Inline, styles: Mapping[str, Style], opening: Node | None, first_page: str
) -> Iterator[tuple[str, str]]:
    """The style and runs of each line. Only a word processor can know the pages, but for the `opening` heading's."""
    links = ((item, item.find("a")) for item in nav.walk() if item.tag == "li")
    known = inline.targets.by_link
    found = [(_level(item), a, known[a.get("href")]) for item, a in links if a and a.get("href") in known]
    for sequence, group in groupby(found, key=lambda entry: entry[2].sequence):
        lines = list(group)
        depth = max(USUAL_DEPTH, *(level for level, _, _ in lines))
        start = field_start(rf'TOC \h \z \c "{sequence}"' if sequence else rf'TOC \o "1-{depth}" \h \z')
        # LibreOffice freezes the page numbers inside a TOC field, but works out by itself those that are in none.
        start, end = for_word_only(start), for_word_only(FIELD_END)
        for i, (level, link, target) in enumerate(lines):
            style = "TableofFigures" if sequence else f"TOC{level}"
            runs = _entry(link, target, inline, styles[style].size, first_page if target.node is opening else "")
            yield style, (start if i == 0 else "") + runs + (end if i == len(lines) - 1 else "")


def split_number(heading: Node) -> tuple[str, list[Node | str]]:
    """A heading's or an entry's number, and the rest of it."""
    number = next((child for child in heading.elements if "number" in child.classes), None)
    return number.words if number else "", [child for child in heading.children if child is not number]


def _level(item: Node) -> int:
    return next((level for level in range(1, HEADING_LEVELS + 1) if f"level-{level}" in item.classes), 1)


def _entry(link: Node, target: Target, inline: Inline, size: float, known_page: str) -> str:
    """As Word will write it again when the field is updated."""
    number, title = split_number(link)
    after = run(". ") if target.prefix else run(" ") if " " in number else TAB
    text = (run(number) + after if number else "") + inline.runs(title, size)
    code = rf"PAGEREF {target.bookmark} \h"
    page = field(code, "")
    if "roman" in link.classes:  # LibreOffice would print 2 for ii, which is another page
        page = for_word_only(field_start(code)) + run(known_page) + for_word_only(FIELD_END)
    return w("hyperlink", text, TAB, page, anchor=target.bookmark)
