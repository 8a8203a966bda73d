"""The classical assumption tests and their figures, in the order that theses keep."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy import special

from regreport.report.document.blocks import Paragraph
from regreport.report.figures import distributions
from regreport.report.figures.shapes import Line, Plot
from regreport.report.kinds.thesis.assumption_tests import blocks_of_test
from regreport.report.sections.assumptions import account as shared
from regreport.report.sections.data.exploration import supporting_figures
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Block, Figure, Subsection, paragraph
from regreport.results.rows import CheckedRows
from regreport.spec.report import ExtraFigure

ORDER = ("normality", "no_collinearity", "constant_variance", "independence", "linearity", "no_outliers")
# A thesis has these only if the spec names them.
FURTHER_FIGURES: dict[str, ExtraFigure] = {
    "normality": "residual_distribution",
    "linearity": "residuals_by_predictor",
    "constant_variance": "scale_by_predictor",
}
BLOM = 3 / 8  # the plotting positions that SPSS uses


def classical_assumptions(names: Names) -> list[Subsection]:
    w, entry = names.w, names.entry
    if entry["perfect_fit"]:
        return shared.assumptions(w, names.name)
    tested = [assumption for assumption in ORDER if assumption in entry["assumptions"]]
    if not tested:
        return []
    opening = paragraph(names.say("assumptions.opening", level=w.alpha), shared.which_residuals(w, names.name))
    parts = [Subsection(names.say(f"{assumption}.title"), _assumption(names, assumption)) for assumption in tested]
    return [Subsection(w.say("headings.assumptions"), [opening, *parts])]


def _assumption(names: Names, assumption: str) -> list[Block]:
    w, entry = names.w, names.entry
    tests = {test: entry["tests"][test] for test in entry["assumptions"][assumption]["tests"]}
    ran = {test: result for test, result in tests.items() if "skipped" not in result}
    opening: list[Block] = [paragraph(names.say(f"{assumption}.about"), *shared.skip_sentences(w, tests))]
    blocks = _run_on(opening, [block for test in ran for block in blocks_of_test(names, test, ran)])
    if ran:
        blocks = _run_on(blocks, [shared.verdict_paragraph(w, names.name, assumption, ran)])
    if assumption in FIGURES and (figure := FIGURES[assumption](names)):
        blocks += [paragraph(names.say(f"{assumption}.figure", figure=figure.ref)), figure]
    is_asked = assumption in FURTHER_FIGURES and w.wants(FURTHER_FIGURES[assumption], by_default=False)
    return blocks + supporting_figures(w, names.name, assumption) if is_asked else blocks


def _run_on(first: list[Block], second: list[Block]) -> list[Block]:
    """Two paragraphs that meet become one, since a thesis avoids paragraphs of a single sentence."""
    if second and isinstance(last := first[-1], Paragraph) and isinstance(following := second[0], Paragraph):
        return [*first[:-1], paragraph(*last.sentences, *following.sentences), *second[1:]]
    return first + second


def _normality_figure(names: Names) -> Figure:
    scores = np.sort(names.model.rows.residuals) / (names.entry["sigma"] or np.nan)
    points = special.ndtr(distributions.normal_scores(len(scores), BLOM)), special.ndtr(scores)
    diagonal = Line(np.array([0.0, 1.0]), np.array([0.0, 1.0]))
    histogram = _plot(names, "residual", "frequency", "a", **distributions.histogram(scores))
    probabilities = _plot(names, "observed", "expected", "b", points=points, lines=[diagonal])
    return names.w.figure("normality", names.say("normality.figure_caption"), histogram, probabilities)


def _scatterplot(names: Names) -> Figure | None:
    """SRESID against ZPRED. SPSS's studentized residual is R's standardized one."""
    rows = names.model.rows_as(CheckedRows)
    if np.ptp(rows.fitted) <= 1e-9 * np.ptp(rows.y):
        return None
    points = (rows.fitted - rows.fitted.mean()) / rows.fitted.std(ddof=1), rows.standardized
    plot = _plot(names, "predicted", "studentized", points=points, levels=[0])
    return names.w.figure("constant_variance", names.say("constant_variance.figure_caption"), plot)


def _plot(names: Names, x: str, y: str, panel: str = "", **shapes: Any) -> Plot:
    plot = names.w.plot(f"thesis.axes.{x}", f"thesis.axes.{y}", panel, **shapes)
    return replace(plot, alt=names.w.plain("axes.alt", x=plot.x_label, y=plot.y_label))


FIGURES = {"normality": _normality_figure, "constant_variance": _scatterplot}
