"""The parts of one model's chapter."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from regreport.report.sections.assumptions.account import assumptions
from regreport.report.sections.assumptions.collinearity import condition_indices
from regreport.report.sections.choice.comparison import winner
from regreport.report.sections.model.names import capital
from regreport.report.sections.model.search import searches
from regreport.report.sections.predictions.accuracy import accuracy, fitted_values
from regreport.report.sections.predictions.new_cases import long_grid, new_cases
from regreport.report.sections.remedies.method import remedy_method
from regreport.report.sections.remedies.outcome import remedy_outcome
from regreport.report.sections.remedies.overturned import objections
from regreport.report.sections.remedies.sensitivity import decisive_rows
from regreport.report.slots import chapter_of
from regreport.report.titles import titled
from regreport.report.writing import Block, Markup, Subsection, Writer, paragraph


def title(w: Writer, name: str) -> Markup:
    """Empty for a lone model, whose parts need no heading above them."""
    if len(w.entries) == 1:
        return Markup()
    key = "headings.chosen_model" if name == winner(w) else "headings.model"
    return titled(w, w.say(key, name=capital(w.model(name))))


def _coefficients(w: Writer, name: str) -> list[Block]:
    """The readings are the model's own, so they end with those that a remedy overturns."""
    parts = chapter_of(w, name).coefficients(w, name)
    is_told_later = w.models[name].can.is_panel  # with its clustered errors
    if not (doubts := objections(w, name, by_coefficient=True, with_clusters=not is_told_later)):
        return [*parts]
    return [*parts[:-1], replace(parts[-1], blocks=[*parts[-1].blocks, paragraph(*doubts)])]


def _predictions(w: Writer, name: str) -> list[Subsection]:
    if not w.entries[name]["converged"]:
        return [Subsection(w.say("headings.accuracy"), [paragraph(w.say("predictions.withheld"))])]
    first = "categories.heading" if w.models[name].can.has_categories else "headings.accuracy"
    parts = {first: accuracy(w, name), "headings.new_cases": new_cases(w, name)}
    return [Subsection(w.say(heading), blocks) for heading, blocks in parts.items() if blocks]


PARTS: dict[str, Callable[[Writer, str], Sequence[Block]]] = {
    "remedy": remedy_method,
    "coefficients": _coefficients,
    "fit": lambda w, name: chapter_of(w, name).fit(w, name),
    "sequential_anova": lambda w, name: chapter_of(w, name).sequential_anova(w, name),
    "assumptions": assumptions,
    "influence": lambda w, name: chapter_of(w, name).influence(w, name),
    "decisive_rows": decisive_rows,
    "condition_indices": condition_indices,
    "remedy_outcome": remedy_outcome,
    "search": searches,
    "predictions": _predictions,
    "fitted_values": lambda w, name: [*fitted_values(w, name), *long_grid(w, name)],
}
