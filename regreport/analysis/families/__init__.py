"""What each family of fits adds to a model's results."""

from collections.abc import Callable
from dataclasses import dataclass

from regreport.analysis.families import glm, linear, loess, robust
from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats
from regreport.spec.model import Spec


@dataclass(frozen=True)
class Family:
    results: Callable[[FittedModel, Spec], Json]
    observations: Callable[[FittedModel], dict[str, Floats]]  # further columns of observations.csv


FAMILIES = {
    "linear": Family(linear.results, linear.observations),
    "robust": Family(robust.results, robust.observations),
    "glm": Family(glm.results, glm.observations),
    "loess": Family(loess.results, loess.observations),
}
