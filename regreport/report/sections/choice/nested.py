"""Each reduced model tested against its full one."""

from regreport.report.sections.choice.candidates import are_told_in_words
from regreport.report.sections.model.names import capital, term_name
from regreport.report.sections.remedies.overturned import objections
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Markup, TableBlock, Writer, paragraph
from regreport.results.whole import Comparison, Pair, deciding_tests


def nested_tests(w: Writer) -> list[Block]:
    """The tests of one kind share a table."""
    made, pairs = deciding_tests(w.results), w.results["comparisons"]
    blocks: list[Block] = []
    for kind in dict.fromkeys(test["kind"] for test in made):
        table = _nested_table(w, kind, tests := [test for test in made if test["kind"] == kind])
        blocks += [paragraph(w.say(f"nested.about.{kind}", table=table.ref)), table]
        blocks += [paragraph(*_reading(w, test)) for test in tests]
    skipped = [w.say(f"nested.skipped.{pair['skipped']}", **_names(w, pair)) for pair in pairs if "skipped" in pair]
    return [*blocks, paragraph(*skipped)] if skipped else blocks


def _names(w: Writer, test: Pair) -> dict[str, Markup]:
    return {role: w.model(test[role]) for role in ("reduced", "full")}


def _statistics(w: Writer, test: Comparison) -> tuple[str, str]:
    """The statistic and its critical value, with decimals enough to keep them apart."""
    statistic, critical = test["statistic"], test["critical"]
    return w.numbers.statistic(statistic, critical), w.numbers.statistic(critical, statistic)


def _nested_table(w: Writer, kind: str, tests: list[Comparison]) -> TableBlock:
    n = w.numbers
    is_squares = "sum_sq" in tests[0]
    misfit, change = ("rss", "sum_sq") if is_squares else ("deviance", "deviance_change")
    rows = []
    for test in tests:
        if is_squares:
            before, after, gain = test["rss_reduced"], test["rss_full"], test["sum_sq"]
        else:
            before, after, gain = test["deviance_reduced"], test["deviance_full"], test["deviance_change"]
        dfs = [n.count(test["df"]), *([n.count(test["df_full"])] if test["test"] == "f" else [])]
        outcome = [
            n.number(gain),
            ("; " if n.decimal_mark == "," else ", ").join(dfs),
            *_statistics(w, test),
            w.p_cell(test["p_value"]),
        ]
        pair = Markup("{}\u00a0→ {}").format(*map(capital, _names(w, test).values()))
        rows.append([pair, n.number(before), n.number(after), *outcome])
    misfits = [w.say(f"nested.heads.{side}", head=w.say(f"selection.heads.{misfit}")) for side in ("before", "after")]
    tested = [f"nested.heads.{key}" for key in (tests[0]["test"], "critical")]
    heads = [*w.heads("model"), *misfits, *w.heads(f"nested.heads.{change}", "df", *tested, "p")]
    return w.table(w.say(f"nested.caption.{kind}"), heads, rows, notes=[w.say("nested.level", alpha=w.alpha)])


def _reading(w: Writer, test: Comparison) -> list[Markup | None]:
    names, (statistic, critical) = _names(w, test), _statistics(w, test)
    added = w.listed("nested.adds", [term_name(w, test["full"], term) for term in test["added"]], **names)
    is_told = added and are_told_in_words(w) and [*w.models] == [test["reduced"], test["full"]]
    p = test["p_value"]
    verdict = "undefined" if p is None else "rejected" if test["significant"] else "not_rejected"
    figures = {"symbol": w.say(f"nested.heads.{test['test']}"), "statistic": statistic, "critical": critical}
    return [
        None if is_told else added or w.counted("nested.frees", test["df"], **names),
        w.say("nested.shared_rows", n=w.numbers.count(test["n"])) if test["shared_rows"] else None,
        w.say(f"nested.{verdict}", p="" if p is None else w.p(p), **figures, **names),
        *chapter_of(w, test["full"]).remarks.on_comparison(w, test),
        *objections(w, test["full"], test["added"], overall=False),
        w.listed("nested.selected", [names[role] for role in test["selected"]]),
        w.listed("nested.robust_errors", [names[role] for role in test["robust_errors"] if "robust" not in test]),
    ]
