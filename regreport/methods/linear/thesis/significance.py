"""SPSS's Coefficients table, the t test of each term and the F test of the model."""

from regreport.formula.design import INTERCEPT
from regreport.formula.terms import label
from regreport.methods.linear.chapter.goodness import anova_cells, overall_test
from regreport.methods.linear.results import linear_result
from regreport.report.kinds.thesis.claims import Claim, TableValue, against, notes_on_marks, overall_claim, term_claims
from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import Block, Facts, Items, Markup, Row, Subsection, TableBlock, joined, paragraph
from regreport.results.estimates import FTest


def coefficients_table(names: Names) -> TableBlock:
    w, entry, rows = names.w, names.entry, []
    result = entry["tests"].get("vif", {})
    inflated = result.get("by_term", {})
    single = {term: Inflation(w, result).tolerance_and_vif(term) for term in inflated if inflated[term]["df"] == 1}
    for column in names.model.columns:
        row = entry["coefficients"][column.name]
        b, error, *test = estimate_cells(w, row)
        beta = "" if column.name == INTERCEPT else w.numbers.statistic(row["standardized"])
        collinearity = single.get(label(column.term), ["", ""]) if single else []
        rows.append([capital(names.column(column.name)), b, error, beta, *test, *collinearity])
    heads: Row = [
        *names.heads("model"),
        *names.grouped("unstandardized", "b", "std_error"),
        *names.grouped("standardized", "beta"),
        *names.heads("t", "sig"),
        *(names.grouped("collinearity", "tolerance", "vif") if single else []),
    ]
    no_vif = names.say("regression.no_vif") if single and len(single) < len(inflated) else None
    own_notes = names.notes(rows, robust_note(w, names.name), no_vif)
    return w.table(names.say("regression.caption"), heads, rows, notes=own_notes)


def all_claims(names: Names) -> list[Claim]:
    entry = linear_result(names.entry)
    if entry["perfect_fit"] or not entry["f"]:
        return []
    joint = [overall_claim(names, TableValue("f", entry["f"]["critical"]))] if _f_key(names) == "f" else []
    return [*_term_claims(names), *joint]


def _f_key(names: Names) -> str:
    """F makes no claim of its own with one term, whose test it repeats, nor without an intercept."""
    return "f_from_zero" if not names.entry["intercept"] else "f" if len(names.entry["terms"]) > 1 else "f_single"


def _term_claims(names: Names) -> list[Claim]:
    """A term of one column is tested by t, and one of several by its partial F. So is one that adds no column."""
    entry = linear_result(names.entry)
    partial = entry["anova"]["partial"]
    by_f = [term.label for term in names.model.terms if len(term.columns) > 1 or not partial[term.label]["df"]]
    of_terms = {term: TableValue("f", partial[term]["critical"]) for term in by_f}
    return term_claims(names, TableValue("t", entry["t_critical"]), of_terms)


def t_test(names: Names) -> list[Subsection]:
    w, entry = names.w, linear_result(names.entry)
    if entry["perfect_fit"] or not entry["terms"]:
        return []
    claims, several = _term_claims(names), len(entry["terms"]) > 1
    table = _t_table(names, claims)
    n, df = w.numbers, entry["anova"]["residual"]["df"]
    counts = {"n": n.count(entry["n"]), "df": n.count(df), "used": n.count(entry["n"] - df)}
    rule = paragraph(
        names.say("t.rule"),
        names.say("t.limit", limit=n.statistic(entry["t_critical"]), **counts),
        names.say("t.by_f") if notes_on_marks(claims, "t") else None,
        w.say("coefficients.after_selection") if "selection" in entry else None,
        names.say("t.table", table=table.ref),
    )
    blocks: list[Block] = [
        paragraph(names.say("t.about", several)),
        _hypotheses(names, "t"),
        rule,
        table,
        paragraph(names.say("t.readings", several, table=table.ref)),
        Items([_reading(names, claim) for claim in claims], numbered=several),
    ]
    return [Subsection(names.say("t.title"), blocks)]


def f_test(names: Names) -> list[Subsection]:
    w, n, name, entry = names.w, names.w.numbers, names.name, linear_result(names.entry)
    if entry["perfect_fit"] or not (test := entry["f"]):
        return []
    key = _f_key(names)
    table, title = _anova(names, test), names.say(f"{key}.title")
    shown = names.say("f.table", table=table.ref)
    if test["p_value"] is None:
        return [Subsection(title, [paragraph(shown, names.say("f.undefined")), table])]
    claim = overall_claim(names, TableValue("f", test["critical"]))
    _, limit = against(w, test["statistic"], test["critical"])
    rule = names.say("f.rule"), names.say("f.limit", df1=n.count(test["df1"]), df2=n.count(test["df2"]), limit=limit)
    reading = [claim.conclusion()] if key == "f" else [overall_test(w, name), *objections(w, name, [])]
    blocks: list[Block] = [
        paragraph(names.say(f"{key}.about")),
        _hypotheses(names, key),
        paragraph(*rule, shown),
        table,
        paragraph(claim.evidence(), *reading),
    ]
    return [Subsection(title, blocks)]


def _hypotheses(names: Names, key: str) -> Facts:
    return Facts([(names.say(f"symbols.{side}"), names.say(f"{key}.{side}")) for side in ("null", "alternative")])


def _reading(names: Names, claim: Claim) -> Markup:
    lead = names.say("t.lead", x=names.term_cell(claim.term), tag=claim.tag)
    if not claim.is_testable:
        is_estimated = "lone_rows" in names.entry and linear_result(names.entry)["anova"]["partial"][claim.term]["df"]
        return joined(lead, names.w.say("fit.no_robust_test") if is_estimated else names.say("findings.untestable"))
    return joined(lead, claim.evidence(), claim.conclusion())


def _t_table(names: Names, claims: list[Claim]) -> TableBlock:
    w, rows = names.w, []
    for claim in claims:
        remark = "untested" if not claim.is_testable else "significant" if claim.finding["significant"] else "not"
        rows.append([*claim.cells(names.term_cell(claim.term), "t"), names.say(f"t.{remark}")])
    robust = robust_note(w, names.name)
    heads = [*w.heads("variable"), *names.heads("t_value", "t_table", "sig", "remark")]
    return w.table(names.say("t.caption"), heads, rows, notes=names.notes(rows, *notes_on_marks(claims, "t"), robust))


def _anova(names: Names, test: FTest) -> TableBlock:
    w, anova, rows = names.w, linear_result(names.entry)["anova"], []
    for source in ("regression", "residual", "total"):
        df, sum_sq, *rest = anova_cells(w, anova[source], test if source == "regression" else None)
        rows.append([names.say(f"rows.{source}"), sum_sq, df, *rest])
    own_notes = [predictors_note(names), robust_note(w, names.name, "fit.robust_note")]
    heads = names.heads("model", "sum_sq", "df", "mean_sq", "f", "sig")
    return w.table(names.say("f.caption"), heads, rows, notes=names.notes(rows, *own_notes))


def predictors_note(names: Names) -> Markup:
    terms = Markup(", ").join(Markup(" × ").join(map(names.symbol, term)) for term in names.model.formula.terms)
    return names.say(f"notes.{'predictors' if names.entry['intercept'] else 'from_zero'}", items=terms)
