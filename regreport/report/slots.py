"""What the report asks of a method: the `SLOTS` of its `chapter` module.

No slot has a default. A method with nothing for one says so, with `nothing` or None.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, cast

from regreport.methods import procedures
from regreport.report.kinds.assignment.techniques import Techniques
from regreport.report.sections.model.meaning import Meanings
from regreport.report.writing import Block, Markup, Parts, Subsection, TableBlock, Writer
from regreport.results.estimates import Number
from regreport.results.whole import Comparison

Part = Callable[[Writer, str], list[Subsection]]
Sentences = Callable[[Writer, str], Sequence[Markup | None]]
Run = list[str]  # topics that read on from one another; each names an entry under `theory:` in the catalogue


@dataclass(frozen=True)
class Theory:
    # By heading: a shared one such as `model` or `diagnostics`, or the method's own. It is asked only if it was used.
    topics: Callable[[Writer, Techniques], Mapping[str, list[Run]]]
    formulas: Mapping[str, list[str]]  # in TeX, by topic; they hold no words and no decimal marks
    constants: Mapping[str, float] = field(default_factory=dict)  # for the topics' sentences


@dataclass(frozen=True)
class RatioWords:
    head: str  # the key of a column's head, which also titles an axis
    name: Markup  # inside a sentence
    outcome: Markup  # what the ratios are about
    text: Callable[[Number], str]
    centre: int = 1  # what no effect is; 0 for coefficients on a latent scale, which are no ratios


@dataclass(frozen=True, kw_only=True)
class OnePage:
    """What the summary template says in a method's own words. A conclusion has its ratio, checks and cautions too."""

    finding: Callable[[Writer, str], list[Block]] | None  # in place of the effects, for a fit without coefficients
    ratio: Callable[[Writer, str], RatioWords] | None  # if its effects are on the scale of a link
    fit: Sentences
    fit_table: Callable[[Writer, str], TableBlock | None] | None = None  # of a few rows, below those sentences
    checks: Sentences  # before the verdicts on the assumptions
    cautions: Sentences  # after them
    basis: Sentences = lambda w, name: []  # how the fit was arrived at


@dataclass(frozen=True)
class Remarks:
    """What a method adds to shared passages."""

    on_selection: Sentences
    on_predictions: Sentences
    on_remedy: Sentences  # on its coefficients beside the original's
    on_comparison: Callable[[Writer, Comparison], Sequence[Markup | None]]
    own_verdicts: Callable[[Writer, str], Sequence[tuple[Markup, bool | None]]]  # beside those on the assumptions
    on_errors: Sentences = lambda w, name: []  # of its predictions


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """An estimator's own parts of a model's chapter. Assumptions, remedies and predictions are written for all."""

    coefficients: Part
    fit: Part
    sequential_anova: Part  # each term tested in the formula's order, for a course that asks for it
    influence: Part
    influence_step: str | None  # what the steps of the method say of that part: an entry under `steps:`
    summary: Sentences  # for the abstract: how well the model fits, in a sentence or two
    conclusion: Sentences  # the same, as the answer to an objective
    why_not_converged: Callable[[Writer, str, bool], Sequence[Markup | None]]  # with advice, if the flag is set
    brief: Callable[[Writer, str], list[Block]]  # for a model that has no chapter
    meanings: Callable[[Writer, str], Meanings]  # how it words a coefficient
    one_page: OnePage
    theory: Theory
    remarks: Remarks


@dataclass(frozen=True)
class Aim:
    objective: Markup
    answer: Callable[[], Sequence[Markup | None]]


@dataclass(frozen=True, kw_only=True)
class SystemChapter:
    """Where the models are one system, these take the place of what is said of the concluding model alone."""

    introduction: Callable[[Writer], Sequence[Markup | None]]  # the roles of its variables
    question: Callable[[Writer, Markup], Sequence[Markup | None]]  # opens the abstract; it is given the count of rows
    findings: Callable[[Writer], Sequence[Markup | None]]
    fit: Callable[[Writer], Sequence[Markup | None]]
    warnings: Callable[[Writer], Sequence[Markup | None]]
    closing: Callable[[Writer], Sequence[Markup | None]]  # after a thesis's findings on its hypotheses
    trust: Callable[[Writer], Sequence[Markup | None]]  # the checks of all its equations, and its limits
    decisive: Callable[[Writer], Sequence[Markup | None]]  # the findings that hang on one row
    aims: Callable[[Writer], Sequence[Aim]]  # after those of the stated hypotheses
    one_page: Callable[[Writer], list[Block]]


@dataclass(frozen=True, kw_only=True)
class ProcedureChapter:
    parts: Parts
    concerns: Literal["data", "model"]
    topic: str  # its entry under `steps:`; if it concerns the data, also under `objectives:`
    is_used: Callable[[Writer], bool]
    theory: Theory
    doubts: Sentences  # for the conclusion on a model
    answer: Sentences = lambda w, name: []  # to its objective, with its doubts; only one that concerns the data has it
    system: SystemChapter | None = None


def chapter_of(w: Writer, name: str) -> Chapter:
    return cast(Chapter, w.models[name].method.slots("chapter"))


def meanings_of(w: Writer, name: str) -> Meanings:
    return chapter_of(w, name).meanings(w, name)


def procedure_chapters() -> list[ProcedureChapter]:
    return [method.slots("chapter") for method in procedures()]


def system_chapter(w: Writer) -> SystemChapter | None:
    return next((chapter.system for chapter in procedure_chapters() if chapter.system and chapter.is_used(w)), None)


def procedure_doubts(w: Writer, name: str) -> list[Markup | None]:
    return [said for chapter in procedure_chapters() for said in chapter.doubts(w, name)]


def nothing(*_: object) -> list[Any]:
    return []


NO_REMARKS = Remarks(nothing, nothing, nothing, nothing, nothing)


def headed(*pieces: tuple[str, Callable[[Writer, str], list[Block]]]) -> Part:
    """A part made of subsections, each given as its heading's key and the function that writes it."""
    return lambda w, name: [Subsection(w.say(heading), write(w, name)) for heading, write in pieces]
