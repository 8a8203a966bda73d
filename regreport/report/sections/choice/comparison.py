"""The models compared, and why one was chosen."""

from typing import Final, Literal

from regreport.core.assumptions import ASSUMPTIONS
from regreport.methods import FITS
from regreport.report.sections.assumptions.verdicts import WORDS
from regreport.report.sections.model.names import capital
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Cell, Markup, TableBlock, Writer, joined, paragraph
from regreport.results.checks import passed
from regreport.results.model import ModelResult

ADJUSTMENTS: Final = ("shared_rows", "rescaled", "recentred", "unweighted")
MEASURES: tuple[Literal["r2", "adj_r2", "aic", "bic", "press"], ...] = ("r2", "adj_r2", "aic", "bic", "press")
Error = Literal["mae", "rmse"]
ERRORS: tuple[Error, ...] = ("mae", "rmse")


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
    if choice["named"] and not adjustments:  # then no ranking is shown or used
        unranked = []
    key = "comparison.opening_distinct" if choice["same_as"] else "comparison.opening"
    opening = w.counted(key, len(distinct(w)), table=table.ref)
    outcome = paragraph(*unranked, *choice_sentences(w, is_explained=True), *_other_criteria(w))
    if cautions or basis:
        return [paragraph(opening, *cautions, *basis), table, outcome, *_held_out(w), *_verdicts(w)]
    return [paragraph(opening, *outcome.sentences), table, *_held_out(w), *_verdicts(w)]


def choice_sentences(w: Writer, is_explained: bool = False) -> list[Markup | None]:
    """The first stands by itself, wherever a report must say which model it rests on.

    `is_explained` if the reader has just been told how the scores were made comparable.
    """
    choice, chosen, models = w.results["choice"], w.results["chosen"], distinct(w)
    if len(w.entries) == 1:
        return []
    if choice["named"]:
        return [w.say("comparison.named", model=w.model(chosen))]
    if not w.entries[chosen]["converged"]:
        return [w.say("comparison.none_converged", model=w.model(chosen))]
    if len(models) == 1 or not choice["rivals"]:
        return [w.say("comparison.named", model=w.model(chosen))]
    by, scores = choice["by"], {name: score for name, score in choice["scores"].items() if name in models}
    if len(scores) < 2:
        key = "comparison.alone" if scores else "comparison.none_ranked"
        return [w.say(key, model=w.model(chosen), criterion=w.say(f"comparison.criteria.{by}"))]
    key = "comparison.best.perfect" if scores[chosen] is None else f"comparison.best.{by}"
    best = w.counted(key, len(scores), model=w.model(chosen), score=w.numbers.measure(by, scores[chosen]))
    if not is_explained and not choice["on"] and any(choice[key] for key in ADJUSTMENTS):
        best = joined(best, w.say("comparison.made_comparable"))
    tied = w.listed("comparison.tied", [w.model(name) for name in choice["leaders"][1:] if name in models])
    if tied or (second := choice["runner_up"]) is None:
        return [best, tied]
    key = "comparison.close" if choice["close"] else "comparison.runner_up"
    runner_up = w.say(key, model=w.model(second), score=w.numbers.measure(by, scores[second]))
    return [best, runner_up if choice["close"] or len(scores) > 2 else None]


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
    keys = [key for key in MEASURES if any(e.get(key) is not None for e in entries)]
    # Fits that minimize different losses are only fairly compared if both measures are shown for each.
    errors = ERRORS if any(FITS[entry["fit"]].resists for entry in entries) else ERRORS[1:]
    heads = [*w.heads("model", "n", "parameters", *keys, *errors)]
    if adjusted:
        key = "heads.held_out" if choice["on"] else "heads.comparable"
        heads.append(w.say(key, criterion=w.say(f"heads.{choice['by']}")))
    rows = []
    for name, entry in distinct(w).items():
        cells = [
            capital(w.model(name)),
            n.count(entry["n"]),
            n.count(len(entry["coefficients"]) - len(entry["aliased"]) if entry["coefficients"] else None),
            *(n.measure(key, entry.get(key) if entry["converged"] else None) for key in keys),
            *(_error(w, entry, "train", key) for key in errors),
        ]
        cells += [n.measure(choice["by"], choice["scores"].get(name))] if adjusted else []
        rows.append([Cell(cell, strong=name == w.results["chosen"] and entry["converged"]) for cell in cells])
    failed = [w.model(name) for name, entry in distinct(w).items() if not entry["converged"]]
    notes = [
        w.say("comparison.note" if entries else "comparison.note_k"),
        w.say("comparison.with_r2" if "r2" in keys else "comparison.without_r2"),
        w.listed("comparison.not_converged", failed),
        w.say("training_rows.errors") if w.spec.data.split or w.results["folds"] else None,
        w.dashes(rows),
    ]
    return w.table(w.say("comparison.caption"), heads, rows, notes=notes)


def _error(w: Writer, entry: ModelResult, part: str, key: Error) -> str:
    return w.numbers.number(entry["errors"][part][key] if entry["converged"] else None)


def _held_out(w: Writer) -> list[Block]:
    """The test rows are not here: only the chosen model meets them."""
    models = distinct(w)
    tried = ("train", "validation", "cross_validation")
    parts = [part for part in tried if all(part in entry["errors"] for entry in models.values())]
    if len(parts) == 1:
        return []
    columns = [(part, key) for part in parts for key in ERRORS]
    heads = [w.say(f"heads.on_{part}", head=w.say(f"heads.{key}")) for part, key in columns]
    rows = [[capital(w.model(name)), *(_error(w, models[name], *column) for column in columns)] for name in models]
    uneven = any(len({entry["errors"][part]["n"] for entry in models.values()} - {0}) > 1 for part in parts[1:])
    notes = [w.say("comparison.held_out_rows") if uneven else None, w.dashes(rows)]
    table = w.table(w.say("comparison.held_out_caption"), [*w.heads("model"), *heads], rows, notes=notes)
    return [paragraph(w.say("comparison.held_out", table=table.ref), w.say("comparison.held_out_reading")), table]


def _passes(w: Writer, name: str) -> dict[Markup, bool | None]:
    """By the heads of the table of verdicts."""
    found = {w.say(f"assumptions.{a}.short"): passed(w.entries[name], a) for a in ASSUMPTIONS}
    return found | dict(chapter_of(w, name).remarks.own_verdicts(w, name))


def _verdicts(w: Writer) -> list[Block]:
    """The table has only the assumptions on which some model fails."""
    models = {name: _passes(w, name) for name in distinct(w)}
    judged = [name for name, own in models.items() if set(own.values()) != {None}]
    if len(judged) < 2 and set(judged) <= set(w.reported):
        return []
    every = dict.fromkeys(head for own in models.values() for head in own)
    failed = [head for head in every if any(own.get(head) is False for own in models.values())]
    sound = w.listed("comparison.sound", [w.model(name) for name in judged if False not in models[name].values()])
    if not failed:
        return [paragraph(w.say("comparison.all_sound") if len(judged) == len(models) else sound)]
    words = {outcome: w.say(f"verdicts.words.{word}") for outcome, word in WORDS.items()}
    rows = [[capital(w.model(name)), *(words[models[name].get(head)] for head in failed)] for name in judged]
    left_out = w.listed("comparison.untested", [w.model(name) for name in models if name not in judged])
    heads = [*w.heads("model"), *failed]
    notes = [w.say("verdicts.note", alpha=w.alpha), left_out]
    table = w.table(w.say("comparison.verdicts_caption"), heads, rows, len(heads), notes)
    return [paragraph(w.say("comparison.verdicts", table=table.ref), sound or w.say("comparison.none_sound")), table]
