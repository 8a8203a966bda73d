"""The test of each term: by t, or by its partial F if it has several coefficients."""

from dataclasses import dataclass

from regreport.formula.terms import label
from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.significance import evidence
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import is_tested, new_terms, tested_earlier
from regreport.report.sections.hypotheses.claims import Claim, claims_of, decisions, findings, grouped, reversal_note
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.overturned import objections
from regreport.report.writing import UNDEFINED, Block, Markup, Row, Subsection, TableBlock, paragraph
from regreport.results.estimates import Number
from regreport.results.findings import Finding
from regreport.results.hypotheses import HypothesisResult


@dataclass(frozen=True)
class Line:
    """One test. A term that no hypothesis is about has no claim."""

    term: str
    letter: str
    test: Finding | HypothesisResult
    critical: Number
    claim: Claim | None

    @property
    def is_backward(self) -> bool:
        """Whether the statistic is on the side that a one-tailed test does not look at."""
        result = self.claim.result if self.claim else None
        return bool(result and result["one_tailed"] and result["found"] != result["direction"])

    @property
    def remark(self) -> str:
        if self.test["p_value"] is None:
            return "untested"
        if self.claim and self.claim.result["outcome"] == "opposite":
            return "opposite"
        return "significant" if self.test["significant"] else "not"


def t_test(names: Names) -> list[Subsection]:
    w, entry = names.w, linear_result(names.entry)
    claims = [claim for claim in claims_of(w) if claim.name == names.name and claim.result["kind"] != "together"]
    if entry["perfect_fit"] or not is_tested(w, names.name) or not (lines := _lines(names, claims)):
        return []
    is_first, several = not tested_earlier(names), len(entry["terms"]) > 1
    rule = [names.say("t.purpose", several), names.say("t.rule")] if is_first else []
    limits = _limits(names, lines, with_two_tailed=is_first or len(lines) > 1)
    left_out = decisions([claim for claim in claims if claim.result["outcome"] == "left_out"])
    if len(lines) == 1:  # the Coefficients table has its figures already
        subject = names.say("t.of", x=names.term(lines[0].term)) if several else None
        said = [subject, _alone(names, lines[0]), reversal_note(w, claims), *_reading(names, lines), *left_out]
        blocks: list[Block] = [paragraph(*rule, *limits, *said)]
    else:
        table = _table(names, lines)
        groups = grouped(
            lines, lambda line: (line.claim is None, line.is_backward, line.claim and line.test["significant"])
        )
        readings = [paragraph(*_evidence(names, group), *_reading(names, group)) for group in groups.values()]
        blocks = [
            paragraph(*rule, *limits, names.say("t.table", table=table.ref)),
            table,
            *readings,
            paragraph(*left_out),
        ]
    return [Subsection(names.say("t.title"), blocks)]


def _lines(names: Names, claims: list[Claim]) -> list[Line]:
    """The hypotheses in their order, then the other terms."""
    entry, lines = linear_result(names.entry), []
    partial, own = entry["anova"]["partial"], {term.label: term.columns for term in names.model.terms}
    for claim in (claim for claim in claims if claim.term):
        term, limit = label(claim.term), claim.result["t_critical"]
        lines.append(Line(term, "t" if limit else "f", claim.result, limit or partial[term]["critical"], claim))
    claimed = {line.term for line in lines}
    for term in (term for term in map(label, new_terms(names)) if term not in claimed):
        if len(own[term]) > 1 or not partial[term]["df"]:
            lines.append(Line(term, "f", entry["findings"][term], partial[term]["critical"], None))
        else:
            found = entry["coefficient_findings"][names.model.columns[own[term][0]].name]
            lines.append(Line(term, "t", found, entry["t_critical"], None))
    return lines


def _limits(names: Names, lines: list[Line], with_two_tailed: bool) -> list[Markup | None]:
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    df = entry["anova"]["residual"]["df"]
    counts = {"n": n.count(entry["n"]), "df": n.count(df), "used": n.count(entry["n"] - df)}
    tested = [line for line in lines if line.test["p_value"] is not None]
    one_tailed = [line for line in tested if line.claim and line.claim.result["one_tailed"]]
    two_tailed = [line for line in tested if line.letter == "t" and line not in one_tailed]
    tags = [line.claim.tag for line in one_tailed if line.claim]
    return [
        names.say("t.limit", limit=n.statistic(entry["t_critical"]), **counts)
        if two_tailed and with_two_tailed
        else None,
        names.listed("t.one_tailed", tags, limit=n.statistic(one_tailed[0].critical), **counts) if tags else None,
        names.say("t.by_f") if any(line.letter == "f" for line in tested) else None,
        w.say("coefficients.after_selection") if "selection" in entry else None,
    ]


def _table(names: Names, lines: list[Line]) -> TableBlock:
    w, rows = names.w, list[Row]()
    elsewhere = {result["term"] for result in w.results["hypotheses"].values()}
    has_tags = any(line.claim for line in lines)
    for line in lines:
        name, figures = names.term_cell(line.term), [UNDEFINED] * 3
        if line.test["p_value"] is not None:
            name = name if line.letter == "t" else names.say("tests.by_f", item=name)
            figures = [*against(w, line.test["statistic"], line.critical), w.p_cell(line.test["p_value"])]
        is_control = w.spec.hypotheses and line.term not in elsewhere
        tag = line.claim.tag if line.claim else names.say("t.control") if is_control else ""
        rows.append([*([tag] if has_tags else []), name, *figures, names.say(f"t.{line.remark}")])
    by_f = any(line.letter == "f" and line.test["p_value"] is not None for line in lines)
    notes = [names.say("tests.f_note") if by_f else None, robust_note(w, names.name), w.dashes(rows)]
    notes.append(reversal_note(w, [line.claim for line in lines if line.claim]))
    heads = [*w.heads("variable"), *names.heads("t_value", "t_table", "sig", "remark")]
    heads = [*names.heads("hypothesis"), *heads] if has_tags else heads
    return w.table(names.caption("t"), heads, rows, 1 + has_tags, notes)


def _alone(names: Names, line: Line) -> Markup | None:
    test = line.test
    if test["p_value"] is None or line.is_backward:
        return next(iter(_evidence(names, [line])), None)
    return evidence(names, line.letter, test["statistic"], line.critical, test["p_value"], bool(test["significant"]))


def _evidence(names: Names, lines: list[Line]) -> list[Markup | None]:
    """By symbols, since the sentences that follow have the names."""
    tested = [line for line in lines if line.claim and line.test["p_value"] is not None]
    groups = grouped(tested, lambda line: (line.letter, "backward" if line.is_backward else line.test["significant"]))
    sentences = []
    for (letter, verdict), same in groups.items():
        key = "backward" if verdict == "backward" else "beyond" if verdict else "within"
        is_negative = any((line.test["statistic"] or 0) < 0 for line in same)
        statistic = names.say(f"symbols.absolute_{letter}" if is_negative else f"symbols.{letter}")
        items = list(dict.fromkeys(names.term_symbol(line.term) for line in same))
        sentences.append(names.listed(f"t.{key}", items, statistic=statistic, limit=names.say(f"heads.{letter}_table")))
    return sentences


def _reading(names: Names, lines: list[Line]) -> list[Markup | None]:
    w, scopes = names.w, names.entry["findings"]
    if claims := [line.claim for line in lines if line.claim]:
        return [*findings(claims), *decisions(claims)]
    tested = [line for line in lines if line.test["p_value"] is not None]
    groups = grouped(tested, lambda line: ("whole" if scopes[line.term]["scope"] == "whole" else "part", line.remark))
    return [
        *(
            names.listed(f"t.others.{kind}.{key}", [names.term(line.term) for line in same])
            for (kind, key), same in groups.items()
        ),
        *objections(w, names.name, [line.term for line in lines], overall=False, by_coefficient=True),
    ]
