"""What the comparison keeps of each group's analysis."""

from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.formula.design import DesignColumn
from regreport.formula.syntax import Node, column_names, walk
from regreport.methods.glm.results import quasi_poisson
from regreport.results.plain import Json

OF_MODEL = ("formula", "fit", "response", "terms", "converged", "n", "r2", "adj_r2", "deviance_explained")
OF_COEFFICIENT = ("estimate", "std_error", "statistic", "p_value", "lower", "upper", "overturned_by")


def summarize(analysis: Analysis) -> Json:
    results = analysis.results
    models = {name: _model(model, results["models"][name]) for name, model in analysis.models.items()}
    return {"chosen": results["chosen"], "concluding": results["conclusion"]["model"], "models": models}


def _model(model: FittedModel, entry: Json) -> Json:
    rows = entry["coefficient_findings"]
    coefficients = {
        column.name: {key: rows[column.name].get(key) for key in OF_COEFFICIENT} | _footing(model, column)
        for column in model.columns
        if column.name in rows
    }
    flags = {"overdispersed": bool(quasi_poisson(entry)), "separated": bool(entry.get("separated"))}
    return {**{key: entry.get(key) for key in OF_MODEL}, **flags, "coefficients": coefficients}


def _footing(model: FittedModel, column: DesignColumn) -> Json:
    """What a coefficient is measured from. Besides its own variables, those that they interact with count."""
    parts = [part for other in model.columns if set(column.term) <= set(other.term) for part in other.parts]
    variables = [model.formula.response, *(part.variable for part in parts)]
    return {
        "references": {str(part.variable): part.reference for part in parts if part.reference is not None},
        "own_scale": any(_is_learned(model, variable) for variable in variables),
    }


def _is_learned(model: FittedModel, variable: Node) -> bool:
    """Whether it takes a mean or a scale from the group's rows."""
    if any(node in model.frame.scope.memory for node in walk(variable)):
        return True
    relearned: set[str] = set()
    for name, step in model.data.derivations.items():
        if step.memory or relearned & set(column_names(step.expression)):
            relearned.add(name)
    return bool(relearned & set(column_names(variable)))
