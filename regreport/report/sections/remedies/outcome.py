"""A remedied model beside its original, and which assumptions it mended."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

from regreport.methods import FITS
from regreport.report.sections.assumptions.verdicts import verdict_word
from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.sections.remedies.evidence import figures_of, telling_test
from regreport.report.sections.remedies.figure import before_and_after
from regreport.report.sections.remedies.overturned import remedy_names
from regreport.report.sections.remedies.stated import is_as_stated, stands_alone
from regreport.report.slots import chapter_of
from regreport.report.writing import UNDEFINED, Block, Markup, TableBlock, Writer, paragraph
from regreport.results.checks import passed, reported_verdicts
from regreport.results.estimates import Estimate
from regreport.results.model import ModelResult

Outcome = Literal["mended", "allowed_for", "still_violated", "newly_violated"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
MOST_DUMMIES = 8  # of one term; of more, only those whose decision changes are listed
# What each kind of remedy is for, whatever else it happens to mend.
PURPOSES = {
    "weights": ["constant_variance"],
    "standard_errors": ["constant_variance"],
    "exclude": ["normality", "no_outliers"],
    "box_cox": ["constant_variance", "linearity", "normality"],
    "transformed": ["constant_variance", "linearity", "normality"],
}


def targets(entry: ModelResult) -> list[str]:
    """The violations of the original that the remedies are meant for."""
    remedy = entry["remedy"]
    purposes = (a for kind in remedy["kinds"] for a in PURPOSES.get(kind, []))
    meant = dict.fromkeys([*(["independence"] if "rho" in entry else []), *purposes, *remedy["allowed_for"]])
    return [a for a in meant if passed(remedy["original"], a) is False]


def remedy_outcome(w: Writer, name: str) -> list[Block]:
    entry = w.entries[name]
    if "remedy" not in entry or (entry["remedy"]["kinds"] == ["exclude"] and not entry["excluded_count"]):
        return []
    if stands_alone(w.spec.report, w.entries, name):
        return []
    original = entry["remedy"]["original"]
    if not both_converged(entry):
        return [paragraph(w.say("remedies.not_converged"))]
    if is_as_stated(w.entries, name):
        return _for_comparison(w, name, entry)
    rescaled = original["response"] != entry["response"]
    changes, blocks = verdict_changes(w, entry, OUTCOMES), list[Block]()
    if _is_refitted(entry):  # other standard errors alone would fill both columns alike
        summary = _summary_table(w, name, entry, "remedies.summary_caption", "original", "remedied")
        also = w.listed("as_stated.predictors_too", _untransformed(w, name)[1:]) if rescaled else None
        blocks, changes = [paragraph(w.say("remedies.beside", table=summary.ref), also, *changes), summary], []
        blocks += before_and_after(w, name, targets(entry))
    if rescaled or not entry["coefficients"]:  # coefficients on two scales cannot be compared
        return blocks
    return [*blocks, *_coefficients(w, name, entry, changes)]


def _for_comparison(w: Writer, name: str, entry: ModelResult) -> list[Block]:
    table = _summary_table(w, name, entry, "as_stated.caption", "as_stated.other", "as_stated.this")
    remedy = entry["remedy"]
    others = remedy_names(w, name, [kind for kind in remedy["kinds"] if kind != "transformed"])
    about = paragraph(
        w.say("as_stated.beside", table=table.ref, items=w.list(_untransformed(w, name))),
        w.listed("as_stated.nor", others),
        *(w.listed(f"as_stated.{key}", [w.say(f"assumptions.{a}.name") for a in remedy[key]]) for key in OUTCOMES),
    )
    return [about, table]


def _untransformed(w: Writer, name: str) -> list[Markup]:
    """The response, and then the predictors that the original too takes as they are."""
    model = w.models[name]
    plain = model.without_remedies(w.models.values()).formula
    return [w.label(node) for node in (plain.response, *plain.variables) if node not in model.formula.variables]


def _is_refitted(entry: ModelResult) -> bool:
    return bool(entry.get("excluded_count") or set(entry["remedy"]["kinds"]) - {"standard_errors", "exclude"})


def _coefficients(w: Writer, name: str, entry: ModelResult, opening: Sequence[Markup | None]) -> list[Block]:
    is_by_column = has_symbols(w, name) and len(w.models[name].equations) == 1
    named = Names(w, name).column if is_by_column else partial(coefficient_name, w)
    before = entry["remedy"]["original"]["coefficient_findings"]
    pairs = {term: (before.get(term), row) for term, row in entry["coefficient_findings"].items()}
    verdicts = {term: tuple(row["significant"] if row else None for row in pair) for term, pair in pairs.items()}
    changes = {term: pair for term, pair in verdicts.items() if None not in pair}
    model = w.models[name]
    dummies = (
        model.columns[at].name for term in model.terms if len(term.columns) > MOST_DUMMIES for at in term.columns
    )
    hidden = {term for term in dummies if len(set(verdicts.get(term, ()))) == 1}
    shown = {term: pair for term, pair in pairs.items() if term not in hidden}
    rows = [[capital(named(t)), *_cells(w, name, old), *_cells(w, name, new)] for t, (old, new) in shown.items()]
    columns = w.heads("estimate", "std_error", "p")
    heads = [*w.heads("term"), *(w.say(f"heads.{side}", head=head) for side in ("before", "after") for head in columns)]
    note = w.counted("remedies.dummies_left_out", len(hidden)) if hidden else None
    table = w.table(w.caption("remedies.coefficients_caption", name), heads, rows, notes=[note])
    moved = [
        w.listed(f"remedies.{key}", [named(term) for term, change in changes.items() if change == wanted])
        for key, wanted in (("now_significant", (False, True)), ("no_longer_significant", (True, False)))
    ]
    same = w.say("remedies.same_decisions", alpha=w.alpha) if changes and not any(moved) else None
    decisions = [*chapter_of(w, name).remarks.on_remedy(w, name), *moved, same]
    return [paragraph(*opening, w.say("remedies.coefficients", table=table.ref), *decisions), table]


def _cells(w: Writer, name: str, row: Estimate | None) -> list[str]:
    return [*w.estimated(name, row["estimate"], row["std_error"]), w.p_cell(row["p_value"])] if row else [UNDEFINED] * 3


def both_converged(entry: ModelResult) -> bool:
    return bool(entry["converged"] and entry["remedy"]["original"]["converged"])


def verdict_changes(w: Writer, entry: ModelResult, outcomes: Sequence[Outcome]) -> list[Markup | None]:
    if not both_converged(entry):
        return []
    remedy = entry["remedy"]
    sentences = [w.listed(f"remedies.{key}", [w.say(f"assumptions.{a}.name") for a in remedy[key]]) for key in outcomes]
    verdicts = {verdict["passed"] for verdict in remedy["original"]["assumptions"].values()} - {None}
    # Other fits have their VIF checked and no more.
    is_sound = FITS[entry["fit"]].checks_residuals and verdicts == {True}
    return [w.say("remedies.nothing_to_mend") if is_sound else None, *sentences]


def _summary_table(w: Writer, name: str, entry: ModelResult, caption: str, *heads: str) -> TableBlock:
    n, sides = w.numbers, (entry["remedy"]["original"], entry)
    rows = [[w.say("heads.n"), *(n.count(side["n"]) for side in sides)]]
    if sides[0]["r2"] is not None:
        rows.append([w.say("heads.r2"), *(n.share(side["r2"]) for side in sides)])
    trained = [side["errors"]["train"] for side in sides]
    if "classified" in trained[0]:
        rows.append([w.say("heads.accuracy"), *(n.percent(errors["classified"]["accuracy"]) for errors in trained)])
    else:
        for key in ("mae", "rmse"):  # as plain text, or they would take the decimals of R² in the same column
            rows.append([w.say(f"heads.{key}"), *map(Markup, n.alike(*(errors[key] for errors in trained)))])
    tested = [a for a in reported_verdicts(entry) if any(passed(s, a) is not None for s in sides)]
    for assumption in tested:
        rows.append([w.say(f"assumptions.{assumption}.short"), *(verdict_word(w, side, assumption) for side in sides)])
        if test := telling_test(*sides, assumption=assumption):
            rows.append([capital(w.say(f"tests.{test}.name")), *(figures_of(w, s, test) or UNDEFINED for s in sides)])
    notes = [
        w.say("remedies.note") if entry["response"] != entry["original_response"] else None,
        w.say("training_rows.errors") if w.spec.data.split or w.results["folds"] else None,
        w.say("remedies.rows_note") if entry.get("excluded_count") else None,
        w.say("remedies.r2_note") if sides[0]["r2"] is not None else None,
    ]
    return w.table(w.caption(caption, name), w.heads("measure", *heads), rows, 3, notes)
