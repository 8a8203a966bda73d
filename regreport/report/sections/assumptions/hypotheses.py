"""One test of an assumption: what it does, its hypotheses, its statistic and critical value, and the decision."""

from regreport.core.assumptions import ZONES
from regreport.report.sections.assumptions.collinearity import INFINITE
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Cell, Facts, Markup, TableBlock, Writer, code, paragraph
from regreport.results.checks import TestResult, critical_values

DISTANCES = ("kolmogorov_smirnov", "lilliefors")  # their statistics shrink with the rows, so decimals would not do


def hypothesis_passages(w: Writer, name: str, test: str, result: TestResult) -> tuple[Block, list[Block]]:
    """What introduces the test, and what leads to its decision."""
    figures, alpha = printed_figures(w, test, result), w.numbers.brief(w.spec.alpha)
    about = [_why_run(w, test, result), w.say(f"tests.{test}.about"), all_rows_sentence(w, result)]
    lines = {key: w.say(f"tests.{test}.{key}") for key in ("h0", "h1")}
    decision = w.say("tests.keep" if result["passed"] else "tests.reject", alpha=alpha)
    tables = []
    if "exact" in result:
        about.append(w.say("tests.exact" if result["exact"] else f"tests.{test}.approximate"))
    if "by_term" in result:
        tables.append(table := _term_table(w, name, test, result))
        about.append(w.say(f"tests.{test}.table", table=table.ref))
        failed = [coefficient_name(w, term) for term, row in result["by_term"].items() if not row["passed"]]
        decision = w.listed("tests.reject_for", failed, alpha=alpha) or w.say("tests.keep_for_all", alpha=alpha)
    else:
        lines["statistic"] = w.say(f"tests.{test}.statistic", **figures)
    if result.get("critical") is not None:
        lines["critical_region"] = w.say(f"tests.{test}.critical", **figures)
    if test == "durbin_watson":
        side = result["side"] or "keep"
        decision = w.say(f"tests.durbin_watson.{side}", alpha=alpha, other_tail=w.p_cell(result["p_value_negative"]))
        if result["zone"]:
            tables.append(table := _zone_table(w, name, result))
            key = "table_of_three" if zones_merge(result) else "table"
            about.append(w.say(f"tests.durbin_watson.{key}", table=table.ref))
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
        return w.say("tests.lack_of_fit.size", term=code(term), share=w.numbers.percent(row["r2"]))
    return w.say(f"tests.{test}.size", **printed_figures(w, test, result))


def zone_sentence(w: Writer, result: TestResult) -> Markup | None:
    """Where the Durbin-Watson bounds do not give the p-value's answer."""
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
    figures |= {"p": w.p(result.get("p_value")), "share": n.percent(result.get("r2")), "row": str(result.get("row"))}
    if statistic is None:
        return figures | {"statistic": INFINITE}
    if test in ("shapiro_wilk", *DISTANCES):
        show = n.number if test in DISTANCES else n.share
        return figures | {"statistic": show(statistic), "critical": show(limits.get("critical"))}
    if test == "durbin_watson":
        return figures | _with_edges(w, result)
    return figures | {"statistic": n.statistic(statistic, limits.get("critical"))}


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


def _zone_table(w: Writer, name: str, result: TestResult) -> TableBlock:
    edges, rows = _with_edges(w, result), []
    for zone in ("positive", "inconclusive", "negative", "none") if zones_merge(result) else ZONES:
        span = "empty" if zone == "none" and zones_merge(result) else zone
        keys = f"rules.{zone}", f"spans.{span}", f"readings.{zone.partition('_')[0]}"
        cells = [w.say(f"tests.durbin_watson.{key}", False, **edges) for key in keys]
        rows.append([Cell(cell, strong=zone == _printed_zone(result)) for cell in cells])
    caption = w.caption("tests.durbin_watson.caption", name)
    return w.table(caption, w.heads("dw_zone", "dw_span", "dw_reading"), rows, 3)


def _term_table(w: Writer, name: str, test: str, result: TestResult) -> TableBlock:
    n, rows = w.numbers, []
    for term, row in result["by_term"].items():
        limit = (critical_values(row) or critical_values(result)).get("critical")
        cells = [n.statistic(row["statistic"], limit)]
        if test == "lack_of_fit":
            cells = [n.count(row["df1"]), n.count(row["df2"]), *cells, n.statistic(limit)]
        cells = [coefficient_name(w, term), *cells, w.p_cell(row["p_value"])]
        rows.append([Cell(cell, strong=not row["passed"]) for cell in cells])
    middle = ("df_lack", "df_pure", "f", "f_limit") if test == "lack_of_fit" else ("t",)
    caption = w.caption(f"tests.{test}.caption", name)
    return w.table(caption, w.heads("term", *middle, "p"), rows)
