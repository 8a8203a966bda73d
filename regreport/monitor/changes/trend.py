"""The few figures of a run that the plots over all runs need."""

from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.results.monitored import RunFigures

MOST_COEFFICIENTS = 40


def trend_point(analysis: Analysis) -> RunFigures:
    concluding = analysis.results["conclusion"]["model"]
    model = analysis.results["models"][concluding]
    known = [(name, row) for name, row in model["coefficient_findings"].items() if row["estimate"] is not None]
    return {
        "model": concluding,
        "method": model["fit"],
        "response": model["response"],
        "original_response": model["original_response"],
        "n": model["n"],
        "r2": model.get("r2"),
        "deviance_explained": model.get("deviance_explained"),
        "rmse": model["errors"]["train"]["rmse"],
        "coefficients": {
            name: [row["estimate"], row["lower"], row["upper"]] for name, row in known[:MOST_COEFFICIENTS]
        },
        "bases": _bases(analysis.models[concluding]),
    }


def _bases(model: FittedModel) -> dict[str, list[str]]:
    bases = {}
    for column in model.columns[:MOST_COEFFICIENTS]:
        wider = (other for other in model.columns if set(column.term) <= set(other.term))
        if levels := {part.reference for other in wider for part in other.parts if part.reference}:
            bases[column.name] = sorted(levels)
    return bases
