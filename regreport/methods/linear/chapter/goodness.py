"""A least-squares model's goodness of fit and its analysis of variance."""

from collections.abc import Sequence
from typing import Literal

from regreport.methods.linear.results import SumOfSquares, linear_result
from regreport.report.document.numbers import UNDEFINED
from regreport.report.sections.model.caveats import robust_note
from regreport.report.sections.model.names import capital, term_name
from regreport.report.writing import Block, Markup, Row, TableBlock, Writer, paragraph
from regreport.results.estimates import Tested


def explained(w: Writer, name: str, key: str = "fit.explained") -> Markup:
    entry, response = linear_result(w.entries[name]), w.label(w.models[name].formula.response)
    if entry["f"] is None:
        return w.say("fit.mean_only", response=response)
    if "weights" in entry or "rho" in entry:
        key = "fit.explained_weighted" if "weights" in entry else "fit.explained_differenced"
    key = key if entry["intercept"] else "fit.explained_from_zero"
    return w.say(key, response=response, percent=w.numbers.percent(entry["r2"]), r2=w.numbers.share(entry["r2"]))


def overall_test(w: Writer, name: str) -> Markup | None:
    entry = linear_result(w.entries[name])
    test = entry["f"]
    if test is None or test["p_value"] is None:
        return None
    key = "fit.f_significant" if entry["overall_finding"]["significant"] else "fit.f_not_significant"
    key = key if entry["intercept"] else f"{key}_from_zero"
    return w.say(key, len(entry["terms"]) > 1, test=w.f_test(test, test["df1"], test["df2"]), alpha=w.alpha)


def goodness(w: Writer, name: str) -> list[Block]:
    return [*measures(w, name), *anova(w, name)]


def measures(w: Writer, name: str) -> list[Block]:
    entry, n = linear_result(w.entries[name]), w.numbers
    values = {key: n.measure(key, entry[key]) for key in ("r2", "adj_r2", "predicted_r2", "sigma")}
    values["coefficient_of_variation"] = n.percent(entry["coefficient_of_variation"])
    values |= {key: n.measure(key, entry[key]) for key in ("aic", "bic", "press")}
    values = {key: value for key, value in values.items() if value != UNDEFINED}
    scale = (
        w.say("fit.weighted_scale")
        if "weights" in entry
        else w.say("fit.differenced_scale")
        if "rho" in entry
        else None
    )
    table = w.table(w.caption("fit.caption", name), w.heads(*values), [[*values.values()]], 0, [scale])
    is_plain = entry["f"] and entry["intercept"] and not entry["perfect_fit"] and not {"weights", "rho"} & {*entry}
    is_judged = entry["f"] and not entry["perfect_fit"] and entry["predicted_r2"] is not None
    opening = paragraph(
        w.say("fit.opening", table=table.ref),
        explained(w, name),
        w.say("fit.rest", percent=n.percent(1 - (entry["r2"] or 0))) if is_plain else None,
        w.say("fit.falls_short" if entry["overfitted"] else "fit.holds_up") if is_judged else None,
    )
    return [opening, table]


def anova(w: Writer, name: str) -> list[Block]:
    entry = linear_result(w.entries[name])
    if not (test := entry["f"]):
        return []
    found = entry["anova"]
    rows = [[w.say("heads.regression"), *anova_cells(w, found["regression"], test)]]
    table = _anova_table(w, name, "fit.anova_caption", rows, ("residual", "total"))
    significant = entry["overall_finding"]["significant"]
    if significant is None or not entry["intercept"] or (critical := test.get("critical")) is None:
        return [paragraph(w.say("fit.anova", table=table.ref), overall_test(w, name)), table]
    key = "fit.anova_significant" if significant else "fit.anova_not_significant"
    values = {"table": table.ref, "critical": w.numbers.statistic(critical, test["statistic"]), "alpha": w.alpha}
    values["f"] = w.numbers.statistic(test["statistic"], critical)
    return [paragraph(w.say(key, len(entry["terms"]) > 1, **values)), table]


def sequential_anova(w: Writer, name: str) -> list[Block]:
    """With one term, these would be the model's own table again."""
    entry = linear_result(w.entries[name])
    if not entry["f"] or len(entry["terms"]) < 2:
        return []
    sequential, partial = (
        [[capital(term_name(w, name, term)), *anova_cells(w, row, row)] for term, row in rows.items()]
        for rows in (entry["anova"]["sequential"], entry["anova"]["partial"])
    )
    first = _anova_table(w, name, "fit.sequential_caption", sequential, ("residual", "total"))
    second = _anova_table(w, name, "fit.partial_caption", partial, ("residual",))
    nested = w.say("fit.anova_interactions") if any(term.within for term in w.models[name].terms) else None
    return [paragraph(w.say("fit.anova_both", sequential=first.ref, partial=second.ref), nested), first, second]


def _anova_table(
    w: Writer, name: str, caption: str, tested: Sequence[Row], totals: Sequence[Literal["residual", "total"]]
) -> TableBlock:
    found = linear_result(w.entries[name])["anova"]
    rows = [*tested, *([w.say(f"heads.{key}"), *anova_cells(w, found[key])] for key in totals)]
    heads = w.heads("source", "df", "sum_sq", "mean_sq", "f", "p")
    return w.table(w.caption(caption, name), heads, rows, notes=[robust_note(w, name, "fit.robust_note")])


def anova_cells(w: Writer, row: SumOfSquares, test: Tested | None = None) -> list[str]:
    """The degrees of freedom, the sum of squares, the mean square, F and its p-value."""
    n = w.numbers
    squares = [n.count(row["df"]), n.number(row["sum_sq"]), n.number(row["mean_sq"]) if "mean_sq" in row else ""]
    return squares + ([n.statistic(test["statistic"]), w.p_cell(test["p_value"])] if test else ["", ""])
