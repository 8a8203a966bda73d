"""The rows that stand out in a least-squares fit."""

from itertools import zip_longest
from typing import get_args

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.core.arrays import Floats, Integers, Mask
from regreport.engine.influence import dominant_row, first_largest, flag_rows
from regreport.methods.linear.results import Measure, UnusualRow, UnusualRows

MOST_ROWS_LISTED = 10  # for each measure
MOST_ROWS_DESCRIBED = 20


def unusual_rows(model: FittedModel) -> UnusualRows:
    influence, rows = model.influence, model.rows.numbers
    flags = flag_rows(influence, model.fit.rank)
    ranked = {name: _ranked(getattr(influence, name), flag.rows) for name, flag in flags.items()}
    # The measures take turns, so that each one's most extreme rows are among those described.
    in_turn = dict.fromkeys(index for turn in zip_longest(*ranked.values()) for index in turn if index is not None)

    def measures(index: int) -> UnusualRow:
        return {
            "row": rows[index],
            "studentized": influence.studentized[index],
            "leverage": influence.leverage[index],
            "cooks_distance": influence.cooks_distance[index],
            "dffits": influence.dffits[index],
        }

    has_distances = np.isfinite(influence.cooks_distance).any()
    return {
        "most_influential": measures(first_largest(influence.cooks_distance)) if has_distances else None,
        "dominant_row": dominant_row(rows, influence.cooks_distance),
        "unusual_rows": {
            name: {
                "limit": flag.limit,
                "count": int(flag.rows.sum()),
                "rows": rows[ranked[name][:MOST_ROWS_LISTED]].tolist(),
            }
            for name, flag in flags.items()
        },
        "flagged": {
            "count": np.any([flag.rows for flag in flags.values()], axis=0).sum(),
            "rows": [
                measures(index) | {"beyond": [name for name in get_args(Measure) if flags[name].rows[index]]}
                for index in sorted(list(in_turn)[:MOST_ROWS_DESCRIBED])
            ],
        },
        "full_leverage_rows": int(np.sum(influence.leverage == 1)),
    }


def _ranked(values: Floats, among: Mask) -> Integers:
    positions = np.flatnonzero(among)
    return positions[np.argsort(-np.abs(values[positions]), kind="stable")[:MOST_ROWS_DESCRIBED]]
