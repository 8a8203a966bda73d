"""The data's entry in results.json."""

from collections.abc import Mapping
from typing import Literal, cast

import numpy as np

from regreport.analysis.cross_tables import cross_tables
from regreport.analysis.model import FittedModel, procedure_slots
from regreport.analysis.panel_data import panel_shape
from regreport.analysis.period import period
from regreport.analysis.reading_results import Discretion
from regreport.analysis.relations import correlation_tests, described_rate, scatter
from regreport.analysis.unusable_files import unusable_files
from regreport.analysis.verdicts import attempt
from regreport.core.arrays import Floats
from regreport.core.table import Column
from regreport.data.guessing.identifiers import is_identifier
from regreport.data.preparing.prepared import Prepared
from regreport.data.source import Source
from regreport.engine.checks.base import Subject
from regreport.engine.describe import correlations, skewness, summarize
from regreport.engine.least_squares import fit_ols
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.results.data import ColumnSummary, DataResult, File, ResponseShape
from regreport.results.plain import plain
from regreport.results.scatter import coded_columns, logged_columns
from regreport.results.usage import Usage, usage_of
from regreport.spec.model import Spec
from regreport.system.secrets import shown

MOST_LEVELS_LISTED = 50
STRONG_CORRELATION = 0.8
FEWEST_FOR_SHAPE = 10
LARGEST = 1e100  # an untransformed response may be too large to square


def data_results(
    source: Source, data: Prepared, spec: Spec, models: Mapping[str, FittedModel], chosen: str, cases: Source | None
) -> DataResult:
    """Columns that no model uses have their missing values counted, but are not described."""
    formulas = [model.candidates for model in models.values()]
    used = column_names(*(f.response for f in formulas), *(variable for f in formulas for variable in f.inputs))
    columns, alpha = data.table.columns, spec.alpha
    columns = {**columns, **{name: columns[name].as_factor() for name in coded_columns(models.values())}}
    names = sorted(used, key=lambda name: (name != used[0], list(columns).index(name)))
    numeric = [name for name in names if columns[name].kind == "number"]
    matrix = correlations([columns[name].values for name in numeric]) if len(numeric) > 1 else np.empty((0, 0))
    usage = usage_of(data, models.values())
    logged = {name: function for name, function in logged_columns(models.values()).items() if name in numeric}
    discretion = Discretion(source, data, usage, data.table.rows)
    entry: DataResult = {
        "file": shown(source.name) if source.name and source.kind in ("url", "sql") else source.name,
        "source": source.kind,
        "sha256": source.sha256,
        "rows_read": len(source.table),
        "columns_read": len(source.table.columns),
        "reading": discretion.reading(source.reading),
        "cases": _file_of(cases, data, usage) if cases else None,
        "identifiers": {name: swept for name, model in models.items() if (swept := _swept_identifiers(model, data))},
        "rows": len(data.table),
        "steps": plain(data.log),
        "missing": {name: count for name, column in columns.items() if (count := int(column.missing.sum()))},
        "columns": {name: describe_column(columns[name]) for name in names},
        "correlations": {
            name: dict(zip(numeric, row, strict=True)) for name, row in zip(numeric, matrix, strict=False)
        },
        "overlapping": _overlapping(numeric[1:], matrix[1:, 1:]),
        "logged": logged,
        "correlation_tests": correlation_tests(
            {name: columns[name] for name in numeric}, matrix, models[chosen], logged, alpha
        ),
        "skewed": {name: side for name in numeric if (side := _long_tail(columns[name].values))},
        "scatter": scatter(data.table, models.values(), models[chosen], logged, alpha),
        "period": period(data),
        "response": _response_shape(models[chosen], spec),
    }
    if rate := described_rate(models[chosen]):
        entry["rate"] = rate
    if crossed := cross_tables(models[chosen]):
        entry["cross_tables"] = crossed
    if shape := panel_shape(data):
        entry["panel"] = shape
    if source.parts:
        entry["files"] = plain([part | {"reading": discretion.reading(part["reading"])} for part in source.parts])
        entry["unusable_files"] = unusable_files(source, data, models.values())
    for procedure in procedure_slots():
        entry |= plain(procedure.of_data(data, spec)) if procedure.of_data else {}
    return cast(DataResult, plain(entry))


def _overlapping(names: list[str], matrix: Floats) -> list[str]:
    sizes = np.triu(np.nan_to_num(np.abs(matrix)), 1)
    if sizes.max(initial=0) < STRONG_CORRELATION:
        return []
    return [names[place] for place in np.unravel_index(sizes.argmax(), sizes.shape)]


def _long_tail(values: Floats) -> Literal["left", "right"] | None:
    known = values[np.isfinite(values)]
    if len(known) < FEWEST_FOR_SHAPE or len(np.unique(known[:1000])) < 3 or not abs(skew := skewness(known)) > 1:
        return None
    return "right" if skew > 0 else "left"


def _file_of(cases: Source, data: Prepared, usage: Usage) -> File:
    reading = Discretion(cases, data, usage, cases.table.rows).reading(cases.reading)
    return {"file": cases.name, "sha256": cases.sha256, "reading": reading}


def _swept_identifiers(model: FittedModel, data: Prepared) -> list[str]:
    """The identifiers that are predictors only because the formula has a `.`."""
    written = column_names(*parse_formula(model.spec.formula))
    swept = [name for name in column_names(*model.candidates.variables) if name not in written]
    columns = (data.before_derive or data.table).columns
    return [name for name in swept if name in columns and is_identifier(name, columns[name])]


def describe_column(column: Column) -> ColumnSummary:
    known = column.values[np.isfinite(column.values)]
    entry: ColumnSummary = {"type": column.kind, "n": len(known), "missing": int(column.missing.sum())}
    if column.kind == "number":
        return entry | cast(ColumnSummary, vars(summarize(known)))
    values, counts = np.unique(known, return_counts=True)
    if column.kind == "date":
        return entry | {"first": column.text(values[0]), "last": column.text(values[-1])} if len(values) else entry
    listed = np.sort(np.argsort(-counts, kind="stable")[:MOST_LEVELS_LISTED])
    return entry | {"level_count": len(values), "levels": {column.text(values[i]): counts[i] for i in listed}}


def _response_shape(model: FittedModel, spec: Spec) -> ResponseShape | None:
    """None for a response with too few different values to have a shape."""
    values = model.observed
    if model.can.has_categories or len(np.unique(values[:10_000])) < 3 or not np.abs(values).max() < LARGEST:
        return None
    subject = Subject(fit_ols(np.ones((len(values), 1)), values, True), [], [], spec.alpha, spec.vif_limit)
    for test in () if subject.fit.is_perfect else ("shapiro_wilk", "jarque_bera"):
        if "skipped" not in (figures := attempt(test, subject)):
            return {"name": str(model.transform.original), "test": test, **figures}
    return None
