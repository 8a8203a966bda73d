"""What follows from a violation: the model that remedies it, or what it changes here and what further work could do."""

from regreport.formula.parser import parse_expression
from regreport.report.sections.assumptions.readings import found_pattern, why
from regreport.report.sections.assumptions.verdicts import consequence, is_weak
from regreport.report.sections.data.rows import row_names
from regreport.report.sections.model.names import coefficient_name, term_name
from regreport.report.writing import Markup, Writer
from regreport.results.checks import Advice
from regreport.results.model import ModelResult, allowed_for

# The transformations that do not suit a shape of the residuals. A logarithm or a root lengthens a left tail.
TRANSFORMATIONS = ("log", "sqrt", "box_cox")
UNSUITED: dict[str, dict[str, tuple[str, ...]]] = {
    "normality": {"left": ("log", "sqrt"), **dict.fromkeys(("heavy", "apart"), TRANSFORMATIONS)},
    "constant_variance": dict.fromkeys(("none", "narrows", "middle", "ends"), TRANSFORMATIONS),
}
# The fits that answer a violation by doing without the assumption.
ANSWERED_BY = {"normality": "robust_fit", "no_outliers": "robust_fit", "no_collinearity": "penalty"}
# The remedies that an equation of a path analysis may take.
IN_A_SYSTEM = ("hc3", "log", "sqrt", "log_predictor", "drop")


def what_follows(w: Writer, name: str, assumption: str) -> list[Markup | None]:
    """The concluding model's consequences are told in the conclusion."""
    entry = w.entries[name]
    if assumption in allowed_for(entry):
        return [w.say("assumptions.allowed_for")]
    if remedies := _remedying_models(entry, assumption):
        best = min(remedies, key=lambda other: (other != w.concluding, other not in w.reported))
        return [w.say("assumptions.remedied", model=w.model_name(best))]
    if why(entry, assumption) in ("one_row", "from_curve"):
        return []
    meaning = with_robust_errors(w, name, assumption)
    if is_weak(entry, assumption):
        return [meaning]
    fitting = [found for found in _fitting_remedies(entry, assumption) if not (meaning and "gains" in found)]
    if name in w.spec.path_analysis:
        fitting = [found for found in fitting if found["kind"] in IN_A_SYSTEM]
    remedy = next((found for found in fitting if "for_rows_apart" not in found), None)
    further = w.say("assumptions.further_work", remedy=_worded(w, name, remedy)) if remedy else None
    if remedy and remedy["kind"] == "drop" and fitting[1:]:
        further = w.say("assumptions.drop_or_shrink", remedy=_worded(w, name, remedy))
    if fitting and not remedy:
        further = w.say("assumptions.for_rows_apart", rows=row_names(w, entry["patterns"]["apart"]))
    return [meaning or (None if name == w.concluding else consequence(w, entry, assumption)), further]


def _remedying_models(entry: ModelResult, assumption: str) -> list[str]:
    return [
        name
        for name, link in entry["remedied_by"].items()
        if assumption in link["mends"] or ANSWERED_BY.get(assumption) in link["kinds"]
    ]


def _fitting_remedies(entry: ModelResult, assumption: str) -> list[Advice]:
    """Short tails need none."""
    pattern = found_pattern(entry, assumption)
    shape = pattern["shape"] if pattern else ""
    remedies = [] if shape == "light" else entry["advice"][assumption]
    return [found for found in remedies if found["kind"] not in UNSUITED.get(assumption, {}).get(shape, ())]


def with_robust_errors(w: Writer, name: str, assumption: str) -> Markup | None:
    """Whether the violation changes a decision."""
    found = next((one for one in w.entries[name]["advice"].get(assumption, []) if "gains" in one), None)
    if not found or any(stated.one_tailed for stated in w.spec.hypotheses.values()):
        return None
    errors = w.say(f"assumptions.robust.{found['kind']}")
    gains, loses = (w.list([coefficient_name(w, one) for one in names]) for names in (found["gains"], found["loses"]))
    key = "both" if gains and loses else "gains" if gains else "loses" if loses else "same"
    is_many = len(found["gains"]) + len(found["loses"]) > 1
    return w.say(f"assumptions.robust.{key}", is_many, errors=errors, gains=gains, loses=loses)


def _worded(w: Writer, name: str, remedy: Advice) -> Markup:
    about = Markup()
    if "column" in remedy:
        about = w.column(remedy["column"])
    elif "term" in remedy:
        about = term_name(w, name, remedy["term"])
    elif "weights" in remedy:
        about = w.label(parse_expression(remedy["weights"]))
    return w.say(f"advice.{remedy['kind']}", name=about)
