"""Ridge and the lasso in R."""

from functools import partial
from pathlib import Path

import numpy as np

from regreport.core.table import Column
from regreport.data.csv_out import csv_bytes
from regreport.methods.penalized import Options
from regreport.methods.penalized.results import penalized_result, tuning_folds
from regreport.report.formats.r.models import plots, with_all_rows
from regreport.report.formats.r.preparation import MOST_ROWS_WRITTEN
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, row_numbers, string
from regreport.spec.model import Model
from regreport.system.output.names import R_TUNING


def _lambda(model: Model) -> str | None:
    return None if (penalty := model.own(Options).penalty) is None else f"lambda = {number(penalty)}"


def _list_folds(s: Script, name: str) -> None:
    rows, folds = s.data.table.rows, tuning_folds(s.data, s.spec.seed)
    s.note("tuning_folds")
    if len(rows) <= MOST_ROWS_WRITTEN:
        lists = (row_numbers(rows[folds == fold].tolist()) for fold in range(folds.max() + 1))
        s.add(f"{name} <- {call('list', *lists)}")
        return
    columns = {"row": rows + 0.0, "fold": np.where(folds < 0, np.nan, folds + 1.0)}
    s.files[s.prefix + R_TUNING] = partial(csv_bytes, {key: Column("number", one) for key, one in columns.items()})
    s.add(f"{name} <- with(read.csv({string(s.prefix + R_TUNING)}), split(row, fold))")


def fit(u: Subject, formula: str) -> None:
    s, folds = u.s, u.s.variable("tuning_folds")
    first = next(name for name, model in s.analysis.models.items() if model.can.is_penalized)
    if u.name == first and not u.in_fold:
        _list_folds(s, folds)
    s.add(f"{u.m} <- {u.fit_call(u.model.spec.fit, formula, f'folds = {folds}', _lambda(u.model.spec))}")


def summary(u: Subject) -> None:
    s, m, entry = u.s, u.m, penalized_result(u.entry)
    centre = f"mean({m}$y)" if entry["intercept"] else "0"
    beta = f"beta = coef({m}) * apply({m}$x, 2, sd) / sd({m}$y)" if entry["intercept"] else None
    s.add(call("cbind", f"estimate = coef({m})", beta))
    s.add(f"c(lambda = {m}$lambda, R2 = 1 - sum(({m}$y - fitted({m}))^2) / sum(({m}$y - {centre})^2))")
    if entry["tuning"]:
        s.note("tuning")
        shown = f"c(range({m}$tried), {m}$best, {m}$lambda)"
        s.add(f"subset(data.frame(lambda = {m}$tried, RMSE = {m}$rmse), lambda %in% {shown})")
    if entry["largest_vif"] is not None and entry["penalty"]:
        s.add(f"ridge_vif({m}$x, {m}$lambda)")
    if usual := entry["unpenalized"]:
        s.note("least_squares")
        s.add(f"plain <- {u.fit_call('lm', f'formula({m})')}", "coef(plain)", "summary(plain)$r.squared")
        s.add(f"ridge_vif({m}$x, 0)" if usual["largest_vif"] else None)


def closer_look(u: Subject) -> None:
    s, m, labels = u.s, u.m, 'type = "l", log = "x", xlab = "lambda"'
    plots(u)
    s.add(f'matplot({m}$tried, t({m}$trace * apply({m}$x, 2, sd) / sd({m}$y)), {labels}, ylab = "beta")')
    s.add(f'plot({m}$tried, {m}$rmse, {labels}, ylab = "RMSE")' if penalized_result(u.entry)["tuning"] else None)
    with_all_rows(u, "coef")


SLOTS = EstimatorCode(
    packages={"MASS": ("lm.ridge",), "glmnet": ("glmnet",)},
    helpers=Path(__file__).with_suffix(".R"),
    fit=fit,
    sheet_call=lambda model: call("glmnet" if model.fit == "lasso" else "lm.ridge", _lambda(model) or "lambda = λ"),
    response="y",
    fitted=lambda u: f"fitted({u.m})",
    predict_option=None,
    summary=summary,
    closer_look=closer_look,
    interval=None,
    nested_test=None,
)
