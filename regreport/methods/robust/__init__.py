"""Fits that limit what a few outlying rows can do to the coefficients."""

from regreport.methods.description import Capabilities, Method

METHOD = Method(
    "robust",
    __name__,
    {
        "lad": Capabilities(options=("search",), loss="absolute", resists="far_responses"),
        "huber": Capabilities(resists="far_responses"),
        "bisquare": Capabilities(resists="far_responses"),
        "mm": Capabilities(resists="far_predictors", is_random=True),
        "lts": Capabilities(resists="far_predictors", is_random=True),
    },
    lacks=("thesis", "tutorial"),
)
