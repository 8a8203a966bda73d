"""Each reduced model tested against its full one."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.analysis.nested import deciding_test
from regreport.report.blocks import Block, Table
from regreport.report.sections.overturned import objections
from regreport.report.writer import Writer, code, paragraph

KINDS = ("least_squares", "robust", "likelihood_ratio", "quasi_poisson", "gamma")  # the tests of one kind share a table


def nested_tests(w: Writer) -> list[Block]:
    comparisons = [deciding_test(test) for test in w.results["comparisons"]]
    blocks: list[Block] = []
    for kind in KINDS:
        if tests := [test for test in comparisons if "skipped" not in test and _kind(test) == kind]:
            table = _table(w, kind, tests)
            blocks += [paragraph(w.say(f"nested.about.{kind}", table=table.ref)), table]
            blocks += [paragraph(*_reading(w, test)) for test in tests]
    skipped = [
        w.say(f"nested.skipped.{test['skipped']}", **_names(w, test)) for test in comparisons if "skipped" in test
    ]
    return [*blocks, paragraph(*skipped)] if skipped else blocks


def _kind(test: Json) -> str:
    if "robust" in test:
        return "robust"
    if "poisson" in test:
        return "quasi_poisson"
    return "least_squares" if "sum_sq" in test else "gamma" if test["test"] == "f" else "likelihood_ratio"


def _names(w: Writer, test: Json) -> dict[str, Markup]:
    return {role: w.model(test[role]) for role in ("reduced", "full")}


def _figures(w: Writer, test: Json) -> tuple[str, str]:
    """The statistic and its critical value, with decimals enough to keep them apart."""
    statistic, critical = test["statistic"], test["critical"]
    return w.numbers.statistic(statistic, critical), w.numbers.statistic(critical, statistic)


def _table(w: Writer, kind: str, tests: list[Json]) -> Table:
    """Two rows for each pair, as R prints them."""
    n = w.numbers
    misfit, change = ("rss", "sum_sq") if "sum_sq" in tests[0] else ("deviance", "deviance_change")
    rows = []
    for test in tests:
        reduced, full = (
            [w.model(test[role]), n.count(test[f"df_{role}"]), n.number(test[f"{misfit}_{role}"])]
            for role in ("reduced", "full")
        )
        outcome = [n.count(test["df"]), n.number(test[change]), *_figures(w, test), w.p_cell(test["p_value"])]
        rows += [[*reduced, *[""] * len(outcome)], [*full, *outcome]]
    heads = [
        *w.heads("model"),
        w.say("nested.heads.df_residual"),
        w.say(f"selection.heads.{misfit}"),
        *w.heads("df"),
        w.say(f"nested.heads.{change}"),
        w.say(f"nested.heads.{tests[0]['test']}"),
        w.say("nested.heads.critical"),
        *w.heads("p"),
    ]
    return w.table(w.say(f"nested.caption.{kind}"), heads, rows, notes=[w.say("nested.note", alpha=w.alpha)])


def _reading(w: Writer, test: Json) -> list[Markup | None]:
    names, (statistic, critical) = _names(w, test), _figures(w, test)
    added = w.listed("nested.adds", [code(term) for term in test["added"]], **names)
    p = test["p_value"]
    verdict = "undefined" if p is None else "rejected" if w.is_significant(p) else "not_rejected"
    symbol = w.say(f"nested.heads.{test['test']}")
    return [
        added or w.counted("nested.frees", test["df"], **names),
        w.say("nested.shared_rows", n=w.numbers.count(test["n"])) if test["shared_rows"] else None,
        w.say(
            f"nested.{verdict}",
            symbol=symbol,
            statistic=statistic,
            critical=critical,
            p="" if p is None else w.p(p),
            **names,
        ),
        w.say("glm.overdispersion.nested", **names) if "poisson" in test else None,
        *objections(w, test["full"], test["added"], overall=False),
        w.listed("nested.selected", [names[role] for role in test["selected"]]),
        w.listed("nested.robust_errors", [names[role] for role in test["robust_errors"] if "robust" not in test]),
    ]
