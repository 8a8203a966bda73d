"""A spec's data from wherever it says, and its problems as told of that place. Heavy libraries load only if used."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from regreport.core.phrases import Phrase, joined, phrase, rewritten
from regreport.core.problems import InputError, Problem, printable, refuse
from regreport.data.reading.read import read_files
from regreport.data.reading.record import Reading
from regreport.data.source import Source
from regreport.data.sources.patterns import matching_files
from regreport.spec.data import Data
from regreport.spec.load import LoadedSpec
from regreport.system.files import read_bytes
from regreport.system.secrets import expanded, hidden

ROWS = ("in row {numbers}", "in rows {numbers}")  # the templates of `problems.in_rows`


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


def with_own_rows(problem: Problem, parts: Sequence[Reading]) -> Problem:
    """The steps and the fits know only the stacked table's row numbers. The cases to predict have their own."""
    if not parts or problem.file or problem.key[:1] == ("predict",):
        return problem
    ends = [part["last_row"] for part in parts[:-1]]

    def told(text: str) -> str:
        if not isinstance(text, Phrase) or text.template not in ROWS:
            return text
        places = []
        for index, rows in groupby(map(int, text.values["numbers"].split(", ")), lambda row: bisect_left(ends, row)):
            own = [str(row - parts[index]["first_row"] + 1) for row in rows]
            numbers, file = ", ".join(own), parts[index]["file"]
            places.append(
                phrase("rows {numbers} of `{file}`", numbers=numbers, file=file)
                if len(own) > 1
                else phrase("row {numbers} of `{file}`", numbers=numbers, file=file)
            )
        return phrase("in {places}", places=joined(", ", places))

    return replace(problem, cause=rewritten(problem.cause, told))
