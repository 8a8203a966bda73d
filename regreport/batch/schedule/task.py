"""What a scheduler has to run."""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from regreport.core.problems import InputError, refuse
from regreport.spec.load import LoadedSpec, load_spec
from regreport.system.output.names import marked
from regreport.system.secrets import VARIABLE

# No scheduler can hold a line break, another control character, or bytes that are not text.
UNWRITABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"


@dataclass(frozen=True)
class Task:
    spec: Path
    output: Path
    loaded: LoadedSpec

    @property
    def name(self) -> str:
        return task_name(self.spec)

    @property
    def command(self) -> list[str]:
        """With -P, no file in the scheduler's working folder is taken for a library."""
        return [sys.executable, "-P", "-m", "regreport", "run", str(self.spec), "--output", str(self.output)]

    @property
    def variables(self) -> list[str]:
        """Their names. Their values are never looked at."""
        return sorted(set(VARIABLE.findall(json.dumps(self.loaded.document.content))))

    @property
    def variables_file(self) -> str:
        """From the home folder."""
        return f".config/regreport/{self.name}.env"

    def variables_note(self) -> list[str]:
        opening = f"# Put the values in ~/{self.variables_file}, readable by you alone (chmod 600):"
        return [opening, *(f"#   {name}='...'" for name in self.variables)] if self.variables else []


def task_name(spec: Path) -> str:
    """Safe as the name of a file, a unit or a task, and different for each spec."""
    return f"regreport-{marked(spec.stem, spec.as_posix()).replace('--', '-')}"


def task_for(spec: Path, output: Path) -> Task:
    """The spec must be sound. Its data is not read, since it may not be there yet."""
    loaded = load_spec(spec)
    if loaded.problems:
        raise InputError(*loaded.document.locate(loaded.problems))
    return Task(spec.parent.resolve() / spec.name, output.absolute(), loaded)


def require_writable(words: Iterable[str], scheduler: str, forbidden: str = UNWRITABLE) -> None:
    for word in words:
        if found := re.search(f"{UNWRITABLE}|{forbidden}", word):
            raise refuse(f"{scheduler} cannot hold the {found[0]!a} in `{word}`", "rename or move that file or folder")
