"""Ridge and the lasso: fits that shrink the coefficients, for predictors that overlap."""

from typing import Annotated

from pydantic import Field

from regreport.methods.description import Capabilities, Method
from regreport.spec.fields import Section


class Options(Section):
    penalty: Annotated[float, Field(ge=0, le=1e100)] | None = None
    """For ridge and the lasso, the `lambda` of R's `lm.ridge` or `glmnet`. By default, cross-validation finds it."""


PENALIZED = Capabilities(options=("penalty",), assumes=(), has_r2=True, is_penalized=True)
METHOD = Method("penalized", __name__, {"ridge": PENALIZED, "lasso": PENALIZED}, Options, lacks=("thesis",))
