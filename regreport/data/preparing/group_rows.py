"""Keeping one group's rows under `for_each`, before any step reads another row than its own."""

import numpy as np

from regreport.core.arrays import Mask
from regreport.core.problems import Problems
from regreport.data.preparing.derive import ACROSS_ROWS, calls, columns_in, steps_behind, steps_calling, trial_columns
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.time_order import Order, follow_time, timeline_of
from regreport.data.preparing.timeline import Timeline
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.parser import parse_expression
from regreport.spec.data import Data


def keep_group(data: Prepared, steps: Data, condition: str, order: Order | None, seed: int, problems: Problems) -> int:
    """Where a step reads other rows than its own, those of other groups go before it. Returns how many went.

    Some columns are settled from all the rows first: those that make the groups, and lags where a firm's years
    lie in several groups.
    """
    across = steps_calling(steps, *ACROSS_ROWS)
    if not (order or across or calls(steps.filter, *ACROSS_ROWS)):
        return 0
    names = steps_behind(steps, columns_in(condition))
    if order and {*names} & {*steps_calling(steps, "lag", "rnorm")}:
        follow_time(data, steps, order, problems)
    whole = trial_columns(data.table, steps, steps.derive, seed)
    kept = evaluate(parse_expression(condition), Scope(whole.table, whole.random)).values == 1
    if order == "lag" and _parts_a_series(data.timeline or timeline_of(data.table, steps), kept):
        rows, names = data.table.rows[kept], steps_behind(steps, [*names, *steps_calling(steps, "lag")])
        if not data.timeline:
            follow_time(data, steps, order, problems)
            whole, kept = trial_columns(data.table, steps, steps.derive, seed), np.isin(data.table.rows, rows)
    if {*names} & {*across, *steps_calling(steps, "rnorm")}:
        names += [name for name in steps_calling(steps, "rnorm") if name not in across]  # or they would draw alike
        made = {name: step for name, step in whole.derivations.items() if name in names}
        data.settled = {name: (whole.table.columns[name].take(kept), step.memory) for name, step in made.items()}
    data.keep(kept)
    data.timeline = data.timeline and data.timeline.take(kept)
    data.note("group", expression=condition, kept=int(kept.sum()), from_all_rows=list(data.settled))
    return int(np.sum(~kept))


def _parts_a_series(line: Timeline | None, kept: Mask) -> bool:
    return bool(line and line.series is not None and np.isin(line.series[~kept], line.series[kept]).any())
