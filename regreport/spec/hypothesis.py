"""A research hypothesis. Each field's docstring is its description in the JSON Schema."""

import re
from typing import Annotated, Literal

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.spec.fields import Scalar, Section, Text
from regreport.spec.validators import at_most, checked, shorthand

ALL_TERMS = "all"
ARROW = re.compile("->|→")
MAX_HYPOTHESES = 200


class Hypothesis(Section):
    term: Scalar = ""
    """A predictor, an interaction such as `x:z`, or `all` for the simultaneous test."""
    route: Scalar | None = None
    """In place of `term`, an indirect effect of the path analysis, such as `x -> z -> y`."""
    direction: Literal["positive", "negative"] | None = None
    """The sign that is expected. Leave it out for either."""
    model: Scalar | None = None
    """The model that tests it; by default the chosen one."""
    one_tailed: bool = False
    """Halves the p-value on the side of `direction`."""
    statement: Text = {}
    """The hypothesis in your own words."""

    @property
    def stops(self) -> list[str]:
        """The variables of its route."""
        return [word.strip() for word in ARROW.split(self.route or "")]


def _check(hypothesis: Hypothesis) -> None:
    if bool(hypothesis.term) == bool(hypothesis.route) or ARROW.search(re.sub("`[^`]*`", "", hypothesis.term)):
        raise refuse("a hypothesis needs either a `term` or a `route`", "write `term: x`, or `route: x -> z -> y`")
    if hypothesis.route and (len(hypothesis.stops) < 2 or not all(hypothesis.stops)):
        raise refuse("this is not a route", "write it as `route: x -> z -> y`")
    if hypothesis.route and hypothesis.model:
        raise refuse("a route names its own equations", "remove `model`")
    if hypothesis.term == ALL_TERMS and (hypothesis.direction or hypothesis.one_tailed):
        raise refuse("the simultaneous test has no direction", "remove `direction` and `one_tailed`, or name one term")
    if hypothesis.one_tailed and not hypothesis.direction:
        raise refuse("a one-tailed test needs a direction", "add `direction: positive` or `direction: negative`")


def _check_names(hypotheses: dict[str, Hypothesis]) -> None:
    if not all(name.strip() for name in hypotheses):
        raise refuse("a hypothesis has no name", "give it one, such as H1")


Hypotheses = Annotated[
    dict[str, Annotated[Hypothesis, shorthand("term", str | Hypothesis), checked(_check)]],
    at_most(MAX_HYPOTHESES, phrase("hypotheses"), "list fewer"),
    checked(_check_names),
]
