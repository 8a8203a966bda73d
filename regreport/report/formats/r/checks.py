"""Each test of an assumption that ran, by the R function that courses use wherever that one applies."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from regreport.core.assumptions import CHECKS, EXACT_BELOW
from regreport.formula.syntax import Name
from regreport.formula.terms import polynomial_base
from regreport.report.formats.r.calls import HIGH_RESIDUALS, WEIGHTED_TESTS, check_call
from regreport.report.formats.r.fits import estimate_weights
from regreport.report.formats.r.panel import stretch_code
from regreport.report.formats.r.subject import Subject
from regreport.report.formats.r.text import call, masked
from regreport.results.checks import TestResult, is_negative_side

FAR_FROM_ZERO = 30  # standard deviations; beyond this, lmtest's uncentred powers of the fitted values lose digits
OF_THE_FIT = ("goldfeld_quandt", "durbin_watson", "breusch_godfrey")


def checks(u: Subject, tests: Mapping[str, TestResult]) -> None:
    ran = {name: test for name, test in tests.items() if "skipped" not in test and not CHECKS[name].is_own}
    if own := {name: test for name, test in ran.items() if "all_rows" not in test}:
        u.s.note("tests")
        _tests(u, own)
    if unbroken := {name: test for name, test in ran.items() if name not in own}:
        u.s.note("all_rows")
        rows = u.without_excluded(u.s.dat) if u.model.excluded else u.s.dat
        whole = replace(u, model=u.model.on_all_rows(), m=u.s.variable("whole"), rows=rows)
        u.s.add(f"{whole.m} <- {whole.fit_call('lm', f'formula({u.m})')}")
        estimate_weights(whole)
        _tests(whole, unbroken)


def _tests(u: Subject, ran: Mapping[str, TestResult]) -> None:
    s, m = u.s, u.m
    if u.model.can.checks_residuals:
        s.add(f"e <- {'weighted.residuals' if u.model.spec.weights else 'resid'}({m})")
    plain = m
    if {*ran} & {*OF_THE_FIT} and not _is_plain(u):
        root = f" * sqrt(weights({m}))" if u.model.spec.weights else ""
        s.add(f"x <- model.matrix({m})[, !is.na(coef({m})), drop = FALSE]{root}")
        s.add(f"plain <- lm(I((fitted({m}) + resid({m})){root}) ~ 0 + x)")
        plain = "plain"
    code = {name: _lines(u, name, test, plain) for name, test in ran.items()}
    # A test that is put together from `lm` does not name itself, so it comes last, under a comment.
    assembled = [name for name in ran if name != "vif" and re.search(r"\blm\(", masked(code[name][-1]))]
    s.add(*(line for name in ran if name not in assembled for line in code[name]))
    for name in assembled:
        s.note(f"assembled.{name}")
        s.add(*code[name])


def _is_plain(u: Subject) -> bool:
    """lmtest's functions know nothing of weights, and fail on an aliased column."""
    return u.model.can.is_least_squares and not u.model.spec.weights and not u.model.has_aliases


def _lines(u: Subject, name: str, test: TestResult, plain: str) -> list[str]:
    usual = check_call(name, u.m, plain=plain, x=f"predictors({u.m})")
    match name:
        case "kolmogorov_smirnov" if len(u.model.rows.y) < EXACT_BELOW and not test["exact"]:
            return [check_call(name, option="exact = FALSE")]  # rounding error can hide from R that residuals tie
        case "breusch_pagan" if not (_is_plain(u) and u.model.formula.intercept):
            return [f"n_r2_test(lm(e^2 ~ predictors({u.m})))"]
        case "breusch_pagan_original" if not (_is_plain(u) and u.model.formula.intercept):
            return [f"score_test(lm(e^2 ~ predictors({u.m})))"]
        case "cook_weisberg" if not _is_plain(u):
            return [f"score_test(lm(e^2 ~ fitted({u.m})))"]
        case "spearman":
            return [f"spearman_test(e, predictors({u.m}))"]
        case "zero_mean" if u.model.spec.weights:
            return [WEIGHTED_TESTS[name].format(m=u.m)]
        case "white":
            return [f"white_test(e, predictors({u.m}))"]
        case "breusch_godfrey" if u.s.data.panel:
            return [call("panel_bgtest", plain, stretch_code(u.s, u.m))]
        case "runs" if "spss" in test:
            return [usual, f"spss_runs({HIGH_RESIDUALS})"]
        case "durbin_watson" if is_negative_side(test):
            return [usual, check_call(name, u.m, plain=plain, option='alternative = "less"')]
        case "reset":
            return _reset(u)
        case "lack_of_fit":
            return _lack_of_fit(u, test)
        case "vif":
            return _vif(u, test)
    return [usual]


def _reset(u: Subject) -> list[str]:
    m, fitted = u.m, u.model.rows.fitted
    if _is_plain(u) and np.abs(fitted).max() < FAR_FROM_ZERO * fitted.std() and 1e-3 < fitted.std() < 1e6:
        return [check_call("reset", m)]
    powers = f"poly(fitted({m}), 3{'' if u.model.formula.intercept else ', raw = TRUE'})[, 2:3]"
    weights = f"weights = weights({m})" if u.model.spec.weights else None
    fits = [call("lm", f"y ~ 0 + x{more}", weights) for more in ("", f" + {powers}")]
    return [f"y <- fitted({m}) + resid({m})", f"x <- model.matrix({m})", call("anova", *fits)]


def _lack_of_fit(u: Subject, test: TestResult) -> list[str]:
    weights = f"weights = weights({u.m})" if u.model.spec.weights else None
    lines = [f"y <- {u.y}"]
    if "curve_in" in test:
        fits = [call("lm", f"y ~ {terms}", weights) for terms in (f"0 + model.matrix({u.m})", "factor(x)")]
        return [*lines, f"x <- {u.values(Name(test['curve_in']))}", call("anova", *fits)]
    for node in u.model.formula.variables:
        if str(node) in test["by_term"]:
            x = u.values(node) if isinstance(node, Name) else f"as.numeric({u.values(node)})"
            lines += [f"x <- {x}", check_call("lack_of_fit", option=weights)]
    return lines


def _vif(u: Subject, test: TestResult) -> list[str]:
    model, by_term, plain = u.model, test["by_term"], f"lm(formula({u.m}), data = {u.rows})"
    if model.can.is_panel:  # of the columns as they are
        plain = f"lm({u.formula(model.formula)}, data = {u.m}$rows)"
    if model.can.has_categories:  # any numbers will do for the response
        plain = f"lm(update(formula({u.m}), as.numeric(.) ~ .), data = {u.rows})"
    if model.has_aliases or any(row["vif"] is None for row in by_term.values()):
        return [f"alias({plain})"]
    is_lm = model.can.checks_residuals and not model.can.is_panel
    fit = u.m if is_lm and model.rows.residuals.any() else plain  # vif() fails on a perfect fit
    judged = [term for term, row in zip(model.formula.terms, by_term.values(), strict=True) if row["judged"]]
    lines = [check_call("vif", fit)]
    if u.s.spec.report.base == "thesis":
        lines.append(f"cbind(tolerance = 1 / as.matrix(vif({fit}))[, 1])")
    is_usual = not model.can.is_differenced and not any(polynomial_base(term[0]) for term in judged)
    if 1 < len(judged) < len(by_term) and is_usual:
        lines.append(f"vif(update({fit}, . ~ {u.terms(judged)}))")
    return lines
