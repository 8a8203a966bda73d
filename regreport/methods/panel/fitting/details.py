"""The `panel` of a model's results."""

from collections.abc import Sequence

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.analysis.model import FittedModel
from regreport.core.table import Column
from regreport.engine import fit as engine, least_squares
from regreport.engine.distributions import f_critical
from regreport.formula.design import DesignColumn
from regreport.formula.terms import label
from regreport.methods.panel import Options
from regreport.methods.panel.fitting.choosing import choice_tests
from regreport.methods.panel.fitting.components import Components
from regreport.methods.panel.fitting.fit import PanelFit
from regreport.methods.panel.results import (
    MOST_LISTED,
    Component,
    Intercept,
    Intercepts,
    Judged,
    Omitted,
    OneFit,
    Panel,
    PanelRows,
    Side,
    Source,
)
from regreport.results.estimates import FTest

EXTREMES = 10  # intercepts that are listed at each end, if there are too many to list all


def panel_details(
    fit: PanelFit, model: FittedModel, columns: Sequence[DesignColumn], rows: PanelRows, alpha: float
) -> Panel:
    study, index = fit.study, model.data.panel
    assert index is not None
    groups, is_tested = study.layout.groups, model.spec.fit == "panel"
    fits = [one for one in (study.pooled, study.fixed, study.random) if one] if is_tested else [fit]
    panel: Panel = {
        "unit": index.unit,
        "time": index.time,
        "units": len(groups["unit"]),
        "periods": len(groups["time"]),
        "balanced": study.layout.is_balanced,
        "fewest_rows": int(groups["unit"].sizes.min()),
        "most_rows": int(groups["unit"].sizes.max()),
        "singletons": {side: int(np.sum(own.sizes == 1)) for side, own in groups.items()},
        "effects": model.spec.own(Options).effects,
        "chosen": fit.kind,
        "fits": {one.kind: _one_fit(one.clustered_by(fit.inner.clusters), columns, alpha) for one in fits},
        "intercepts": {side: _intercepts(rows, side) for side in rows.effects},
        "between_share": _between_shares(fit, model),
        "uncured": [],  # it waits for the verdicts
    }
    if is_tested:
        panel["tests"] = choice_tests(study, alpha)
    return panel


def f_row(test: least_squares.FTest, alpha: float) -> FTest:
    return {
        "statistic": test.statistic,
        "p_value": test.p_value,
        "df1": test.df1,
        "df2": test.df2,
        "critical": f_critical(alpha, test.df1, test.df2),
    }


def _one_fit(fit: PanelFit, columns: Sequence[DesignColumn], alpha: float) -> OneFit:
    inner, rows = fit.inner, zip(fit.kept, fit.coefficients(alpha), strict=True)
    found: OneFit = {
        "coefficients": {columns[at].name: _judged(row, alpha) for at, row in rows},
        "constant": _judged(fit.constant(alpha), alpha),
        "omitted": {columns[at].name: _omitted(fit, at, columns) for at in fit.omitted},
        "r2": inner.r2,
        "adj_r2": inner.adj_r2,
        "f": f_row(inner.f, alpha) if inner.df_model else None,
        "rss": inner.rss,
        "sigma": inner.sigma,
        "df_residual": fit.df_residual,
    }
    if inner.spent:
        unexplained = inner.rss / (fit.n * float(fit.y.var()))
        found["r2_with_effects"] = 1 - unexplained
        found["adj_r2_with_effects"] = 1 - unexplained * (fit.n - 1) / fit.df_residual
    elif fit.effects and fit.study.components:
        found["components"] = _components(fit.study.components)
    return found


def _judged(row: engine.Coefficient, alpha: float) -> Judged:
    return {
        "estimate": row.estimate,
        "std_error": row.std_error,
        "statistic": row.statistic,
        "p_value": row.p_value,
        "lower": row.lower,
        "upper": row.upper,
        "significant": is_significant(row.p_value, alpha),
    }


def _omitted(fit: PanelFit, at: int, columns: Sequence[DesignColumn]) -> Omitted:
    parts = [columns[part].name for part in fit.omitted[at]]
    found: Omitted = {"term": label(columns[at].term), "reason": "collinear", "parts": parts}
    if fit.inner.spent and not parts:
        found["reason"] = fit.study.absorber(at) or "both"
    return found


def _components(parts: Components) -> dict[Source, Component]:
    total = parts.error + sum(parts.variances.values())

    def component(variance: float) -> Component:
        return {"variance": variance, "sd": variance**0.5, "share": variance / total}

    found: dict[Source, Component] = {}
    for side, variance in parts.variances.items():
        found[side], theta = component(variance), parts.theta(side)
        found[side] |= {"truncated": parts.estimates[side] < 0, "theta": [theta.min(), theta.max()]}
    return found | {"error": component(parts.error)}


def _intercepts(rows: PanelRows, side: Side) -> Intercepts:
    effects, names, sizes = rows.effects[side], rows.groups[side].names, np.bincount(rows.groups[side].codes)
    order = np.argsort(-effects, kind="stable").tolist()

    def one(at: int) -> Intercept:
        return {"name": names[at], "rows": sizes[at], "effect": effects[at], "intercept": rows.constant + effects[at]}

    listed = range(len(order)) if len(order) <= MOST_LISTED else order[:EXTREMES] + order[-EXTREMES:]
    return {"count": len(order), "listed": [*map(one, listed)], "highest": one(order[0]), "lowest": one(order[-1])}


def _between_shares(fit: PanelFit, model: FittedModel) -> dict[str, float]:
    units, own = fit.study.layout.groups["unit"], model.frame.variables
    numeric = {node: own[node][0].values for node in model.candidates.variables if _is_one_number(own[node])}
    shares = {}
    for node, values in {model.formula.response: fit.y, **numeric}.items():
        if np.ptp(values):
            centred = values - values.mean()
            between = np.bincount(units.codes, centred) ** 2 @ (1 / units.sizes)
            shares[str(node)] = min(float(between / (centred @ centred)), 1.0)
    return shares


def _is_one_number(columns: Sequence[Column]) -> bool:
    return len(columns) == 1 and not columns[0].has_levels
