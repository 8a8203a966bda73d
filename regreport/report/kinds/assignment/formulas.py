"""The formulas that the theory sets on lines of their own, for the topics that the methods share."""

from functools import cache

from regreport.report.document.blocks import Equation
from regreport.report.maths import display, tex

SLOPES = r"\beta_0 + \beta_1 x_{i1} + \cdots + \beta_m x_{im}"
INVERSE = r"(X'X)^{-1}"

FORMULAS = {
    "model.constant": [r"y_i = \beta_0 + \varepsilon_i"],
    "model.simple": [r"y_i = \beta_0 + \beta_1 x_i + \varepsilon_i"],
    "model.multiple": [rf"y_i = {SLOPES} + \varepsilon_i"],
    "remedies.box_cox": [r"y^{(\lambda)} = \frac{y^\lambda - 1}{\lambda}"],
    "remedies.weights": [r"b = (X'WX)^{-1} X'Wy"],
    "remedies.standard_errors": [rf"V = {INVERSE} X' \Omega X {INVERSE}"],
    "criteria.aic": [r"\text{AIC} = -2 \ln L + 2q"],
    "tests.durbin_watson": [r"\text{DW} = \frac{\sum (e_i - e_{i-1})^2}{\sum e_i^2}"],
    "accuracy.errors": [
        r"\text{MAE} = \frac{\sum |y_i - \hat{y}_i|}{n}",
        r"\text{RMSE} = \sqrt{\frac{\sum (y_i - \hat{y}_i)^2}{n}}",
    ],
}


@cache
def equation(*formulas: str) -> Equation:
    """A topic's formulas, side by side where there is room."""
    *first, last = formulas
    sources = [*(rf"{source}, \qquad" for source in first), last]
    return Equation([piece for source in sources for piece in display(tex(source)).pieces])
