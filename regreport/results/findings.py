"""Whether a term, a coefficient and a whole model matter. Every verdict in a report is read from here."""

from typing import Literal, TypeVar

from typing_extensions import TypedDict

from regreport.results.figures import Coefficient, Number, Tested

Direction = Literal["positive", "negative"]
Change = Literal["lost", "gained", "reversed"]


class Objection(TypedDict):
    """What becomes of a finding under a remedy, and its p-value there."""

    change: Change
    p_value: Number


class Finding(Tested):
    test: str | None
    """The test that it rests on: f, robust_f, wald_f, likelihood_ratio or quasi_f for a term; t, robust_t, wald_z or
    quasi_t for a coefficient."""
    significant: bool | None
    """Null where there is no test."""
    direction: Direction | None
    """The coefficient's sign. A term of several columns has none."""
    overturned_by: dict[str, Objection]
    """The models of the spec that remedy this one and disagree with the finding."""


class CoefficientFinding(Coefficient, Finding):
    """A coefficient's figures by the test that is valid for it."""


class Conclusion(TypedDict):
    """The model that the summary rests on. A finding that a remedy overturns is undecided here."""

    model: str
    findings: dict[str, Finding]
    overall_finding: Finding


F = TypeVar("F", bound=Finding)


def standing(finding: F) -> F:
    """A finding as a summary may state it: undecided, if a remedy overturns it."""
    if finding["overturned_by"]:
        finding = finding.copy()
        finding["significant"] = finding["direction"] = None
    return finding
