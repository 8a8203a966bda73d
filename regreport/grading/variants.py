"""Drawing a student's own data: a sample of the rows, a simulated response, or both."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.fitting import fit_model
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats, Integers
from regreport.core.problems import placed, refuse
from regreport.core.table import Table
from regreport.data.csv_out import header
from regreport.formula.inverse import Transform
from regreport.formula.syntax import Call, Name, column_names, unwrapped
from regreport.grading.data_file import StudentFile
from regreport.grading.slots import Draw, slots_of
from regreport.grading.widening import widened
from regreport.spec.assignment import Variants
from regreport.system.spreadsheet import quoted

USUAL_SHARE = 0.8
MOST_DRAWS = 40
MOST_DECIMALS = 8
LONGEST_RATING = 10  # a response with only these few whole steps is a rating, and keeps to its ends
MOST_TRIES = 100  # for a row whose simulated value is impossible


def raw_table(analysis: Analysis) -> Table:
    """The rows as they were read, before any step of the spec."""
    steps, source, renamed = analysis.loaded.spec.data, analysis.source, analysis.data.renamed
    columns = dict(source.table.columns)
    for position, (written, name) in enumerate(renamed.items()):
        if name in steps.types or name in steps.recode:
            columns[written] = source.for_steps(position, steps.types.get(name), steps.recode.get(name, {}))
    return Table(columns, source.table.rows)


def private_number(*parts: object) -> int:
    """The same for the same parts, and telling nothing of them."""
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:16])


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


@dataclass(frozen=True, eq=False)
class Pool:
    """What the variants are drawn from."""

    file: StudentFile
    seed: int
    rows: int
    simulation: Simulation | None = None

    def draw(self, student: str, attempt: int, is_real: bool = False) -> bytes:
        """With `is_real`, the same rows with nothing simulated."""
        number = private_number(self.seed, student, attempt)
        # Unlike the newer generators, this one is promised to give the same numbers in every version of NumPy.
        random = np.random.RandomState([(number >> shift) % 2**32 for shift in range(0, 128, 32)])
        table = self.simulation.applied(self.file.table, random) if self.simulation else self.file.table
        kept = np.sort(random.permutation(len(table))[: self.rows])  # in order, since residuals are tested in it
        return self.file.content((self.file.table if is_real else table).take(kept).columns)

    def widened(self, student: str, issued: bytes) -> bytes:
        """With the columns that were withheld, and are needed now."""
        draws = (self.draw(student, attempt, is_real=True) for attempt in range(MOST_DRAWS))
        withheld = [quoted(header(name)) for name in self.file.withheld]
        if (data := widened(issued, draws, withheld, self.simulation is not None)) is None:
            with placed("models"):
                cause = f"the data that was issued to `{student}` lacks a column, and its rows cannot be found again"
                raise refuse(cause, "keep to the columns that were issued, or start a new assignment")
        return data


def make_pool(analysis: Analysis, table: Table, variants: Variants | None) -> Pool:
    seed, size = analysis.loaded.spec.seed, len(table)
    if variants is None:
        return Pool(StudentFile(table, analysis), seed, size)
    is_sample = variants.method == "sample"
    rows = variants.rows or (int(USUAL_SHARE * size) if is_sample else size)
    with placed("assignment", "variants", "rows"):
        if rows > size - is_sample:
            raise refuse(f"the data has {size:,} rows, too few for different sets of {rows:,}", "ask for fewer")
    for name, model in analysis.loaded.spec.models.items():
        with placed("models", name, "exclude"):
            if rows < size and isinstance(model.exclude, list):
                hint = "use `outliers`, `influential` or `data.filter`, or simulate all the rows"
                raise refuse("these numbers would mean other rows in each student's sample", hint)
    with placed("assignment", "variants", "method"):
        return Pool(StudentFile(table, analysis), seed, rows, None if is_sample else _simulation(analysis, table))


def _simulation(analysis: Analysis, table: Table) -> Simulation:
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
