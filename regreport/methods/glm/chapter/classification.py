"""How well a logistic model classifies its own rows and held-out ones: tables, the ROC curve and calibration."""

from typing import Final

import numpy as np

from regreport.methods.glm.chapter.ratios import outcome
from regreport.methods.glm.results import DISCRIMINATION, OwnClassification, glm_result
from regreport.report.figures.shapes import Line, Series
from regreport.report.sections.predictions.accuracy import PARTS
from regreport.report.writing import Block, Figure, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.predictions import Classification

SHARES: Final = ("accuracy", "sensitivity", "specificity", "majority_accuracy")


def classification(w: Writer, name: str) -> list[Block]:
    found = glm_result(w.entries[name]).get("classification")
    if found is None:
        return []
    part, held_out = _most_telling(w, name)
    table, figure = _table(w, name, "train", found), _figure(w, name, found)
    values = _values(w, found)
    limits = {grade: w.numbers.brief(least) for grade, least in DISCRIMINATION.items()}
    groups, worst = found["calibration"], found["worst_group"]
    predicted, observed = (w.numbers.percent(shares[worst]) for shares in (groups["predicted"], groups["observed"]))
    blocks: list[Block] = [
        paragraph(
            w.say("glm.classification.table", table=table.ref, **values),
            w.say("glm.classification.accuracy", **values),
            _against_majority(w, found),
        ),
        table,
        paragraph(
            w.say(f"glm.classification.discrimination.{found['discrimination']}", auc=values["auc"], **limits),
            w.say("glm.classification.worst_group", figure=figure.ref, predicted=predicted, observed=observed),
            w.say("glm.classification.in_sample"),
        ),
        figure,
    ]
    if part == "train" or not held_out:
        return blocks
    table = _table(w, name, part, held_out)
    about = paragraph(*classification_findings(w, name), w.say("glm.classification.fairer", table=table.ref))
    return [*blocks, about, table]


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
    n = w.numbers
    columns: dict[str, Row] = {
        "observed": [w.say("glm.classification.event"), w.say("glm.classification.no_event")],
        "predicted_event": [n.count(found["true_positive"]), n.count(found["false_positive"])],
        "predicted_none": [n.count(found["false_negative"]), n.count(found["true_negative"])],
        "right": [n.percent(found["sensitivity"]), n.percent(found["specificity"])],
    }
    columns = {f"glm.classification.{key}": cells for key, cells in columns.items()}
    note = w.say("glm.classification.note", y=outcome(w, w.models[name]))
    has_parts = w.spec.data.split or len(glm_result(w.entries[name])["errors"]) > 1
    caption = f"glm.classification.captions.{part}" if has_parts else "glm.classification.caption"
    return w.table_of(w.caption(caption, name), columns, notes=[note])


def _values(w: Writer, found: Classification) -> dict[str, str]:
    n = w.numbers
    shares = {key: n.percent(found[key]) for key in SHARES}
    return {**shares, "auc": n.share(found["auc"]), "cut_off": n.brief(found["cut_off"])}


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
