"""The distribution of the response itself, before any model."""

from typing import cast

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.engine.checks import TESTS
from regreport.engine.checks.base import Skipped, Subject
from regreport.engine.least_squares import fit_ols
from regreport.results.checks import TestResult
from regreport.results.data import ResponseShape
from regreport.spec.model import Spec

LARGEST = 1e100  # an untransformed response may be too large to square


def response_distribution(model: FittedModel, spec: Spec) -> ResponseShape | None:
    """None for a response with too few different values to have a shape."""
    values = model.observed
    if len(np.unique(values[:10_000])) < 3 or not np.abs(values).max() < LARGEST:
        return None
    subject = Subject(fit_ols(np.ones((len(values), 1)), values, True), [], [], spec.alpha, spec.vif_limit)
    for test in () if subject.fit.is_perfect else ("shapiro_wilk", "jarque_bera"):
        try:
            outcome = TESTS[test](subject)
        except Skipped:
            continue
        figures = cast(TestResult, outcome.figures)
        return {"name": str(model.transform.original), "test": test, **figures, "passed": outcome.passed}
    return None
