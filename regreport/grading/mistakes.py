"""The values that well-known mistakes lead to, from a student's own results."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import special

from regreport.analysis.predictions import predict_fitted
from regreport.analysis.run import Analysis
from regreport.core.arrays import Floats
from regreport.engine.checks.base import Subject
from regreport.engine.checks.distances import kolmogorov_smirnov
from regreport.formula.inverse import logarithm
from regreport.grading.questions import Item
from regreport.results.paths import locate, path_root
from regreport.results.plain import Json, plain

# By the last key of the path that was asked for: the neighbour that was given instead, and the mistake's name.
SWAPS = {
    "adj_r2": {"r2": "r2_for_adjusted"},
    "r2": {"adj_r2": "adjusted_for_r2"},
    "mean_sq": {"sum_sq": "sum_for_mean_square"},
    "sum_sq": {"mean_sq": "mean_for_sum_of_squares"},
    "rmse": {"mae": "other_measure", "mse": "other_measure"},
    "mae": {"rmse": "other_measure", "mse": "other_measure"},
    "mse": {"rmse": "other_measure", "mae": "other_measure"},
}
DISTANCE_TESTS = {"kolmogorov_smirnov", "lilliefors"}
OTHER_ANOVA = {"sequential": "partial", "partial": "sequential"}

Keys = tuple[str, ...]


@dataclass(frozen=True)
class Mistake:
    name: str  # of its sentence
    value: Any  # an answer; while the mistakes are gathered, whatever stands at its place in the results
    source: str = ""  # the row, column or model that the value belongs to


def slips(analysis: Analysis) -> Json:
    """For each model, the wrong figures that take the data to work out, and so are stored with the key."""
    spec, found = analysis.loaded.spec, dict[str, Json]()
    linear = {name: m for name, m in analysis.models.items() if m.method.name == "linear" and not m.fit.is_perfect}
    for name, model in linear.items():
        bounds = predict_fitted(model, spec.predict.level)
        found[name] = {
            "error_of_bound": [np.sqrt(np.mean((model.observed - b) ** 2)) for b in (bounds.lower, bounds.upper)],
            "log_base": (logarithm(model.formula.response) or [None])[0],
        }
        if DISTANCE_TESTS & analysis.results["models"][name].get("tests", {}).keys():
            own, subject = model.linear.residuals, Subject(model.linear, [], [], spec.alpha, spec.vif_limit)
            others = {key: other.fit.residuals for key, other in linear.items() if key != name}
            found[name] |= {
                "one_sided_distance": _gaps(own, own),
                "mixed_residuals": {key: [max(_gaps(e, own)), max(_gaps(own, e))] for key, e in others.items()},
                "plain_ks": kolmogorov_smirnov(subject).figures["p_value"],
            }
    return dict(plain(found))


def _gaps(residuals: Floats, spread: Floats) -> list[float]:
    """From a normal curve as wide as `spread`, at the foot and at the top of each step, signed and unsigned."""
    n = len(residuals)
    foot = special.ndtr(np.sort(residuals) / spread.std(ddof=1)) - np.arange(n) / n
    top = foot - 1 / n
    return [foot.max(), -top.min(), np.abs(foot).max(), np.abs(top).max()]


def mistakes(item: Item, results: Json, stored: Json) -> list[Mistake]:
    """The more telling first. `stored` is what `slips` gave."""
    results = path_root(results)
    keys = locate(results, item.question.answer or "")
    if keys[:2] == ("models", "chosen"):
        keys = ("models", results["chosen"], *keys[2:])
    right = item.answer(results)
    if isinstance(right, bool):
        return [Mistake(_why_reversed(item, keys, results, stored), not right)]
    found = [*_of_a_model(keys, results, stored), *_nearby(keys, results)] if item.kind == "number" else []
    found += _in_other_models(keys, results)
    if item.kind == "number":
        found.append(Mistake("sign", -_at(results, keys)))
    wanted: tuple[type, ...] = {"number": (int, float), "word": (str,), "names": (list,)}[item.kind]
    if item.kind == "number" and not item.is_count:  # a count elsewhere in the table would match by chance
        wanted = (float,)
    return [Mistake(m.name, item.as_answer(m.value), m.source) for m in found if type(m.value) in wanted]


def _at(tree: Any, keys: Keys) -> Any:
    """None where there is no such value."""
    with suppress(LookupError, TypeError, ValueError):
        for key in keys:
            tree = tree[int(key) if isinstance(tree, list) else key]
        return tree
    return None


def _why_reversed(item: Item, keys: Keys, results: Json, stored: Json) -> str:
    if item.topic == "no_collinearity":
        return "vif_verdict"
    if not item.topic:
        return "opposite"
    plain_p = _at(stored, (keys[1], "plain_ks"))
    plain_passes = item.topic == "normality" and plain_p is not None and plain_p >= results["alpha"]
    rests_on = _at(results, (*keys[:-1], "rests_on")) or keys
    return "plain_ks" if plain_passes and "lilliefors" in rests_on and not _at(results, keys) else "reversed"


def _of_a_model(keys: Keys, results: Json, stored: Json) -> Iterator[Mistake]:
    if keys[0] != "models":
        return
    entry, own, value = results["models"][keys[1]], stored.get(keys[1], {}), _at(results, keys)
    rss = _at(entry, ("anova", "residual", "sum_sq"))
    if (plain_poisson := _at(entry, ("poisson", *keys[2:]))) not in (None, value):
        yield Mistake("poisson_for_quasi", plain_poisson)
    match keys[2:]:
        case ("aic" | "bic" as criterion,) if rss:
            yield Mistake("step_criterion", _step_criterion(entry, rss, criterion))
        case ("selection", *_, "criterion" | "start_criterion") if rss and entry["selection"]["by"] in ("aic", "bic"):
            by = entry["selection"]["by"]
            yield Mistake("full_criterion", value + entry[by] - _step_criterion(entry, rss, by))
        case ("r2",) if value > 0:
            yield Mistake("r_for_r2", math.sqrt(value))
        case ("sigma",):
            yield Mistake("rmse_for_sigma", _at(entry, ("errors", "train", "rmse")))
            yield Mistake("variance_for_sigma", value**2)
        case ("errors", "train", "rmse"):
            yield Mistake("sigma_for_rmse", entry.get("sigma"))
            yield from (Mistake("error_of_bound", error) for error in own.get("error_of_bound", []))
        case ("f", "statistic"):
            yield Mistake("f_over_sum", value / entry["df_residual"])
        case ("anova", "sequential" | "partial" as kind, term, figure):
            if figure == "statistic":
                yield Mistake("f_over_sum", value / entry["df_residual"])
            yield Mistake("other_anova", _at(entry, ("anova", OTHER_ANOVA[kind], term, figure)))
        case ("tests", "kolmogorov_smirnov" | "lilliefors", "statistic"):
            yield from (Mistake("one_sided_distance", distance) for distance in own.get("one_sided_distance", []))
            for other, distances in own.get("mixed_residuals", {}).items():
                yield from (Mistake("mixed_residuals", distance, other) for distance in distances)
        case ("tests", "lilliefors", "p_value"):
            yield Mistake("plain_ks", own.get("plain_ks"))
        case ("coefficients", _, "estimate") if own.get("log_base") and abs(value) < 100:
            ratio = own["log_base"] ** value
            yield from (
                Mistake("effect_for_coefficient", x) for x in (ratio, ratio - 1, 100 * (ratio - 1), 100 * value)
            )
        case ("predictions", case, "original", figure):
            yield Mistake("transformed_scale", _at(entry, ("predictions", case, figure)))
        case ("predictions", case, figure):
            yield Mistake("original_scale", _at(entry, ("predictions", case, "original", figure)))


def _step_criterion(entry: Json, rss: float, criterion: str) -> float:
    n = entry["n"]
    return float(n * math.log(rss / n) + (2 if criterion == "aic" else math.log(n)) * (n - entry["df_residual"]))


def _nearby(keys: Keys, results: Json) -> Iterator[Mistake]:
    row, table = _at(results, keys[:-1]), _at(results, keys[:-2])
    if not isinstance(row, dict):
        return
    yield from (Mistake(name, row.get(other)) for other, name in SWAPS.get(keys[-1], {}).items())
    yield from (Mistake("other_column", value, other) for other, value in row.items() if other != keys[-1])
    if len(keys) > 3 and isinstance(table, dict):
        yield from (Mistake("other_row", _at(table, (o, keys[-1])), o) for o in table if o != keys[-2])


def _in_other_models(keys: Keys, results: Json) -> list[Mistake]:
    others = [name for name in results["models"] if keys[0] == "models" and name != keys[1]]
    return [Mistake("other_model", _at(results["models"][name], keys[2:]), name) for name in others]
