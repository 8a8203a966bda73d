"""Text to tree, with R's precedence of operators."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, refuse
from regreport.formula.syntax import PLAIN_NAME, Call, Constant, Name, Node, bind, children

MAX_LENGTH = 50_000
MAX_DEPTH = 120

TOKEN = re.compile(
    rf"""\s*(?:(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)L?
    |(?P<name>{PLAIN_NAME})
    |`(?P<quoted>[^`]+)`
    |(?P<string>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')
    |(?P<symbol>%in%|\*\*|[<>=!]=|&&|\|\||[-+*/^:~<>=!&|(),])
    |(?P<stray>\S))""",
    re.VERBOSE,
)
SYNONYMS = {"**": "^", "&&": "&", "||": "|"}
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
INFIX = {"|": 2, "&": 3, **dict.fromkeys(COMPARISONS, 5), "+": 6, "-": 6, "*": 7, "/": 7, "%in%": 8, ":": 9, "^": 11}
PREFIX = {"!": 4, "-": 10, "+": 10}
WORDS = {"TRUE": Constant(True), "FALSE": Constant(False), "NA": Constant(None)}
HINTS = {
    "=": "compare with `==`",
    ",": "write decimals with a point, and join terms with `+`",
    "~": "only a model's formula has a `~`, and only one",
    "$": "write the column's name alone",
    "and": "write `&`",
    "or": "write `|`",
    "in": "write `%in% c(...)`",
    **dict.fromkeys("\"'`", "close the quotation"),
    **dict.fromkeys("“”‘’", 'use straight quotes (")'),
}
GENERAL_HINT = "put an operator between values, and backticks around a name that holds spaces or symbols"


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    start: int


def parse_expression(text: str) -> Node:
    parser = _Parser(text)
    node = parser.expression()
    parser.finish()
    _check_depth(node)
    return node


def parse_formula(text: str) -> tuple[Node, Node]:
    """The two sides of `response ~ terms`."""
    if "~" not in text or text.lstrip().startswith("~"):
        raise refuse(phrase("`{text}` is not a formula", text=text), "write `response ~ predictor + predictor`")
    parser = _Parser(text)
    response = parser.expression()
    parser.expect("~")
    terms = parser.expression()
    parser.finish()
    for node in (response, *(summand for _, summand in summands(terms))):
        _check_depth(node)
    return response, terms


def summands(node: Node) -> list[tuple[str, Node]]:
    """`a + b - c` as its parts, each with its sign."""
    parts = []
    while isinstance(node, Call) and node.function in ("+", "-") and len(node.arguments) == 2:
        parts.append((node.function, node.arguments[1]))
        node = node.arguments[0]
    return [("+", node), *reversed(parts)]


def _too_deep() -> InputError:
    return refuse(
        phrase("the expression is more than {most} operations deep", most=MAX_DEPTH), "split it up under `data.derive`"
    )


def _check_depth(node: Node) -> None:
    level = [node]
    for _ in range(MAX_DEPTH):
        if not (level := [child for parent in level for child in children(parent)]):
            return
    raise _too_deep()


def _tokens(text: str) -> Iterator[Token]:
    for match in TOKEN.finditer(text.rstrip()):
        kind = str(match.lastgroup)
        yield Token(kind, SYNONYMS.get(match[kind], match[kind]) if kind == "symbol" else match[kind], match.start())
        if kind == "stray":  # parsing ends here, and each further open quote would be searched to the end
            break
    yield Token("end", "", len(text))


class _Parser:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise refuse(
                phrase("the text is longer than {most:,} characters", most=MAX_LENGTH),
                "write `.` for all other columns",
            )
        self.text = text
        self.tokens = list(_tokens(text))
        self.position = 0
        self.calls: list[Call] = []

    @property
    def next(self) -> Token:
        return self.tokens[self.position]

    def accept(self, symbol: str) -> bool:
        found = self.next.kind == "symbol" and self.next.text == symbol
        self.position += found
        return found

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.unexpected(phrase("add the missing `{symbol}`", symbol=symbol))

    def finish(self) -> None:
        if self.next.kind != "end":
            raise self.unexpected("")
        problems = Problems()
        for call in self.calls:
            with problems.at():
                bind(call)
        if problems.found:
            raise InputError(*problems.found)

    def unexpected(self, hint_at_end: str) -> InputError:
        before = self.text[: self.next.start].strip()[-40:]
        if self.next.kind == "end":
            return refuse(phrase("`{before}` ends too early", before=before), hint_at_end)
        place = phrase("after `{before}`", before=before) if before else phrase("at the start")
        return refuse(
            phrase("unexpected `{text}` {place}", text=self.next.text, place=place),
            HINTS.get(self.next.text, GENERAL_HINT),
        )

    def expression(self, weakest: int = 0, depth: int = 0) -> Node:
        if depth > MAX_DEPTH:
            raise _too_deep()
        node = self.operand(depth + 1)
        compared = False
        while self.next.kind == "symbol" and INFIX.get(self.next.text, 0) > weakest:
            operator = self.next.text
            if compared and operator in COMPARISONS:
                raise refuse("comparisons cannot be chained", "write `1 < x & x < 5`")
            compared = operator in COMPARISONS
            self.position += 1
            right = self.expression(INFIX[operator] - (operator == "^"), depth + 1)  # only ^ groups to the right
            node = Call(operator, (node, right))
        return node

    def operand(self, depth: int) -> Node:
        token = self.next
        if self.accept("("):
            inner = self.expression(0, depth)
            self.expect(")")
            return Call("(", (inner,))
        if token.text in PREFIX and self.accept(token.text):
            return Call(token.text, (self.expression(PREFIX[token.text], depth),))
        if token.kind in ("symbol", "stray", "end"):
            raise self.unexpected("finish it with a column or a value")
        self.position += 1
        if token.kind == "number":
            if math.isinf(float(token.text)):
                raise refuse(phrase("the number {text} is too large", text=token.text[:40]), "use a smaller one")
            return Constant(float(token.text))
        if token.kind == "string":
            return Constant(re.sub(r"\\(.)", r"\1", token.text[1:-1]))
        if token.kind == "quoted":
            return Name(token.text)
        return self.call(token.text, depth) if self.accept("(") else WORDS.get(token.text, Name(token.text))

    def call(self, function: str, depth: int) -> Call:
        arguments: list[Node] = []
        keywords: list[tuple[str, Node]] = []
        while not self.accept(")"):
            if (arguments or keywords) and not self.accept(","):
                raise self.unexpected("add the missing `)`")
            name = self.next
            if name.kind == "name" and self.tokens[self.position + 1].text == "=":
                self.position += 2
                keywords.append((name.text, _spelled_out(self.expression(0, depth), name.text)))
            else:
                arguments.append(self.expression(0, depth))
        if function == "rnorm" and arguments[:1] == [Name("n")]:
            arguments[0] = Call("n", ())  # courses write rnorm(n, ...) for one draw a row
        self.calls.append(Call(function, tuple(arguments), tuple(keywords)))
        return self.calls[-1]


def _spelled_out(value: Node, keyword: str) -> Node:
    """`raw = T` means TRUE, although T may elsewhere be a column."""
    if keyword in ("raw", "center", "scale", "na.rm") and value in (Name("T"), Name("F")):
        return Constant(value == Name("T"), abbreviated=True)
    return value
