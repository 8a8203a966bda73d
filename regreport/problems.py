"""A problem in the user's input: what is wrong, where, and what to do about it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    cause: str
    hint: str = ""
    key: Key = ()  # where in the spec; its document turns this into a file, line and column
    file: str = ""
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        message = f"{self.cause}; {self.hint}" if self.hint else self.cause
        return ": ".join(part for part in (place, ".".join(map(str, self.key)), message) if part)


class InputError(Exception):
    """The problems that stop a piece of work. With none, it follows from a problem that is already recorded."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class SetupError(Exception):
    """Something that this computer lacks, and how to install it."""


def refuse(cause: str, hint: str = "") -> InputError:
    return InputError(Problem(cause, hint))


@contextmanager
def placed(*key: str | int) -> Iterator[None]:
    """Give the problems raised in the block this key of the spec, unless they have one."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, key=problem.key or key) for problem in error.problems)) from None


class Problems:
    """Collects problems so that the user sees all of them at once."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self.found = list(found)

    def add(self, key: Key, cause: str, hint: str = "") -> None:
        self.found.append(Problem(cause, hint, key))

    def about(self, *key: str | int) -> bool:
        """Whether something is wrong with this very key."""
        return any(problem.key == key for problem in self.found)

    @contextmanager
    def at(self, *key: str | int) -> Iterator[None]:
        """Record what goes wrong in the block under this key of the spec, and carry on after it."""
        try:
            with placed(*key):
                yield
        except InputError as error:
            self.found.extend(error.problems)


def closest(word: str, known: Iterable[str], alike: float = 0.6) -> str | None:
    folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold(), folded, n=1, cutoff=alike)
    return folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not among the known ones."""
    names = list(known)
    parts = word.replace(",", " ").split()
    if "," in word and len(parts) > 1 and set(parts) <= set(names):
        return f"a list is written [{', '.join(parts)}]"
    if match := closest(word, names):
        return f"did you mean `{match}`?"
    return f"choose from {listing([f'`{name}`' for name in names], 20)}" if names else "remove it"


def listing(items: Sequence[object], most: int = 5) -> str:
    shown = ", ".join(map(str, items[:most]))
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def in_rows(numbers: Sequence[int]) -> str:
    return f"in row{'s' if len(numbers) > 1 else ''} {listing(numbers)}"
