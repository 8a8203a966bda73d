"""A model's `weights`: a column, an expression, or a request to estimate them."""

from typing import Annotated, Literal

from pydantic import Field

from regreport.core.problems import refuse
from regreport.spec.fields import Scalar, Section
from regreport.spec.validators import written_as

FROM_RESIDUALS = "{from: residuals}"  # how estimated weights are held: as text that no expression can be


class EstimatedWeights(Section):
    source: Literal["residuals"] = Field(alias="from")
    """The absolute residuals are regressed on the fitted values, and a row's weight is 1 / (its fitted spread)²."""


def _as_weights(value: object) -> object:
    if not isinstance(value, dict):
        return value
    if value != {"from": "residuals"}:
        raise refuse("these weights are not known", "write a column, an expression or `{from: residuals}`")
    return FROM_RESIDUALS


Weights = Annotated[str, written_as(Scalar | EstimatedWeights, _as_weights)]
