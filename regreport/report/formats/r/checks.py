"""Each test of an assumption that ran, by the R function that courses use wherever that one applies."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from regreport.core.assumptions import EXACT_BELOW
from regreport.formula.relations import polynomial_base
from regreport.formula.syntax import Name
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, masked, row_numbers

FAR_FROM_ZERO = 30  # standard deviations; beyond this, lmtest's uncentred powers of the fitted values lose digits

# `e` holds the residuals, `{m}` the model, and `{plain}` the same fit without weights or aliased columns.
ONE_LINE = {
    "shapiro_wilk": "shapiro.test(e)",
    "lilliefors": "lillie.test(e)",
    "anderson_darling": "ad.test(e)",
    "jarque_bera": "jarque.bera.test(e)",
    "white": "white_test(e, predictors({m}))",
    "glejser": "coef(summary(lm(abs(e) ~ predictors({m}))))",
    "park": "coef(summary(lm(log(e^2) ~ predictors({m}))))",
    "goldfeld_quandt": 'gqtest({plain}, order.by = signif(fitted({m}), 10), alternative = "two.sided")',
    "durbin_watson": "dwtest({plain}, iterations = 100)",
    "breusch_godfrey": "bgtest({plain})",
    "bonferroni_outlier": "outlierTest({m}, n.max = 1)",
    "grubbs": "grubbs.test(e)",
    "chi_square_outlier": "chisq.out.test(e)",
}
OF_THE_FIT = ("goldfeld_quandt", "durbin_watson", "breusch_godfrey")


def checks(u: Subject) -> None:
    ran = {name: test for name, test in u.entry["tests"].items() if "skipped" not in test}
    if own := [name for name, test in ran.items() if "all_rows" not in test]:
        u.s.note("tests")
        _tests(u, own)
    if unbroken := [name for name in ran if name not in own]:
        u.s.note("all_rows")
        _tests(_on_all_rows(u), unbroken)


def _on_all_rows(u: Subject) -> Subject:
    s, model = u.s, u.model
    whole, rows = replace(u, model=model.on_all_rows(), m=s.variable("whole")), s.dat
    if model.excluded:
        rows = f"subset({rows}, !rownames({rows}) %in% {row_numbers(model.excluded)})"
    weights = f"weights = {u.code(node)}" if (node := model.weights) else None
    s.add(f"{whole.m} <- {call('lm', f'formula({u.m})', f'data = {rows}', weights)}")
    return whole


def _tests(u: Subject, ran: list[str]) -> None:
    s, m = u.s, u.m
    if u.model.method.name == "linear":
        s.add(f"e <- {'weighted.residuals' if u.model.spec.weights else 'resid'}({m})")
    plain = m
    if not _is_plain(u) and {*ran} & {*OF_THE_FIT}:
        root = f" * sqrt(weights({m}))" if u.model.spec.weights else ""
        s.add(f"x <- model.matrix({m})[, !is.na(coef({m})), drop = FALSE]{root}")
        s.add(f"plain <- lm(I((fitted({m}) + resid({m})){root}) ~ 0 + x)")
        plain = "plain"
    code = {name: OTHERS[name](u) if name in OTHERS else [ONE_LINE[name].format(m=m, plain=plain)] for name in ran}
    # A test that is put together from `lm` does not name itself, so it comes last, under a comment.
    assembled = [name for name in ran if name != "vif" and re.search(r"\blm\(", masked(code[name][-1]))]
    s.add(*(line for name in ran if name not in assembled for line in code[name]))
    for name in assembled:
        s.note(f"assembled.{name}")
        s.add(*code[name])


def _is_plain(u: Subject) -> bool:
    """lmtest's functions know nothing of weights, and fail on an aliased column."""
    return u.model.spec.fit == "ols" and not u.model.spec.weights and not u.model.fit.aliases


def _kolmogorov_smirnov(u: Subject) -> list[str]:
    """Rounding error can hide from R that residuals tie."""
    has_ties = u.model.fit.n < EXACT_BELOW and not u.entry["tests"]["kolmogorov_smirnov"]["exact"]
    return [call("ks.test", 'e, "pnorm", 0, sd(e)', "exact = FALSE" if has_ties else None)]


def _runs(u: Subject) -> list[str]:
    high = "e >= median(e) - 1e-10 * sd(e)"
    return [f"runs.test(factor({high}))", *([f"spss_runs({high})"] if "spss" in u.entry["tests"]["runs"] else [])]


def _breusch_pagan(u: Subject) -> list[str]:
    is_usual = _is_plain(u) and u.model.formula.intercept
    return [f"bptest({u.m})" if is_usual else f"n_r2_test(lm(e^2 ~ predictors({u.m})))"]


def _reset(u: Subject) -> list[str]:
    m, fitted = u.m, u.model.fit.fitted
    if _is_plain(u) and np.abs(fitted).max() < FAR_FROM_ZERO * fitted.std() and 1e-3 < fitted.std() < 1e6:
        return [f"resettest({m})"]
    powers = f"poly(fitted({m}), 3{'' if u.model.formula.intercept else ', raw = TRUE'})[, 2:3]"
    weights = f"weights = weights({m})" if u.model.spec.weights else None
    fits = [call("lm", f"y ~ 0 + x{more}", weights) for more in ("", f" + {powers}")]
    return [f"y <- fitted({m}) + resid({m})", f"x <- model.matrix({m})", call("anova", *fits)]


def _lack_of_fit(u: Subject) -> list[str]:
    tested, weights = u.entry["tests"]["lack_of_fit"]["by_term"], u.model.spec.weights and f"weights = weights({u.m})"
    lines = [f"y <- {u.y}"]
    for node in u.model.formula.variables:
        if str(node) in tested:
            x = u.values(node) if isinstance(node, Name) else f"as.numeric({u.values(node)})"
            lines += [f"x <- {x}", call("anova", call("lm", "y ~ x", weights), call("lm", "y ~ factor(x)", weights))]
    return lines


def _vif(u: Subject) -> list[str]:
    model, by_term = u.model, u.entry["tests"]["vif"]["by_term"]
    if model.fit.aliases or any(row["vif"] is None for row in by_term.values()):
        return [f"alias(lm(formula({u.m}), data = {u.rows}))"]
    fit = u.m if model.method.name == "linear" and not model.fit.is_perfect else f"lm(formula({u.m}), data = {u.rows})"
    judged = [term for term, row in zip(model.formula.terms, by_term.values(), strict=True) if row["judged"]]
    lines = [f"vif({fit})"]
    if u.s.spec.report.base == "thesis":
        lines.append(f"cbind(tolerance = 1 / as.matrix(vif({fit}))[, 1])")
    is_usual = model.spec.fit != "cochrane_orcutt" and not any(polynomial_base(term[0]) for term in judged)
    if 1 < len(judged) < len(by_term) and is_usual:
        lines.append(f"vif(update({fit}, . ~ {u.terms(judged)}))")
    return lines


OTHERS: dict[str, Callable[[Subject], list[str]]] = {
    "kolmogorov_smirnov": _kolmogorov_smirnov,
    "breusch_pagan": _breusch_pagan,
    "runs": _runs,
    "reset": _reset,
    "lack_of_fit": _lack_of_fit,
    "vif": _vif,
}
