"""The test behind a verdict on an assumption, for a passage that compares two fits."""

from regreport.report.sections.assumptions.hypotheses import statistic_text
from regreport.report.writing import Markup, Writer
from regreport.results.checks import Checked


def telling_test(*fits: Checked, assumption: str) -> str | None:
    """The first that one of the fits fails. The VIF has no one statistic to quote."""
    failed = (
        test
        for fit in fits
        if assumption in fit["assumptions"]
        for test in fit["assumptions"][assumption]["rests_on"]
        if fit["tests"][test]["passed"] is False
    )
    return next((test for test in failed if test != "vif"), None)


def figures_of(w: Writer, fit: Checked, test: str | None) -> Markup | None:
    result = fit["tests"].get(test or "")
    return statistic_text(w, test, result) if test and result and "skipped" not in result else None


def violation(w: Writer, fit: Checked, assumption: str) -> Markup:
    """As in "linearity (RESET test: F = ...)"."""
    name, test = w.say(f"assumptions.{assumption}.name"), telling_test(fit, assumption=assumption)
    figures = figures_of(w, fit, test)
    return w.say("remedies.evidence", name=name, test=w.say(f"tests.{test}.name"), figures=figures) if figures else name
