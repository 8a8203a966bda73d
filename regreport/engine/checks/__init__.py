"""The tests of a model's assumptions. Each function has the name of its test in `core/assumptions.py`."""

from collections.abc import Callable

from regreport.core.assumptions import CHECKS
from regreport.engine.checks import collinearity, independence, linearity, mean, normality, outliers, variance
from regreport.engine.checks.base import Outcome, Subject

TESTS: dict[str, Callable[[Subject], Outcome]] = {
    name: function
    for module in (collinearity, independence, linearity, mean, normality, outliers, variance)
    for name, function in vars(module).items()
    if name in CHECKS
}
