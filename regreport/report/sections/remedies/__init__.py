"""A remedy: what was done, the result beside the original model, and which assumptions it mended."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, get_args

import numpy as np
from markupsafe import Markup

from regreport.methods import FITS
from regreport.report.document.blocks import Block, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.figures.alt_text import plotted
from regreport.report.figures.shapes import Line, Plot
from regreport.report.sections.assumptions.verdicts import verdict_word
from regreport.report.sections.model.coefficients import estimate_cells
from regreport.report.sections.model.equations import equation, response_text
from regreport.report.sections.model.fit import model_name, standard_errors
from regreport.report.sections.model.names import capital, coefficient_name
from regreport.report.sections.model.symbols import Names, has_symbols
from regreport.report.sections.remedies.overturned import remedy_names
from regreport.results.checks import BoxCox, passed
from regreport.results.figures import Estimate
from regreport.results.model import ModelResult

Outcome = Literal["mended", "allowed_for", "still_violated", "newly_violated"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
PROFILE_DEPTH = 25  # of log-likelihood below the peak; further down only flattens the picture


def remedy_method(w: Writer, name: str) -> list[Block]:
    entry = w.results["models"][name]
    kinds = entry["remedy"]["kinds"] if "remedy" in entry else []
    sentences = [sentence for kind in kinds if kind != "box_cox" for sentence in _method(w, name, entry, kind)]
    blocks = _box_cox(w, name, entry["box_cox"]) if "box_cox" in entry else []
    return [*blocks, paragraph(*sentences)] if sentences else blocks


def remedy_outcome(w: Writer, name: str) -> list[Block]:
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    original = entry["remedy"]["original"]
    if not _both_converged(entry):
        return [paragraph(w.say("remedies.not_converged"))]
    rescaled = original["response"] != entry["response"]
    summary = _summary_table(w, name, entry)
    opening = w.say("remedies.summary", table=summary.ref, formula=code(original["formula"]))
    blocks: list[Block] = [paragraph(opening, *_verdict_changes(w, entry, OUTCOMES)), summary]
    if rescaled or not entry["coefficients"]:  # coefficients on two scales cannot be compared
        return blocks
    named = Names(w, name).column if has_symbols(w, name) else partial(coefficient_name, w)
    before = original["coefficient_findings"]
    pairs = {term: (before.get(term), row) for term, row in entry["coefficient_findings"].items()}
    rows = [[capital(named(term)), *_cells(w, old), *_cells(w, new)] for term, (old, new) in pairs.items()]
    columns = w.heads("estimate", "std_error", "p")
    heads = [*w.heads("term"), *(w.say(f"heads.{side}", head=head) for side in ("before", "after") for head in columns)]
    table = w.table(w.say("remedies.coefficients_caption", model=model_name(w, name)), heads, rows)
    verdicts = {term: tuple(row["significant"] if row else None for row in pair) for term, pair in pairs.items()}
    changes = {term: pair for term, pair in verdicts.items() if None not in pair}
    moved = [
        w.listed(f"remedies.{key}", [named(term) for term, change in changes.items() if change == wanted])
        for key, wanted in (("now_significant", (False, True)), ("no_longer_significant", (True, False)))
    ]
    same = w.say("remedies.same_decisions", alpha=w.alpha) if changes and not any(moved) else None
    is_quasi = any(row and row["test"] == "quasi_t" for pair in pairs.values() for row in pair)
    decisions = [w.say("remedies.overdispersed") if is_quasi else None, *moved, same]
    return [*blocks, paragraph(w.say("remedies.coefficients", table=table.ref), *decisions), table]


def _cells(w: Writer, row: Estimate | None) -> list[str]:
    estimate, error, _, p = estimate_cells(w, row) if row else [UNDEFINED] * 4
    return [estimate, error, p]


def remedy_findings(w: Writer, name: str) -> list[Markup | None]:
    """These follow the model's verdicts, so they do not repeat which violations remain."""
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    changes = _verdict_changes(w, entry, [key for key in OUTCOMES if key != "still_violated"])
    original = w.say("remedies.original", formula=code(entry["remedy"]["original"]["formula"]))
    return [*_applied(w, name, entry), *([original, *changes] if any(changes) else [])]


def remedy_conclusion(w: Writer, name: str) -> list[Markup | None]:
    """What was done to reach the findings. The verdicts beside it tell what it achieved."""
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    return _applied(w, name, entry, "findings.remedied")


def remedy_brief(w: Writer, name: str) -> list[Block]:
    """For a model without a chapter. A refit without some rows still stands beside the fit to all of them."""
    entry = w.results["models"][name]
    if "remedy" not in entry:
        return []
    original, findings = entry["remedy"]["original"], remedy_findings(w, name)
    if not (entry.get("excluded_count") and entry["coefficients"] and _both_converged(entry)):
        return [paragraph(*findings)]
    full = equation(w, name, original)
    return [paragraph(*findings, w.say("remedies.full_equation", n=w.numbers.count(original["n"]))), full]


def _both_converged(entry: ModelResult) -> bool:
    return bool(entry["converged"] and entry["remedy"]["original"]["converged"])


def _applied(w: Writer, name: str, entry: ModelResult, key: str = "remedies.applied") -> list[Markup | None]:
    kinds = entry["remedy"]["kinds"]
    done = remedy_names(w, name, [kind for kind in kinds if kind != "exclude"])
    return [w.listed(key, done), *(_excluded(w, entry) if "exclude" in kinds else [])]


def _verdict_changes(w: Writer, entry: ModelResult, outcomes: Sequence[Outcome]) -> list[Markup | None]:
    if not _both_converged(entry):
        return []
    remedy = entry["remedy"]
    sentences = [w.listed(f"remedies.{key}", [w.say(f"assumptions.{a}.name") for a in remedy[key]]) for key in outcomes]
    verdicts = {verdict["passed"] for verdict in remedy["original"]["assumptions"].values()} - {None}
    is_sound = FITS[entry["fit"]].checks_residuals and verdicts == {
        True
    }  # other fits have their VIF checked and no more
    return [w.say("remedies.nothing_to_mend") if is_sound else None, *sentences]


def _method(w: Writer, name: str, entry: ModelResult, kind: str) -> list[Markup | None]:
    n = w.numbers
    if kind == "transformed":
        return [
            w.say("remedies.transformed", response=code(entry["response"]), original=code(entry["original_response"]))
        ]
    if kind == "weights":
        return [w.say("remedies.weights", weights=code(entry["weights"]))]
    if kind == "cochrane_orcutt":
        has_gaps = entry["rows_incomplete"] or entry.get("excluded_count") or w.spec.data.split
        method = w.counted("remedies.cochrane_orcutt", entry["iterations"], rho=n.share(entry["rho"]))
        return [method, w.say("remedies.gaps") if has_gaps else None]
    if kind == "exclude":
        return _excluded(w, entry, w.analysis.models[name].spec.exclude)
    if "newey_west_lag" in entry:
        return [w.say("remedies.newey_west", lag=n.count(entry["newey_west_lag"]))]
    return [w.say("remedies.sandwich", kind=standard_errors(w, name))]


def _excluded(w: Writer, entry: ModelResult, rule: object = None) -> list[Markup | None]:
    rows, count = [str(row) for row in entry["excluded_rows"]], entry["excluded_count"]
    if not count:
        return [w.say("remedies.none_excluded"), w.say(f"remedies.rules.{rule}") if isinstance(rule, str) else None]
    return [
        w.counted("remedies.excluded", count, items=w.list(rows, count)),
        w.say(f"remedies.rules.{rule}") if isinstance(rule, str) else None,
        w.say("remedies.exclusion_caution"),
    ]


def _box_cox(w: Writer, name: str, found: BoxCox) -> list[Block]:
    n = w.numbers
    powers, heights = np.array(found["profile"], float).T
    shown = heights >= min(-PROFILE_DEPTH, np.sort(heights)[-5])
    axes = w.plain("axes.power"), w.plain("axes.log_likelihood")
    curve = Line(powers[shown], heights[shown], "trend")
    plot = Plot("", *axes, points=(curve.x, curve.y), lines=[curve], levels=[-found["depth"]])
    level = n.level(1 - w.spec.alpha)
    figure = plotted(w, "box_cox", w.say("remedies.box_cox.caption", model=model_name(w, name), level=level), plot)
    bounds = {key: n.statistic(found[key]) for key in ("lower", "upper") if found[key] is not None}
    tests = [
        w.say(f"remedies.box_cox.{key}_{'rejected' if is_rejected else 'kept'}", p=w.p(p))
        for key, p, is_rejected in (
            ("none", found["p_value_none"], found["rejects_none"]),
            ("log", found["p_value_log"], found["rejects_log"]),
        )
    ]
    response = code(response_text(w.results["models"][name]))
    return [
        paragraph(
            w.say("remedies.box_cox.about", power=n.statistic(found["used"]), response=response),
            w.say("remedies.box_cox.figure", figure=figure.ref),
            w.say("remedies.box_cox.at_limit") if found["at_limit"] else None,
            w.say("remedies.box_cox.interval", level=level, **bounds) if len(bounds) == 2 else None,
            *tests,
        ),
        figure,
    ]


def _summary_table(w: Writer, name: str, entry: ModelResult) -> TableBlock:
    n, sides = w.numbers, (entry["remedy"]["original"], entry)
    rows = [[w.say("heads.n"), *(n.count(side["n"]) for side in sides)]]
    if sides[0]["r2"] is not None:
        rows.append([w.say("heads.r2"), *(n.share(side["r2"]) for side in sides)])
    rows += [
        [w.say(f"heads.{key}"), *(n.number(side["errors"]["train"][key]) for side in sides)] for key in ("mae", "rmse")
    ]
    tested = [a for a in entry["assumptions"] if any(passed(s, a) is not None for s in sides)]
    rows += [[w.say(f"assumptions.{a}.short"), *(verdict_word(w, side, a) for side in sides)] for a in tested]
    refitted = entry.get("excluded_count") or set(entry["remedy"]["kinds"]) - {"standard_errors", "exclude"}
    notes = [
        w.say("remedies.note") if entry["response"] != entry["original_response"] else None,
        w.say("training_rows.errors") if w.spec.data.split or w.results["folds"] else None,
        w.say("remedies.rows_note") if entry.get("excluded_count") else None,
        w.say("remedies.r2_note") if refitted and sides[0]["r2"] is not None else None,
    ]
    caption = w.say("remedies.summary_caption", model=model_name(w, name))
    return w.table(caption, w.heads("measure", "original", "remedied"), rows, 3, notes)
