"""Whether a term, a coefficient and the whole model matter. It is decided here, and everything else reads it."""

import math
from collections.abc import Mapping

from regreport.analysis.model import FittedModel, Tests
from regreport.engine.nested import NestedOutcome
from regreport.results.figures import Coefficient, Number, Tested
from regreport.results.findings import CoefficientFinding, Direction, Finding
from regreport.results.plain import plain
from regreport.results.whole import NestedTest


def coefficient_findings(model: FittedModel, alpha: float) -> dict[str, CoefficientFinding]:
    test = model.coefficient_test(alpha)
    return {
        name: {**row, **finding(test, row, alpha), "direction": _direction(row)}
        for name, row in model.coefficients(alpha, model.tested(alpha)).items()
    }


def term_findings(
    model: FittedModel, tests: Tests, coefficients: Mapping[str, CoefficientFinding], alpha: float
) -> dict[str, Finding]:
    found = {term.label: finding(tests.of_terms, tests.terms.get(term.label), alpha) for term in model.terms}
    for term in model.terms:
        if len(term.columns) == 1 and (only := coefficients.get(model.columns[term.columns[0]].name)):
            found[term.label]["direction"] = only["direction"]
    return found


def finding(test: str | None, row: Tested | None, alpha: float) -> Finding:
    p = row["p_value"] if row else None
    return {
        "test": None if p is None else test,
        "statistic": row["statistic"] if row else None,
        "p_value": p,
        "significant": is_significant(p, alpha),
        "direction": None,
        "overturned_by": {},
    }


def is_significant(p: Number, alpha: float) -> bool | None:
    return None if p is None or math.isnan(p) else p < alpha


def _direction(row: Coefficient) -> Direction | None:
    return None if not row["estimate"] else "positive" if row["estimate"] > 0 else "negative"


def judged(test: NestedOutcome, alpha: float) -> NestedTest:
    found: NestedTest = plain(test)
    return {**found, "significant": is_significant(test.p_value, alpha)}
