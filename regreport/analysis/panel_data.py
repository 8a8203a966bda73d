"""The shape of a panel."""

import numpy as np

from regreport.core.arrays import Integers
from regreport.data.preparing.prepared import Prepared
from regreport.engine.clusters import FEWEST_TRUSTED, cluster_count
from regreport.results.data import PanelShape
from regreport.results.model import Clusters


def panel_shape(data: Prepared) -> PanelShape | None:
    if not (panel := data.panel) or data.units is None or data.table.periods is None:
        return None
    sizes, periods = np.unique(data.units, return_counts=True)[1], np.unique(data.table.periods)
    return {
        "unit": panel.unit,
        "time": panel.time,
        "declared": True,
        "units": len(sizes),
        "periods": len(periods),
        "first": panel.period_names[periods[0]],
        "last": panel.period_names[periods[-1]],
        "fewest": int(sizes.min()),
        "most": int(sizes.max()),
        "balanced": bool(sizes.min() == len(periods)),
    }


def clusters_of(column: str, clusters: Integers) -> Clusters:
    count = cluster_count(clusters)
    return {"column": column, "count": count, "too_few": count < FEWEST_TRUSTED}
