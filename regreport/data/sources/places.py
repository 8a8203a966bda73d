"""Problems in stacked data, told by the file and that file's own row."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from regreport.core.phrases import Phrase, joined, phrase, rewritten
from regreport.core.problems import Problem
from regreport.data.reading.record import Reading

ROWS = ("in row {numbers}", "in rows {numbers}")  # the templates of `problems.in_rows`


def with_own_rows(problem: Problem, parts: Sequence[Reading]) -> Problem:
    """The steps and the fits know only the stacked table's row numbers. The cases to predict have their own."""
    if not parts or problem.file or problem.key[:1] == ("predict",):
        return problem
    ends = [part["last_row"] for part in parts[:-1]]

    def told(text: str) -> str:
        if not isinstance(text, Phrase) or text.template not in ROWS:
            return text
        places = []
        for index, rows in groupby(map(int, text.values["numbers"].split(", ")), lambda row: bisect_left(ends, row)):
            own = [str(row - parts[index]["first_row"] + 1) for row in rows]
            numbers, file = ", ".join(own), parts[index]["file"]
            places.append(
                phrase("rows {numbers} of `{file}`", numbers=numbers, file=file)
                if len(own) > 1
                else phrase("row {numbers} of `{file}`", numbers=numbers, file=file)
            )
        return phrase("in {places}", places=joined(", ", places))

    return replace(problem, cause=rewritten(problem.cause, told))
