"""A first model for a table that nobody has described yet: one that can be fitted, with names fit for a formula."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regreport.core.problems import InputError, refuse
from regreport.core.table import Table
from regreport.data.guessing.identifiers import is_identifier
from regreport.formula.operations import size_problems
from regreport.formula.syntax import Name

MOST_LEVELS = 12
MOST_PREDICTORS = 30
ROWS_FOR_EACH_SLOPE = 3
LONGEST_NAME = 20
LONGEST_KEY = 900  # of a header under `rename`; YAML allows a key on one line 1,024 characters
FILLERS = {"yang", "dan", "di", "ke", "dari", "per", "pada", "untuk", "dengan", "the", "of", "in", "and", "a"}


@dataclass(frozen=True)
class Guess:
    response: str
    predictors: list[str]
    left_out: dict[str, str]  # and why

    def formula(self, renamed: Mapping[str, str]) -> str:
        response, *predictors = (renamed.get(name, name) for name in (self.response, *self.predictors))
        return f"{response} ~ {' + '.join(predictors) or 1}"


def first_model(table: Table) -> Guess:
    """Guessed from the file's own headers, since a short name has lost a mark such as "(Y)"."""
    columns, missing = table.columns, {name: column.missing for name, column in table.columns.items()}
    distinct = {name: len(np.unique(column.values[~missing[name]])) for name, column in columns.items()}

    def usable_rows(names: Sequence[str]) -> int:
        rows = ~np.logical_or.reduce([missing[name] for name in names])
        all_vary = rows.any() and all(np.ptp(columns[name].values[rows]) > 0 for name in names)
        return int(rows.sum()) if all_vary else 0

    left_out = {name: reason for name in columns if (reason := _unusable(name, table, distinct[name]))}
    numeric = [name for name, column in columns.items() if column.kind == "number" and name not in left_out]
    if not numeric:
        if faults := [problem for problems in table.faults.values() for problem in problems]:
            raise InputError(*faults)
        raise refuse("no column holds numbers that vary", "a regression needs one as its response")
    marked = [name for name in numeric if re.search(r"^y$|\(y\)", name, re.I)]
    measured = [name for name in numeric if distinct[name] > 2]
    response = marked[0] if marked else (measured or numeric)[-1]
    predictors: list[str] = []
    fewest = usable_rows([response]) / 2
    for name in columns:
        if name == response or name in left_out:
            continue
        remaining = usable_rows([response, *predictors, name])
        slopes = sum(max(1, len(columns[other].levels) - 1) for other in (*predictors, name))
        if remaining < fewest:
            left_out[name] = "too many missing values"
        elif len(predictors) == MOST_PREDICTORS or slopes * ROWS_FOR_EACH_SLOPE > remaining:
            left_out[name] = "the model is large enough for this many rows"
        else:
            predictors.append(name)
    return Guess(response, predictors, left_out)


def _unusable(name: str, table: Table, distinct: int) -> str:
    column = table.columns[name]
    if faults := [*table.faults.get(name, ()), *size_problems(name, column.values[~column.missing])]:
        return f"{faults[0].cause}; {faults[0].hint}"
    if distinct < 2:
        return "it does not vary"
    if is_identifier(name, column):
        return "it only names the rows"
    if column.kind == "date":
        return "a date"
    return f"{len(column.levels):,} categories" if len(column.levels) > MOST_LEVELS else ""


def short_names(headers: Sequence[str]) -> dict[str, str]:
    """New names for the headers that are too long or too full of symbols. No two names differ only in case."""
    awkward = [header for header in headers if len(header) > LONGEST_NAME or str(Name(header)) != header]
    taken = {header.casefold() for header in headers if header not in awkward}
    words = {header: _words(header) for header in awkward}
    counts = Counter(word for found in words.values() for word in set(found))
    names = {}
    for header, found in words.items():
        # A questionnaire repeats its opening words in every question; what tells them apart is the rest.
        telling = [word for word in found if counts[word] <= max(2, len(awkward) / 3)]
        stem = _joined(found if len("_".join(found)) <= LONGEST_NAME else telling or found)
        name, number = stem, 1
        while name in taken or str(Name(name)) != name:
            number += 1
            name = f"{stem}_{number}"
        taken.add(name)
        names[header] = name
    return names


def _words(header: str) -> list[str]:
    """Without accents, small words, or the unit in brackets."""
    plain = unicodedata.normalize("NFKD", header).encode("ascii", "ignore").decode().lower()
    found = re.findall(r"[a-z0-9]+", re.sub(r"\(.*?\)", " ", plain)) or re.findall(r"[a-z0-9]+", plain)
    return list(dict.fromkeys(word for word in found if word not in FILLERS))


def _joined(words: list[str]) -> str:
    name = words[0][:LONGEST_NAME] if words else "x"
    for word in words[1:]:
        if len(name) + 1 + len(word) > LONGEST_NAME:
            break
        name += f"_{word}"
    return f"x{name}" if name[0].isdigit() else name
