"""What the comparison keeps of each group's analysis."""

from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.formula.design import DesignColumn
from regreport.formula.syntax import Node, column_names, walk
from regreport.results.findings import CoefficientFinding
from regreport.results.groups import GroupCoefficient, GroupModel, GroupSummary
from regreport.results.model import ModelResult


def summarize(analysis: Analysis) -> GroupSummary:
    results = analysis.results
    models = {name: _model(model, results["models"][name], results["alpha"]) for name, model in analysis.models.items()}
    return {"chosen": results["chosen"], "concluding": results["conclusion"]["model"], "models": models}


def _model(model: FittedModel, entry: ModelResult, alpha: float) -> GroupModel:
    rows = entry["coefficient_findings"]
    columns = {prefix + column.name: column for prefix in model.equations for column in model.columns}
    return {
        "formula": entry["formula"],
        "fit": entry["fit"],
        "response": entry["response"],
        "terms": entry["terms"],
        "converged": entry["converged"],
        "n": entry["n"],
        "r2": entry.get("r2"),
        "adj_r2": entry.get("adj_r2"),
        "deviance_explained": entry.get("deviance_explained"),
        "overdispersed": model.can.response == "count" and model.tested(alpha) is not model.fit,  # its own tests fail
        "separated": model.fit.is_separated,
        "coefficients": {name: _coefficient(model, c, rows[name]) for name, c in columns.items() if name in rows},
    }


def _coefficient(model: FittedModel, column: DesignColumn, row: CoefficientFinding) -> GroupCoefficient:
    """It is measured from its own variables, and from those that they interact with."""
    variables = [node for term in model.formula.terms if set(column.term) <= set(term) for node in term]
    return {
        "estimate": row["estimate"],
        "std_error": row["std_error"],
        "statistic": row["statistic"],
        "p_value": row["p_value"],
        "lower": row["lower"],
        "upper": row["upper"],
        "significant": row["significant"],
        "direction": row["direction"],
        "overturned_by": row["overturned_by"],
        "references": {str(node): level for node, level in model.references(column.term).items()},
        "own_scale": _is_learned(model, [model.formula.response, *variables]),
    }


def _is_learned(model: FittedModel, variables: list[Node]) -> bool:
    """Whether any of them takes a mean or a scale from the group's rows."""
    in_formula = any(node in model.frame.scope.memory for variable in variables for node in walk(variable))
    return in_formula or not model.data.learned.isdisjoint(column_names(*variables))
