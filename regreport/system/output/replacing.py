"""Replacing a folder's files together, without losing one that somebody has edited.

The files that regreport wrote to a folder are listed in the form of `sha256sum`. The lists are kept apart from the
folders, which are handed in and handed out.

`root` is the folder that `--output` names. It need not be given for a spec's own folder, which lies directly in it.
"""

import hashlib
import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from regreport.core.problems import listing, refuse
from regreport.system.files import checksum
from regreport.system.output.drafts import drafted, naming_if_open, replace_file, turn_at
from regreport.system.output.names import CHECKSUMS, KEPT, OF_A_RUN, RESULTS, marked

NOTICE = "INCOMPLETE.txt"
NOTICE_TEXT = b"""Berkas di folder ini mungkin berasal dari dua analisis yang berbeda. Jalankan regreport sekali lagi.
The files in this folder may come from two different runs. Run regreport again.
"""
ELSEWHERE = "move it, or choose another `--output`"
MOST_NOTES = 5
UNKNOWN = "0" * 64  # of a file that has our name, and may or may not have been edited
LINE = re.compile(r"^([0-9a-f]{64})  ([^\r\n]+)", re.MULTILINE)

Entry = tuple[str, str]  # a file's name and its checksum


@dataclass(frozen=True)
class Kept:
    """A file that was not replaced or removed, since it may hold somebody's work."""

    path: Path
    place: Path  # where it is now

    def __str__(self) -> str:
        outcome = "was left as it is" if self.place == self.path else f"was moved to `{self.place}`"
        return f"`{self.path}` may hold your edits, so it {outcome}"


def kept_notes(kept: Sequence[Kept]) -> list[str]:
    """What to tell the user, in a few lines however many files there are."""
    rest = kept[MOST_NOTES:]
    moved = [file.place for file in rest if file.place != file.path]
    left = [f"`{file.path}`" for file in rest if file.place == file.path]
    notes = list(map(str, kept[:MOST_NOTES]))
    if moved:
        notes.append(f"{len(moved):,} more went to `{os.path.commonpath([path.parent for path in moved])}`")
    return [*notes, f"also left alone: {listing(left)}"] if left else notes


def replace_files(
    folder: Path, contents: Mapping[str, bytes], stale: str = "", forms: Collection[str] = (), root: Path | None = None
) -> list[Kept]:
    """Writes the files, and removes the others whose names match the pattern `stale`.

    An edited file goes to `kept/` in the spec's folder. One of the `forms`, which are there to be filled in, stays in
    place of the new one. On Windows, only one process at a time may write to a folder.
    """
    root = root or folder.parent
    folder.mkdir(parents=True, exist_ok=True)
    with turn_at(folder):
        unwanted = [path.name for path in sorted(folder.iterdir()) if re.fullmatch(stale, path.name)]
        return _replace(folder, root, _read_entries(folder, root), dict.fromkeys(unwanted) | dict(contents), forms)


def replace_results(
    folder: Path, contents: Mapping[str, bytes], inputs: Collection[Path] = (), root: Path | None = None
) -> list[Kept]:
    """Writes a run's files, and removes those of an earlier run that rest on other results.

    The folder may be the user's own. Nothing changes if one of the run's `inputs`, or a file that no run wrote, is in
    the way.
    """
    root, read = root or folder.parent, set(map(os.path.realpath, inputs))
    folder.mkdir(parents=True, exist_ok=True)
    with turn_at(folder):
        entries = _entries_of_a_run(folder, root)
        ours = sorted({name for name, _ in entries})
        for name, content in contents.items():
            if os.path.realpath(path := folder / name) in read:
                raise refuse(f"the run reads `{path}`, and would write over it", ELSEWHERE)
            if name not in ours and _checksum_at(path) not in (None, checksum(content)):
                raise refuse(f"`{path}` was not written by regreport", ELSEWHERE)
        is_same = (RESULTS, checksum(contents[RESULTS])) in entries and not (folder / NOTICE).exists()
        outdated = [] if is_same else [name for name in ours if os.path.realpath(folder / name) not in read]
        return _replace(folder, root, entries, dict.fromkeys(outdated) | dict(contents))


def remove_results(folder: Path, root: Path) -> list[Kept]:
    """The folder goes too if nothing is left in it."""
    if not (names := sorted({name for name, _ in _entries_of_a_run(folder, root)})):
        return []
    with turn_at(folder):
        kept = _replace(folder, root, _read_entries(folder, root), dict.fromkeys(names))
    with suppress(OSError):
        folder.rmdir()
    return kept


def require_closed(paths: Iterable[Path]) -> None:
    """Raises OSError for a file that could not be replaced. Giving a file its own name asks that, and does nothing."""
    for path in paths:
        if path.is_file():
            with naming_if_open(path):
                path.replace(path)


def _entries_of_a_run(folder: Path, root: Path) -> set[Entry]:
    """A folder has no list if it was copied here, or written by version 0.1.0. Any of its files may then be edited."""
    names = [path.name for path in folder.iterdir()]
    unlisted = {(name, UNKNOWN) for name in names if OF_A_RUN.fullmatch(name)} if RESULTS in names else set()
    return _read_entries(folder, root) or unlisted


def _replace(
    folder: Path, root: Path, before: set[Entry], wanted: Mapping[str, bytes | None], forms: Collection[str] = ()
) -> list[Kept]:
    """A file that is wanted as None is removed. One that is right already is not touched."""
    new = {name: checksum(content) for name, content in wanted.items() if content is not None}
    wrong = {name: found for name in wanted if (found := _checksum_at(folder / name)) != new.get(name)}
    edited = [name for name, found in wrong.items() if found is not None and (name, found) not in before]
    changes = {name: wanted[name] for name in wrong if not (name in edited and name in forms)}
    require_closed(folder / name for name in changes)
    places = {name: _place_aside(folder / name, root) for name in edited if name in changes}
    after = {entry for entry in before if entry[0] not in wanted} | set(new.items())
    if changes or after != before:
        _commit(folder, changes, places, _inside(root, _list_path(folder, root)), before, after)
    (folder / NOTICE).unlink(missing_ok=True)
    return [Kept(folder / name, places.get(name, folder / name)) for name in edited]


def _commit(
    folder: Path,
    changes: Mapping[str, bytes | None],
    places: Mapping[str, Path],
    listed: Path,
    before: set[Entry],
    after: set[Entry],
) -> None:
    """All is on the disk before anything moves. In case of a kill, a notice stands and both runs are listed."""
    new = {name: content for name, content in changes.items() if content is not None}
    with drafted(folder, [NOTICE_TEXT, *new.values()]) as (notice, *files):
        drafts = dict(zip(new, files, strict=True))
        replace_file(listed, _entries_file(before | after))
        notice.replace(folder / NOTICE)
        for name in changes:
            with naming_if_open(path := folder / name):
                if name in places:
                    places[name].parent.mkdir(parents=True, exist_ok=True)
                    path.replace(places[name])
                if name in drafts:
                    drafts[name].replace(path)
                else:
                    path.unlink(missing_ok=True)
    if not after:
        listed.unlink()
    elif before - after:
        replace_file(listed, _entries_file(after))


def _place_aside(path: Path, root: Path) -> Path:
    *folders, name = path.relative_to(root).parts
    home = root.joinpath(*folders[:1])
    first = _inside(home, home.joinpath(KEPT, *folders[1:], name))
    places = (first.with_stem(f"{first.stem} ({number})") if number > 1 else first for number in count(1))
    return next(place for place in places if not os.path.lexists(place))


def _inside(folder: Path, path: Path) -> Path:
    """The output may lie in the folder of an untrusted spec, whose author could have put a link in our way."""
    if not path.parent.resolve().is_relative_to(folder.resolve()):
        raise refuse(f"a link leads from `{path.parent}` to another place", ELSEWHERE)
    return path


def _checksum_at(path: Path) -> str | None:
    """None if nothing is there. A link or a folder gets one that no list holds."""
    if path.is_symlink() or not path.is_file():
        return "" if os.path.lexists(path) else None
    with naming_if_open(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _list_path(folder: Path, root: Path) -> Path:
    way = folder.relative_to(root).as_posix()
    return root / CHECKSUMS / marked(way, way)


def _read_entries(folder: Path, root: Path) -> set[Entry]:
    """Those of the files that are still there."""
    path, present = _list_path(folder, root), {path.name for path in folder.iterdir()}
    text = os.fsdecode(path.read_bytes()) if path.is_file() else ""
    return {(name, digest) for digest, name in LINE.findall(text) if name in present}


def _entries_file(entries: Iterable[Entry]) -> bytes:
    return os.fsencode("".join(f"{digest}  {name}\n" for name, digest in sorted(entries)))
