"""Predictions of a response of categories: how the rows are classified, and each new case's probabilities."""

from collections.abc import Mapping, Sequence

from regreport.report.sections.model.names import capital, level_name
from regreport.report.sections.predictions.classification import classification_table
from regreport.report.writing import UNDEFINED, Block, Cell, Markup, Row, Writer, paragraph
from regreport.results.predictions import Prediction


def category(w: Writer, name: str) -> Markup:
    """As it stands in a sentence."""
    return Markup("“{}”").format(level_name(w, name))


def classification(w: Writer, name: str, parts: Sequence[str]) -> list[Block]:
    """A table for each of these sets of rows."""
    errors, blocks = w.entries[name]["errors"], list[Block]()
    for part in parts:
        lost = w.counted("predictions.not_predicted", count) if (count := errors[part].get("not_predicted")) else None
        if not (found := errors[part].get("classified")):
            blocks.append(paragraph(lost))
            continue
        levels = [capital(Markup("{}").format(level_name(w, level))) for level in found["counts"]]
        caption = w.caption(f"categories.captions.{part if len(parts) > 1 else 'alone'}", name)
        table = classification_table(w, caption, levels, [[*row.values()] for row in found["counts"].values()])
        missed = found.get("mostly_missed", [])
        said = paragraph(
            w.say(f"categories.tables.{part}", table=table.ref, folds=w.numbers.count(w.results["folds"])),
            rightly_classified(w, name, part),
            w.listed("categories.never", [category(w, level) for level in found["never_predicted"]]),
            w.listed("categories.missed", [_hits(w, level, found["counts"][level]) for level in missed]),
            w.say("categories.in_sample") if len(parts) == 1 else None,
            lost,
        )
        blocks += [said, table]
    return blocks


def _hits(w: Writer, level: str, row: Mapping[str, int]) -> Markup:
    count = w.numbers.count
    return w.say("categories.hits", level=category(w, level), count=count(row[level]), total=count(sum(row.values())))


def rightly_classified(w: Writer, name: str, part: str) -> Markup:
    found, show = w.entries[name]["errors"][part]["classified"], w.numbers.percent
    is_lone = len(w.entries[name]["errors"]) == 1 and not w.spec.data.split
    return w.say(
        "categories.better" if found["beats_majority"] else "categories.no_better",
        rows=w.say(f"categories.rows.{'alone' if is_lone else part}"),
        accuracy=show(found["accuracy"]),
        majority=show(found["majority_accuracy"]),
    )


def probability_heads(w: Writer, case: Prediction) -> Row:
    """None for any other response."""
    if "probabilities" not in case:
        return []
    names = (capital(Markup("{}").format(level_name(w, name))) for name in case["probabilities"])
    return [*(Cell(name, group=w.say("categories.probability")) for name in names), w.say("categories.likeliest")]


def probability_cells(w: Writer, case: Prediction) -> Row:
    if "probabilities" not in case:
        return []
    likeliest = level_name(w, case["category"]) if case["category"] else UNDEFINED
    return [*map(w.numbers.percent, case["probabilities"].values()), likeliest]


def likeliest(w: Writer, case: Prediction, where: Markup, y: Markup) -> Markup | None:
    if not (name := case["category"]):
        return None
    chance = w.numbers.percent(case["probabilities"][name])
    return w.say("categories.case", where=where, y=y, level=category(w, name), chance=chance)
