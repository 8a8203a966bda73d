"""The tests of a model's assumptions. A new one is a function, a line here, and its sentences in each language."""

from collections.abc import Callable
from dataclasses import dataclass

from regreport.engine.checks import collinearity, distances, independence, linearity, normality, outliers, variance
from regreport.engine.checks.base import Outcome, Subject

ASSUMPTIONS = ("linearity", "normality", "constant_variance", "independence", "no_collinearity", "no_outliers")


@dataclass(frozen=True)
class Check:
    assumption: str
    run: Callable[[Subject], Outcome]
    default: bool = False
    stand_in: str | None = None  # runs in its place among the default tests when there are too many rows
    companion: str | None = None  # runs beside it when no valid test of the assumption does


CHECKS = {
    "reset": Check("linearity", linearity.reset, default=True),
    "lack_of_fit": Check("linearity", linearity.lack_of_fit, companion="reset"),
    "shapiro_wilk": Check("normality", normality.shapiro_wilk, default=True, stand_in="jarque_bera"),
    "kolmogorov_smirnov": Check("normality", distances.kolmogorov_smirnov, companion="lilliefors"),
    "lilliefors": Check("normality", distances.lilliefors),
    "anderson_darling": Check("normality", distances.anderson_darling),
    "jarque_bera": Check("normality", normality.jarque_bera),
    "breusch_pagan": Check("constant_variance", variance.breusch_pagan, default=True),
    "white": Check("constant_variance", variance.white),
    "glejser": Check("constant_variance", variance.glejser),
    "park": Check("constant_variance", variance.park),
    "goldfeld_quandt": Check("constant_variance", variance.goldfeld_quandt),
    "durbin_watson": Check("independence", independence.durbin_watson, default=True),
    "breusch_godfrey": Check("independence", independence.breusch_godfrey),
    "runs": Check("independence", independence.runs),
    "vif": Check("no_collinearity", collinearity.vif, default=True),
    "bonferroni_outlier": Check("no_outliers", outliers.bonferroni_outlier),
    "grubbs": Check("no_outliers", outliers.grubbs),
    "chi_square_outlier": Check("no_outliers", outliers.chi_square_outlier),
}
