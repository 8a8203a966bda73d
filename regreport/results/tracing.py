"""A fitted curve between the values that the data have: with doses of 0, 50, 100 and 150, its peak may lie at 75."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.problems import InputError
from regreport.core.table import Column, Table
from regreport.data.preparing.new_rows import with_derived
from regreport.formula.design import design_matrix
from regreport.formula.frame import Variables, new_variables
from regreport.formula.syntax import Name, Node
from regreport.results.model_data import ModelData

FINE = 20_001  # points, which place a turn to four digits


def traced(
    model: ModelData, base: Node, x: Floats, forms: Sequence[Node], points: int = FINE
) -> tuple[Floats, Variables]:
    """Values of `base` in increasing order, and its `forms` at each. `x` is its values in the model's rows.

    They are evenly spaced if the forms can make a curve that turns, and otherwise the data's own.
    """
    seen, rows = np.unique(x, return_index=True)
    own = {node: [column.take(rows) for column in model.frame.variables[node]] for node in forms}
    columns = [column for made in own.values() for column in made]
    if not isinstance(base, Name) or not 1 < len(columns) < len(seen) or any(c.kind != "number" for c in columns):
        return seen, own
    grid = np.linspace(seen[0], seen[-1], points)
    return (grid, made) if (made := forms_at(model, base, grid, own)) else (seen, own)


def forms_at(model: ModelData, base: Name, x: Floats, own: Variables) -> Variables | None:
    """The forms at values of `base` that run from its lowest to its highest, as `own` does in the data."""
    column = Column("number", x)
    table = Table({base.name: column}, np.arange(1, len(x) + 1))
    with suppress(InputError):
        made, complete = new_variables(
            model.frame, [*own], with_derived(table, model.data).with_column(base.name, column)
        )
        if complete.all() and all(_follows(made[node], own[node]) for node in own):
            return made
    return None


def _follows(made: list[Column], own: list[Column]) -> bool:
    """Whether they start and end as in the data, and meet no pole between, as 1/x does at zero."""
    return all(
        np.allclose(new.values[[0, -1]], old.values[[0, -1]], rtol=0, atol=1e-9 * np.ptp(old.values))
        and np.ptp(new.values) < 3 * np.ptp(old.values)
        for new, old in zip(made, own, strict=True)
    )


def fitted_curve(model: ModelData, column: str, points: int = FINE) -> tuple[Floats, Floats]:
    """Of a model that this column alone decides, on the response's original scale."""
    x = model.data.table.columns[column].values[model.frame.used]
    x, variables = traced(model, Name(column), x, model.formula.variables, points)
    return x, model.transform.undo_possible(model.predict(design_matrix(model.columns, variables, len(x))))
