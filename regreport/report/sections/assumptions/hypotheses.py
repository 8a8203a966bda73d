"""The tests of assumptions: their hypotheses, statistics, critical values and decisions."""

from collections.abc import Mapping

from regreport.core.assumptions import ZONES
from regreport.report.figures.shapes import Zones
from regreport.report.sections.assumptions.by_term import failed_terms, term_table
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.sections.data.rows import row_cells
from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.writing import UNDEFINED, Block, Cell, Facts, Markup, Row, TableBlock, Writer, joined, paragraph
from regreport.results.checks import TestResult, critical_values

SIDES = ("h0", "h1")
DISTANCES = ("kolmogorov_smirnov", "lilliefors")  # their statistics shrink with the rows, so decimals would not do


def table_of_tests(w: Writer, name: str, ran: Mapping[str, TestResult], caption: Markup) -> TableBlock:
    """One row for each test. What a reader must know of a test stands under the table."""
    rows: list[Row] = []
    remarks: dict[Markup, list[str]] = {}
    for test, result in ran.items():
        hypotheses = (Markup("{}:\u00a0{}").format(w.say(f"heads.{h}"), w.say(f"tests.{test}.{h}")) for h in SIDES)
        decision = Cell(w.say(f"tests.decisions.{'keep' if result['passed'] else 'reject'}"), not result["passed"])
        figures = statistic_text(w, test, result), _critical_text(w, test, result)
        rows.append([capital(w.say(f"tests.{test}.name")), Markup("<br>").join(hypotheses), *figures, decision])
        for remark in filter(None, _remarks(w, test, result)):
            remarks.setdefault(remark, []).append(test)
    notes = [Markup("{}: {}").format(capital(w.list(named(w, tests))), said) for said, tests in remarks.items()]
    heads = w.heads("tests.heads.test", "tests.heads.hypotheses", "statistic", "critical_region", "decision")
    return w.table(caption, heads, rows, len(heads), [*(_why_run(w, *test) for test in ran.items()), *notes])


def statistic_text(w: Writer, test: str, result: TestResult) -> Markup:
    if "by_term" not in result:
        return w.say(f"tests.{test}.statistic", **printed_figures(w, test, result))
    smallest = min(row["p_value"] or 0 for row in result["by_term"].values())
    return w.say("tests.smallest", p=w.p(smallest)) if len(result["by_term"]) > 1 else w.p(smallest)


def _critical_text(w: Writer, test: str, result: TestResult) -> Markup | str:
    limits, figures = critical_values(result), printed_figures(w, test, result)
    if "dl" in limits:
        return w.say("tests.durbin_watson.bounds", **figures)
    return w.list([figures[key] for key in limits]) or UNDEFINED


def _remarks(w: Writer, test: str, result: TestResult) -> list[Markup | None]:
    alpha, reason = w.numbers.brief(w.spec.alpha), result.get("no_verdict")
    other_tail = w.p_cell(result.get("p_value_negative"))
    return [
        all_rows_sentence(w, result),
        w.say("tests.durbin_watson.negative", alpha=alpha, other_tail=other_tail)
        if result.get("side") == "negative"
        else None,
        w.say(f"tests.durbin_watson.no_bounds.{result['no_bounds']}") if "no_bounds" in result else None,
        w.say(f"no_verdict.{reason}") if reason else None,
    ]


def hypothesis_passages(w: Writer, name: str, test: str, result: TestResult) -> tuple[Block, list[Block]]:
    """For a lesson: what introduces the test, and what leads to its decision."""
    figures, alpha = printed_figures(w, test, result), w.numbers.brief(w.spec.alpha)
    about = [_why_run(w, test, result), w.say(f"tests.{test}.about"), all_rows_sentence(w, result)]
    lines = {key: w.say(f"tests.{test}.{key}") for key in SIDES}
    decision = w.say("tests.keep" if result["passed"] else "tests.reject", alpha=alpha)
    tables = []
    if "exact" in result:
        about.append(w.say("tests.exact" if result["exact"] else f"tests.{test}.approximate"))
    if "by_term" in result:
        tables.append(table := term_table(w, name, test, result))
        about.append(w.say(f"tests.{test}.table", table=table.ref))
        failed = failed_terms(w, name, result["by_term"])
        decision = w.listed("tests.reject_for", failed, alpha=alpha) or w.say("tests.keep_for_all", alpha=alpha)
    else:
        lines["statistic"] = w.say(f"tests.{test}.statistic", **figures)
    if result.get("critical") is not None:
        lines["critical_region"] = w.say(f"tests.{test}.critical", **figures)
    if test == "durbin_watson":
        side = result["side"] or "keep"
        decision = w.say(f"tests.durbin_watson.{side}", alpha=alpha, other_tail=w.p_cell(result["p_value_negative"]))
        if result["zone"]:
            lines["dw_zone"] = w.say(f"tests.durbin_watson.zones.{_printed_zone(result)}")
        else:
            about.append(w.say(f"tests.durbin_watson.no_bounds.{result['no_bounds']}"))
    if reason := result.get("no_verdict"):
        about.append(w.say(f"no_verdict.{reason}"))
    facts = Facts([(w.say(f"heads.{key}"), text) for key, text in (lines | {"decision": decision}).items()])
    return paragraph(*about), [facts, *tables]


def size_sentence(w: Writer, test: str, result: TestResult) -> Markup:
    """How large the departure is that a failed test found."""
    if test == "lack_of_fit":
        term, row = min(result["by_term"].items(), key=lambda item: item[1]["p_value"] or 0)
        return w.say("tests.lack_of_fit.size", term=coefficient_name(w, term), share=w.numbers.percent(row["r2"]))
    return w.say(f"tests.{test}.size", **printed_figures(w, test, result))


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
    figures |= {"p": w.p(result.get("p_value")), "share": n.percent(result.get("r2")), "row": _row(w, result)}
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
