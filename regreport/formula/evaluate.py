"""The value of an expression on a table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from regreport.core.arrays import Floats, Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.core.table import Column, Table
from regreport.formula import operations
from regreport.formula.operations import Function, calculate, size_problems
from regreport.formula.random import RRandom
from regreport.formula.syntax import Call, Constant, Name, Node, bind, number_in

MAX_RANGE = 1000
MAX_LISTED = 10_000
USUAL_TAIL = 0.01

T = TypeVar("T")

ARITHMETIC: dict[str, Function] = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
MATHS: dict[str, Function] = {name: getattr(np, name) for name in ("log2", "log10", "log1p", "exp", "sqrt", "abs")}
COMPARISONS: dict[str, Function] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}


@dataclass(frozen=True)
class Scope:
    """A table to evaluate on. Means and scales are learned once into `memory`, and new rows reuse them."""

    table: Table
    random: RRandom
    memory: dict[Node, Any] = field(default_factory=dict)
    learn_from: Mask | None = None  # all rows by default

    def learned(self, call: Call, operand: Column, learn: Callable[[Floats], T]) -> T:
        """What `learn` finds in the operand's known values the first time that this call is met."""
        if call not in self.memory:
            values = _filled(operand, self).values
            values = values if self.learn_from is None else values[self.learn_from]
            known = values[np.isfinite(values)]
            if len(known) < 2:
                raise refuse(
                    phrase("`{call}` has fewer than two values to work from", call=call),
                    "check the column for missing values",
                )
            if problems := size_problems(str(bind(call)["x"]), known):
                raise InputError(*problems)
            with np.errstate(all="ignore"):
                self.memory[call] = learn(known)
        result: T = self.memory[call]
        return result


def evaluate(node: Node, scope: Scope) -> Column:
    """One value for each row of the table."""
    return _filled(_value(node, scope), scope)


def evaluate_numbers(node: Node, scope: Scope) -> Column:
    """One number for each row of the table."""
    return _filled(numeric(node, scope), scope)


def numeric(node: Node, scope: Scope) -> Column:
    column = _value(node, scope)
    if column.has_levels:
        raise refuse(
            phrase("`{node}` holds categories, and a number is needed here", node=node),
            "compare it with `==`, or recode it",
        )
    return column


def flag(arguments: dict[str, Node], name: str, default: bool) -> bool:
    match arguments.get(name, Constant(default)):
        case Constant(bool(value)):
            return value
    raise refuse(phrase("`{name}` cannot be `{argument}`", name=name, argument=arguments[name]), "write TRUE or FALSE")


def count(arguments: dict[str, Node], name: str, most: int) -> int:
    """A whole-number argument whose default is 1."""
    value = number_in(arguments.get(name, Constant(1.0)))
    if value is None or not value.is_integer() or not 1 <= value <= most:
        raise refuse(
            phrase("`{name}` cannot be `{argument}`", name=name, argument=arguments[name]),
            phrase("write a whole number from 1 to {most:,}", most=most),
        )
    return int(value)


def tail_share(arguments: dict[str, Node]) -> float:
    """The share that `winsorize` draws in at each end."""
    value = number_in(arguments.get("p", Constant(USUAL_TAIL)))
    if value is None or not 0 < value < 0.5:
        raise refuse(
            phrase("`{name}` cannot be `{argument}`", name="p", argument=arguments["p"]),
            "write the share of each tail, above 0 and below 0.5, as 0.01 for 1%",
        )
    return value


def _filled(column: Column, scope: Scope) -> Column:
    size = len(scope.table)
    return column if len(column.values) == size else column.take(np.zeros(size, np.intp))


def _value(node: Node, scope: Scope) -> Column:
    if isinstance(node, Name):
        return scope.table.column(node.name)
    if isinstance(node, Constant):
        return operations.constant(node.value)
    if node.function in ("c", ":"):
        raise refuse(
            phrase("`{node}` is a list of values", node=node), "use it after `%in%`, or as the `levels` of a factor"
        )
    return _function(node, bind(node), scope) if node.is_named else _operator(node.function, node.arguments, scope)


def _operator(symbol: str, operands: tuple[Node, ...], scope: Scope) -> Column:
    if symbol == "(":
        return _value(operands[0], scope)
    if symbol == "%in%":
        return operations.is_among(_value(operands[0], scope), _listed(operands[1]))
    if symbol in COMPARISONS:
        return operations.compare(COMPARISONS[symbol], *(_value(operand, scope) for operand in operands))
    values = [numeric(operand, scope) for operand in operands]
    if symbol in ("&", "|"):
        return operations.connect(symbol == "|", *values)
    if symbol == "!":
        return operations.compare(np.equal, values[0], operations.constant(False))
    if len(values) == 1:
        values.insert(0, operations.constant(0.0))
    return calculate(ARITHMETIC[symbol], *values)


def _function(call: Call, arguments: dict[str, Node], scope: Scope) -> Column:
    name, x = call.function, arguments.get("x", Constant(None))
    match name:
        case "I":
            return _value(x, scope)
        case "offset":
            cause = phrase("`{node}` can only be a term of a formula", node=call)
            raise refuse(cause, "add it by itself, as in `y ~ x + offset(log(exposure))`")
        case "log" if "base" in arguments:
            return calculate(lambda a, b: np.log(a) / np.log(b), numeric(x, scope), numeric(arguments["base"], scope))
        case "log":
            return calculate(np.log, numeric(x, scope))
        case "mean" | "sd":
            summarize = np.mean if name == "mean" else lambda known: known.std(ddof=1)
            return operations.constant(float(scope.learned(call, numeric(x, scope), summarize)))
        case "scale":
            operand = numeric(x, scope)
            centre, spread = scope.learned(call, operand, lambda known: _centre_and_spread(known, arguments))
            return calculate(lambda values: (values - centre) / spread, operand)
        case "winsorize":
            operand, p = numeric(x, scope), tail_share(arguments)
            low, high = scope.learned(call, operand, lambda known: np.quantile(known, [p, 1 - p]).tolist())
            return calculate(lambda values: np.where(np.isinf(values), values, values.clip(low, high)), operand)
        case "factor" | "as.factor":
            factor = _value(x, scope).as_factor()
            if "levels" not in arguments:
                return factor
            options = operations.singly(_listed(arguments["levels"]))
            levels = [level for option in options for level in option.as_factor().levels]
            return factor.with_levels(list(dict.fromkeys(levels)))
        case "ifelse":
            yes, no = (_value(arguments[branch], scope) for branch in ("yes", "no"))
            return operations.choose(numeric(arguments["test"], scope), yes, no)
        case "is.na":
            return Column("boolean", np.isnan(_value(x, scope).values).astype(float))
        case "lag":
            return operations.shift(evaluate(x, scope), count(arguments, "n", 1_000_000), scope.table)
        case "year" | "month":
            return operations.date_part(_value(x, scope), name)
        case "n":
            return operations.constant(float(len(scope.table)))
        case "rnorm":
            return _normal_draws(arguments, scope)
        case "poly":
            raise refuse(
                phrase("`{call}` makes several columns", call=call), "use it as a term of its own, right of the `~`"
            )
    return calculate(MATHS[name], numeric(x, scope))


def _centre_and_spread(values: Floats, arguments: dict[str, Node]) -> tuple[float, float]:
    centre = float(values.mean()) if flag(arguments, "center", True) else 0.0
    spread = float(np.sqrt(np.sum((values - centre) ** 2) / (len(values) - 1)))
    return centre, spread if flag(arguments, "scale", True) else 1.0


def _normal_draws(arguments: dict[str, Node], scope: Scope) -> Column:
    """Always one draw for each row, so that a spec goes on working when its data grows."""
    mean, spread = (
        evaluate_numbers(arguments.get(name, Constant(usual)), scope) for name, usual in (("mean", 0.0), ("sd", 1.0))
    )
    drawn = np.isfinite(mean.values) & (spread.values > 0)  # R spends no draw on the other rows
    draws = np.zeros(len(drawn))
    draws[drawn] = scope.random.normal(int(drawn.sum()))
    return calculate(lambda centre, sd: centre + np.where(sd < 0, np.nan, sd) * draws, mean, spread)


def _listed(node: Node) -> list[Column]:
    """The constants in `c(...)`, `1:5` or a single value. A range is one column of several values."""
    if (number := number_in(node)) is not None:
        return [operations.constant(number)]
    match node:
        case Constant(value):
            return [operations.constant(value)]
        case Call("c" | "(", options):
            values = [value for option in options for value in _listed(option)]
            if sum(len(value.values) for value in values) > MAX_LISTED:
                raise refuse(
                    phrase("a list has more than {most:,} values", most=MAX_LISTED), "compare with `<` and `>` instead"
                )
            return values
        case Call(":", (first, last)):
            start, stop = number_in(first), number_in(last)
            if start is not None and stop is not None and abs(stop - start) <= MAX_RANGE:
                step = 1 if stop >= start else -1
                return [Column("number", start + step * np.arange(int(abs(stop - start)) + 1.0))]
    raise refuse(
        phrase("`{node}` is not a list of values", node=node),
        phrase('write c(1, 2), c("a", "b") or a range of up to {most:,}, as 1:5', most=MAX_RANGE),
    )
