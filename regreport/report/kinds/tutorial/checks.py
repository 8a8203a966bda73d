"""The working of the tests of assumptions, set into the account that every template gives of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from regreport.analysis.by_hand_model import unexplained_to_r2
from regreport.engine.by_hand import Steps, cumulative_steps, squared_differences, total
from regreport.report.document.blocks import Block, Cell, Paragraph, Subsection, TableBlock
from regreport.report.document.writer import code, paragraph
from regreport.report.kinds.tutorial.arithmetic import stated, worked
from regreport.report.kinds.tutorial.figures import cumulative_distribution
from regreport.report.kinds.tutorial.lesson import MOST_WORKED, Lesson
from regreport.report.kinds.tutorial.squares import GAP
from regreport.report.sections.assumptions.hypotheses import DISTANCES, printed_figures
from regreport.results.plain import Json

FIRST_STEPS = 3


def with_working(lesson: Lesson, shared: Sequence[Block]) -> list[Block]:
    """Each test's working follows the sentence that introduces it, and so comes before its decision."""
    w, working = lesson.w, {}
    for test, result in lesson.entry["tests"].items():
        if test in WORKING and "skipped" not in result:
            opening = w.say("assumptions.no_collinearity.about" if test == "vif" else f"tests.{test}.about")
            working[opening] = WORKING[test](lesson, test, result)
    return _inserted(shared, working)


def _inserted(blocks: Sequence[Block], after: Mapping[Markup, list[Block]]) -> list[Block]:
    found: list[Block] = []
    for block in blocks:
        found.append(replace(block, blocks=_inserted(block.blocks, after)) if isinstance(block, Subsection) else block)
        if isinstance(block, Paragraph):
            found += [added for sentence in block.sentences for added in after.get(sentence, [])]
    return found


def _distance(lesson: Lesson, test: str, result: Json) -> list[Block]:
    w, tests, residuals = lesson.w, lesson.entry["tests"], lesson.model.fit.residuals
    first = next(name for name in tests if name in DISTANCES and "skipped" not in tests[name])
    if test != first:
        return [lesson.text("distance.other_centre" if total(residuals) else "distance.same")]
    steps, n = cumulative_steps(residuals, centred=test == "lilliefors"), len(residuals)
    top, foot = int(steps.above.argmax()), int(steps.below.argmax())
    is_above = bool(steps.above[top] >= steps.below[foot])
    widest = top if is_above else foot
    table = _step_table(lesson, steps, top, foot)
    figure = cumulative_distribution(lesson, steps, widest, is_above)
    known = {"e": steps.residuals[widest], "mean": steps.mean, "sd": steps.sd, "n": n}
    known |= {"i": top + 1, "j": foot + 1, "top": steps.normal[top], "foot": steps.normal[foot]}
    centred, numbers = (r"e_{(i)} - \bar e", "(e - mean) / sd") if steps.mean else ("e_{(i)}", "e / sd")
    above, below = r"D^+ = \frac{i}{n} - \Phi(z_i)", r"D^- = \Phi(z_i) - \frac{i - 1}{n}"
    return [
        lesson.text("distance.sort", i=w.numbers.count(widest + 1)),
        worked(w, rf"z_i = \frac{{{centred}}}{{s_e}}", numbers, steps.scores[widest], **known),
        lesson.text("distance.sides", table=table.ref),
        table,
        lesson.text("distance.largest", top=w.numbers.count(top + 1), foot=w.numbers.count(foot + 1)),
        worked(w, above, "i / n - top", steps.above[top], **known),
        worked(w, below, "foot - (j - 1) / n", steps.below[foot], **known),
        stated(w, r"D = \max(D^+, D^-)", _show(lesson, test, result)(result["statistic"])),
        paragraph(lesson.say("distance.both"), lesson.say("distance.figure", figure=figure.ref)),
        figure,
    ]


def _step_table(lesson: Lesson, steps: Steps, top: int, foot: int) -> TableBlock:
    w, n = lesson.w, len(steps.scores)
    shown = sorted({*range(min(n, FIRST_STEPS)), top, foot, n - 1})
    columns = steps.residuals, steps.scores, steps.normal, steps.above, steps.below
    rows: list[Sequence[Cell | str]] = []
    for i in shown:
        if i and i - 1 not in shown:
            rows.append([GAP] * (1 + len(columns)))
        largest = False, False, False, i == top, i == foot
        cells = [Cell(w.numbers.number(column[i]), strong) for column, strong in zip(columns, largest, strict=True)]
        rows.append([w.numbers.count(i + 1), *cells])
    heads = [lesson.say(f"distance.heads.{key}") for key in ("i", "e", "z", "normal", "above", "below")]
    return w.table(lesson.say("distance.caption"), heads, rows, notes=[lesson.say("distance.note")])


def _breusch_pagan(lesson: Lesson, test: str, result: Json) -> list[Block]:
    w, known = lesson.w, {"n": lesson.entry["n"], "r2": result["r2"]}
    return [
        lesson.text("breusch_pagan.about"),
        worked(w, r"\text{BP} = n R^2_e", "n * r2", result["statistic"], _show(lesson, test, result), **known),
        lesson.text("breusch_pagan.reading"),
    ]


def _durbin_watson(lesson: Lesson, test: str, result: Json) -> list[Block]:
    w, fit = lesson.w, (lesson.model.on_all_rows() if "all_rows" in result else lesson.model).linear
    squares = squared_differences(fit.residuals)
    known = {"first": fit.residuals[0], "second": fit.residuals[1], "changes": total(squares), "sse": fit.rss}
    symbols = r"\text{DW} = \frac{\sum (e_t - e_{t-1})^2}{\sum e_t^2}"
    return [
        lesson.text("durbin_watson.about"),
        worked(w, "(e_2 - e_1)^2", "(second - first) ** 2", squares[0], **known),
        lesson.text("durbin_watson.sum", count=w.numbers.count(len(squares))),
        worked(w, symbols, "changes / sse", result["statistic"], _show(lesson, test, result), **known),
        lesson.text("durbin_watson.reading"),
    ]


def _show(lesson: Lesson, test: str, result: Json) -> Callable[[float], str]:
    """As the lines of the test itself print its statistic."""
    return lambda value: str(printed_figures(lesson.w, test, result | {"statistic": value})["statistic"])


def _vif(lesson: Lesson, test: str, result: Json) -> list[Block]:
    w, terms = lesson.w, result["by_term"]
    single = [term for term, row in terms.items() if row["df"] == 1 and row["vif"] is not None]
    blocks: list[Block] = [
        paragraph(
            lesson.say("vif.about"),
            lesson.say("vif.weighted") if lesson.is_weighted else None,
            w.listed("tutorial.vif.generalized", [code(term) for term, row in terms.items() if row["df"] > 1]),
        )
    ]
    for term in sorted(single, key=lambda term: -round(terms[term]["vif"], 9))[:MOST_WORKED]:
        r2, vif = unexplained_to_r2(terms[term]["tolerance"]), terms[term]["vif"]
        symbols = r"\text{VIF} = \frac{1}{1 - R_j^2}"
        blocks += [
            lesson.text("vif.for", term=code(term), share=w.numbers.percent(r2)),
            worked(w, symbols, "1 / (1 - r2)", vif, lambda value: w.numbers.statistic(value, result["limit"]), r2=r2),
        ]
    return blocks


WORKING: dict[str, Callable[[Lesson, str, Json], list[Block]]] = {
    **dict.fromkeys(DISTANCES, _distance),
    "breusch_pagan": _breusch_pagan,
    "durbin_watson": _durbin_watson,
    "vif": _vif,
}
