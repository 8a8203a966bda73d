"""Loess: a smooth curve made of local fits, with no equation."""

from typing import Annotated

from pydantic import Field

from regreport.methods.description import Capabilities, Method
from regreport.spec.fields import Section


class Options(Section):
    span: Annotated[float, Field(gt=0, le=1)] = 0.75
    """For loess, the share of the rows in each local fit."""


METHOD = Method(
    "loess",
    __name__,
    {"loess": Capabilities(options=("span",), effects=None, assumes=(), has_r2=True)},
    Options,
    lacks=("thesis", "tutorial"),
)
