"""The results.json that compares the groups of `for_each`."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from regreport.results.estimates import Estimate, Number
from regreport.results.findings import Direction, Objection


class GroupCoefficient(Estimate):
    significant: bool | None
    direction: Direction | None
    overturned_by: dict[str, Objection]
    references: dict[str, str]
    """The reference level of each factor that it is measured from."""
    own_scale: bool
    """Whether it rests on a mean or a scale of the group's own rows."""


class GroupModel(TypedDict):
    formula: str
    fit: str
    response: str
    terms: list[str]
    converged: bool
    n: int
    r2: Number
    adj_r2: Number
    deviance_explained: Number
    overdispersed: bool
    separated: bool
    coefficients: dict[str, GroupCoefficient]


class GroupSummary(TypedDict):
    chosen: str | None
    concluding: NotRequired[str]
    """The model that the group's conclusion rests on."""
    models: dict[str, GroupModel]


class GroupResult(GroupSummary):
    rows: int
    folder: str | None
    """Null if its `problems` kept it from being analysed."""
    problems: list[str]


class ForEach(TypedDict):
    column: str
    rows_missing: int
    """The rows that have no value in the column, and so no group."""
    groups: dict[str, GroupResult]


class GroupedResults(TypedDict):
    format: Literal[1]
    alpha: float
    for_each: ForEach
    """A spec with `for_each` writes only this, `format` and `alpha`. Each group has its own results.json."""
