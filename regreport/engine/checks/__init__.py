"""The tests of a model's assumptions. A new one is a function, a line here, and its sentences in each language."""

from collections.abc import Callable
from dataclasses import dataclass

from regreport.engine.checks import collinearity, independence, linearity, normality, variance
from regreport.engine.checks.base import Outcome, Subject

ASSUMPTIONS = ("linearity", "normality", "constant_variance", "independence", "no_collinearity")


@dataclass(frozen=True)
class Check:
    assumption: str
    run: Callable[[Subject], Outcome]
    default: bool = False
    stand_in: str | None = None  # runs in its place among the default tests when there are too many rows


CHECKS = {
    "reset": Check("linearity", linearity.reset, default=True),
    "shapiro_wilk": Check("normality", normality.shapiro_wilk, default=True, stand_in="jarque_bera"),
    "jarque_bera": Check("normality", normality.jarque_bera),
    "breusch_pagan": Check("constant_variance", variance.breusch_pagan, default=True),
    "durbin_watson": Check("independence", independence.durbin_watson, default=True),
    "vif": Check("no_collinearity", collinearity.vif, default=True),
}
