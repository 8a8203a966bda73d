"""Ridge and the lasso in an assignment."""

from functools import partial

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.grading.pages.definitions import fold_numbers
from regreport.grading.slots import INTERCEPT, RMSE, SLOPE, Draft, Draw, Questions, with_normal_errors
from regreport.methods.penalized import Options
from regreport.methods.penalized.results import FOLDS, penalized_result
from regreport.report.writing import Markup, Writer, code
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
    folds = w.say("class.task.folds_in_r", data=code("d"), code=fold_numbers(w, w.spec.seed, FOLDS))
    return [w.say(f"class.task.model.penalty.{model.fit}"), folds]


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
