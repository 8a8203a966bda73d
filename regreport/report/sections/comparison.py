"""The models side by side, why one was chosen, and a summary of those without a chapter of their own."""

from markupsafe import Markup

from regreport.engine.checks import ASSUMPTIONS
from regreport.report.blocks import Block, Cell, Table
from regreport.report.families import family_of
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.verdicts import verdict_word
from regreport.report.writer import Writer, code, paragraph


def comparison(w: Writer) -> list[Block]:
    if len(w.results["models"]) == 1:
        return []
    choice = w.results["choice"]
    adjustments = [key for key in ("shared_rows", "rescaled", "recentred") if choice[key]]
    table = _figures(w, adjusted=bool(adjustments))
    blocks: list[Block] = [
        paragraph(
            w.say("comparison.opening", table=table.ref),
            *(w.say(f"comparison.{key}", rows=w.numbers.count(choice["rows"])) for key in adjustments),
            *(w.say(f"comparison.unranked.{why}", model=code(name)) for name, why in choice["unranked"].items()),
            *choice_sentences(w),
        ),
        table,
    ]
    return blocks + _verdicts(w)


def choice_sentences(w: Writer) -> list[Markup | None]:
    choice, chosen = w.results["choice"], w.results["chosen"]
    if len(w.results["models"]) == 1:
        return []
    if choice["named"]:
        return [w.say("comparison.named", model=code(chosen))]
    if len(choice["scores"]) < 2:
        return [w.say("comparison.alone", model=code(chosen))]
    score = choice["scores"][chosen]
    key = "comparison.best.perfect" if score is None else f"comparison.best.{choice['by']}"
    best = w.counted(key, len(choice["scores"]), model=code(chosen), score=_score(w, choice["by"], score))
    return [best, w.listed("comparison.tied", [code(name) for name in choice["leaders"][1:]])]


def other_models(w: Writer, names: list[str]) -> list[Block]:
    blocks: list[Block] = []
    described = [w.results["chosen"]]
    for name in names:
        if twin := next((other for other in described if _same_fit(w, name, other)), None):
            blocks.append(paragraph(w.say("comparison.twin", model=code(name), twin=code(twin))))
            continue
        described.append(name)
        opening = w.say("comparison.other", model=code(name), n=w.numbers.count(w.results["models"][name]["n"]))
        blocks += [paragraph(opening), *family_of(w, name).brief(w, name)]
    return blocks


def _same_fit(w: Writer, name: str, other: str) -> bool:
    a, b = w.analysis.models[name], w.analysis.models[other]
    same_terms = set(map(frozenset, a.formula.terms)) == set(map(frozenset, b.formula.terms))
    same_sides = (a.formula.response, a.formula.intercept) == (b.formula.response, b.formula.intercept)
    return same_terms and same_sides and bool((a.frame.used == b.frame.used).all())


def _score(w: Writer, by: str, value: float | None) -> str:
    if by in ("aic", "bic"):
        return w.numbers.fixed(value, 2)
    return w.numbers.number(value) if by == "press" else w.numbers.share(value)


def _figures(w: Writer, adjusted: bool) -> Table:
    n, choice = w.numbers, w.results["choice"]
    keys = ("r2", "adj_r2", "aic", "bic", "press")
    heads = [*w.heads("model", "n", "parameters", *keys, "rmse")]
    if adjusted:
        heads.append(w.say("heads.comparable", criterion=w.say(f"heads.{choice['by']}")))
    rows = []
    for name, entry in w.results["models"].items():
        cells = [code(name), n.count(entry["n"]), n.count(entry["n"] - entry["df_residual"])]
        cells += [*(_score(w, key, entry.get(key)) for key in keys), n.number(entry["errors"]["train"]["rmse"])]
        cells += [_score(w, choice["by"], choice["scores"].get(name))] if adjusted else []
        rows.append([Cell(cell, strong=name == w.results["chosen"]) for cell in cells])
    notes = [
        w.say("comparison.note"),
        w.say("words.undefined") if any(c.text == UNDEFINED for r in rows for c in r) else None,
    ]
    return w.table(w.say("comparison.caption"), heads, rows, notes=notes)


def _verdicts(w: Writer) -> list[Block]:
    models = w.results["models"]
    tested = [name for name in ASSUMPTIONS if any(name in entry["assumptions"] for entry in models.values())]
    if not tested:
        return []
    rows = [[code(name), *(verdict_word(w, entry, a) for a in tested)] for name, entry in models.items()]
    heads = [*w.heads("model"), *(w.say(f"assumptions.{name}.short") for name in tested)]
    table = w.table(
        w.say("comparison.verdicts_caption"), heads, rows, len(heads), [w.say("verdicts.note", alpha=w.alpha)]
    )
    return [paragraph(w.say("comparison.verdicts", table=table.ref)), table]
