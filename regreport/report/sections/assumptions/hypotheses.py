"""The tests of assumptions: their hypotheses, statistics, critical values and decisions."""

from collections.abc import Mapping
from itertools import takewhile

from regreport.core.assumptions import CHECKS, ZONES
from regreport.report.figures.shapes import Zones
from regreport.report.sections.assumptions.by_term import failed_terms, symbol_of, term_limit, term_table
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.sections.data.rows import row_cells
from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.writing import UNDEFINED, Block, Cell, Facts, Markup, Row, TableBlock, Writer, joined, paragraph
from regreport.results.checks import TestResult, TestRow, critical_values, is_negative_side

DAGGER = "†"  # marks a test that has no say in the verdict
# They reject on both sides of 0.
SIGNED = ("zero_mean", "glejser", "park", "spearman", "runs", "bonferroni_outlier", "pesaran_cd")
FALLS = "shapiro_wilk"  # the one statistic that rejects when it is small
DISTANCES = ("kolmogorov_smirnov", "lilliefors")  # their statistics shrink with the rows, so decimals would not do


def table_of_tests(w: Writer, ran: Mapping[str, TestResult], caption: Markup) -> TableBlock:
    """One row for each test, under its assumption. What a reader must know of a test stands under the table."""
    rows: list[Row] = []
    firsts = {CHECKS[test].assumption: test for test in reversed([*ran])}
    skip = len(firsts) == 1  # then the heading has named the assumption
    for test, result in ran.items():
        assumption, counts = CHECKS[test].assumption, "no_verdict" not in result
        title = w.say(f"assumptions.{assumption}.short") if firsts[assumption] == test else ""
        said = w.say(f"tests.decisions.{'keep' if result['passed'] else 'reject'}") + ("" if counts else DAGGER)
        figures = statistic_text(w, test, result), _region(w, test, result), Cell(said, counts and not result["passed"])
        row: Row = [title, capital(w.say(f"tests.{test}.name")), *figures]
        rows.append(row[skip:])
    heads = w.heads("tests.heads.assumption", "tests.heads.test", "statistic", "tests.heads.region", "decision")[skip:]
    remarks = dict.fromkeys(remark for test, result in ran.items() for remark in _remarks(w, test, result))
    reasons = [*dict.fromkeys(result["no_verdict"] for result in ran.values() if "no_verdict" in result)]
    aside = w.say(f"no_verdict.{reasons[0]}" if len(reasons) == 1 else "tests.for_comparison")
    return w.table(caption, heads, rows, len(heads), [*remarks, Markup(f"{DAGGER}\u00a0") + aside if reasons else None])


def stated_hypotheses(w: Writer, ran: Mapping[str, TestResult]) -> list[Block]:
    """Once for the tests of one assumption. Durbin-Watson's are one-sided, so they stand only for that test."""
    test = min(ran, key=lambda test: (test == "durbin_watson", "no_verdict" in ran[test]), default=None)
    return [_facts(w, _hypotheses(w, test, ran[test]))] if test else []


def _hypotheses(w: Writer, test: str, result: TestResult) -> dict[str, Markup]:
    test = "reset" if "curve_in" in result else test  # both ask whether the model's form is adequate
    other = "h1_negative" if is_negative_side(result) else "h1"
    return {"h0": w.say(f"tests.{test}.h0"), "h1": w.say(f"tests.{test}.{other}")}


def _facts(w: Writer, lines: Mapping[str, Markup]) -> Facts:
    return Facts([(w.say(f"heads.{key}"), text) for key, text in lines.items()])


def statistic_text(w: Writer, test: str, result: TestResult) -> Markup:
    """Of a test that is run for each term, the one with the smallest p-value."""
    if "by_term" not in result or "curve_in" in result:
        return w.say(f"tests.{test}.statistic", **printed_figures(w, test, result))
    row = _strongest(result)
    value, symbol = w.numbers.statistic(row["statistic"], term_limit(result, row)), w.say(f"heads.{symbol_of(test)}")
    return w.say("tests.of_term", len(result["by_term"]) > 1, symbol=symbol, value=value, p=w.p(row["p_value"]))


def _strongest(result: TestResult) -> TestRow:
    return min(result["by_term"].values(), key=lambda row: row["p_value"] or 0)


def _region(w: Writer, test: str, result: TestResult) -> Markup | str:
    """The values of the statistic that reject H0."""
    limits, figures = critical_values(result), printed_figures(w, test, result)
    if "dl" in limits:
        return w.say("tests.durbin_watson.bounds", **figures)
    if test == "lack_of_fit" and "by_term" in result:
        return w.say("tests.region.above", critical=w.numbers.statistic(term_limit(result, _strongest(result))))
    side = "outside" if "lower" in limits else "both" if test in SIGNED else "below" if test == FALLS else "above"
    return w.say(f"tests.region.{side}", **figures) if limits else UNDEFINED


def _remarks(w: Writer, test: str, result: TestResult) -> list[Markup | None]:
    return [
        _why_run(w, test, result),
        all_rows_sentence(w, result),
        _units_compared(w, test, result),
        side_sentence(w, result) if test == "durbin_watson" else None,
        w.say(f"tests.durbin_watson.no_bounds.{result['no_bounds']}") if "no_bounds" in result else None,
    ]


def _units_compared(w: Writer, test: str, result: TestResult) -> Markup | None:
    """Why Bartlett's degrees of freedom are not the units less one."""
    if test != "bartlett" or (count := int(result["df"]) + 1) >= w.results["data"]["panel"]["units"]:
        return None
    return w.say("pooled_rows.units_compared", units=w.numbers.count(count))


def side_sentence(w: Writer, result: TestResult) -> Markup:
    """Which side Durbin-Watson's printed p-value is of."""
    side = "negative" if is_negative_side(result) else "positive"
    return w.say(f"tests.durbin_watson.side.{side}", other_tail=w.p(result["p_value"]))


def hypothesis_passages(w: Writer, name: str, test: str, ran: Mapping[str, TestResult]) -> tuple[Block, list[Block]]:
    """For a lesson: what introduces one of an assumption's tests, and what leads to its decision."""
    result, reason = ran[test], ran[test].get("no_verdict")
    figures, alpha = printed_figures(w, test, result), w.numbers.brief(w.spec.alpha)
    what = w.say("tests.lack_of_fit.curve.about" if "curve_in" in result else f"tests.{test}.about")
    about = [_why_run(w, test, result), what, all_rows_sentence(w, result), _units_compared(w, test, result)]
    lines, tables = _hypotheses(w, test, result), []
    if any(_hypotheses(w, earlier, ran[earlier]) == lines for earlier in takewhile(test.__ne__, ran)):
        lines = {}
    decision = w.say("tests.keep" if result["passed"] else "tests.reject", alpha=alpha)
    if test == "durbin_watson":
        about.append(side_sentence(w, result))
    if "exact" in result and not reason:
        about.append(w.say("tests.exact" if result["exact"] else f"tests.{test}.approximate"))
    if "by_term" in result:
        tables.append(table := term_table(w, name, {test: result}))
        about.append(w.say(f"tests.{test}.table", table=table.ref))
        failed = failed_terms(w, name, result["by_term"])
        decision = w.listed("tests.reject_for", failed, alpha=alpha) or w.say("tests.keep_for_all", alpha=alpha)
    else:
        lines["statistic"] = w.say(f"tests.{test}.statistic", **figures)
    if result.get("critical") is not None and not reason:
        lines["critical_region"] = w.say(f"tests.{test}.critical", **figures)
    if result.get("zone"):
        lines["dw_zone"] = w.say(f"tests.durbin_watson.zones.{_printed_zone(result)}")
    elif "no_bounds" in result:
        about.append(w.say(f"tests.durbin_watson.no_bounds.{result['no_bounds']}"))
    if reason:
        about.append(w.say(f"no_verdict.{reason}"))
    else:
        lines["decision"] = decision
    return paragraph(*about), [*([_facts(w, lines)] if lines else []), *tables]


def size_sentence(w: Writer, test: str, result: TestResult) -> Markup | None:
    """How large the departure is that a failed test found, if the test has a measure of it."""
    if "curve_in" in result:
        return w.say("tests.lack_of_fit.curve.size", share=w.numbers.percent(result["r2"]))
    if test == "lack_of_fit":
        term, row = min(result["by_term"].items(), key=lambda item: item[1]["p_value"] or 0)
        return w.say("tests.lack_of_fit.size", term=coefficient_name(w, term), share=w.numbers.percent(row["r2"]))
    size = f"changes_{result.get('side')}" if result.get("expected") else "size"
    key = f"tests.{test}.{size}"
    return w.say(key, **printed_figures(w, test, result)) if key in w.catalogue else None


def zone_sentences(w: Writer, result: TestResult) -> Markup:
    """Where the Durbin-Watson statistic lies among its bounds, and whether they give the p-value's answer."""
    zone, figures = _printed_zone(result), printed_figures(w, "durbin_watson", result)
    return joined(w.say(f"thesis.independence.zones.{zone}", **figures), zone_doubt(w, result))


def zone_doubt(w: Writer, result: TestResult) -> Markup | None:
    zone = result.get("zone")
    if zone and zone.startswith("inconclusive"):
        return w.say("tests.durbin_watson.undecided")
    return w.say("tests.durbin_watson.differs") if zone and (zone == "none") != result["passed"] else None


def all_rows_sentence(w: Writer, result: TestResult) -> Markup | None:
    return w.say("tests.all_rows", n=w.numbers.count(result["all_rows"])) if "all_rows" in result else None


def named(w: Writer, tests: list[str]) -> list[Markup]:
    return [w.say("tests.named", test=w.say(f"tests.{test}.name")) for test in tests]


def _why_run(w: Writer, test: str, result: TestResult) -> Markup | None:
    """For a test that the spec did not ask for."""
    if not (other := result.get("stands_in_for") or result.get("accompanies")):
        return None
    key = "tests.stands_in" if "stands_in_for" in result else "tests.accompanies"
    return w.say(key, test=w.say(f"tests.{test}.name"), other=w.say(f"tests.{other}.name"))


def printed_figures(w: Writer, test: str, result: TestResult) -> dict[str, str]:
    """A test's numbers, printed, for its sentences to pick from."""
    n, limits, statistic = w.numbers, critical_values(result), result.get("statistic")
    figures: dict[str, str] = {
        key: n.count(value) if isinstance(value, int) else n.statistic(value)
        for key, value in {**result, **limits}.items()
        if isinstance(value, int | float)
    }
    p = result["p_value_negative"] if is_negative_side(result) else result.get("p_value")
    figures |= {"p": w.p(p), "share": n.percent(result.get("r2")), "row": _row(w, result)}
    figures["expected_runs"] = n.count(result.get("expected_runs"))
    if statistic is None:
        return figures | {"statistic": INFINITE}
    if test in ("shapiro_wilk", *DISTANCES):
        show = n.number if test in DISTANCES else n.share
        return figures | {"statistic": show(statistic), "critical": show(limits.get("critical"))}
    if test == "durbin_watson":
        return figures | _with_edges(w, result)
    return figures | {"statistic": n.statistic(statistic, limits.get("critical"))}


def _row(w: Writer, result: TestResult) -> str:
    """The number of the row that a test singles out, with its label if it has one."""
    if "row" not in result:
        return ""
    number, label = str(result["row"]), row_cells(w, [result["row"]])[0]
    return number if number in label.replace(")", "").split() else f"{number} ({label})"


def zone_edges(result: TestResult) -> dict[str, float]:
    """Durbin and Watson's bounds and their mirror images. There are none beyond the tables."""
    bounds = critical_values(result)
    return bounds | {f"mirrored_{key}": 4 - bounds[key] for key in reversed(bounds)}


def _with_edges(w: Writer, result: TestResult) -> dict[str, str]:
    """To four decimals, as in the printed tables of the bounds, or as many as tell the statistic from each edge."""
    edges, statistic = zone_edges(result), result["statistic"] or 0
    decimals = next((d for d in range(4, 8) if all(round(statistic, d) != round(e, d) for e in edges.values())), 8)
    return {key: w.numbers.fixed(value, decimals) for key, value in {"statistic": statistic, **edges}.items()}


def zones_merge(result: TestResult) -> bool:
    """With dU past 4 - dU, all that lies between dL and 4 - dL is inconclusive."""
    return critical_values(result)["du"] >= 2


def _printed_zone(result: TestResult) -> str:
    zone = result["zone"] or ""
    return zone.partition("_")[0] if zones_merge(result) else zone


def zones_figure(w: Writer, name: str, result: TestResult) -> list[Block]:
    """Only if the spec names it, and some zone clears the model."""
    if not result.get("zone") or zones_merge(result) or not w.wants("durbin_watson_zones", by_default=False):
        return []
    printed = _with_edges(w, result)
    edges = [(edge, f"{w.plain(f'thesis.axes.{key}')}\n{printed[key]}") for key, edge in zone_edges(result).items()]
    zones = [w.plain(f"tests.durbin_watson.readings.{zone.partition('_')[0]}") for zone in ZONES]
    caption, label = w.caption("thesis.independence.figure_caption", name), f"DW = {printed['statistic']}"
    chart = Zones(
        f"{caption.striptags()}: {label}", [(0, "0"), *edges, (4, "4")], zones, result["statistic"] or 0, label
    )
    figure = w.figure("durbin_watson_zones", caption, chart)
    return [paragraph(w.say("thesis.independence.figure", figure=figure.ref)), figure]
