"""Word's own numbering of headings and lists, so that it follows the student's edits."""

import re
from string import ascii_lowercase, ascii_uppercase

from regreport.report.document.outline import DEEPEST_NUMBERED
from regreport.report.formats.word.ooxml import Xml, part, properties, twips, w

HEADINGS, APPENDICES, BULLETS, NUMBERS = 1, 2, 3, 4  # ids of definitions, and of the first list that uses each
HEADING_LEVELS, LIST_LEVELS = 5, 9
LIST_INDENT = 1.6  # ems a level
HANGING = (1.8, 2.4, 3.0, 1.6, 1.6)  # ems, for a heading's number at each level
APPENDIX = re.compile(r"(.+ )[A-Z]\.")


def place(list_id: int, depth: int = 0) -> Xml:
    return Xml(w("ilvl", val=depth) + w("numId", val=list_id))


def _counted_on(levels: list[int], depth: int) -> list[int]:
    """What Word will have counted at each level after one more heading."""
    return [*levels[:depth], levels[depth] + 1, *[0] * (HEADING_LEVELS - depth - 1)]


class Numbering:
    def __init__(self, size: float, chapter: int | None) -> None:
        self.size, self.chapter = size, chapter
        self.appendix_word = ""
        self.counts = {list_id: [0] * HEADING_LEVELS for list_id in (HEADINGS, APPENDICES)}
        self.counts[HEADINGS][0] = (chapter or 1) - 1
        self.current = HEADINGS
        self.restarted: list[str] = []  # each numbered list, which counts by itself

    def new_list(self, depth: int, start: int) -> int:
        list_id = NUMBERS + len(self.restarted) + 1
        restart = w("lvlOverride", w("startOverride", val=start), ilvl=depth)
        self.restarted.append(w("num", w("abstractNumId", val=NUMBERS), restart, numId=list_id))
        return list_id

    def chapter_heading(self) -> Xml:
        """It is counted, for the headings below it, but shows no number: "BAB IV" is text above its title."""
        self.current = HEADINGS
        self.counts[HEADINGS] = _counted_on(self.counts[HEADINGS], 0)
        return place(HEADINGS)

    def heading(self, number: str, depth: int) -> Xml | None:
        """None where Word would count its way to another number than the page has."""
        if depth == 0:
            appendix = APPENDIX.fullmatch(number)
            self.current = APPENDICES if appendix else HEADINGS
            self.appendix_word = self.appendix_word or (appendix[1] if appendix else "")
        levels = _counted_on(self.counts[self.current], depth)
        if number != self._shown(levels[: depth + 1]):
            return None
        self.counts[self.current] = levels
        return place(self.current, depth)

    def _shown(self, path: list[int]) -> str | None:
        if len(path) > DEEPEST_NUMBERED:
            return f"{ascii_lowercase[path[-1] - 1 : path[-1]]}."
        first = ascii_uppercase[path[0] - 1 : path[0]] if self.current == APPENDICES else str(path[0])
        if len(path) == 1 and self.current == APPENDICES:
            return f"{self.appendix_word}{first}."
        return None if len(path) == 1 and self.chapter else ".".join([first, *map(str, path[1:])])

    def xml(self) -> bytes:
        first = self._level(0, "decimal", "%1", HANGING[0], HANGING[0], "Heading1")
        chapter = self._level(0, "decimal", "", 0, 0, "Heading1", self.chapter or 1)
        appendix = self._level(0, "upperLetter", f"{self.appendix_word}%1.", 0, 0)
        definitions = {
            HEADINGS: [chapter if self.chapter else first, *self._subheadings(styled=True)],
            APPENDICES: [appendix, *self._subheadings(styled=False)],
            BULLETS: [self._item(depth, "bullet", "•–"[depth % 2], "ListBullet") for depth in range(LIST_LEVELS)],
            NUMBERS: [self._item(depth, "decimal", f"%{depth + 1}.", "ListNumber") for depth in range(LIST_LEVELS)],
        }
        abstract, lists = [], []
        for id, levels in definitions.items():
            abstract.append(w("abstractNum", w("multiLevelType", val="multilevel"), *levels, abstractNumId=id))
            lists.append(w("num", w("abstractNumId", val=id), numId=id))
        return part("numbering", *abstract, *lists, *self.restarted)

    def _subheadings(self, styled: bool) -> list[str]:
        levels = []
        for depth in range(1, HEADING_LEVELS):
            dotted = "decimal", ".".join(f"%{level + 1}" for level in range(depth + 1))
            kind, text = dotted if depth < DEEPEST_NUMBERED else ("lowerLetter", f"%{depth + 1}.")
            style = f"Heading{depth + 1}" if styled else ""
            levels.append(self._level(depth, kind, text, HANGING[depth], HANGING[depth], style))
        return levels

    def _item(self, depth: int, kind: str, text: str, style: str) -> str:
        return self._level(depth, kind, text, LIST_INDENT * (depth + 1), LIST_INDENT, "" if depth else style)

    def _level(
        self, depth: int, kind: str, text: str, left: float, hanging: float, style: str = "", start: int = 1
    ) -> str:
        return w(
            "lvl",
            w("start", val=start),
            w("numFmt", val=kind),
            style and w("pStyle", val=style),
            w("suff", val="tab" if hanging else "space" if text else "nothing"),
            w("lvlText", val=text),
            w("lvlJc", val="left"),
            properties("pPr", {"ind": {"left": twips(left * self.size), "hanging": twips(hanging * self.size)}}),
            ilvl=depth,
        )
