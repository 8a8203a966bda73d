"""The distribution of the response itself, before any model."""

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.engine.checks import CHECKS
from regreport.engine.checks.base import Skipped, Subject
from regreport.engine.fits.ols import fit_ols
from regreport.spec.model import Spec

LARGEST = 1e100  # an untransformed response may be too large to square


def response_distribution(model: FittedModel, spec: Spec) -> Json | None:
    """None for a response with too few different values to have a shape."""
    values = model.observed
    if len(np.unique(values[:10_000])) < 3 or not np.abs(values).max() < LARGEST:
        return None
    subject = Subject(fit_ols(np.ones((len(values), 1)), values, True), [], [], spec.alpha, spec.vif_limit)
    for test in () if subject.fit.is_perfect else ("shapiro_wilk", "jarque_bera"):
        try:
            outcome = CHECKS[test].run(subject)
        except Skipped:
            continue
        return {"name": str(model.transform.original), "test": test, **outcome.figures, "passed": outcome.passed}
    return None
