"""What can be worked by hand from the estimates of an ordinal or a multinomial model."""

import math
from functools import partial

import numpy as np

from regreport.formula.design import design_matrix
from regreport.methods.categorical.chapter import estimates, fit
from regreport.methods.categorical.chapter.probabilities import probabilities
from regreport.methods.categorical.results import category_result
from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.report.kinds.tutorial.arithmetic import as_float, worked
from regreport.report.kinds.tutorial.exercises import Exercise, Offered, exercise
from regreport.report.kinds.tutorial.inference import overall_decision
from regreport.report.kinds.tutorial.lesson import MOST_LISTED, Lesson
from regreport.report.kinds.tutorial.slots import Tutorial
from regreport.report.sections.data.rows import row_name
from regreport.report.sections.model.names import coefficient_name, column_name
from regreport.report.sections.predictions.categories import category
from regreport.report.slots import nothing
from regreport.report.writing import Block, Markup, Subsection, paragraph

MOST_CATEGORIES = 5  # whose probabilities are worked out


def steps(lesson: Lesson) -> list[Block]:
    w, name = lesson.w, lesson.name
    first = _row(lesson, 0)
    by_hand = [lesson.text("categories.row", **first[0]), *first[1]] if first else []
    return [
        lesson.step("likelihood", [lesson.text("estimates.likelihood"), *estimates.fitted_equations(w, name, None)]),
        lesson.step("categories", by_hand),
        lesson.step("ratios", [*_ratio(lesson), *estimates.table_and_readings(w, name)]),
        Subsection(w.say("categorical.headings.figure"), probabilities(w, name)),
        lesson.step("deviance", _deviance_test(lesson)),
        *fit(w, name),
    ]


def _row(lesson: Lesson, index: int) -> tuple[dict[str, Markup], list[Block]] | None:
    """The words for one row of the data, and the way to its probabilities."""
    w, model, entry = lesson.w, lesson.model, category_result(lesson.entry)
    if entry["separated"] or entry["aliased"] or len(entry["categories"]) > MOST_CATEGORIES:
        return None
    if not 1 < len(model.columns) <= MOST_LISTED + 1:
        return None
    variables = {node: [c.take(np.array([index])) for c in own] for node, own in model.frame.variables.items()}
    x = design_matrix(model.columns, variables, 1)
    found = {level: float(p[0]) for level, p in model.probabilities(x).items()}
    pairs = zip(model.columns[1:], x[0, 1:].tolist(), strict=True)
    given = [Markup("{}\u00a0=\u00a0{}").format(column_name(w, c), lesson.written(value)) for c, value in pairs]
    words = {"row": row_name(w, model.frame.rows[index]), "given": Markup("; ").join(given)}
    numbered = [Markup("{}\u00a0=\u00a0{}").format(at, category(w, level)) for at, level in enumerate(found, 1)]
    about = lesson.text(f"categories.{entry['fit']}", items=w.list(numbered))
    work = (_cumulative if "thresholds" in entry else _against_reference)(lesson, x[0].tolist(), [*found.values()])
    return words, [about, *work]


def _sum(lesson: Lesson, left: str, prefix: str, x: list[float]) -> tuple[float, Block]:
    rows, operands, products, total = lesson.entry["coefficients"], dict[str, float](), [], 0.0
    for at, column in enumerate(lesson.model.columns):
        if prefix + column.name in rows:
            b = as_float(rows[prefix + column.name]["estimate"])
            operands |= {f"b{at}": b, f"x{at}": x[at]}
            products.append(f"b{at} * x{at}" if at else "b0")
            total += b * x[at]
    return total, worked(lesson.w, left, " + ".join(products), total, None, **operands)


def _cumulative(lesson: Lesson, x: list[float], found: list[float]) -> list[Block]:
    w, thresholds = lesson.w, category_result(lesson.entry)["thresholds"].values()
    (eta, first), through = _sum(lesson, r"\eta", "", x), [0.0, *np.cumsum(found[:-1]).tolist(), 1.0]
    blocks = [first]
    for j, row in enumerate(thresholds, 1):
        symbols = rf"P(Y \le {j}) = \frac{{1}}{{1 + \exp(\eta - \theta_{j})}}"
        blocks.append(worked(w, symbols, "1 / (1 + exp(eta - t))", through[j], eta=eta, t=row["estimate"]))
    blocks.append(lesson.text("categories.differences"))
    for j, p in enumerate(found[1:], 2):
        blocks.append(worked(w, f"P(Y = {j})", "a - b", p, a=through[j], b=through[j - 1]))
    return blocks


def _against_reference(lesson: Lesson, x: list[float], found: list[float]) -> list[Block]:
    w, prefixes = lesson.w, lesson.model.equations
    sums = {j: _sum(lesson, rf"\eta_{j}", prefix, x) for j, prefix in enumerate(prefixes, 2)}
    etas, powers = {f"e{j}": eta for j, (eta, _) in sums.items()}, " + ".join(f"exp(e{j})" for j in sums)
    blocks = [*(block for _, block in sums.values()), lesson.text("categories.shares")]
    blocks.append(worked(w, "P(Y = 1)", f"1 / (1 + {powers})", found[0], None, **etas))
    for j, (eta, _) in sums.items():
        symbols = rf"P(Y = {j}) = P(Y = 1) \exp(\eta_{j})"
        blocks.append(worked(w, symbols, "p * exp(eta)", found[j - 1], p=found[0], eta=eta))
    return blocks


def _ratios(lesson: Lesson) -> list[tuple[Markup, float, Block]]:
    """Of the slopes: each one's name, its coefficient and the way to its odds ratio."""
    w, show = lesson.w, partial(ratio_text, lesson.w)
    return [
        (coefficient_name(w, key), b, worked(w, r"\exp(b)", "exp(b)", math.exp(b), show, b=b))
        for key, row in lesson.entry["coefficient_findings"].items()
        if "ratio" in row["effect"] and (b := row["estimate"]) and row["comparable"]["estimate"]
    ]


def _ratio(lesson: Lesson) -> list[Block]:
    return [
        block for term, _, work in _ratios(lesson)[:1] for block in (lesson.text("ratios.logistic", terms=term), work)
    ]


def _deviance_test(lesson: Lesson) -> list[Block]:
    w, n, entry = lesson.w, lesson.w.numbers, category_result(lesson.entry)
    if not (tests := entry["likelihood_ratios"]):
        return []
    test, critical = tests["overall"], as_float(tests["critical"])
    known = {"null": entry["null_deviance"], "left": entry["deviance"]}
    limit = lesson.say("deviance.critical", df=n.count(test["df"]), alpha=w.alpha, critical=n.statistic(critical))
    return [
        lesson.text("deviance.about"),
        worked(w, "G = D_0 - D", "null - left", test["statistic"], n.statistic, **known),
        paragraph(limit, *overall_decision(lesson, "G", critical)),
    ]


def offered(lesson: Lesson) -> Offered:
    w, entry = lesson.w, category_result(lesson.entry)
    if not entry["converged"]:
        return []
    found: list[Exercise | None] = []
    if last := _row(lesson, entry["n"] - 1):
        found.append(exercise(lesson, "categories.row", *last[1], **last[0]))
    for term, b, work in _ratios(lesson)[1:][-1:]:
        found.append(exercise(lesson, "categories.ratio", work, term=term, b=lesson.written(b)))
    if entry["terms"]:
        known = {"null": entry["null_deviance"], "left": entry["deviance"]}
        work = worked(w, "R^2 = 1 - D / D_0", "1 - left / null", entry["mcfadden_r2"], w.numbers.share, **known)
        found.append(exercise(lesson, "categories.pseudo", work))
    return [*found, exercise(lesson, f"categories.{entry['fit']}_idea"), exercise(lesson, "categories.codes")]


SLOTS = Tutorial(steps=steps, prediction=nothing, exercises=offered)
