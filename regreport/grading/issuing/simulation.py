"""A response that is drawn from the chosen model, to look like the real one."""

from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.fitting import fit_model
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats, Integers
from regreport.core.problems import refuse
from regreport.core.table import Table
from regreport.formula.inverse import Transform
from regreport.formula.syntax import Call, Name, column_names, unwrapped
from regreport.grading.slots import Draw, slots_of

MOST_DECIMALS = 8
LONGEST_RATING = 10  # a response with only these few whole steps is a rating, and keeps to its ends
MOST_TRIES = 100  # for a row whose simulated value is impossible


@dataclass(frozen=True, eq=False)
class Simulation:
    column: str  # as the file names it
    places: Integers  # of the model's rows in the raw table
    response: str  # its kind, as the fit's capabilities name it
    draw: Draw
    transform: Transform
    outcomes: tuple[float, float]  # of an event: what stands for none, and for the event

    def applied(self, table: Table, random: np.random.RandomState) -> Table:
        column = table.columns[self.column]
        old, values = column.values[self.places], column.values.copy()
        new = np.full(len(old), np.nan)
        for _ in range(MOST_TRIES):
            new = np.where(np.isfinite(new), new, self._drawn(old, random))
            if np.isfinite(new).all():
                break
        values[self.places] = np.where(np.isfinite(new), new, old)
        return table.with_column(self.column, replace(column, values=values))

    def _drawn(self, old: Floats, random: np.random.RandomState) -> Floats:
        """With as many decimals as the real values. NaN for a sign that the real ones never have."""
        drawn = self.draw(random)
        if self.response == "event":
            otherwise = np.where(old == self.outcomes[1], self.outcomes[0], old)  # there may be several other levels
            return np.where(drawn, self.outcomes[1], otherwise)
        values = self.transform.undo_possible(drawn)
        if self.response == "count":
            return values
        decimals = next((d for d in range(MOST_DECIMALS) if np.array_equal(old.round(d), old)), None)
        values = values if decimals is None else values.round(decimals) + 0.0
        if decimals == 0 and self.response != "positive" and old.min() >= 0 and old.max() <= LONGEST_RATING:
            return np.clip(values, old.min(), old.max())
        return np.where(((values <= 0) & (old.min() > 0)) | ((values < 0) & (old.min() == 0)), np.nan, values)


def simulation_of(analysis: Analysis, table: Table) -> Simulation:
    name, spec = analysis.results["chosen"], analysis.loaded.spec
    model = analysis.models[name]
    if model.data.training is not None:  # held-out rows need a response too
        model = fit_model(model.spec, spec, model.data, ("models", name), np.ones(len(model.data.table), bool))
    response, transform = unwrapped(model.formula.response), model.root_transform
    is_event, source = model.can.response == "event", transform.original
    if is_event and isinstance(response, Call) and response.function == "==":
        source = response.arguments[0]
    written = {new: old for old, new in model.data.renamed.items() if new not in {*spec.data.derive, *spec.data.recode}}
    if (
        not isinstance(source, Name)
        or source.name not in written
        or source.name in column_names(*model.formula.variables)
    ):
        raise refuse(
            f"`{response}` is not made from one column of the file alone, so it cannot be simulated", "use `sample`"
        )
    if model.fit.is_perfect or not model.fit.converged:
        raise refuse(f"the model `{name}` has no usable error to simulate", "use `sample`, or choose another model")
    column, places = written[source.name], np.searchsorted(table.rows, model.frame.rows)
    values, is_one = table.columns[column].values[places], model.frame.response == 1
    outcomes = (float(values[~is_one][0]), float(values[is_one][0])) if is_event else (0, 1)
    draw = slots_of(model.spec.fit).simulate(model, analysis.results["models"][name])
    return Simulation(column, places, model.can.response, draw, transform, outcomes)
