"""How well a model of an event classifies its own rows and held-out ones: tables, the ROC curve and calibration."""

from typing import Final

import numpy as np

from regreport.methods.glm.chapter.ratios import outcome, outcomes
from regreport.methods.glm.results import DISCRIMINATION, OwnClassification, glm_result
from regreport.report.figures.shapes import Line, Series
from regreport.report.sections.predictions.accuracy import PARTS
from regreport.report.sections.predictions.classification import classification_table
from regreport.report.writing import Block, Figure, Markup, TableBlock, Writer, paragraph
from regreport.results.predictions import Classification, mostly_missed

SHARES: Final = ("accuracy", "sensitivity", "specificity", "majority_accuracy")
CELLS: Final = (("true_negative", "false_positive"), ("false_negative", "true_positive"))


def classification(w: Writer, name: str, in_brief: bool = False) -> list[Block]:
    """`in_brief` has the AUC without the figure."""
    found = glm_result(w.entries[name]).get("classification")
    if found is None:
        return []
    table, values = _table(w, name, "train", found), _values(w, found)
    said = [w.say(f"glm.classification.{key}", table=table.ref, **values) for key in ("table", "accuracy", "both")]
    held_out = _held_out(w, name)
    after = [None if held_out else _cut_off_advice(w, name), _discrimination(w, found) if in_brief else None]
    blocks: list[Block] = [paragraph(*said, _against_majority(w, found), *after), table]
    return [*blocks, *([] if in_brief else _curves(w, name, found)), *held_out]


def _cut_off_advice(w: Writer, name: str) -> Markup | None:
    found = _most_telling(w, name)[1]
    missed = mostly_missed(found) if found else None
    return w.say(f"glm.missed.{missed[0]}.advice") if missed else None


def misses(w: Writer, name: str) -> list[Markup | None]:
    """A limitation: that most rows of one outcome are misclassified. Only a thesis has no accuracy nearby."""
    part, found = _most_telling(w, name)
    if not found or not (missed := mostly_missed(found)):
        return []
    (kind, count, total), values = missed, _values(w, found)
    counts = {"missed": w.numbers.count(count), "total": w.numbers.count(total)}
    return [
        w.say(f"glm.missed.{kind}.limit", rows=w.say(f"glm.missed.rows.{part}"), **counts, **values),
        w.say("glm.missed.accuracy", **values) if w.spec.report.base == "thesis" else None,
    ]


def _discrimination(w: Writer, found: OwnClassification) -> Markup:
    limits = {grade: w.numbers.brief(least) for grade, least in DISCRIMINATION.items()}
    return w.say(f"glm.classification.discrimination.{found['discrimination']}", **_values(w, found), **limits)


def _curves(w: Writer, name: str, found: OwnClassification) -> list[Block]:
    figure, groups, worst = _figure(w, name, found), found["calibration"], found["worst_group"]
    predicted, observed = (w.numbers.percent(shares[worst]) for shares in (groups["predicted"], groups["observed"]))
    reading = paragraph(
        _discrimination(w, found),
        w.say("glm.classification.worst_group", figure=figure.ref, predicted=predicted, observed=observed),
        w.say("glm.classification.in_sample"),
    )
    return [reading, figure]


def _held_out(w: Writer, name: str) -> list[Block]:
    if not (table := held_out_table(w, name)):
        return []
    fairer = w.say("glm.classification.fairer", table=table.ref)
    return [paragraph(*classification_findings(w, name), fairer, _cut_off_advice(w, name)), table]


def held_out_table(w: Writer, name: str) -> TableBlock | None:
    part, found = _most_telling(w, name)
    return _table(w, name, part, found) if found and part != "train" else None


def classification_findings(w: Writer, name: str, in_conclusion: bool = False) -> list[Markup]:
    part, found = _most_telling(w, name)
    if not found:
        return []
    values = _values(w, found)
    if part == "train":
        if in_conclusion:
            return [w.say("findings.classified", **values)]
        return [w.say("glm.classification.finding", **values), _against_majority(w, found)]
    key = "one_outcome" if found["auc"] is None else "held_out"
    rows = w.counted(f"glm.classification.rows.{part}", glm_result(w.entries[name])["errors"][part]["n"])
    return [w.say(f"glm.classification.{key}", rows=rows, **values), _against_majority(w, found)]


def _most_telling(w: Writer, name: str) -> tuple[str, Classification | None]:
    """The rows by which the model is judged, and how it classifies them: held-out ones if there are any."""
    entry = glm_result(w.entries[name])
    for part in reversed(PARTS):
        if part in entry["errors"] and (found := entry["errors"][part].get("classification")):
            return part, found
    return "train", entry.get("classification")


def _table(w: Writer, name: str, part: str, found: Classification) -> TableBlock:
    model, counts = w.models[name], [[found[cell] for cell in row] for row in CELLS]
    note = w.say("glm.classification.rule", y=outcome(w, model), cut_off=w.numbers.brief(found["cut_off"]))
    has_parts = w.spec.data.split or len(glm_result(w.entries[name])["errors"]) > 1
    caption = f"glm.classification.captions.{part}" if has_parts else "glm.classification.caption"
    return classification_table(w, w.caption(caption, name), outcomes(w, model), counts, [note])


def _values(w: Writer, found: Classification) -> dict[str, str]:
    n = w.numbers
    shares = {key: n.percent(found[key]) for key in SHARES}
    hits, rejections = found["true_positive"], found["true_negative"]
    counts = {"hits": hits, "events": hits + found["false_negative"], "rejections": rejections}
    counts["others"] = rejections + found["false_positive"]
    return {
        **shares,
        **{key: n.count(count) for key, count in counts.items()},
        "auc": n.share(found["auc"]),
        "cut_off": n.brief(found["cut_off"]),
    }


def _against_majority(w: Writer, found: Classification) -> Markup:
    key = "better" if found["beats_majority"] else "no_better"
    return w.say(f"glm.classification.{key}", **_values(w, found))


def _figure(w: Writer, name: str, found: OwnClassification) -> Figure:
    diagonal = [Line(np.array([0.0, 1.0]), np.array([0.0, 1.0]))]
    across, up = (np.array(values) for values in found["roc"].values())
    predicted, observed = (np.array(values) for values in found["calibration"].values())
    curve = Series(f"AUC = {w.numbers.share(found['auc'])}", line=(across, up))
    groups = Series(w.plain("glm.classification.groups"), points=(predicted, observed))
    plots = [
        w.plot("glm.axes.false_positive_rate", "glm.axes.sensitivity", "a", series=[curve], lines=diagonal),
        w.plot("glm.axes.probability", "glm.axes.share", "b", series=[groups], lines=diagonal),
    ]
    return w.figure("classification", w.caption("glm.classification.figure_caption", name), *plots)
