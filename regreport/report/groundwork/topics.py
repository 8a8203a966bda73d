"""The topics that the theory covers for an analysis. Each names an entry under `theory:` in the catalogue."""

from collections.abc import Iterable

from regreport.analysis.model import FittedModel
from regreport.analysis.quasi_poisson import quasi_poisson
from regreport.engine.checks import ASSUMPTIONS, CHECKS
from regreport.engine.fits import FITS
from regreport.formula.inverse import logarithm
from regreport.formula.relations import monomial, polynomial_base
from regreport.report.groundwork.usage import Usage, distinct, usage
from regreport.report.sections.fit import is_tested
from regreport.report.writer import Writer

Run = list[str]  # topics that read on from one another


def topics(w: Writer) -> dict[str, list[Run]]:
    """By heading. A heading with nothing to cover has only empty runs."""
    used, models = usage(w), list(w.analysis.models.values())
    linear = [model for model in models if model.family in ("linear", "robust")]
    forms = _forms([model for model in models if model.family != "loess"])
    return {
        "questionnaire": [
            _when(used.has_scales, "questionnaire.validity"),
            _when(used.has_scales, "questionnaire.reliability"),
        ],
        "model": [
            [_model(linear), *forms] if linear else [],
            _when(any(model.family == "linear" for model in models), "fits.ols"),
            _when(used.has_moderation, "model.moderation"),
            _introduced("search.about", _under("search", used.searches)),
        ],
        "inference": [_inference(used)],
        "remedies": _remedies(used),
        "robust": _robust(used),
        "glm": _glm(used, [] if linear else forms),
        "loess": [_fits(used, "loess")],
        "selection": [_selection(used)],
        "diagnostics": [
            *(_assumption(used, assumption) for assumption in ASSUMPTIONS),
            *(_when(used.examines_rows(family), f"influence.{family}") for family in ("linear", "glm")),
        ],
        "accuracy": [_accuracy(w, used)],
    }


def _when(applies: object, topic: str) -> Run:
    return [topic] if applies else []


def _under(group: str, names: Iterable[str]) -> Run:
    return [f"{group}.{name}" for name in distinct(names)]


def _introduced(opening: str, rest: Run) -> Run:
    return [opening, *rest] if rest else []


def _fits(used: Usage, family: str) -> Run:
    return _under("fits", (fit for fit, method in FITS.items() if fit in used.fits and method.family == family))


def _model(models: list[FittedModel]) -> str:
    slopes = max(len(model.columns) - model.formula.intercept for model in models)
    return "model.multiple" if slopes > 1 else "model.simple" if slopes else "model.constant"


def _forms(models: list[FittedModel]) -> Run:
    variables = [(model, node) for model in models for node in model.formula.variables]
    products = [monomial(node, model.data.definitions) for model, node in variables]
    found = {
        "no_intercept": any(not model.formula.intercept for model in models),
        "dummies": any(model.frame.variables[node][0].has_levels for model, node in variables),
        "interactions": any(len(term) > 1 for model in models for term in model.formula.terms)
        or any(len(set(factors)) > 1 for factors in products),
        "polynomials": any(polynomial_base(node) for _, node in variables)
        or any(len(set(factors)) < len(factors) for factors in products),
        "logged_predictor": any(logarithm(node) for _, node in variables),
    }
    return _under("model", (form for form, is_used in found.items() if is_used))


def _inference(used: Usage) -> Run:
    linear = [entry for entry in used.entries if entry["family"] == "linear"]
    with_slopes = [entry for entry in linear if entry["f"]]
    return [
        *_when(any(map(is_tested, linear)), "inference.t"),
        *_when(with_slopes, "inference.f"),
        *_when(any(not entry["intercept"] for entry in with_slopes), "inference.from_zero"),
        *_when("linear" in used.nested, "inference.nested"),
    ]


def _remedies(used: Usage) -> list[Run]:
    kinds = _under("errors", sorted(entry["standard_errors"] for entry in used.entries if "standard_errors" in entry))
    own = [
        [f"remedies.{kind}", *(kinds if kind == "standard_errors" else [])]
        for kind in used.remedies
        if kind not in FITS
    ]
    return [*own, *([fit] for fit in _fits(used, "linear") if fit != "fits.ols")]


def _robust(used: Usage) -> list[Run]:
    fits = _fits(used, "robust")
    reweighted = [fit for fit in fits if fit in ("fits.huber", "fits.bisquare")]
    return [
        _when(fits, "robust.about"),
        _introduced("robust.m", reweighted),
        *([fit] for fit in fits if fit not in reweighted),
        _when(any(entry["family"] == "robust" and is_tested(entry) for entry in used.entries), "robust.tests"),
    ]


def _glm(used: Usage, forms: Run) -> list[Run]:
    if not (fits := _fits(used, "glm")):
        return []
    further = {
        "fits.poisson": _when(any(map(quasi_poisson, used.entries)), "glm.quasi"),
        "fits.logistic": _when(any(entry.get("classification") for entry in used.reported), "glm.classification"),
    }
    return [
        ["glm.about", *forms],
        *([fit, *further.get(fit, [])] for fit in fits),
        _when(any(entry.get("deviance_tests") for entry in used.entries), "glm.tests"),
    ]


def _selection(used: Usage) -> Run:
    criteria = [*(selection["by"] for selection in used.selections), *filter(None, [used.criterion])]
    likelihoods = [by for by in criteria if by in ("aic", "bic")]
    is_shifted = any("start_rss" in selection and selection["by"] in likelihoods for selection in used.selections)
    return [
        *_under("selection", (selection["method"] for selection in used.selections)),
        *_under("criteria", likelihoods),
        *_when(is_shifted, "criteria.stepwise"),
        *_under("criteria", (by for by in criteria if by not in likelihoods)),
    ]


def _assumption(used: Usage, assumption: str) -> Run:
    tests = (test for test in used.tests if CHECKS[test].assumption == assumption)
    return _introduced(f"assumptions.{assumption}", _under("tests", tests))


def _accuracy(w: Writer, used: Usage) -> Run:
    if not used.reported:
        return []
    parts = {part for entry in used.entries for part in entry["errors"]}
    held_back = _under("accuracy", (part for part in ("validation", "test") if part in parts))
    has_intervals = any(entry.get("predictions") and entry.get("predictions_interval") for entry in used.reported)
    return [
        "accuracy.errors",
        *_introduced("accuracy.split", held_back),
        *_when(w.results.get("folds"), "accuracy.cross_validation"),
        *_when(has_intervals, "accuracy.intervals"),
    ]
