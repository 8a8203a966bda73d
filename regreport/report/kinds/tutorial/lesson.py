"""The model that a tutorial teaches on, as its steps see it."""

from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from regreport.analysis.by_hand_model import Estimate, estimates_of, fitted_columns
from regreport.core.arrays import Floats
from regreport.engine.by_hand import LineSums, line_sums
from regreport.methods.glm.results import quasi_poisson
from regreport.report.document.blocks import Block, Equation, Paragraph, Subsection
from regreport.report.document.writer import OfModel, paragraph
from regreport.report.kinds.tutorial.arithmetic import stated, worked
from regreport.report.sections.model.names import coefficient_name
from regreport.results.plain import Json

MOST_WORKED = 3  # coefficients; the rest are in a table
MOST_ADDED = 30  # products that are written out in one sum


@dataclass(frozen=True, eq=False)
class Lesson(OfModel):
    @cached_property
    def estimates(self) -> list[Estimate]:
        """With the figures that the verdicts rest on. There are none for a smoother or a fit that did not converge."""
        if self.model.method.name == "loess" or not self.entry["converged"]:
            return []
        return estimates_of(self.model, self.entry["coefficient_findings"])

    @property
    def quasi(self) -> Json | None:
        return quasi_poisson(self.entry) if self.model.method.name == "glm" else None

    @cached_property
    def x(self) -> Floats:
        return fitted_columns(self.model, self.estimates)

    @property
    def examples(self) -> list[Estimate]:
        """The first slopes, or the intercept of a model that has none."""
        return [estimate for estimate in self.estimates if estimate.index][:MOST_WORKED] or self.estimates

    @property
    def can_predict(self) -> bool:
        """Whether the estimates make a whole equation, which under separation they do not."""
        return bool(self.estimates) and not self.entry.get("separated")

    @property
    def is_weighted(self) -> bool:
        return "weights" in self.entry

    @property
    def is_differenced(self) -> bool:
        return "rho" in self.entry

    @cached_property
    def line(self) -> LineSums | None:
        """The sums of a straight line by least squares, which needs no matrices."""
        is_line = self.model.method.name == "linear" and len(self.estimates) == 1 + self.entry["intercept"]
        return line_sums(self.x[:, -1], self.model.linear) if is_line and not self.is_differenced else None

    @property
    def df(self) -> int | None:
        """Of a coefficient's test; none for a z test."""
        has_z = self.entry["fit"] in ("logistic", "poisson") and not self.quasi
        return None if has_z else int(self.entry["df_residual"])

    @property
    def wi(self) -> str:
        """The weight in a sum, as TeX."""
        return "w_i " if self.is_weighted else ""

    @property
    def xtx(self) -> str:
        return "X'WX" if self.is_weighted else "X'X"

    @property
    def response(self) -> Markup:
        return self.w.label(self.model.formula.response)

    def named(self, estimate: Estimate) -> Markup:
        return coefficient_name(self.w, estimate.name)

    def say(self, key: str, /, **values: object) -> Markup:
        return self.w.say(f"tutorial.{key}", **values)

    def text(self, key: str, /, **values: object) -> Paragraph:
        return paragraph(self.say(key, **values))

    def step(self, heading: str, blocks: list[Block]) -> Subsection:
        return Subsection(self.say(f"headings.{heading}"), blocks)

    def combination(self, left: str, x: Floats, result: float) -> Equation:
        """Each coefficient times its column's value in one row."""
        has_ones = not self.estimates[0].index and x[0] == 1  # differencing leaves another constant in that column
        terms = ["b_0" if has_ones and not e.index else f"b_{{{e.index}}} x_{{{e.index}}}" for e in self.estimates]
        symbols = f"{left} = " + " + ".join(terms if len(terms) < 5 else [*terms[:2], r"\cdots", terms[-1]])
        if len(x) > MOST_ADDED:
            return stated(self.w, symbols, self.w.numbers.number(result))
        products = [f"b{e.place}" if has_ones and not e.index else f"b{e.place} * x{e.place}" for e in self.estimates]
        operands = {f"b{e.place}": e.value for e in self.estimates} | {f"x{j}": value for j, value in enumerate(x)}
        return worked(self.w, symbols, " + ".join(products), result, **operands)
