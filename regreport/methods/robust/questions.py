"""Robust fits in an assignment."""

from functools import partial

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.grading.slots import COEFFICIENTS, RMSE, SIGMA, SIGNIFICANT, SLOPE, Draw, Questions, with_normal_errors
from regreport.methods.robust.results import MAD_OF_NORMAL
from regreport.results.model import ModelResult


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    """The outliers that the fit ignores must not widen every simulated error."""
    residuals = model.frame.response - model.fitted
    spread = np.median(np.abs(residuals)) / MAD_OF_NORMAL or np.std(residuals, ddof=1)
    return partial(with_normal_errors, model.fitted, float(spread))


SLOTS = Questions(
    in_detail=(*COEFFICIENTS, SIGNIFICANT, SIGMA, RMSE),
    in_brief=(SLOPE,),
    without_terms=(),
    unrepeatable=("lts",),  # its search is random
    simulate=simulate,
    has_infinite_estimate=lambda entry: False,
    mistakes=lambda asked: (),
    slips=lambda analysis, name: None,
    fractions=(),
    on_sheet=lambda w, model: [],
    defined={
        "interval": r"model/coefficient(s|_findings)/.*/(lower|upper)",
        "partial": r"model/term_tests/.*",
        "plain_vif": r"model/(tests/vif|assumptions/no_collinearity)/.*",
    },
)
