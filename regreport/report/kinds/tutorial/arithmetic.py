"""A formula in symbols, then in numbers, then its result.

The numbers come from one expression, which is both typeset and evaluated as a reader would on a calculator. Its
operands are printed as the tables print them, and gain digits until they give the printed result.
"""

import ast
import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.arrays import Floats
from regreport.report import maths
from regreport.report.document.numbers import LARGEST_FIXED, SIGNIFICANT, SMALLEST_FIXED, Numbers, half_up
from regreport.report.writing import UNDEFINED, Equation, Writer
from regreport.results.estimates import Number

MOST_EXTRA_DIGITS = 11
SMALLEST_GIVEN = 1e-9  # that is still written without a power of ten
ABBREVIATIONS = ("sst", "ssr", "sse", "msr", "mse", "df")  # each language has its own
SUM, PRODUCT, FRACTION, ATOM = range(4)  # how tightly a piece of a formula holds together
# For each operator: its value, its TeX, how tightly it holds, and how tightly its two sides must.
OPERATORS: dict[type, tuple[Callable[[float, float], float], str, int, int, int]] = {
    ast.Add: (operator.add, "{} + {}", SUM, SUM, PRODUCT),
    ast.Sub: (operator.sub, "{} - {}", SUM, SUM, PRODUCT),
    ast.Mult: (operator.mul, r"{} \times {}", PRODUCT, PRODUCT, PRODUCT),
    ast.Div: (operator.truediv, r"\frac{{{}}}{{{}}}", FRACTION, SUM, SUM),
    ast.Pow: (math.pow, "{{{}}}^{{{}}}", FRACTION, ATOM, SUM),
}
FUNCTIONS: dict[str, tuple[Callable[[float], float], str]] = {
    "sqrt": (math.sqrt, r"\sqrt{{{}}}"),
    "exp": (math.exp, r"\exp\left({}\right)"),
    "Phi": (lambda z: math.erfc(-z / math.sqrt(2)) / 2, r"\Phi\left({}\right)"),
    "ln": (math.log, r"\ln\left({}\right)"),
}

Show = Callable[[Number], str]


@dataclass(frozen=True)
class Printed:
    text: str
    value: float  # what a reader keys in


class Given(float):
    """A number that the lesson has printed with so many significant digits, and uses with no fewer."""

    significant: int


def given(value: Number, significant: int = SIGNIFICANT) -> Given:
    number = Given(as_float(value))
    number.significant = significant
    return number


def worked(
    w: Writer, symbols: str, arithmetic: str, result: Number, show: Show | None = None, /, **operands: Number
) -> Equation:
    """`symbols` is TeX, and `arithmetic` is written as in Python with `operands` as its names.

    Where no number of digits gives the result, as when it is rounding error, the numbers are left out.
    """
    return _alike(w, [(symbols, arithmetic, result)], show or w.numbers.number, operands)[0]


def both_limits(
    w: Writer, symbols: str, arithmetic: str, ends: Sequence[Number], show: Show | None = None, /, **operands: Number
) -> list[Equation]:
    """The lower and the upper one, from the same digits. Both formulas have a ± for the sign."""
    signs = zip("-+", ends, strict=True)
    lines = [(symbols.replace("±", sign), arithmetic.replace("±", sign), end) for sign, end in signs]
    return _alike(w, lines, show or w.numbers.number, operands)


def _alike(
    w: Writer, lines: Sequence[tuple[str, str, Number]], show: Show, operands: Mapping[str, Number]
) -> list[Equation]:
    trees = [(symbols, _tree(arithmetic), show(result)) for symbols, arithmetic, result in lines]
    for shown in _ever_finer(w.numbers, operands):
        if all((found := _attempt(tree, shown)) is not None and show(found) == end for _, tree, end in trees):
            texts = {name: each.text for name, each in shown.items()}
            return [stated(w, left, end, maths.tex(_tex(tree, shown, SUM), **texts)) for left, tree, end in trees]
    return [stated(w, symbols, end) for symbols, _, end in trees]


def _ever_finer(n: Numbers, operands: Mapping[str, Number]) -> Iterator[dict[str, Printed]]:
    for extra in range(MOST_EXTRA_DIGITS + 1):
        yield {name: printed(n, value, extra) for name, value in operands.items()}


def _tree(arithmetic: str) -> ast.expr:
    return ast.parse(arithmetic, mode="eval").body


def on_calculator(w: Writer, arithmetic: str, /, **operands: Number) -> float | None:
    """What a reader gets from the numbers as they are printed, if a float can hold it."""
    return _attempt(_tree(arithmetic), next(_ever_finer(w.numbers, operands)))


def solved(w: Writer, symbols: str, arithmetic: str, show: Show | None = None, /, **operands: Number) -> list[Equation]:
    """The answer to an exercise, to the last digit what the reader gets."""
    result = on_calculator(w, arithmetic, **operands)
    return [] if result is None else [worked(w, symbols, arithmetic, result, show, **operands)]


def stated(w: Writer, symbols: str, result: str | None = None, *numbers: maths.Maths) -> Equation:
    """A formula alone, or with its result, after any `numbers` that lead to it."""
    names = {key: maths.text(w.plain(f"tutorial.symbols.{key}")) for key in ABBREVIATIONS if f"@{key}" in symbols}
    sides = [] if result is None else [*numbers, maths.tex("@result", result=result)]
    rest = (part for side in sides for part in (maths.tex("="), side))
    return maths.display(maths.row(maths.tex(symbols, **names), *rest))


def as_float(value: Number) -> float:
    """An undefined figure is NaN, so that whatever is calculated from it is undefined too."""
    return math.nan if value is None else value


def printed(n: Numbers, value: Number, extra: int = 0) -> Printed:
    """With `extra` digits more than in a table, but with no zeros after a value that has ended."""
    if value is None or not math.isfinite(value):
        return Printed(UNDEFINED, math.nan)
    own, smallest = (value.significant, SMALLEST_GIVEN) if isinstance(value, Given) else (0, SMALLEST_FIXED)
    if not value:
        return Printed(n.count(0), 0)
    if not smallest <= abs(value) < LARGEST_FIXED:
        digits = max(own, SIGNIFICANT + extra)
        return Printed(n.scientific(value, digits), float(f"{value:.{digits - 1}e}"))
    power, is_tiny = math.floor(math.log10(abs(value))), abs(value) < SMALLEST_FIXED
    usual = SIGNIFICANT - 1 - power if is_tiny else len(n.number(value).partition(n.decimal_mark)[2])
    most = max(usual + extra, own - 1 - power)
    decimals = next((d for d in range(most) if math.isclose(round(value, d), value, rel_tol=1e-14)), most)
    return Printed(n.fixed(value, decimals), half_up(float(value), decimals))


def keyed_in(n: Numbers, values: Floats, significant: int) -> Floats:
    """An array as a reader would copy it from the page."""
    return np.reshape([printed(n, given(value, significant)).value for value in values.flat], values.shape)


def fewest_digits(suffice: Callable[[int], bool], most: int = SIGNIFICANT + MOST_EXTRA_DIGITS // 2) -> int:
    return next(filter(suffice, range(SIGNIFICANT, most)), most)


def _attempt(tree: ast.expr, operands: Mapping[str, Printed]) -> float | None:
    try:
        value = _value(tree, operands)
    except (ArithmeticError, ValueError):  # rounding has made a divisor zero, or a power overflows
        return None
    return value if math.isfinite(value) else None


def _value(node: ast.expr, operands: Mapping[str, Printed]) -> float:
    match node:
        case ast.BinOp(left, sign, right):
            return OPERATORS[type(sign)][0](_value(left, operands), _value(right, operands))
        case ast.UnaryOp(ast.USub(), inner):
            return -_value(inner, operands)
        case ast.Call(ast.Name(function), [inner]):
            return FUNCTIONS[function][0](_value(inner, operands))
        case ast.Name(name):
            return math.pi if name == "pi" else float(operands[name].value)
    return float(ast.literal_eval(node))


def _tex(node: ast.expr, operands: Mapping[str, Printed], needed: int) -> str:
    match node:
        case ast.BinOp(left, sign, right):
            _, pattern, holds, on_left, on_right = OPERATORS[type(sign)]
            source = pattern.format(_tex(left, operands, on_left), _tex(right, operands, on_right))
        case ast.UnaryOp(ast.USub(), inner):
            source, holds = "-" + _tex(inner, operands, PRODUCT), SUM
        case ast.Call(ast.Name(function), [inner]):
            source, holds = FUNCTIONS[function][1].format(_tex(inner, operands, SUM)), FRACTION
        case ast.Name(name) if name != "pi":
            shown = operands[name]
            source, holds = f"@{name}", SUM if shown.value < 0 else PRODUCT if "×" in shown.text else ATOM
        case _:
            source, holds = ast.unparse(node).replace("pi", r"\pi"), ATOM
    return source if holds >= needed else rf"\left({source}\right)"
