"""A parsed expression as R code that gives the same values, also where R's own reading of its text would not."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from regreport.core.table import NUMBER, Column, Kind, Table
from regreport.data.csv_out import SMALL_INTEGER
from regreport.formula.evaluate import COMPARISONS, flag, tail_share
from regreport.formula.inverse import Step
from regreport.formula.syntax import TIGHT_OPERATORS, Call, Constant, Name, Node, bind, unwrapped
from regreport.report.formats.r.panel import period_code
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.text import call, masked, number, string

NATURAL_LOG = Step("log", math.e)


@dataclass(frozen=True)
class Translator:
    s: Script
    columns: Mapping[str, Column]
    table: str  # the data frame that the code is evaluated in
    learned_from: str | None = None  # the logical vector of the rows that means and scales come from
    store: Callable[[str, str], str] | None = None  # given a name's stem and a statistic's code, what stands for it

    def code(self, node: Node) -> str:
        return self.s.ready.get(node) or self.anew(node)

    def anew(self, node: Node) -> str:
        match node:
            case Name(name):
                return self.s.column(name)
            case Constant(str(text)):
                return string(text)
            case Constant(value):
                return number(value) if isinstance(value, float) else str(Constant(value))  # TRUE, never T
        return self.function(node) if node.is_named else self._operator(node.function, node.arguments)

    def kind(self, node: Node) -> Kind:
        match unwrapped(node):
            case Name(name):
                return "factor" if self.columns[name].has_levels else self.columns[name].kind
            case Constant(str()) | Call("factor" | "as.factor"):
                return "factor"
            case Constant(bool() | None) | Call("is.na" | "%in%" | "&" | "|" | "!"):
                return "boolean"
            case Call(function) if function in COMPARISONS:
                return "boolean"
            case Call("lag") as lag:
                return self.kind(bind(lag)["x"])
            case Call("ifelse") as choice:
                kinds = {self.kind(n) for key, n in bind(choice).items() if key != "test" and n != Constant(None)}
                return "factor" if "factor" in kinds else kinds.pop() if len(kinds) == 1 else "number"
        return "number"

    def numeric(self, node: Node) -> str:
        """R does little arithmetic on a date, and would take a factor's codes for its numbers."""
        if isinstance(node, Constant) and isinstance(node.value, str):
            return number(float(node.value))
        kind = self.kind(node)
        return f"as.numeric({self.words(node)})" if kind in ("date", "factor") else self.code(node)

    def words(self, node: Node) -> str:
        is_text = isinstance(node, Constant) or (isinstance(node, Call) and node.function == "ifelse")
        return f"as.character({self.code(node)})" if self.kind(node) == "factor" and not is_text else self.code(node)

    def _operator(self, operator: str, operands: Sequence[Node]) -> str:
        if operator == "(":
            return f"({self.code(operands[0])})"
        if operator == "%in%":
            member, options = map(self.code, operands)
            parts = [f"format({member})" if self.kind(operands[0]) == "date" else member, options]
        else:
            parts = self._comparable(operator, *operands) if operator in COMPARISONS else [*map(self.numeric, operands)]
        if len(parts) == 1:
            return operator + parts[0]
        return (operator if operator in TIGHT_OPERATORS else f" {operator} ").join(parts)

    def _comparable(self, operator: str, *sides: Node) -> list[str]:
        kinds, levels = {*map(self.kind, sides)}, [level for side in sides for level in self._levels(side)]
        are_numbers = all(map(NUMBER.fullmatch, levels))
        if "factor" not in kinds:
            return [*map(self.code, sides)]
        if "date" in kinds or (operator not in ("==", "!=") and not are_numbers):
            return [self.code(side) if self.kind(side) == "date" else f"as.Date({self.code(side)})" for side in sides]
        is_spelled_otherwise = are_numbers and "number" in kinds and not all(map(SMALL_INTEGER.fullmatch, levels))
        if operator not in ("==", "!=") or is_spelled_otherwise:
            return [*map(self.numeric, sides)]
        has_constant = any(isinstance(side, Constant) for side in sides)
        return [*map(self.code if has_constant else self.words, sides)]

    def _levels(self, node: Node) -> Sequence[str]:
        match unwrapped(node):
            case Name(name):
                return self.columns[name].levels
            case Constant(str(word)):
                return [word]
            case Call("lag" | "factor" | "as.factor") as inner:
                return self._levels(bind(inner)["x"])
        return []

    def function(self, node: Call) -> str:
        name, given = node.function, bind(node)
        match name:
            case "n":
                return f"nrow({self.table})"
            case "rnorm":
                rest = [f"{key} = {self.numeric(given[key])}" for key in ("mean", "sd") if key in given]
                return call(name, f"nrow({self.table})", *rest)
            case "mean" | "sd":
                return self._statistic(name, given["x"])
            case "scale":
                return self._scaled(given)
            case "winsorize":
                limits = self._statistic("tail_limits", given["x"], number(tail_share(given)))
                return call(name, self.numeric(given["x"]), limits)
            case "ifelse":
                code = call(name, self.code(given["test"]), self.words(given["yes"]), self.words(given["no"]))
                return f'as.Date({code}, origin = "1970-01-01")' if self.kind(node) == "date" else code
            case "lag" if self._rows.series is not None:
                unit = [self.s.column(name) for name in self.s.data.unit]
                steps = self.code(given["n"]) if "n" in given else None
                series = unit[0] if len(unit) == 1 else call("paste", *unit)
                if self._rows.periods is not None:
                    return call("lag_period", series, period_code(self.s, self._rows), self.code(given["x"]), steps)
                return call("lag_within", series, self.code(given["x"]), steps)
            case "poly":
                degree = self.code(given["degree"]) if "degree" in given else None
                return call(name, self.numeric(given["x"]), degree, "raw = TRUE" if flag(given, "raw", False) else None)
        as_is = name in ("I", "c", "factor", "as.factor", "is.na", "lag", "year", "month")
        return self.as_written(node, self.code if as_is else self.numeric)

    @property
    def _rows(self) -> Table:
        """The data, or else the cases to predict."""
        cases = [found.cases for found in self.s.analysis.predictions.values()]
        return (self.s.data.with_dropped or self.s.data.table) if self.table == self.s.dat else cases[0]

    def as_written(self, node: Call, write: Callable[[Node], str]) -> str:
        named = [f"{key} = {write(value)}" for key, value in node.keywords]
        return call(node.function, *map(write, node.arguments), *named)

    def _statistic(self, function: str, operand: Node, option: str = "na.rm = TRUE") -> str:
        values = self.numeric(operand)
        if self.learned_from:
            values = f"{enclosed(values)}[{self.learned_from}]"
        code = f"{function}({values}, {option})"
        if function == "rms":
            code = f'attr(scale({values}, center = FALSE), "scaled:scale")'
        return self.store(f"{function}_{operand}", code) if self.store else code

    def _scaled(self, given: dict[str, Node]) -> str:
        """Spelled out, since `scale` gives a matrix and cannot be told which rows to learn from."""
        x, centred = given["x"], flag(given, "center", True)
        code = enclosed(self.numeric(x))
        code = f"({code} - {self._statistic('mean', x)})" if centred else code
        return f"({code}/{self._statistic('sd' if centred else 'rms', x)})" if flag(given, "scale", True) else code


def enclosed(code: str) -> str:
    """In parentheses, unless it is a name or a call."""
    outer = masked(code)
    while (shorter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", outer)) != outer:
        outer = shorter
    return code if re.fullmatch(r"[\w.$]*", outer) else f"({code})"


def undone(code: str, steps: Iterable[Step]) -> str:
    """Values on the scale of a transformed response, brought back to the original one."""
    for step in steps:
        amount = enclosed(number(step.amount))
        if step.operation == "log":
            code = f"exp({code})" if step == NATURAL_LOG else f"{amount}^{enclosed(code)}"
        elif step.operation == "power":
            code = f"{enclosed(code)}^{'2' if step.amount == 0.5 else f'(1/{amount})'}"
        elif step.operation == "add":
            code = f"{code} {'-' if step.amount > 0 else '+'} {number(abs(step.amount))}"
        else:
            code = f"{enclosed(code)}/{amount}"
    return code


def transformed(code: str, steps: Sequence[Step]) -> str:
    """The reverse of `undone`, in the functions that R's `D` can differentiate."""
    for step in reversed(steps):
        amount = enclosed(number(step.amount))
        if step.operation == "log":
            code = f"log({code})" if step == NATURAL_LOG else f"log({code})/log({amount})"
        elif step.operation == "add":
            code = f"{code} {'+' if step.amount > 0 else '-'} {number(abs(step.amount))}"
        else:
            code = f"{enclosed(code)}{'^' if step.operation == 'power' else ' * '}{amount}"
    return code
