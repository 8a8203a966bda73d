"""A model's equation, its goodness of fit and its analysis of variance."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.report.blocks import Block, Table
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.names import coefficient_name, spoken
from regreport.report.writer import Writer, code, paragraph

OVERFIT_GAP = 0.2  # between adjusted and predicted R², the usual rule of thumb


def is_tested(entry: Json) -> bool:
    """Whether any of a model's coefficients has a p-value."""
    return any(row["p_value"] is not None for row in entry["coefficients"].values())


def caveats(w: Writer, name: str) -> list[Markup | None]:
    """What a reader must know before trusting any figure of this model."""
    entry = w.results["models"][name]
    perfect = "fit.perfect" if entry["df_residual"] else "fit.saturated"
    return [
        None if entry["converged"] else w.say("fit.not_converged"),
        w.say(perfect) if entry["perfect_fit"] else None,
        w.listed("fit.from_response", [code(term) for term in entry["from_response"]]),
        w.listed("fit.aliased", [coefficient_name(w, term) for term in entry["aliased"]]),
        _lone_rows(w, entry["lone_rows"]) if "lone_rows" in entry else None,
    ]


def _lone_rows(w: Writer, lone: Json) -> Markup | None:
    more = lone["count"] - len(lone["rows"])
    others = [w.say("fit.other_rows", count=w.numbers.count(more))] if more else []
    return w.listed("fit.lone_rows", [*map(str, lone["rows"]), *others])


def standard_errors(w: Writer, name: str) -> str:
    """The name of the model's robust standard errors; empty for the classical ones."""
    kind = w.results["models"][name].get("standard_errors", "")
    return "Newey–West" if kind == "newey_west" else str(kind.upper())


def explained(w: Writer, name: str, key: str = "fit.explained") -> Markup:
    entry, response = w.results["models"][name], spoken(w, w.analysis.models[name].formula.response)
    if entry["f"] is None:
        return w.say("fit.mean_only", response=response)
    if "weights" in entry or "rho" in entry:
        key = "fit.explained_weighted" if "weights" in entry else "fit.explained_differenced"
    key = key if entry["intercept"] else "fit.explained_from_zero"
    return w.say(key, response=response, percent=w.numbers.percent(entry["r2"]), r2=w.numbers.share(entry["r2"]))


def overall_test(w: Writer, name: str) -> Markup | None:
    entry, n = w.results["models"][name], w.numbers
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
    entry, n = w.results["models"][name], w.numbers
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
    adjusted, held_out = entry["adj_r2"], entry["predicted_r2"]
    judged = entry["f"] and not entry["perfect_fit"]
    opening = paragraph(
        w.say("fit.opening", table=table.ref),
        explained(w, name),
        w.say("fit.adjusted", **values) if judged else None,
        w.say("fit.predicted", **values) if judged and held_out is not None else None,
        w.say("fit.overfitted") if judged and held_out is not None and adjusted - held_out > OVERFIT_GAP else None,
    )
    return [opening, table, *(_anova(w, name, entry) if entry["f"] else [])]


def model_name(w: Writer, name: str) -> Markup:
    """How a caption refers to a model. One that stands alone needs no name."""
    return w.say("words.the_model") if len(w.results["models"]) == 1 else w.say("words.model", name=w.model(name))


def _anova(w: Writer, name: str, entry: Json) -> list[Block]:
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


def _anova_table(w: Writer, name: str, kind: str, terms: Json, closing: Json) -> Table:
    n = w.numbers
    columns = {"df": n.count, "sum_sq": n.number, "mean_sq": n.number, "statistic": n.statistic, "p_value": w.p_cell}
    named = [
        *((code(term), row) for term, row in terms.items()),
        *((w.say(f"heads.{k}"), row) for k, row in closing.items()),
    ]
    rows = [[label, *(show(row[key]) if key in row else "" for key, show in columns.items())] for label, row in named]
    wald = w.say("fit.robust_note", kind=errors) if (errors := standard_errors(w, name)) else None
    heads = w.heads("source", "df", "sum_sq", "mean_sq", "f", "p")
    return w.table(w.say(f"fit.{kind}_caption", model=model_name(w, name)), heads, rows, notes=[wald])
