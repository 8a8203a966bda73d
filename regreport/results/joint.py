"""The test of a variable that enters a model as several terms, as in x + x²."""

from regreport.results.estimates import Number
from regreport.results.findings import Finding


class CurveFinding(Finding):
    """Of all the variable's terms together, by the same kind of test as a term's."""

    terms: list[str]
    critical: Number
    """The table value of a least-squares F."""
