"""The columns of the design matrix, with R's treatment coding and names."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.formula.frame import Variables
from regreport.formula.operations import size_problems
from regreport.formula.syntax import Call, Node
from regreport.formula.terms import Formula, Term

INTERCEPT = "(Intercept)"
MAX_COLUMNS = 2000
MAX_CELLS = 250_000_000  # 2 GB


@dataclass(frozen=True)
class Part:
    """One factor of a column's product: a number, one degree of a polynomial, or one level's indicator."""

    variable: Node
    index: int = 0
    suffix: str = ""
    reference: str | None = None  # the level that this one is compared with, if any is left out
    is_name_taken: bool = field(default=False, compare=False)

    @property
    def name(self) -> str:
        """R's, such as `X11` for level 1 of X1, or `X1=1` if another column has that name too."""
        return f"{self.variable}{'=' if self.is_name_taken else ''}{self.suffix}"


@dataclass(frozen=True)
class DesignColumn:
    term: Term
    parts: tuple[Part, ...]

    @property
    def name(self) -> str:
        return ":".join(part.name for part in self.parts) or INTERCEPT

    @property
    def identity(self) -> frozenset[tuple[Node, int]]:
        """The same for equal columns, whatever the order and coding of their terms."""
        return frozenset((part.variable, part.index) for part in self.parts)


def design_columns(formula: Formula, variables: Variables, every_level: bool = False) -> list[DesignColumn]:
    """With `every_level` no reference level is left out, so the columns of any smaller model are among these."""
    columns = [DesignColumn((), ())] if formula.intercept else []
    needs_constant = not formula.intercept
    for position, term in enumerate(formula.terms):
        choices = []
        for variable in term:
            contrasts = False
            if variables[variable][0].has_levels:
                contrasts = _margin_is_in(term, variable, formula.terms[:position]) and not every_level
                if needs_constant:  # without an intercept, the first factor keeps all of its levels
                    contrasts = needs_constant = False
            choices.append(_parts(variable, variables, contrasts))
        if len(columns) + math.prod(map(len, choices)) > MAX_COLUMNS:
            raise refuse(
                phrase("the model has more than {most:,} coefficients", most=MAX_COLUMNS),
                "use fewer levels or interactions",
            )
        # The first variable's levels change fastest.
        columns += [DesignColumn(term, parts[::-1]) for parts in product(*reversed(choices))]
    return _named_apart(columns, variables)


def _named_apart(columns: list[DesignColumn], variables: Variables) -> list[DesignColumn]:
    """A variable that a selection left out keeps its claim to a name, since the steps are reported too."""
    if not _may_clash(variables):
        return columns
    parts = [part for column in columns for part in column.parts]
    parts += [part for variable in variables for part in _parts(variable, variables, contrasts=True)]
    owners = Counter(name for name, _ in {(part.name, part.variable) for part in parts})
    whole = Counter(column.name for column in columns)  # a level with a colon in it can spell an interaction

    def apart(part: Part, column: DesignColumn) -> Part:
        is_taken = part.suffix and (owners[part.name] > 1 or whole[column.name] > 1)
        return replace(part, is_name_taken=True) if is_taken else part

    return [replace(column, parts=tuple(apart(part, column) for part in column.parts)) for column in columns]


def _may_clash(variables: Variables) -> bool:
    suffixes = [
        found[0].levels or (range(1, len(found) + 1) if len(found) > 1 else [""]) for found in variables.values()
    ]
    if all(own == [""] for own in suffixes):
        return False
    names = [f"{stem}{suffix}" for stem, own in zip(map(str, variables), suffixes, strict=True) for suffix in own]
    return len(set(names)) < len(names) or any(":" in name for name in names)


def design_matrix(columns: Sequence[DesignColumn], variables: Variables, rows: int) -> Floats:
    if rows * len(columns) > MAX_CELLS:
        cause = phrase(
            "{rows:,} rows by {count:,} coefficients is more than the limit of {most:,} numbers",
            rows=rows,
            count=len(columns),
            most=MAX_CELLS,
        )
        raise refuse(cause, "use fewer levels, interactions or rows")
    matrix = np.ones((rows, len(columns)), order="F")
    for position, column in enumerate(columns):
        for part in column.parts:
            source = variables[part.variable]
            values = source[0].values == part.index if source[0].has_levels else source[part.index].values
            matrix[:, position] *= values
            # Checked after each factor, so that a product is refused before it can overflow or vanish.
            if part is not column.parts[0] and (problems := size_problems(column.name, matrix[:, position])):
                raise InputError(*problems)
    return matrix


def _margin_is_in(term: Term, variable: Node, earlier: Sequence[Term]) -> bool:
    margin = set(term) - {variable}
    return not margin or any(margin.issubset(other) for other in earlier)


def _parts(variable: Node, variables: Variables, contrasts: bool) -> list[Part]:
    columns = variables[variable]
    if levels := columns[0].levels:
        reference = levels[0] if contrasts else None
        return [Part(variable, index, level, reference) for index, level in enumerate(levels) if index or not contrasts]
    if isinstance(variable, Call) and len(columns) > 1:
        return [Part(variable, index, str(index + 1)) for index in range(len(columns))]
    return [Part(variable)]
