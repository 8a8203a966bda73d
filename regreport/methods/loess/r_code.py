"""Loess in R."""

from regreport.methods.loess import Options
from regreport.report.formats.r.models import plots, with_all_rows
from regreport.report.formats.r.predictions import by_standard_errors
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number
from regreport.spec.model import Model


def _span(model: Model) -> str:
    return f"span = {number(model.own(Options).span)}"


def closer_look(u: Subject) -> None:
    plots(u)
    with_all_rows(u, "summary")


def interval(u: Subject, cases: str, kind: str) -> None:
    u.s.add(f"p <- predict({u.m}, {cases}, se = TRUE)")
    by_standard_errors(u, "sqrt(p$se.fit^2 + p$residual.scale^2)" if kind == "prediction" else "p$se.fit", "p$df")


SLOTS = EstimatorCode(
    packages={},
    helpers=None,
    fit=lambda u, formula: u.s.add(f"{u.m} <- {u.fit_call('loess', formula, _span(u.model.spec))}"),
    sheet_call=lambda model: call("loess", _span(model)),
    response="y",
    fitted=lambda u: f"fitted({u.m})",
    predict_option=None,
    summary=lambda u: u.s.add(f"summary({u.m})", f"c(sigma = {u.m}$s, parameters = {u.m}$enp)"),
    closer_look=closer_look,
    interval=interval,
    nested_test=None,
)
