"""From one residual to the sums of squares, s and R²."""

import numpy as np
from markupsafe import Markup

from regreport.engine.by_hand import Deviations, deviations, total
from regreport.report.document.blocks import Block, Cell, Subsection, TableBlock
from regreport.report.document.writer import paragraph
from regreport.report.kinds.tutorial.arithmetic import printed, stated, worked
from regreport.report.kinds.tutorial.figures import sums_of_squares
from regreport.report.kinds.tutorial.lesson import Lesson

FIRST_ROWS = 5
GAP = "…"


def residuals_and_sums(lesson: Lesson) -> list[Subsection]:
    parts = deviations(lesson.model.linear)
    table = _first_rows(lesson, parts)
    return [
        lesson.step("residuals", [*_first_row(lesson, parts, table), table]),
        lesson.step("sums", [] if lesson.entry["perfect_fit"] else [*_sums(lesson, parts, table), *_means(lesson)]),
    ]


def residual_df(lesson: Lesson) -> str:
    return "n - k - 1" if lesson.entry["intercept"] else "n - k"


def r_squared(lesson: Lesson) -> list[Block]:
    w, entry, fit = lesson.w, lesson.entry, lesson.model.linear
    df, rows = residual_df(lesson), "n - 1" if fit.intercept else "n"
    adjusted = rf"R^2_{{\text{{adj}}}} = 1 - (1 - R^2) \frac{{{rows}}}{{{df}}}"
    known = {"ssr": fit.model_ss, "sst": fit.total_ss, "r2": entry["r2"], "n": fit.n, "k": fit.df_model}
    return [
        lesson.text("r2.about"),
        worked(w, r"R^2 = \frac{@ssr}{@sst}", "ssr / sst", entry["r2"], w.numbers.share, **known),
        lesson.text("r2.adjusted"),
        worked(w, adjusted, f"1 - (1 - r2) * (({rows}) / ({df}))", entry["adj_r2"], w.numbers.share, **known),
    ]


def _first_row(lesson: Lesson, parts: Deviations, table: TableBlock) -> list[Block]:
    w, row = lesson.w, lesson.model.rows.numbers[0]
    fitted, residual = parts.fitted[0], parts.residuals[0]
    side = "above" if residual > 0 else "below" if residual < 0 else "on"
    return [
        lesson.text("residuals.about", row=row),
        lesson.combination(r"\hat y", lesson.x[0], fitted),
        worked(w, r"e = y - \hat y", "y - fitted", residual, y=lesson.model.fit.y[0], fitted=fitted),
        paragraph(
            lesson.say(f"residuals.{side}", size=w.numbers.number(abs(residual))),
            lesson.say("residuals.table", table=table.ref),
            lesson.say("residuals.cancel") if lesson.entry["intercept"] and not lesson.is_weighted else None,
        ),
    ]


def _first_rows(lesson: Lesson, parts: Deviations) -> TableBlock:
    w, fit = lesson.w, lesson.model.linear
    y, fitted, weight = "<i>y</i>", "<i>ŷ</i>", "<i>w</i>" if lesson.is_weighted else ""
    square = weight + ("({}\u00a0−\u00a0<i>ȳ</i>)²" if fit.intercept else "{}²")
    given = ({} if fit.weights is None else {weight: fit.weights}) | {y: fit.y}
    found = {
        fitted: parts.fitted,
        "<i>e</i>": parts.residuals,
        square.format(y): parts.total_squares,
        square.format(fitted): parts.model_squares,
        f"{weight}<i>e</i>²": parts.error_squares,
    }

    def cells(index: int | None) -> list[str]:
        picked = {head: total(v) if index is None else v[index] for head, v in (given | found).items()}
        return [printed(w.numbers, v).text if head in given else w.numbers.number(v) for head, v in picked.items()]

    rows: list[list[Cell | str]] = [
        [str(row), *cells(index)] for index, row in enumerate(lesson.model.rows.numbers[:FIRST_ROWS])
    ]
    if fit.n > FIRST_ROWS:
        rows.append([GAP] * len(rows[0]))
    rows.append([Cell(cell, strong=True) for cell in (w.say("heads.total"), *cells(None))])
    note = lesson.say("residuals.note", n=w.numbers.count(fit.n))
    mean = lesson.say("residuals.mean", mean=w.numbers.number(parts.centre)) if fit.intercept else None
    heads = [*w.heads("row"), *map(Markup, given | found)]
    return w.table(lesson.say("residuals.caption"), heads, rows, notes=[note, mean])


def _sums(lesson: Lesson, parts: Deviations, table: TableBlock) -> list[Block]:
    w, fit, wi = lesson.w, lesson.model.linear, lesson.wi
    error = stated(w, rf"@sse = \sum {wi}e_i^2", w.numbers.number(fit.rss))
    if not fit.df_model:
        return [lesson.text("sums.mean_only", table=table.ref), error]
    square = r"({} - \bar y)^2" if fit.intercept else "{}^2"
    across = lesson.x[:, -1] if lesson.line else np.asarray(parts.fitted)
    figure = sums_of_squares(lesson, parts, across)
    return [
        paragraph(
            lesson.say("sums.about" if fit.intercept else "sums.from_zero"),
            lesson.say("sums.figure", figure=figure.ref),
        ),
        figure,
        lesson.text("sums.totals", table=table.ref),
        stated(w, rf"@sst = \sum {wi}" + square.format("y_i"), w.numbers.number(fit.total_ss)),
        stated(w, rf"@ssr = \sum {wi}" + square.format(r"\hat y_i"), w.numbers.number(fit.model_ss)),
        error,
        lesson.text("sums.check"),
        worked(w, "@sst = @ssr + @sse", "ssr + sse", fit.total_ss, ssr=fit.model_ss, sse=fit.rss),
    ]


def _means(lesson: Lesson) -> list[Block]:
    w, fit, df = lesson.w, lesson.model.linear, residual_df(lesson)
    known = {"ssr": fit.model_ss, "sse": fit.rss, "mse": fit.variance, "n": fit.n, "k": fit.df_model}
    model = []
    if fit.df_model:
        model = [worked(w, r"@msr = \frac{@ssr}{k}", "ssr / k", fit.model_ss / fit.df_model, **known)]
    reading = "weighted" if lesson.is_weighted else "differenced" if lesson.is_differenced else "plain"
    return [
        lesson.text("sums.means", k=w.numbers.count(fit.df_model)),
        *model,
        worked(w, rf"@mse = \frac{{@sse}}{{{df}}}", f"sse / ({df})", fit.variance, **known),
        worked(w, r"s = \sqrt{@mse}", "sqrt(mse)", fit.sigma, **known),
        lesson.text(f"sums.s.{reading}", s=w.numbers.number(fit.sigma), y=lesson.response),
    ]
