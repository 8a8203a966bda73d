"""What a tutorial needs of a model beyond results.json: its rows as the formulas see them, and reference values."""

import math
from dataclasses import dataclass

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats
from regreport.engine.by_hand import total, without_noise
from regreport.engine.distributions import normal_quantile, t_critical
from regreport.formula.design import DesignColumn, design_matrix
from regreport.formula.frame import new_variables
from regreport.formula.syntax import Name, sources
from regreport.methods.linear.fitting.autoregressive import AutoregressiveFit
from regreport.results.plain import Json
from regreport.results.rows import Predictions


@dataclass(frozen=True)
class Estimate:
    """A coefficient that could be estimated."""

    index: int  # its subscript: 0 for the intercept
    place: int  # among the estimable columns
    column: DesignColumn
    figures: Json

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def value(self) -> float:
        return float(self.figures["estimate"])


def estimates_of(model: FittedModel, coefficients: Json) -> list[Estimate]:
    kept = [column for column in model.columns if coefficients.get(column.name, {}).get("estimate") is not None]
    first = int(all(column.term for column in kept))  # separation may have taken the intercept
    return [Estimate(first + place, place, column, coefficients[column.name]) for place, column in enumerate(kept)]


def fitted_columns(model: FittedModel, estimates: list[Estimate]) -> Floats:
    """One row for each residual, so differenced for Cochrane-Orcutt."""
    x = design_matrix([estimate.column for estimate in estimates], model.frame.variables, len(model.frame.rows))
    return model.fit.differenced(x) if isinstance(model.fit, AutoregressiveFit) else x


def case_columns(model: FittedModel, estimates: list[Estimate], predictions: Predictions, case: int) -> Floats:
    variables, complete = new_variables(model.frame, model.formula.variables, predictions.cases)
    x = design_matrix([estimate.column for estimate in estimates], variables, int(complete.sum()))
    return np.asarray(x[int(complete[:case].sum())])


def linear_predictor(estimates: list[Estimate], x: Floats) -> float:
    return total(np.array([estimate.value for estimate in estimates]) * x)


def residual_of(observed: float, fitted: float) -> float:
    return float(without_noise(observed - fitted, abs(observed)))


def two_sided_critical(alpha: float, df: int | None) -> float:
    """Of t, or without degrees of freedom of z."""
    return -normal_quantile(alpha / 2) if df is None else t_critical(alpha, df)


def unexplained_to_r2(tolerance: float) -> float:
    return float(without_noise(1 - tolerance, 1))


def log_weights(model: FittedModel) -> float:
    return 0.0 if model.frame.weights is None else total(np.log(model.frame.weights))


def can_change_alone(model: FittedModel, estimate: Estimate) -> bool:
    """Whether its column is a plain number that no other column is made from or confounded with."""
    match estimate.column.term:
        case (Name() as variable,) if not model.frame.variables[variable][0].has_levels and not model.fit.aliases:
            others = [part.variable for c in model.columns if c != estimate.column for part in c.parts]
            own = sources(variable, model.data.definitions)
            is_number = model.frame.variables[variable][0].kind == "number"
            return is_number and not any(own & sources(other, model.data.definitions) for other in others)
    return False


def round_step(values: Floats) -> float:
    """A round change in a predictor, of about its spread, and never the 1 that its coefficient stands for."""
    spread = float(values.std()) or 1.0
    power = 10.0 ** math.floor(math.log10(spread))
    step = power * (5 if spread >= 5 * power else 2 if spread >= 2 * power else 1)
    return 2.0 if step == 1 else step


def round_rival(estimate: float, error: float) -> float:
    """A round value near an estimate, and other than zero, for a hypothesis about it."""
    unit = 10.0 ** math.floor(math.log10(error))
    return math.copysign(math.ceil((abs(estimate) + 1.5 * error) / unit) * unit, estimate)


def fresh_row(fitted: Floats, shown: int) -> int:
    """A row after the first `shown`, if possible one whose fitted value is not also one of theirs."""
    is_known = np.isclose(fitted[shown:, None], fitted[:shown], rtol=1e-9, atol=0).any(axis=1)
    return shown + int(is_known.argmin())
