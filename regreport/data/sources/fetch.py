"""The bytes of a spec's data, from wherever it says. The libraries for the web and for databases load only if used."""

from dataclasses import replace
from pathlib import Path

from regreport.core.phrases import rewritten
from regreport.core.problems import InputError, Problem, printable, refuse
from regreport.data.reading.read import Source, read_files
from regreport.data.sources.patterns import matching_files
from regreport.data.sources.places import with_own_rows
from regreport.spec.data import Data
from regreport.spec.load import LoadedSpec
from regreport.system.files import read_bytes
from regreport.system.secrets import expanded, hidden


def load_source(loaded: LoadedSpec) -> Source:
    folder, files = _fetched(loaded.spec.data, loaded.folder)
    try:
        source = read_files(files, loaded.spec.data, folder)
    except InputError as error:
        raise InputError(*(p if loaded.spec.data.path else _without_secrets(p) for p in error.problems)) from None
    return replace(source, files=files) if loaded.spec.monitor else source


def told_of(source: Source, problem: Problem) -> Problem:
    """A problem that arose from this source's data, as its user should read it."""
    return _without_secrets(problem) if source.kind in ("url", "sql") else with_own_rows(problem, source.parts)


def _without_secrets(problem: Problem) -> Problem:
    """A problem may quote the data, and a server may answer with the very token that it was sent."""
    return replace(problem, cause=rewritten(problem.cause, hidden), hint=rewritten(problem.hint, hidden))


def _fetched(options: Data, folder: Path) -> tuple[Path, list[tuple[str, bytes]]]:
    if options.url:
        address = expanded(options.url)
        from regreport.data.sources.download import downloaded

        return Path(), [downloaded(address, as_workbook=options.sheet is not None)]
    if options.sql:
        address = expanded(options.sql.url)
        from regreport.data.sources.database import query_bytes
        from regreport.data.sources.query_rows import FILE

        return Path(), [(FILE, query_bytes(address, options.sql.query, folder))]
    if options.path is None:
        raise refuse("the spec names no data file", "add `data: FILE.csv`, or `path`, `url` or `sql` under `data`")
    folder, names = matching_files(folder, options.path)
    return folder, [(printable(name), read_bytes(folder / name)) for name in names]
