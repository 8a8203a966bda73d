"""Running a model's tests, and the verdict on each assumption."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from regreport.analysis.model import FittedModel
from regreport.analysis.versions import version_of
from regreport.core.arrays import Floats, TermColumns
from regreport.core.assumptions import (
    ASSUMPTIONS,
    CHECKS,
    FOR_ANOTHER_FIT,
    NOT_FOR_THIS_FIT,
    NOT_NAMED,
    SEVERAL_SERIES,
    tests_to_run,
)
from regreport.core.problems import InputError
from regreport.data.preparing.timeline import find_timeline
from regreport.engine.checks import TESTS
from regreport.engine.checks.base import Skipped, Subject
from regreport.engine.least_squares import LinearFit, fit_ols
from regreport.formula.design import INTERCEPT
from regreport.formula.syntax import calls, column_names, sources
from regreport.formula.terms import is_built_from_others, polynomial_base
from regreport.methods import FITS
from regreport.results.checks import TestResult, Verdict, deciding_part
from regreport.results.model_data import ModelData
from regreport.spec.model import Spec

REPLACEABLE = ("too_many_rows", "no_repeats", "differenced")  # reasons for a skip that another test does not share
LEVEL_WITHOUT_DATES = 0.01
FIRST_ROWS = 2000  # enough to see whether the rows follow a column of time


def run_tests(model: FittedModel, spec: Spec) -> dict[str, TestResult]:
    listed = spec.tests if model.spec.tests is None else model.spec.tests
    names = tests_to_run(listed, spec.report.base, model.can.tests)
    if not model.can.checks_residuals:
        has_more = spec.report.base == "thesis" if listed is None else "all" in listed
        names = [*names, *(model.can.thesis_tests if has_more else ())]
        return {name: _run_without_residuals(name, model, spec) for name in names}
    if model.can.tests and "all" in (listed or ()):  # all that suit it
        names = [name for name in names if name in model.can.tests or CHECKS[name].assumption == "normality"]
    subject = _subject(model, model.linear, spec)
    tests: dict[str, TestResult] = {}
    for name in dict.fromkeys(names):
        if CHECKS[name].is_own or (model.can.tests and CHECKS[name].assumption != "normality"):
            tests |= _run_own(name, names, model, spec)
            continue
        tests[name] = _run(name, subject)
        if CHECKS[name].by_name_only and name not in (listed or ()) and "passed" in tests[name]:
            tests[name]["no_verdict"] = NOT_NAMED
        stand_in = CHECKS[name].stand_in or CHECKS[name].companion
        if listed is None and stand_in and tests[name].get("skipped") in REPLACEABLE:
            tests[stand_in] = {**_run(stand_in, subject), "stands_in_for": name}
    for name in names:
        companion, assumption = CHECKS[name].companion, CHECKS[name].assumption
        if tests[name].get("skipped") == FOR_ANOTHER_FIT:
            continue
        is_lacking = "no_verdict" in tests[name] and judge_assumptions(tests)[assumption]["passed"] is None
        is_needed = is_lacking or (listed is None and CHECKS[name].is_blunt and "passed" in tests[name])
        is_needed |= {"curve_in", "by_term"} <= tests[name].keys()  # results of a curve hold both tests
        if companion and is_needed and companion not in tests:
            found = _run(companion, subject)
            if is_lacking or "skipped" not in found:
                tests[companion] = {**found, "accompanies": name}
    tests |= _on_unbroken_rows(model, spec, list(tests))
    return tests | _in_a_panel(subject, tests)


def _in_a_panel(subject: Subject, tests: Mapping[str, TestResult]) -> dict[str, TestResult]:
    """Breusch and Godfrey's test can stay inside the units, so it stands in for those that cannot."""
    skipped = [name for name, test in tests.items() if test.get("skipped") == SEVERAL_SERIES]
    if not skipped or "breusch_godfrey" in tests:
        return {}
    return {"breusch_godfrey": {**_run("breusch_godfrey", subject), "stands_in_for": skipped[0]}}


def _run_own(name: str, names: list[str], model: FittedModel, spec: Spec) -> dict[str, TestResult]:
    """A fit with tests of its own runs one of them in place of another test of the same assumption."""
    if name in model.can.tests:
        return {name: model.own_test(name, spec.alpha) if CHECKS[name].is_own else _run_on_design(name, model, spec)}
    found: dict[str, TestResult] = {name: {"skipped": FOR_ANOTHER_FIT}}
    for own in model.can.tests:
        if own not in names and CHECKS[own].assumption == CHECKS[name].assumption:
            found[own] = {**model.own_test(own, spec.alpha), "stands_in_for": name}
    return found


def _on_unbroken_rows(model: FittedModel, spec: Spec, names: list[str]) -> dict[str, TestResult]:
    """The tests of independence on all rows, if a random split has broken up an order that matters."""
    names = [name for name in names if CHECKS[name].assumption == "independence"]
    if not names or not is_split_at_random(model):
        return {}
    try:
        whole = model.on_all_rows()
        subject = _subject(whole, whole.linear, spec)
    except InputError:  # a held-out row has an impossible value, which is reported where it is predicted
        return {}
    probe = _run("durbin_watson", subject)
    p = 1 if "skipped" in probe else min(probe["p_value"] or 0, probe["p_value_negative"])
    # The search for dates is spared where it cannot change the answer.
    if not (p < spec.alpha and (p < LEVEL_WITHOUT_DATES or p < order_level(model, spec.alpha))):
        return {}
    found = {name: _run(name, subject) for name in names}
    return {name: test | {"all_rows": whole.fit.n} for name, test in found.items() if "skipped" not in test}


def judge_assumptions(tests: Mapping[str, TestResult]) -> dict[str, Verdict]:
    """A verdict `rests_on` the valid tests that ran, and fails if any of them does. With none, `passed` is None."""
    verdicts: dict[str, Verdict] = {}
    for assumption in ASSUMPTIONS:
        if names := [name for name in tests if CHECKS[name].assumption == assumption]:
            ran = [name for name in names if "passed" in tests[name] and tests[name].get("no_verdict") != NOT_NAMED]
            valid = [name for name in ran if "no_verdict" not in tests[name]]
            verdicts[assumption] = {
                "passed": all(tests[name]["passed"] for name in valid) if valid else None,
                "tests": names,
                "rests_on": valid,
                "tests_disagree": len({tests[name]["passed"] for name in ran}) > 1,
            }
    return verdicts


def model_verdicts(model: FittedModel, spec: Spec, tests: Mapping[str, TestResult]) -> dict[str, Verdict]:
    """With those marked that do not arise in this model, or fail narrowly."""
    verdicts = judge_assumptions(tests)
    for verdict in verdicts.values():
        if _is_narrow([deciding_part(tests[name]) for name in verdict["rests_on"] if name != "vif"], spec.alpha):
            verdict["weak"] = True
    if "no_collinearity" in verdicts and _has_one_predictor(model):
        verdicts["no_collinearity"]["moot"] = True
    if "independence" in verdicts and model.can.checks_residuals:
        is_ordered = _is_ordered(model)
        if is_ordered:
            verdicts["independence"]["ordered"] = True
        has_no_order = _is_survey(model) or (not is_ordered and (_has_names(model) or _is_sorted_trial(model)))
        if has_no_order and not model.data.stacking and not _is_order_asked_for(model, spec):
            verdicts["independence"]["moot"] = True
    return verdicts


def _is_narrow(tests: Sequence[TestResult], alpha: float) -> bool:
    failed, count = [test for test in tests if not test["passed"]], max(len(tests), 2)
    return 0 < 2 * len(failed) <= count and min(map(_smallest_p, failed)) >= alpha / count


def _smallest_p(test: TestResult) -> float:
    rows = test["by_term"].values() if "by_term" in test else [test]
    return min(test.get("p_value_negative", 1), *(row["p_value"] or 0 for row in rows))


def _has_one_predictor(model: FittedModel) -> bool:
    """In however many forms."""
    bases = {version_of(node, model).base for node in model.formula.variables}
    return min(len(bases), len(_plain_terms(model))) < 2


def _is_order_asked_for(model: FittedModel, spec: Spec) -> bool:
    """Whether the spec lists its tests, sorts the rows, or treats them as a series."""
    data, nodes = model.data, (model.formula.response, *model.formula.variables)
    is_drawn = {"independence", "durbin_watson_zones"} & {*spec.report.figures}
    is_series = data.sorted_by or data.times is not None or any(calls(node, "lag") for node in nodes)
    is_remedied = any(FITS[m.fit].is_differenced or m.standard_errors == "newey_west" for m in spec.models.values())
    return bool(spec.tests is not None or model.spec.tests is not None or is_drawn or is_series or is_remedied)


def _is_ordered(model: FittedModel) -> bool:
    data, table = model.data, model.data.with_dropped or model.data.table
    if data.sorted_by or data.times is not None:
        return True
    line = None if _is_survey(model) else find_timeline(table.take(np.arange(min(len(table), FIRST_ROWS))))
    return bool(line and line.runs_one_way())


def _is_survey(model: FittedModel) -> bool:
    data, nodes = model.data, (model.formula.response, *model.formula.variables)
    return any(data.scales.keys() & sources(node, data.definitions) for node in nodes)


def _is_sorted_trial(model: FittedModel) -> bool:
    """Whether the rows are listed by the doses of the one predictor, each of them repeated."""
    columns = [model.data.table.columns[name] for name in column_names(*model.formula.variables)]
    if len(columns) != 1 or columns[0].kind != "number":
        return False
    doses = columns[0].values[np.isfinite(columns[0].values)]
    steps, counts = np.diff(doses), np.unique(doses, return_counts=True)[1]
    return bool(len(counts) > 2 and counts.min() > 1 and (steps.min() >= 0 or steps.max() <= 0))


def _has_names(model: FittedModel) -> bool:
    """Whether words name the rows, as of provinces. Labels with figures in them may count weeks or batches."""
    data = model.data
    labels = (data.with_dropped or data.table).columns[data.row_label].levels[:FIRST_ROWS] if data.row_label else ()
    return 2 * sum(any(map(str.isdigit, label)) for label in labels) < len(labels)


def _run(name: str, subject: Subject) -> TestResult:
    if subject.fit.is_perfect:
        return {"skipped": "perfect_fit"}
    # With one degree of freedom, the predictors alone fix the pattern of the residuals.
    if subject.fit.df_residual < 2 and CHECKS[name].assumption != "no_collinearity":
        return {"skipped": "too_few_rows"}
    return attempt(name, subject)


def _run_without_residuals(name: str, model: FittedModel, spec: Spec) -> TestResult:
    if not CHECKS[name].is_own:
        return _run_on_design(name, model, spec)
    is_for_it = name in (*model.can.tests, *model.can.thesis_tests)
    return model.own_test(name, spec.alpha) if is_for_it else {"skipped": FOR_ANOTHER_FIT}


def _run_on_design(name: str, model: FittedModel, spec: Spec) -> TestResult:
    """Collinearity is a matter of the columns alone, so any fit with coefficients can borrow least squares' check."""
    if CHECKS[name].assumption not in model.can.assumes:
        return {"skipped": NOT_FOR_THIS_FIT}
    found = _on_columns(name, model, spec)
    # Intercepts of the units change how far the columns repeat one another, and this check does not see them.
    return found | {"caution": "pooled"} if model.intercepts and model.can.is_panel and "passed" in found else found


def _on_columns(name: str, model: FittedModel, spec: Spec) -> TestResult:
    x, y = model.matrix(), model.frame.response
    if not model.formula.intercept or not model.columns[0].term:
        return attempt(name, _subject(model, fit_ols(x, y, model.formula.intercept), spec))
    # The fit has intercepts that are not among its columns.
    subject = _subject(model, fit_ols(np.column_stack([np.ones(len(x)), x]), y, True), spec)
    terms, plain = ([_shifted(term) for term in own] for own in (subject.terms, subject.plain_terms))
    return attempt(name, replace(subject, terms=terms, plain_terms=plain, names=[INTERCEPT, *subject.names]))


def _shifted(term: TermColumns) -> TermColumns:
    return TermColumns(term.label, [at + 1 for at in term.columns], [at + 1 for at in term.within])


def attempt(name: str, subject: Subject) -> TestResult:
    """A test's figures, or why it was skipped."""
    try:
        outcome = TESTS[name](subject)
    except Skipped as reason:
        return {"skipped": str(reason)}
    return cast(TestResult, {**outcome.figures, "passed": outcome.passed})


def _subject(model: FittedModel, fit: LinearFit, spec: Spec) -> Subject:
    used = {node: model.frame.variables[node] for node in model.formula.variables}
    numeric = {node: columns for node, columns in used.items() if not columns[0].has_levels}
    origins = [frozenset(sources(node, model.data.definitions)) for node, columns in numeric.items() for _ in columns]
    return Subject(
        fit,
        model.terms,
        _plain_terms(model),
        spec.alpha,
        spec.vif_limit,
        names=[column.name for column in model.columns],
        rows=model.frame.rows[fit.places],
        variables={str(node): columns[0].values for node, columns in numeric.items() if len(columns) == 1},
        curved=len(set(origins)) < len(origins),
        along=_along(model) if len(set(origins)) == 1 < len(origins) and len(numeric) == len(used) else None,
        stretches=model.data.table.stretches(np.flatnonzero(model.frame.used)[fit.places])
        if model.data.panel
        else None,
        as_spss=spec.report.tests_as_spss,
        design=lambda: model.as_fitted(model.matrix()),
    )


def _along(model: FittedModel) -> tuple[str, Floats] | None:
    """The column whose value fixes a row of the design. A lag has none."""
    design = model.matrix()
    for name in column_names(*model.formula.variables):
        x = model.data.table.columns[name].values[model.frame.used]
        _, first, group = np.unique(x, return_index=True, return_inverse=True)
        if (np.abs(design - design[first[group]]) <= 1e-9 * np.abs(design).max(axis=0)).all():
            return name, x
    return None


def _plain_terms(model: FittedModel) -> Sequence[TermColumns]:
    return [
        replace(columns, columns=columns.columns[:1]) if polynomial_base(term[0]) else columns
        for term, columns in zip(model.formula.terms, model.terms, strict=True)
        if not is_built_from_others(term, model.formula, model.data.definitions)
    ]


def is_split_at_random(model: ModelData) -> bool:
    return bool(model.data.parts) and model.data.times is None and not model.data.panel


def order_level(model: ModelData, alpha: float) -> float:
    """Below this Durbin-Watson p-value the rows are taken for a series. Rows that follow no dates need more proof."""
    line = find_timeline(model.data.with_dropped or model.data.table)
    is_dated = line and line.runs_one_way()
    return alpha if is_dated else min(alpha, LEVEL_WITHOUT_DATES)
