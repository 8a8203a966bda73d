"""SPSS's Model Summary, and each term's contribution to R²."""

from typing import Final

from regreport.methods.linear.chapter.goodness import explained
from regreport.methods.linear.results import linear_result
from regreport.methods.linear.thesis.significance import predictors_note
from regreport.report.sections.assumptions.hypotheses import printed_figures
from regreport.report.sections.model.symbols import Names
from regreport.report.writing import Markup, Subsection, paragraph
from regreport.results.forms import Forms

SUMMARY: Final = ("r", "r2", "adj_r2", "sigma")  # the figures of a Model Summary


def determination(names: Names) -> list[Subsection]:
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    title = names.say("determination.title")
    if entry["f"] is None or entry["r2"] is None:
        return [Subsection(title, [paragraph(explained(w, names.name) if entry["f"] is None else None)])]
    values = {key: n.measure(key, entry[key]) for key in SUMMARY}
    if (result := entry["tests"].get("durbin_watson", {})).get("statistic") is not None:
        values["durbin_watson"] = printed_figures(w, "durbin_watson", result)["statistic"]
    rows = [list(values.values())]
    caption, own_notes = names.say("determination.caption"), names.notes(rows, predictors_note(names))
    table = w.table(caption, names.heads(*values), rows, 0, own_notes)
    is_judged, is_plain = not entry["perfect_fit"], _is_plain(names)
    adjusted = "adjusted" if (entry["adj_r2"] or 0) >= 0 else "adjusted_negative"
    reading = paragraph(
        names.say("determination.r", **values) if is_plain else None,
        explained_share(names),
        names.say(f"determination.{adjusted}", **values) if is_judged else None,
        names.say("determination.sigma", **values) if is_judged and is_plain else None,
    )
    return [Subsection(title, [paragraph(names.say("determination.about", table=table.ref)), table, reading])]


def explained_share(names: Names) -> Markup:
    entry, n = linear_result(names.entry), names.w.numbers
    if not _is_plain(names) or entry["perfect_fit"] or entry["f"] is None or entry["r2"] is None:
        return explained(names.w, names.name)
    r2, decimals = entry["r2"], (n.digits or 4) - 2
    shares = {"percent": n.percent(r2), "rest": n.percent(1 - r2)}
    if decimals >= 0 and 0.01 < r2 < 0.99:  # with the table's digits, so that 0.789 reads as 78.9%
        rounded = 100 * round(r2, decimals + 2)
        shares = {"percent": f"{n.fixed(rounded, decimals)}%", "rest": f"{n.fixed(100 - rounded, decimals)}%"}
    return names.say("determination.explained", r2=n.share(r2), **shares)


def contributions(names: Names) -> list[Subsection]:
    """A lone term has all of R², so there is nothing to share out."""
    w, n, entry = names.w, names.w.numbers, linear_result(names.entry)
    if len(entry["terms"]) < 2:
        return []
    title = names.say("contributions.title")
    if not entry["intercept"] or any(map(Forms(names.model).has_other_terms, names.model.formula.variables)):
        reason = "products" if entry["intercept"] else "no_intercept"
        return [Subsection(title, [paragraph(names.say(f"contributions.{reason}"))])]
    shares = {term: row for term, row in (entry["contributions"] or {}).items() if row["relative"] is not None}
    if len(shares) < 2:
        return []
    first_columns = {own.label: names.model.columns[own.columns[0]].name for own in names.model.terms}
    rows: list[list[Markup | str]] = []
    for term, row in shares.items():
        beta = entry["coefficients"][first_columns[term]]["standardized"]
        factors = ["", ""] if row["correlation"] is None else [n.statistic(beta), n.statistic(row["correlation"])]
        rows.append([names.term_cell(term), *factors, n.percent(row["effective"]), n.percent(row["relative"])])
    rows.append([*w.heads("total"), "", "", n.percent(entry["r2"]), n.percent(1)])
    is_summed = any(row["correlation"] is None for row in shares.values())
    heads = [*w.heads("variable"), *names.heads("beta", "correlation", "effective", "relative")]
    own_notes = names.notes(rows, names.say("contributions.summed") if is_summed else None)
    table = w.table(names.say("contributions.caption"), heads, rows, notes=own_notes)
    largest = max(shares, key=lambda term: shares[term]["effective"] or 0)
    figures = {"effective": n.percent(shares[largest]["effective"]), "relative": n.percent(shares[largest]["relative"])}
    negative = [names.term(term) for term, row in shares.items() if (row["effective"] or 0) < -1e-12]
    reading = paragraph(
        names.say("contributions.largest", x=names.term(largest), **figures),
        names.say("contributions.total", percent=n.percent(entry["r2"]), r2=n.share(entry["r2"])),
        names.listed("contributions.negative", negative),
        names.say("contributions.not_shares") if negative else None,
    )
    return [Subsection(title, [paragraph(names.say("contributions.about", table=table.ref)), table, reading])]


def _is_plain(names: Names) -> bool:
    """Whether R² is the usual share of the response's variation about its mean."""
    return names.entry["intercept"] and not {"weights", "rho"} & names.entry.keys()
