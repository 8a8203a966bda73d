"""Chow's, Hausman's and Breusch and Pagan's tests, and the fit that they pick."""

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, refuse
from regreport.engine.distributions import chi_square_critical, chi_square_p_value, f_critical
from regreport.engine.fit import Settings
from regreport.engine.least_squares import f_test
from regreport.methods.panel import Effects
from regreport.methods.panel.fitting.fit import PanelFit, Transformed
from regreport.methods.panel.fitting.layout import Groups, Layout
from regreport.methods.panel.fitting.study import Study
from regreport.methods.panel.results import ChoiceTest, Kind, Side, TestName

SIDES: dict[Effects, tuple[Side, ...]] = {"unit": ("unit",), "time": ("time",), "both": ("unit", "time")}
KINDS: dict[str, Kind] = {"fixed_effects": "fixed_effects", "random_effects": "random_effects"}
SINGULAR = 1e-13  # of a coefficient's variance under fixed effects


def fit_panel(wanted: str, effects: Effects, x: Floats, y: Floats, settings: Settings) -> PanelFit:
    if settings.units is None or settings.periods is None:
        raise refuse(
            phrase("`fit: {fit}` needs to know the units and the periods", fit=wanted),
            "name their columns under `data`, as in `panel: {unit: firm, time: year}`",
        )
    layout = Layout({"unit": Groups.of(settings.units), "time": Groups.of(settings.periods)}, SIDES[effects])
    if len(layout.groups["unit"]) < 2:
        raise refuse("the rows used are all of one unit", "use `fit: ols`")
    if layout.groups["unit"].sizes.max() < 2:
        raise refuse("no unit has more than one complete row", "use `fit: ols`")
    if "time" in layout.sides and layout.groups["time"].sizes.max() < 2:
        raise refuse("no period has more than one complete row", "use `fit: ols`")
    study = Study(x, y, layout)
    if study.fixed.df_residual < 1:
        raise refuse("the effects and the predictors leave no degrees of freedom", "use fewer terms, or `fit: ols`")
    if not study.fixed.inner.y.any():
        raise refuse(
            "the effects leave no variation in the response, as when it never changes inside a unit",
            "check `effects` and `data.panel`, or use `fit: ols` with `standard_errors: clustered`",
        )
    if wanted == "panel" and study.pooled.df_residual <= study.fixed.df_residual:
        raise refuse(
            "the formula already has a coefficient for each of the effects, which leaves nothing to choose",
            "remove the unit or the period from the formula",
        )
    kind = _picked(study, settings.alpha) if wanted == "panel" else KINDS[wanted]
    fit = study.fit(kind)
    if fit is None:
        raise _no_random_effects(study)
    if not fit.rank:
        raise refuse(
            "no predictor varies once the fixed effects are taken out",
            "add one that changes inside a unit, or use `fit: random_effects`",
        )
    return fit.clustered_by(settings.clusters)


def _no_random_effects(study: Study) -> InputError:
    hint = "use `fit: fixed_effects`"
    if study.fixed.is_perfect:
        return refuse("fixed effects fit every row exactly, so random effects have no variance to start from", hint)
    side = min(study.layout.sides, key=lambda side: len(study.layout.groups[side]))
    count = len(study.layout.groups[side])
    if side == "unit":
        return refuse(phrase("random effects need more units than coefficients, and there are {n}", n=count), hint)
    return refuse(phrase("random effects need more periods than coefficients, and there are {n}", n=count), hint)


def _picked(study: Study, alpha: float) -> Kind:
    """Without random effects to choose, Chow's test decides alone."""
    if study.fixed.is_perfect:
        return "pooled" if study.pooled.is_perfect else "fixed_effects"
    rejects = {name for name, test in choice_tests(study, alpha).items() if test.get("rejects")}
    if "chow" in rejects and ("hausman" in rejects or not study.random):
        return "fixed_effects"
    return "random_effects" if study.random and rejects - {"hausman"} else "pooled"


def choice_tests(study: Study, alpha: float) -> dict[TestName, ChoiceTest]:
    if study.fixed.is_perfect:
        return {name: {"skipped": "perfect_fit"} for name in ("chow", "hausman", "lagrange_multiplier")}
    return {"chow": _chow(study, alpha), "hausman": _hausman(study, alpha), "lagrange_multiplier": _lm(study, alpha)}


def _chow(study: Study, alpha: float) -> ChoiceTest:
    pooled, fixed = study.pooled.inner, study.fixed.inner
    gained = pooled.residuals - fixed.residuals
    test = f_test(float(gained @ gained), pooled.df_residual - fixed.df_residual, fixed.variance, fixed.df_residual)
    return {
        "statistic": test.statistic,
        "p_value": test.p_value,
        "df1": test.df1,
        "df2": test.df2,
        "critical": f_critical(alpha, test.df1, test.df2),
        "rejects": test.p_value < alpha,
    }


def _lm(study: Study, alpha: float) -> ChoiceTest:
    """In Baltagi and Li's form, which also holds for an unbalanced panel."""
    pooled, statistic = study.pooled.inner, 0.0
    for side in study.layout.sides:
        groups = study.layout.groups[side]
        excess = np.sum(np.bincount(groups.codes, pooled.residuals) ** 2) / pooled.rss - 1
        statistic += float((pooled.n * excess) ** 2 / (2 * (groups.sizes @ groups.sizes - pooled.n)))
    return _chi_square(statistic, len(study.layout.sides), alpha)


def _hausman(study: Study, alpha: float) -> ChoiceTest:
    fixed, random = study.fixed, study.random
    if random is None:
        return {"skipped": "no_random_effects"}
    if not (shared := [column for column in fixed.kept if column in random.kept]):
        return {"skipped": "no_slopes"}
    (b, covariance), (b_random, covariance_random) = (_slopes(fit, shared) for fit in (fixed, random))
    scales = np.sqrt(np.diag(covariance))
    values, axes = np.linalg.eigh((covariance - covariance_random) / np.outer(scales, scales))
    usable = np.abs(values) > SINGULAR
    statistic = float(np.sum(((b - b_random) / scales @ axes[:, usable]) ** 2 / values[usable]))
    test = _chi_square(abs(statistic), int(usable.sum()) or len(shared), alpha)
    test |= {"positive_definite": bool(values[0] > SINGULAR), "negative": statistic < 0}
    if not test["positive_definite"] and (auxiliary := _auxiliary(fixed.inner, random.inner, alpha)):
        test["auxiliary"] = auxiliary
    return test


def _auxiliary(fixed: Transformed, random: Transformed, alpha: float) -> ChoiceTest | None:
    """Wald's test of the demeaned columns, added to the regression of random effects."""
    overlap = random.solution.q.T @ fixed.solution.q
    values, axes = np.linalg.eigh(np.eye(fixed.rank) - overlap.T @ overlap)
    is_new = values > SINGULAR
    explained = float(np.sum((random.residuals @ fixed.solution.q @ axes[:, is_new]) ** 2 / values[is_new]))
    count = int(is_new.sum())
    if not count or (df := random.df_residual - count) < 1:
        return None
    return _chi_square(explained * df / (random.rss - explained), count, alpha)


def _slopes(fit: PanelFit, columns: list[int]) -> tuple[Floats, Floats]:
    places = [fit.kept.index(column) for column in columns]
    root = fit.inner.solution.r_inverse[places]
    return fit.slopes[places], fit.inner.variance * root @ root.T


def _chi_square(statistic: float, df: int, alpha: float) -> ChoiceTest:
    p = chi_square_p_value(statistic, df)
    critical = chi_square_critical(alpha, df)
    return {"statistic": statistic, "p_value": p, "df": df, "critical": critical, "rejects": p < alpha}
