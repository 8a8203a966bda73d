"""The model that a tutorial teaches on, as its steps see it, and how it predicts one case."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.formula.design import DesignColumn, design_matrix
from regreport.formula.frame import new_variables
from regreport.formula.inverse import LOG_BASES
from regreport.report.document.blocks import Equation, Paragraph
from regreport.report.kinds.tutorial.arithmetic import (
    Given,
    Show,
    as_float,
    fewest_digits,
    given,
    keyed_in,
    on_calculator,
    printed,
    stated,
    worked,
)
from regreport.report.sections.model.names import coefficient_name
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import Block, Markup, OfModel, Subsection, paragraph
from regreport.results.estimates import Number
from regreport.results.findings import CoefficientFinding
from regreport.results.model import FIRST_ROWS, df_test
from regreport.results.predictions import Prediction

MOST_WORKED = 3  # coefficients; the rest are in a table
MOST_LISTED = 8  # slopes that are each named, with their values in a row
ROW_DIGITS = 6  # of a row's values
MOST_ADDED = 30  # products that are written out in one sum
GAP = "…"  # in a table, for the rows that are not shown
UNDOING = {"add": "({}) - {}", "multiply": "({}) / {}", "power": "({}) ** (1 / {})", "log": "{1} ** ({0})"}


@dataclass(frozen=True)
class Estimate:
    """A coefficient that could be estimated."""

    index: int  # its subscript: 0 for the intercept
    place: int  # among the estimable columns
    column: DesignColumn
    finding: CoefficientFinding
    value: float
    error: float


class Lesson(OfModel):
    @cached_property
    def estimates(self) -> list[Estimate]:
        """There are none for a smoother or a fit that did not converge."""
        found = self.entry["coefficient_findings"] if self.entry["converged"] else {}
        rows = [(column, found[column.name]) for column in self.model.columns if column.name in found]
        kept = [(c, row, b, as_float(row["std_error"])) for c, row in rows if (b := row["estimate"]) is not None]
        first = int(all(column.term for column, *_ in kept))  # separation may have taken the intercept
        return [Estimate(first + place, place, *figures) for place, figures in enumerate(kept)]

    @cached_property
    def x(self) -> Floats:
        """The estimates' columns, with one row for each residual."""
        frame = self.model.frame
        return self.model.as_fitted(design_matrix([e.column for e in self.estimates], frame.variables, len(frame.rows)))

    @property
    def slopes(self) -> list[Estimate]:
        return [estimate for estimate in self.estimates if estimate.index]

    @property
    def examples(self) -> list[Estimate]:
        """The slopes, first those whose test speaks for itself, or the intercept of a model that has none."""
        return sorted(self.slopes, key=lambda e: e.finding["effect"]["form"] == "slope_at_zero") or self.estimates

    @cached_property
    def fresh_row(self) -> int:
        """For an exercise: a row after the printed ones, if possible with a fitted value that is not one of theirs."""
        fitted = self.model.rows.fitted
        is_known = np.isclose(fitted[FIRST_ROWS:, None], fitted[:FIRST_ROWS], rtol=1e-9, atol=0).any(axis=1)
        return FIRST_ROWS + int(is_known.argmin()) if is_known.size else 0

    @cached_property
    def digits(self) -> int:
        """Of the coefficients in the working: enough for the fitted values of the first row and of the exercise."""
        n, x, b = self.w.numbers, self.x[[0, self.fresh_row]], np.array([e.value for e in self.estimates])
        y = self.model.rows.y[[0, self.fresh_row]]

        def results(fitted: Floats) -> list[str]:
            return [
                *map(n.number, [*fitted, *([] if self.model.can.link or self.entry["perfect_fit"] else y - fitted)])
            ]

        def suffice(digits: int) -> bool:
            return results(keyed_in(n, x, max(digits, ROW_DIGITS)) @ keyed_in(n, b, digits)) == results(x @ b)

        return fewest_digits(suffice)

    def in_row(self, value: float) -> Given:
        """A predictor's value. More digits in the coefficients cannot make up for too few here."""
        return given(value, max(self.digits, ROW_DIGITS))

    def b(self, estimate: Estimate) -> Given:
        return given(estimate.value, self.digits)

    def as_in_table(self, estimate: Estimate) -> Show:
        """For the coefficient, its standard error or its limits."""
        return lambda value: self.w.estimated(self.name, estimate.value, estimate.finding["std_error"], value)[-1]

    def written(self, value: Number) -> str:
        return printed(self.w.numbers, value).text

    def values_of(self, x: Floats, by_name: bool = False) -> Markup:
        """One row's predictors, as a list of equalities."""
        names = [self.named(e) if by_name else symbol("x", e) for e in self.slopes]
        values = [self.written(self.in_row(x[e.place])) for e in self.slopes]
        return Markup("; ").join(Markup("{}\u00a0=\u00a0{}").format(*pair) for pair in zip(names, values, strict=True))

    @property
    def is_complete(self) -> bool:
        """Whether the fit has every estimate that it needs, which under separation it has not."""
        needed = len(self.entry["coefficients"]) - len(self.entry["aliased"])
        return self.entry["converged"] and len(self.estimates) >= needed

    @property
    def is_weighted(self) -> bool:
        return "weights" in self.entry

    @property
    def is_differenced(self) -> bool:
        return "rho" in self.entry

    @property
    def df(self) -> Number:
        """Of a coefficient's test; none for a z test."""
        is_z = any(e.finding["test"] in ("wald_z", "penalized_z") for e in self.estimates)
        return None if is_z else df_test(self.entry)

    @property
    def letter(self) -> str:
        return "z" if self.df is None else "t"

    def critical(self, alpha: float) -> float:
        return self.model.critical_value(alpha, self.df)

    @property
    def response(self) -> Markup:
        return self.w.label(self.model.formula.response)

    @property
    def numbering(self) -> Markup | None:
        """What the subscripts stand for, where there are several."""
        if len(self.slopes) > MOST_LISTED:
            return self.say("numbering", first=self.named(self.slopes[0]))
        items = [self.say("symbol", symbol=symbol("x", e), name=self.named(e)) for e in self.slopes]
        return self.say("key", items=self.w.list(items)) if len(items) > 1 else None

    def named(self, estimate: Estimate) -> Markup:
        return coefficient_name(self.w, estimate.column.name)

    def say(self, key: str, /, **values: object) -> Markup:
        return self.w.say(f"tutorial.{key}", **values)

    def text(self, key: str, /, **values: object) -> Paragraph:
        return paragraph(self.say(key, **values))

    def step(self, heading: str, blocks: list[Block]) -> Subsection:
        return Subsection(self.say(f"headings.{heading}"), blocks)

    def readings(self, blocks: list[Block]) -> Subsection:
        """The readings are the model's own, so they end with those that a remedy overturns."""
        return self.step("readings", [*blocks, paragraph(*objections(self.w, self.name, by_coefficient=True))])

    def combination(
        self, left: str, x: Floats, result: Number, show: Show | None = None, offset: float | None = None
    ) -> Equation:
        """Each coefficient times its column's value in one row, and any offset."""
        has_ones = not self.estimates[0].index and x[0] == 1  # differencing leaves another constant in that column
        terms = ["b_0" if has_ones and not e.index else f"b_{{{e.index}}} x_{{{e.index}}}" for e in self.estimates]
        symbols = f"{left} = " + " + ".join(terms if len(terms) < 5 else [*terms[:2], r"\cdots", terms[-1]])
        symbols += "" if offset is None else " + o"
        if len(x) > MOST_ADDED:
            return stated(self.w, symbols, (show or self.w.numbers.number)(result))
        products = [f"b{e.place}" if has_ones and not e.index else f"b{e.place} * x{e.place}" for e in self.estimates]
        operands = {f"b{e.place}": self.b(e) for e in self.estimates}
        operands |= {f"x{j}": self.in_row(value) for j, value in enumerate(x)}
        if offset is not None:
            products, operands = [*products, "o"], operands | {"o": self.in_row(offset)}
        return worked(self.w, symbols, " + ".join(products), result, show, **operands)

    def fitted_and_residual(self, x: Floats, y: float, fitted: float, residual: float) -> list[Equation]:
        """The fitted value gets the digits that the residual needs, so the second line goes on from the first."""
        w, n, observed = self.w, self.w.numbers, given(y, ROW_DIGITS)
        own = partial(given, fitted)
        digits = fewest_digits(
            lambda d: not residual or n.number(on_calculator(w, "y - f", y=observed, f=own(d))) == n.number(residual)
        )
        first = self.combination(r"\hat y", x, fitted, lambda value: self.written(given(value, digits)))
        return [first, worked(w, r"e = y - \hat y", "y - fitted", residual, y=observed, fitted=own(digits))]


def symbol(letter: str, estimate: Estimate) -> Markup:
    return Markup("<i>{}</i><sub>{}</sub>").format(letter, estimate.index)


def new_case(lesson: Lesson, predict: Callable[[Lesson, Floats, Prediction], list[Block]]) -> list[Block]:
    """A prediction by hand: the case's columns, and the way back to the response's own scale."""
    cases = lesson.entry.get("predictions", [])
    index = next((index for index, case in enumerate(cases) if case["fit"] is not None), None)
    if index is None or not lesson.estimates or not lesson.is_complete:
        return []
    case = cases[index]
    blocks = [lesson.text("prediction.about", case=index + 1), *predict(lesson, _columns(lesson, index), case)]
    return blocks + _original(lesson, case) if "original" in case and case["original"]["fit"] is not None else blocks


def _columns(lesson: Lesson, case: int) -> Floats:
    model, cases = lesson.model, lesson.w.analysis.predictions[lesson.name].cases
    variables, complete = new_variables(model.frame, model.formula.variables, cases)
    x = design_matrix([estimate.column for estimate in lesson.estimates], variables, int(complete.sum()))
    return np.asarray(x[int(complete[:case].sum())])


def _original(lesson: Lesson, case: Prediction) -> list[Block]:
    transform, arithmetic, operands = lesson.model.transform, "fit", {"fit": case["fit"]}
    for index, step in enumerate(transform.steps):
        is_natural = step.operation == "log" and step.amount == LOG_BASES["log"]
        arithmetic = f"exp({arithmetic})" if is_natural else UNDOING[step.operation].format(arithmetic, f"a{index}")
        operands[f"a{index}"] = step.amount
    return [
        lesson.text("prediction.original", response=lesson.w.label(transform.original)),
        worked(lesson.w, r"g^{-1}(\hat y)", arithmetic, case["original"]["fit"], **operands),
    ]
