"""Logistic regression of a response with three or more categories, in order or not."""

from regreport.methods.description import Capabilities, Method

METHOD = Method(
    "categorical",
    __name__,
    {
        "ordinal": Capabilities(
            options=("select",), response="ordered", effects="odds_ratio", likelihood="probability"
        ),
        "multinomial": Capabilities(
            options=("select",), response="category", effects="odds_ratio", likelihood="probability"
        ),
    },
)
