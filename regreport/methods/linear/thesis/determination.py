"""SPSS's Model Summary, and each term's contribution to R²."""

from typing import Final

from regreport.methods.linear.chapter.goodness import explained, overall_test
from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.significance import predictors_note
from regreport.report.kinds.thesis.claims import as_percent, r2_as_percent
from regreport.report.kinds.thesis.f_test import has_f_test
from regreport.report.kinds.thesis.scope import earlier, is_tested
from regreport.report.sections.model.symbols import Names
from regreport.report.sections.remedies.fragile import with_its_row
from regreport.report.writing import Markup, Subsection, paragraph
from regreport.results.forms import Forms

SUMMARY: Final = ("r", "r2", "adj_r2", "sigma")  # the figures of a Model Summary


def determination(names: Names) -> list[Subsection]:
    """A model without a section on F has its test here, in a sentence."""
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    title = names.say("determination.title")
    if entry["f"] is None or entry["r2"] is None:
        return []
    values = {key: n.measure(key, entry[key]) for key in SUMMARY}
    rows = [list(values.values())]
    caption, own_notes = names.caption("determination"), names.notes(rows, predictors_note(names))
    table = w.table(caption, names.heads(*values), rows, 0, own_notes)
    adjusted = "adjusted" if (entry["adj_r2"] or 0) >= 0 else "adjusted_negative"
    is_adjusted = not entry["perfect_fit"] and (len(names.model.columns) > 2 or adjusted != "adjusted")
    lead, overall = names.say("determination.table", table=table.ref), None
    if not has_f_test(names) and not entry["perfect_fit"]:
        overall, title = overall_test(w, names.name), names.say("determination.with_f")
    predicted = (
        names.say("determination.overfitted", r2=n.share(entry["predicted_r2"])) if entry["overfitted"] else None
    )
    # Without an intercept, or with weights, R² is not the share of the response's variation about its mean.
    if not entry["intercept"] or {"weights", "rho"} & entry.keys() or entry["perfect_fit"]:
        share = explained(w, names.name)
    else:
        percent, rest = r2_as_percent(w, entry["r2"])
        share = names.say("determination.explained", r2=values["r2"], percent=percent, rest=rest)
        if earlier(names):
            brief = names.say("determination.brief", table=table.ref, percent=percent)
            return [Subsection(title, [paragraph(brief, predicted, overall), table])]
    corrected = names.say(f"determination.{adjusted}", **values) if is_adjusted else None
    return [Subsection(title, [paragraph(lead, share, corrected, predicted, overall), table])]


def contributions(names: Names) -> list[Subsection]:
    """A lone term has all of R². Beside a product or a power, a share would change with the variables' zero points."""
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    if not is_tested(w, names.name) or any(map(Forms(names.model).has_other_terms, names.model.formula.variables)):
        return []
    shares = {term: row for term, row in (entry["contributions"] or {}).items() if row["relative"] is not None}
    if len(shares) < 2:
        return []
    first_columns = {own.label: names.model.columns[own.columns[0]].name for own in names.model.terms}
    rows: list[list[Markup | str]] = []
    for term, row in shares.items():
        beta = entry["coefficients"][first_columns[term]]["standardized"]
        factors = ["", ""] if row["correlation"] is None else [n.statistic(beta), n.statistic(row["correlation"])]
        rows.append([names.term_cell(term), *factors, as_percent(w, row["effective"]), as_percent(w, row["relative"])])
    rows.append([*w.heads("total"), "", "", as_percent(w, entry["r2"]), as_percent(w, 1)])
    is_summed = any(row["correlation"] is None for row in shares.values())
    heads = [*w.heads("variable"), *names.heads("beta", "correlation", "effective", "relative")]
    own_notes = names.notes(rows, names.say("contributions.summed") if is_summed else None)
    # On fewer rows, r differs from that in the table of correlations.
    fewer = names.say("contributions.rows", n=n.count(entry["n"])) if entry["n"] < w.results["data"]["rows"] else None
    table = w.table(names.caption("contributions"), heads, rows, notes=[*own_notes, fewer])
    largest = max(shares, key=lambda term: shares[term]["effective"] or 0)
    figures = {
        "effective": as_percent(w, shares[largest]["effective"]),
        "relative": as_percent(w, shares[largest]["relative"]),
    }
    nothing = as_percent(w, 0)
    sunk = {term: -value for term, row in shares.items() if (value := row["effective"] or 0) < 0}
    negative = [names.term(term) for term, size in sunk.items() if as_percent(w, size) != nothing]
    if entry["overall_finding"]["significant"] is False:
        reading = paragraph(names.say("contributions.unproven"))
    elif negative:
        reading = paragraph(names.listed("contributions.negative", negative), names.say("contributions.not_shares"))
    else:
        winner = names.say("contributions.largest", x=names.term(largest), **figures)
        reading = paragraph(with_its_row(w, names.name, winner, [largest]))
    is_later = any(len(w.entries[name]["terms"]) > 1 for name in earlier(names) if name in w.spec.path_analysis)
    about = paragraph(names.say("contributions.again" if is_later else "contributions.about", table=table.ref))
    return [Subsection(names.say("contributions.title"), [about, table, reading])]
