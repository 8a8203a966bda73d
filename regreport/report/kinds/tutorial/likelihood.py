"""The statistics that rest on the likelihood: the deviance test and AIC."""

from functools import partial

from regreport.analysis.by_hand_model import log_weights
from regreport.engine.distributions import chi_square_critical
from regreport.report.document.blocks import Block
from regreport.report.document.writer import paragraph
from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.kinds.tutorial.lesson import Lesson
from regreport.report.kinds.tutorial.significance import against_f, overall_decision


def deviance_test(lesson: Lesson) -> list[Block]:
    w, n, entry = lesson.w, lesson.w.numbers, lesson.entry
    tests = entry["deviance_tests"]
    if not tests or (test := (lesson.quasi or tests)["overall"])["p_value"] is None:
        return []
    drop, df = tests["overall"]["deviance"], test["df"]
    known = {"null": entry["null_deviance"], "left": entry["deviance"], "g": drop, "k": df}
    blocks: list[Block] = [
        lesson.text("deviance.about"),
        worked(w, "G = D_0 - D", "null - left", drop, n.statistic, **known),
    ]
    if not lesson.quasi and tests["test"] != "f":
        critical = chi_square_critical(w.spec.alpha, df)
        limit = lesson.say("deviance.critical", df=n.count(df), alpha=w.alpha, critical=n.statistic(critical))
        return [*blocks, paragraph(limit, *overall_decision(lesson, "G", test, critical))]
    known["phi"] = entry["overdispersion"]["ratio"] if lesson.quasi else entry["dispersion"]
    return [
        *blocks,
        lesson.text("deviance.dispersion"),
        worked(w, r"F = \frac{G}{k\, \hat\phi}", "g / (k * phi)", test["statistic"], n.statistic, **known),
        *against_f(lesson, test, df, entry["df_residual"]),
    ]


def akaike(lesson: Lesson) -> list[Block]:
    """Only where there is a choice to make, since one AIC alone says nothing."""
    w, entry, fit = lesson.w, lesson.entry, lesson.model.fit
    if entry["aic"] is None or not ("selection" in entry or len(w.results["models"]) > 1):
        return []
    show, is_linear = partial(w.numbers.fixed, decimals=2), entry["family"] == "linear"
    known = {"l": entry["log_lik"], "q": fit.parameters}
    counted = lesson.say("aic.with_variance" if fit.parameters > fit.rank else "aic.coefficients", q=fit.parameters)
    return [
        paragraph(lesson.say("aic.about"), counted, lesson.say("aic.normal") if is_linear else None),
        *([_log_likelihood(lesson)] if is_linear else []),
        worked(w, r"\text{AIC} = -2 \ell + 2 q", "-2 * l + 2 * q", entry["aic"], show, **known),
        paragraph(
            lesson.say("aic.reading"),
            lesson.say("aic.transformed") if lesson.model.transform.steps else None,
            lesson.say("aic.stepwise") if is_linear and _steps_by_aic(lesson) else None,
        ),
    ]


def _steps_by_aic(lesson: Lesson) -> bool:
    selection = lesson.entry.get("selection", {})
    return "steps" in selection and selection["by"] == "aic"


def _log_likelihood(lesson: Lesson) -> Block:
    fit = lesson.model.linear
    symbols = r"\ell = -\frac{n}{2} \left(\ln\left(\frac{2 \pi\, @sse}{n}\right) + 1\right)"
    arithmetic = "-(n / 2 * (ln(2 * pi * sse / n) + 1))"
    if lesson.is_weighted:
        symbols, arithmetic = symbols + r" + \frac{\sum \ln w_i}{2}", arithmetic + " + logs / 2"
    known = {"n": fit.n, "sse": fit.rss, "logs": log_weights(lesson.model)}
    return worked(lesson.w, symbols, arithmetic, fit.log_lik, **known)
