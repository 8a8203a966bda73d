"""The decision on each research hypothesis. It is read off a model's findings, and is no second test."""

from typing import Literal, NotRequired

from regreport.results.estimates import Number, Tested
from regreport.results.findings import Change, Direction, Objection

Outcome = Literal["supported", "not_significant", "opposite", "left_out", "overturned", "untested"]
Kind = Literal["effect", "bend", "part", "together", "indirect"]


class Retest(Tested):
    """A hypothesis again, with clustered standard errors and as many tails."""

    supported: bool | None
    change: Change | None
    """`lost` or `gained`, if it is significant with only one kind of errors, whether for or against the hypothesis."""


class HypothesisResult(Tested):
    """`p_value` is one-sided if the hypothesis is `one_tailed`."""

    supported: bool | None
    """Null if the outcome is `overturned` or `untested`."""
    outcome: Outcome
    """`opposite` is significant with the other sign. A term that selection dropped is `left_out`. `overturned` means
    that a remedy decides otherwise, and `untested` that the model has no test of it."""
    estimate: Number
    """The coefficient. Null for a term that has several, and for all terms together."""
    significant: bool | None
    """Whether `p_value` is below alpha."""
    test: str | None
    """The test that it rests on, named as in a finding."""
    found: Direction | None
    """The direction in the data. It is the opposite of the estimate's sign under a transformation such as 1/y."""
    overturned_by: dict[str, Objection]
    stated: bool
    """Whether the spec states it. A thesis whose spec states none numbers its own."""
    model: str
    kind: Kind
    """An `effect` is a variable's whole effect, or an interaction, and a `bend` is the square of a parabola. The test
    of a `part` is not about a whole effect: the term is also in a product, or is a factor tested against zero."""
    route: NotRequired[str]
    """Of an `indirect` effect: its key in `path_analysis.indirect`. Its bootstrap interval decides it and gives
    `significant`, while `statistic` and `p_value` are Sobel's."""
    term: str | None
    """As the model has it: `log(x)` for a hypothesis on `x`. Null for all terms together."""
    terms: list[str]
    """Those that are tested. A variable that enters as a curve has several, of which `term` is the first."""
    variables: list[str]
    """Those of the term, as the hypothesis names them."""
    coefficient: str | None
    direction: Direction | None
    """The one that is expected."""
    one_tailed: bool
    t_critical: Number
    """Of a least-squares t test, with as many tails as the hypothesis has."""
    differs_in: list[str]
    """Other models of the same response that test the whole of the term, and find its significance the other way."""
    clustered: NotRequired[Retest]
    """Where a panel's errors call for clustering, and the model's own standard errors are classical."""
