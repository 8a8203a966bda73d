"""Building specs again whenever a file that they read is saved.

The files are polled. A file's state is noted just before it is read, so a save during a build is never missed, and it
makes no difference how an editor saves or what kind of drive the file is on.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from regreport.batch.entries import Batch, Entry
from regreport.batch.finding import find_targets, is_folder
from regreport.batch.job import Job
from regreport.batch.many import with_index
from regreport.batch.spec_header import SpecHeader
from regreport.core.problems import InputError
from regreport.data.sources.patterns import matching_files
from regreport.spec.shorthands import as_list, value_at
from regreport.system.files import telling_reads
from regreport.system.output.placing import Target, real

PAUSE = 0.15  # seconds between looks
LOOKS_PER_SEARCH = 7  # a folder is searched for new specs less often, as that reads each YAML file
SQLITE = "sqlite:///"
State = tuple[int, ...] | None  # None for a file that is not there


@dataclass
class _Build:
    entry: Entry
    data_files: Callable[[], list[Path]]
    seen: dict[Path, State] = field(default_factory=dict)

    def changes(self, ours: set[str]) -> dict[Path, State]:
        now = {path: _state(path) for path in {*self.seen, *self.data_files()}}
        return {path: state for path, state in now.items() if state != self.seen.get(path) and real(path) not in ours}


def watch(
    given: Sequence[Path], output: Path, job: Job, pause: Callable[[float], None] = time.sleep
) -> Iterator[Batch]:
    """Builds every spec, and then without end those whose files change. Each batch holds the ones just built."""
    job = replace(job, is_draft=True)
    builds: dict[Target, _Build] = {}
    ours: set[str] = set()
    due = targets = find_targets(given, output)
    while True:
        for target in due:
            builds[target] = _build(target, job)
            if outcome := builds[target].entry.outcome:
                ours.update(map(real, outcome.written))
        builds = {target: builds[target] for target in targets}
        batch = with_index([build.entry for build in builds.values()], given, output, job)
        ours.update([real(batch.index)] if batch.index else [])
        yield replace(batch, entries=[builds[target].entry for target in due])
        targets, due = _next_change(builds, ours, given, output, pause)


def _next_change(
    builds: dict[Target, _Build], ours: set[str], given: Sequence[Path], output: Path, pause: Callable[[float], None]
) -> tuple[list[Target], list[Target]]:
    """All the specs, and those to build. A change counts once it has held still for a look, so a save can finish."""
    before: dict[Target, dict[Path, State]] = {}
    looks, has_folder = 0, any(map(is_folder, given))
    while True:
        pause(PAUSE)
        looks += 1
        changed = {target: found for target, build in builds.items() if (found := build.changes(ours))}
        if (changed and changed == before) or (not changed and has_folder and looks % LOOKS_PER_SEARCH == 0):
            targets = find_targets(given, output)
            if changed or targets != list(builds):
                return targets, [target for target in targets if target in changed or target not in builds]
        before = changed


def _build(target: Target, job: Job) -> _Build:
    seen: dict[Path, State] = {}

    def note(path: Path) -> None:
        seen.setdefault(path, _state(path))

    with telling_reads(note):
        data_files = partial(_data_files, target.spec.parent, SpecHeader(target.spec, job.overrides).content)
        for path in data_files():
            note(path)
        return _Build(job(target), data_files, seen)


def _data_files(folder: Path, content: Mapping[str, Any]) -> list[Path]:
    """As they are now: those that match a pattern, or a database and its log."""
    if parts := [folder / part for part in as_list(content.get("parts")) if isinstance(part, str)]:
        headers = [(part.parent, SpecHeader(part, {"parts": None}).content) for part in parts]
        return [file for header in headers for file in _data_files(*header)]
    path, url = value_at(content, "data", "path"), value_at(content, "data", "sql", "url")
    if isinstance(url, str) and url.startswith(SQLITE):
        return [folder / (url.removeprefix(SQLITE) + suffix) for suffix in ("", "-wal")]
    with suppress(InputError, OSError, ValueError):
        if isinstance(path, str):
            home, names = matching_files(folder, path)
            return [home / name for name in names]
    return []


def _state(path: Path) -> State:
    with suppress(OSError, ValueError):
        status = path.stat()
        if path.name.endswith("-wal"):  # merely reading a database makes and touches its log
            return (status.st_mtime_ns, status.st_size) if status.st_size else None
        return () if is_folder(path) else (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
    return None
