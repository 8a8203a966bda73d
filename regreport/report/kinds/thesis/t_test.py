"""The test of each term: by t, or by its partial F if it has several coefficients."""

from collections.abc import Mapping

from regreport.formula.terms import label
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import is_tested, tested_earlier
from regreport.report.kinds.thesis.term_tests import (
    Line,
    alike,
    decided_elsewhere,
    evidence,
    reading,
    term_claims,
    unclaimed,
)
from regreport.report.sections.hypotheses.claims import Claim, decisions, reversal_note
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import UNDEFINED, Block, Markup, Row, Subsection, TableBlock, paragraph
from regreport.results.estimates import Number


def t_test(names: Names, t_critical: Number, f_critical: Mapping[str, Number]) -> list[Subsection]:
    """`f_critical` has the terms that can be tested."""
    w, entry = names.w, names.entry
    claims = term_claims(names)
    if (
        entry["perfect_fit"]
        or not is_tested(w, names.name)
        or not (lines := _lines(names, claims, t_critical, f_critical))
    ):
        return []
    is_first, several = not tested_earlier(names), len(entry["terms"]) > 1
    rule = [names.say("t.purpose", several), names.say("t.rule")] if is_first else []
    limits = _limits(names, lines, t_critical, with_two_tailed=is_first or len(lines) > 1)
    left_out = decisions([claim for claim in claims if claim.result["outcome"] == "left_out" or claim.why_left_out])
    if len(lines) == 1:  # the Coefficients table has its figures already
        subject = names.say("t.of", x=names.term(lines[0].term)) if several else None
        said = [subject, _alone(names, lines[0]), reversal_note(w, claims), *reading(names, lines), *left_out]
        said.append(decided_elsewhere(names))
        blocks: list[Block] = [paragraph(*rule, *limits, *said)]
    else:
        table = _table(names, lines)
        readings = [paragraph(_by_rule(names, group), *reading(names, group)) for group in alike(lines)]
        blocks = [
            paragraph(*rule, *limits, names.say("t.table", table=table.ref)),
            table,
            *readings,
            paragraph(*left_out, decided_elsewhere(names)),
        ]
    return [Subsection(names.say("t.title"), blocks)]


def _lines(names: Names, claims: list[Claim], t_critical: Number, f_critical: Mapping[str, Number]) -> list[Line]:
    """The hypotheses in their order, then the other terms."""
    entry, lines = names.entry, []
    own = {term.label: term.columns for term in names.model.terms}
    for claim in (claim for claim in claims if claim.term):
        term, limit = label(claim.term), claim.result["t_critical"]
        curve = next((c for c in entry["curve_findings"].values() if c["terms"] == claim.result["terms"]), None)
        critical = limit or (curve["critical"] if curve else f_critical.get(term))
        lines.append(Line(term, "t" if limit else "f", claim.result, critical, claim))
    for key, role in unclaimed(names, claims):
        if len(own[key]) > 1 or key not in f_critical:
            lines.append(Line(key, "f", entry["findings"][key], f_critical.get(key), None, role))
        else:
            found = entry["coefficient_findings"][names.model.columns[own[key][0]].name]
            lines.append(Line(key, "t", found, t_critical, None, role))
    return lines


def _limits(names: Names, lines: list[Line], t_critical: Number, with_two_tailed: bool) -> list[Markup | None]:
    w, n, entry = names.w, names.w.numbers, names.entry
    # Clustered errors have one degree of freedom fewer than there are clusters.
    total = entry["clusters"]["count"] if "clusters" in entry else entry["n"]
    df = total - 1 if "clusters" in entry else entry["df_residual"] or 0
    counts = {"n": n.count(total), "df": n.count(df), "used": n.count(total - df)}
    tested = [line for line in lines if line.test["p_value"] is not None]
    one_tailed = [line for line in tested if line.claim and line.claim.result["one_tailed"]]
    two_tailed = [line for line in tested if line.letter == "t" and line not in one_tailed]
    tags = [line.claim.tag for line in one_tailed if line.claim]
    slopes = sum(len(term.columns) for term in names.model.terms) - len(entry["aliased"])
    counts |= {"intercepts": n.count(total - df - slopes), "slopes": n.count(slopes)}
    key = "t.limit_of_effects" if names.model.can.is_panel and total - df - slopes > 1 else "t.limit"
    return [
        names.say(key, limit=n.statistic(t_critical), **counts) if two_tailed and with_two_tailed else None,
        names.listed("t.one_tailed", tags, limit=n.statistic(one_tailed[0].critical), **counts) if tags else None,
        names.say("t.by_f") if any(line.letter == "f" for line in tested) else None,
        w.say("coefficients.after_selection") if "selection" in entry else None,
    ]


def _table(names: Names, lines: list[Line]) -> TableBlock:
    w, rows = names.w, list[Row]()
    has_tags = any(line.claim for line in lines)
    for line in lines:
        name, figures = line.name(names), [UNDEFINED] * 3
        if line.test["p_value"] is not None:
            name = name if line.letter == "t" else names.say("tests.by_f", item=name)
            figures = [*against(w, line.test["statistic"], line.critical), w.p_cell(line.test["p_value"])]
        rows.append([*([line.tag(names)] if has_tags else []), name, *figures, names.say(f"t.{line.remark}")])
    by_f = any(line.letter == "f" and line.test["p_value"] is not None for line in lines)
    notes = [names.say("tests.f_note") if by_f else None, robust_note(w, names.name), w.dashes(rows)]
    notes.append(reversal_note(w, [line.claim for line in lines if line.claim]))
    statistic = (
        [names.say("t.either.value"), names.say("t.either.limit")] if by_f else names.heads("t_value", "t_table")
    )
    heads = [*w.heads("variable"), *statistic, *names.heads("sig", "remark")]
    heads = [*names.heads("hypothesis"), *heads] if has_tags else heads
    return w.table(names.caption("t"), heads, rows, 1 + has_tags, notes)


def _alone(names: Names, line: Line) -> Markup | None:
    test = line.test
    if test["p_value"] is None or line.is_backward:
        return _by_rule(names, [line])
    return evidence(names, line.letter, test["statistic"], line.critical, test["p_value"], bool(test["significant"]))


def _by_rule(names: Names, lines: list[Line]) -> Markup | None:
    """Of lines with the same outcome, whose figures are in the table."""
    first = lines[0]
    if first.test["p_value"] is None:
        return None
    key = "backward" if first.is_backward else "beyond" if first.test["significant"] else "within"
    is_negative = first.letter == "t" and any((line.test["statistic"] or 0) < 0 for line in lines)
    statistic = names.say(f"symbols.absolute_{first.letter}" if is_negative else f"symbols.{first.letter}")
    tags = [line.claim.tag for line in lines if line.claim]
    return names.listed(f"t.by_rule.{key}", tags, statistic=statistic, limit=names.say(f"heads.{first.letter}_table"))
