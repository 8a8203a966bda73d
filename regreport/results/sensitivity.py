"""What becomes of a model's verdicts when one of its most influential rows is left out."""

from typing_extensions import TypedDict

from regreport.results.estimates import Number
from regreport.results.findings import Objection


class WithoutRow(TypedDict):
    """The same terms refitted without one row, and judged by the model's own tests."""

    row: int
    cooks_distance: float
    r2: Number
    predicted_r2: Number
    terms: dict[str, Objection]
    """Those whose verdict changes, with the new p-value."""
    one_of: dict[str, int]
    """For those of them that have the usual t test, how many rows change the verdict, each on its own."""
    shifted: dict[str, float]
    """The new estimates of the significant coefficients that change by a fifth or more."""
    overall: Objection | None
    """The test of all terms together, if its verdict changes."""
    hypotheses: dict[str, bool]
    """Those whose decision changes, and whether each is then supported."""


def changes_a_verdict(refit: WithoutRow) -> bool:
    return bool(refit["terms"] or refit["overall"] or refit["hypotheses"])
