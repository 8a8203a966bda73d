from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.spec.model import Spec


def response_distribution(model: FittedModel, spec: Spec) -> Json | None:
    return None
