"""Each classical test as a thesis gives it: the rule, SPSS's table, and what the table shows."""

from collections.abc import Callable, Mapping, Sequence

from regreport.core.assumptions import SPSS_CORRECTS_BELOW
from regreport.report.kinds.thesis.claims import against
from regreport.report.kinds.thesis.scope import is_explained
from regreport.report.kinds.thesis.term_tests import evidence
from regreport.report.sections.assumptions import by_term, hypotheses as shared
from regreport.report.sections.assumptions.collinearity import Inflation, vif_figure
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Markup, Row, TableBlock, paragraph
from regreport.results.checks import TestResult, TestRow, critical_values, is_negative_side

Ran = Mapping[str, TestResult]  # all the tests of one assumption that were run


def blocks_of_tests(names: Names, ran: Ran) -> list[list[Block]]:
    """Each test that SPSS has a table for, and then the others together."""
    own = {test: blocks for test in ran if test in WRITERS and (blocks := WRITERS[test](names, ran))}
    others = {test: result for test, result in ran.items() if test not in own}
    if "kolmogorov_smirnov" in own:
        others.pop("lilliefors", None)  # it is in the same table
    return [*own.values(), _others(names, others, {test: ran[test] for test in own})]


def _others(names: Names, ran: Ran, said: Ran) -> list[Block]:
    """RESET, where it was added to reach a verdict, needs only a sentence."""
    w = names.w
    if not ran:
        return []
    if [*ran] == ["reset"] and {"accompanies", "stands_in_for"} & {*ran["reset"]}:
        reset, lack = ran["reset"], said.get("lack_of_fit")
        is_contrary = lack and all(row["passed"] for row in _replicated(lack).values()) != reset["passed"]
        is_contrary = is_contrary and not (lack and "curve_in" in lack and reset["passed"])  # it overrules nothing
        key = f"linearity.reset.{'but_' if is_contrary else ''}{_outcome(reset)}"
        return [paragraph(names.say(key, result=shared.statistic_text(w, "reset", reset)))]
    tests = w.list(shared.named(w, [*ran]))
    table = shared.table_of_tests(w, ran, names.say("assumptions.caption", tests=tests))
    after, tables = by_term.term_blocks(w, names.name, ran)
    after += [shared.zone_sentences(w, result) for result in ran.values() if result.get("zone")]
    opening = paragraph(names.say("assumptions.table", tests=tests, table=table.ref))
    return [opening, *shared.stated_hypotheses(w, ran), table, *tables, paragraph(*after)]


def _replicated(lack_of_fit: TestResult) -> dict[str, TestRow]:
    if "curve_in" in lack_of_fit:
        return {lack_of_fit["curve_in"]: lack_of_fit}
    return {variable: row for variable, row in lack_of_fit["by_term"].items() if not row.get("few_repeats")}


def _kolmogorov_smirnov(names: Names, ran: Ran) -> list[Block]:
    w, n = names.w, names.w.numbers
    plain, corrected = ran["kolmogorov_smirnov"], ran.get("lilliefors")
    distance = n.statistic(plain["statistic"])
    values = {
        "n": n.count(names.entry["n"]),
        "normal_mean": "0",
        "normal_sd": n.number(plain["sd"]),
        "absolute": distance,
        "positive": n.statistic(plain["positive"]),
        "negative": n.statistic(plain["negative"]),
        "statistic": distance,
        "exact_sig" if plain["exact"] else "asymptotic_sig": w.p_cell(plain["p_value"]),
    }
    reading = [names.say("normality.uncorrected", p=w.p_cell(plain["p_value"])), w.say("no_verdict.estimated_sd")]
    if corrected:
        if n.statistic(corrected["statistic"]) != distance:  # the residuals' mean is not zero
            values["lilliefors_statistic"] = n.statistic(corrected["statistic"])
        values["lilliefors_sig"] = w.p_cell(corrected["p_value"])
        reading = [names.say(f"normality.{_said(corrected, values['lilliefors_sig'])}", p=values["lilliefors_sig"])]
    is_new = corrected and not is_explained(names, "normality")
    table = _upright(names, "normality.caption", values, names.say("normality.why_lilliefors") if is_new else None)
    rule = names.say("normality.rule" if is_new else "normality.table", table=table.ref)
    return [paragraph(rule), table, paragraph(*reading)]


def _vif(names: Names, ran: Ran) -> list[Block]:
    w, vif = names.w, Inflation(names.w, ran["vif"])
    limits = {"limit": w.numbers.brief(vif.limit), "least": w.numbers.brief(1 / vif.limit, 3)}
    is_plain = vif.basis == "plain"
    rows: list[tuple[Row, TestRow]] = [([names.term_cell(t), *vif.cells(t)], vif.terms[t]) for t in vif.judged]
    heads: Row = names.grouped("collinearity", "tolerance", "vif") if is_plain else w.heads(*vif.heads())
    table = _by_term(names, "no_collinearity", heads, rows, *vif.remarks())
    opening = paragraph(names.say("no_collinearity.rule", table=table.ref, **limits))
    reading = names.listed(f"no_collinearity.{vif.basis}.failed", [*map(names.term, vif.failed)], **limits)
    if vif.worst and not vif.failed:
        largest = {"value": vif.judged_cell(vif.worst), "term": names.term(vif.worst)}
        reading = names.say(
            "no_collinearity.plain.highest" if is_plain else "no_collinearity.judged.passed", **largest, **limits
        )
    return [opening, table, *vif_figure(w, names.name, vif), paragraph(reading)]


def _glejser(names: Names, ran: Ran) -> list[Block]:
    w, columns, constant = names.w, ran["glejser"]["by_term"], ran["glejser"]["constant"]
    shown = by_term.groups(w, names.name, columns)
    decimals = w.numbers.decimals_of((row["estimate"], row["std_error"]) for row in (constant, *(g.row for g in shown)))

    def cells(row: TestRow) -> list[str]:
        estimated = w.numbers.estimated(decimals, row["estimate"], row["std_error"])
        return [*estimated, w.numbers.statistic(row["statistic"]), w.p_cell(row["p_value"])]

    rows: list[tuple[Row, TestRow]] = [([*names.heads("constant"), *cells(constant)], {})]
    rows += [([g.title(w, names.column(g.key)), *cells(g.row)], g.row) for g in shown]
    heads: Row = [*names.grouped("unstandardized", "b", "std_error"), *names.heads("t", "sig")]
    notes = names.say("constant_variance.note"), *by_term.group_notes(w, shown), by_term.by_chance(w, columns)
    table = _by_term(names, "constant_variance", heads, rows, *notes)
    failed = [group.spoken(w, names.column(group.key)) for group in shown if not group.row["passed"]]
    reading = paragraph(_failures(names, "constant_variance", failed, len(columns)))
    key = "again" if is_explained(names, "constant_variance") else "rule"
    return [paragraph(names.say(f"constant_variance.{key}", table=table.ref)), table, reading]


def _spearman(names: Names, ran: Ran) -> list[Block]:
    w, result = names.w, ran["spearman"]
    reading, tables = by_term.term_blocks(w, names.name, {"spearman": result})
    doubt = w.say(f"no_verdict.{result['no_verdict']}") if "no_verdict" in result else None
    return [paragraph(w.say("tests.spearman.about"), *reading, doubt), *tables]


def _durbin_watson(names: Names, ran: Ran) -> list[Block]:
    """Without bounds, or with no zone that clears the model, the usual table serves."""
    w, result = names.w, ran["durbin_watson"]
    if not result["zone"] or shared.zones_merge(result):
        return []
    printed = shared.printed_figures(w, "durbin_watson", result)
    printed["n"] = w.numbers.count(result.get("all_rows", names.entry["n"]))
    keys = ("n", "k", "dl", "du", "statistic", "mirrored_du", "mirrored_dl")
    heads = names.heads("n", "k", "dl", "du", "durbin_watson", "mirrored_du", "mirrored_dl")
    table = w.table(names.say("independence.caption"), heads, [[printed[key] for key in keys]], 0)
    side = "negative" if is_negative_side(result) else "positive"
    decided = names.say(f"independence.tail.{side}", p=printed["p"]) if shared.zone_doubt(w, result) else None
    opening = paragraph(shared.all_rows_sentence(w, result), names.say("independence.rule", table=table.ref, **printed))
    figure = shared.zones_figure(w, names.name, result)
    return [opening, table, *figure, paragraph(shared.zone_sentences(w, result), decided)]


def _runs(names: Names, ran: Ran) -> list[Block]:
    """SPSS's table holds only SPSS's figures. Where R's have decided, the usual account serves."""
    if "spss" not in ran["runs"]:
        return []
    w, n, result = names.w, names.w.numbers, ran["runs"]
    cases = result["below"] + result["at_or_above"]
    values = {
        "median": n.number(result["median"]),
        **{key: n.count(result[key]) for key in ("below", "at_or_above")},
        "cases": n.count(cases),
        "runs": n.count(result["runs"]),
        "z": n.statistic(result["spss"]["statistic"]),
        "two_tailed": w.p_cell(result["spss"]["p_value"]),
    }
    table = _upright(names, "runs.caption", values)
    reading = names.say(f"runs.{_said(result, values['two_tailed'])}", p=values["two_tailed"])
    corrected = w.say("tests.runs.corrected", limit=SPSS_CORRECTS_BELOW) if cases < SPSS_CORRECTS_BELOW else None
    rule = names.say("runs.again" if is_explained(names, "independence") else "runs.rule", table=table.ref)
    return [paragraph(rule, corrected, shared.all_rows_sentence(w, result)), table, paragraph(reading)]


def _lack_of_fit(names: Names, ran: Ran) -> list[Block]:
    """Beside other terms it describes one pair of variables at a time, and no row is given a verdict."""
    w, result, rows = names.w, ran["lack_of_fit"], []
    if "curve_in" in result:
        found = shared.statistic_text(w, "lack_of_fit", result)
        reading = w.say(f"tests.lack_of_fit.curve.{_outcome(result)}", result=found)
        return [paragraph(w.say("tests.lack_of_fit.curve.about"), reading)]
    variables = {str(node): names.variable(node) for node in names.model.formula.variables}
    tested = _replicated(result)
    if not tested:
        return []
    for variable, row in tested.items():
        df = f"{w.numbers.count(row['df1'])};\u00a0{w.numbers.count(row['df2'])}"
        figures = against(w, row["statistic"], critical_values(row).get("critical"))
        rows.append(([capital(variables[variable]), df, *figures, w.p_cell(row["p_value"])], row))
    heads = names.grouped("deviation", "df", "f_value", "f_table", "sig")
    untested = names.listed("linearity.untested", [v for key, v in variables.items() if key not in tested])
    failed = [variables[variable] for variable, row in tested.items() if not row["passed"]]
    if "no_verdict" not in result:
        table = _by_term(names, "linearity", heads, rows, untested)
        reading = _failures(names, "linearity", failed, len(rows))
        return [paragraph(names.say("linearity.rule", table=table.ref)), table, paragraph(reading)]
    titles: Row = [*w.heads("variable"), *heads]
    table = w.table(names.say("linearity.caption"), titles, [cells for cells, _ in rows], notes=[untested])
    reading = _failures(names, "linearity.pairs", failed, len(rows))
    has_reset = "reset" in ran and "no_verdict" not in ran["reset"]
    opening = names.say(f"linearity.pairs.{'rule' if has_reset else 'table'}", table=table.ref)
    return [paragraph(opening), table, paragraph(reading)]


def _by_term(
    names: Names, key: str, heads: Row, rows: Sequence[tuple[Row, TestRow]], *notes: Markup | None
) -> TableBlock:
    """Each row's cells, and a remark on its test if it has a verdict."""
    remarked = [
        [*cells, "" if test.get("passed") is None else names.say(f"{key}.{_outcome(test)}_cell")]
        for cells, test in rows
    ]
    heads = [*names.w.heads("variable"), *heads, *names.heads("remark")]
    return names.w.table(names.say(f"{key}.caption"), heads, remarked, notes=notes)


def _failures(names: Names, key: str, failed: Sequence[Markup], tested: int) -> Markup:
    return names.listed(f"{key}.failed", failed) or names.say(f"{key}.passed", tested > 1)


def _upright(names: Names, caption: str, values: dict[str, str], note: Markup | None = None) -> TableBlock:
    """One figure a row, under the name that SPSS gives the residuals."""
    rows = [[names.say(f"rows.{key}"), value] for key, value in values.items()]
    residual = "weighted_residual" if "weights" in names.entry else "residual_column"
    return names.w.table(names.say(caption), names.heads("figure", residual), rows, notes=[note])


def _hosmer_lemeshow(names: Names, ran: Ran) -> list[Block]:
    w, result = names.w, ran["hosmer_lemeshow"]
    statistic, critical, p = result["statistic"], critical_values(result)["critical"], result["p_value"]
    rows = [[against(w, statistic, critical)[0], w.numbers.count(result["df"]), w.p_cell(p)]]
    note = names.say("calibration.note", count=w.numbers.count(result["df"] + 2))
    table = w.table(names.caption("calibration"), names.heads("chi", "df", "sig"), rows, 0, [note])
    opening = paragraph(w.say("tests.hosmer_lemeshow.about"), names.say("calibration.rule", table=table.ref))
    return [opening, table, paragraph(evidence(names, "chi", statistic, critical, p, not result["passed"]))]


def _outcome(result: TestRow) -> str:
    return "passed" if result["passed"] else "failed"


def _said(result: TestRow, p: str) -> str:
    """A p-value that is printed as a bound is not compared with a second one."""
    return "tiny" if p.startswith("<") else _outcome(result)


WRITERS: dict[str, Callable[[Names, Ran], list[Block]]] = {
    "kolmogorov_smirnov": _kolmogorov_smirnov,
    "vif": _vif,
    "glejser": _glejser,
    "spearman": _spearman,
    "durbin_watson": _durbin_watson,
    "runs": _runs,
    "lack_of_fit": _lack_of_fit,
    "hosmer_lemeshow": _hosmer_lemeshow,
}
