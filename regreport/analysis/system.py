"""Models that are the equations of one system: they share their rows, and none is a rival of another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from regreport.core.problems import Problems
from regreport.results.hypotheses import HypothesisResult
from regreport.results.model import ModelResult
from regreport.results.whole import Results
from regreport.spec.hypothesis import Hypothesis
from regreport.spec.model import Spec

if TYPE_CHECKING:
    from regreport.analysis.model import FittedModel

Equations = Mapping[str, "FittedModel"]


@dataclass(frozen=True, kw_only=True)
class System:
    """What the analysis asks of the procedure that takes the models listed in `path_analysis`."""

    check: Callable[[Spec, Problems], None]  # their settings, before any is fitted
    in_order: Callable[[Equations], list[str]]  # the last leads the report; it refuses those that make no system
    results: Callable[[Equations, Mapping[str, ModelResult], Spec], Mapping[str, object]]  # keys of the whole results
    of_route: Callable[[Hypothesis, Equations, Results], Hypothesis | HypothesisResult]  # decided, or as one on a term
    numbered: Callable[[Equations, Results], Sequence[HypothesisResult]]  # after a thesis's own on the terms
