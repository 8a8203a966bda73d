"""Least squares: ordinary, weighted, and on the differenced rows of Cochrane and Orcutt."""

from regreport.core.assumptions import ASSUMPTIONS
from regreport.methods.description import Capabilities, Method

METHOD = Method(
    "linear",
    __name__,
    {
        "ols": Capabilities(
            options=("select", "weights", "standard_errors", "cluster", "transform", "search", "moderator_test"),
            assumes=ASSUMPTIONS,
            likelihood="density",
            loss="squared",
            has_r2=True,
        ),
        "cochrane_orcutt": Capabilities(assumes=ASSUMPTIONS, has_r2=True, is_differenced=True),
    },
)
