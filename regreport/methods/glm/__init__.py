"""Generalized linear models: of an event, of a count and of a positive amount."""

import math
from functools import partial
from typing import Annotated

from regreport.methods.description import Capabilities, Link, Method
from regreport.spec.fields import LEVEL_OF_RESPONSE, Scalar, Section

LOGIT = Link(
    r"\ln\left(\frac{\hat\pi}{1 - \hat\pi}\right)",
    r"\hat\pi = \frac{1}{1 + \exp(-@sum)}",
    lambda eta: 1 / (1 + math.exp(-eta)),
    10,
)
PROBIT = Link(r"\Phi^{-1}(\hat\pi)", r"\hat\pi = \Phi(@z)", lambda eta: math.erfc(-eta / math.sqrt(2)) / 2, 4)
LOG = Link(r"\ln(\hat\mu)", r"\hat\mu = \exp(@z)", math.exp, 700)


class Options(Section):
    event: Annotated[Scalar | None, LEVEL_OF_RESPONSE] = None
    """For a logistic or probit model, the level that it predicts."""


_fit = partial(Capabilities, options=("select",), likelihood="probability", takes_offset=True)
_of_event = partial(
    _fit, response="event", assumes=("no_collinearity", "calibration"), thesis_tests=("hosmer_lemeshow",)
)
_of_count = _fit(response="count", link=LOG, effects="rate_ratio")

METHOD = Method(
    "glm",
    __name__,
    {
        "logistic": _of_event(options=("select", "event"), link=LOGIT, effects="odds_ratio"),
        "probit": _of_event(options=("select", "event"), link=PROBIT, effects="latent"),
        "firth": _of_event(options=("event",), link=LOGIT, effects="odds_ratio", likelihood=None, stays_finite=True),
        "poisson": _of_count,
        "negative_binomial": _of_count,
        "gamma": _fit(response="positive", link=LOG, effects="mean_ratio", likelihood="density"),
    },
    Options,
)
