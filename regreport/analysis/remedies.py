"""What a remedied model and the plain fit of the same terms both have, and what the remedy mended."""

from collections.abc import Iterable

from regreport.analysis.accuracy import training_errors
from regreport.analysis.findings import coefficient_findings
from regreport.analysis.model import FittedModel
from regreport.analysis.patterns import pattern_results
from regreport.analysis.verdicts import model_verdicts, run_tests
from regreport.core.problems import InputError
from regreport.results.checks import Checked, Remedy, Verdict, reported_verdicts
from regreport.spec.model import Spec


def checked_results(model: FittedModel, spec: Spec) -> Checked:
    tests = run_tests(model, spec)
    return {
        "formula": str(model.formula),
        "response": str(model.formula.response),
        "n": model.fit.n,
        "converged": model.fit.converged,
        "coefficients": model.coefficients(spec.alpha),
        "coefficient_findings": coefficient_findings(model, spec.alpha),
        "tests": tests,
        "assumptions": model_verdicts(model, spec, tests),
        "errors": {"train": training_errors(model)},
    }


def remedy_results(
    model: FittedModel, assumptions: dict[str, Verdict], spec: Spec, others: Iterable[FittedModel]
) -> Remedy | None:
    if not model.remedies:
        return None
    try:
        original = model.without_remedies(others)
    except InputError:  # the untransformed response may be out of range, or constant
        return None
    checked = checked_results(original, spec)
    before = reported_verdicts(checked)
    change = {name: (before[name]["passed"], assumptions[name]["passed"]) for name in before if name in assumptions}
    covered = model.allows_for
    failing = [name for name, (_, after) in change.items() if after is False]
    remedy: Remedy = {
        "kinds": model.remedies,
        "mended": [name for name, verdicts in change.items() if verdicts == (False, True)],
        "allowed_for": [name for name in failing if name in covered],
        "still_violated": [name for name in failing if name not in covered and change[name][0] is False],
        "newly_violated": [name for name in failing if name not in covered and change[name][0] is not False],
        "original": {**checked, "r2": original.linear.r2 if original.can.checks_residuals else None},
    }
    if patterns := pattern_results(original, checked, spec.alpha):
        remedy["original_patterns"] = patterns
    return remedy
