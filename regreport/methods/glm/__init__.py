"""Generalized linear models: of an event, of a count and of a positive amount."""

import math
from typing import Annotated

from regreport.methods.description import Capabilities, Link, Method
from regreport.spec.fields import LEVEL_OF_RESPONSE, Scalar, Section

LOGIT = Link(
    r"\ln\left(\frac{\hat\pi}{1 - \hat\pi}\right)",
    r"\hat\pi = \frac{1}{1 + \exp(-@sum)}",
    lambda eta: 1 / (1 + math.exp(-eta)),
    10,
)
LOG = Link(r"\ln(\hat\mu)", r"\hat\mu = \exp(@z)", math.exp, 700)


class Options(Section):
    event: Annotated[Scalar | None, LEVEL_OF_RESPONSE] = None
    """For a logistic model, the level that it predicts."""


METHOD = Method(
    "glm",
    __name__,
    {
        "logistic": Capabilities(
            options=("select", "event"), response="event", link=LOGIT, effects="odds_ratio", likelihood="probability"
        ),
        "poisson": Capabilities(
            options=("select",), response="count", link=LOG, effects="rate_ratio", likelihood="probability"
        ),
        "gamma": Capabilities(
            options=("select",), response="positive", link=LOG, effects="mean_ratio", likelihood="density"
        ),
    },
    Options,
    lacks=("thesis",),
)
