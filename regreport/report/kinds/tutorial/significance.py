"""F, t and z against their critical values, and the confidence interval."""

from functools import partial

from markupsafe import Markup

from regreport.analysis.by_hand_model import Estimate, two_sided_critical
from regreport.engine.by_hand import f_density, inverse_products, t_density
from regreport.engine.distributions import f_critical
from regreport.formula.terms import label
from regreport.methods.glm.chapter.ratios import ratio_text
from regreport.report.document.blocks import Block, Equation
from regreport.report.document.writer import paragraph
from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.kinds.tutorial.figures import rejection_regions
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.sections.model.fit import standard_errors
from regreport.report.sections.remedies.overturned import objections
from regreport.results.plain import Json


def f_test(lesson: Lesson) -> list[Block]:
    w, fit, test = lesson.w, lesson.model.linear, lesson.entry["f"]
    about = lesson.say("f.hypothesis" if fit.intercept else "f.hypothesis_from_zero")
    if kind := standard_errors(w, lesson.name):
        blocks: list[Block] = [paragraph(about, lesson.say("f.wald", kind=kind))]
    else:
        squares = {"msr": fit.model_ss / fit.df_model, "mse": fit.variance}
        ratio = worked(w, r"F = \frac{@msr}{@mse}", "msr / mse", test["statistic"], w.numbers.statistic, **squares)
        blocks = [paragraph(about, lesson.say("f.ratio")), ratio]
    return blocks if test["p_value"] is None else blocks + against_f(lesson, test, test["df1"], test["df2"])


def against_f(lesson: Lesson, test: Json, df1: int, df2: int) -> list[Block]:
    n, critical = lesson.w.numbers, f_critical(lesson.w.spec.alpha, df1, df2)
    df = {"df1": n.count(df1), "df2": n.count(df2)}
    density, caption = partial(f_density, df1=df1, df2=df2), lesson.say("f.caption", **df)
    shown, figure = rejection_regions(lesson, "F", density, test["statistic"], critical, caption)
    limit = lesson.say("f.critical", alpha=lesson.w.alpha, critical=n.statistic(critical), **df)
    return [paragraph(limit, *overall_decision(lesson, "F", test, critical), shown), figure]


def overall_decision(lesson: Lesson, symbol: str, test: Json, critical: float) -> list[Markup | None]:
    return [
        decision(lesson, Markup("<i>{}</i>").format(symbol), test, critical),
        *objections(lesson.w, lesson.name, []),
    ]


def decision(lesson: Lesson, symbol: Markup, test: Json, critical: float) -> Markup:
    w, size = lesson.w, abs(test["statistic"])
    key = "decision.reject" if test["p_value"] < w.spec.alpha else "decision.keep"
    values = {"value": w.numbers.statistic(size, critical), "critical": w.numbers.statistic(critical, size)}
    return lesson.say(key, symbol=symbol, p=w.p(test["p_value"]), **values)


def letter(lesson: Lesson) -> str:
    return "z" if lesson.df is None else "t"


def coefficient_tests(lesson: Lesson) -> list[Block]:
    w, n, symbol = lesson.w, lesson.w.numbers, letter(lesson)
    examples = [estimate for estimate in lesson.examples if estimate.figures["p_value"] is not None]
    if not examples:
        return []
    critical, first = two_sided_critical(w.spec.alpha, lesson.df), examples[0]
    values = {"alpha": w.alpha, "df": n.count(lesson.df), "critical": n.statistic(critical)}
    blocks: list[Block] = [
        paragraph(lesson.say("t.about"), _source_of_errors(lesson), lesson.say(f"t.critical_{symbol}", **values))
    ]
    for estimate in examples:
        j, figures = estimate.index, estimate.figures
        symbols = rf"{symbol} = \frac{{b_{j}}}{{\text{{se}}(b_{j})}}"
        blocks += [
            lesson.text("t.for", term=lesson.named(estimate)),
            *_standard_error(lesson, estimate),
            worked(w, symbols, "b / se", figures["statistic"], n.statistic, b=estimate.value, se=figures["std_error"]),
            paragraph(
                decision(lesson, Markup("|<i>{}</i>|").format(symbol), figures, critical), *_doubts(lesson, estimate)
            ),
        ]
    caption = lesson.say("t.caption", symbol=symbol, term=lesson.named(first))
    density = partial(t_density, df=lesson.df)
    shown, figure = rejection_regions(lesson, symbol, density, first.figures["statistic"], critical, caption)
    return [*blocks, paragraph(shown), figure]


def _doubts(lesson: Lesson, estimate: Estimate) -> list[Markup | None]:
    return objections(lesson.w, lesson.name, [label(estimate.column.term)], overall=False, by_coefficient=True)


def confidence_interval(lesson: Lesson) -> list[Block]:
    w, estimate = lesson.w, lesson.examples[0]
    figures, level = estimate.figures, w.numbers.level(1 - w.spec.alpha)
    if figures["lower"] is None:
        return []
    critical = two_sided_critical(w.spec.alpha, lesson.df)
    reading = "interval.excludes" if figures["significant"] else "interval.includes"
    return [
        lesson.text("interval.about", level=level, term=lesson.named(estimate)),
        *limits(lesson, estimate, critical, figures["lower"], figures["upper"]),
        lesson.text(reading, level=level, **{end: w.numbers.number(figures[end]) for end in ("lower", "upper")}),
    ]


def limits(lesson: Lesson, estimate: Estimate, critical: float, lower: float, upper: float) -> list[Equation]:
    b, known = f"b_{estimate.index}", {"b": estimate.value, "t": critical, "se": estimate.figures["std_error"]}
    margin = rf"{letter(lesson)}_{{\alpha/2}}\, \text{{se}}({b})"
    return [
        worked(lesson.w, f"{b} {sign} {margin}", f"b {sign} t * se", end, **known)
        for sign, end in (("-", lower), ("+", upper))
    ]


def ratios(lesson: Lesson) -> list[Block]:
    w, kind = lesson.w, lesson.entry["fit"]
    found = [
        (e, e.figures[lesson.entry["effect_scale"]])
        for e in lesson.examples
        if e.index and e.figures[lesson.entry["effect_scale"]] is not None
    ]
    powers = [
        worked(w, rf"\exp(b_{e.index})", "exp(b)", ratio, partial(ratio_text, w), b=e.value) for e, ratio in found
    ]
    terms = w.list([lesson.named(estimate) for estimate, _ in found])
    return [lesson.text(f"ratios.{kind}", terms=terms), *powers, lesson.text("ratios.reading")] if found else []


def _source_of_errors(lesson: Lesson) -> Markup:
    if lesson.model.method.name == "glm":
        return lesson.say("t.quasi" if lesson.quasi else "t.likelihood")
    if kind := standard_errors(lesson.w, lesson.name):
        return lesson.say("t.robust", kind=kind)
    if lesson.line:
        return lesson.say("t.line")
    return lesson.say("t.matrix" if lesson.examples[0].index or lesson.is_differenced else "t.mean")


def _standard_error(lesson: Lesson, estimate: Estimate) -> list[Equation]:
    w, j = lesson.w, estimate.index
    if lesson.model.method.name == "glm" or standard_errors(w, lesson.name):
        return []
    left, error, s = rf"\text{{se}}(b_{j})", estimate.figures["std_error"], lesson.entry["sigma"]
    diagonal = inverse_products(lesson.model.linear)[estimate.place, estimate.place]
    if lesson.line:
        spread = "S_{xx}" if lesson.entry["intercept"] else rf"\sum {lesson.wi}x_i^2"
    elif not j and not lesson.is_differenced:
        spread = r"\sum w_i" if lesson.is_weighted else "n"
    else:
        return [worked(w, rf"{left} = s \sqrt{{c_{{{j}{j}}}}}", "s * sqrt(c)", error, s=s, c=diagonal)]
    return [worked(w, rf"{left} = \frac{{s}}{{\sqrt{{{spread}}}}}", "s / sqrt(d)", error, s=s, d=1 / diagonal)]
