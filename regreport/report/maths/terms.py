"""A model's variables and columns as a formula shows them: `I(x^2)` as x², `a:b` as a × b, a level as a subscript."""

from collections.abc import Mapping
from dataclasses import dataclass

from regreport.formula.design import DesignColumn, Part
from regreport.formula.syntax import Call, Constant, Name, Node, unwrapped
from regreport.report.document.numbers import Numbers
from regreport.report.maths import Maths, name, number, row, tex, text

# TeX or a formula, for a variable's name, an expression as the spec writes it, or a coefficient's name.
Symbols = Mapping[str, Maths | str]

LONGEST_TYPESET = 200  # characters of an expression; a longer one stands as written
FUNCTIONS = {
    "log": r"\ln(@x)",
    "log2": r"\log_2(@x)",
    "log10": r"\log_{10}(@x)",
    "log1p": r"\ln(1 + @x)",
    "exp": r"\exp(@x)",
    "sqrt": r"\sqrt{@x}",
    "abs": r"|@x|",
}
OPERATORS = {"+": "+", "-": "-", "*": r"\times", "/": "/", "<": "<", ">": ">"}
OPERATORS |= {"<=": r"\le", ">=": r"\ge", "==": "=", "!=": r"\ne"}


@dataclass(frozen=True)
class Terms:
    numbers: Numbers
    symbols: Symbols

    def symbol(self, written: str) -> Maths | None:
        given = self.symbols.get(written)
        return tex(given) if isinstance(given, str) else given

    def column(self, column: DesignColumn) -> Maths:
        first, *others = map(self._part, column.parts)
        return self.symbol(column.name) or row(first, *(tex(r"\times @x", x=other) for other in others))

    def expression(self, node: Node) -> Maths:
        node = unwrapped(node)
        if symbol := self.symbol(node.name if isinstance(node, Name) else str(node)) or self.symbol(str(node)):
            return symbol
        if isinstance(node, Name):
            return name(node.name)
        match node if len(str(node)) <= LONGEST_TYPESET else None:
            case Constant(float(value)):
                return number(self.numbers.brief(value, 15))
            case Call("factor" | "as.factor", (inner, *_)):
                return self.expression(inner)
            case Call(function, (inner,), ()) if function in FUNCTIONS:
                return tex(FUNCTIONS[function], x=self._inner(inner) if function == "log1p" else self.expression(inner))
            case Call("^", (base, power)):
                return self.power(base, self.expression(power))
            case Call(sign, (*left, right)) if sign in OPERATORS:
                return row(*map(self._inner, left), tex(OPERATORS[sign]), self._inner(right))
            case Call(function, arguments, keywords) as call if call.is_named:
                given = [*map(self.expression, arguments)]
                given += [tex("@k = @v", k=text(key), v=self.expression(value)) for key, value in keywords]
                separator = tex(";" if self.numbers.decimal_mark == "," else ",")
                return tex("@f(@x)", f=text(function), x=row(*[p for part in given for p in (separator, part)][1:]))
        return text(str(node))

    def operand(self, node: Node) -> Maths:
        """In brackets if a number or a sign beside it would change its meaning."""
        match _without_factor(node):
            case Name():
                return self.expression(node)
            case Call("^", (base, _)) if not isinstance(unwrapped(base), Constant):
                return self.expression(node)
            case Call() as call if call.is_named or self.symbol(str(call)):
                return self.expression(node)
        return _bracketed(self.expression(node))

    def power(self, base: Node, exponent: Maths) -> Maths:
        is_simple = isinstance(unwrapped(base), Name | Constant)
        shown = self.expression(base) if is_simple else _bracketed(self.expression(base))
        return tex("{@x}^{@n}", x=shown, n=exponent)

    def _inner(self, node: Node) -> Maths:
        """An operator's operand, with the brackets that it was written in."""
        return self.expression(node) if unwrapped(node) is node else self.operand(node)

    def _part(self, part: Part) -> Maths:
        if symbol := self.symbol(part.name):
            return symbol
        match part.variable:
            case Call("poly", (base, *_), keywords) if dict(keywords).get("raw") == Constant(True):
                return self.power(base, number(str(part.index + 1))) if part.index else self.operand(base)
        shown = self.operand(part.variable)
        return tex("{@x}_{@level}", x=shown, level=text(part.suffix)) if part.suffix else shown


def _without_factor(node: Node) -> Node:
    while isinstance(node := unwrapped(node), Call) and node.function in ("factor", "as.factor") and node.arguments:
        node = node.arguments[0]
    return node


def _bracketed(formula: Maths) -> Maths:
    return tex("(@x)", x=formula)
