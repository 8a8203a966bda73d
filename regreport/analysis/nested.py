from collections.abc import Mapping

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.problems import Problems
from regreport.spec.model import Spec


def compare_nested(models: Mapping[str, FittedModel], spec: Spec, problems: Problems) -> list[Json]:
    return []
