"""Drawing a student's own data: a sample of the rows, a simulated response, or both."""

import hashlib
import re
from dataclasses import dataclass, replace

import numpy as np

from regreport.analysis.fitting import fit_model
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats, Integers
from regreport.core.problems import InputError, Problem, placed, refuse
from regreport.core.table import Table
from regreport.data.csv_out import header
from regreport.formula.inverse import Transform
from regreport.formula.syntax import Call, Name, column_names, unwrapped
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.student_file import StudentFile
from regreport.grading.slots import Draw, slots_of
from regreport.spec.load import located_in
from regreport.system.spreadsheet import quoted

MOST_DECIMALS = 8
LONGEST_RATING = 10  # a response with only these few whole steps is a rating, and keeps to its ends
MOST_TRIES = 100  # for a row whose simulated value is impossible
USUAL_SHARE = 0.8
MOST_DRAWS = 40
MAX_ISSUED_BYTES = 500_000_000
CELL = re.compile(r'("(?:[^"]|"")*"|[^,\n]*)([,\n])')


@dataclass(frozen=True, eq=False)
class Simulation:
    """A response that is drawn from the chosen model, to look like the real one."""

    column: str  # as the file names it
    places: Integers  # of the model's rows in the raw table
    response: str  # its kind, as the fit's capabilities name it
    draw: Draw
    transform: Transform
    outcomes: tuple[float, ...]  # of an event, what stands for none and for it; of categories, what stands for each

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
        if self.outcomes:
            return np.array(self.outcomes)[drawn.astype(np.intp)]
        values = self.transform.undo_possible(drawn)
        if self.response == "count":
            return values
        decimals = next((d for d in range(MOST_DECIMALS) if np.array_equal(old.round(d), old)), None)
        values = values if decimals is None else values.round(decimals) + 0.0
        if decimals == 0 and self.response != "positive" and old.min() >= 0 and old.max() <= LONGEST_RATING:
            return np.clip(values, old.min(), old.max())
        return np.where(((values <= 0) & (old.min() > 0)) | ((values < 0) & (old.min() == 0)), np.nan, values)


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
    own = written.keys() - column_names(*model.formula.inputs)
    if not isinstance(source, Name) or source.name not in own:
        cause = f"`{response}` is not made from one column of the file alone, so it cannot be simulated"
        raise refuse(cause, "use `sample`")
    if model.fit.is_perfect or not model.fit.converged:
        raise refuse(f"the model `{name}` has no usable error to simulate", "use `sample`, or choose another model")
    column, places = written[source.name], table.places(model.frame.rows)
    values, is_one = table.columns[column].values[places], model.frame.response == 1
    outcomes: tuple[float, ...] = (float(values[~is_one][0]), float(values[is_one][0])) if is_event else ()
    if model.can.has_categories:  # in the order of those that have rows
        outcomes = tuple(values[np.unique(model.frame.response, return_index=True)[1]].tolist())
    draw = slots_of(model.spec.fit).simulate(model, analysis.results["models"][name])
    return Simulation(column, places, model.can.response, draw, transform, outcomes)


def private_number(*parts: object) -> int:
    """The same for the same parts, and telling nothing of them."""
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:16])


@dataclass(frozen=True, eq=False)
class Pool:
    """What the variants are drawn from."""

    file: StudentFile
    seed: int
    rows: int
    simulation: Simulation | None = None
    units: Integers | None = None  # of a panel: a sample takes whole ones, with as nearly `rows` rows as can be

    def draw(self, student: str, attempt: int, is_real: bool = False) -> bytes:
        """With `is_real`, the same rows with nothing simulated."""
        number = private_number(self.seed, student, attempt)
        # Unlike the newer generators, this one is promised to give the same numbers in every version of NumPy.
        random = np.random.RandomState([(number >> shift) % 2**32 for shift in range(0, 128, 32)])
        table = self.simulation.applied(self.file.table, random) if self.simulation else self.file.table
        kept = np.sort(random.permutation(len(table))[: self.rows])  # in order, since residuals are tested in it
        if self.units is not None:
            order = random.permutation(self.units.max() + 1)
            count = 1 + np.abs(np.cumsum(np.bincount(self.units)[order]) - self.rows).argmin()
            kept = np.flatnonzero(np.isin(self.units, order[: min(count, len(order) - (self.rows < len(table)))]))
        return self.file.content((self.file.table if is_real else table).take(kept).columns)

    def widened(self, student: str, issued: bytes) -> bytes:
        """With the columns that were withheld, and are needed now. Its rows and values stay."""
        old, withheld = _cells(issued), [quoted(header(name)) for name in self.file.withheld]
        filled = [head for head, cells in old.items() if len(set(cells)) > 1]  # any other may hold a filler
        for attempt in range(MOST_DRAWS):
            new = _cells(self.draw(student, attempt, is_real=True))
            wanted = [head for head in new if head not in old or (head not in filled and head not in withheld)]
            if not wanted:
                return issued
            matches = [old[head] == new[head] for head in filled if head in new and head not in withheld]
            if any(matches) and matches.count(False) <= bool(self.simulation):
                merged = new | old | {head: new[head] for head in wanted}
                rows = [merged, *zip(*merged.values(), strict=True)]
                return issued if merged == old else "".join(",".join(row) + "\n" for row in rows).encode()
        cause = f"the data that was issued to `{student}` lacks a column, and its rows cannot be found again"
        raise InputError(Problem(cause, "keep to the columns that were issued, or start a new assignment", ("models",)))


def _cells(content: bytes) -> dict[str, list[str]]:
    """By header, as they stand in the file."""
    found = CELL.findall(content.decode().replace("\r\n", "\n"))
    width = 1 + [end for _, end in found].index("\n")
    cells = [cell for cell, _ in found]
    return {head: cells[width + at :: width] for at, head in enumerate(cells[:width])}


def _units(assignment: LoadedAssignment) -> Integers | None:
    data = assignment.analysis.data
    if not data.panel or not data.cleaned or data.cleaned.series is None:
        return None
    return np.unique(data.cleaned.series[data.cleaned.places(assignment.table.rows)], return_inverse=True)[1]


def make_pool(assignment: LoadedAssignment) -> Pool:
    spec, variants, size = assignment.loaded.spec, assignment.options.variants, len(assignment.table)
    pool = Pool(assignment.student_file, spec.seed, size)
    if variants:
        is_sample = variants.method == "sample"
        rows = variants.rows or (int(USUAL_SHARE * size) if is_sample else size)
        if rows > size - is_sample:
            cause = f"the data has {size:,} rows, too few for different sets of {rows:,}"
            raise assignment.refusal(cause, "ask for fewer", "assignment", "variants", "rows")
        for name, model in spec.models.items():
            if rows < size and isinstance(model.exclude, list):
                cause = "these numbers would mean other rows in each student's sample"
                hint = "use `outliers`, `influential` or `data.filter`, or simulate all the rows"
                raise assignment.refusal(cause, hint, "models", name, "exclude")
        with located_in(assignment.loaded.document), placed("assignment", "variants", "method"):
            simulation = None if is_sample else _simulation(assignment.analysis, assignment.table)
        pool = replace(pool, rows=rows, simulation=simulation, units=_units(assignment))
    if len(pool.draw("", 0)) * len(assignment.students) > MAX_ISSUED_BYTES:
        cause = f"the students' data would take more than the limit of {MAX_ISSUED_BYTES // 10**6} MB"
        raise assignment.refusal(cause, "give each fewer rows", "assignment", "variants")
    return pool
