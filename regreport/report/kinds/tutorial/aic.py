"""Akaike's information criterion from the log-likelihood."""

from collections.abc import Sequence
from functools import partial

from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.writing import Block, Markup, Subsection, paragraph


def akaike(
    lesson: Lesson, source: Markup | None = None, log_likelihood: Sequence[Block] = (), remark: Markup | None = None
) -> Subsection:
    """`source` introduces the calculation of the log-likelihood. Without a choice to make, an AIC says nothing."""
    w, entry, q = lesson.w, lesson.entry, lesson.model.parameters
    if entry["aic"] is None or not ("selection" in entry or len(w.results["models"]) > 1):
        return lesson.step("aic", [])
    has_variance = q > len(entry["coefficients"]) - len(entry["aliased"])
    counted = lesson.say("aic.with_variance" if has_variance else "aic.coefficients", q=q)
    show = partial(w.numbers.fixed, decimals=2)
    transformed = lesson.say("aic.transformed") if lesson.model.transform.steps else None
    blocks: list[Block] = [
        paragraph(lesson.say("aic.about"), counted, source),
        *log_likelihood,
        worked(w, r"\text{AIC} = -2 \ell + 2 q", "-2 * l + 2 * q", entry["aic"], show, l=entry["log_lik"], q=q),
        paragraph(lesson.say("aic.reading"), transformed, remark),
    ]
    return lesson.step("aic", blocks)
