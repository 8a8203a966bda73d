"""Numbers for headings, tables and figures, given out in the order in which they stand on the page."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_lowercase, ascii_uppercase

from markupsafe import Markup, escape

from regreport.core.problems import refuse

# As the macros of blocks.html.j2 write them.
LANDMARK = re.compile(
    r'<section class="(?P<style>\w+)(?P<classes>[^"]*)">\s*<h2>(?P<title>.*?)</h2>|<section\b|</section>'
    r'|<b class="label" data-of="(?P<id>(?P<kind>table|figure)-\d+)"></b>(?= (?P<caption>.*?)</(?:p|figcaption)>)',
    re.DOTALL,
)
REFERENCE = re.compile(r'(<a class="ref" href="#([\w-]+)">)</a>')
FIRST_NUMBERED = re.compile(r'<h2 id="section-\d+"><span class="number">|\Z')
PART = "part"  # the class of a part's section
OWN_NUMBER = re.compile(r"[^\W\d]+ (\d{1,2})(?!\w|[.,]\d)")  # "Soal 2" needs no number before it, and holds 2.1, 2.2
DEEPEST_NUMBERED = 3  # levels below it are lettered
ROMAN = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


@dataclass(frozen=True)
class Entry:
    id: str
    number: str
    title: Markup
    level: int = 1


@dataclass
class Outline:
    headings: list[Entry] = field(default_factory=list)
    tables: list[Entry] = field(default_factory=list)
    figures: list[Entry] = field(default_factory=list)


@dataclass
class _Open:
    """A section whose end has not come yet."""

    style: str
    path: tuple[str, ...]
    children: int = 0


class _Numbering:
    def __init__(self, words: Mapping[str, str], chapter: int | None, has_parts: bool) -> None:
        self.words, self.by_chapter = words, chapter is not None
        self.has_parts = has_parts and not self.by_chapter
        self.outline = Outline()
        self.labels: dict[str, str] = {}
        self.open = [_Open("numbered", (), (chapter or 1) - 1)]
        self.counts: Counter[str] = Counter()

    def __call__(self, mark: re.Match[str]) -> str:
        if mark["id"]:
            return self._label(mark["kind"], mark["id"], Markup(mark["caption"]))
        if mark["style"]:
            return self._heading(mark["style"], mark["classes"], Markup(mark["title"]))
        if mark[0] != "</section>":
            self.open.append(self.open[-1])
        elif len(self.open) > 1:
            self.open.pop()
        return mark[0]

    def _heading(self, style: str, classes: str, title: Markup) -> str:
        parent, number, path = self.open[-1], "", self.open[-1].path
        level = len({id(section) for section in self.open})
        is_part = PART in classes.split()
        if self.has_parts and level == 1 and style == "numbered" and not is_part:
            style = "plain"  # so that the first part is number 1
        if style == "appendix":
            path = (ascii_uppercase[self.counts["appendix"] % 26],)
            number = f"{self.words['appendix']} {path[0]}."
            self.counts["appendix"] += 1
        elif style == "numbered" and parent.style in ("numbered", "appendix"):
            own = OWN_NUMBER.match(title) if is_part and self.has_parts else None
            is_titled = bool(own and int(own[1]) > parent.children)
            parent.children = int(own[1]) if own and is_titled else parent.children + 1
            path = (*path, str(parent.children))
            number = ".".join(path) if level <= DEEPEST_NUMBERED else f"{ascii_lowercase[(parent.children - 1) % 26]}."
            if is_titled:
                number = ""
            elif level == 1 and self.by_chapter:
                tens, ones = divmod(parent.children, 10)
                number, classes = f"{self.words['chapter']} {'X' * tens}{ROMAN[ones]}", f"{classes} chapter"
        elif style == "numbered":
            style = "plain"
        self.open.append(_Open(style, path))
        # The contents and lists are missing from the first layout. Counted apart, they leave its outline true.
        kind = "front" if style == "front" else "section"
        self.counts[kind] += 1
        entry = Entry(f"{kind}-{self.counts[kind]}", number, title, level)
        if style != "front":
            self.outline.headings.append(entry)
        tag, shown = f"h{min(level + 1, 6)}", f'<span class="number">{escape(number)}</span> ' if number else ""
        return f'<section class="{style}{classes}">\n<{tag} id="{entry.id}">{shown}{title}</{tag}>'

    def _label(self, kind: str, id: str, caption: Markup) -> str:
        if id not in self.labels:  # a table that is split has the label on each part
            prefix = "".join(f"{part}." for part in self.open[-1].path[:1]) if self.by_chapter else ""
            self.counts[kind + prefix] += 1
            self.labels[id] = f"{self.words[kind]}\u00a0{prefix}{self.counts[kind + prefix]}"
            entries = self.outline.tables if kind == "table" else self.outline.figures
            entries.append(Entry(id, self.labels[id], caption))
        return f'<b class="label">{escape(self.labels[id])}.</b>'


def number_page(page: str, words: Mapping[str, str], chapter: int | None) -> tuple[str, Outline]:
    """`words` has those for table, figure, appendix and chapter. A heading's level is the depth of its section."""
    numbering = _Numbering(words, chapter, f'<section class="numbered {PART}">' in page)
    return _with_front_matter(LANDMARK.sub(numbering, page)), numbering.outline


def _with_front_matter(page: str) -> str:
    """Sets apart, for Roman page numbers, all up to the last contents or list that no numbered section precedes."""
    before, main, rest = page.partition("<main>")
    last = FIRST_NUMBERED.split(rest, maxsplit=1)[0].rfind('<section class="front')
    if last < 0:
        return page
    inside, end, body = rest[last:].partition("</section>")
    front = rest[:last] + inside + end
    ids = set(re.findall(r' id="([\w-]+)"', front))
    front = re.sub(r'<a href="#([\w-]+)"', lambda link: link[0] + ' class="roman"' * (link[1] in ids), front)
    return f'{before}{main}<div class="front-matter">{front}</div>{body}'


def with_references(page: str, outline: Outline) -> str:
    labels = {entry.id: entry.number for entry in (*outline.tables, *outline.figures)}

    def filled(reference: re.Match[str]) -> str:
        if reference[2] not in labels:
            raise refuse("a sentence refers to a table or figure that the template leaves out", "show the whole part")
        return f"{reference[1]}{escape(labels[reference[2]])}</a>"

    return REFERENCE.sub(filled, page)
