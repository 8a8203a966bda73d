"""Panel data: the common, fixed-effects and random-effects fits, and the tests that choose among them."""

from typing import Literal

from regreport.methods.description import Capabilities, Method
from regreport.spec.fields import Section

Effects = Literal["unit", "time", "both"]


class Options(Section):
    effects: Effects = "unit"
    """For a panel fit, what has an intercept of its own: each unit, each period, or both."""


CAN = Capabilities(
    options=("effects", "standard_errors", "cluster"),
    assumes=("normality", "constant_variance", "independence", "independent_units", "no_collinearity"),
    tests=("jarque_bera", "vif", "bartlett", "wooldridge", "pesaran_cd"),
    likelihood="density",
    has_r2=True,
    is_panel=True,
)

METHOD = Method("panel", __name__, dict.fromkeys(("fixed_effects", "random_effects", "panel"), CAN), Options)
