"""The few figures of a run that the plots over all runs need."""

from regreport.analysis.run import Analysis
from regreport.results.monitored import RunFigures
from regreport.results.whole import Results

MOST_COEFFICIENTS = 40


def trend_point(results: Results) -> RunFigures:
    concluding = results["conclusion"]["model"]
    model = results["models"][concluding]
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
    }


def coefficient_bases(analysis: Analysis) -> dict[str, list[str]]:
    """For each coefficient of the concluding model, the reference levels that it is measured from, if any."""
    model = analysis.models[analysis.results["conclusion"]["model"]]
    bases = {}
    for column in model.columns[:MOST_COEFFICIENTS]:
        wider = (other for other in model.columns if set(column.term) <= set(other.term))
        if levels := {part.reference for other in wider for part in other.parts if part.reference}:
            bases[column.name] = sorted(levels)
    return bases
