"""How a penalized fit is written up: by its sizes and its predictions, since it has no tests."""

from regreport.methods.penalized.chapter.coefficients import (
    against_least_squares,
    coefficients,
    dropped,
    inflation,
    odd_columns,
    unsteady,
)
from regreport.methods.penalized.chapter.figures import chosen_how, curve, trace
from regreport.methods.penalized.results import penalized_result
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.kinds.assignment.topics import fit_topics
from regreport.report.sections.assumptions.readings import residual_figure
from regreport.report.sections.conclusions.shrunken import fragile_tests
from regreport.report.sections.model.caveats import caveats
from regreport.report.sections.model.equation import keyed_equation
from regreport.report.sections.model.meaning import Meanings
from regreport.report.sections.model.names import capital
from regreport.report.slots import NO_REMARKS, Chapter, OnePage, Run, Theory, headed, nothing
from regreport.report.writing import Block, Markup, Writer, paragraph


def explained(w: Writer, name: str) -> Markup | None:
    entry, percent = penalized_result(w.entries[name]), w.numbers.percent
    if not entry["r2"] or not entry["intercept"]:  # measured from zero, it is no share of the variation
        return None
    values = {"response": w.label(w.models[name].formula.response), "percent": percent(entry["r2"])}
    values["method"] = capital(w.say(f"fits.{entry['fit']}"))
    if usual := entry["unpenalized"]:
        return w.say("penalized.explained_beside", usual=percent(usual["r2"]), **values)
    return w.say("penalized.explained", **values)


def summary(w: Writer, name: str) -> list[Markup | None]:
    return [*fragile_tests(w), *_in_short(w, name)]


def _in_short(w: Writer, name: str) -> list[Markup | None]:
    return [chosen_how(w, name), _effect_of_penalty(w, name), explained(w, name)]


def conclusion(w: Writer, name: str) -> list[Markup | None]:
    return [chosen_how(w, name), explained(w, name)]


def _effect_of_penalty(w: Writer, name: str) -> Markup | None:
    """If the concluding model has no slope left, its findings say so."""
    is_told = name == w.concluding and not w.entries[name]["r2"]
    return None if is_told else dropped(w, name) or inflation(w, name)


def _checks(w: Writer, name: str) -> list[Markup | None]:
    """It follows any doubt about the tests that another model makes for this one."""
    entry = penalized_result(w.entries[name])
    biased = w.say("penalized.biased", method=w.say(f"fits.{entry['fit']}")) if entry["penalty"] else None
    return [*(fragile_tests(w) if name == w.concluding else []), biased]


def _cautions(w: Writer, name: str) -> list[Markup | None]:
    entry = penalized_result(w.entries[name])
    is_empty = entry["tuning"] and entry["tuning"]["shape"] == "falls"
    return [
        _effect_of_penalty(w, name),
        w.say("penalized.dropped_caution") if entry["dropped"] else None,
        *against_least_squares(w, name)[1:],
        unsteady(w, name),
        w.say("penalized.predicts_nothing") if is_empty else None,
        *odd_columns(w, name),
    ]


def brief(w: Writer, name: str) -> list[Block]:
    about = paragraph(*caveats(w, name), *_in_short(w, name), *against_least_squares(w, name), *odd_columns(w, name))
    return [*keyed_equation(w, name), about]


def goodness(w: Writer, name: str) -> list[Block]:
    entry, n = penalized_result(w.entries[name]), w.numbers
    counts = {"parameters": n.fixed(entry["equivalent_parameters"], 2), "count": n.count(len(entry["coefficients"]))}
    flexible = w.say("penalized.parameters", **counts) if entry["fit"] == "ridge" else None
    return [paragraph(explained(w, name), flexible), *residual_figure(w, name, "penalized.residuals_caption")]


def _topics(w: Writer, used: Techniques) -> dict[str, list[Run]]:
    return {"penalized": [["penalized.about"], *([fit] for fit in fit_topics(used)), ["penalized.tuning"]]}


SQUARES = r"\sum_i (y_i - \hat y_i)^2"
FORMULAS = {
    "fits.ridge": [rf"{SQUARES} + \lambda \sum_j (s_j b_j)^2"],
    "fits.lasso": [rf"\frac{{1}}{{2n}} {SQUARES} + \lambda \sum_j |s_j b_j|"],
}
SLOTS = Chapter(
    coefficients=headed(
        ("headings.penalty", lambda w, name: [*curve(w, name), *trace(w, name)]),
        ("headings.coefficients", coefficients),
    ),
    fit=headed(("headings.penalized_fit", goodness)),
    sequential_anova=nothing,
    influence=nothing,
    influence_step="penalty",
    summary=summary,
    conclusion=conclusion,
    why_not_converged=nothing,
    brief=brief,
    meanings=Meanings,
    one_page=OnePage(finding=None, ratio=None, fit=conclusion, checks=_checks, cautions=_cautions),
    theory=Theory(_topics, FORMULAS),
    remarks=NO_REMARKS,
)
