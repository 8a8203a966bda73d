"""Generalized linear models in R."""

from pathlib import Path

from regreport.formula.terms import Term, label
from regreport.methods.glm.results import glm_result, quasi_poisson
from regreport.report.formats.r.models import plots, with_all_rows
from regreport.report.formats.r.predictions import by_standard_errors
from regreport.report.formats.r.slots import EstimatorCode
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, level, number, string, vector
from regreport.results.whole import Comparison
from regreport.spec.model import Model

FAMILIES = {
    "logistic": "family = binomial",
    "probit": 'family = binomial(link = "probit")',
    "poisson": "family = poisson",
    "gamma": 'family = Gamma(link = "log")',
}


def fit(u: Subject, formula: str) -> None:
    kind, entry = u.model.spec.fit, glm_result(u.entry)
    if kind == "firth":
        made = u.fit_call("glm", formula, FAMILIES["logistic"], "method = firth_fit")
    elif kind != "negative_binomial":
        made = u.fit_call("glm", formula, FAMILIES[kind])
    elif entry["theta"] is None and not u.in_fold:  # glm.nb() would give up at some huge theta, or fail
        u.s.note("infinite_theta")
        made = u.fit_call("glm", formula, FAMILIES["poisson"])
    else:
        made = u.fit_call("glm.nb", formula)
    u.s.add(f"{u.m} <- {made}")


def sheet_call(model: Model) -> str | None:
    """Where it is not glm() with a family's default link."""
    if model.fit == "negative_binomial":
        return "glm.nb()"
    return call("glm", FAMILIES[model.fit]) if model.fit in ("gamma", "probit") else None


def summary(u: Subject) -> None:
    s, m, entry, is_gamma = u.s, u.m, glm_result(u.entry), u.model.spec.fit == "gamma"
    if "penalized" in entry:
        _penalized(u)
        return
    s.add(f"summary({m})")
    if not entry["converged"]:
        s.note("not_converged")
        return
    if entry["separated"]:
        s.note("separated")
    has_ratios = entry["effect_scale"] != "latent"
    s.note("ratios" if has_ratios else "limits")
    if is_gamma:
        s.add(_t_limits(u, m))
    else:
        s.add(f"limits <- confint.default({m}, {level(s.spec.alpha)})")
    s.add("limits", *([f"exp(cbind(ratio = coef({m}), limits))"] if has_ratios else []))
    _wald_and_marginal(u)
    criteria = f"AIC = AIC({m}), BIC = BIC({m})"
    if "theta" in entry and entry["theta"] is None:  # it still counts as a parameter
        criteria = f"AIC = AIC({m}) + 2, BIC = BIC({m}) + log(nobs({m}))"
    s.add(f"data.frame({criteria}, R2 = 1 - deviance({m}) / {m}$null.deviance)")
    if "nagelkerke_r2" in entry:
        s.add(f"likelihood_r2({m})")
    if entry.get("theta"):
        _theta(u)
        return
    if entry["deviance_tests"]:
        test = string("F" if is_gamma else "Chisq")
        s.note("deviance")
        s.add(f"anova({_null(u, m)}, {m}, test = {test})")
        s.add(f"anova({m}, test = {test})", call("Anova", m, 'test.statistic = "F"' if is_gamma else None))
        s.add(*_curves(u, m, test))
    _of_event(u)
    if found := entry.get("overdispersion"):
        s.note("overdispersion")
        s.add(f'pearson <- sum(resid({m}, "pearson")^2)')
        p = f"pchisq(pearson, df.residual({m}), lower.tail = FALSE)"
        s.add(f"data.frame(pearson, ratio = pearson / df.residual({m}), p = {p})")
        if not found["passed"]:
            s.note("quasi_poisson")
            s.add(f"quasi_fit <- {_quasi(m)}", "summary(quasi_fit)")
            s.add(_t_limits(u, "quasi_fit"), "exp(cbind(ratio = coef(quasi_fit), limits))")
            if entry["deviance_tests"]:
                s.add(f'anova({_null(u, "quasi_fit")}, quasi_fit, test = "F")')
                s.add('anova(quasi_fit, test = "F")', 'Anova(quasi_fit, test.statistic = "F")')
                s.add(*_curves(u, "quasi_fit", '"F"'))


def _of_event(u: Subject) -> None:
    s, m, entry = u.s, u.m, glm_result(u.entry)
    if entry.get("classification"):
        s.note("classification")
        s.add(f"classification({m}$y, fitted({m}))")
    if "passed" in entry["tests"].get("hosmer_lemeshow", {}):
        s.add(f"hosmer_lemeshow({m})")


def _wald_and_marginal(u: Subject) -> None:
    s, m, entry = u.s, u.m, glm_result(u.entry)
    if "wald_tests" in entry and (entry["wald_tests"] or s.spec.report.base == "thesis"):
        s.note("wald")
        s.add(f"cbind(wald = coef(summary({m}))[, 3]^2)")
        s.add(*(f"wald_test({m}, {u.entry['terms'].index(term) + 1})" for term in entry["wald_tests"]))
    if found := entry.get("marginal_effects"):
        s.note("marginal")
        places = [str(place) for place, column in enumerate(u.model.columns, 1) if column.name in found]
        s.add(f"marginal_effects({m}, {vector(places)}, {number(s.spec.alpha)})")


def _theta(u: Subject) -> None:
    s, m = u.s, u.m
    s.note("against_poisson")
    s.add(f"poisson_fit <- {u.fit_call('glm', f'formula({m})', FAMILIES['poisson'])}")
    s.add(f"ratio <- 2 * c(logLik({m}) - logLik(poisson_fit))")
    s.add(f"data.frame(theta = {m}$theta, se = {m}$SE.theta, ratio, p = pchisq(ratio, 1, lower.tail = FALSE) / 2)")
    s.add(f"data.frame(log_lik = c(logLik(poisson_fit), logLik({m})), AIC = c(AIC(poisson_fit), AIC({m})))")
    if glm_result(u.entry)["deviance_tests"]:
        s.note("held_theta")
        s.add(f"held <- {u.fit_call('glm', f'formula({m})', f'family = negative.binomial({m}$theta)')}")
        test = '"Chisq", dispersion = 1'
        s.add(f"anova({_null(u, 'held')}, held, test = {test})", f"anova(held, test = {test})", f"Anova({m})")
        s.add(*_curves(u, "held", test))


def _penalized(u: Subject) -> None:
    s, m, entry = u.s, u.m, glm_result(u.entry)
    s.note("penalized")
    s.add(f"found <- firth_table({m}, {number(s.spec.alpha)})", "found", 'exp(found[c("estimate", "lower", "upper")])')
    s.add(f"null <- {call('update', _null(u, m), 'method = glm.fit')}")
    s.add(f"data.frame(null = deviance(null), deviance = deviance({m}), R2 = 1 - deviance({m}) / deviance(null))")
    s.add(f"likelihood_r2({m}, deviance(null))")
    s.add(f"c(penalized_deviance = {m}$penalized)")
    if entry["deviance_tests"]:
        s.note("deviance")
        s.add(f"firth_tests({m})")
        for found in entry["curve_findings"].values():
            places = vector(str(entry["terms"].index(term) + 1) for term in found["terms"])
            s.add(f"firth_test({m}, {places})")
    _of_event(u)


def _t_limits(u: Subject, m: str) -> str:
    margin = f"sqrt(diag(vcov({m}))) * qt({number(1 - u.s.spec.alpha / 2)}, df.residual({m}))"
    return f"limits <- coef({m}) + outer({margin}, c(lower = -1, upper = 1))"


def _null(u: Subject, m: str) -> str:
    return _with_terms(u, m, [])


def _with_terms(u: Subject, m: str, terms: list[Term]) -> str:
    rows = f"data = {u.rows}[names({m}$y), ]" if u.entry["rows_incomplete"] else None
    return call("update", m, f". ~ {u.terms(terms)}", rows)


def _curves(u: Subject, m: str, test: str) -> list[str]:
    """The terms of each curve together."""
    curves = [found["terms"] for found in u.entry["curve_findings"].values()]
    rests = [[term for term in u.model.formula.terms if label(term) not in own] for own in curves]
    return [f"anova({_with_terms(u, m, rest)}, {m}, test = {test})" for rest in rests]


def _quasi(m: str) -> str:
    return f"update({m}, family = quasipoisson)"


def closer_look(u: Subject) -> None:
    if glm_result(u.entry)["most_influential"]:
        u.s.note("influence")
        for m in [u.m, _quasi(u.m)] if quasi_poisson(u.entry) else [u.m]:
            u.s.add(f"head(sort(cooks.distance({m}), decreasing = TRUE), 3)")
    plots(u, has_own=True)
    with_all_rows(u, "coef")


def interval(u: Subject, cases: str, kind: str) -> None:
    """It is made on the link's scale."""
    is_quasi = bool(quasi_poisson(u.entry))
    u.s.add(f"p <- predict({_quasi(u.m) if is_quasi else u.m}, {cases}, se.fit = TRUE)")
    by_standard_errors(u, "p$se.fit", f"df.residual({u.m})" if is_quasi or u.model.spec.fit == "gamma" else None)
    u.s.add(f"p[] <- family({u.m})$linkinv(p)")


def nested_test(full: Subject, pair: Comparison, *fits: str) -> None:
    test = string("F" if pair["test"] == "f" else "Chisq")
    if pair["kind"] == "negative_binomial":  # either may be a Poisson fit, which anova() would not take
        full.s.add(f"fall <- c({', '.join(f'-2 * logLik({one})' for one in fits)})")
        p = f"pchisq(-diff(fall), {pair['df']}, lower.tail = FALSE)"
        full.s.add(f"data.frame(reduced = fall[1], full = fall[2], ratio = -diff(fall), p = {p})")
        return
    full.s.add(call("anova", *(map(_quasi, fits) if "poisson" in pair else fits), f"test = {test}"))


SLOTS = EstimatorCode(
    packages={"car": ("Anova",), "MASS": ("glm.nb", "negative.binomial")},
    helpers=Path(__file__).with_suffix(".R"),
    fit=fit,
    sheet_call=sheet_call,
    response="y",
    fitted=lambda u: f"fitted({u.m})",
    predict_option='type = "response"',
    summary=summary,
    closer_look=closer_look,
    interval=interval,
    nested_test=nested_test,
)
