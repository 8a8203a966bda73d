"""Least squares in R."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from regreport.methods.linear.results import linear_result
from regreport.report.formats.r.calls import covariance_call
from regreport.report.formats.r.checks import checks
from regreport.report.formats.r.models import plots
from regreport.report.formats.r.panel import cluster_code, stretch_code
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, level, number, string, vector
from regreport.report.sections.remedies.stated import stands_alone
from regreport.results.estimates import Number, Tested
from regreport.results.model import ByUnit, df_test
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
        unit = stretch_code(s, m) if s.data.panel else unit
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
    if "by_unit" in u.entry:
        _by_unit(u, u.entry["by_unit"])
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
        rows = f"diag({len(u.model.columns)})[{_places(u, found['terms'])}, ]"
        covariance = "covariance" if u.model.spec.standard_errors else f"vcov({u.m})"
        if found["p_value"] is not None:
            u.s.add(call("linearHypothesis", u.m, rows, f"vcov. = {covariance}", _df(u, "error.df")))


def _df(u: Subject, argument: str = "df") -> str | None:
    """That of the tests, where it is not the residuals'."""
    return f"{argument} = {df_test(u.entry)}" if "clusters" in u.entry else None


def _covariance(u: Subject, m: str, lag: int | None) -> str:
    kind, cluster = u.entry["standard_errors"], u.model.cluster
    if u.s.data.panel and lag is not None:
        return call("panel_newey_west", m, stretch_code(u.s, m), str(lag))
    return covariance_call(kind, m, lag, cluster_code(u.s, cluster, m) if cluster else "")


def _robust_errors(u: Subject, kind: str) -> None:
    s, m, entry = u.s, u.m, linear_result(u.entry)
    s.note("standard_errors")
    if "lone_rows" in entry and kind in LEVERAGE_POWERS:  # vcovHC's own would divide 0 by 0
        omega = f"ifelse(h > 1 - 1e-9, 0, e^2 / (1 - h)^{LEVERAGE_POWERS[kind]})"
        s.add(f"covariance <- vcovHC({m}, omega = function(e, h, df) {omega})")
    else:
        s.add(f"covariance <- {_covariance(u, m, entry.get('newey_west_lag'))}")
    shown = "covariance"
    if "lone_rows" in entry:
        estimated = [row for name, row in entry["coefficients"].items() if name not in entry["aliased"]]
        untested = [str(place) for place, row in enumerate(estimated, 1) if row["std_error"] is None]
        shown = s.variable("defined")
        s.note("lone_rows")
        s.add(f"{shown} <- covariance", f"diag({shown})[{vector(untested)}] <- NA")
    s.add(call("coeftest", m, f"vcov. = {shown}", _df(u)))
    s.add(call("coefci", m, f"vcov. = {shown}", level(s.spec.alpha), _df(u)))
    if entry["f"] and "lone_rows" not in entry:
        if "clusters" in entry:
            s.add(*_clustered_f(u, {"": entry["overall_finding"], **entry["findings"]}, df_test(entry)))
            return
        s.add(f"wald_f({m}, covariance)")
        if len(u.model.formula.terms) > 1 and not entry["aliased"]:
            s.add(f"Anova({m}, vcov. = covariance)")


def _clustered_f(u: Subject, tests: Mapping[str, Tested], df: Number) -> Iterator[str]:
    """Of all terms together, under the key "", and of each. Too few clusters leave a test undefined."""
    tested = [key for key, test in tests.items() if test["p_value"] is not None]
    if "" in tested:
        yield f"wald_f({u.m}, covariance, {df})"
    if len(u.model.terms) > 1 and not u.entry["aliased"] and all(term.label in tested for term in u.model.terms):
        yield f"wald_terms(Anova({u.m}, vcov. = covariance), {df})"
        return
    for term in u.model.terms if not u.entry["aliased"] else ():
        if term.label in tested and len(term.columns) > 1 and not term.within:
            yield f"wald_f({u.m}, covariance, {df}, {_places(u, [term.label])})"


def _by_unit(u: Subject, found: ByUnit) -> None:
    """In a block of its own, so that the model's own covariance keeps its name."""
    s, df = u.s, found["clusters"]["count"] - 1
    s.note("by_unit")
    with s.block("local(", "})"):
        s.add(f"covariance <- {covariance_call('clustered', u.m, None, cluster_code(s, s.unit_column, u.m))}")
        s.add(f"print(coeftest({u.m}, vcov. = covariance, df = {df}))")
        tests = {**found["terms"], **({"": found["overall"]} if found["overall"] else {})}
        s.add(*(f"print({line})" for line in _clustered_f(u, tests, df)))
        for key in (key for key, test in found["curves"].items() if test["statistic"] is not None):
            s.add(f"print(wald_f({u.m}, covariance, {df}, {_places(u, u.entry['curve_findings'][key]['terms'])}))")


def _places(u: Subject, terms: list[str]) -> str:
    return vector(str(column + 1) for term in u.model.terms if term.label in terms for column in term.columns)


def _thesis_figures(u: Subject) -> None:
    s, m, entry = u.s, u.m, linear_result(u.entry)
    s.note("table_values")
    df = df_test(entry) if "clusters" in entry else f"df.residual({m})"
    s.add(f"qt({number(1 - s.spec.alpha / 2)}, {df})")
    if entry["f"]:
        s.add(f"qf({number(1 - s.spec.alpha)}, {entry['f']['df1']}, {df})")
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
    if "remedy" in entry and not stands_alone(s.spec.report, s.analysis.results["models"], u.name):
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
        covariance = _covariance(full, large, pair.get("newey_west_lag"))
        test = call("lmtest::waldtest", small, large, f"vcov = {covariance}")
        full.s.add(call("wald_terms", test, str(pair["df_clusters"])) if "df_clusters" in pair else test)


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
