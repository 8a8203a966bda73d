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
    models = {name: _model(model, results["models"][name]) for name, model in analysis.models.items()}
    return {"chosen": results["chosen"], "concluding": results["conclusion"]["model"], "models": models}


def _model(model: FittedModel, entry: ModelResult) -> GroupModel:
    rows = entry["coefficient_findings"]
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
        "overdispersed": any(row["test"] == "quasi_t" for row in rows.values()),
        "separated": model.fit.is_separated,
        "coefficients": {c.name: _coefficient(model, c, rows[c.name]) for c in model.columns if c.name in rows},
    }


def _coefficient(model: FittedModel, column: DesignColumn, row: CoefficientFinding) -> GroupCoefficient:
    """It is measured from its own variables, and from those that they interact with."""
    parts = [part for other in model.columns if set(column.term) <= set(other.term) for part in other.parts]
    variables = [model.formula.response, *(part.variable for part in parts)]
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
