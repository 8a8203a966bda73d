"""Where the groups' files go."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from regreport.core.problems import Problem
from regreport.system.output.replacing import Kept, kept_notes, remove_results, replace_results, require_closed

GROUPS = "groups"


@dataclass(frozen=True)
class Written:
    files: list[Path]
    problems: Sequence[Problem]  # of the groups that got no report
    lacking: str  # why there is no PDF, if one was wanted
    warnings: list[str] = field(default_factory=list)  # of edited files that were moved aside


class GroupFolders:
    """The output folder of a spec with `for_each`, as it is filled."""

    def __init__(self, folder: Path) -> None:
        require_closed([*folder.glob("report.*"), *folder.glob(f"{GROUPS}/*/*")])  # before any group is replaced
        self._folder = folder
        self._files: list[Path] = []
        self._kept: list[Kept] = []

    def put(self, group: str, files: Mapping[str, bytes]) -> None:
        """With no group's name, the files are the comparison's."""
        folder = self._folder / GROUPS / group if group else self._folder
        self._kept += replace_results(folder, files, root=self._folder.parent)
        self._files += [folder / name for name in files]

    def finish(self, problems: Sequence[Problem], lacking: str) -> Written:
        current = {path.parent.name for path in self._files if path.parent != self._folder}
        kept = [*self._kept, *remove_other_groups(self._folder, current)]
        return Written(self._files, problems, lacking, kept_notes(kept))


def remove_other_groups(folder: Path, current: Collection[str]) -> list[Kept]:
    """Only the files that a run wrote are removed, so a folder in which the user keeps something stays."""
    groups = folder / GROUPS
    if not groups.is_dir() or groups.is_symlink():
        return []
    gone = [path for path in sorted(groups.iterdir()) if path.name not in current and not path.is_symlink()]
    kept = [file for group in gone if group.is_dir() for file in remove_results(group, folder.parent)]
    with suppress(OSError):
        groups.rmdir()
    return kept
