"""A transformed response undone: back to the original scale, and the Jacobian that makes likelihoods comparable."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.formula.syntax import Call, Name, Node, bind, number_in, unwrapped

LOG_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}


@dataclass(frozen=True)
class Step:
    """One operation on x: x + amount, x * amount, x ** amount, or the logarithm to the base `amount`."""

    operation: Literal["add", "multiply", "power", "log"]
    amount: float

    def undo(self, values: Floats) -> Floats:
        if self.operation == "add":
            return values - self.amount
        if self.operation == "multiply":
            return values / self.amount
        return values ** (1 / self.amount) if self.operation == "power" else self.amount**values

    def cannot_give(self, values: Floats) -> Mask:
        """A root or an even power is never negative."""
        return (values < 0) & (self.operation == "power" and self.amount % 2 != 1)

    def log_slope(self, x: Floats) -> Floats:
        if self.operation == "power":
            return np.log(np.abs(self.amount * x ** (self.amount - 1)))
        if self.operation == "log":
            return -np.log(x * abs(math.log(self.amount)))
        return np.full_like(x, math.log(abs(self.amount)) if self.operation == "multiply" else 0.0)


@dataclass(frozen=True)
class Transform:
    original: Node
    steps: tuple[Step, ...]  # outermost first

    def undo(self, values: Floats) -> Floats:
        with np.errstate(all="ignore"):
            for step in self.steps:
                values = step.undo(values)
        return values

    def undo_possible(self, values: Floats) -> Floats:
        """NaN for a value that no original gives, where squaring a negative root would make one up."""
        with np.errstate(all="ignore"):
            for step in self.steps:
                values = np.where(step.cannot_give(values), np.nan, step.undo(values))
        return values

    def undo_interval(self, lower: Floats, upper: Floats) -> tuple[Floats, Floats]:
        with np.errstate(all="ignore"):
            for step in self.steps:
                if step.operation == "power":  # a root ends at zero, and a reciprocal is unbounded there
                    lower = np.where((lower < 0) & (upper > 0), 0.0, lower)
                upper = np.where(step.cannot_give(upper), np.nan, upper)
                ends = step.undo(lower), step.undo(upper)
                lower, upper = np.minimum(*ends), np.maximum(*ends)
        return lower, upper

    def log_jacobian(self, transformed: Floats) -> float:
        total = 0.0
        with np.errstate(all="ignore"):
            for step in self.steps:
                transformed = step.undo(transformed)
                total += float(step.log_slope(transformed).sum())
        return total


def transform_of(response: Node, definitions: Mapping[str, Node] | None = None) -> Transform:
    """Peel off every step that can be undone, looking through the `definitions` of derived columns if given."""
    pending = dict(definitions or {})
    steps: list[Step] = []
    node = unwrapped(response)
    while True:
        if isinstance(node, Name) and node.name in pending and (peeled := _peel(unwrapped(pending[node.name]))):
            del pending[node.name]
        elif not (peeled := _peel(node)):
            return Transform(node, tuple(steps))
        steps += peeled[0]
        node = unwrapped(peeled[1])


def logarithm(node: Node) -> tuple[float, Node] | None:
    """The base and the operand, if the expression is a logarithm."""
    node = unwrapped(node)
    if not isinstance(node, Call) or node.function not in LOG_BASES:
        return None
    arguments = bind(node)
    base = number_in(arguments["base"]) if "base" in arguments else LOG_BASES[node.function]
    return (base, arguments["x"]) if base and base > 1 else None


def _peel(node: Node) -> tuple[list[Step], Node] | None:
    if log := logarithm(node):
        return [Step("log", log[0])], log[1]
    match node:
        case Call("log1p", (x,)):
            return [Step("log", math.e), Step("add", 1)], x
        case Call("sqrt", (x,)):
            return [Step("power", 0.5)], x
        case Call("-", (x,)):
            return [Step("multiply", -1)], x
        case Call("+" | "-" | "*" | "/" | "^" as symbol, (x, right)) if amount := number_in(right):
            return [_arithmetic(symbol, amount)], x
        case Call("+" | "*" as symbol, (left, x)) if amount := number_in(left):
            return [_arithmetic(symbol, amount)], x
        case Call("-", (left, x)) if amount := number_in(left):
            return [Step("add", amount), Step("multiply", -1)], x
        case Call("/", (left, x)) if amount := number_in(left):
            return [Step("multiply", amount), Step("power", -1)], x
    return None


def _arithmetic(symbol: str, amount: float) -> Step:
    if symbol in ("+", "-"):
        return Step("add", amount if symbol == "+" else -amount)
    return Step("power", amount) if symbol == "^" else Step("multiply", amount if symbol == "*" else 1 / amount)
