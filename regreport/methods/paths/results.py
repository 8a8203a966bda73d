"""What a path analysis adds to the results."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal, cast

from typing_extensions import TypedDict

from regreport.formula.design import Part
from regreport.results.estimates import Number, Tested
from regreport.results.model import Details
from regreport.results.model_data import ModelData
from regreport.results.whole import Results

Mediation = Literal["none", "partial", "competitive", "inconsistent", "full", "assumed", "undecided"]


class PathEffect(TypedDict):
    variables: list[str]
    """From the first to the last. A level of a factor is named as its coefficient is."""
    estimate: float
    standardized: float
    significant: bool | None
    """A direct effect by its t test, and null if a remedy overturns that. The others by their bootstrap intervals."""


class DirectEffect(PathEffect, Tested):
    model: str
    std_error: Number


class Sobel(Tested):
    std_error: Number
    """To the first order, from the standard errors of the route's coefficients."""
    significant: bool | None


class Percentiles(TypedDict):
    """Of an effect in the resamples. `lower` and `upper` cover 1 - alpha."""

    lower: Number
    upper: Number
    one_tailed_lower: Number
    one_tailed_upper: Number
    draws: int
    """The resamples in which the effect could be estimated."""


class IndirectEffect(PathEffect):
    sobel: Sobel
    bootstrap: Percentiles
    borderline: bool
    """Whether a limit is so near zero that other resamples could decide otherwise."""


class EffectSum(TypedDict):
    estimate: float
    standardized: float
    significant: bool | None
    bootstrap: Percentiles


class TotalEffect(PathEffect):
    """The sum over every route between two variables."""

    routes: list[str]
    """The indirect ones."""
    indirect: EffectSum
    bootstrap: Percentiles
    mediation: Mediation
    """`none` without a significant indirect route, and `inconsistent` if such routes have opposite signs. Otherwise
    `full` if the direct effect is not significant, `partial` if it is, `competitive` if it is and has the opposite sign
    to those routes, `assumed` if the equation has no direct path, and `undecided` if that path has no verdict."""


class PathEquation(TypedDict):
    response: str
    r2: float
    residual_path: float
    """The root of 1 - R²."""


class PathAnalysis(TypedDict):
    """Effects are keyed by their routes, such as `x -> z -> y`; a total effect by its two ends."""

    n: int
    equations: dict[str, PathEquation]
    """By model, each after those that it depends on."""
    direct: dict[str, DirectEffect]
    indirect: dict[str, IndirectEffect]
    total: dict[str, TotalEffect]
    total_r2: float
    """1 less the product of the equations' unexplained shares."""
    draws: int
    groups: int | None
    """A large table's rows are dealt at random into this many groups, and the groups are resampled."""


class PathDetails(TypedDict, total=False):
    path_analysis: PathAnalysis


def paths_of(results: Results) -> PathAnalysis:
    return cast(PathDetails, results)["path_analysis"]


def route_key(variables: Iterable[str]) -> str:
    return " -> ".join(variables)


def ends_key(effect: PathEffect) -> str:
    return route_key((effect["variables"][0], effect["variables"][-1]))


def causes(model: ModelData) -> list[Part]:
    """One for each slope of an equation."""
    return [column.parts[0] for column in model.columns[1:]]


def outcome(model: ModelData) -> Part:
    return Part(model.formula.response)


def variable_names(equations: Iterable[ModelData]) -> dict[Part, str]:
    """One name in the whole system. A dummy whose name is taken in another equation gives way there too."""
    parts = dict.fromkeys(part for model in equations for part in (*causes(model), outcome(model)))
    uses = Counter(part.name for part in parts)
    return {p: (replace(p, is_name_taken=True) if p.suffix and uses[p.name] > 1 else p).name for p in parts}


SLOTS = Details({Results: PathDetails})
