"""The cross-validation curve and the trace, each with what it shows."""

import numpy as np

from regreport.methods.penalized.results import PenalizedRows, penalized_result
from regreport.report.figures.shapes import MOST_SERIES, Line, Series
from regreport.report.sections.model.names import coefficient_name
from regreport.report.writing import Block, Markup, Writer, paragraph

MOST_NAMED = 5


def named(w: Writer, key: str, coefficients: list[str], **values: object) -> Markup | None:
    items = w.list([coefficient_name(w, one) for one in coefficients[:MOST_NAMED]], len(coefficients))
    return w.say(key, len(coefficients) > 1, items=items, **values) if coefficients else None


def penalty_text(w: Writer, penalty: float) -> str:
    return w.numbers.brief(penalty)


def chosen_how(w: Writer, name: str) -> Markup:
    entry = penalized_result(w.entries[name])
    tuning, values = entry["tuning"], {"penalty": penalty_text(w, entry["penalty"])}
    if tuning and entry["penalty_tuned"]:
        return w.say("penalized.tuned", method=w.say(f"fits.{entry['fit']}"), folds=tuning["folds"], **values)
    return w.say("penalized.given", method=w.say(f"fits.{entry['fit']}"), **values)


def _upright(penalty: float, low: float, high: float) -> list[Line]:
    return [Line(np.log10([penalty, penalty]), np.array([low, high]))] if penalty else []


def curve(w: Writer, name: str) -> list[Block]:
    entry, rows, n = penalized_result(w.entries[name]), w.models[name].rows_as(PenalizedRows), w.numbers
    if not (tuning := entry["tuning"]) or rows.errors is None:
        return [paragraph(chosen_how(w, name))]
    at, best = np.log10(rows.penalties), rows.penalties == tuning["best_penalty"]
    lines = [Line(at, rows.errors, "solid"), *_upright(entry["penalty"], rows.errors.min(), rows.errors.max())]
    least = at[best], rows.errors[best]
    plot = w.plot("log_penalty", "tuning_error", series=[], lines=lines, rings=least)
    figure = w.figure("penalty_curve", w.caption("penalized.curve.caption", name), plot)
    values = {
        "best": penalty_text(w, tuning["best_penalty"]),
        "least": n.number(tuning["least_rmse"]),
        "weakest": n.number(tuning["weakest_rmse"]),
        "strongest": n.number(tuning["strongest_rmse"]),
    }
    is_other = entry["penalty"] != tuning["best_penalty"] and tuning["rmse"] is not None
    data = w.analysis.data
    dealt = "by_unit" if data.units is not None else "in_order" if data.times is not None else None
    reading = paragraph(
        chosen_how(w, name),
        w.say(f"penalized.folds.{dealt}") if dealt else None,
        w.say("penalized.curve.shows", figure=figure.ref),
        w.say(f"penalized.curve.{tuning['shape']}", **values),
        w.say("penalized.curve.at_given", rmse=n.number(tuning["rmse"])) if is_other else None,
        w.say("penalized.curve.too_low"),
        _honest_error(w, name),
    )
    return [reading, figure]


def _honest_error(w: Writer, name: str) -> Markup | None:
    entry = penalized_result(w.entries[name])
    errors = entry["errors"]
    part = next((part for part in ("test", "validation", "cross_validation") if part in errors), None)
    if not part or not entry["penalty_tuned"] or errors[part]["rmse"] is None or w.models[name].transform.steps:
        return None
    key = "nested" if part == "cross_validation" else "held_out"
    return w.say(f"penalized.curve.{key}", rmse=w.numbers.number(errors[part]["rmse"]))


def trace(w: Writer, name: str) -> list[Block]:
    model, entry = w.models[name], penalized_result(w.entries[name])
    rows = model.rows_as(PenalizedRows)
    if entry["last_left"] is None:
        return []
    at, sizes = np.log10(rows.penalties), np.abs(rows.trace).max(axis=0)
    drawn = [int(place) for place in np.argsort(-sizes, kind="stable") if sizes[place]]
    count = len(drawn) if len(drawn) <= MOST_SERIES else MOST_NAMED
    names = {place: coefficient_name(w, model.columns[place].name).striptags() for place in sorted(drawn[:count])}
    series = [Series(label, line=(at, rows.trace[:, place])) for place, label in names.items()]
    lines = [Line(at, rows.trace[:, place], "thread") for place in drawn[count:]]
    lines += _upright(entry["penalty"], min(0, rows.trace.min()), max(0, rows.trace.max()))
    plot = w.plot("log_penalty", "penalized_beta", series=series, lines=lines, levels=[0])
    figure = w.figure("penalty_trace", w.caption("penalized.trace.caption", name), plot)
    reading = paragraph(
        w.say("penalized.trace.shows", figure=figure.ref),
        w.say("penalized.trace.keyed", count=count) if drawn[count:] else None,
        named(w, "penalized.trace.sign_changes", entry["sign_changes"]) or w.say("penalized.trace.steady"),
        named(w, f"penalized.trace.last.{entry['fit']}", [entry["last_left"]]) if len(drawn) > 1 else None,
    )
    return [reading, figure]
