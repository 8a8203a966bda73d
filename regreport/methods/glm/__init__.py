"""Generalized linear models: of an event, of a count and of a positive amount."""

from typing import Annotated

from regreport.methods.description import Capabilities, Method
from regreport.spec.fields import LEVEL_OF_RESPONSE, Scalar, Section


class Options(Section):
    event: Annotated[Scalar | None, LEVEL_OF_RESPONSE] = None
    """For a logistic model, the level that it predicts."""


METHOD = Method(
    "glm",
    __name__,
    {
        "logistic": Capabilities(
            options=("select", "event"), response="event", link="logit", effects="odds_ratio", likelihood="probability"
        ),
        "poisson": Capabilities(
            options=("select",), response="count", link="log", effects="rate_ratio", likelihood="probability"
        ),
        "gamma": Capabilities(
            options=("select",), response="positive", link="log", effects="mean_ratio", likelihood="density"
        ),
    },
    Options,
    lacks=("thesis",),
)
