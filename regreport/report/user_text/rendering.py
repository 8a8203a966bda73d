"""A passage as HTML. Its headings, captioned tables and pictures are numbered with the report's own."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from markupsafe import Markup, escape

from regreport.report import maths
from regreport.report.document.blocks import Grid
from regreport.report.document.tables import fit_table
from regreport.report.document.writer import Writer
from regreport.report.user_text.live import is_bound, live_maths, live_text
from regreport.report.user_text.loading import Texts
from regreport.report.user_text.passage import Passage, Span, markdown, parse_passage
from regreport.spec.fields import pick

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

FIRST_ID = 1_000_000  # of a table or figure: beyond those that the writer gives out
TABLE_CAPTION = re.compile(r"(?:Table|Tabel)?: +")
OWN_NUMBER = re.compile(r"(\d+(\.\d+)+\.?|\d+[.)]|[A-Za-z][.)]) ")
_RENDERED: WeakKeyDictionary[object, dict[tuple[str, str], Markup]] = WeakKeyDictionary()
BOUND = "<!-- bound -->"
# In `p = < 0.001` the `=` goes, be it in text or at the end of a formula.
EQUALS_BEFORE_BOUND = re.compile(rf"(?:=\s*|<mo[^<>]*>=</mo>)((?:\s|</math>|</?em>|</?strong>)*){BOUND}")
NUMBER = re.compile(r"[-−–]?|[-−+<>(\s]*\d[\d.,]*(\s×\s10\S+)?[\s%*)]*")
ALIGNED = {"text-align:right": "n", "text-align:center": "centred"}
LONGEST_KEPT_WHOLE = 14  # rows
CAPTION = Markup('<p class="caption">{} {}</p>\n')


def render_texts(w: Writer, texts: Texts, ids: Iterator[int]) -> dict[str, Markup]:
    rendered = {}
    for slot, versions in texts.items():
        nearest = pick({language: language for language in versions}, w.language)
        shown = (_Renderer(w, passage, ids).html() for language, passage in versions.items() if language == nearest)
        rendered[str(slot)] = next(shown, Markup())
    return rendered


def render_markdown(w: Writer, text: str) -> Markup:
    """A short text with no live values, which may stand on hundreds of pages."""
    if (text, w.language) not in _RENDERED.setdefault(w.analysis, {}):
        ids = count(FIRST_ID + 1000 * len(_RENDERED[w.analysis]))
        _RENDERED[w.analysis][text, w.language] = _Renderer(w, parse_passage(text), ids).html()
    return _RENDERED[w.analysis][text, w.language]


class _Renderer:
    def __init__(self, w: Writer, passage: Passage, ids: Iterator[int]) -> None:
        self.w, self.passage, self.ids = w, passage, ids
        self.levels: list[str] = []  # of the headings whose sections are open

    def html(self) -> Markup:
        from markdown_it.tree import SyntaxTreeNode

        # The tree is of blocks only, since emphasis can be nested deeper than Python can recurse.
        blocks = [token.copy(children=None, meta={"inline": token.children}) for token in self.passage.tokens]
        return Markup(self.blocks(SyntaxTreeNode(blocks).children) + "</section>\n" * len(self.levels))

    def blocks(self, nodes: Sequence["SyntaxTreeNode"]) -> str:
        written, caption = [], Markup()
        for node, following in zip(nodes, [*nodes[1:], None], strict=False):
            if node.type == "paragraph" and following and following.type == "table":
                text = self.inline(_inside(node))
                if opening := TABLE_CAPTION.match(text):
                    caption = text[opening.end() :]
                    continue
            written.append(self.table(node, caption) if node.type == "table" else self.block(node))
            caption = Markup()
        return "".join(written)

    def block(self, node: "SyntaxTreeNode") -> str:
        if node.type == "paragraph":
            return self.paragraph(_inside(node), is_bare=node.hidden)
        if node.type == "heading":
            return self.heading(node)
        if node.type in ("fence", "code_block"):
            return f"<pre>{escape(self.passage.restored(node.content))}</pre>\n"
        if node.type == "hr":
            return "<hr>\n"
        start = f' start="{int(node.attrs["start"])}"' if "start" in node.attrs else ""
        return f"<{node.tag}{start}>{self.blocks(node.children)}</{node.tag}>\n"

    def heading(self, node: "SyntaxTreeNode") -> str:
        """As a section within the one that the text is in, which is what gives it its level and number."""
        title = self.inline([token for token in _inside(node) if not token.type.startswith("link_")])
        if node.level:  # in a list or a quotation
            return f"<h6>{title}</h6>\n"
        ended = [tag for tag in self.levels if tag >= node.tag]
        self.levels = [*(tag for tag in self.levels if tag < node.tag), node.tag]
        style = "plain" if OWN_NUMBER.match(title) else "numbered"
        return "</section>\n" * len(ended) + f'<section class="{style}">\n<h2>{title}</h2>\n'

    def table(self, node: "SyntaxTreeNode", caption: Markup) -> str:
        rows = [row for part in node.children for row in part.children]
        lines = [[self.inline(_inside(cell)) for cell in row.children] for row in rows]
        styles = [str(cell.attrs.get("style", "")) for cell in rows[0].children]
        return table_html(self.w, lines, styles, f"table-{next(self.ids)}", caption)

    def paragraph(self, tokens: Sequence["Token"], is_bare: bool) -> str:
        """A displayed formula splits it. Pictures that stand alone are figures."""
        if all(token.type in ("image", "softbreak") for token in tokens):
            return "".join(self.figure(token) for token in tokens if token.type == "image")
        runs: list[list[str]] = [[]]
        equations: list[str] = []
        for token in tokens:
            for part in self.passage.parts(token.content) if token.type == "text" else [token]:
                if isinstance(part, Span) and part.kind == "display" and not token.level:
                    equations.append(" ".join(maths.display(self.formula(part)).pieces))
                    runs.append([])
                else:
                    runs[-1].append(self.part(part))
        written = []
        for run, equation in zip(runs, [*equations, ""], strict=True):
            if text := _finished(run).strip():
                written.append(text if is_bare else f'<p class="lead">{text}</p>' if equation else f"<p>{text}</p>")
            written += [f'<p class="equation">{equation}</p>'] if equation else []
        return "".join(f"{line}\n" for line in written)

    def figure(self, token: "Token") -> str:
        id, caption = f"figure-{next(self.ids)}", self.inline(token.children or [])
        below = f'<figcaption class="caption">{label(id)} {caption}</figcaption>\n' if caption else ""
        return f'<figure id="{id}">\n<div>{self.part(token)}</div>\n{below}</figure>\n'

    def inline(self, tokens: Sequence["Token"]) -> Markup:
        parts = (self.passage.parts(token.content) if token.type == "text" else [token] for token in tokens)
        return Markup(_finished([self.part(part) for of_token in parts for part in of_token]))

    def formula(self, span: Span) -> maths.Maths:
        return span.formula(partial(live_maths, self.w))

    def part(self, part: "str | Span | Token") -> str:
        if isinstance(part, str):
            return escape(part)
        if isinstance(part, Span):
            if part.kind != "live":
                return maths.inline(self.formula(part))
            return (BOUND if is_bound(self.w, part.inside) else "") + str(escape(live_text(self.w, part.inside)))
        match part.type:
            case "code_inline":
                return Markup("<code>{}</code>").format(self.passage.restored(part.content))
            case "link_open":
                address = self.passage.restored(str(part.attrs["href"]))
                return Markup('<a href="{}">').format(address) if markdown().validateLink(address) else "<a>"
            case "image":
                alt = self.inline([token for token in part.children or [] if token.type == "text"]).striptags()
                uri = self.passage.images.get(str(part.attrs["src"]), "data:,")
                return Markup('<img class="own-image" alt="{}" src="{}">').format(alt, uri)
            case "softbreak":
                return "\n"
            case "text_special":
                return escape(part.content)
        return f"</{part.tag}>" if part.nesting < 0 else f"<{part.tag}>"


def _inside(node: "SyntaxTreeNode") -> list["Token"]:
    return node.children[0].meta["inline"] or []


def _finished(parts: Sequence[str]) -> str:
    return maths.with_punctuation_kept(EQUALS_BEFORE_BOUND.sub(r"\1", "".join(parts)).replace(BOUND, ""))


def label(id: str) -> Markup:
    """Stands for "Table 3." until the finished page gives it its number."""
    return Markup('<b class="label" data-of="{}"></b>').format(id)


def table_html(w: Writer, lines: list[list[Markup]], styles: Sequence[str], id: str, caption: Markup) -> Markup:
    """Marked up as in blocks.html.j2. The last columns are lined up if they hold numbers and ask for nothing else."""
    heads, rows = lines[0], lines[1:] or [[Markup()] * len(styles)]
    text_columns = len(heads)
    while text_columns > 1 and _is_numeric([row[text_columns - 1] for row in rows], styles[text_columns - 1]):
        text_columns -= 1
    grids, density = fit_table(heads, rows, text_columns, w.numbers.decimal_mark, w.layout)
    classes = f"{density} long" if len(rows) > LONGEST_KEPT_WHOLE else density
    text_classes = [ALIGNED.get(style, "") for style in styles[:text_columns]]
    return Markup("").join(
        Markup('<div class="table {} own"{}>\n{}<div class="scroll">{}</div>\n</div>\n').format(
            classes,
            "" if index else Markup(' id="{}"').format(id),
            caption and CAPTION.format(label(id), w.say("words.continued") if index else caption),
            _grid(grid, text_classes),
        )
        for index, grid in enumerate(grids)
    )


def _is_numeric(column: Sequence[Markup], style: str) -> bool:
    return style in ("", "text-align:right") and all(NUMBER.fullmatch(cell.striptags()) for cell in column)


def _grid(grid: Grid, text_classes: list[str]) -> Markup:
    classes = text_classes + ["n"] * (len(grid.heads) - len(text_classes))
    head = Markup("").join(
        Markup('<th scope="col" class="{}">{}</th>').format(*pair) for pair in zip(classes, grid.heads, strict=True)
    )
    rows = (
        Markup("").join(
            Markup('<td class="{}">{}</td>').format(cell.classes or its, cell.text)
            for cell, its in zip(row, classes, strict=True)
        )
        for row in grid.rows
    )
    body = Markup("").join(Markup("<tr>{}</tr>\n").format(row) for row in rows)
    return Markup("<table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table>").format(head, body)
