"""The values that well-known mistakes lead to, from a student's own results."""

import math
from collections.abc import Iterator

from regreport.analysis.run import Analysis
from regreport.grading.questions.items import Item
from regreport.grading.slots import Asked, Keys, Mistake, slots_of, value_at
from regreport.results.paths import path_root
from regreport.results.plain import Json, plain
from regreport.results.whole import Results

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


def slips(analysis: Analysis) -> Json:
    """For each model, the wrong figures that take the data to work out, and so are stored with the key."""
    found = {name: slots_of(model.spec.fit).slips(analysis, name) for name, model in analysis.models.items()}
    return {name: plain(own) for name, own in found.items() if own}


def mistakes_for(item: Item, results: Results, stored: Json) -> list[Mistake]:
    """The more telling first. `stored` is what `slips` gave."""
    root, keys = path_root(results), item.keys
    if keys[:2] == ("models", "chosen"):
        keys = ("models", results["chosen"], *keys[2:])
    value = value_at(root, keys)
    own = _of_a_model(keys, root, stored) if keys[0] == "models" else iter(())
    if item.kind == "verdict":
        usual = "vif_verdict" if item.topic == "no_collinearity" else "reversed" if item.topic else "opposite"
        return [next((m for m in own if isinstance(m.value, bool)), Mistake(usual, not item.as_answer(value)))]
    others = [name for name in root["models"] if keys[0] == "models" and name != keys[1]]
    found = [Mistake("other_model", value_at(root["models"][name], keys[2:]), name) for name in others]
    if item.kind == "number":
        found = [*own, *_nearby(keys, root), *found, Mistake("sign", -value)]
    wanted: tuple[type, ...] = {"number": (int, float), "word": (str,), "names": (list,)}[item.kind]
    if item.kind == "number" and not item.is_count:  # a count elsewhere in the table would match by chance
        wanted = (float,)
    return [Mistake(m.name, item.as_answer(m.value), m.source) for m in found if type(m.value) in wanted]


def _of_a_model(keys: Keys, root: Json, stored: Json) -> Iterator[Mistake]:
    asked = Asked(root["models"][keys[1]], keys[2:], stored.get(keys[1], {}), root["alpha"])
    match asked.keys:
        case ("r2",) if asked.at("r2") > 0:
            yield Mistake("r_for_r2", math.sqrt(asked.at("r2")))
        case ("sigma",):
            yield Mistake("rmse_for_sigma", asked.at("errors", "train", "rmse"))
            yield Mistake("variance_for_sigma", asked.at("sigma") ** 2)
        case ("errors", "train", "rmse"):
            yield Mistake("sigma_for_rmse", asked.at("sigma"))
        case ("predictions", case, "original", figure):
            yield Mistake("transformed_scale", asked.at("predictions", case, figure))
        case ("predictions", case, figure):
            yield Mistake("original_scale", asked.at("predictions", case, "original", figure))
    yield from slots_of(asked.entry["fit"]).mistakes(asked)


def _nearby(keys: Keys, root: Json) -> Iterator[Mistake]:
    row, table = value_at(root, keys[:-1]), value_at(root, keys[:-2])
    if not isinstance(row, dict):
        return
    yield from (Mistake(name, row.get(other)) for other, name in SWAPS.get(keys[-1], {}).items())
    yield from (Mistake("other_column", value, other) for other, value in row.items() if other != keys[-1])
    if len(keys) > 3 and isinstance(table, dict):
        yield from (Mistake("other_row", value_at(table, (o, keys[-1])), o) for o in table if o != keys[-2])
