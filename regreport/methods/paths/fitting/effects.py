"""The effect along each route, their sums, and the verdicts on them."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from regreport.analysis.findings import is_significant
from regreport.core.arrays import Floats
from regreport.engine.distributions import normal_cdf
from regreport.formula.design import Part
from regreport.methods.paths.fitting.bootstrap import DRAWS, MOST_UNITS, resampled_slopes
from regreport.methods.paths.fitting.structure import Equations, Route, routes
from regreport.methods.paths.results import (
    DirectEffect,
    IndirectEffect,
    Mediation,
    PathAnalysis,
    PathDetails,
    PathEquation,
    Percentiles,
    Sobel,
    TotalEffect,
    causes,
    outcome,
    route_key,
    variable_names,
)
from regreport.results.findings import standing
from regreport.results.model import ModelResult
from regreport.spec.model import Spec

BORDERLINE = 0.02  # of an interval's width: about two standard errors of a limit, from one seed to the next


def path_results(equations: Equations, entries: Mapping[str, ModelResult], spec: Spec) -> PathDetails:
    names, values = variable_names(equations.values()), _values(equations)
    spreads = {part: float(column.std()) for part, column in values.items()}
    drawn = _drawn(equations, values, spec.seed)
    links: dict[Route, DirectEffect] = {}
    for name, model in equations.items():
        for cause in causes(model):
            row, to = entries[name]["coefficient_findings"][cause.name], outcome(model)
            links[cause, to] = {
                "variables": [names[cause], names[to]],
                "estimate": (b := row["estimate"] or 0.0),
                "standardized": b * spreads[cause] / spreads[to],
                "significant": standing(row)["significant"],
                "model": name,
                "std_error": row["std_error"],
                "statistic": row["statistic"],
                "p_value": row["p_value"],
            }
    between: dict[Route, list[Route]] = {}
    for route in routes(equations):
        between.setdefault((route[0], route[-1]), []).append(route)
    indirect: dict[str, IndirectEffect] = {}
    total: dict[str, TotalEffect] = {}
    for ends, every in between.items():
        resampled = {route: np.prod([drawn[link] for link in pairwise(route)], axis=0) for route in every}
        own = {
            route_key(map(names.__getitem__, route)): _indirect([*map(links.__getitem__, pairwise(route))], draws, spec)
            for route, draws in sorted(resampled.items(), key=lambda item: len(item[0]))
            if len(route) > 2
        }
        indirect |= own
        variables, interval = [names[end] for end in ends], _percentiles(np.sum([*resampled.values()], 0), spec.alpha)
        summed = sum((draws for route, draws in resampled.items() if len(route) > 2), np.zeros(DRAWS))
        total[route_key(variables)] = _total(
            variables, links.get(ends), own, interval, _percentiles(summed, spec.alpha)
        )
    fits: dict[str, PathEquation] = {
        name: {
            "response": names[outcome(model)],
            "r2": model.linear.r2,
            "residual_path": math.sqrt(1 - model.linear.r2),
        }
        for name, model in equations.items()
    }
    n = len(next(iter(values.values())))
    found: PathAnalysis = {
        "n": n,
        "equations": fits,
        "direct": {route_key(link["variables"]): link for link in links.values()},
        "indirect": indirect,
        "total": total,
        "total_r2": 1 - math.prod(1 - fit["r2"] for fit in fits.values()),
        "draws": DRAWS,
        "groups": MOST_UNITS if n > MOST_UNITS else None,
    }
    return {"path_analysis": found}


def _values(equations: Equations) -> dict[Part, Floats]:
    values: dict[Part, Floats] = {}
    for model in equations.values():
        values |= dict(zip(causes(model), model.matrix().T[1:], strict=True)) | {outcome(model): model.frame.response}
    return values


def _drawn(equations: Equations, values: Mapping[Part, Floats], seed: int) -> dict[Route, Floats]:
    places = [[[*values].index(part) for part in (*causes(model), outcome(model))] for model in equations.values()]
    slopes = resampled_slopes([*values.values()], places, seed)
    return {
        (cause, outcome(model)): draws
        for model, own in zip(equations.values(), slopes, strict=True)
        for cause, draws in zip(causes(model), own.T, strict=True)
    }


def _indirect(links: Sequence[DirectEffect], draws: Floats, spec: Spec) -> IndirectEffect:
    interval = _percentiles(draws, spec.alpha)
    near, far = sorted(abs(limit or 0) for limit in (interval["lower"], interval["upper"]))
    return {
        "variables": [links[0]["variables"][0], *(link["variables"][1] for link in links)],
        "estimate": math.prod(link["estimate"] for link in links),
        "standardized": math.prod(link["standardized"] for link in links),
        "significant": _misses_zero(interval),
        "sobel": _sobel(links, spec.alpha),
        "bootstrap": interval,
        "borderline": near < BORDERLINE * (near + far),
    }


def _sobel(links: Sequence[DirectEffect], alpha: float) -> Sobel:
    """Each slope's error counts as much as the other slopes multiply it."""
    b = [link["estimate"] for link in links]
    parts = (math.prod(b[:at] + b[at + 1 :]) * (link["std_error"] or math.nan) for at, link in enumerate(links))
    error = math.hypot(*parts)
    if not error > 0:
        return {"std_error": None, "statistic": None, "p_value": None, "significant": None}
    p = 2 * normal_cdf(-abs(z := math.prod(b) / error))
    return {"std_error": error, "statistic": z, "p_value": p, "significant": is_significant(p, alpha)}


def _percentiles(draws: Floats, alpha: float) -> Percentiles:
    kept = draws[np.isfinite(draws)]
    shares = [alpha / 2, 1 - alpha / 2, alpha, 1 - alpha]
    lower, upper, above, below = np.quantile(kept, shares).tolist() if len(kept) else [None] * 4
    return {"lower": lower, "upper": upper, "one_tailed_lower": above, "one_tailed_upper": below, "draws": len(kept)}


def _misses_zero(interval: Percentiles) -> bool | None:
    lower, upper = interval["lower"], interval["upper"]
    return None if lower is None or upper is None else lower > 0 or upper < 0


def _total(
    variables: list[str],
    direct: DirectEffect | None,
    indirect: Mapping[str, IndirectEffect],
    interval: Percentiles,
    summed: Percentiles,
) -> TotalEffect:
    """With no indirect route it is the direct effect, and has that one's verdict."""
    raw, standardized = (sum(one[key] for one in indirect.values()) for key in ("estimate", "standardized"))
    return {
        "variables": variables,
        "estimate": raw + (direct["estimate"] if direct else 0),
        "standardized": standardized + (direct["standardized"] if direct else 0),
        "significant": direct["significant"] if direct and not indirect else _misses_zero(interval),
        "routes": [*indirect],
        "indirect": {
            "estimate": raw,
            "standardized": standardized,
            "significant": _misses_zero(summed),
            "bootstrap": summed,
        },
        "bootstrap": interval,
        "mediation": _mediation(direct, [one for one in indirect.values() if one["significant"]]),
    }


def _mediation(direct: DirectEffect | None, clear: Sequence[IndirectEffect]) -> Mediation:
    if not clear:
        return "none"
    if len({one["estimate"] > 0 for one in clear}) > 1:
        return "inconsistent"
    if direct is None:
        return "assumed"
    if not direct["significant"]:
        return "undecided" if direct["significant"] is None else "full"
    return "competitive" if clear[0]["estimate"] * direct["estimate"] < 0 else "partial"
