"""The models compared, why one was chosen, and those without a chapter in brief."""

from typing import Final, Literal

from regreport.core.assumptions import ASSUMPTIONS
from regreport.methods import FITS
from regreport.report.sections.assumptions.verdicts import WORDS
from regreport.report.sections.remedies.method import remedy_brief
from regreport.report.slots import chapter_of
from regreport.report.writing import Block, Cell, Markup, TableBlock, Writer, joined, paragraph
from regreport.results.checks import passed
from regreport.results.model import ModelResult

ADJUSTMENTS: Final = ("shared_rows", "rescaled", "recentred", "unweighted")
MEASURES: tuple[Literal["r2", "adj_r2", "aic", "bic", "press"], ...] = ("r2", "adj_r2", "aic", "bic", "press")
Error = Literal["mae", "rmse"]
ERRORS: tuple[Error, ...] = ("mae", "rmse")


def comparison(w: Writer) -> list[Block]:
    if len(w.entries) == 1:
        return []
    choice = w.results["choice"]
    adjustments = [key for key in ADJUSTMENTS if choice[key]]
    adjustments = adjustments if len(choice["scores"]) > 1 and not choice["on"] else []
    cautions = [w.say(f"comparison.cautions.{key}") for key in choice["differences"] if key not in adjustments]
    table = _figures(w, adjusted=bool(adjustments or choice["on"]))
    rows = w.numbers.count(choice["rows"])
    basis = [w.say(f"comparison.{key}", rows=rows) for key in adjustments]
    if choice["on"]:
        basis = [w.say(f"comparison.on.{choice['on']}", rows=rows, folds=w.numbers.count(w.results["folds"]))]
    left_out = choice["unranked"]
    reasons = {why: [w.model(name) for name in left_out if left_out[name] == why] for why in left_out.values()}
    criterion = w.say(f"comparison.criteria.{choice['by']}")
    unranked = [w.listed(f"comparison.unranked.{why}", names, criterion=criterion) for why, names in reasons.items()]
    if choice["named"] and not adjustments:  # then no ranking is shown or used
        unranked = []
    has_r2 = any(entry.get("r2") is not None for entry in w.entries.values())
    reading = w.say("comparison.with_r2" if has_r2 else "comparison.without_r2")
    opening = paragraph(w.say("comparison.opening", table=table.ref), reading, *cautions, *basis)
    return [opening, table, paragraph(*unranked, *choice_sentences(w)), *_held_out(w), *_verdicts(w)]


def choice_sentences(w: Writer) -> list[Markup | None]:
    choice, chosen = w.results["choice"], w.results["chosen"]
    if len(w.entries) == 1:
        return []
    if choice["named"]:
        return [w.say("comparison.named", model=w.model(chosen))]
    if not w.entries[chosen]["converged"]:
        return [w.say("comparison.none_converged", model=w.model(chosen))]
    if len(choice["scores"]) < 2:
        key = "comparison.alone" if choice["scores"] else "comparison.none_ranked"
        return [w.say(key, model=w.model(chosen), criterion=w.say(f"comparison.criteria.{choice['by']}"))]
    score = choice["scores"][chosen]
    key = "comparison.best.perfect" if score is None else f"comparison.best.{choice['by']}"
    best = w.counted(key, len(choice["scores"]), model=w.model(chosen), score=w.numbers.measure(choice["by"], score))
    if not choice["on"] and any(choice[key] for key in ADJUSTMENTS):
        best = joined(best, w.say("comparison.made_comparable"))
    return [best, w.listed("comparison.tied", [w.model(name) for name in choice["leaders"][1:]])]


def other_models(w: Writer) -> list[Block]:
    names = [name for name in w.models if name not in w.reported]
    blocks: list[Block] = []
    described = [w.results["chosen"]]
    for name in names:
        if twin := next((other for other in described if _same_fit(w, name, other)), None):
            blocks.append(paragraph(w.say("comparison.twin", model=w.model(name), twin=w.model(twin))))
            continue
        described.append(name)
        opening = w.say("comparison.other", model=w.model(name), n=w.numbers.count(w.entries[name]["n"]))
        blocks += [paragraph(opening), *chapter_of(w, name).brief(w, name), *remedy_brief(w, name)]
    return blocks


def _same_fit(w: Writer, name: str, other: str) -> bool:
    a, b = w.models[name], w.models[other]
    same_terms = set(map(frozenset, a.formula.terms)) == set(map(frozenset, b.formula.terms))
    same_sides = (a.formula.response, a.formula.intercept) == (b.formula.response, b.formula.intercept)
    keys = ("fit", "weights", "standard_errors", *(a.method.options.model_fields if a.method.options else ()))
    same_method = all(getattr(a.spec, key) == getattr(b.spec, key) for key in keys)
    return same_terms and same_sides and same_method and bool((a.frame.used == b.frame.used).all())


def _figures(w: Writer, adjusted: bool) -> TableBlock:
    n, choice = w.numbers, w.results["choice"]
    entries = [entry for entry in w.entries.values() if entry["converged"]]
    keys = [key for key in MEASURES if any(e.get(key) is not None for e in entries)]
    # Fits that minimize different losses are only fairly compared if both measures are shown for each.
    errors = ERRORS if any(FITS[entry["fit"]].resists for entry in entries) else ERRORS[1:]
    heads = [*w.heads("model", "n", "parameters", *keys, *errors)]
    if adjusted:
        key = "heads.held_out" if choice["on"] else "heads.comparable"
        heads.append(w.say(key, criterion=w.say(f"heads.{choice['by']}")))
    rows = []
    for name, entry in w.entries.items():
        cells = [
            w.model(name),
            n.count(entry["n"]),
            n.count(len(entry["coefficients"]) - len(entry["aliased"]) if entry["coefficients"] else None),
            *(n.measure(key, entry.get(key) if entry["converged"] else None) for key in keys),
            *(_error(w, entry, "train", key) for key in errors),
        ]
        cells += [n.measure(choice["by"], choice["scores"].get(name))] if adjusted else []
        rows.append([Cell(cell, strong=name == w.results["chosen"] and entry["converged"]) for cell in cells])
    failed = [w.model(name) for name, entry in w.entries.items() if not entry["converged"]]
    notes = [
        w.say("comparison.note" if entries else "comparison.note_k"),
        w.listed("comparison.not_converged", failed),
        w.say("training_rows.errors") if w.spec.data.split or w.results["folds"] else None,
        w.dashes(rows),
    ]
    return w.table(w.say("comparison.caption"), heads, rows, notes=notes)


def _error(w: Writer, entry: ModelResult, part: str, key: Error) -> str:
    return w.numbers.number(entry["errors"][part][key] if entry["converged"] else None)


def _held_out(w: Writer) -> list[Block]:
    """The test rows are not here: only the chosen model meets them."""
    models = w.entries
    tried = ("train", "validation", "cross_validation")
    parts = [part for part in tried if all(part in entry["errors"] for entry in models.values())]
    if len(parts) == 1:
        return []
    columns = [(part, key) for part in parts for key in ERRORS]
    heads = [w.say(f"heads.on_{part}", head=w.say(f"heads.{key}")) for part, key in columns]
    rows = [[w.model(name), *(_error(w, entry, *column) for column in columns)] for name, entry in models.items()]
    uneven = any(len({entry["errors"][part]["n"] for entry in models.values()} - {0}) > 1 for part in parts[1:])
    notes = [w.say("comparison.held_out_rows") if uneven else None, w.dashes(rows)]
    table = w.table(w.say("comparison.held_out_caption"), [*w.heads("model"), *heads], rows, notes=notes)
    return [paragraph(w.say("comparison.held_out", table=table.ref), w.say("comparison.held_out_reading")), table]


def _passes(w: Writer, name: str) -> dict[Markup, bool | None]:
    """By the heads of the table of verdicts."""
    found = {w.say(f"assumptions.{a}.short"): passed(w.entries[name], a) for a in ASSUMPTIONS}
    return found | dict(chapter_of(w, name).remarks.own_verdicts(w, name))


def _verdicts(w: Writer) -> list[Block]:
    models = {name: _passes(w, name) for name in w.entries}
    every = dict.fromkeys(head for own in models.values() for head in own)
    tested = [head for head in every if any(own.get(head) is not None for own in models.values())]
    if not tested:
        return []
    judged = [name for name, own in models.items() if set(own.values()) != {None}]
    words = {outcome: w.say(f"verdicts.words.{word}") for outcome, word in WORDS.items()}
    rows = [[w.model(name), *(words[models[name].get(head)] for head in tested)] for name in judged]
    left_out = w.listed("comparison.untested", [w.model(name) for name in models if name not in judged])
    sound = [w.model(name) for name in judged if False not in models[name].values()]
    outcome = w.listed("comparison.sound", sound) or w.say("comparison.none_sound")
    if len(sound) == len(judged) > 1:
        outcome = w.say("comparison.all_sound")
    heads = [*w.heads("model"), *tested]
    notes = [w.say("verdicts.note", alpha=w.alpha)]
    table = w.table(w.say("comparison.verdicts_caption"), heads, rows, len(heads), notes)
    return [paragraph(w.say("comparison.verdicts", table=table.ref), outcome, left_out), table]
