"""Each classical test as a thesis gives it: the rule, SPSS's table, and what the table shows."""

from collections.abc import Callable, Mapping, Sequence

from regreport.core.assumptions import SPSS_CORRECTS_BELOW, ZONES
from regreport.report.figures.shapes import Zones
from regreport.report.kinds.thesis.claims import against
from regreport.report.sections.assumptions import hypotheses as shared
from regreport.report.sections.assumptions.collinearity import Inflation
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Figure, Markup, Row, TableBlock, paragraph
from regreport.results.checks import TestResult, TestRow, critical_values

Ran = Mapping[str, TestResult]  # all the tests of one assumption that were run


def blocks_of_test(names: Names, test: str, ran: Ran) -> list[Block]:
    if test == "lilliefors" and "kolmogorov_smirnov" in ran:
        return []  # it is in the same table
    if test in WRITERS and (own := WRITERS[test](names, ran)):
        return own
    introduction, decision = shared.hypothesis_passages(names.w, names.name, test, ran[test])
    return [introduction, *decision]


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
    uncorrected = names.say("normality.uncorrected", p=w.p_cell(plain["p_value"]))
    reading = [uncorrected, w.say("no_verdict.estimated_sd")]
    if corrected:
        if n.statistic(corrected["statistic"]) != distance:  # the residuals' mean is not zero
            values["lilliefors_statistic"] = n.statistic(corrected["statistic"])
        values["lilliefors_sig"] = w.p_cell(corrected["p_value"])
        outcome = names.say(f"normality.{_outcome(corrected)}", p=values["lilliefors_sig"])
        reading = [outcome, uncorrected, names.say("normality.why_lilliefors")]
    table = _upright(names, "normality.caption", values)
    rule = names.say("normality.rule" if corrected else "normality.table", table=table.ref)
    return [paragraph(rule), table, paragraph(*reading)]


def _vif(names: Names, ran: Ran) -> list[Block]:
    w, vif = names.w, Inflation(names.w, ran["vif"])
    limits = {"limit": w.numbers.brief(vif.limit), "least": w.numbers.brief(1 / vif.limit, 3)}
    is_plain, rows = vif.basis == "plain", []
    for term, row in vif.terms.items():
        judged = [] if is_plain else [vif.judged_cell(term)]
        rows.append(([names.term_cell(term), *vif.tolerance_and_vif(term), *judged], row))
    heads: Row = [*names.grouped("collinearity", "tolerance", "vif"), *([] if is_plain else w.heads("judged_vif"))]
    table = _by_term(names, "no_collinearity", heads, rows)
    opening = paragraph(names.say("no_collinearity.rule", table=table.ref, **limits), *vif.remarks())
    reading = names.listed(f"no_collinearity.{vif.basis}.failed", [*map(names.term, vif.failed)], **limits)
    if vif.worst and not vif.failed:
        largest = {"value": vif.judged_cell(vif.worst), "term": names.term(vif.worst)}
        reading = names.say(f"no_collinearity.{vif.basis}.passed", **largest, **limits)
    return [opening, table, paragraph(reading)]


def _glejser(names: Names, ran: Ran) -> list[Block]:
    w, columns, constant = names.w, ran["glejser"]["by_term"], ran["glejser"]["constant"]
    rows: list[tuple[Row, TestRow]] = [([*names.heads("constant"), *estimate_cells(w, constant)], {})]
    rows += [([capital(names.column(column)), *estimate_cells(w, row)], row) for column, row in columns.items()]
    heads: Row = [*names.grouped("unstandardized", "b", "std_error"), *names.heads("t", "sig")]
    table = _by_term(names, "constant_variance", heads, rows, names.say("constant_variance.note"))
    opening = paragraph(w.say("tests.glejser.about"), names.say("constant_variance.rule", table=table.ref))
    return [opening, table, paragraph(_failures(names, "constant_variance", columns, names.column))]


def _durbin_watson(names: Names, ran: Ran) -> list[Block]:
    """Without bounds, or with no zone that clears the model, there is no line to draw and the usual account serves."""
    w, result = names.w, ran["durbin_watson"]
    if not result["zone"] or shared.zones_merge(result):
        return []
    printed = shared.printed_figures(w, "durbin_watson", result)
    printed["n"] = w.numbers.count(result.get("all_rows", names.entry["n"]))
    keys = ("n", "k", "dl", "du", "statistic", "mirrored_du", "mirrored_dl")
    heads = names.heads("n", "k", "dl", "du", "durbin_watson", "mirrored_du", "mirrored_dl")
    table = w.table(names.say("independence.caption"), heads, [[printed[key] for key in keys]], 0)
    figure = _zones_figure(names, result, printed)
    tails = {"positive": w.p_cell(result["p_value"]), "negative": w.p_cell(result["p_value_negative"])}
    reading = paragraph(
        names.say(f"independence.zones.{result['zone']}", **printed),
        names.say("independence.figure", figure=figure.ref),
        names.say("independence.tails", **tails),
    )
    rule = names.say("independence.rule", table=table.ref, **printed)
    return [paragraph(shared.all_rows_sentence(w, result), rule), table, reading, figure]


def _zones_figure(names: Names, result: TestResult, printed: Mapping[str, str]) -> Figure:
    w, bounds = names.w, shared.zone_edges(result)
    edges = [(edge, f"{w.plain(f'thesis.axes.{key}')}\n{printed[key]}") for key, edge in bounds.items()]
    zones = [w.plain(f"tests.durbin_watson.readings.{zone.partition('_')[0]}") for zone in ZONES]
    caption = names.say("independence.figure_caption")
    label = f"DW = {printed['statistic']}"
    alt, statistic = f"{caption.striptags()}: {label}", result["statistic"] or 0.0
    chart = Zones(alt, [(0, "0"), *edges, (4, "4")], zones, statistic, label)
    return w.figure("durbin_watson_zones", caption, chart)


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
    reading = names.say(f"runs.{_outcome(result)}", p=values["two_tailed"])
    corrected = w.say("tests.runs.corrected", limit=SPSS_CORRECTS_BELOW) if cases < SPSS_CORRECTS_BELOW else None
    rule = names.say("runs.rule", table=table.ref)
    return [paragraph(rule, corrected, shared.all_rows_sentence(w, result)), table, paragraph(reading)]


def _lack_of_fit(names: Names, ran: Ran) -> list[Block]:
    w, result, rows = names.w, ran["lack_of_fit"], []
    variables = {str(node): names.variable(node) for node in names.model.formula.variables}
    for variable, row in result["by_term"].items():
        df = f"{w.numbers.count(row['df1'])};\u00a0{w.numbers.count(row['df2'])}"
        figures = against(w, row["statistic"], critical_values(row).get("critical"))
        rows.append(([capital(variables[variable]), df, *figures, w.p_cell(row["p_value"])], row))
    table = _by_term(names, "linearity", names.grouped("deviation", "df", "f_value", "f_table", "sig"), rows)
    untested = [shown for variable, shown in variables.items() if variable not in result["by_term"]]
    reading = paragraph(
        _failures(names, "linearity", result["by_term"], variables.__getitem__),
        names.listed("linearity.untested", untested),
        w.say(f"no_verdict.{result['no_verdict']}") if "no_verdict" in result else None,
    )
    return [paragraph(names.say("linearity.rule", table=table.ref)), table, reading]


def _by_term(names: Names, key: str, heads: Row, rows: Sequence[tuple[Row, TestRow]], *notes: Markup) -> TableBlock:
    """Each row's cells, and a remark on its test if it has a verdict."""
    remarked = [
        [*cells, "" if test.get("passed") is None else names.say(f"{key}.{_outcome(test)}_cell")]
        for cells, test in rows
    ]
    heads = [*names.w.heads("variable"), *heads, *names.heads("remark")]
    return names.w.table(names.say(f"{key}.caption"), heads, remarked, notes=notes)


def _failures(names: Names, key: str, rows: Mapping[str, TestRow], named: Callable[[str], Markup]) -> Markup:
    failed = [named(term) for term, row in rows.items() if not row["passed"]]
    return names.listed(f"{key}.failed", failed) or names.say(f"{key}.passed", len(rows) > 1)


def _upright(names: Names, caption: str, values: dict[str, str]) -> TableBlock:
    """One figure a row, under the name that SPSS gives the residuals."""
    rows = [[names.say(f"rows.{key}"), value] for key, value in values.items()]
    residual = "weighted_residual" if "weights" in names.entry else "residual_column"
    return names.w.table(names.say(caption), names.heads("figure", residual), rows)


def _outcome(result: TestRow) -> str:
    return "passed" if result["passed"] else "failed"


WRITERS: dict[str, Callable[[Names, Ran], list[Block]]] = {
    "kolmogorov_smirnov": _kolmogorov_smirnov,
    "vif": _vif,
    "glejser": _glejser,
    "durbin_watson": _durbin_watson,
    "runs": _runs,
    "lack_of_fit": _lack_of_fit,
}
