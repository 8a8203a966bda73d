"""SPSS's account of a stepwise selection."""

import math

from regreport.engine.least_squares import LinearFit
from regreport.methods.linear.results import StepSummary
from regreport.results.selection import Selection


def after_selection(fit: LinearFit, selection: Selection) -> list[StepSummary]:
    """The starting model, then the model after each step."""
    steps, before = selection["steps"], math.nan
    spent = [step["df"] if step["action"] == "add" else -step["df"] for step in steps]
    summaries: list[StepSummary] = []
    for taken, rss in enumerate([selection["start_rss"], *(step["rss"] for step in steps)]):
        df = fit.df_residual + sum(spent[taken:])
        has_terms = fit.n - df > fit.intercept
        unexplained = min(rss / (fit.total_ss or math.nan), 1.0) if has_terms else 1.0
        summaries.append(
            {
                "r": math.sqrt(1 - unexplained),
                "r2": 1 - unexplained,
                "adj_r2": 1 - unexplained * (fit.n - fit.intercept) / (df or math.nan),
                "sigma": math.sqrt(rss / (df or math.nan)),
                "r2_change": 1 - unexplained - before,
            }
        )
        before = 1 - unexplained
    return summaries
