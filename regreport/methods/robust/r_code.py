"""Robust fits in R."""

from regreport.methods.robust.results import robust_result
from regreport.report.formats.r.models import plots, with_all_rows
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number

CALLS = {
    "lad": ("rq", "tau = 0.5"),
    "huber": ("rlm", "maxit = 200"),
    "bisquare": ("rlm", "psi = psi.bisquare", "maxit = 200"),
    "mm": ("rlm", 'method = "MM"', "maxit = 200", "lqs.control = list(nsamp = 50000)"),
    "lts": ("ltsReg", "nsamp = 5000", "mcd = FALSE"),
}
# Where R's usual figures are not ours: ltsReg reweights its estimates, and rq has several kinds of standard error.
READINGS = {"lts": "{}$raw.coefficients", "lad": 'summary({}, se = "nid")'}


def _is_grafted(u: Subject) -> bool:
    """R cannot predict from raw LTS, and stops a robust fit at an aliased column. An `lm` can carry the estimates."""
    return u.model.spec.fit == "lts" or bool(u.entry["aliased"])


def fit(u: Subject, formula: str) -> None:
    s, m, kind = u.s, u.m, u.model.spec.fit
    function, *options = CALLS[kind]
    fitting = u.fit_call(function, formula, *options)
    if not _is_grafted(u):
        s.add(f"{m} <- {fitting}")
        return
    robust = u.own("robust")
    s.add(f"{m} <- {u.fit_call('lm', formula)}")
    if u.entry["aliased"]:
        s.note("aliased_robust")
        fitting = call(function, f"{u.y} ~ {'' if u.model.formula.intercept else '0 + '}predictors({m})", *options)
    s.add(f"{robust} <- {fitting}")
    s.note("graft")
    estimates = READINGS[kind].format(robust) if kind == "lts" else f"coef({robust})"
    s.add(f"{m}$coefficients[!is.na(coef({m}))] <- {estimates}")


def summary(u: Subject) -> None:
    s, m, kind, df = u.s, u.own("robust") if _is_grafted(u) else u.m, u.model.spec.fit, u.entry["df_residual"]
    has_errors = any(row["std_error"] for row in u.entry["coefficients"].values())
    if not robust_result(u.entry)["unique"]:
        s.note("not_unique")
    if kind == "lts" or not has_errors:
        s.add(f"coef({u.m})", f"{m}$raw.scale" if kind == "lts" else None)
        return
    if kind == "lad":
        s.add(f"estimates <- coef({READINGS[kind].format(m)})")
    else:
        s.add(f"{m}$s", f"estimates <- coef(summary({m}))")
    s.add(f"margin <- estimates[, 2] * qt({number(1 - s.spec.alpha / 2)}, {df})")
    p = f"p = 2 * pt(-abs(estimates[, 3]), {df})"
    s.add(f"cbind(estimates[, 1:3, drop = FALSE], {p}, lower = coef({m}) - margin, upper = coef({m}) + margin)")


def closer_look(u: Subject) -> None:
    plots(u)
    if not _is_grafted(u):
        with_all_rows(u, "coef")
    u.s.note("least_squares")
    u.s.add(f"summary({u.fit_call('lm', f'formula({u.m})')})")


SLOTS = EstimatorCode(
    packages={"MASS": ("rlm", "psi.bisquare"), "quantreg": ("rq",), "robustbase": ("ltsReg",)},
    helpers=None,
    fit=fit,
    sheet_call=lambda model: READINGS.get(model.fit, "{}").format(call(*CALLS[model.fit])),
    response="model[[1]]",
    fitted=lambda u: f"predict({u.m})" if _is_grafted(u) else f"fitted({u.m})",
    predict_option=None,
    summary=summary,
    closer_look=closer_look,
    interval=None,
    nested_test=None,
)
