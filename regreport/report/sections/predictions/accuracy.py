"""How well a model predicts: the rows it was fitted on, and any that were held back."""

from typing import Literal

from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.sections.data.rows import row_cells, row_head, row_name
from regreport.report.sections.model.names import difference, measured
from regreport.report.sections.predictions.categories import classification
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.model import ModelResult, gives_probabilities
from regreport.results.predictions import MEASURES, Errors

PARTS = ("train", "cross_validation", "validation", "test")  # from the least to the most telling
LIMITS: tuple[Literal["lower", "upper"], ...] = ("lower", "upper")


def accuracy(w: Writer, name: str) -> list[Block]:
    """A paragraph. Several sets of rows get a table, and so does an assignment, which may ask for any measure."""
    entry, model = w.entries[name], w.models[name]
    parts = [part for part in PARTS if part in entry["errors"]]
    if model.can.has_categories:
        return classification(w, name, parts)
    if parts == ["train"] and _is_exact(entry):
        return []
    is_compared = name != w.concluding and w.results["choice"]["rivals"]  # its RMSE is in the comparison
    if is_compared and parts == ["train"] and not _has_table(w, entry) and not w.wants("predicted", False):
        return []
    tables = [_errors_table(w, name)] if _has_table(w, entry) else []
    part = _most_telling(entry)
    errors, n = entry["errors"][part], w.numbers
    opening = paragraph(
        w.say("units.folds" if w.analysis.data.panel else "predictions.folds", folds=n.count(w.results["folds"]))
        if "cross_validation" in parts and name == w.reported[0]
        else None,
        w.say("predictions.test_once") if "test" in parts else None,
        w.say("predictions.back", response=w.label(model.transform.original)) if model.transform.steps else None,
        w.say("predictions.differenced", n=n.count(len(model.frame.rows))) if "rho" in entry else None,
        _typical_error(w, name, part),
        w.say("predictions.relative", mape=n.percent(errors["mape"])) if _is_relative(w, name, errors) else None,
        _against_mean(w, entry, errors),
        _against_training(w, entry, part),
        *chapter_of(w, name).remarks.on_errors(w, name),
        w.counted("predictions.not_predicted", lost) if (lost := errors.get("not_predicted")) and not tables else None,
        *(w.say("predictions.errors", table=table.ref) for table in tables),
    )
    return [opening, *tables, *(_observed_against_predicted(w, name) if w.wants("predicted", False) else [])]


def _has_table(w: Writer, entry: ModelResult) -> bool:
    """Several models have their other held-out errors in their comparison."""
    is_alone = len(entry["errors"]) > 1 and len(w.models) == 1
    return is_alone or "test" in entry["errors"] or w.spec.assignment is not None


def _is_exact(entry: ModelResult) -> bool:
    return bool(entry["perfect_fit"] or entry["df_residual"] == 0 or entry.get("deviance") == 0)


def _most_telling(entry: ModelResult) -> str:
    errors = entry["errors"]
    return next((part for part in reversed(PARTS) if part in errors and errors[part]["mae"] is not None), "train")


def _is_relative(w: Writer, name: str, errors: Errors) -> bool:
    """A percentage of the observed value means something only where all are positive."""
    return errors["mape"] is not None and bool(w.models[name].observed.min() > 0)


def _against_mean(w: Writer, entry: ModelResult, errors: Errors) -> Markup | None:
    n = w.numbers
    if errors.get("gain") is None or not entry["terms"]:
        return None
    key = ("brier" if gives_probabilities(entry) else "mean") + ("_beaten" if errors["beats_mean"] else "_unbeaten")
    key = "mean_of_units_beaten" if key == "mean_beaten" and "panel" in w.results["data"] else key
    figures = {"baseline": n.number(errors["baseline_rmse"]), "gain": n.percent(errors["gain"])}
    return w.say(f"predictions.{key}", rmse=n.number(errors["rmse"]), brier=n.number(errors["mse"]), **figures)


def _against_training(w: Writer, entry: ModelResult, part: str) -> Markup | None:
    if part == "train":
        return w.say("predictions.in_sample")
    if "exceeds_training" not in entry["errors"][part]:
        return None
    key = "worse" if entry["errors"][part]["exceeds_training"] else "holds"
    return w.say(f"predictions.{key}", rmse=w.numbers.number(entry["errors"]["train"]["rmse"]))


def expected_error(w: Writer, name: str, caution: bool) -> list[Markup | None]:
    """The error on the most telling rows that the model was tried on."""
    part = _most_telling(w.entries[name])
    typical = _typical_error(w, name, part, "findings.error" if caution else "predictions.typical")
    return [typical, w.say("findings.test_it") if typical and caution and part == "train" else None]


def _typical_error(w: Writer, name: str, part: str, key: str = "predictions.typical") -> Markup | None:
    entry, original = w.entries[name], w.models[name].transform.original
    errors, n = entry["errors"][part], w.numbers
    is_exact = part == "train" and _is_exact(entry)
    if is_exact or not entry["converged"] or gives_probabilities(entry) or None in (errors["mae"], errors["rmse"]):
        return None
    mae, rmse = (difference(w, n.number(error), original) for error in (errors["mae"], errors["rmse"]))
    return w.say(f"{key}.{part}", response=w.label(original), mae=mae, rmse=rmse)


def _errors_table(w: Writer, name: str) -> TableBlock:
    errors, n = w.entries[name]["errors"], w.numbers
    parts = [part for part in PARTS if part in errors]
    fitted_on = len(w.models[name].frame.rows)
    columns: dict[str, Row] = {"data": [w.say(f"predictions.parts.{part}") for part in parts]}
    columns["n"] = [n.count(errors[part].get("n", fitted_on)) for part in parts]
    is_event = gives_probabilities(w.entries[name])  # its zeros leave no MAPE
    for key in (key for key in MEASURES if key != "mape" or not is_event):
        columns[key] = [(n.percent if key == "mape" else n.number)(errors[part][key]) for part in parts]
    lost = sum(errors[part].get("not_predicted", 0) for part in parts)
    notes = [
        w.say("predictions.no_mape") if not is_event and any(errors[part]["mape"] is None for part in parts) else None,
        w.counted("predictions.not_predicted", lost) if lost else None,
    ]
    return w.table_of(w.caption("predictions.errors_caption", name), columns, notes=notes)


def _observed_against_predicted(w: Writer, name: str) -> list[Block]:
    entry, n, original = w.entries[name], w.numbers, w.models[name].transform.original
    miss = entry["errors"]["train"]["largest_miss"]
    if gives_probabilities(entry) or miss["predicted"] is None:  # two rows of points would show nothing
        return []
    plot = Diagnostics(w, name).observed_against_predicted()
    figure = w.figure("predicted", w.caption("predictions.figure_caption", name), plot)
    observed, fit = (measured(w, text, original) for text in n.alike(miss["observed"], miss["predicted"]))
    reading = w.say("predictions.furthest", figure=figure.ref, row=row_name(w, miss["row"]), observed=observed, fit=fit)
    return [paragraph(w.say("predictions.on_the_line", figure=figure.ref) if _is_exact(entry) else reading), figure]


def fitted_values(w: Writer, name: str) -> list[Block]:
    """The first rows' predictions, and what the paragraph on accuracy leaves out."""
    n, entry = w.numbers, w.entries[name]
    if not entry["converged"] or not entry["first_rows"]:
        return []
    first, interval = entry["first_rows"], entry["prediction_interval"]
    level = n.level(interval["level"])
    limits = LIMITS if any(row["lower"] is not None for row in first) else ()
    rows = [
        [cell, n.brief(row["observed"]), n.number(row["fit"]), *(n.number(row[key]) for key in limits)]
        for cell, row in zip(row_cells(w, (row["row"] for row in first)), first, strict=True)
    ]
    caption = w.caption("predictions.first_caption" if limits else "predictions.first_caption_plain", name, level=level)
    table = w.table(caption, [row_head(w), *w.heads("observed", "predicted", *limits)], rows)
    covered = None
    if interval["coverage"] is not None and interval["mean_width"] is not None:
        width = difference(w, n.number(interval["mean_width"]), w.models[name].transform.original)
        covered = w.say("predictions.coverage", level=level, coverage=n.percent(interval["coverage"]), width=width)
    measures = [] if _has_table(w, entry) else [_errors_table(w, name)]
    opening = paragraph(
        w.say("training_rows.predictions") if w.spec.data.split or len(entry["errors"]) > 1 else None,
        w.say("predictions.first_only" if gives_probabilities(entry) else "predictions.first", table=table.ref),
        covered,
        w.say("predictions.classical") if covered and "standard_errors" in entry else None,
        *(w.say("predictions.errors", table=errors.ref) for errors in measures),
    )
    is_drawn_here = w.wants("predicted") and not w.wants("predicted", False)
    return [opening, table, *measures, *(_observed_against_predicted(w, name) if is_drawn_here else [])]
