"""Which findings survive clustered standard errors, where the checks call the classical ones in doubt."""

from regreport.analysis.model import FittedModel
from regreport.analysis.panel_data import by_unit
from regreport.methods.panel.results import chosen_fit, panel_result
from regreport.results.checks import passed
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
    twin, fit = model.with_valid_errors(entry), chosen_fit(retested)
    assert twin is not None
    entry["by_unit"] = by_unit(twin, entry, retested)
    panel["clustered"] = {
        "because": needs_clusters(entry),
        "t_critical": panel_result(retested)["t_critical"],
        "constant": fit["constant"],
        "coefficients": {name: fit["coefficients"][name] for name in entry["coefficients"]},
    }
