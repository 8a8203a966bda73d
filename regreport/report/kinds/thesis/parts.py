"""The parts of a thesis. Those of a model are its method's own, or else the shared ones."""

from collections.abc import Callable, Sequence

from regreport.report.kinds.thesis.descriptives import descriptive_statistics
from regreport.report.kinds.thesis.discussion import closing, discussion, hypothesis_summary
from regreport.report.kinds.thesis.selection import model_candidates, selection_steps
from regreport.report.kinds.thesis.slots import Section, Thesis, thesis_of
from regreport.report.sections.assumptions.account import assumptions
from regreport.report.sections.hypotheses.table import hypotheses
from regreport.report.sections.model import parts as model
from regreport.report.sections.model.symbols import Names
from regreport.report.slots import Part, chapter_of, nothing
from regreport.report.writing import Block, Parts, Subsection, Writer
from regreport.results.model import gives_probabilities


def _part(own: Callable[[Thesis], Section], shared: Part = nothing) -> Part:
    """A method that lacks a thesis gets the `shared` part."""

    def write(w: Writer, name: str) -> list[Subsection]:
        names = Names(w, name)
        return own(thesis)(names) if (thesis := thesis_of(names)) else shared(w, name)

    return write


def _requested_predictions(w: Writer, name: str) -> Sequence[Block]:
    """Only if the spec gives new cases, holds rows back, or has words of its own about them."""
    entry = w.entries[name]
    has_cases = "predictions" in entry or "predictions_lack" in entry
    holds_back = len(entry["errors"]) > 1 and not gives_probabilities(entry)  # its classification tells of those
    is_wanted = has_cases or holds_back or "predictions" in w.spec.report.text
    is_wanted |= w.models[name].can.has_categories and entry["converged"]  # for its classification table
    return model.PARTS["predictions"](w, name) if is_wanted else []


PARTS = Parts(
    {
        "descriptive_statistics": descriptive_statistics,
        "model_candidates": model_candidates,
        "selection_steps": selection_steps,
        "hypotheses": hypotheses,
        "hypothesis_summary": hypothesis_summary,
        "discussion": discussion,
        "discussion_closing": closing,
    },
    {
        "classical_assumptions": _part(lambda own: own.classical_assumptions, assumptions),
        "regression_equation": _part(
            lambda own: own.regression_equation, lambda w, name: chapter_of(w, name).coefficients(w, name)
        ),
        "t_test": _part(lambda own: own.t_test),
        "f_test": _part(lambda own: own.f_test, lambda w, name: chapter_of(w, name).fit(w, name)),
        "determination": _part(lambda own: own.determination),
        "contributions": _part(lambda own: own.contributions),
        "requested_predictions": _requested_predictions,
    },
)
