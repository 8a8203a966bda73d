"""Loess in an assignment."""

from functools import partial

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.grading.slots import RMSE, SIGMA, Draw, Questions, with_normal_errors
from regreport.methods.loess import Options
from regreport.report.writing import Markup, Writer
from regreport.results.model import ModelResult
from regreport.spec.model import Model


def simulate(model: FittedModel, entry: ModelResult) -> Draw:
    return partial(with_normal_errors, model.fitted, float(np.std(model.frame.response - model.fitted, ddof=1)))


def on_sheet(w: Writer, model: Model) -> list[Markup]:
    return [w.say("class.task.model.span", value=w.numbers.brief(model.own(Options).span))]


SLOTS = Questions(
    in_detail=(SIGMA, RMSE),  # R prints no R² for it
    in_brief=(RMSE,),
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
