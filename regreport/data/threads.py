"""Work on a large table's blocks or columns, on several cores."""

from collections.abc import Callable, Collection
from typing import TypeVar

from regreport.system.files import is_confined

Item = TypeVar("Item")
Result = TypeVar("Result")

FEWEST_CELLS = 500_000
MOST_THREADS = 8


def side_by_side(job: Callable[[Item], Result], items: Collection[Item], cells: int) -> list[Result]:
    """For a job that is mostly NumPy's or Arrow's. No thread is left afterwards, so the process can still be forked."""
    if cells < FEWEST_CELLS or is_confined():  # each thread would take a share of a confined run's memory
        return list(map(job, items))
    from concurrent.futures import ThreadPoolExecutor

    from regreport.system.workers import cores

    with ThreadPoolExecutor(min(cores(), MOST_THREADS)) as pool:
        return list(pool.map(job, items))
