"""The data's entry in results.json."""

from collections.abc import Iterable

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.data.prepare import Prepared
from regreport.data.read import Source
from regreport.engine.describe import correlations, summarize
from regreport.formula.syntax import column_names
from regreport.table import Column

MOST_LEVELS_LISTED = 50


def data_results(source: Source, data: Prepared, models: Iterable[FittedModel]) -> Json:
    """Columns that no model uses have their missing values counted, but are not described."""
    formulas = [model.candidates for model in models]
    used = column_names(*(f.response for f in formulas), *(variable for f in formulas for variable in f.variables))
    columns = data.table.columns
    names = sorted(used, key=lambda name: (name != used[0], list(columns).index(name)))
    numeric = [name for name in names if columns[name].kind == "number"]
    matrix = correlations([columns[name].values for name in numeric]) if len(numeric) > 1 else np.empty((0, 0))
    return {
        "file": source.name,
        "sha256": source.sha256,
        "rows_read": len(source.table),
        "columns_read": len(source.table.columns),
        "rows": len(data.table),
        "steps": data.log,
        "missing": {name: count for name, column in columns.items() if (count := int(column.missing.sum()))},
        "columns": {name: _describe(columns[name]) for name in names},
        "correlations": {
            name: dict(zip(numeric, row, strict=True)) for name, row in zip(numeric, matrix, strict=False)
        },
    }


def _describe(column: Column) -> Json:
    known = column.values[np.isfinite(column.values)]
    entry = {"type": column.kind, "n": len(known), "missing": column.missing.sum()}
    if column.kind == "number":
        return entry | vars(summarize(known))
    values, counts = np.unique(known, return_counts=True)
    if column.kind == "date":
        return entry | {"first": column.text(values[0]), "last": column.text(values[-1])} if len(values) else entry
    listed = np.sort(np.argsort(-counts, kind="stable")[:MOST_LEVELS_LISTED])
    return entry | {"level_count": len(values), "levels": {column.text(values[i]): counts[i] for i in listed}}
