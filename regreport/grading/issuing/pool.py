"""Drawing a student's own data: a sample of the rows, a simulated response, or both."""

import hashlib
import re
from dataclasses import dataclass, replace

import numpy as np

from regreport.core.problems import InputError, Problem, placed
from regreport.data.csv_out import header
from regreport.grading.assignment import LoadedAssignment
from regreport.grading.issuing.simulation import Simulation, simulation_of
from regreport.grading.issuing.student_file import StudentFile
from regreport.spec.load import located_in
from regreport.system.spreadsheet import quoted

USUAL_SHARE = 0.8
MOST_DRAWS = 40
MAX_ISSUED_BYTES = 500_000_000
CELL = re.compile(r'("(?:[^"]|"")*"|[^,\n]*)([,\n])')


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

    def draw(self, student: str, attempt: int, is_real: bool = False) -> bytes:
        """With `is_real`, the same rows with nothing simulated."""
        number = private_number(self.seed, student, attempt)
        # Unlike the newer generators, this one is promised to give the same numbers in every version of NumPy.
        random = np.random.RandomState([(number >> shift) % 2**32 for shift in range(0, 128, 32)])
        table = self.simulation.applied(self.file.table, random) if self.simulation else self.file.table
        kept = np.sort(random.permutation(len(table))[: self.rows])  # in order, since residuals are tested in it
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
            pool = replace(
                pool, rows=rows, simulation=None if is_sample else simulation_of(assignment.analysis, assignment.table)
            )
    if len(pool.draw("", 0)) * len(assignment.students) > MAX_ISSUED_BYTES:
        cause = f"the students' data would take more than the limit of {MAX_ISSUED_BYTES // 10**6} MB"
        raise assignment.refusal(cause, "give each fewer rows", "assignment", "variants")
    return pool
