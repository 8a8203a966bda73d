"""The R functions that the script and the question sheet call, and where each comes from."""

import re
from functools import cache
from pathlib import Path

from regreport.methods import METHODS
from regreport.report.formats.r.slots import Library
from regreport.report.formats.r.text import masked, string

SHARED = Library(
    packages={
        "lmtest": ("bptest", "dwtest", "bgtest", "gqtest", "resettest"),
        "car": ("vif", "outlierTest", "bcPower", "ncvTest"),
        "nortest": ("lillie.test", "ad.test"),
        "tseries": ("jarque.bera.test", "runs.test"),
        "outliers": ("grubbs.test", "chisq.out.test"),
        "sandwich": ("vcovHC", "vcovCL", "NeweyWest"),
        "MASS": ("boxcox",),
        "leaps": ("regsubsets",),
    },
    helpers=Path(__file__).with_name("helpers.R"),
)
HIGH_RESIDUALS = "e >= median(e) - 1e-10 * sd(e)"  # the margin keeps rounding error from splitting ties

# The call that courses use for each test, which the script leaves only where it cannot serve. `e` holds the residuals.
TESTS = {
    "reset": "resettest({m})",
    "lack_of_fit": "anova(lm(y ~ x{more}), lm(y ~ factor(x){more}))",
    "shapiro_wilk": "shapiro.test({e})",
    "kolmogorov_smirnov": 'ks.test(e, "pnorm", 0, sd(e){more})',
    "lilliefors": "lillie.test(e)",
    "anderson_darling": "ad.test(e)",
    "jarque_bera": "jarque.bera.test({e})",
    "breusch_pagan": "bptest({m})",
    "breusch_pagan_original": "bptest({m}, studentize = FALSE)",
    "cook_weisberg": "ncvTest({m})",
    "spearman": 'cor.test({x}, abs(e), method = "spearman", exact = FALSE)',
    "white": "bptest({m}, ~ (x1 + x2 + ...)^2 + I(x1^2) + I(x2^2) + ...)",
    "glejser": "coef(summary(lm(abs(e) ~ {x})))",
    "park": "coef(summary(lm(log(e^2) ~ {x})))",
    "goldfeld_quandt": 'gqtest({plain}, order.by = signif(fitted({m}), 10), alternative = "two.sided")',
    "durbin_watson": "dwtest({plain}, iterations = 100)",
    "breusch_godfrey": "bgtest({plain})",
    "runs": f"runs.test(factor({HIGH_RESIDUALS}))",
    "bartlett": 'bartlett.test(as.numeric(resid({m})), attr(resid({m}), "index")[[1]])',
    "wooldridge": 'pwfdtest(update({m}, model = "fd"), h0 = "fe")',
    "pesaran_cd": "pcdtest({m})",
    "vif": "vif({m})",
    "bonferroni_outlier": "outlierTest({m}, n.max = 1)",
    "grubbs": "grubbs.test(e)",
    "chi_square_outlier": "chisq.out.test(e)",
    "zero_mean": "t.test(e)",
    "hosmer_lemeshow": "ResourceSelection::hoslem.test({m}$y, fitted({m}))",
}
WEIGHTED_TESTS = {  # those that take the weighted fit itself, and not its weighted residuals
    "cook_weisberg": "ncvTest({m})",
    "zero_mean": "coef(summary(lm(resid({m}) ~ 1, weights = weights({m}))))",
}


def check_call(
    test: str, m: str = "m", *, plain: str = "", x: str = "x", e: str = "e", option: str | None = None
) -> str:
    """`plain` is the fit `m` without weights or aliased columns, if it has any, and `x` its predictors."""
    return TESTS[test].format(m=m, plain=plain or m, x=x, e=e, more=f", {option}" if option else "")


def covariance_call(kind: str, m: str = "m", lag: int | None = None, cluster: str = "") -> str:
    """For a kind of robust standard errors. Without a lag, Newey and West's rule gives it."""
    if kind == "clustered":
        return f'vcovCL({m}, cluster = {cluster}, type = "HC1")'
    if kind != "newey_west":
        return f"vcovHC({m}, type = {string(kind.upper())})"
    return f"NeweyWest({m}, lag = {f'floor(4 * (nobs({m}) / 100)^(2 / 9))' if lag is None else lag}, prewhite = FALSE)"


def _libraries() -> list[Library]:
    """The shared one, the estimators' and then the procedures'."""
    return [SHARED, *(method.slots("r_code") for method in sorted(METHODS.values(), key=lambda m: not m.fits))]


def packages() -> dict[str, set[str]]:
    """The functions that are taken from each."""
    found: dict[str, set[str]] = {}
    for library in _libraries():
        for package, functions in library.packages.items():
            found.setdefault(package, set()).update(functions)
    return found


def with_packages(code: str) -> str:
    """So that a call from these tables runs without library()."""
    homes = {function: f"{package}::{function}" for package, functions in packages().items() for function in functions}
    return re.sub(r"[\w.]+", lambda word: homes.get(word[0], word[0]), code)


@cache
def helpers() -> dict[str, str]:
    """The R functions that a script may define for itself, by name."""
    sources = [library.helpers.read_text("utf-8") for library in _libraries() if library.helpers]
    return {code.split()[0]: code.strip() for source in sources for code in source.split("\n\n") if code[0] != "#"}


def called(lines: list[str]) -> set[str]:
    """The functions that these lines call, themselves or through helpers."""
    code = "\n".join(masked(line) for line in lines if not line.startswith("#"))
    names = set(re.findall(r"(?<![\w.])[A-Za-z][\w.]*(?=\()|(?<=method = )\w+", code))
    return names.union(*(called(helpers()[name].splitlines()) for name in names & helpers().keys()))
