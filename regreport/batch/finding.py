"""Which specs the command names."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from regreport.core.problems import InputError, Problem
from regreport.spec.compose import MAX_BYTES, read_yaml
from regreport.spec.shorthands import as_list, as_mapping
from regreport.spec.template import MAIN_FILE
from regreport.system.files import read_text
from regreport.system.output.placing import Identity, Target, identity, place, real

SUFFIXES = (".yaml", ".yml")
SPEC_KEY = re.compile(r"""\W*(models|data|parts)["']?\s*:""")


def find_targets(given: Iterable[Path], output: Path) -> list[Target]:
    """Each spec once, in the order given. A folder that has none stays in the list, to be reported."""
    specs: dict[Identity, Path] = {}
    for path in given:
        for spec in (list(_below(path, output)) if is_folder(path) else None) or [path]:
            specs.setdefault(identity(spec), spec)
    return place(list(specs.values()), output)


def require_spec(path: Path) -> None:
    if is_folder(path):
        hint = "a spec is a .yaml file with `data` and `models`"
        raise InputError(Problem("this folder holds no spec", hint, file=str(path)))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises for a name that is too long)


def _below(folder: Path, output: Path) -> Iterator[Path]:
    for here, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if _is_searched(Path(here, name), output))
        paths = [Path(here, name) for name in sorted(files) if not name.startswith(".")]
        yield from (path for path in paths if path.suffix.lower() in SUFFIXES and _is_spec(path))


def _is_searched(folder: Path, output: Path) -> bool:
    name = folder.name
    is_ours = name == "output" or name.endswith(".records") or real(folder) == real(output)
    return not (is_ours or name.startswith(".") or os.path.exists(folder / "pyvenv.cfg"))  # noqa: PTH110 (never raises)


def _is_spec(path: Path) -> bool:
    """A spec that is broken, or cannot be read, is still one: passing over it would hide its fault."""
    try:
        text = read_text(path, MAX_BYTES)
    except InputError:
        return not os.access(path, os.R_OK)
    if path.parent.name == "sentences" and (path.parent.parent / MAIN_FILE).exists():
        return False
    if not any(map(SPEC_KEY.match, text.splitlines())) and not text.lstrip().startswith("{"):
        return False
    try:
        content = as_mapping(read_yaml(text, str(path)).content)
    except InputError:
        return True
    data = content.get("data")
    has_parts = any(str(part).lower().endswith(SUFFIXES) for part in as_list(content.get("parts")))
    return (
        "models" in content
        or has_parts
        or isinstance(data, str)
        or bool(as_mapping(data).keys() & {"path", "url", "sql"})
    )
