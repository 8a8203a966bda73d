"""The variance inflation factors. They are held against a limit, so they read differently from a test."""

from regreport.core.assumptions import MAIN_SHARE, STRONG_INDEX
from regreport.report.document.blocks import Block, Cell, Facts, TableBlock
from regreport.report.document.writer import Writer, paragraph
from regreport.report.figures.shapes import Bars
from regreport.report.sections.model.fit import model_name
from regreport.report.sections.model.names import capital, coefficient_name, term_name
from regreport.results.checks import TestResult

MOST_BARS = 25
MOST_DIMENSIONS = 20
INFINITE = "∞"


def vif_blocks(w: Writer, name: str, result: TestResult, brief: bool = False) -> list[Block]:
    """A `brief` account has neither the figure nor the condition indices."""
    n, terms = w.numbers, result["by_term"]
    limit = n.brief(result["limit"])
    judged = {term: row["judged"] for term, row in terms.items() if row["passed"] is not None}
    finite = {term: value for term, value in judged.items() if value is not None}
    generalized = any(row["df"] > 1 for row in terms.values())
    reduced = len(judged) < len(terms) or any(polynomial.startswith("poly(") for polynomial in terms)
    table = _table(w, name, result, generalized, reduced)
    blocks: list[Block] = [table]
    shown = w.say("tests.vif.table", table=table.ref, limit=limit)
    if len(finite) > 1 and not brief:
        largest = sorted(finite, key=finite.__getitem__)[-MOST_BARS:]
        caption = w.say("tests.vif.figure_caption", model=model_name(w, name), limit=limit)
        axis = w.plain("heads.judged_vif" if generalized or reduced else "heads.vif")
        top = _value(w, finite[largest[-1]], result)
        alt = w.plain("alt.vif", count=n.count(len(largest)), term=largest[-1], value=top, limit=limit)
        bars = Bars(alt, axis, {term: finite[term] for term in finite if term in largest}, result["limit"])
        blocks.append(figure := w.figure("vif", caption, bars))
        if figure.images:
            shown = w.say("tests.vif.table_and_figure", table=table.ref, figure=figure.ref, limit=limit)
    worst = max(judged, key=lambda term: judged[term] or float("inf"), default=None)
    failed = [term_name(w, name, term) for term in judged if not terms[term]["passed"]]
    basis = "judged" if generalized or reduced else "plain"
    lines = {
        "h0": w.say("tests.vif.h0", limit=limit),
        "h1": w.say("tests.vif.h1", limit=limit),
        "statistic": w.say(
            f"tests.vif.{basis}.statistic", value=_value(w, judged[worst], result), term=term_name(w, name, worst)
        )
        if worst
        else None,
        "decision": w.listed("tests.vif.reject", failed, limit=limit) or w.say(f"tests.vif.{basis}.keep", limit=limit),
    }
    opening = paragraph(
        shown,
        w.say("tests.vif.tolerance"),
        w.say("tests.vif.generalized") if generalized else None,
        w.say("tests.vif.reduced") if reduced else None,
        w.say("tests.vif.nothing_left") if len(judged) < 2 else None,
        w.say("tests.vif.infinite") if any(row["vif"] is None for row in terms.values()) else None,
    )
    facts = Facts([(w.say(f"heads.{key}"), text) for key, text in lines.items() if text])
    return [opening, *blocks, facts, *([] if brief else _condition(w, name, result))]


def _condition(w: Writer, name: str, result: TestResult) -> list[Block]:
    n, dimensions = w.numbers, result["dimensions"]
    rows = [
        [
            str(number),
            w.list([coefficient_name(w, column) for column in row["proportions"]]) or w.say("influence.none"),
            n.number(row["eigenvalue"]),
            n.statistic(row["condition_index"], STRONG_INDEX),
        ]
        for number, row in enumerate(dimensions, 1)
    ]
    notes = [
        w.say("condition.note"),
        w.say("condition.cut", count=MOST_DIMENSIONS) if len(rows) > MOST_DIMENSIONS else None,
        w.say("condition.estimable") if w.results["models"][name]["aliased"] else None,
    ]
    mostly_in = w.say("heads.mostly_in", share=n.brief(MAIN_SHARE))
    heads = [*w.heads("dimension"), mostly_in, *w.heads("eigenvalue", "condition_index")]
    table = w.table(w.say("condition.caption", model=model_name(w, name)), heads, rows[-MOST_DIMENSIONS:], 2, notes)
    is_strong = result["ill_conditioned"]
    reading = w.say(f"condition.{'strong' if is_strong else 'weak'}", table=table.ref, index=rows[-1][-1])
    conflict = (
        w.say(f"condition.{'only_index' if is_strong else 'only_vif'}") if is_strong == result["passed"] else None
    )
    return [paragraph(reading, conflict), table]


def _value(w: Writer, value: float | None, result: TestResult) -> str:
    return INFINITE if value is None else w.numbers.statistic(value, result["limit"])


def _table(w: Writer, name: str, result: TestResult, generalized: bool, reduced: bool) -> TableBlock:
    rows = []
    for term, row in result["by_term"].items():
        shown = capital(term_name(w, name, term))
        cells = [shown, w.numbers.number(row["tolerance"]), _value(w, row["vif"], result)]
        if generalized or reduced:
            cells += [w.numbers.count(row["df"]), "" if row["passed"] is None else _value(w, row["judged"], result)]
        rows.append([Cell(cell, strong=row["passed"] is False) for cell in cells])
    judged = ("df", "judged_vif") if generalized or reduced else ()
    heads = w.heads("term", "vif_tolerance", "gvif" if generalized else "vif", *judged)
    return w.table(w.say("tests.vif.caption", model=model_name(w, name)), heads, rows)
