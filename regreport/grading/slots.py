"""What an assignment asks of a method: the `SLOTS` of its `questions` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, cast

from numpy.random import RandomState

from regreport.analysis.model import FittedModel
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats
from regreport.methods import method_of, procedures
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.model import Model

Keys = tuple[str, ...]  # of a path
Draw = Callable[[RandomState], Floats]  # a response for each row, on the model's scale; it must pickle, for the workers


@dataclass(frozen=True)
class Draft:
    """A default question. It is left out if the results have no answer to it."""

    name: str
    answer: str  # its path under the model; `{term}` is the first coefficient after the intercept
    sentence: str = ""  # its entry under `rubric.ask`, if that is not its name
    points: int | None = None  # if not the usual one
    follows: str = ""  # `{prefix}` stands before the name of another question on the model
    is_below_alpha: bool = False  # asks whether the value is
    unless: str = ""  # a key of the model's results that rules the question out
    only_with: str = ""  # a path under the model that must have a value too


INTERCEPT = Draft("intercept", "coefficients.(Intercept).estimate")
SLOPE = Draft("slope", "coefficients.{term}.estimate", points=2)
COEFFICIENTS = (
    INTERCEPT,
    SLOPE,
    Draft("se", "coefficients.{term}.std_error"),
    Draft("statistic", "coefficients.{term}.statistic", follows="{prefix}slope / {prefix}se"),
    Draft("p", "coefficients.{term}.p_value"),
)
SIGNIFICANT = Draft("significant", "coefficients.{term}.p_value", follows="{prefix}p < {alpha}", is_below_alpha=True)
SIGMA, RMSE, AIC = Draft("sigma", "sigma"), Draft("rmse", "errors.train.rmse"), Draft("aic", "aic")


@dataclass(frozen=True)
class Mistake:
    name: str  # of its sentence
    value: Any  # an answer; while the mistakes are gathered, whatever stands at its place in the results
    source: str = ""  # the row, column or model that the value belongs to


@dataclass(frozen=True)
class Asked:
    """A figure of one student's model. Its key may be an earlier version's, so it is read by path."""

    entry: Json
    keys: Keys  # under the model
    slips: Json  # what the slot of that name gave
    alpha: float

    def at(self, *keys: str) -> Any:
        return value_at(self.entry, keys)


@dataclass(frozen=True, kw_only=True)
class Questions:
    """An estimator's part in an assignment. No slot has a default, so a method with nothing for one says so."""

    # The default questions. One model is asked about in detail, and the others in brief.
    in_detail: Sequence[Draft]
    in_brief: Sequence[Draft]
    without_terms: Sequence[Draft]  # in place of the brief ones, for `y ~ 1`
    unrepeatable: Sequence[str]  # the fits that another program need not find, asked about only if no other is

    simulate: Callable[[FittedModel, ModelResult], Draw]  # from the fit to all rows, and the results of the whole data
    has_infinite_estimate: Callable[[ModelResult], bool]  # a variant that gains one is drawn again

    mistakes: Callable[[Asked], Iterable[Mistake]]  # the more telling first
    slips: Callable[[Analysis, str], Json | None]  # wrong figures that take the data, to store with the key
    fractions: Sequence[str]  # the keys of its own figures that may be given as percentages

    on_sheet: Callable[[Writer, Model], list[Markup]]  # how to make the fit, after the R call
    defined: Mapping[str, str]  # by an entry under `class.task.defined`, a pattern of the paths that need it
    # For a path under the model whose answer is a word of its own: each option, and what else a student may call it.
    choices: Mapping[Keys, Mapping[str, Sequence[str]]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ProcedureQuestions:
    drafts: Callable[[Results], Sequence[tuple[Draft, str]]]  # with whole paths, each with what `{term}` stands for
    defined: Mapping[str, str]  # as an estimator's


def procedure_questions() -> list[ProcedureQuestions]:
    return [slots for method in procedures() if (slots := method.slots("questions"))]


def slots_of(fit: str) -> Questions:
    return cast(Questions, method_of(fit).slots("questions"))


def with_normal_errors(means: Floats, spread: Floats | float, random: RandomState) -> Floats:
    return means + random.normal(0, spread, len(means))


def value_at(tree: Any, keys: Keys) -> Any:
    """None where there is no such value."""
    with suppress(LookupError, TypeError, ValueError):
        for key in keys:
            tree = tree[int(key) if isinstance(tree, list) else key]
        return tree
    return None
