"""A folder of handed-in work, as Moodle, Google Classroom or an assistant lays it out."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path, PurePosixPath

from regreport.core.problems import refuse

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
TABLES = (*WORKBOOKS, ".csv", ".tsv", ".txt")
SPECS = (".yaml", ".yml")
MAX_FILES = 20_000
HANDED_OUT = re.compile(r"data\.csv|cases\.\w+|questions\..*")
LITTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini")
COPY = re.compile(r" ?\((\d{1,3})\)$")  # a browser's mark on a second download


def handed_in(folder: Path) -> list[Path]:
    files = list(islice(_files(folder), MAX_FILES + 1))
    if not 0 < len(files) <= MAX_FILES:
        raise refuse(f"`{folder}` holds {'too many' if files else 'no'} files", "name the folder of answers")
    return files


def _files(folder: Path) -> Iterator[Path]:
    """Links are not followed. Beside a spec, other files are its own business unless they are a workbook."""
    entries = [path for path in folder.iterdir() if not path.is_symlink() and not LITTER.fullmatch(path.name)]
    has_spec = any(path.suffix.lower() in SPECS for path in entries)
    for path in sorted(entries, key=lambda path: (download(path.name), path.name)):
        if not path.is_dir():
            is_wanted = not has_spec or path.suffix.lower() in (*SPECS, *WORKBOOKS, ".zip")
            yield from [path] if is_wanted and not HANDED_OUT.fullmatch(path.name) else []
        elif not (has_spec and path.name in ("output", "data")):
            try:
                yield from _files(path)
            except OSError:
                yield path  # to be listed as something that could not be read


def download(name: str) -> tuple[str, int]:
    """The file that it is a copy of, and which: `answers (1).xlsx` came after `answers.xlsx`."""
    path = PurePosixPath(name)
    copy = COPY.search(path.stem)
    return f"{path.parent}/{COPY.sub('', path.stem)}", int(copy[1]) if copy else 0
