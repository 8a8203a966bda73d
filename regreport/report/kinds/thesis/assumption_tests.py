"""Each classical test as a thesis gives it: the rule, SPSS's table, and what the table shows."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from regreport.core.assumptions import SPSS_CORRECTS_BELOW
from regreport.report.document.blocks import Block, Cell, TableBlock
from regreport.report.document.writer import paragraph
from regreport.report.kinds.thesis.cells import against
from regreport.report.kinds.thesis.figures import zones_figure
from regreport.report.sections.assumptions import hypotheses as shared
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.symbols import Names
from regreport.results.plain import Json

Rows = Sequence[Sequence[Cell | Markup | str]]


def blocks_of_test(names: Names, test: str, ran: Json) -> list[Block]:
    """`ran` has the results of all tests of the same assumption."""
    if test == "lilliefors" and "kolmogorov_smirnov" in ran:
        return []  # it is in the same table
    own = WRITERS[test](names, ran) if test in WRITERS else []
    return own or shared.hypothesis_blocks(names.w, names.name, test, ran[test])


def _kolmogorov_smirnov(names: Names, ran: Json) -> list[Block]:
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


def _vif(names: Names, ran: Json) -> list[Block]:
    w, n, result = names.w, names.w.numbers, ran["vif"]
    terms, limit = result["by_term"], result["limit"]
    limits = {"limit": n.brief(limit), "least": n.brief(1 / limit, 3)}
    generalized = any(row["df"] > 1 for row in terms.values())
    judged = {term: row["judged"] for term, row in terms.items() if row["passed"] is not None}
    reduced = len(judged) < len(terms) or any(term.startswith("poly(") for term in terms)
    is_plain = not generalized and not reduced
    rows = [
        [
            names.term_cell(term),
            *collinearity_cells(names, term),
            *([] if is_plain else [_inflation(names, row["judged"]) if term in judged else ""]),
            names.say(f"no_collinearity.{_outcome(row)}_cell") if term in judged else "",
        ]
        for term, row in terms.items()
    ]
    heads: list[Cell | Markup] = [*w.heads("variable"), *collinearity_heads(names)]
    heads += [] if is_plain else w.heads("judged_vif")
    table = w.table(names.say("no_collinearity.caption"), [*heads, *names.heads("remark")], rows)
    opening = paragraph(
        names.say("no_collinearity.rule", table=table.ref, **limits),
        w.say("tests.vif.generalized") if generalized else None,
        w.say("tests.vif.reduced") if reduced else None,
        w.say("tests.vif.nothing_left") if len(judged) < 2 else None,
        w.say("tests.vif.infinite") if any(row["vif"] is None for row in terms.values()) else None,
    )
    basis = "plain" if is_plain else "judged"
    failed = [names.term(term) for term in judged if not terms[term]["passed"]]
    reading = names.listed(f"no_collinearity.{basis}.failed", failed, **limits)
    if judged and not failed:
        worst = max(judged, key=judged.__getitem__)
        largest = {"value": _inflation(names, judged[worst]), "term": names.term(worst)}
        reading = names.say(f"no_collinearity.{basis}.passed", **largest, **limits)
    return [opening, table, paragraph(reading)]


def collinearity_heads(names: Names) -> list[Cell]:
    return [Cell(head, group=names.say("heads.collinearity")) for head in names.heads("tolerance", "vif")]


def collinearity_cells(names: Names, term: str) -> list[str]:
    result = names.entry["tests"]["vif"]
    row = result["by_term"][term]
    return [names.w.numbers.statistic(row["tolerance"], 1 / result["limit"]), _inflation(names, row["vif"])]


def _inflation(names: Names, value: float | None) -> str:
    return INFINITE if value is None else names.w.numbers.statistic(value, names.w.spec.vif_limit)


def _glejser(names: Names, ran: Json) -> list[Block]:
    w, columns = names.w, ran["glejser"]["by_term"]
    rows = [
        [
            names.column_cell(column),
            *estimate_cells(w, row),
            names.say(f"constant_variance.{_outcome(row)}_cell"),
        ]
        for column, row in columns.items()
    ]
    constant = [*names.heads("constant"), *estimate_cells(w, ran["glejser"]["constant"]), ""]
    sizes = [Cell(head, group=names.say("heads.unstandardized")) for head in names.heads("b", "std_error")]
    heads: list[Cell | Markup] = [*w.heads("variable"), *sizes, *names.heads("t", "sig", "remark")]
    caption, note = names.say("constant_variance.caption"), names.say("constant_variance.note")
    table = w.table(caption, heads, [constant, *rows], notes=[note])
    failed = [names.column(column) for column, row in columns.items() if not row["passed"]]
    reading = names.listed("constant_variance.failed", failed) or names.say("constant_variance.passed", len(rows) > 1)
    opening = paragraph(w.say("tests.glejser.about"), names.say("constant_variance.rule", table=table.ref))
    return [opening, table, paragraph(reading)]


def _durbin_watson(names: Names, ran: Json) -> list[Block]:
    """Without bounds, or with no zone that clears the model, there is no line to draw and the usual account serves."""
    w, result = names.w, ran["durbin_watson"]
    if not result["zone"] or shared.zones_merge(result):
        return []
    printed = {key: str(value) for key, value in shared.printed_figures(w, "durbin_watson", result).items()}
    printed["n"] = w.numbers.count(result.get("all_rows", names.entry["n"]))
    keys = ("n", "k", "dl", "du", "statistic", "mirrored_du", "mirrored_dl")
    heads = names.heads("n", "k", "dl", "du", "durbin_watson", "mirrored_du", "mirrored_dl")
    table = w.table(names.say("independence.caption"), heads, [[printed[key] for key in keys]], 0)
    figure = zones_figure(names, result, printed)
    tails = {"positive": w.p_cell(result["p_value"]), "negative": w.p_cell(result["p_value_negative"])}
    reading = paragraph(
        names.say(f"independence.zones.{result['zone']}", **printed),
        names.say("independence.figure", figure=figure.ref),
        names.say("independence.tails", **tails),
    )
    rule = names.say("independence.rule", table=table.ref, **printed)
    return [paragraph(shared.all_rows_sentence(w, result), rule), table, reading, figure]


def _runs(names: Names, ran: Json) -> list[Block]:
    """SPSS's table holds only SPSS's figures. Where R's have decided, the usual account serves."""
    if "spss" not in ran["runs"]:
        return []
    w, n, result = names.w, names.w.numbers, ran["runs"] | ran["runs"]["spss"]
    cases = result["below"] + result["at_or_above"]
    values = {
        "median": n.number(result["median"]),
        **{key: n.count(result[key]) for key in ("below", "at_or_above")},
        "cases": n.count(cases),
        "runs": n.count(result["runs"]),
        "z": n.statistic(result["statistic"]),
        "two_tailed": w.p_cell(result["p_value"]),
    }
    table = _upright(names, "runs.caption", values)
    reading = names.say(f"runs.{_outcome(result)}", p=values["two_tailed"])
    corrected = w.say("tests.runs.corrected", limit=SPSS_CORRECTS_BELOW) if cases < SPSS_CORRECTS_BELOW else None
    rule = names.say("runs.rule", table=table.ref)
    return [paragraph(rule, corrected, shared.all_rows_sentence(w, result)), table, paragraph(reading)]


def _lack_of_fit(names: Names, ran: Json) -> list[Block]:
    w, result = names.w, ran["lack_of_fit"]
    variables = {str(node): names.variable(node) for node in names.model.formula.variables}
    rows = [
        [
            capital(variables[variable]),
            f"{w.numbers.count(row['df1'])};\u00a0{w.numbers.count(row['df2'])}",
            *against(w, row["statistic"], row["critical"]),
            w.p_cell(row["p_value"]),
            names.say(f"linearity.{_outcome(row)}_cell"),
        ]
        for variable, row in result["by_term"].items()
    ]
    grouped = [
        Cell(head, group=names.say("heads.deviation")) for head in names.heads("df", "f_value", "f_table", "sig")
    ]
    table = w.table(names.say("linearity.caption"), [*w.heads("variable"), *grouped, *names.heads("remark")], rows)
    failed = [variables[variable] for variable, row in result["by_term"].items() if not row["passed"]]
    untested = [shown for variable, shown in variables.items() if variable not in result["by_term"]]
    reading = paragraph(
        names.listed("linearity.failed", failed) or names.say("linearity.passed", len(rows) > 1),
        names.listed("linearity.untested", untested),
        w.say(f"no_verdict.{result['no_verdict']}") if "no_verdict" in result else None,
    )
    return [paragraph(names.say("linearity.rule", table=table.ref)), table, reading]


def _upright(names: Names, caption: str, values: dict[str, str]) -> TableBlock:
    """One figure a row, under the name that SPSS gives the residuals."""
    rows: Rows = [[names.say(f"rows.{key}"), value] for key, value in values.items()]
    residual = "weighted_residual" if "weights" in names.entry else "residual_column"
    return names.w.table(names.say(caption), names.heads("figure", residual), rows)


def _outcome(result: Json) -> str:
    return "passed" if result["passed"] else "failed"


WRITERS: dict[str, Callable[[Names, Json], list[Block]]] = {
    "kolmogorov_smirnov": _kolmogorov_smirnov,
    "vif": _vif,
    "glejser": _glejser,
    "durbin_watson": _durbin_watson,
    "runs": _runs,
    "lack_of_fit": _lack_of_fit,
}
