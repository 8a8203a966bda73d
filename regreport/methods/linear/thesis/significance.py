"""SPSS's Coefficients and ANOVA tables, and the F test of the model."""

from regreport.formula.design import INTERCEPT
from regreport.methods.linear.chapter.goodness import anova_cells
from regreport.methods.linear.results import linear_result
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import is_tested, tested_earlier
from regreport.report.kinds.thesis.term_tests import evidence, joint_claims
from regreport.report.sections.hypotheses.claims import decisions, findings
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.dummies import folded_note, folded_rows
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import Markup, Row, Subsection, TableBlock, paragraph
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


def has_f_test(names: Names) -> bool:
    """A later model of the same response has the section only for a hypothesis."""
    entry = linear_result(names.entry)
    is_first = is_tested(names.w, names.name) and not tested_earlier(names, same_response=True)
    return bool(entry["f"] and not entry["perfect_fit"] and (is_first or joint_claims(names)))


def f_test(names: Names) -> list[Subsection]:
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    if not has_f_test(names) or not (test := entry["f"]):
        return []
    several = len(entry["terms"]) > 1 and all(c["terms"] != entry["terms"] for c in entry["curve_findings"].values())
    key = "f_from_zero" if not entry["intercept"] else "f" if several else "f_single"
    table, title = _anova(names, test), names.say(f"{key}.title")
    shown = names.say("f.table", table=table.ref)
    if test["p_value"] is None:
        return [Subsection(title, [paragraph(shown, names.say("f.undefined")), table])]
    _, limit = against(w, test["statistic"], test["critical"])
    critical = names.say("f.limit", df1=n.count(test["df1"]), df2=n.count(test["df2"]), limit=limit)
    is_significant, claims = bool(entry["overall_finding"]["significant"]), joint_claims(names)
    meaning = [names.say(f"{key}.{'rejected' if is_significant else 'kept'}"), *objections(w, names.name, [])]
    if claims:
        meaning = [*(findings(claims) if key == "f" else meaning[:1]), *decisions(claims)]
    is_first = not any(has_f_test(Names(w, name)) for name in tested_earlier(names))
    about = [f"{key}.purpose", "f.rule"] if is_first or key == "f_from_zero" else []
    opening = map(names.say, ["f_single.same"] if key == "f_single" else about)
    decided = evidence(names, "f", test["statistic"], test["critical"], test["p_value"], is_significant)
    return [Subsection(title, [paragraph(*opening, critical, shown), table, paragraph(decided, *meaning)])]


def _anova(names: Names, test: FTest) -> TableBlock:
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
