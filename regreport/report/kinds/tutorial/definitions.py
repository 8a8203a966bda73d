"""Parts that all templates share, with what a learner must be told of their statistics."""

from collections.abc import Sequence
from dataclasses import replace

from regreport.report.document.blocks import Paragraph
from regreport.report.kinds.tutorial.arithmetic import worked
from regreport.report.sections.choice.comparison import comparison as compared
from regreport.report.sections.choice.nested import nested_tests
from regreport.report.sections.data.correlations import correlations as correlated
from regreport.report.writing import Block, Markup, Subsection, TableBlock, Writer, paragraph
from regreport.results.whole import deciding_tests

MEASURES = ("adj_r2", "aic", "bic", "press", "rmse", "mae")


def correlations(w: Writer) -> list[Block]:
    return _after(w.say("tutorial.terms.correlation"), correlated(w))


def comparison(w: Writer) -> list[Block]:
    """The measures that head a column of its tables."""
    blocks = compared(w)
    heads = {
        str(head) for block in blocks if isinstance(block, TableBlock) for grid in block.grids for head in grid.heads
    }
    shown = [key for key in MEASURES if any(w.say(f"heads.{key}") in head for head in heads)]
    return [paragraph(*(w.say(f"tutorial.terms.{key}") for key in shown)), *blocks] if shown else [*blocks]


def nested(w: Writer) -> list[Block]:
    return [*nested_tests(w), *partial_f(w)]


def partial_f(w: Writer) -> list[Block]:
    """The first of the nested tests, worked out."""
    test = next((t for t in deciding_tests(w.results) if "sum_sq" in t and "robust" not in t and t["statistic"]), None)
    if test is None:
        return []
    symbols = r"F = \frac{({@sse}_0 - {@sse}_1) / ({@df}_0 - {@df}_1)}{{@sse}_1 / {@df}_1}"
    known = {"a": test["rss_reduced"], "b": test["rss_full"], "c": test["df_reduced"], "d": test["df_full"]}
    ratio = worked(w, symbols, "((a - b) / (c - d)) / (b / d)", test["statistic"], w.numbers.statistic, **known)
    about = w.say("tutorial.terms.partial_f", reduced=w.model(test["reduced"]), full=w.model(test["full"]))
    return [paragraph(about), ratio, paragraph(w.say("tutorial.terms.same_f"))]


def with_influence(w: Writer, name: str, blocks: Sequence[Block]) -> list[Block]:
    is_taught = name == w.results["chosen"] and w.models[name].can.is_least_squares
    return _after(w.say("tutorial.terms.influence"), blocks) if is_taught else [*blocks]


def with_errors(w: Writer, name: str, blocks: Sequence[Block]) -> list[Block]:
    """Unless a comparison of models has come first."""
    is_first = len(w.entries) == 1 and w.models[name].can.response != "event" and not w.entries[name]["perfect_fit"]
    is_first &= not w.models[name].can.has_categories
    return _after(w.say("tutorial.terms.rmse"), blocks) if is_first else [*blocks]


def _after(definition: Markup, blocks: Sequence[Block]) -> list[Block]:
    """It opens the first paragraph, under any heading."""
    match blocks:
        case [Subsection() as first, *rest]:
            return [replace(first, blocks=_after(definition, first.blocks)), *rest]
        case [Paragraph() as first, *rest]:
            return [paragraph(definition, *first.sentences), *rest]
    return [paragraph(definition), *blocks] if blocks else []
