"""A problem in the user's input: what is wrong, where, and what to do about it."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Literal, TypeVar

from regreport.core.phrases import joined, phrase, translated

Option = TypeVar("Option", bound=str)
Key = tuple[str | int, ...]

MAX_PROBLEMS = 200
LONGEST_MESSAGE = 1500
LONGEST_MATCHED = 100  # characters of a name; matching takes time by the square of its length
MOST_MATCHED = 100  # names; among more, only the neighbours of a word are matched
NEIGHBOURS = 5
MOST_LISTED = 5
# Control characters, marks that reverse the direction of text, and halves of a surrogate pair.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True)
class Problem:
    cause: str
    hint: str = ""
    key: Key = ()  # where in the spec; its document turns this into a file, line and column
    file: str = ""
    line: int = 0
    column: int = 0

    def in_language(self, language: str) -> "Problem":
        return replace(self, cause=translated(self.cause, language), hint=translated(self.hint, language))

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        message = f"{self.cause}; {self.hint}" if self.hint else self.cause
        return ": ".join(printable(part) for part in (place, ".".join(map(str, self.key)), message) if part)


def printable(text: str) -> str:
    """One line of bounded length that a terminal shows and does not obey."""
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: LONGEST_MESSAGE // 2]}...{text[-LONGEST_MESSAGE // 2 :]}"
    return UNPRINTABLE.sub(lambda found: " " if found[0] in "\t\n\r" else ascii(found[0])[1:-1], text)


class InputError(Exception):
    """The problems that stop a piece of work. With none, it follows from a problem that is already recorded."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        more = ["There are more problems; mend these first."] if len(self.problems) > MAX_PROBLEMS else []
        return "\n".join([*map(str, self.problems[:MAX_PROBLEMS]), *more])


class SetupError(Exception):
    """Something that this computer lacks, and how to install it. Each argument is a line."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


def refuse(cause: str, hint: str = "") -> InputError:
    return InputError(Problem(cause, hint))


@contextmanager
def placed(*key: str | int) -> Iterator[None]:
    """Give the problems raised in the block this key of the spec, unless they have one."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, key=problem.key or key) for problem in error.problems)) from None


@contextmanager
def in_file(path: Path) -> Iterator[None]:
    """Give the problems raised in the block this file, unless they have one."""
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(problem, file=problem.file or str(path)) for problem in error.problems)) from None


class Problems:
    """Collects problems so that the user sees all of them at once. Past MAX_PROBLEMS it raises them."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self.found = list(found)

    def add(self, key: Key, cause: str, hint: str = "") -> None:
        self.extend([Problem(cause, hint, key)])

    def extend(self, problems: Iterable[Problem]) -> None:
        self.found.extend(problems)
        if len(self.found) > MAX_PROBLEMS and len(set(self.found)) > MAX_PROBLEMS:
            raise InputError(*dict.fromkeys(self.found))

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
            self.extend(error.problems)


def closest(word: str, known: Iterable[str], alike: float = 0.6) -> str | None:
    word, folded = word.casefold(), {name.casefold(): name for name in known}
    if word in folded:
        return folded[word]
    names = list(folded)
    if len(names) > MOST_MATCHED:  # a slip seldom spoils both ends of a word
        names = _neighbours(word, names) + [name[::-1] for name in _neighbours(word[::-1], [n[::-1] for n in names])]
    cut = {_ends(name): folded[name] for name in names}
    matches = get_close_matches(_ends(word), cut, n=1, cutoff=alike)
    return cut[matches[0]] if matches else None


def _neighbours(word: str, names: list[str]) -> list[str]:
    ordered = sorted(names)
    at = bisect(ordered, word)
    return ordered[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS]


def _ends(name: str) -> str:
    return name if len(name) <= LONGEST_MATCHED else name[: LONGEST_MATCHED // 2] + name[-LONGEST_MATCHED // 2 :]


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a word that is not among the known ones."""
    names = list(known)
    parts = word.replace(",", " ").split()
    if "," in word and len(parts) > 1 and set(parts) <= set(names):
        return phrase("a list is written [{items}]", items=", ".join(parts))
    if match := closest(word, names):
        return phrase("did you mean `{match}`?", match=match)
    return (
        phrase("choose from {items}", items=listing([f"`{name}`" for name in names], 20))
        if names
        else phrase("remove it")
    )


def listing(items: Sequence[object], most: int = MOST_LISTED) -> str:
    return _and_more(joined(", ", items[:most]), len(items) - most)


def _and_more(shown: str, more: int) -> str:
    return phrase("{shown} and {more:,} more", shown=shown, more=more) if more > 0 else shown


def in_rows(numbers: Sequence[int]) -> str:
    """The one way to name rows of the data, so that `with_own_rows` can tell them by their own file."""
    rows = ", ".join(map(str, numbers[:MOST_LISTED]))
    shown = phrase("in rows {numbers}", numbers=rows) if len(numbers) > 1 else phrase("in row {numbers}", numbers=rows)
    return _and_more(shown, len(numbers) - MOST_LISTED)


def chosen_options(
    given: str | Iterable[str] | None, known: Sequence[Option], noun: Literal["format", "language"]
) -> list[Option]:
    words = [word.strip().lower() for word in (given.split(",") if isinstance(given, str) else given or [])]
    for word in words:
        if word not in known:
            cause = (
                phrase("no format `{word}`", word=word)
                if noun == "format"
                else phrase("no language `{word}`", word=word)
            )
            raise refuse(cause, suggest(word, known))
    return [option for option in known if option in words]
