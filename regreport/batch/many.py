"""Running several specs, or those of a folder."""

import multiprocessing
import os
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.batch.entries import Batch, Entry
from regreport.batch.finding import find_targets, is_folder
from regreport.batch.job import Job
from regreport.core.problems import InputError
from regreport.report.figures.drawing_process import warm_up
from regreport.system.workers import ALONE, Workers

if TYPE_CHECKING:
    from regreport.confine import Limits

Place = str | os.PathLike[str]


def run_many(
    specs: Place | Iterable[Place],
    output: Place = "output",
    formats: str | Iterable[str] | None = None,
    languages: str | Iterable[str] | None = None,
    overrides: Mapping[str, Any] | None = None,
    limits: "Limits | None" = None,
    workers: Workers = ALONE,
) -> Batch:
    """All that `regreport run` does. A spec's failure is in its entry; only a bad option raises InputError.

    With `limits`, every spec is confined.
    """
    job = Job.of(formats, languages, overrides, limits)
    given = [Path(specs)] if isinstance(specs, str | os.PathLike) else list(map(Path, specs))
    targets = find_targets(given, Path(output))
    if len(targets) == 1:
        return with_index([job(targets[0], workers)], given, Path(output), job)
    if workers.count > 1 and not limits and multiprocessing.get_start_method() == "fork":
        import_module("regreport.api")  # forked workers share what is loaded by now
        if job.formats != ["json"]:
            import_module("regreport.report.formats.html")
            warm_up()
    return with_index(list(workers.map(job, targets, "Specs", job.lost)), given, Path(output), job)


def with_index(entries: Sequence[Entry], given: Sequence[Path], output: Path, job: Job) -> Batch:
    """A spec that is named alone gets no index, and leaves that of an earlier run as it is."""
    has_specs = any(not is_folder(entry.spec) for entry in entries)
    if not has_specs or (len(entries) == 1 and not any(map(is_folder, given))):
        return Batch(entries)
    from regreport.batch.index import write_index

    try:
        index, kept = write_index(entries, output, job.languages)
    except (OSError, InputError) as error:
        return Batch(entries, error=f"no index was written: {error}")
    return Batch(entries, index, warnings=kept)
