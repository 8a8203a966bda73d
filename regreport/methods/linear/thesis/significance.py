"""SPSS's Coefficients and ANOVA tables."""

from regreport.formula.design import INTERCEPT
from regreport.methods.linear.chapter.goodness import anova_cells
from regreport.methods.linear.results import linear_result
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Markup, Row, TableBlock
from regreport.results.estimates import FTest

P_COLUMN = 5  # of the Coefficients table


def coefficients_table(names: Names) -> TableBlock:
    w = names.w

    def cells(key: str) -> Row:
        row = names.entry["coefficients"][key]
        b, error, *test = estimate_cells(w, row, names.name)
        beta = "" if key == INTERCEPT else w.numbers.statistic(row["standardized"])
        return [capital(names.column(key)), b, error, beta, *test]

    rows = folded_rows(w, names.name, cells, P_COLUMN)
    heads: Row = [
        *names.heads("model"),
        *names.grouped("unstandardized", "b", "std_error"),
        *names.grouped("standardized", "beta"),
        *names.heads("t", "sig"),
    ]
    notes = names.notes(rows, robust_note(w, names.name), folded_note(w, names.name))
    return w.table(names.caption("regression"), heads, rows, notes=notes)


def anova_table(names: Names, test: FTest) -> TableBlock:
    w, anova, rows = names.w, linear_result(names.entry)["anova"], []
    for source in ("regression", "residual", "total"):
        df, sum_sq, *rest = anova_cells(w, anova[source], test if source == "regression" else None)
        rows.append([names.say(f"rows.{source}"), sum_sq, df, *rest])
    own_notes = [predictors_note(names), robust_note(w, names.name, "fit.robust_note")]
    heads = names.heads("model", "sum_sq", "df", "mean_sq", "f", "sig")
    return w.table(names.caption("f"), heads, rows, notes=names.notes(rows, *own_notes))


def predictors_note(names: Names) -> Markup:
    terms = Markup(", ").join(map(names.term_symbol, names.entry["terms"]))
    return names.say(f"notes.{'predictors' if names.entry['intercept'] else 'from_zero'}", items=terms)
