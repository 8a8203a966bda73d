"""One model as the script sees it: its variable, its rows, and its formula in R."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from regreport.core.table import Column
from regreport.formula.design import Part, design_columns
from regreport.formula.evaluate import evaluate, flag
from regreport.formula.parser import parse_formula, summands
from regreport.formula.polynomials import polynomial_columns
from regreport.formula.syntax import Call, Constant, Name, Node, bind
from regreport.formula.terms import Formula, Term
from regreport.report.formats.r.expressions import Translator, undone
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import EstimatorCode, estimator_code
from regreport.report.formats.r.text import call, row_numbers, strings
from regreport.results.model import ModelResult
from regreport.results.model_data import ModelData

ORDERED_ANYWHERE = re.compile(r"[a-z]+|[A-Z][a-z]*")  # words of one such form sort alike in every locale


@dataclass
class Subject:
    s: Script
    name: str
    model: ModelData
    entry: ModelResult
    m: str  # the R variable that holds the fit
    rows: str  # the data frame that it is fitted on
    in_fold: bool = False
    statistics: dict[str, str] = field(default_factory=dict)  # the means and scales in its formula, by variable

    @property
    def slots(self) -> EstimatorCode:
        return estimator_code(self.model.spec.fit)

    def own(self, wish: str) -> str:
        return self.s.variable(wish if len(self.s.analysis.models) == 1 else f"{wish}_{self.name}", (wish, self.name))

    @property
    def _translator(self) -> Translator:
        return Translator(self.s, self.s.columns, self.s.dat, store=self._stored)

    def code(self, node: Node) -> str:
        return self._translator.code(node)

    def _stored(self, wish: str, code: str) -> str:
        """Written inside the formula, a mean would be taken afresh from the rows to predict."""
        name = self.s.variable(wish, (self.name, code))
        self.statistics[name] = code
        return name

    def variable(self, node: Node) -> str:
        if isinstance(node, Call) and node.function == "scale":  # R itself remembers this one for new rows
            return self._translator.as_written(node, self._translator.numeric)
        if isinstance(node, Call) and node.function == "poly" and self._has_gaps(node):
            return self._polynomial_with_gaps(bind(node))
        code, levels = self.code(node), self.columns(node)[0].levels
        is_words = isinstance(node, Call) and "ifelse(" in code and levels and levels != ("FALSE", "TRUE")
        if any(part.is_name_taken and part.variable == node for part in self._parts):
            return f"factor({code})"  # R too would give two coefficients one name, and confint() would mix them up
        if is_words and not _sorts_alike(levels):
            return f"factor({code}, levels = {strings(levels)})"
        return code if isinstance(node, Name) or (isinstance(node, Call) and node.is_named) else f"I({code})"

    @cached_property
    def _parts(self) -> list[Part]:
        """Those of the final model, and of the candidates that it was selected from."""
        model, known = self.model, self.model.variables
        dummies = design_columns(replace(model.formula, terms=tuple((node,) for node in known)), known)
        return [part for column in (*model.columns, *dummies) for part in column.parts]

    def columns(self, node: Node) -> list[Column]:
        """A refit without some rows has kept only the variables that were selected."""
        frame = self.model.frame
        if node in frame.variables:
            return frame.variables[node]
        if isinstance(node, Call) and node.function == "poly":
            return polynomial_columns(node, frame.scope)
        return [evaluate(node, frame.scope)]

    def _has_gaps(self, polynomial: Call) -> bool:
        missing = polynomial_columns(polynomial, self.model.frame.scope)[0].missing
        return bool(missing.any()) and not flag(bind(polynomial), "raw", False)

    def _polynomial_with_gaps(self, given: dict[str, Node]) -> str:
        """poly() takes missing values only when it is given its coefficients."""
        x, degree = self._translator.numeric(given["x"]), self.code(given.get("degree", Constant(1.0)))
        basis = self._stored(f"basis_{given['x']}", f'attr(poly(na.omit({x}), {degree}), "coefs")')
        return f"poly({x}, {degree}, coefs = {basis})"

    def term(self, term: Term) -> str:
        return ":".join(map(self.variable, term))

    def terms(self, terms: Iterable[Term]) -> str:
        offsets = [f"offset({self.code(node)})" for node in self.model.formula.offsets]
        return " + ".join(["0"] * (not self.model.formula.intercept) + [*map(self.term, terms), *offsets]) or "1"

    def formula(self, formula: Formula, response: str | None = None) -> str:
        right = self._as_written() if formula is self.model.candidates else None
        return f"{response or self.code(formula.response)} ~ {right or self.terms(formula.terms)}"

    def _as_written(self) -> str | None:
        """The spec's own `a * b`, unless it has a `.` or removes a term, whose missing values R would still count."""
        known = {*self.model.candidates.variables}

        def side(node: Node) -> str:
            match node:
                case Call("*" | ":" as operator, (left, right)):
                    return (":" if operator == ":" else " * ").join([side(left), side(right)])
                case Call("+", (_, _)) if all(sign == "+" for sign, _ in summands(node)):
                    return " + ".join(side(part) for _, part in summands(node))
                case Call("(", (inner,)):
                    return f"({side(inner)})"
                case Constant(0 | 1):
                    return str(node)
            if node not in known:
                raise LookupError
            return self.variable(node)

        try:
            return side(parse_formula(self.model.spec.formula)[1])
        except LookupError:
            return None

    def undone(self, code: str) -> str:
        """On the original scale of the response."""
        steps, box_cox = self.model.transform.steps, self.model.box_cox
        if box_cox and steps:  # a power is three steps, and a logarithm one
            code, steps = call("undo_box_cox", code, self.own("lambda")), steps[3 if box_cox["used"] else 1 :]
        return undone(code, steps)

    @property
    def y(self) -> str:
        """The response of the rows that were fitted, on the model's scale."""
        return f"{self.m}${self.slots.response}"

    def values(self, node: Node) -> str:
        """One variable of the formula, on the rows that were fitted."""
        if isinstance(node, Name) and self.variable(node) == self.code(node):
            return self.s.column(node.name, f"{self.m}$model")
        return f"{self.m}$model[[deparse1(quote({self.variable(node)}))]]"

    @property
    def weights(self) -> str | None:
        """As the argument of a fit."""
        return f"weights = {self.code(node)}" if (node := self.model.weights) else None

    @property
    def spread(self) -> str:
        """The R function that gives the estimated spread of any rows."""
        return self.s.variable(f"spread_{self.m}")

    def without_excluded(self, rows: str) -> str:
        return f"subset({rows}, !rownames({rows}) %in% {row_numbers(self.model.excluded)})"

    def fit_call(self, function: str, formula: str, *options: str | None) -> str:
        return call(function, formula, f"data = {self.rows}", self.weights, *options)

    @property
    def has_factors(self) -> bool:
        return any(self.columns(node)[0].has_levels for node in self.model.candidates.variables)

    def predicted(self, rows: str) -> str:
        """For rows that the fit has not seen, on the original scale."""
        function = "predict_known" if self.has_factors else "predict"
        return self.undone(call(function, self.m, rows, self.slots.predict_option))

    @property
    def measure(self) -> str:
        """The R function that sets predictions against what was observed."""
        return "classified" if self.model.can.has_categories else "errors"

    def guessed(self, observed: str) -> str | None:
        """The errors of predicting these values by the mean of the rows that were fitted."""
        if self.model.can.has_categories:
            return None
        return f'cbind(guess = "mean", errors({observed}, mean({self.undone(self.y)})))'

    def observed(self, rows: str) -> str:
        original = self.model.transform.original
        code = self.code(original)
        return f"{rows}${code}" if isinstance(original, Name) else f"with({rows}, {code})"


def _sorts_alike(levels: tuple[str, ...]) -> bool:
    return all(map(ORDERED_ANYWHERE.fullmatch, levels)) and [*levels] == sorted(levels) == sorted(levels, key=str.lower)
