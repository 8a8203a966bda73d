"""Ridge and the lasso in an assignment."""

from functools import partial

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.grading.slots import INTERCEPT, RMSE, SLOPE, Draft, Draw, Questions, with_normal_errors
from regreport.methods.penalized import Options
from regreport.methods.penalized.results import FOLDS, penalized_result
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.spec.model import Model


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    """With many predictors the residuals are far smaller than the errors, which cross-validation measures better."""
    tuning = penalized_result(entry)["tuning"]
    spread = tuning["least_rmse"] if tuning else float(np.std(model.frame.response - model.fitted, ddof=1))
    return partial(with_normal_errors, model.fitted, spread)


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    if model.own(Options).penalty is not None:
        return []
    data = w.analysis.data
    folds = "by_unit" if data.units is not None else "random" if data.times is None else "in_order"
    return [
        w.say(f"class.task.model.penalty.{model.fit}"),
        w.say(f"class.task.model.penalty.{folds}", folds=FOLDS, seed=w.spec.seed),
    ]


SLOTS = Questions(
    in_detail=(INTERCEPT, SLOPE, Draft("r2", "r2"), RMSE),
    in_brief=(SLOPE,),
    without_terms=(),
    unrepeatable=(),
    simulate=simulate,
    has_infinite_estimate=lambda entry: False,
    mistakes=lambda asked: (),
    slips=lambda analysis, name: None,
    fractions=(),
    on_sheet=on_sheet,
    defined={},
)
