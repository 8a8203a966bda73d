"""What can be worked by hand in a panel: the means that are taken off, Chow's F, an intercept and a prediction."""

from functools import partial

import numpy as np

from regreport.core.arrays import Floats
from regreport.methods.panel.chapter import estimates, fit
from regreport.methods.panel.chapter.choice import choice
from regreport.methods.panel.chapter.units import group_means, over_time
from regreport.methods.panel.chapter.wording import Page
from regreport.methods.panel.results import Grouping, PanelRows, TestName
from regreport.report.kinds.tutorial.arithmetic import given, printed, solved, worked
from regreport.report.kinds.tutorial.exercises import Exercise, Offered, cause, change, on_inference
from regreport.report.kinds.tutorial.inference import coefficient_steps
from regreport.report.kinds.tutorial.lesson import GAP, ROW_DIGITS, Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.model.equation import fitted_equation
from regreport.report.sections.model.names import capital
from regreport.report.writing import Block, Row, Subsection, paragraph
from regreport.results.model import FIRST_ROWS
from regreport.results.predictions import Prediction

INDEX = {"unit": "i", "time": "t"}


def steps(lesson: Lesson) -> list[Block]:
    w, page = lesson.w, Page(lesson.w, lesson.name)
    equation = [*fitted_equation(w, lesson.name, *estimates.omitted(page)), *_theta(page), *_slope(lesson, page)]
    return [
        *over_time(page),
        Subsection(page.say("lesson.demeaning.title"), _demeaning(lesson, page)),
        *choice(page, partial(_chow, page)),
        Subsection(page.say("lesson.equation"), [*equation, *_intercept(lesson, page)]),
        *coefficient_steps(lesson, page.say("lesson.errors")),
        lesson.step("readings", estimates.table_and_readings(page)),
        *fit(w, lesson.name),
    ]


def _groups(page: Page) -> Grouping:
    """The units, unless only the periods have effects."""
    return page.model.rows_as(PanelRows).groups[page.sides[0]]


def _largest(page: Page) -> int:
    """The first of the groups with most rows, which is the one that is worked."""
    return int(np.bincount(_groups(page).codes).argmax())


def _demeaning(lesson: Lesson, page: Page) -> list[Block]:
    w, n, rows, side = lesson.w, lesson.w.numbers, lesson.model.rows_as(PanelRows), page.sides[0]
    if not lesson.slopes:
        return []
    across, slope, i = rows.groups["time" if side == "unit" else "unit"], lesson.slopes[0], INDEX[side]
    own = np.flatnonzero(_groups(page).codes == _largest(page))
    y, x = rows.y[own], lesson.x[own, slope.place]
    columns = [y, y - y.mean(), x, x - x.mean()]
    shown: list[Row] = [
        [across.names[across.codes[row]], *(n.number(column[at]) for column in columns)]
        for at, row in enumerate(own[:FIRST_ROWS])
    ]
    shown += [[GAP] * 5] if len(own) > FIRST_ROWS else []
    shown.append([*w.heads("mean"), n.number(y.mean()), "0", n.number(x.mean()), "0"])
    values = {"member": page.member(side, _groups(page).names[_largest(page)]), "x": lesson.named(slope)}
    heads = [capital(page.noun("time" if side == "unit" else "unit"))]
    heads += [page.say(f"lesson.demeaning.heads.{key}") for key in ("y", "less_y", "x", "less_x")]
    table = w.table(page.say("lesson.demeaning.caption", **values), heads, shown)
    return [
        paragraph(page.say("lesson.demeaning.about"), page.say("lesson.demeaning.mean", count=len(own), **values)),
        worked(w, rf"\bar{{y}}_{i} = \frac{{\sum y_{{it}}}}{{n_{i}}}", "s / n", y.mean(), s=y.sum(), n=len(own)),
        paragraph(page.say("lesson.demeaning.first")),
        worked(w, rf"y_{{it}} - \bar{{y}}_{i}", "y - m", y[0] - y.mean(), y=given(y[0], ROW_DIGITS), m=y.mean()),
        paragraph(
            page.say("lesson.demeaning.table", table=table.ref, **values),
            page.say("lesson.demeaning.both") if len(page.sides) > 1 else None,
            page.say("lesson.demeaning.then"),
        ),
        table,
    ]


def _chow(page: Page, name: TestName) -> list[Block]:
    if name != "chow":
        return []
    w, test, fits = page.w, page.panel["tests"]["chow"], page.panel["fits"]
    sums = {"a": fits["pooled"]["rss"], "b": fits["fixed_effects"]["rss"]}
    counts = {"df1": w.numbers.count(test["df1"]), "df2": w.numbers.count(test["df2"])}
    counts["sse"] = w.say("tutorial.symbols.sse")
    about = page.say("lesson.chow", **{key: w.numbers.number(value) for key, value in sums.items()}, **counts)
    symbols, arithmetic = r"F = \frac{({@sse}_0 - {@sse}_1) / {@df}_1}{{@sse}_1 / {@df}_2}", "((a - b) / c) / (b / d)"
    known = sums | {"c": test["df1"], "d": test["df2"]}
    return [paragraph(about), worked(w, symbols, arithmetic, test["statistic"], w.numbers.statistic, **known)]


def _theta(page: Page) -> list[Block]:
    """Random effects of one side take off only this share of each mean."""
    parts, side = page.fit.get("components"), page.sides[0]
    if not parts or len(page.sides) > 1:
        return []
    size = int(np.bincount(_groups(page).codes).max())
    symbols = r"\theta = 1 - \sqrt{\frac{s_e^2}{s_e^2 + T s_u^2}}"
    known = {"e": parts["error"]["variance"], "u": parts[side]["variance"], "t": size}
    share = worked(page.w, symbols, "1 - sqrt(e / (e + t * u))", parts[side]["theta"][-1], **known)
    return [paragraph(page.say("lesson.theta", count=size)), share]


def _slope(lesson: Lesson, page: Page) -> list[Block]:
    """A lone slope of fixed effects is a ratio of two sums."""
    if page.kind != "fixed_effects" or len(lesson.slopes) != 1:
        return []
    rows, (slope,) = lesson.model.rows_as(PanelRows), lesson.slopes
    x, y = rows.transformed_x()[:, 0], rows.transformed_y
    symbols = r"b_1 = \frac{\sum \tilde{x} \tilde{y}}{\sum \tilde{x}^2}"
    ratio = worked(
        lesson.w, symbols, "xy / xx", slope.value, lesson.as_in_table(slope), xy=float(x @ y), xx=float(x @ x)
    )
    return [paragraph(page.say("lesson.slope")), ratio]


def _intercept(lesson: Lesson, page: Page) -> list[Block]:
    if page.kind != "fixed_effects" or len(page.sides) > 1 or not lesson.slopes:
        return []
    groups, group, i = _groups(page), _largest(page), INDEX[page.sides[0]]
    y, x = lesson.model.rows.y[groups.codes == group].mean(), lesson.x[groups.codes == group].mean(axis=0)
    explained = float(x @ [estimate.value for estimate in lesson.estimates])
    return [
        paragraph(
            page.say("lesson.intercept", member=page.member(page.sides[0], groups.names[group])), lesson.numbering
        ),
        lesson.combination("S", x, explained),
        worked(lesson.w, rf"a_{i} = \bar{{y}}_{i} - S", "y - s", y - explained, y=y, s=explained),
    ]


def prediction(lesson: Lesson, x: Floats, case: Prediction) -> list[Block]:
    page, result = Page(lesson.w, lesson.name), case["fit"] or 0
    if page.kind == "pooled":
        return [lesson.combination(r"\hat y", x, result)]
    summed = float(x @ [estimate.value for estimate in lesson.estimates])
    return [
        lesson.combination("S", x, summed),
        paragraph(page.say(f"lesson.prediction.{page.kind}")),
        worked(lesson.w, r"\hat y = S + a", "s + a", result, s=summed, a=result - summed),
    ]


def _exercise(page: Page, key: str, *calculation: Block, **values: object) -> Exercise:
    question, answer = (page.say(f"exercises.{key}.{part}", **values) for part in ("ask", "answer"))
    return Exercise(question, answer, calculation)


def _demean(lesson: Lesson, page: Page) -> Exercise:
    """The last row of another group than the lesson's."""
    groups, y, side = _groups(page), lesson.model.rows.y, page.sides[0]
    row = int(np.flatnonzero(groups.codes != _largest(page))[-1])
    value, mean = given(y[row], ROW_DIGITS), given(group_means(groups, y)[groups.codes[row]])
    steps = solved(lesson.w, rf"y_{{it}} - \bar{{y}}_{INDEX[side]}", "y - m", y=value, m=mean)
    member = page.member(side, groups.names[groups.codes[row]])
    return _exercise(page, "demean", *steps, member=member, value=lesson.written(value), mean=lesson.written(mean))


def _chow_from_shares(page: Page) -> Exercise | None:
    """The same test by its other formula."""
    w, test, fits = page.w, page.panel.get("tests", {}).get("chow", {}), page.panel["fits"]
    if not test.get("statistic"):
        return None
    before, after = given(fits["pooled"]["r2"]), given(fits["fixed_effects"].get("r2_with_effects"))
    symbols = r"F = \frac{(R_1^2 - R_0^2) / {@df}_1}{(1 - R_1^2) / {@df}_2}"
    known = {"a": after, "b": before, "c": test["df1"], "d": test["df2"]}
    steps = solved(w, symbols, "((a - b) / c) / ((1 - a) / d)", w.numbers.statistic, **known)
    shares = {"before": printed(w.numbers, before).text, "after": printed(w.numbers, after).text}
    return _exercise(page, "chow", *steps, **shares) if steps else None


def offered(lesson: Lesson) -> Offered:
    page = Page(lesson.w, lesson.name)
    return [
        _demean(lesson, page),
        _chow_from_shares(page),
        _exercise(page, "constant"),
        change(lesson),
        _exercise(page, "clustered") if "clustered" in page.panel else _exercise(page, "hausman"),
        *on_inference(lesson),
        cause(lesson),
    ]


SLOTS = Tutorial(steps=steps, prediction=prediction, exercises=offered)
