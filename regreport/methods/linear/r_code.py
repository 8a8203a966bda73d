"""Least squares in R."""

from dataclasses import replace
from pathlib import Path

from regreport.methods.linear.results import linear_result
from regreport.report.formats.r.calls import covariance_call
from regreport.report.formats.r.checks import checks
from regreport.report.formats.r.models import plots
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, level, number, string, vector
from regreport.results.whole import Comparison

SMALLEST_RSS = 1e-7  # car takes less for zero, and stops
LEVERAGE_POWERS = {"hc2": 1, "hc3": 2}


def fit(u: Subject, formula: str) -> None:
    s, m, is_tight = u.s, u.m, linear_result(u.entry)["nearly_aliased"]
    if is_tight:
        s.note("tolerance")
    s.add(f"{m} <- {u.fit_call('lm', formula, 'tol = 1e-12' if is_tight else None)}")
    if u.model.can.is_differenced:
        unit = f"{s.unit}[rownames({m}$model)]" if s.unit else None
        s.add(f"{m} <- {call('cochrane_orcutt', m, unit)}")


def fitted(u: Subject) -> str:
    """A differenced fit's own are those of the differenced rows."""
    return f"predict({u.m}, {u.rows}[rownames({u.m}$model), ])" if u.model.can.is_differenced else f"fitted({u.m})"


def summary(u: Subject) -> None:
    s, m, model = u.s, u.m, u.model
    s.add(f"summary({m})", f"{m}$rho" if model.can.is_differenced else None)
    if u.entry["perfect_fit"]:
        return
    if model.spec.standard_errors:
        _robust_errors(u, model.spec.standard_errors)
    else:
        s.add(f"confint({m}, {level(s.spec.alpha)})")
        _anova(u)
    if not u.entry["aliased"] and "lone_rows" not in u.entry:
        _curves(u)
    likelihood = [f"AIC = AIC({m})", f"BIC = BIC({m})"] if model.can.likelihood else []
    s.add(call("data.frame", *likelihood, f"PRESS = press({m})"))
    if s.spec.report.base == "thesis":
        _thesis_figures(u)


def _anova(u: Subject) -> None:
    s, m, terms = u.s, u.m, u.model.formula.terms
    if terms:
        s.note("anova" if len(terms) > 1 else "anova_one")
        s.add(f"anova({m})")
    if len(terms) > 1:
        rss = linear_result(u.entry)["anova"]["residual"]["sum_sq"] or 0
        suits_car = any(len(term) > 1 for term in terms) and rss > SMALLEST_RSS
        if suits_car or (u.model.can.is_differenced and not u.entry["aliased"]):
            s.add(f"Anova({m}, type = 2)")
        else:
            s.add(f'drop1({m}, test = "F")')


def _curves(u: Subject) -> None:
    """The terms of each curve together, by their places among the coefficients."""
    for found in u.entry["curve_findings"].values():
        places = [str(column + 1) for term in u.model.terms if term.label in found["terms"] for column in term.columns]
        rows = f"diag({len(u.model.columns)})[{vector(places)}, ]"
        covariance = "covariance" if u.model.spec.standard_errors else f"vcov({u.m})"
        if found["p_value"] is not None:
            u.s.add(call("linearHypothesis", u.m, rows, f"vcov. = {covariance}"))


def _robust_errors(u: Subject, kind: str) -> None:
    s, m, entry = u.s, u.m, linear_result(u.entry)
    s.note("standard_errors")
    if "lone_rows" in entry and kind in LEVERAGE_POWERS:  # vcovHC's own would divide 0 by 0
        omega = f"ifelse(h > 1 - 1e-9, 0, e^2 / (1 - h)^{LEVERAGE_POWERS[kind]})"
        s.add(f"covariance <- vcovHC({m}, omega = function(e, h, df) {omega})")
    else:
        s.add(f"covariance <- {covariance_call(kind, m, entry.get('newey_west_lag'))}")
    shown = "covariance"
    if "lone_rows" in entry:
        estimated = [row for name, row in entry["coefficients"].items() if name not in entry["aliased"]]
        untested = [str(place) for place, row in enumerate(estimated, 1) if row["std_error"] is None]
        shown = s.variable("defined")
        s.note("lone_rows")
        s.add(f"{shown} <- covariance", f"diag({shown})[{vector(untested)}] <- NA")
    s.add(f"coeftest({m}, vcov. = {shown})", f"coefci({m}, vcov. = {shown}, {level(s.spec.alpha)})")
    if entry["f"] and "lone_rows" not in entry:
        s.add(f"wald_f({m}, covariance)")
        if len(u.model.formula.terms) > 1 and not entry["aliased"]:
            s.add(f"Anova({m}, vcov. = covariance)")


def _thesis_figures(u: Subject) -> None:
    s, m, entry = u.s, u.m, linear_result(u.entry)
    s.note("table_values")
    s.add(f"qt({number(1 - s.spec.alpha / 2)}, df.residual({m}))")
    if entry["f"]:
        s.add(f"qf({number(1 - s.spec.alpha)}, {entry['f']['df1']}, df.residual({m}))")
    if entry["f"] and entry["contributions"]:
        s.note("contributions")
        s.add(f"contributions({m})")
        s.add(f"term_contributions({m})" if any(len(term.columns) > 1 for term in u.model.terms) else None)
        s.add(f"c(R = sqrt(summary({m})$r.squared))")
    if entry.get("excluded"):
        s.note("excluded")
        selected = f"update({m}, weights = NULL)" if u.model.spec.estimates_weights else m
        s.add(f"excluded_variables({selected}, . ~ {u.terms(u.model.candidates.terms)})")


def closer_look(u: Subject) -> None:
    s, m, entry = u.s, u.m, linear_result(u.entry)
    if u.model.can.is_least_squares and entry["prediction_interval"]["coverage"] and not entry["perfect_fit"]:
        band = f'predict({m}, interval = "prediction", level = {number(s.spec.predict.level)})'
        s.note("coverage")
        s.add(f"band <- suppressWarnings({band})", f"head({u.undone('band')})")
        s.add(f"y <- {u.y}", 'c(coverage = mean(band[, "lwr"] <= y & y <= band[, "upr"]))')
    if entry["most_influential"]:
        s.note("influence")
        s.add(f"unusual_rows({m})")
    plots(u, has_own=True)
    if "remedy" in entry:
        _original(u)


def _original(u: Subject) -> None:
    """The same terms without the remedies, and their tests."""
    s, model = u.s, u.model
    s.note("original")
    plain = model.without_remedies(s.analysis.models.values())
    before = replace(u, model=plain, m=s.variable("original"), rows=s.train)
    if u.entry["rows_incomplete"] and (model.spec.select or model.weights):
        before.rows = s.variable("same_rows")
        complete = call("model.frame", u.formula(model.candidates), s.train, u.weights)
        s.add(f"{before.rows} <- {s.train}[rownames({complete}), ]")
    formula = f"{u.code(plain.formula.response)} ~ {u.terms(plain.formula.terms)}"
    s.add(f"{before.m} <- {before.fit_call('lm', formula)}", f"summary({before.m})")
    checks(before, u.entry["remedy"]["original"]["tests"])


def interval(u: Subject, cases: str, kind: str) -> None:
    options = f"interval = {string(kind)}", f"level = {number(u.s.spec.predict.level)}"
    u.s.add(f"p <- {call('predict', u.m, cases, *options, _spread(u, cases) if kind == 'prediction' else None)}")


def _spread(u: Subject, cases: str) -> str | None:
    """The variance of a new observation, where it is not simply the model's."""
    if u.model.spec.estimates_weights:
        return f"weights = 1 / {u.spread}({cases})^2"
    if weights := u.model.weights:
        return f"weights = with({cases}, {u.code(weights)})"
    return f"pred.var = sigma({u.m})^2 / (1 - {u.m}$rho^2)" if u.model.can.is_differenced else None


def nested_test(full: Subject, pair: Comparison, small: str, large: str) -> None:
    full.s.add(call("anova", small, large))
    # `waldtest` needs models that differ by whole terms, and a covariance that has no gaps.
    if "robust" in pair and pair["robust"]["p_value"] is not None and pair["added"] and "lone_rows" not in full.entry:
        covariance = covariance_call(full.entry["standard_errors"], large, pair.get("newey_west_lag"))
        full.s.add(call("lmtest::waldtest", small, large, f"vcov = {covariance}"))


SLOTS = EstimatorCode(
    packages={"lmtest": ("coeftest", "coefci"), "car": ("Anova", "linearHypothesis")},
    helpers=Path(__file__).with_suffix(".R"),
    fit=fit,
    sheet_call=lambda _: None,
    response="model[[1]]",
    fitted=fitted,
    predict_option=None,
    summary=summary,
    closer_look=closer_look,
    interval=interval,
    nested_test=nested_test,
)
