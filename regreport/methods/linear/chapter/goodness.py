"""A least-squares model's goodness of fit and its analysis of variance."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from regreport.methods.linear.results import AnovaRow, LinearResult, SumOfSquares, linear_result
from regreport.report.document.blocks import Block, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.sections.model.fit import model_name, standard_errors
from regreport.report.sections.model.names import spoken


def explained(w: Writer, name: str, key: str = "fit.explained") -> Markup:
    entry, response = linear_result(w.results["models"][name]), spoken(w, w.analysis.models[name].formula.response)
    if entry["f"] is None:
        return w.say("fit.mean_only", response=response)
    if "weights" in entry or "rho" in entry:
        key = "fit.explained_weighted" if "weights" in entry else "fit.explained_differenced"
    key = key if entry["intercept"] else "fit.explained_from_zero"
    return w.say(key, response=response, percent=w.numbers.percent(entry["r2"]), r2=w.numbers.share(entry["r2"]))


def overall_test(w: Writer, name: str) -> Markup | None:
    entry, n = linear_result(w.results["models"][name]), w.numbers
    test = entry["f"]
    if test is None or test["p_value"] is None:
        return None
    key = "fit.f_significant" if entry["overall_finding"]["significant"] else "fit.f_not_significant"
    figures = w.say(
        "fit.f",
        df1=n.count(test["df1"]),
        df2=n.count(test["df2"]),
        f=n.statistic(test["statistic"]),
        p=w.p(test["p_value"]),
    )
    return w.say(
        key if entry["intercept"] else f"{key}_from_zero", len(entry["terms"]) > 1, test=figures, alpha=w.alpha
    )


def goodness(w: Writer, name: str) -> list[Block]:
    entry, n = linear_result(w.results["models"][name]), w.numbers
    values = {
        **{key: n.share(entry[key]) for key in ("r2", "adj_r2", "predicted_r2")},
        "sigma": n.number(entry["sigma"]),
        "coefficient_of_variation": n.percent(entry["coefficient_of_variation"]),
        **{key: n.fixed(entry[key], 2) for key in ("aic", "bic")},
        "press": n.number(entry["press"]),
    }
    notes = [w.say("words.undefined") if UNDEFINED in values.values() else None]
    table = w.table(
        w.say("fit.caption", model=model_name(w, name)), w.heads(*values), [list(values.values())], 0, notes
    )
    judged = entry["f"] and not entry["perfect_fit"]
    opening = paragraph(
        w.say("fit.opening", table=table.ref),
        explained(w, name),
        w.say("fit.adjusted", **values) if judged else None,
        w.say("fit.predicted", **values) if judged and entry["predicted_r2"] is not None else None,
        w.say("fit.overfitted") if judged and entry["overfitted"] else None,
    )
    return [opening, table, *(_anova(w, name, entry) if entry["f"] else [])]


def _anova(w: Writer, name: str, entry: LinearResult) -> list[Block]:
    anova = entry["anova"]
    sequential = _anova_table(
        w, name, "sequential", anova["sequential"], {key: anova[key] for key in ("residual", "total")}
    )
    if len(entry["terms"]) == 1:
        return [paragraph(overall_test(w, name), w.say("fit.anova", table=sequential.ref)), sequential]
    partial = _anova_table(w, name, "partial", anova["partial"], {"residual": anova["residual"]})
    both = w.say("fit.anova_both", sequential=sequential.ref, partial=partial.ref)
    nested = w.say("fit.anova_interactions") if any(term.within for term in w.analysis.models[name].terms) else None
    return [paragraph(overall_test(w, name), both, nested), sequential, partial]


def _anova_table(
    w: Writer, name: str, kind: str, terms: Mapping[str, AnovaRow], totals: Mapping[str, SumOfSquares]
) -> TableBlock:
    n = w.numbers
    columns: dict[str, Callable[[Any], str]] = {
        "df": n.count,
        "sum_sq": n.number,
        "mean_sq": n.number,
        "statistic": n.statistic,
        "p_value": w.p_cell,
    }
    named = [
        *((code(term), row) for term, row in terms.items()),
        *((w.say(f"heads.{k}"), row) for k, row in totals.items()),
    ]
    rows = [
        [label, *(show(row.get(key)) if key in row else "" for key, show in columns.items())] for label, row in named
    ]
    wald = w.say("fit.robust_note", kind=errors) if (errors := standard_errors(w, name)) else None
    heads = w.heads("source", "df", "sum_sq", "mean_sq", "f", "p")
    return w.table(w.say(f"fit.{kind}_caption", model=model_name(w, name)), heads, rows, notes=[wald])
