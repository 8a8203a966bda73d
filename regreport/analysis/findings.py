"""Whether a term, a coefficient and the whole model matter. It is decided here, and everything else reads it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from regreport.analysis.jsonable import Json, plain
from regreport.analysis.model import FittedModel
from regreport.analysis.quasi_poisson import quasi_poisson


@dataclass(frozen=True)
class Tests:
    """The tests that a model's conclusions rest on, as rows of its results, and their names."""

    term_test: str | None
    terms: Mapping[str, Any]
    overall: Any
    coefficient_test: str | None
    coefficients: Mapping[str, Any]


def finding_results(model: FittedModel, entry: Json, alpha: float) -> Json:
    """`entry` holds the model's coefficients and its family's results."""
    tests = TESTS[model.family](entry)
    coefficients = coefficient_findings(tests.coefficient_test, tests.coefficients, alpha)
    terms = {}
    for term in model.terms:
        only = coefficients.get(model.columns[term.columns[0]].name) if len(term.columns) == 1 else None
        decision = _decision(tests.term_test, plain(tests.terms.get(term.label)) or {}, alpha)
        terms[term.label] = decision | {"direction": only["direction"] if only else None}
    return {
        "findings": terms,
        "coefficient_findings": coefficients,
        "overall_finding": _decision(tests.term_test, plain(tests.overall) or {}, alpha),
    }


def coefficient_findings(test: str | None, rows: Mapping[str, Any], alpha: float) -> Json:
    return {
        name: {**row, **_decision(test, row, alpha), "direction": _direction(row["estimate"])}
        for name, row in plain(rows).items()
    }


def _decision(test: str | None, row: Json, alpha: float) -> Json:
    p = row.get("p_value")
    return {
        "test": None if p is None else test,
        "statistic": row.get("statistic"),
        "p_value": p,
        "significant": None if p is None else p < alpha,
    }


def _direction(estimate: float | None) -> str | None:
    return None if not estimate else "positive" if estimate > 0 else "negative"


def _linear(entry: Json) -> Tests:
    """With robust standard errors, these rows already hold Wald's tests."""
    kind = "robust_" if entry.get("standard_errors") else ""
    return Tests(f"{kind}f", entry["anova"]["partial"], entry["f"], f"{kind}t", entry["coefficients"])


def _robust(entry: Json) -> Tests:
    return Tests("wald_f", entry["term_tests"], None, "t", entry["coefficients"])


def _glm(entry: Json) -> Tests:
    if quasi := quasi_poisson(entry):
        return Tests("quasi_f", quasi.get("partial", {}), quasi.get("overall"), "quasi_t", quasi["coefficients"])
    tests = entry["deviance_tests"] or {}
    names = ("f", "t") if entry["fit"] == "gamma" else ("likelihood_ratio", "wald_z")
    return Tests(names[0], tests.get("partial", {}), tests.get("overall"), names[1], entry["coefficients"])


TESTS: dict[str, Callable[[Json], Tests]] = {
    "linear": _linear,
    "robust": _robust,
    "glm": _glm,
    "loess": lambda entry: Tests(None, {}, None, None, {}),
}
