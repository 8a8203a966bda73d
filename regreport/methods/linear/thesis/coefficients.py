"""SPSS's Coefficients table."""

from regreport.formula.design import INTERCEPT
from regreport.formula.terms import label
from regreport.report.kinds.thesis.cells import collinearity_cells, grouped, notes
from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.fit import standard_errors
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Row, TableBlock


def coefficients_table(names: Names) -> TableBlock:
    w, entry, rows = names.w, names.entry, []
    result = entry["tests"].get("vif", {})
    inflated = result.get("by_term", {})
    single = {term: collinearity_cells(Inflation(w, result), term) for term in inflated if inflated[term]["df"] == 1}
    for column in names.model.columns:
        row = entry["coefficients"][column.name]
        b, error, *test = estimate_cells(w, row)
        beta = "" if column.name == INTERCEPT else w.numbers.statistic(row["standardized"])
        collinearity = single.get(label(column.term), ["", ""]) if single else []
        rows.append([names.column_cell(column.name), b, error, beta, *test, *collinearity])
    heads: Row = [
        *names.heads("model"),
        *grouped(names, "unstandardized", "b", "std_error"),
        *grouped(names, "standardized", "beta"),
        *names.heads("t", "sig"),
        *(grouped(names, "collinearity", "tolerance", "vif") if single else []),
    ]
    own_notes = [
        w.say("coefficients.robust", kind=kind) if (kind := standard_errors(w, names.name)) else None,
        names.say("regression.no_vif") if single and len(single) < len(inflated) else None,
    ]
    return w.table(names.say("regression.caption"), heads, rows, notes=notes(names, rows, *own_notes))
