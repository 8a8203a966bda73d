"""What is printed and drawn for a fitted model, by its family."""

from regreport.engine.sandwich import newey_west_lag
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, number, string, vector

SMALLEST_RSS = 1e-7  # car takes less for zero, and stops
MOST_ROWS_PLOTTED = 10_000
LEVERAGE_POWERS = {"hc2": 1, "hc3": 2}


def _level(u: Subject) -> str:
    return f"level = {number(round(1 - u.s.spec.alpha, 12))}"


def linear(u: Subject) -> None:
    s, m, model = u.s, u.m, u.model
    s.add(f"summary({m})", f"{m}$rho" if model.spec.fit == "cochrane_orcutt" else None)
    if not model.fit.df_residual or model.fit.is_perfect:
        return
    if model.spec.standard_errors:
        _robust_errors(u, model.spec.standard_errors)
    else:
        s.add(f"confint({m}, {_level(u)})")
        _anova(u)
    likelihood = [f"AIC = AIC({m})", f"BIC = BIC({m})"] if model.spec.fit == "ols" else []
    s.add(call("data.frame", *likelihood, f"PRESS = press({m})"))


def _anova(u: Subject) -> None:
    s, m, terms = u.s, u.m, u.model.formula.terms
    if terms:
        s.note("anova" if len(terms) > 1 else "anova_one")
        s.add(f"anova({m})")
    if len(terms) > 1:
        suits_car = any(len(term) > 1 for term in terms) and u.model.linear.rss > SMALLEST_RSS
        if suits_car or (u.model.spec.fit == "cochrane_orcutt" and not u.model.fit.aliases):
            s.add(f"Anova({m}, type = 2)")
        else:
            s.add(f'drop1({m}, test = "F")')


def _robust_errors(u: Subject, kind: str) -> None:
    s, m, fit = u.s, u.m, u.model.linear
    s.note("standard_errors")
    if kind == "newey_west":
        s.add(f"covariance <- NeweyWest({m}, lag = {newey_west_lag(fit.n)}, prewhite = FALSE)")
    elif "lone_rows" in u.entry and kind in LEVERAGE_POWERS:  # vcovHC's own would divide 0 by 0
        omega = f"ifelse(h > 1 - 1e-9, 0, e^2 / (1 - h)^{LEVERAGE_POWERS[kind]})"
        s.add(f"covariance <- vcovHC({m}, omega = function(e, h, df) {omega})")
    else:
        s.add(f"covariance <- vcovHC({m}, type = {string(kind.upper())})")
    shown = "covariance"
    if "lone_rows" in u.entry:
        untested = fit.lacks_robust_error(fit.solution.r_inverse).nonzero()[0] + 1
        shown = s.variable("defined")
        s.note("lone_rows")
        s.add(f"{shown} <- covariance", f"diag({shown})[{vector(map(str, untested))}] <- NA")
    s.add(f"coeftest({m}, vcov. = {shown})", f"coefci({m}, vcov. = {shown}, {_level(u)})")
    if fit.df_model and "lone_rows" not in u.entry:
        s.add(f"wald_f({m}, covariance)")
        if len(u.model.formula.terms) > 1 and not fit.aliases:
            s.add(f"Anova({m}, vcov. = covariance)")


def glm(u: Subject) -> None:
    s, m, kind = u.s, u.m, u.model.spec.fit
    s.add(f"summary({m})")
    if not u.model.fit.converged:
        s.note("not_converged")
        return
    if u.entry["separated"]:
        s.note("separated")
    s.note("ratios")
    if kind == "gamma":
        s.add(_t_limits(u, m))
    else:
        s.add(f"limits <- confint.default({m}, {_level(u)})")
    s.add("limits", f"exp(cbind(ratio = coef({m}), limits))")
    s.add(f"data.frame(AIC = AIC({m}), BIC = BIC({m}), R2 = 1 - deviance({m}) / {m}$null.deviance)")
    if u.entry["deviance_tests"]:
        test = string("F" if kind == "gamma" else "Chisq")
        s.note("deviance")
        s.add(f"anova({_null(u, m)}, {m}, test = {test})")
        s.add(f"anova({m}, test = {test})", call("Anova", m, 'test.statistic = "F"' if kind == "gamma" else None))
    if u.entry.get("classification"):
        s.note("classification")
        s.add(f"classification({m}$y, fitted({m}))")
    if found := u.entry.get("overdispersion"):
        s.note("overdispersion")
        s.add(f'pearson <- sum(resid({m}, "pearson")^2)')
        p = f"pchisq(pearson, df.residual({m}), lower.tail = FALSE)"
        s.add(f"data.frame(pearson, ratio = pearson / df.residual({m}), p = {p})")
        if not found["passed"]:
            s.note("quasi_poisson")
            s.add(f"quasi_fit <- update({m}, family = quasipoisson)", "summary(quasi_fit)")
            s.add(_t_limits(u, "quasi_fit"), "exp(cbind(ratio = coef(quasi_fit), limits))")
            if u.entry["deviance_tests"]:
                s.add(f'anova({_null(u, "quasi_fit")}, quasi_fit, test = "F")')
                s.add('anova(quasi_fit, test = "F")', 'Anova(quasi_fit, test.statistic = "F")')


def _t_limits(u: Subject, m: str) -> str:
    margin = f"sqrt(diag(vcov({m}))) * qt({number(1 - u.s.spec.alpha / 2)}, df.residual({m}))"
    return f"limits <- coef({m}) + outer({margin}, c(lower = -1, upper = 1))"


def _null(u: Subject, m: str) -> str:
    rows = f"data = {u.rows}[names({m}$y), ]" if u.entry["rows_incomplete"] else None
    return call("update", m, f". ~ {u.terms([])}", rows)


def robust(u: Subject) -> None:
    s, m, kind, fit = u.s, u.own("robust") if u.is_grafted else u.m, u.model.spec.fit, u.model.fit
    has_errors = any(row["std_error"] for row in u.entry["coefficients"].values())
    if not u.entry["unique"]:
        s.note("not_unique")
    if kind == "lts" or not has_errors:
        s.add(f"coef({u.m})", f"{m}$raw.scale" if kind == "lts" else None)
        return
    if kind == "lad":
        s.add(f'estimates <- coef(summary({m}, se = "nid"))')
    else:
        s.add(f"{m}$s", f"estimates <- coef(summary({m}))")
    margin = f"estimates[, 2] * qt({number(1 - s.spec.alpha / 2)}, {fit.df_residual})"
    p = f"p = 2 * pt(-abs(estimates[, 3]), {fit.df_residual})"
    s.add(f"margin <- {margin}")
    s.add(f"cbind(estimates[, 1:3, drop = FALSE], {p}, lower = coef({m}) - margin, upper = coef({m}) + margin)")


def loess(u: Subject) -> None:
    u.s.add(f"summary({u.m})", f"c(sigma = {u.m}$s, parameters = {u.m}$enp)")


SUMMARIES = {"linear": linear, "glm": glm, "robust": robust, "loess": loess}


def fitted(u: Subject) -> str:
    """Where coefficients were put into an `lm`, its own fitted values are not theirs."""
    if u.model.spec.fit == "cochrane_orcutt":
        return f"predict({u.m}, {u.rows}[rownames({u.m}$model), ])"
    return f"predict({u.m})" if u.is_grafted else f"fitted({u.m})"


def influence(u: Subject) -> None:
    if not u.entry.get("most_influential"):
        return
    u.s.note("influence")
    if u.model.method.name == "linear":
        u.s.add(f"unusual_rows({u.m})")
    else:
        u.s.add(f"head(sort(cooks.distance({u.m}), decreasing = TRUE), 3)")


def plots(u: Subject) -> None:
    s, m, model = u.s, u.m, u.model
    if not model.formula.terms or model.fit.is_perfect or not model.fit.df_residual:
        return
    s.note("plots")
    if model.method.name in ("linear", "glm") and model.fit.converged and model.fit.n <= MOST_ROWS_PLOTTED:
        s.add("par(mfrow = c(2, 2))", f"plot({m})", "par(mfrow = c(1, 1))")
    else:
        labels = [f"{axis}lab = {string(s.say(f'r_code.axes.{axis}'))}" for axis in "xy"]
        s.add(call("plot", fitted(u), f"{u.y} - {fitted(u)}", *labels), "abline(h = 0, lty = 2)")
