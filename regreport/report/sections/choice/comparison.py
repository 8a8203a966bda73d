"""The models compared, and why one was chosen."""

from collections.abc import Sequence
from typing import Final, Literal

from regreport.methods import FITS
from regreport.report.sections.choice.violations import violations
from regreport.report.sections.model.names import capital
from regreport.report.sections.remedies.outcome import targets
from regreport.report.sections.remedies.overturned import replacements
from regreport.report.sections.remedies.stated import is_as_stated
from regreport.report.writing import Block, Cell, Markup, TableBlock, Writer, joined, paragraph
from regreport.results.estimates import Number
from regreport.results.model import ModelResult

ADJUSTMENTS: Final = ("shared_rows", "rescaled", "recentred", "unweighted")
MEASURES: tuple[Literal["r2", "adj_r2", "aic", "bic", "press"], ...] = ("r2", "adj_r2", "aic", "bic", "press")
Error = Literal["mae", "rmse", "accuracy"]
ERRORS: tuple[Error, ...] = ("mae", "rmse")
ACCURACY: tuple[Error, ...] = ("accuracy",)


def distinct(w: Writer) -> dict[str, ModelResult]:
    """The models, but for those that repeat another."""
    return {name: entry for name, entry in w.entries.items() if name not in w.results["choice"]["same_as"]}


def comparison(w: Writer) -> list[Block]:
    choice = w.results["choice"]
    if len(distinct(w)) == 1:
        return []
    if not choice["rivals"]:
        return _held_out(w)
    adjustments = [key for key in ADJUSTMENTS if choice[key]]
    adjustments = adjustments if len(choice["scores"]) > 1 and not choice["on"] else []
    cautions = [w.say(f"comparison.cautions.{key}") for key in choice["differences"] if key not in adjustments]
    table = _figures(w, adjusted=bool(adjustments or choice["on"]))
    rows = w.numbers.count(choice["rows"])
    basis = [w.say(f"comparison.{key}", rows=rows) for key in adjustments]
    if choice["on"]:
        basis = [w.say(f"comparison.on.{choice['on']}", rows=rows, folds=w.numbers.count(w.results["folds"]))]
    left_out = {name: why for name, why in choice["unranked"].items() if name in distinct(w)}
    reasons = {why: [w.model(name) for name in left_out if left_out[name] == why] for why in left_out.values()}
    criterion = w.say(f"comparison.criteria.{choice['by']}")
    unranked = [w.listed(f"comparison.unranked.{why}", names, criterion=criterion) for why, names in reasons.items()]
    # No ranking is then shown or used, and only one that was asked for needs an excuse.
    if (choice["named"] and not adjustments) or (len(_scores(w)) < 2 and not w.spec.choose):
        unranked = []
    key = "comparison.opening_distinct" if choice["same_as"] else "comparison.opening"
    opening = w.counted(key, len(distinct(w)), table=table.ref)
    outcome, checks = paragraph(*unranked, *_outcome(w)), violations(w, [*distinct(w)])
    moved = [paragraph(*why)] if (why := replacements(w, w.results["chosen"], changes=False)) else []
    if cautions or basis:
        return [paragraph(opening, *cautions, *basis), table, outcome, *_held_out(w), *checks, *moved]
    return [paragraph(opening, *outcome.sentences), table, *_held_out(w), *checks, *moved]


def winner(w: Writer) -> str | None:
    """The model that the conclusion rests on, unless it came first only for want of a rival."""
    choice = w.results["choice"]
    is_picked = choice["named"] or len(_scores(w)) > 1 or w.concluding != w.results["chosen"]
    return w.concluding if choice["rivals"] and is_picked and w.entries[w.concluding]["converged"] else None


def _scores(w: Writer) -> dict[str, Number]:
    return {name: score for name, score in w.results["choice"]["scores"].items() if name in distinct(w)}


def _outcome(w: Writer) -> list[Markup | None]:
    """What the criteria say. A leader that a remedy replaces is not called chosen."""
    chosen, by, scores = w.results["chosen"], w.results["choice"]["by"], _scores(w)
    if w.concluding != chosen:
        values = {"criterion": w.say(f"comparison.criteria.{by}"), "score": w.numbers.measure(by, scores.get(chosen))}
        leads = w.say("comparison.leads", False, model=w.model(chosen), **values)
        return [leads, _runner_up(w), *_other_criteria(w)] if len(scores) > 1 else []
    if not winner(w) and w.entries[chosen]["converged"]:
        others = [w.model(name) for name in distinct(w) if name != chosen]
        return [w.listed("comparison.compared", others, model=w.model(chosen))]
    answered = targets(w.entries[chosen]) if w.results["choice"]["named"] and "remedy" in w.entries[chosen] else []
    if answered and not is_as_stated(w.entries, chosen):
        names = [w.say(f"assumptions.{assumption}.name") for assumption in answered]
        return [w.listed("comparison.as_remedy", names, model=w.model(chosen)), *_other_criteria(w)]
    return [*choice_sentences(w, is_explained=True), *_other_criteria(w)]


def choice_sentences(w: Writer, is_explained: bool = False) -> list[Markup | None]:
    """The first stands by itself, wherever a report must say which model it rests on.

    `is_explained` if the reader has just been told how the scores were made comparable.
    """
    choice, chosen, models = w.results["choice"], w.results["chosen"], distinct(w)
    if len(w.entries) == 1:
        return []
    if not choice["named"] and not w.entries[chosen]["converged"]:
        return [w.say("comparison.none_converged", model=w.model(chosen))]
    if choice["named"] or winner(w) != chosen:
        return [w.say("comparison.named", model=w.model(w.concluding))]
    by, scores = choice["by"], _scores(w)
    key = "comparison.best.perfect" if scores[chosen] is None else f"comparison.best.{by}"
    best = w.counted(key, len(scores), model=w.model(chosen), score=w.numbers.measure(by, scores[chosen]))
    if not is_explained and not choice["on"] and any(choice[key] for key in ADJUSTMENTS):
        best = joined(best, w.say("comparison.made_comparable"))
    tied = w.listed("comparison.tied", [w.model(name) for name in choice["leaders"][1:] if name in models])
    return [best, tied or _runner_up(w)]


def _runner_up(w: Writer) -> Markup | None:
    choice, scores = w.results["choice"], _scores(w)
    if (second := choice["runner_up"]) is None or not (choice["close"] or len(scores) > 2):
        return None
    key = "comparison.close" if choice["close"] else "comparison.runner_up"
    return w.say(key, model=w.model(second), score=w.numbers.measure(choice["by"], scores[second]))


def _other_criteria(w: Writer) -> list[Markup | None]:
    """Whether the choice depends on the criterion."""
    choice, chosen = w.results["choice"], w.results["chosen"]
    backers: dict[str, list[Markup]] = {chosen: []}
    for by, name in choice["favoured"].items():
        if choice["named"] or by != choice["by"]:
            backers.setdefault(name, []).append(w.say(f"comparison.criteria.{by}"))
    agreed = w.listed("comparison.favours_it" if choice["named"] else "comparison.agrees", backers.pop(chosen))
    return [agreed, *(w.listed("comparison.favours", by, model=w.model(name)) for name, by in backers.items())]


def _figures(w: Writer, adjusted: bool) -> TableBlock:
    n, choice = w.numbers, w.results["choice"]
    entries = [entry for entry in distinct(w).values() if entry["converged"]]
    keys = [key for key in MEASURES if sum(e.get(key) is not None for e in entries) >= min(2, len(entries) or 1)]
    if {"unweighted", "differenced"} & {*choice["differences"]}:  # each PRESS is then in units of its own
        keys = [key for key in keys if key != "press"]
    # Fits that minimize different losses are only fairly compared if both measures are shown for each.
    errors = ERRORS if any(FITS[entry["fit"]].resists for entry in entries) else ERRORS[1:]
    errors = _measures(w, errors)
    heads = [*w.heads("model", "n", "parameters", *keys, *errors)]
    if adjusted:
        key = "heads.held_out" if choice["on"] else "heads.comparable"
        heads.append(w.say(key, criterion=w.say(f"heads.{choice['by']}")))
    rows = []
    for name, entry in distinct(w).items():
        cells = [
            capital(w.model(name)),
            n.count(entry["n"]),
            n.count(entry["parameters"] if w.models[name].can.has_categories else _coefficient_count(entry)),
            *(n.measure(key, entry.get(key) if entry["converged"] else None) for key in keys),
            *(_error(w, entry, "train", key) for key in errors),
        ]
        cells += [n.measure(choice["by"], choice["scores"].get(name))] if adjusted else []
        rows.append([Cell(cell, strong=name == winner(w)) for cell in cells])
    failed = [w.model(name) for name, entry in distinct(w).items() if not entry["converged"]]
    better = "comparison.with_r2" if "r2" in keys else "comparison.without_r2"
    trained = w.listed("shrunken.training_columns", w.heads(*errors)) if choice["on"] else w.say("training_rows.errors")
    notes = [
        w.say("comparison.note" if winner(w) else "comparison.note_k"),
        w.say("categories.which_better" if "accuracy" in errors else better)
        if winner(w) and not choice["differences"]
        else None,
        w.listed("comparison.not_converged", failed),
        trained if w.spec.data.split or w.results["folds"] else None,
        w.dashes(rows),
    ]
    return w.table(w.say("comparison.caption"), heads, rows, notes=notes)


def _coefficient_count(entry: ModelResult) -> int | None:
    if FITS[entry["fit"]].is_penalized:
        return sum(row["estimate"] != 0 for row in entry["coefficients"].values())
    return len(entry["coefficients"]) - len(entry["aliased"]) if entry["coefficients"] else None


def _measures(w: Writer, errors: Sequence[Error]) -> tuple[Error, ...]:
    """Categories are judged by the share of rows that are classified rightly."""
    kinds = {w.models[name].can.has_categories for name in distinct(w)}
    return (*(errors if False in kinds else ()), *(ACCURACY if True in kinds else ()))


def _error(w: Writer, entry: ModelResult, part: str, key: Error) -> str:
    if key == "accuracy":
        found = entry["errors"][part].get("classified")
        return w.numbers.percent(found["accuracy"] if found and entry["converged"] else None)
    return w.numbers.number(entry["errors"][part][key] if entry["converged"] else None)


def _held_out(w: Writer) -> list[Block]:
    """The test rows are not here: only the chosen model meets them."""
    models = distinct(w)
    tried = ("train", "validation", "cross_validation")
    parts = [part for part in tried if all(part in entry["errors"] for entry in models.values())]
    if len(parts) == 1:
        return []
    columns = [(part, key) for part in parts for key in _measures(w, ERRORS)]
    heads = [w.say(f"heads.on_{part}", head=w.say(f"heads.{key}")) for part, key in columns]
    rows = [[capital(w.model(name)), *(_error(w, models[name], *column) for column in columns)] for name in models]
    uneven = any(len({entry["errors"][part]["n"] for entry in models.values()} - {0}) > 1 for part in parts[1:])
    notes = [w.say("comparison.held_out_rows") if uneven else None, w.dashes(rows)]
    table = w.table(w.say("comparison.held_out_caption"), [*w.heads("model"), *heads], rows, notes=notes)
    reading = w.say(
        "categories.held_out_reading" if _measures(w, ERRORS) == ACCURACY else "comparison.held_out_reading"
    )
    return [paragraph(w.say("comparison.held_out", table=table.ref), reading), table]
