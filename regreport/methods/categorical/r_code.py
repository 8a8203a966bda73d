"""Ordinal and multinomial models in R."""

from pathlib import Path

from regreport.formula.syntax import Name
from regreport.formula.terms import label
from regreport.methods.categorical.results import category_result
from regreport.report.formats.r.models import with_all_rows
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, strings, vector
from regreport.results.predictors import predictors
from regreport.results.whole import Comparison
from regreport.spec.model import Model

# The default tolerances stop some digits short of the maximum.
CALLS = {
    "ordinal": ("polr", "Hess = TRUE", "control = list(reltol = 1e-14, maxit = 1000)"),
    "multinomial": (
        "multinom",
        "Hess = TRUE",
        "model = TRUE",
        "trace = FALSE",
        "reltol = 1e-14",
        "maxit = 1000",
        "MaxNWts = 10000",
    ),
}


def fit(u: Subject, formula: str) -> None:
    response = u.code(u.model.formula.response)
    levels = call("factor", response, f"levels = {strings(category_result(u.entry)['categories'])}")
    function, *options = CALLS[u.model.spec.fit]
    formula = (f"droplevels({levels})" if u.in_fold else levels) + formula.removeprefix(response)
    entry, is_ordinal = category_result(u.entry), "thresholds" in u.entry
    if is_ordinal and entry["separated"] and not (u.model.spec.select or entry["aliased"]):  # R's own start fails
        options.append(f"start = c(numeric({len(entry['coefficients'])}), 1:{len(entry['thresholds'])})")
    if u.model.spec.select and not is_ordinal and not u.in_fold:
        u.s.note("categories.refitting")
        u.s.add(*(f'.S3method("{step}", "multinom", getS3method("{step}", "default"))' for step in ("add1", "drop1")))
        u.s.add('.S3method("nobs", "multinom", function(object, ...) nrow(object$fitted.values))')
    u.s.add(f"{u.m} <- {u.fit_call(function, formula, *options)}")
    kept = [
        t for t in u.model.formula.terms if any(c.name not in entry["aliased"] for c in u.model.columns if c.term == t)
    ]
    if not is_ordinal and len(kept) < len(entry["terms"]) and not u.model.spec.select:
        u.s.note("categories.redundant")
        u.s.add(f"{u.m} <- update({u.m}, . ~ {u.terms(kept)})")
    if u.in_fold:
        _fill_aliases(u)


def _fill_aliases(u: Subject) -> None:
    if u.entry["aliased"] and "thresholds" in u.entry:
        u.s.note("categories.aliased")
        u.s.add(f"{u.m}$coefficients <- with_zeros({u.m})")


def sheet_call(model: Model) -> str:
    return {"ordinal": "polr(Hess = TRUE)", "multinomial": "multinom(reltol = 1e-12)"}[model.fit]


def summary(u: Subject) -> None:
    s, m, entry = u.s, u.m, category_result(u.entry)
    if not entry["converged"]:
        s.note("not_converged")
        s.add(f"coef({m})")
        return
    if entry["separated"]:
        s.note("separated")
    s.note("categories.estimates")
    s.add(f"wald_table({m}, {number(s.spec.alpha)})", f"likelihood_summary({m})")
    if len(entry["terms"]) - len(entry["aliased"]) > 1 or any(len(t.columns) > 1 for t in u.model.terms[1:]):
        s.note("categories.terms")
        s.add(f"Anova({m})")
    for found in entry["curve_findings"].values():
        rest = [term for term in u.model.formula.terms if label(term) not in found["terms"]]
        s.add(f"anova(update({m}, . ~ {u.terms(rest)}, data = {u.rows}[rownames({m}$model), ]), {m})")
    if entry["goodness_of_fit"]:
        s.note("categories.goodness")
        s.add(f"goodness_of_fit({m})")
    if parallel := entry.get("parallel_lines"):
        s.note("categories.parallel")
        s.add(call("parallel_lines", m, "free = TRUE" if parallel["test"] == "likelihood_ratio" else None))
        if "unordered" in parallel:
            s.note("categories.unordered")
            s.add(f"unordered <- {u.fit_call(CALLS['multinomial'][0], f'formula({m})', *CALLS['multinomial'][1:])}")
            s.add("Anova(unordered)" if len(entry["terms"]) > 1 else "likelihood_summary(unordered)")
    _fill_aliases(u)


def closer_look(u: Subject) -> None:
    model = u.model
    # A column that others were derived from cannot be set by itself.
    plain = {key: one.base for key, one in predictors(model).items() if isinstance(one.base, Name)}
    for key, profile in category_result(u.entry)["profiles"].items():
        if (node := plain.get(key)) and all(node.name in str(form) for form in predictors(model)[key].forms):
            is_text = model.data.table.columns[node.name].has_levels
            ends = [profile["values"][at] for at in (profile["start"], profile["end"])]
            values = vector((string(v) if is_text else v) if isinstance(v, str) else number(v) for v in ends)
            u.s.add(call("mean_probabilities", u.m, u.rows, string(u.s.column_name(node.name)), values))
    with_all_rows(u, "coef")


def nested_test(full: Subject, pair: Comparison, *fits: str) -> None:
    full.s.add(call("anova", *fits))


SLOTS = EstimatorCode(
    packages={"MASS": ("polr",), "nnet": ("multinom",), "car": ("Anova",)},
    helpers=Path(__file__).with_suffix(".R"),
    fit=fit,
    sheet_call=sheet_call,
    response="model[[1]]",
    fitted=lambda u: f"predict({u.m})",
    predict_option=None,
    summary=summary,
    closer_look=closer_look,
    interval=None,
    nested_test=nested_test,
)
