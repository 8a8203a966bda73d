"""The shape of a panel, and what becomes of a model's tests once its units are allowed for."""

from collections.abc import Mapping

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Integers
from regreport.core.assumptions import SEVERAL_SERIES
from regreport.data.preparing.prepared import Prepared
from regreport.engine.clusters import FEWEST_TRUSTED, cluster_count, is_within
from regreport.formula.design import Part
from regreport.formula.syntax import column_names
from regreport.formula.terms import label
from regreport.results.checks import passed
from regreport.results.data import PanelShape
from regreport.results.findings import Change, Finding
from regreport.results.model import ByUnit, Clustered, Clusters, ModelResult


def panel_shape(data: Prepared) -> PanelShape | None:
    if not (found := data.stacking):
        return None
    sizes, periods = np.unique(found.units, return_counts=True)[1], np.unique(found.periods)
    shape: PanelShape = {
        "unit": found.unit,
        "time": list(found.time),
        "declared": data.panel is not None,
        "units": len(sizes),
        "periods": len(periods),
        "fewest": int(sizes.min()),
        "most": int(sizes.max()),
        "balanced": bool(sizes.min() == len(periods)),
    }
    if data.panel:
        shape |= {"first": data.panel.period_names[periods[0]], "last": data.panel.period_names[periods[-1]]}
    return shape


def clusters_of(column: str, clusters: Integers) -> Clusters:
    count = cluster_count(clusters)
    return {"column": column, "count": count, "too_few": count < FEWEST_TRUSTED}


def ignores_units(model: FittedModel) -> bool:
    """Not if each unit has one row, nor if each lies inside one of the model's clusters."""
    if not model.data.stacking or model.can.is_panel:
        return False
    units = model.data.stacking.units[model.frame.used]
    return 1 < cluster_count(units) < len(units) and (model.clusters is None or not is_within(units, model.clusters))


def by_unit(twin: FittedModel, own: ModelResult, retested: ModelResult) -> ByUnit:
    """The findings of a model's `twin`, whose errors are clustered by unit, beside its own."""
    assert twin.cluster and twin.clusters is not None
    dummies = [column for column in twin.columns if any(_is_unit(part, twin.cluster) for part in column.parts)]
    untestable = {*(column.name for column in dummies), *(label(column.term) for column in dummies)}

    def each(old: Mapping[str, Finding], new: Mapping[str, Finding]) -> dict[str, Clustered]:
        return {key: _beside(old[key], found) for key, found in new.items() if key not in untestable}

    return {
        "clusters": clusters_of(twin.cluster, twin.clusters),
        "coefficients": each(own["coefficient_findings"], retested["coefficient_findings"]),
        "terms": each(own["findings"], retested["findings"]),
        "curves": each(own["curve_findings"], retested["curve_findings"]),
        "overall": None if dummies else _beside(own["overall_finding"], retested["overall_finding"]),
        "comparable": {
            key: found["comparable"] for key, found in retested["coefficient_findings"].items() if key not in untestable
        },
        "intervals": {
            key: {"estimate": found["estimate"], "lower": found["lower"], "upper": found["upper"]}
            for key, found in retested["coefficient_findings"].items()
            if key not in untestable
        },
    }


def _is_unit(part: Part, unit: str) -> bool:
    return part.reference is not None and unit in column_names(part.variable)


def _beside(old: Finding, new: Finding) -> Clustered:
    is_changed = {old["significant"], new["significant"]} == {True, False}
    change: Change = "lost" if old["significant"] else "gained"
    return {"statistic": new["statistic"], "p_value": new["p_value"], "change": change if is_changed else None}


def doubt_independence(models: Mapping[str, FittedModel], entries: Mapping[str, ModelResult]) -> None:
    """A test of neighbouring rows can show that a unit's rows are related, but not that they are independent.

    It comes after the conclusions, which it does not move. A remedy for autocorrelation keeps its verdict.
    """
    links = (item for entry in entries.values() for item in entry["remedied_by"].items())
    remedies = {name for name, link in links if "independence" in link["mends"]}
    for name, entry in entries.items():
        is_remedy = name in remedies or ("remedy" in entry and "independence" in entry["remedy"]["mended"])
        if passed(entry, "independence") and not (is_remedy or models[name].can.is_panel):
            verdict = entry["assumptions"]["independence"]
            for test in verdict["rests_on"]:
                entry["tests"][test]["no_verdict"] = SEVERAL_SERIES
            verdict["passed"], verdict["rests_on"] = None, []
