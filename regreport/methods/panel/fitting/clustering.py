"""Which findings survive clustered standard errors, where the checks call the classical ones in doubt."""

from regreport.analysis.model import FittedModel
from regreport.analysis.panel_data import clusters_of
from regreport.analysis.sensitivity import change_of
from regreport.methods.panel.results import Retested, chosen_fit, panel_result
from regreport.results.checks import passed
from regreport.results.findings import Finding
from regreport.results.model import ModelResult

BY_UNIT = ("constant_variance", "independence")  # what clustering by unit allows for
OF_ERRORS = (*BY_UNIT, "independent_units")


def needs_clusters(entry: ModelResult) -> list[str]:
    """The violated assumptions that the classical errors rest on."""
    return [name for name in OF_ERRORS if passed(entry, name) is False]


def add_clustered(model: FittedModel, entry: ModelResult, retested: ModelResult | None) -> None:
    """`retested` is the same entry with errors that are clustered by unit."""
    panel = panel_result(entry)["panel"]
    cured = model.allows_for if model.spec.standard_errors else BY_UNIT
    panel["uncured"] = [name for name in needs_clusters(entry) if name not in cured]
    if retested is None:
        return
    assert model.units is not None
    rows, clusters = retested["coefficient_findings"], clusters_of(panel["unit"], model.units)
    panel["clustered"] = {
        **clusters,
        "because": needs_clusters(entry),
        "df": clusters["count"] - 1,
        "t_critical": panel_result(retested)["t_critical"],
        "constant": chosen_fit(retested)["constant"],
        "coefficients": {
            name: {
                "estimate": row["estimate"],
                "std_error": row["std_error"],
                "lower": row["lower"],
                "upper": row["upper"],
                **_retested(entry["coefficient_findings"][name], row),
            }
            for name, row in rows.items()
        },
        "terms": {term: _retested(entry["findings"][term], new) for term, new in retested["findings"].items()},
        "curves": {x: _retested(entry["curve_findings"][x], new) for x, new in retested["curve_findings"].items()},
        "overall": _retested(entry["overall_finding"], retested["overall_finding"]),
    }


def _retested(old: Finding, new: Finding) -> Retested:
    change = change_of(old, new)
    return {
        "statistic": new["statistic"],
        "p_value": new["p_value"],
        "significant": new["significant"],
        "change": change["change"] if change else None,
    }
