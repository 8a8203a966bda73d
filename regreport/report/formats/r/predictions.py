"""The cases to predict, and each model's predictions for them."""

from collections.abc import Mapping

import numpy as np

from regreport.core.table import Column
from regreport.formula.syntax import column_names
from regreport.report.formats.r.preparation import store_columns
from regreport.report.formats.r.reading import read_csv
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, vector
from regreport.system.output.names import R_CASES

MOST_CASES_WRITTEN = 40  # in the script itself; more go to a file
OWN_ARGUMENTS = ("row.names", "check.rows", "check.names", "fix.empty.names", "stringsAsFactors")


def predictions(s: Script, subjects: Mapping[str, Subject]) -> None:
    found = s.analysis.predictions
    if not found:
        return
    s.section("predictions")
    cases, given = s.variable("cases"), next(iter(found.values())).cases
    wanted = [*column_names(*s.formula_nodes), *(s.data.unit if given.series is not None else ())]
    wanted += [s.data.panel.time] if s.data.panel and given.periods is not None else []
    wanted += [name for predicted in found.values() for name in predicted.inputs]
    columns = {name: given.columns[name] for name in wanted if name in given.columns and name not in given.faults}
    if not columns:
        s.add(f"{cases} <- data.frame(row = seq_len({len(given)}))")
    elif len(given) > MOST_CASES_WRITTEN:
        read_csv(s, cases, s.prefix + R_CASES, columns, list(columns))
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
    s = u.s
    s.add(f"cat({string(u.name + chr(10))})" if len(s.analysis.models) > 1 else None)
    if interval and u.slots.interval:
        u.slots.interval(u, cases, interval)
    else:
        s.add(f"p <- {call('predict', u.m, cases, u.slots.predict_option)}")
    s.add("p", u.undone("p") if u.model.transform.steps else None)


def by_standard_errors(u: Subject, error: str, df: str | None) -> None:
    """Intervals around the `p` that predict() gave with its errors: by t, or else by the normal distribution."""
    tail = number(round((1 + u.s.spec.predict.level) / 2, 12))
    u.s.add(f"margin <- {call('qt' if df else 'qnorm', tail, df)} * {error}")
    u.s.add("p <- cbind(fit = p$fit, lwr = p$fit - margin, upr = p$fit + margin)")
