"""Running a model's tests, and the verdict on each assumption."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.engine.anova import TermColumns
from regreport.engine.checks import ASSUMPTIONS, CHECKS
from regreport.engine.checks.base import Skipped, Subject
from regreport.formula.relations import is_built_from_others, polynomial_base
from regreport.spec.model import Spec


def run_tests(model: FittedModel, spec: Spec) -> Json:
    if model.family != "linear":
        return {}
    subject = Subject(model.linear, model.terms, _plain_terms(model), spec.alpha, spec.vif_limit)
    listed = spec.tests if model.spec.tests is None else model.spec.tests
    if listed is not None:
        return {name: _run(name, subject) for name in (CHECKS if "all" in listed else listed)}
    tests = {}
    for name, check in CHECKS.items():
        if check.default:
            tests[name] = _run(name, subject)
            if check.stand_in and tests[name].get("skipped") == "too_many_rows":
                tests[check.stand_in] = {**_run(check.stand_in, subject), "stands_in_for": name}
    return tests


def judge_assumptions(tests: Json) -> Json:
    """`passed` is None when every test of an assumption was skipped."""
    verdicts = {}
    for assumption in ASSUMPTIONS:
        if names := [name for name in tests if CHECKS[name].assumption == assumption]:
            outcomes = {tests[name]["passed"] for name in names if "passed" in tests[name]}
            passed = all(outcomes) if outcomes else None
            verdicts[assumption] = {"passed": passed, "tests": names, "tests_disagree": len(outcomes) > 1}
    return verdicts


def _run(name: str, subject: Subject) -> Json:
    if subject.fit.is_perfect:
        return {"skipped": "perfect_fit"}
    # With one degree of freedom, the predictors alone fix the pattern of the residuals.
    if subject.fit.df_residual < 2 and CHECKS[name].assumption != "no_collinearity":
        return {"skipped": "too_few_rows"}
    try:
        outcome = CHECKS[name].run(subject)
    except Skipped as reason:
        return {"skipped": str(reason)}
    return {**outcome.figures, "passed": outcome.passed}


def _plain_terms(model: FittedModel) -> Sequence[TermColumns]:
    return [
        replace(columns, columns=columns.columns[:1]) if polynomial_base(term[0]) else columns
        for term, columns in zip(model.formula.terms, model.terms, strict=True)
        if not is_built_from_others(term, model.formula, model.data.definitions)
    ]
