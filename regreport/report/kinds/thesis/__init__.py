"""A results chapter in SPSS's manner."""

from collections.abc import Sequence

from regreport.report.document.blocks import Block
from regreport.report.document.parts import Parts
from regreport.report.document.writer import Writer
from regreport.report.kinds.thesis.assumptions import classical_assumptions
from regreport.report.kinds.thesis.descriptives import descriptive_statistics
from regreport.report.kinds.thesis.determination import contributions, determination
from regreport.report.kinds.thesis.regression import regression_equation
from regreport.report.kinds.thesis.selection import model_candidates, selection_steps
from regreport.report.kinds.thesis.significance import f_test, t_test
from regreport.report.kinds.thesis.summary import hypothesis_summary
from regreport.report.sections.model import parts as model


def _requested_predictions(w: Writer, name: str) -> Sequence[Block]:
    """Only if the spec gives new cases, holds rows back, or has words of its own about them."""
    entry = w.results["models"][name]
    has_cases = "predictions" in entry or "predictions_lack" in entry
    is_wanted = has_cases or len(entry["errors"]) > 1 or "predictions" in w.spec.report.text
    return model.PARTS["predictions"](w, name) if is_wanted else []


PARTS = Parts(
    {
        "descriptive_statistics": descriptive_statistics,
        "model_candidates": model_candidates,
        "selection_steps": selection_steps,
        "hypothesis_summary": hypothesis_summary,
    },
    {
        "classical_assumptions": classical_assumptions,
        "regression_equation": regression_equation,
        "t_test": t_test,
        "f_test": f_test,
        "determination": determination,
        "contributions": contributions,
        "requested_predictions": _requested_predictions,
    },
)
