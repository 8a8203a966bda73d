"""The tests of assumptions by hand, for their places in the account that every template gives of them."""

import numpy as np

from regreport.core.rounding import total, without_noise
from regreport.report.kinds.tutorial.arithmetic import Show, worked
from regreport.report.kinds.tutorial.distance import distance
from regreport.report.kinds.tutorial.lesson import MOST_WORKED, Lesson
from regreport.report.sections.assumptions.hypotheses import DISTANCES, printed_figures
from regreport.report.writing import Block, code, paragraph
from regreport.results.checks import TestResult
from regreport.results.figures import Number


def calculation(lesson: Lesson, test: str) -> list[Block]:
    result = lesson.entry["tests"][test]

    def show(value: Number) -> str:
        """As the lines of the test itself print its statistic."""
        return printed_figures(lesson.w, test, {**result, "statistic": value})["statistic"]

    match test:
        case "breusch_pagan":
            return _breusch_pagan(lesson, result, show)
        case "durbin_watson":
            return _durbin_watson(lesson, result, show)
        case "vif":
            return _vif(lesson, result)
    return distance(lesson, test, show) if test in DISTANCES else []


def single_factors(result: TestResult) -> dict[str, float]:
    """The finite VIFs of the terms of one column, the largest first."""
    terms = result.get("by_term", {})
    single = {term: row["vif"] for term, row in terms.items() if row["df"] == 1 and row["vif"] is not None}
    return dict(sorted(single.items(), key=lambda item: -round(item[1], 9)))


def _breusch_pagan(lesson: Lesson, result: TestResult, show: Show) -> list[Block]:
    n, r2 = lesson.entry["n"], result["r2"]
    return [
        lesson.text("breusch_pagan.about"),
        worked(lesson.w, r"\text{BP} = n R^2_e", "n * r2", result["statistic"], show, n=n, r2=r2),
        lesson.text("breusch_pagan.reading"),
    ]


def _durbin_watson(lesson: Lesson, result: TestResult, show: Show) -> list[Block]:
    w, e = lesson.w, (lesson.model.on_all_rows() if "all_rows" in result else lesson.model).rows.residuals
    squares = without_noise(np.diff(e), float(np.abs(e).max())) ** 2
    known = {"first": e[0], "second": e[1], "changes": total(squares), "sse": total(e**2)}
    symbols = r"\text{DW} = \frac{\sum (e_t - e_{t-1})^2}{\sum e_t^2}"
    return [
        lesson.text("durbin_watson.about"),
        worked(w, "(e_2 - e_1)^2", "(second - first) ** 2", squares[0], **known),
        lesson.text("durbin_watson.sum", count=w.numbers.count(len(squares))),
        worked(w, symbols, "changes / sse", result["statistic"], show, **known),
        lesson.text("durbin_watson.reading"),
    ]


def _vif(lesson: Lesson, result: TestResult) -> list[Block]:
    w, terms = lesson.w, result["by_term"]
    weighted = lesson.say("vif.weighted") if lesson.is_weighted else None
    generalized = w.listed("tutorial.vif.generalized", [code(term) for term, row in terms.items() if row["df"] > 1])
    blocks: list[Block] = [paragraph(lesson.say("vif.about"), weighted, generalized)]
    for term, vif in [*single_factors(result).items()][:MOST_WORKED]:
        r2 = float(without_noise(1 - terms[term]["tolerance"], 1))
        symbols = r"\text{VIF} = \frac{1}{1 - R_j^2}"
        blocks += [
            lesson.text("vif.for", term=code(term), share=w.numbers.percent(r2)),
            worked(w, symbols, "1 / (1 - r2)", vif, lambda value: w.numbers.statistic(value, result["limit"]), r2=r2),
        ]
    return blocks
