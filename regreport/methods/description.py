"""What a method says of itself. Code outside its folder asks this, and never asks for its name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal

from pydantic import BaseModel

EffectScale = Literal["difference", "odds_ratio", "rate_ratio", "mean_ratio", "latent"]
Part = Literal["results", "fitting", "chapter", "thesis", "tutorial", "r_code", "questions"]


@dataclass(frozen=True)
class Link:
    """Between the mean and the sum of the terms. Fits with the same link have coefficients on one scale."""

    tex: str  # the left side of a fitted equation
    mean_tex: str  # the mean, with @z for the right side, or @sum for it in brackets
    mean: Callable[[float], float]  # for this sum
    limit: float  # for a sum further from zero, the mean would overflow or print as certain


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    """Of one value of a model's `fit`."""

    options: tuple[str, ...] = ()  # the keys of a model that it takes, of those that not every fit does
    response: Literal["measurement", "event", "count", "positive", "ordered", "category"] = "measurement"
    link: Link | None = None
    effects: EffectScale | None = "difference"  # not a difference under a link; None without coefficients
    assumes: tuple[str, ...] = ("no_collinearity",)  # the assumptions that can be tested on it
    tests: tuple[str, ...] = ()  # its usual tests of them, if not the template's
    thesis_tests: tuple[str, ...] = ()  # its own, which a thesis and `tests: all` add to the usual ones
    likelihood: Literal["density", "probability"] | None = None  # AIC compares only likelihoods of one kind
    loss: Literal["squared", "absolute"] | None = None  # of the rows' residuals, if it finds the exact minimum
    resists: Literal["far_responses", "far_predictors"] | None = None  # the second includes the first
    has_r2: bool = False
    takes_offset: bool = (
        False  # its formula may have offset(), which `Settings` and `FittedModel.fit_at` then bring to it
    )
    is_differenced: bool = False  # it fits each row less a share of the row before, so the rows are a series
    is_panel: bool = False  # it may give each unit or period an intercept of its own
    is_penalized: bool = False  # it shrinks its coefficients, perhaps to zero, and so has no tests
    stays_finite: bool = False  # even where a predictor separates the outcomes
    is_random: bool = False  # its search draws random numbers

    @property
    def is_least_squares(self) -> bool:
        return self.loss == "squared"

    @property
    def has_categories(self) -> bool:
        """The response and its predictions are then places in the formula's `categories`, and never amounts."""
        return self.response in ("ordered", "category")

    @property
    def checks_residuals(self) -> bool:
        return "normality" in self.assumes


@dataclass(frozen=True)
class Method:
    """An estimator has `fits`. A procedure has none, and works on the data or on the estimators' fits."""

    name: str  # the `family` of its models in the results
    package: str
    fits: Mapping[str, Capabilities] = field(default_factory=dict)
    options: type[BaseModel] | None = None  # the keys that it adds to a model
    lacks: tuple[Part, ...] = ()

    def slots(self, part: Part) -> Any:
        """The `SLOTS` of that module in its folder. None only if it says that it lacks the part."""
        return None if part in self.lacks else import_module(f"{self.package}.{part}").SLOTS
