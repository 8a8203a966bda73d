"""A remedied model beside the plain least-squares fit of the same terms, and what the remedy mended."""

from collections.abc import Iterable
from dataclasses import replace

from regreport.analysis.findings import coefficient_findings
from regreport.analysis.jsonable import Json
from regreport.analysis.model import FittedModel
from regreport.analysis.verdicts import judge_assumptions, run_tests
from regreport.analysis.versions import term_keys, version_of
from regreport.engine.deviance import as_quasi_poisson, is_overdispersed
from regreport.engine.errors import measure_errors
from regreport.formula.frame import build_frame
from regreport.formula.inverse import transform_of
from regreport.formula.syntax import Name, Node
from regreport.formula.terms import Formula
from regreport.problems import InputError
from regreport.spec.model import Spec

# Robust standard errors leave the residuals as they are; these are the violations that they make harmless.
ALLOWED_FOR = {"newey_west": ["constant_variance", "independence"]}


def remedies(model: FittedModel) -> list[str]:
    spec = model.spec
    is_rescaled = all(step.operation in ("add", "multiply") for step in model.transform.steps)
    used = {
        "box_cox": spec.transform,
        "transformed": not spec.transform and not is_rescaled,
        "weights": spec.weights,
        "cochrane_orcutt": spec.fit == "cochrane_orcutt",
        "standard_errors": spec.standard_errors,
        "exclude": spec.exclude,
    }
    return [name for name, value in used.items() if value and (model.family == "linear" or name == "exclude")]


def original_model(model: FittedModel, others: Iterable[FittedModel]) -> FittedModel:
    """The same variables with no remedy. `others` are the models of the spec."""
    linear = model.family == "linear"
    formula = _untransformed(model, others) if linear else model.formula
    frame = build_frame(formula, model.frame.scope, model.used_before_exclusion)
    plain = {"fit": "ols", "weights": None, "standard_errors": None, "transform": None} if linear else {}
    spec = model.spec.model_copy(update={**plain, "exclude": None})
    return FittedModel(spec, model.seed, model.data, formula, formula, frame, unselected=model.variables)


def _untransformed(model: FittedModel, others: Iterable[FittedModel]) -> Formula:
    """Predictors that were transformed with the response are as the spec's plain model has them, or else plain."""
    formula = replace(model.formula, response=model.transform.original)
    if not {"box_cox", "transformed"} & set(remedies(model)):
        return formula
    plain = [
        other.formula
        for other in others
        if other.spec.fit == "ols"
        and not remedies(other)
        and (other.formula.response, other.formula.intercept) == (formula.response, formula.intercept)
        and term_keys(other).keys() == term_keys(model).keys()
    ]
    if plain:
        return min(plain, key=lambda other: set(other.terms) != set(formula.terms))
    if model.spec.transform:  # Box-Cox changes the response alone
        return formula
    kept = {node for key in term_keys(model) for node in key}  # plain ones, and those of a curve such as x + I(x^2)

    def undone(node: Node) -> Node:
        base = transform_of(node, model.data.definitions).original
        if not (isinstance(base, Name) and base.name in model.data.table.columns):  # it may have been dropped
            base = transform_of(node).original
        return base if isinstance(base, Name) and node not in kept and version_of(node, model).shape else node

    return formula.with_terms(tuple(map(undone, term)) for term in formula.terms)


def _coefficient_findings(model: FittedModel, alpha: float) -> Json:
    if is_overdispersed(model.fit, alpha):
        rows = zip(model.columns, as_quasi_poisson(model.fit).coefficients(alpha), strict=True)
        return coefficient_findings("quasi_t", {column.name: row for column, row in rows}, alpha)
    test = "wald_z" if model.spec.fit in ("logistic", "poisson") else "t"
    return coefficient_findings(test, model.coefficients(alpha), alpha)


def remedy_results(model: FittedModel, assumptions: Json, spec: Spec, others: Iterable[FittedModel]) -> Json | None:
    kinds = remedies(model)
    if not kinds:
        return None
    try:
        original = original_model(model, others)
    except InputError:  # the untransformed response may be out of range, or constant
        return None
    tests = run_tests(original, spec)
    before = judge_assumptions(tests)
    change = {name: (before[name]["passed"], assumptions[name]["passed"]) for name in before if name in assumptions}
    covered = ALLOWED_FOR.get(kind, ["constant_variance"]) if (kind := model.spec.standard_errors) else []
    failing = [name for name, (_, after) in change.items() if after is False]
    return {
        "kinds": kinds,
        "mended": [name for name, verdicts in change.items() if verdicts == (False, True)],
        "allowed_for": [name for name in failing if name in covered],
        "still_violated": [name for name in failing if name not in covered and change[name][0] is False],
        "newly_violated": [name for name in failing if name not in covered and change[name][0] is not False],
        "original": {
            "formula": str(original.formula),
            "response": str(original.formula.response),
            "n": original.fit.n,
            "converged": original.fit.converged,
            "r2": original.linear.r2 if original.family == "linear" else None,
            "coefficients": original.coefficients(spec.alpha),
            "coefficient_findings": _coefficient_findings(original, spec.alpha),
            "errors": {"train": measure_errors(original.observed, original.transform.undo(original.fitted))},
            "tests": tests,
            "assumptions": before,
        },
    }
