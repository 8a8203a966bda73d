from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats
from regreport.spec.model import Spec


def results(model: FittedModel, spec: Spec) -> Json:
    raise NotImplementedError


def observations(model: FittedModel) -> dict[str, Floats]:
    raise NotImplementedError
