"""TeX to a tree. It knows a fixed list of commands and refuses the rest: there are no macros, links or styles."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, closest, refuse
from regreport.report.maths import symbols
from regreport.report.maths.nodes import Node, element, fenced, grouped, in_variant, operator, space, upright, words

Values = Mapping[str, Sequence[Node]]

MAX_DEPTH = 12
VALUE = r"@(?:[a-z][a-z0-9]*|\{\w+\})"
TOKEN = re.compile(rf"\s*(\\[a-zA-Z]+|\\.|{VALUE}|[0-9]+(?:(?:[.,]|\{{,\}})[0-9]+)*|\S)", re.DOTALL)
IN_TEXT = re.compile(rf"({VALUE})|\\([a-zA-Z]+|.)|([{{}}])|(.)", re.DOTALL)
ENDS = {"", "}", "&", "\\\\", r"\right", r"\end"}
STRAY = {
    "": ("the formula ends too soon", "close every `{`, `\\left` and `\\begin`, and give each command its argument"),
    "}": ("a `}` closes nothing, or comes too soon", "check the braces"),
    "&": ("a `&` stands outside a matrix", "write `\\&`, or put the lines in `\\begin{aligned} ... \\end{aligned}`"),
    "\\\\": ("a `\\\\` stands inside braces or brackets", "close them first"),
    r"\right": ("a `\\right` has no `\\left`", "add one, or check the braces between them"),
    r"\end": ("an `\\end` has no `\\begin`", "add one, or check the braces between them"),
}
VARIANTS = {"mathrm": "normal", "mathsf": "normal", "mathtt": "normal", "mathit": "italic", "mathcal": "italic"}
VARIANTS |= {"mathbf": "bold", "boldsymbol": "bold-italic", "bm": "bold-italic"}
TEXTS = {"text": "", "textrm": "", "mbox": "", "texttt": "", "textit": "italic", "textbf": "bold"}
FRACTIONS = ("frac", "dfrac", "tfrac", "cfrac")
SIZES = {size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")}
IGNORED = {"displaystyle", "textstyle", "limits", "nolimits", "nonumber", "notag", "middle", *SIZES}
OTHERS = ("sqrt", "binom", "left", "begin", "operatorname", "mathbb", "overset", "underset", "stackrel")
SIGNS = symbols.RELATION | symbols.BINARY | symbols.BRACKET
# The brackets around each, and how its columns are aligned in turn.
ENVIRONMENTS = {
    "matrix": ("", "", ""),
    "pmatrix": ("(", ")", ""),
    "bmatrix": ("[", "]", ""),
    "Bmatrix": ("{", "}", ""),
    "vmatrix": ("|", "|", ""),
    "Vmatrix": ("‖", "‖", ""),
    "cases": ("{", "", "cases"),
    **dict.fromkeys(("array", "gathered", "gather", "equation"), ("", "", "")),
    **dict.fromkeys(("aligned", "align", "split"), ("", "", "aligned")),
}


def parse(source: str, values: Values) -> tuple[Node, ...]:
    parser = _Parser(source, values)
    lines = parser.lines(columns=False)
    parser.expect("")
    return tuple(lines[0][0]) if len(lines) == 1 else (_table(lines, "gathered"),)


class _Parser:
    def __init__(self, source: str, values: Values) -> None:
        self.source, self.values = source, values
        self.at = self.depth = 0

    def peek(self) -> str:
        found = TOKEN.match(self.source, self.at)
        return found[1] if found else ""

    def take(self, one_digit: bool = False) -> str:
        found = TOKEN.match(self.source, self.at)
        if found is None:
            return ""
        token = found[1][0] if one_digit and found[1][0].isdigit() else found[1]
        self.at = found.start(1) + len(token)
        return token

    def skip(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def expect(self, token: str) -> None:
        if (found := self.take()) != token:
            raise refuse(
                *STRAY.get(found, (phrase("`{token}` is missing before `{found}`", token=token, found=found), "add it"))
            )

    @contextmanager
    def deeper(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise refuse(phrase("the formula is nested more than {most} deep", most=MAX_DEPTH), "split it in two")
        yield
        self.depth -= 1

    def lines(self, columns: bool) -> list[list[list[Node]]]:
        lines = [[self.row()]]
        while self.peek() == "\\\\" or (columns and self.peek() == "&"):
            if self.take() == "&":
                lines[-1].append(self.row())
            else:
                lines.append([self.row()])
        return lines[:-1] if len(lines) > 1 and lines[-1] == [[]] else lines

    def row(self, until: str = "") -> list[Node]:
        nodes: list[Node] = []
        while (token := self.peek()) not in ENDS and token != until:
            base = [] if token in ("^", "_") else self.atom(self.take())
            nodes += [self.scripted(grouped(base))] if self.peek() in ("^", "_") else base
        return nodes

    def closed_row(self, closer: str) -> list[Node]:
        nodes = self.row(closer)
        self.expect(closer)
        return nodes

    def argument(self) -> Node:
        with self.deeper():
            return grouped(self.closed_row("}") if self.skip("{") else self.atom(self.take(one_digit=True)))

    def scripted(self, base: Node) -> Node:
        scripts: dict[str, Node] = {}
        while (mark := self.peek()) in ("^", "_"):
            if self.take() in scripts:
                raise refuse(
                    phrase("one symbol has two `{mark}`", mark=mark),
                    phrase("group them with braces, as in `x{mark}{{a{mark}b}}`", mark=mark),
                )
            scripts[mark] = self.argument()
        tags = ("munder", "mover", "munderover") if base.role == "limits" else ("msub", "msup", "msubsup")
        tag = tags[2] if len(scripts) == 2 else tags["^" in scripts]
        return element(tag, base, *(scripts[mark] for mark in "_^" if mark in scripts))

    def atom(self, token: str) -> Sequence[Node]:
        if token in ENDS:
            raise refuse(*STRAY[token])
        if token in ("^", "_"):
            raise refuse(phrase("a `{token}` stands where a value should", token=token), "put the value in braces")
        if token == "{":
            with self.deeper():
                return [grouped(self.closed_row("}"))]
        if token[0] == "@" and len(token) > 1:
            return self.values[token.strip("@{}")]
        if token[0] == "\\" and token[1:] in IGNORED:
            return []
        return [self.command(token[1:]) if token[0] == "\\" else _typed(token)]

    def command(self, name: str) -> Node:
        if symbol := _symbol(name):
            return symbol
        if name in FRACTIONS:
            return element("mfrac", self.argument(), self.argument())
        if name in symbols.ACCENT:
            return _accented(self.argument(), symbols.ACCENT[name])
        if name in VARIANTS:
            return in_variant(_joined(self.argument()), VARIANTS[name])
        if name in TEXTS:
            return in_variant(self.text(), TEXTS[name]) if TEXTS[name] else self.text()
        match name:
            case "sqrt":
                with self.deeper():
                    index = self.closed_row("]") if self.skip("[") else []
                return element("mroot", self.argument(), grouped(index)) if index else element("msqrt", self.argument())
            case "binom":
                return fenced("(", [element("mfrac", self.argument(), self.argument(), linethickness="0")], ")")
            case "left":
                with self.deeper():
                    return fenced(self.bracket(), self.closed_row(r"\right"), self.bracket())
            case "begin":
                with self.deeper():
                    return self.environment()
            case "operatorname":
                role = "limits" if self.skip("*") else "function"
                return replace(in_variant(_joined(self.argument()), "normal"), role=role)
            case "mathbb":
                letter = self.argument()
                return upright(symbols.BLACKBOARD[letter.text]) if letter.text in symbols.BLACKBOARD else letter
            case "overset" | "stackrel" | "underset":
                script = self.argument()
                return element("munder" if name == "underset" else "mover", self.argument(), script)
        raise _unknown(name)

    def bracket(self) -> str:
        token = self.take()
        sign = symbols.BRACKET.get(token[1:], "") if token[:1] == "\\" else {"<": "⟨", ">": "⟩"}.get(token, token)
        if token != "." and sign not in symbols.OPENERS | symbols.CLOSERS | symbols.BARS:
            raise refuse(
                "`\\left` and `\\right` need a bracket", "write `\\left(`, `\\left\\{` or, for none, `\\left.`"
            )
        return sign.strip(".")

    def text(self) -> Node:
        self.expect("{")
        nodes: list[Node] = []
        run, depth = "", 1
        for found in IN_TEXT.finditer(self.source, self.at):
            value, command, brace, character = found.groups(default="")
            depth += {"{": 1, "}": -1}.get(brace, 0)
            if value or not depth:
                nodes += [*([words(run)] if run else []), *(self.values[value.strip("@{}")] if value else [])]
                run = ""
            if not depth:
                self.at = found.end()
                return grouped(nodes)
            if command and not (symbol := _symbol(command)):
                raise refuse(
                    phrase("`\\{command}` cannot stand in `\\text`", command=command), "close the braces before it"
                )
            run += (symbol.text or " ") if command and symbol else character.replace("~", "\u00a0")
        raise refuse(*STRAY[""])

    def environment(self) -> Node:
        name = self.text().text
        if name.rstrip("*") not in ENVIRONMENTS:
            raise refuse(
                phrase("`\\begin{{{name}}}` is not known", name=name), "use bmatrix, pmatrix, cases or aligned"
            )
        if name == "array":
            self.text()  # the columns' alignment
        lines = self.lines(columns=True)
        self.expect(r"\end")
        if self.text().text != name:
            raise refuse(
                phrase("`\\begin{{{name}}}` is closed under another name", name=name),
                phrase("close it with `\\end{{{name}}}`", name=name),
            )
        opener, closer, kind = ENVIRONMENTS[name.rstrip("*")]
        return fenced(opener, [_table(lines, kind)], closer) if opener else _table(lines, kind)


def _typed(token: str) -> Node:
    sign = symbols.TYPED.get(token, token)
    if sign in symbols.OPERATORS:
        return operator(sign)
    if sign[0].isdigit():
        return Node("mn", sign.replace("{,}", ","))
    if sign == "~":
        return space(symbols.SPACE[" "])
    return Node("mi", sign) if sign.isalpha() else upright(symbols.UPRIGHT["prime"] if sign == "'" else sign)


def _symbol(name: str) -> Node | None:
    if name in symbols.ITALIC:
        return Node("mi", symbols.ITALIC[name])
    if name in symbols.UPRIGHT:
        return upright(symbols.UPRIGHT[name])
    if name in SIGNS:
        return operator(SIGNS[name])
    if name in symbols.LARGE:
        return Node("mo", symbols.LARGE[name], role="" if name == "int" else "limits")
    if name in symbols.FUNCTIONS:
        return upright(name.removeprefix("b"), "limits" if name in symbols.WITH_LIMITS else "function")
    if name in symbols.SPACE or name.isspace():
        return space(symbols.SPACE.get(name, symbols.SPACE[" "]))
    return None


def _unknown(name: str) -> InputError:
    known = [*symbols.ITALIC, *symbols.UPRIGHT, *SIGNS, *symbols.LARGE, *symbols.ACCENT, *sorted(symbols.FUNCTIONS)]
    match = closest(name, [*known, *FRACTIONS, *VARIANTS, *TEXTS, *OTHERS], alike=0.7)
    hint = (
        phrase("did you mean `\\{match}`?", match=match) if match else "docs/reference/own-words.md lists the commands"
    )
    return refuse(phrase("`\\{name}` is not a known TeX command", name=name), hint)


def _joined(node: Node) -> Node:
    """Letters that make one word."""
    is_word = node.tag == "mrow" and node.children and all(child.tag == "mi" for child in node.children)
    return Node("mi", "".join(child.text for child in node.children)) if is_word else node


def _accented(base: Node, mark: str) -> Node:
    kind = symbols.ACCENT_NAMES[mark] + ("" if len(base.text) == 1 else " wide")
    return element("mover", base, Node("mo", mark), accent="true").having(**{"class": f"accent {kind}"})


def _table(lines: list[list[list[Node]]], kind: str) -> Node:
    def cell(nodes: list[Node], column: int) -> Node:
        # An empty operand keeps the space before the sign that a line is aligned on.
        return element("mtd", grouped([element("mrow"), *nodes] if kind == "aligned" and column % 2 else nodes))

    rows = (element("mtr", *(cell(nodes, column) for column, nodes in enumerate(line))) for line in lines)
    table = element("mtable", *rows, displaystyle=str(kind in ("aligned", "gathered")).lower())
    return table.having(**{"class": kind}) if kind else table
