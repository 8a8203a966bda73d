"""SPSS's tables for a fit by maximum likelihood: -2 log likelihood, the omnibus test, pseudo R² and partial tests."""

from collections.abc import Mapping, Sequence
from typing import Final

from regreport.formula.terms import label
from regreport.report.kinds.thesis import term_tests as shared
from regreport.report.kinds.thesis.claims import against, r2_as_percent
from regreport.report.kinds.thesis.scope import earlier, is_tested, tested_earlier
from regreport.report.kinds.thesis.term_tests import Line
from regreport.report.sections.hypotheses.claims import decisions, findings, reversal_note
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import UNDEFINED, Block, Markup, Row, Subsection, TableBlock, paragraph
from regreport.results.estimates import Number
from regreport.results.likelihood import PseudoR2

PSEUDO_R2: Final = ("cox_snell_r2", "nagelkerke_r2", "mcfadden_r2")
BY_F = ("f", "quasi_f")  # tests whose dispersion is estimated


def is_first(names: Names) -> bool:
    """Whether no chapter of its method comes before, so that each test needs explaining."""
    return all(names.w.models[name].method is not names.model.method for name in earlier(names))


def overall_fit(names: Names, null: float, fitted: float) -> list[Subsection]:
    """-2 log likelihood without the terms and with them. Their difference must be the overall test's statistic."""
    w, n, overall = names.w, names.w.numbers, names.entry["overall_finding"]
    if overall["p_value"] is None or not is_first(names):
        return []
    figures = {"before": n.statistic(null), "after": n.statistic(fitted)}
    kind, head = ("fitting", "heads.model") if names.model.can.has_categories else ("blocks", "thesis.heads.block")
    rows: list[Row] = [[names.say(f"{kind}.{key}"), figure] for key, figure in figures.items()]
    table = w.table(names.caption(kind), [w.say(head), *names.heads("minus_2ll")], rows, notes=names.notes(rows))
    key = "blocks.significant" if overall["significant"] else "blocks.not_significant"
    found = names.say(key, fall=n.statistic(overall["statistic"]), p=w.p(overall["p_value"]), **figures)
    blocks: list[Block] = [paragraph(names.say("blocks.about", table=table.ref), found), table]
    return [Subsection(names.say("blocks.title"), blocks)]


def omnibus(names: Names, df: int, critical: Number, remarks: Sequence[Markup | None] = ()) -> list[Subsection]:
    """The model's `overall_finding`, with its degrees of freedom and its table value."""
    w, n, entry, test = names.w, names.w.numbers, names.entry, names.entry["overall_finding"]
    if test["p_value"] is None:
        return []
    value, limit = against(w, test["statistic"], critical)
    letter = "f" if test["test"] in BY_F else "chi"
    dfs = {"df1": n.count(df), "df2": n.count(entry["df_residual"])} if letter == "f" else {"df": n.count(df)}
    rows = [[value, *dfs.values(), w.p_cell(test["p_value"])]]
    table = w.table(names.caption("omnibus"), names.heads(letter, *dfs, "sig"), rows, 0, names.notes(rows))
    own, outcome = "f" if letter == "f" else "omnibus", "rejected" if test["significant"] else "kept"
    about, meaning = ["omnibus.purpose", f"{own}.rule"] if is_first(names) else [], f"f.{outcome}"
    if not entry["intercept"]:
        about, meaning = ["omnibus.from_zero"], f"omnibus.{outcome}_from_zero"
    elif len(entry["terms"]) == 1:
        about, meaning = ["omnibus.single"], f"f_single.{outcome}"
    said = [names.say(meaning), *objections(w, names.name, [])]
    if claims := shared.joint_claims(names):
        said = [*(findings(claims) if meaning.startswith("f.") else said[:1]), *decisions(claims)]
    limits = names.say(f"{own}.limit", limit=limit, **dfs)
    opening = paragraph(*map(names.say, about), *remarks, limits, names.say("f.table", table=table.ref))
    decided = shared.evidence(names, letter, test["statistic"], critical, test["p_value"], bool(test["significant"]))
    return [Subsection(names.say("omnibus.title"), [opening, table, paragraph(decided, *said)])]


def model_summary(names: Names, minus_2ll: float, found: PseudoR2, note: Markup | None = None) -> list[Subsection]:
    w, n, r2 = names.w, names.w.numbers, found["nagelkerke_r2"]
    if r2 is None or not names.entry["terms"]:
        return []
    rows = [[n.statistic(minus_2ll), *(n.share(found[key]) for key in PSEUDO_R2)]]
    caption = names.caption("pseudo_table" if names.model.can.has_categories else "determination")
    table = w.table(caption, names.heads("minus_2ll", *PSEUDO_R2), rows, 0, names.notes(rows, note))
    percent, rest = r2_as_percent(w, r2)
    values = {"table": table.ref, "r2": n.share(r2), "percent": percent, "rest": rest}
    keys = ["about", "reading", "caution"] if is_first(names) else ["brief"]
    said = [
        names.say(f"pseudo.{key}", **values) for key in (keys if names.entry["intercept"] else ["brief", "from_zero"])
    ]
    return [Subsection(names.say("pseudo.title"), [paragraph(*said), table])]


def term_tests(
    names: Names, dfs: Mapping[str, int], called: Markup | None = None, remarks: Sequence[Markup | None] = ()
) -> list[Subsection]:
    """The tests that decide each hypothesis and each other term. `dfs` is by term, and `called` names the test."""
    w, entry, claims = names.w, names.entry, shared.term_claims(names)
    lines = [Line(label(claim.term), "", claim.result, None, claim) for claim in claims if claim.term]
    lines += [Line(key, "", entry["findings"][key], None, None, role) for key, role in shared.unclaimed(names, claims)]
    left_out = decisions([claim for claim in claims if claim.result["outcome"] == "left_out"])
    if not is_tested(w, names.name) or not lines:
        return []
    called = called or names.say("terms.likelihood_ratio")
    table = _table(names, lines, dfs, called)
    opening = paragraph(
        names.say("terms.purpose", test=called) if is_first(names) or not tested_earlier(names) else None,
        names.listed("terms.one_tailed", [claim.tag for claim in claims if claim.result["one_tailed"]]),
        w.say("coefficients.after_selection") if "selection" in entry else None,
        names.say("t.table", table=table.ref),
    )
    *readings, last = ([_by_rule(names, group), *shared.reading(names, group)] for group in shared.alike(lines))
    closing = paragraph(*last, *left_out, shared.decided_elsewhere(names), *remarks)
    return [Subsection(names.say("terms.title"), [opening, table, *(paragraph(*said) for said in readings), closing])]


def _table(names: Names, lines: list[Line], dfs: Mapping[str, int], called: Markup) -> TableBlock:
    w, n, rows = names.w, names.w.numbers, list[Row]()
    has_tags, is_f = any(line.claim for line in lines), names.entry["overall_finding"]["test"] in BY_F
    for line in lines:
        name, statistic, figures = line.name(names), line.test["statistic"], [UNDEFINED] * 3
        if (line.test["test"] or "").endswith(("_z", "_t")) or line.test["test"] == "t":
            statistic = (statistic or 0) ** 2  # of one coefficient; squared, it has the distribution of the others
        name = names.say("terms.by_wald", item=name) if _is_wald(line) else name
        if line.test["p_value"] is not None:
            df = sum(dfs[term] for term in (line.claim.result["terms"] if line.claim else [line.term]))
            figures = [n.statistic(statistic), n.count(df), w.p_cell(line.test["p_value"])]
        rows.append([*([line.tag(names)] if has_tags else []), name, *figures, names.say(f"t.{line.remark}")])
    notes = [
        names.say("terms.wald_note" if any(map(_is_wald, lines)) else "terms.note", test=called),
        reversal_note(w, [line.claim for line in lines if line.claim]),
        w.dashes(rows),
    ]
    heads = [*w.heads("variable"), *names.heads("f" if is_f else "chi", "df", "sig", "remark")]
    heads = [*names.heads("hypothesis"), *heads] if has_tags else heads
    return w.table(names.caption("terms"), heads, rows, 1 + has_tags, notes)


def _is_wald(line: Line) -> bool:
    return line.test["test"] in ("wald_z", "t", "quasi_t")


def _by_rule(names: Names, lines: list[Line]) -> Markup | None:
    first = lines[0]
    key = "backward" if first.is_backward else "beyond" if first.test["significant"] else "within"
    tags = [line.claim.tag for line in lines if line.claim and line.test["p_value"] is not None]
    return names.listed(f"terms.{key}", tags)
