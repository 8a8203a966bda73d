"""The table that was read last and the last run on it, kept while its files and the reader's keys stay the same."""

import hashlib

from regreport.analysis.run import read_source
from regreport.api import Run
from regreport.core.problems import InputError, Problems
from regreport.data.reading.read import read_files
from regreport.data.source import Source
from regreport.data.sources.patterns import matching_files
from regreport.spec.data import ORIGINS, READER_KEYS
from regreport.spec.load import LoadedSpec
from regreport.system.files import read_bytes

TABLE_KEYS = {*ORIGINS, *READER_KEYS}

_kept: dict[object, Source] = {}  # one at most: the table that the next job would hold in memory anyway
last_run: dict[tuple[str, str], Run] = {}  # on that table, by the spec's text and name; it goes when the table does


def source_of(loaded: LoadedSpec, problems: Problems) -> Source:
    """As `read_source`. Files are compared by their bytes, since a size and a time can survive a change."""
    options = loaded.spec.data
    if options.path is None or any(loaded.lost("data", key) for key in ("rename", *TABLE_KEYS)):
        return read_source(loaded, None, problems)
    with problems.at("data", "path"):
        folder, names = matching_files(loaded.folder, options.path)
        files = [(name, read_bytes(folder / name)) for name in names]
        digests = [(name, hashlib.sha256(content).digest()) for name, content in files]
        keys = TABLE_KEYS | ({"rename"} if len(files) > 1 else set())  # it joins the columns of stacked files
        key = (options.model_dump_json(include=keys), *digests)
        if key not in _kept:
            _kept.clear()
            last_run.clear()
            _kept[key] = read_files(files, options, folder)
        return _kept[key]
    raise InputError
