"""The data's entry in results.json."""

from collections.abc import Mapping

import numpy as np

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.questionnaire import respondent_columns, scale_results
from regreport.analysis.reading_results import Discretion
from regreport.analysis.unusable_files import unusable_files
from regreport.analysis.usage import usage_of
from regreport.data.identifiers import is_identifier
from regreport.data.prepared import Prepared
from regreport.data.source import Source
from regreport.engine.describe import correlations, summarize
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.secrets import shown
from regreport.spec.model import Spec
from regreport.table import Column

MOST_LEVELS_LISTED = 50


def data_results(source: Source, data: Prepared, models: Mapping[str, FittedModel], cases: Source | None) -> Json:
    """Columns that no model uses have their missing values counted, but are not described."""
    formulas = [model.candidates for model in models.values()]
    used = column_names(*(f.response for f in formulas), *(variable for f in formulas for variable in f.variables))
    columns = data.table.columns
    names = sorted(used, key=lambda name: (name != used[0], list(columns).index(name)))
    numeric = [name for name in names if columns[name].kind == "number"]
    matrix = correlations([columns[name].values for name in numeric]) if len(numeric) > 1 else np.empty((0, 0))
    usage = usage_of(data, models.values())
    discretion = Discretion(source, data, usage, data.table.rows)
    parts = [part | {"reading": discretion.reading(part["reading"])} for part in source.parts]
    of_cases = cases and Discretion(cases, data, usage, cases.table.rows).reading(cases.reading)
    return {
        "file": shown(source.name) if source.name and source.kind in ("url", "sql") else source.name,
        "source": source.kind,
        **({"files": parts, "unusable_files": unusable_files(source, data, models.values())} if parts else {}),
        "sha256": source.sha256,
        "rows_read": len(source.table),
        "columns_read": len(source.table.columns),
        "reading": discretion.reading(source.reading),
        "cases": cases and {"file": cases.name, "sha256": cases.sha256, "reading": of_cases},
        "identifiers": {name: swept for name, model in models.items() if (swept := _swept_identifiers(model, data))},
        "rows": len(data.table),
        "steps": data.log,
        "missing": {name: count for name, column in columns.items() if (count := int(column.missing.sum()))},
        "columns": {name: _describe(columns[name]) for name in names},
        "correlations": {
            name: dict(zip(numeric, row, strict=True)) for name, row in zip(numeric, matrix, strict=False)
        },
    }


def questionnaire_results(data: Prepared, spec: Spec) -> Json:
    """The keys that the data's entry gains if it has scales."""
    if not data.scales:
        return {}
    respondents = {name: _describe(data.table.columns[name]) for name in respondent_columns(data)}
    return {"scales": scale_results(data, spec), "respondents": respondents}


def _swept_identifiers(model: FittedModel, data: Prepared) -> list[str]:
    """The identifiers that are predictors only because the formula has a `.`."""
    written = column_names(*parse_formula(model.spec.formula))
    swept = [name for name in column_names(*model.candidates.variables) if name not in written]
    columns = (data.before_derive or data.table).columns
    return [name for name in swept if name in columns and is_identifier(name, columns[name])]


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
