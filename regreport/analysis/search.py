from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.spec.model import Search


def search_results(model: FittedModel, search: Search) -> Json:
    return {}
