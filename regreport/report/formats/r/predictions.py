"""The cases to predict, and each model's predictions for them."""

from collections.abc import Mapping

import numpy as np

from regreport.core.table import Column
from regreport.formula.syntax import column_names
from regreport.methods.glm.results import quasi_poisson
from regreport.report.formats.r.preparation import store_columns
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.tables import read_csv
from regreport.report.formats.r.text import call, number, string, vector
from regreport.system.output import R_CASES

MOST_CASES_WRITTEN = 40  # in the script itself; more go to a file
OWN_ARGUMENTS = ("row.names", "check.rows", "check.names", "fix.empty.names", "stringsAsFactors")


def predictions(s: Script, subjects: Mapping[str, Subject]) -> None:
    found = s.analysis.predictions
    if not found:
        return
    s.section("predictions")
    cases, given = s.variable("cases"), next(iter(found.values())).cases
    wanted = [*column_names(*s.formula_nodes), *(s.data.unit if given.series is not None else ())]
    columns = {name: given.columns[name] for name in wanted if name in given.columns and name not in given.faults}
    if not columns:
        s.add(f"{cases} <- data.frame(row = seq_len({len(given)}))")
    elif len(given) > MOST_CASES_WRITTEN:
        read_csv(s, cases, R_CASES, columns, list(columns))
        factors = [s.column(name, cases) for name, column in columns.items() if column.has_levels]
        s.add(*(f"{factor} <- factor({factor})" for factor in factors))
    else:
        listed = [f"{s.column(name)} = {_values(column)}" for name, column in columns.items()]
        # data.frame() changes an unusual name, and takes one such as row.names for its own argument.
        is_usual = all(s.column(name) == name and name not in OWN_ARGUMENTS for name in columns)
        frame = call("data.frame", *listed) if is_usual else f"list2DF({call('list', *listed)})"
        s.add(f"{cases} <- {frame}", cases)
    store_columns(s, cases, [node for node in s.stored if {*column_names(node)} <= columns.keys()])
    for name, predicted in found.items():
        _predict(subjects[name], cases, predicted.interval)


def _values(column: Column) -> str:
    if column.kind == "number":
        return vector(map(number, column.values))
    if column.kind == "date":
        return f'as.Date({vector(map(number, column.values))}, origin = "1970-01-01")'
    write = string if column.has_levels else str
    cells = vector("NA" if np.isnan(value) else write(column.text(value)) for value in column.values)
    return f"factor({cells})" if column.has_levels else cells


def _predict(u: Subject, cases: str, interval: str | None) -> None:
    s, m, model = u.s, u.m, u.model
    level = s.spec.predict.level
    s.add(f"cat({string(u.name + chr(10))})" if len(s.analysis.models) > 1 else None)
    if interval is None:
        s.add(
            f"p <- {call('predict', m, cases, 'type = ' + string('response') if model.method.name == 'glm' else None)}"
        )
    elif model.method.name == "linear":
        options = f"interval = {string(interval)}", f"level = {number(level)}", _spread(u, cases, interval)
        s.add(f"p <- {call('predict', m, cases, *options)}")
    else:
        tail = number(round((1 + level) / 2, 12))
        quantile = {"gamma": f"qt({tail}, df.residual({m}))", "loess": f"qt({tail}, p$df)"}
        fit = m
        if quasi_poisson(u.entry):
            fit, quantile["poisson"] = f"update({m}, family = quasipoisson)", quantile["gamma"]
        error = "sqrt(p$se.fit^2 + p$residual.scale^2)" if interval == "prediction" else "p$se.fit"
        s.add(f"p <- predict({fit}, {cases}, {'se' if model.method.name == 'loess' else 'se.fit'} = TRUE)")
        s.add(f"margin <- {quantile.get(model.spec.fit, f'qnorm({tail})')} * {error}")
        s.add("p <- cbind(fit = p$fit, lwr = p$fit - margin, upr = p$fit + margin)")
        s.add(f"p[] <- family({m})$linkinv(p)" if model.method.name == "glm" else None)
    s.add("p", u.undone("p") if model.transform.steps else None)


def _spread(u: Subject, cases: str, interval: str) -> str | None:
    """The variance of a new observation, where it is not simply the model's."""
    if interval != "prediction":
        return None
    if weights := u.model.weights:
        return f"weights = with({cases}, {u.code(weights)})"
    return f"pred.var = sigma({u.m})^2 / (1 - {u.m}$rho^2)" if u.model.spec.fit == "cochrane_orcutt" else None
