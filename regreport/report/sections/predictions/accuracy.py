"""How well a model predicts: the rows it was fitted on, and any that were held back."""

from typing import Literal

from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.sections.model.names import difference
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.model import ModelResult, gives_probabilities

PARTS = ("train", "cross_validation", "validation", "test")  # from the least to the most telling
LIMITS: tuple[Literal["lower", "upper"], ...] = ("lower", "upper")


def accuracy(w: Writer, name: str) -> list[Block]:
    entry, model = w.entries[name], w.models[name]
    parts = [part for part in PARTS if part in entry["errors"]]
    table = _errors_table(w, name, parts)
    opening = paragraph(
        w.say("predictions.errors", table=table.ref),
        w.say("predictions.back", response=w.label(model.transform.original)) if model.transform.steps else None,
        w.say("predictions.differenced", n=w.numbers.count(len(model.frame.rows))) if "rho" in entry else None,
        w.say("predictions.of_probabilities") if gives_probabilities(entry) else None,
        w.say("predictions.folds", folds=w.numbers.count(w.results["folds"])) if "cross_validation" in parts else None,
        *(_typical_error(w, name, part) for part in parts),
        w.say("predictions.in_sample") if parts == ["train"] and not entry["perfect_fit"] else None,
        w.say("predictions.test_once") if "test" in parts else None,
    )
    return [opening, table, *_first_rows(w, name, entry)]


def expected_error(w: Writer, name: str, caution: bool) -> list[Markup | None]:
    """The error on the most telling rows that the model was tried on."""
    errors = w.entries[name]["errors"]
    part = next((part for part in reversed(PARTS) if part in errors and errors[part]["mae"] is not None), "train")
    typical = _typical_error(w, name, part, "findings.error" if caution else "predictions.typical")
    return [typical, w.say("findings.test_it") if typical and caution and part == "train" else None]


def _typical_error(w: Writer, name: str, part: str, key: str = "predictions.typical") -> Markup | None:
    entry, original = w.entries[name], w.models[name].transform.original
    errors, n = entry["errors"][part], w.numbers
    is_exact = part == "train" and (entry["perfect_fit"] or entry["df_residual"] == 0 or entry.get("deviance") == 0)
    if is_exact or not entry["converged"] or gives_probabilities(entry) or None in (errors["mae"], errors["rmse"]):
        return None
    mae = difference(w, n.number(errors["mae"]), original)
    return w.say(f"{key}.{part}", response=w.label(original), mae=mae, rmse=n.number(errors["rmse"]))


def _errors_table(w: Writer, name: str, parts: list[str]) -> TableBlock:
    errors, n = w.entries[name]["errors"], w.numbers
    fitted_on = len(w.models[name].frame.rows)
    columns: dict[str, Row] = {"data": [w.say(f"predictions.parts.{part}") for part in parts]}
    columns["n"] = [n.count(errors[part].get("n", fitted_on)) for part in parts]
    for key in ("mae", "mape", "mse", "rmse"):
        columns[key] = [(n.percent if key == "mape" else n.number)(errors[part][key]) for part in parts]
    lost = sum(errors[part].get("not_predicted", 0) for part in parts)
    notes = [
        w.say("predictions.no_mape") if any(errors[part]["mape"] is None for part in parts) else None,
        w.counted("predictions.not_predicted", lost) if lost else None,
    ]
    return w.table_of(w.caption("predictions.errors_caption", name), columns, notes=notes)


def _first_row(w: Writer, entry: ModelResult) -> Markup | None:
    row, n = entry["first_rows"][0], w.numbers
    if row["fit"] is None:
        return None
    key = "predictions.first_probability" if gives_probabilities(entry) else "predictions.first_row"
    return w.say(key, row=row["row"], fit=n.number(row["fit"]), observed=n.brief(row["observed"]))


def _first_rows(w: Writer, name: str, entry: ModelResult) -> list[Block]:
    n, model, interval = w.numbers, w.models[name], entry["prediction_interval"]
    level = n.level(interval["level"])
    limits = LIMITS if any(row["lower"] is not None for row in entry["first_rows"]) else ()
    rows = [
        [str(row["row"]), n.brief(row["observed"]), n.number(row["fit"]), *(n.number(row[key]) for key in limits)]
        for row in entry["first_rows"]
    ]
    caption = w.caption("predictions.first_caption" if limits else "predictions.first_caption_plain", name, level=level)
    table = w.table(caption, w.heads("row", "observed", "predicted", *limits), rows)
    own_rows = w.say("training_rows.predictions") if w.spec.data.split or len(entry["errors"]) > 1 else None
    if gives_probabilities(entry):  # two rows of points would show nothing
        return [paragraph(own_rows, w.say("predictions.first_only", table=table.ref), _first_row(w, entry)), table]
    plot = Diagnostics(w, name).observed_against_predicted()
    figure = w.figure("predicted", w.caption("predictions.figure_caption", name), plot)
    covered = None
    if interval["coverage"] is not None and interval["mean_width"] is not None:
        width = difference(w, n.number(interval["mean_width"]), model.transform.original)
        covered = w.say("predictions.coverage", level=level, coverage=n.percent(interval["coverage"]), width=width)
    classical = w.say("predictions.classical") if covered and "standard_errors" in entry else None
    drawn = w.say("predictions.figure", figure=figure.ref)
    listed = w.say("predictions.first", table=table.ref)
    opening = paragraph(own_rows, listed, _first_row(w, entry), drawn, covered, classical)
    return [opening, table, figure]
