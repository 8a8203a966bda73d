"""What the fits of a categorical response have in place of R²."""

import math

from typing_extensions import TypedDict

from regreport.results.estimates import Number


class PseudoR2(TypedDict, total=False):
    """Each compares the likelihood with that of the model without predictors."""

    mcfadden_r2: Number
    cox_snell_r2: Number
    nagelkerke_r2: Number


def pseudo_r2(deviance: float, null_deviance: float, n: int) -> PseudoR2:
    """For deviances that are -2 log likelihood, as they are when each row has one category."""
    fall = max(null_deviance - deviance, 0.0)
    cox_snell = -math.expm1(-fall / n)
    return {
        "mcfadden_r2": fall / null_deviance,
        "cox_snell_r2": cox_snell,
        "nagelkerke_r2": cox_snell / -math.expm1(-null_deviance / n),
    }
