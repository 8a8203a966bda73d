"""Wald's test of a term's coefficients together, which SPSS prints above those of a factor."""

from collections.abc import Sequence

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.core.arrays import TermColumns
from regreport.engine.distributions import chi_square_p_value
from regreport.engine.qr import back_substitute
from regreport.methods.glm.fitting.fit import GeneralizedFit
from regreport.methods.glm.results import WaldTest


def wald_tests(fit: GeneralizedFit, terms: Sequence[TermColumns], alpha: float) -> dict[str, WaldTest]:
    """Of the terms that have several estimates, all of them finite."""
    found: dict[str, WaldTest] = {}
    for term in terms if fit.converged else ():
        places = np.flatnonzero(np.isin(fit.basis.kept, term.columns))
        if len(places) > 1 and {*term.columns}.isdisjoint(fit.unbounded):
            root = fit.basis.r_inverse[places] @ back_substitute(
                fit.estimate.root, np.eye(fit.rank)
            )  # of the covariance
            errors = np.linalg.norm(root, axis=1)  # which make it free of the columns' units
            scores = np.linalg.lstsq(root / errors[:, None], fit.slopes[places] / errors, rcond=0)[0]
            statistic = float(scores @ scores)
            p = chi_square_p_value(statistic, len(places))
            found[term.label] = {
                "statistic": statistic,
                "df": len(places),
                "p_value": p,
                "significant": is_significant(p, alpha),
            }
    return found
