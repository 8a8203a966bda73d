"""The rows that stand out in a least-squares fit."""

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.arrays import Floats, Integers, Mask
from regreport.engine.influence import flag_rows

MOST_ROWS_LISTED = 10


def unusual_rows(model: FittedModel) -> Json:
    influence, rows = model.influence, model.fit_rows
    flags = {
        name: {
            "limit": flag.limit,
            "count": flag.rows.sum(),
            "rows": rows[_largest(getattr(influence, name), flag.rows)],
        }
        for name, flag in flag_rows(influence, model.fit.rank).items()
    }
    top = None
    if np.isfinite(influence.cooks_distance).any():
        # The first of equals, whichever of them rounding error favours.
        index = np.argmax(influence.cooks_distance >= np.nanmax(influence.cooks_distance) * (1 - 1e-9))
        top = {"row": rows[index], **{name: getattr(influence, name)[index] for name in flags}}
    return {"most_influential": top, "unusual_rows": flags, "full_leverage_rows": np.sum(influence.leverage == 1)}


def _largest(values: Floats, among: Mask) -> Integers:
    positions = np.flatnonzero(among)
    return positions[np.argsort(-np.abs(values[positions]), kind="stable")[:MOST_ROWS_LISTED]]
