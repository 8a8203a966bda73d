"""The t test of each term and the F test of the model."""

from markupsafe import Markup

from regreport.methods.linear.chapter.goodness import overall_test
from regreport.report.document.blocks import Block, Facts, Items, Subsection, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer, joined, paragraph
from regreport.report.kinds.thesis.cells import notes
from regreport.report.kinds.thesis.claims import Claim, evidence, finding, joint_claim, printed, term_claims
from regreport.report.sections.model.fit import standard_errors
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import chapter_of


def t_test(w: Writer, name: str) -> list[Subsection]:
    names = Names(w, name)
    entry = names.entry
    if entry["family"] != "linear" or entry["perfect_fit"] or not entry["terms"]:
        return []
    claims, several = term_claims(names), len(entry["terms"]) > 1
    table = _t_table(names, claims)
    counts = {"n": w.numbers.count(entry["n"]), "df": w.numbers.count(entry["df_residual"])}
    limit = w.numbers.statistic(entry["t_critical"])
    rule = paragraph(
        names.say("t.rule"),
        names.say("t.limit", limit=limit, used=w.numbers.count(entry["n"] - entry["df_residual"]), **counts),
        names.say("t.by_f") if any(claim.letter == "f" and claim.is_testable for claim in claims) else None,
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


def f_test(w: Writer, name: str) -> list[Subsection]:
    """Other fits have their own account of how well they fit."""
    names = Names(w, name)
    entry, n = names.entry, w.numbers
    if entry["family"] != "linear":
        return chapter_of(w, name).fit(w, name)
    if entry["perfect_fit"] or not (test := entry["f"]):
        return []
    claim = joint_claim(names)
    key = "f" if claim else "f_single" if entry["intercept"] else "f_from_zero"
    table, title = _anova(names), names.say(f"{key}.title")
    shown = names.say("f.table", table=table.ref)
    if test["p_value"] is None:
        return [Subsection(title, [paragraph(shown, names.say("f.undefined")), table])]
    limit = printed(names, test)["limit"]
    rule = names.say("f.rule"), names.say("f.limit", df1=n.count(test["df1"]), df2=n.count(test["df2"]), limit=limit)
    reading = [finding(names, claim)] if claim else [overall_test(w, name), *objections(w, name, [])]
    blocks: list[Block] = [
        paragraph(names.say(f"{key}.about")),
        _hypotheses(names, key),
        paragraph(*rule, shown),
        table,
        paragraph(evidence(names, "f", test | entry["overall_finding"]), *reading),
    ]
    return [Subsection(title, blocks)]


def result_cells(names: Names, claim: Claim) -> list[Markup | str]:
    """The statistic, its table value and Sig."""
    if not claim.is_testable:
        return [UNDEFINED] * 3
    value, limit, p = printed(names, claim.test).values()
    return [value, limit, p]


def _hypotheses(names: Names, key: str) -> Facts:
    return Facts([(names.say(f"symbols.{side}"), names.say(f"{key}.{side}")) for side in ("null", "alternative")])


def _reading(names: Names, claim: Claim) -> Markup:
    lead = names.say("t.lead", x=names.term_cell(claim.term), tag=claim.tag)
    if not claim.is_testable:
        is_estimated = "lone_rows" in names.entry and names.entry["anova"]["partial"][claim.term]["df"]
        return joined(lead, names.w.say("fit.no_robust_test") if is_estimated else names.say("findings.untestable"))
    return joined(lead, evidence(names, claim.letter, claim.test), finding(names, claim))


def _t_table(names: Names, claims: list[Claim]) -> TableBlock:
    w, rows = names.w, []
    for claim in claims:
        remark = "untested" if not claim.is_testable else "significant" if claim.test["significant"] else "not"
        rows.append(
            [marked(names, names.term_cell(claim.term), claim), *result_cells(names, claim), names.say(f"t.{remark}")]
        )
    by_f = names.say("tests.f_note") if any(claim.letter == "f" and claim.is_testable for claim in claims) else None
    robust = w.say("coefficients.robust", kind=kind) if (kind := standard_errors(w, names.name)) else None
    heads = [*w.heads("variable"), *names.heads("t_value", "t_table", "sig", "remark")]
    return w.table(names.say("t.caption"), heads, rows, notes=notes(names, rows, by_f, robust))


def marked(names: Names, cell: Markup, claim: Claim) -> Markup:
    """A row of F among rows of t says so."""
    return names.say("tests.by_f", item=cell) if claim.letter == "f" and claim.is_testable else cell


def _anova(names: Names) -> TableBlock:
    w, n, entry = names.w, names.w.numbers, names.entry
    rows = []
    for source in ("regression", "residual", "total"):
        row = entry["anova"][source]
        test = [n.statistic(entry["f"]["statistic"]), w.p_cell(entry["f"]["p_value"])]
        figures = [n.number(row["sum_sq"]), n.count(row["df"]), n.number(row["mean_sq"]) if "mean_sq" in row else ""]
        rows.append([names.say(f"rows.{source}"), *figures, *(test if source == "regression" else ["", ""])])
    own_notes = [
        predictors_note(names),
        w.say("fit.robust_note", kind=kind) if (kind := standard_errors(w, names.name)) else None,
    ]
    heads = names.heads("model", "sum_sq", "df", "mean_sq", "f", "sig")
    return w.table(names.say("f.caption"), heads, rows, notes=notes(names, rows, *own_notes))


def predictors_note(names: Names) -> Markup:
    terms = Markup(", ").join(Markup(" × ").join(map(names.symbol, term)) for term in names.model.formula.terms)
    return names.say(f"notes.{'predictors' if names.entry['intercept'] else 'from_zero'}", items=terms)
