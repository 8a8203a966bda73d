"""The files that a path with wildcards stands for. Folders are listed one by one, so that confinement holds."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePath

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.data.reading.values.dates import MONTHS
from regreport.system.files import names_in
from regreport.system.output.names import OF_A_RUN, RESULTS

MAX_FILES = 5000
WILDCARD = re.compile(r"[*?]|\[.+\]")
# Hidden files, editors' locks and backups, downloads under way, and a spec's own records.
NOT_DATA = re.compile(
    r"(\.|~\$).*|#.*#|.*(~|\.(tmp|bak|swp|lock|part|crdownload|records))|thumbs\.db|desktop\.ini", re.I
)

WITH_MONTH = rf"(?P<before>.*?)(?<![a-z])(?P<month>{'|'.join(MONTHS)})(?![a-z])(?:[-_ ]?(?P<number>\d\d)(?!\d))?.*"
YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"


def matching_files(folder: Path, written: str) -> tuple[Path, list[str]]:
    """The folder above the first wildcard, and the files' names from there, in natural order."""
    parts = list(PurePath(written).parts)
    while parts and (not WILDCARD.search(parts[0]) or parts[0] in names_in(folder)):
        folder /= parts.pop(0)
    if not parts:
        return folder.parent, [folder.name]
    names: set[str] = set()
    for path in _matches(folder, [*parts, "*"] if parts[-1] == "**" else parts):
        names.add(path.relative_to(folder).as_posix())
        if len(names) > MAX_FILES:
            cause = phrase("`{written}` matches more than the limit of {most:,} files", written=written, most=MAX_FILES)
            raise refuse(cause, "narrow it, or join them")
    if not names:
        cause = phrase("no file matches `{written}`", written=written)
        raise refuse(cause, "check the pattern, which starts from the spec's folder")
    return folder, _by_month(sorted(names, key=_natural))


def _matches(folder: Path, parts: Sequence[str]) -> Iterator[Path]:
    part, rest = parts[0], parts[1:]
    if part == "**":
        yield from _matches(folder, rest)
    names = names_in(folder)
    is_output = RESULTS in names
    for name in names:
        path = folder / name
        is_data = not NOT_DATA.fullmatch(name) and not (is_output and OF_A_RUN.fullmatch(name))
        if name != part and not (is_data and _fits(name, part)):
            continue
        if not rest:
            yield from [] if path.is_dir() else [path]
        elif part == "**" and path.is_symlink():  # it could lead in a circle
            continue
        elif name == part or RESULTS not in names_in(path):  # a report's tables are not data
            yield from _matches(path, parts if part == "**" else rest)


def _fits(name: str, pattern: str) -> bool:
    """On every system alike. A month saved as .CSV must not go missing."""
    stem, dot, suffix = name.rpartition(".")
    return fnmatchcase(name, pattern) or (bool(dot) and fnmatchcase(f"{stem}.{suffix.lower()}", pattern))


def _by_month(names: list[str]) -> list[str]:
    """In the calendar's order, if each is named after a month. A number before it may already give the order."""
    found = [re.fullmatch(WITH_MONTH, name.casefold()) for name in names]
    parts = {name: match for name, match in zip(names, found, strict=True) if match}
    years = {name: re.findall(YEAR, name)[-1:] for name in names}
    if len(parts) < len(names) or not all(years[name] or not re.search(r"\d", parts[name]["before"]) for name in names):
        return names
    short = {int(match["number"]) for match in parts.values() if match["number"]}
    are_years = bool(short) and max(short) - min(short) < len(short) < len({m["month"] for m in parts.values()})

    def key(name: str) -> tuple[str, list[str], int]:
        match = parts[name]
        year = years[name] or [match["number"] or ""] * are_years
        return re.sub(r"[\W\d_]", "", match["before"]), year, MONTHS[match["month"]]

    return sorted(names, key=key)


def _natural(name: str) -> tuple[list[str | int], str]:
    """week2 comes before week10."""
    pieces = re.split(r"([0-9]+)", name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
