"""The topics that the theory covers, and their formulas. Each names an entry under `theory:` in the catalogue."""

from collections.abc import Iterable

from regreport.core.assumptions import CHECKS
from regreport.formula.inverse import logarithm
from regreport.formula.terms import monomial, polynomial_base
from regreport.methods import FITS, METHODS
from regreport.methods.description import Method
from regreport.report.kinds.assignment.techniques import Techniques, distinct
from regreport.report.sections.assumptions.verdicts import ORDER
from regreport.report.sections.choice.selection import selection_kind
from regreport.report.slots import Run, Theory
from regreport.report.writing import Writer
from regreport.results.model_data import ModelData

SLOPES = r"\beta_0 + \beta_1 x_{i1} + \cdots + \beta_m x_{im}"
INVERSE = r"(X'X)^{-1}"

# For the topics that the methods share.
FORMULAS = {
    "model.constant": [r"y_i = \beta_0 + \varepsilon_i"],
    "model.simple": [r"y_i = \beta_0 + \beta_1 x_i + \varepsilon_i"],
    "model.multiple": [rf"y_i = {SLOPES} + \varepsilon_i"],
    "remedies.box_cox": [r"y^{(\lambda)} = \frac{y^\lambda - 1}{\lambda}"],
    "remedies.weights": [r"b = (X'WX)^{-1} X'Wy"],
    "remedies.standard_errors": [rf"V = {INVERSE} X' \Omega X {INVERSE}"],
}


def topics(w: Writer) -> dict[str, list[Run]]:
    """By heading. A heading with nothing to cover has only empty runs."""
    used, straight = Techniques(w, all_parts=True), straight_models(w)
    own = [(method, theory.topics(user, Techniques(w, method, all_parts=True))) for method, theory, user in theories(w)]
    opening = [heading for method, runs in own if not method.fits for heading in runs if heading != "model"]
    found: dict[str, list[Run]] = {heading: [] for heading in opening}
    found |= {
        "model": [[_model(straight), *forms(w)] if straight else []],
        "inference": [],
        "remedies": _remedies(w, used),
    }
    last = {
        "selection": [_selection(used)],
        "diagnostics": _assumptions(used),
    }
    for _, runs in own:
        for heading in runs:
            (last[heading] if heading in last else found.setdefault(heading, [])).extend(runs[heading])
    found["model"].append(introduced("search.about", _under("search", used.searches)))
    # A line on the errors is too little for a heading of its own.
    accuracy = _accuracy(used)
    is_brief = len(accuracy) == 1 and any(found["inference"])
    if is_brief:
        found["inference"][-1] += accuracy
    return found | last | {"accuracy": [] if is_brief else [accuracy]}


def theories(w: Writer) -> list[tuple[Method, Theory, Writer]]:
    """Of the methods that were used, each with the first part that uses it. The estimators come first."""
    found = []
    for method in sorted(METHODS.values(), key=lambda method: not method.fits):
        if user := next((part for part in w.all_parts if _uses(part, method)), None):
            found.append((method, method.slots("chapter").theory, user))
    return found


def _uses(w: Writer, method: Method) -> bool:
    if method.fits:
        return any(model.method == method for model in w.models.values())
    return bool(method.slots("chapter").is_used(w))


def straight_models(w: Writer) -> list[ModelData]:
    """Those whose mean is the sum of their terms, with no effects of units or periods."""
    models = Techniques(w, all_parts=True).models
    return [model for model in models if model.can.effects == "difference" and not model.can.is_panel]


def is_simple(models: Iterable[ModelData]) -> bool:
    return _model(models) == "model.simple"


def fit_topics(used: Techniques) -> Run:
    return [f"fits.{fit}" for fit in FITS if fit in used.fits]


def when(applies: object, topic: str) -> Run:
    return [topic] if applies else []


def _under(group: str, names: Iterable[str]) -> Run:
    return [f"{group}.{name}" for name in distinct(names)]


def introduced(opening: str, rest: Run) -> Run:
    return [opening, *rest] if rest else []


def _model(models: Iterable[ModelData]) -> str:
    slopes = max(len(model.columns) - model.formula.intercept for model in models)
    return "model.multiple" if slopes > 1 else "model.simple" if slopes else "model.constant"


def forms(w: Writer) -> Run:
    models = [model for model in Techniques(w, all_parts=True).models if model.can.effects]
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


def _remedies(w: Writer, used: Techniques) -> list[Run]:
    kinds = _under("errors", sorted(entry["standard_errors"] for entry in used.entries if "standard_errors" in entry))
    shared = [kind for kind in used.remedies if f"theory.remedies.{kind}" in w.catalogue]
    return [[f"remedies.{kind}", *(kinds if kind == "standard_errors" else [])] for kind in shared]


def _selection(used: Techniques) -> Run:
    """The adjusted R² is explained beside R²."""
    criteria = sorted({*used.criteria} - {"adj_r2"}, key=lambda by: (by not in ("aic", "bic"), by))
    if "p_value" in criteria:  # its test depends on the fit
        tested = sorted({selection_kind(one) for one in used.selections if one["by"] == "p_value"})
        criteria = [kind for by in criteria for kind in (tested if by == "p_value" else [by])]
    return [*_under("selection", (selection["method"] for selection in used.selections)), *_under("criteria", criteria)]


def _assumptions(used: Techniques) -> list[Run]:
    tests = {one: [test for test in used.tests if CHECKS[test].assumption == one] for one in ORDER}
    return [introduced(f"assumptions.{assumption}", _under("tests", own)) for assumption, own in tests.items()]


def _accuracy(used: Techniques) -> Run:
    if not used.reported:
        return []
    parts = {part for entry in used.entries for part in entry["errors"]}
    held_back = _under("accuracy", (part for part in ("validation", "test") if part in parts))
    has_intervals = any(entry.get("predictions_interval") for entry in used.reported)
    return [
        *when(any(not m.can.has_categories and m.can.response != "event" for m in used.models), "accuracy.measures"),
        *when(any(model.can.response == "event" for model in used.models), "accuracy.probabilities"),
        *when(any(model.can.has_categories for model in used.models), "accuracy.categories"),
        *introduced("accuracy.split", held_back),
        *when(used.is_cross_validated, "accuracy.cross_validation"),
        *when(has_intervals, "accuracy.intervals"),
    ]
