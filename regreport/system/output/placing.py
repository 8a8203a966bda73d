"""Where each spec's files go, so that specs of one name never overwrite each other, in one run or in several."""

import os
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from regreport.system.files import output_name, way_to
from regreport.system.output.drafts import replace_file
from regreport.system.output.names import CHECKSUMS, INDEX, OWNERS, SECOND_INDEX, marked

LONGEST_WAY = 5000

Identity = tuple[str, str]


@dataclass(frozen=True)
class Target:
    spec: Path
    output: Path  # the folder that holds the spec's own
    is_apart: bool = False

    @property
    def folder(self) -> Path:
        return self.output / output_name(self.spec)


def place(specs: Sequence[Path], output: Path) -> list[Target]:
    """A spec keeps the folder that it has, and a name that nobody has goes to a spec only if no other wants it."""
    uses = Counter([INDEX, SECOND_INDEX, CHECKSUMS, OWNERS, *map(_folded_name, specs)])
    targets = []
    for spec in specs:
        way, owner = _way(spec, output), _owner(spec, output)
        # The digest rests on the way alone, and so not on the other specs or on where the project lies.
        apart = Target(spec, output / marked(Path(real(spec.parent)).name, way), is_apart=True)
        is_apart = os.path.exists(apart.folder)  # noqa: PTH110 (Path.exists raises for a name that is too long)
        is_free = owner is None and uses[_folded_name(spec)] == 1 and not is_apart
        targets.append(Target(spec, output) if is_free or owner == identity(spec) else apart)
    return targets


def own_folder(spec: Path, output: str | os.PathLike[str]) -> Path:
    """The folder for a spec that is written alone, noted as its own."""
    (target,) = place([spec], Path(output))
    claim(target)
    return target.folder


def claim(target: Target) -> None:
    """Notes whose files the folder holds, in a file of its name that has the way to the spec."""
    spec, output = target.spec, target.output
    if not target.is_apart and _owner(spec, output) != identity(spec) and not (output / OWNERS).is_symlink():
        replace_file(output / OWNERS / _folded_name(spec), os.fsencode(_way(spec, output)))


def identity(spec: Path) -> Identity:
    """A link in another folder is another analysis, since a spec's paths start from where it is named."""
    return real(spec), real(spec.parent)


def real(path: Path) -> str:
    with suppress(ValueError):
        return os.path.normcase(os.path.realpath(path))
    return str(path)


def _owner(spec: Path, output: Path) -> Identity | None:
    """The spec that has this one's usual folder. One that was moved or deleted has given it up."""
    with suppress(OSError, ValueError):
        note = output / OWNERS / _folded_name(spec)
        if note.is_file() and note.stat().st_size < LONGEST_WAY and Target(spec, output).folder.exists():
            owner = Path(real(output), os.fsdecode(note.read_bytes()))
            return identity(owner) if owner.is_file() else None
    return None


def _way(spec: Path, output: Path) -> str:
    return way_to(Path(real(spec.parent), spec.name), real(output))


def _folded_name(spec: Path) -> str:
    """Alike for names that some file system takes for the same."""
    return unicodedata.normalize("NFC", output_name(spec)).casefold().rstrip(". ")
