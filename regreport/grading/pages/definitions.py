"""How the figures that are asked for are defined, where books or programs differ."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from regreport.grading.questions.items import Item
from regreport.grading.slots import Keys, ProcedureQuestions, slots_of
from regreport.methods import procedures
from regreport.report.document.catalogue import load_catalogue
from regreport.report.writing import Block, Items, Writer, code, paragraph
from regreport.results.whole import Results

# By its sentence, the paths that need it. `model` stands for `models.NAME`; so does `transformed`, if its response is.
DEFINED = {
    "standardized": r".*/standardized",
    "likelihood": r"model/(aic|bic|log_lik)",
    "step": r"model/selection/.*criterion",
    "partial": r"model/findings/.*",
    "press": r".*/(press|predicted_r2)",
    "errors": r"model/(errors|prediction_interval)/.*",
    "own_scale": r"transformed/predictions/\d+/(fit|lower|upper)",
    "undone": r"transformed/(predictions/\d+/original|errors|prediction_interval)/.*",
    "rows": r".*/(row|rows|excluded_rows)",
    "nested": r"comparisons/.*",
    "nested_wald": r"wald/.*",
    "nested_deviance": r"deviance/.*",
    "quartiles": r"data/columns/.*/q[13]",
    "correlations": r"data/correlations/.*",
}


def definitions(w: Writer, items: Sequence[Item]) -> list[Block]:
    """In the order of their English sentences."""
    values = {"level": w.numbers.level(1 - w.spec.alpha), "limit": w.numbers.brief(w.spec.reliability_limit)}
    shared: list[ProcedureQuestions] = [slots for method in procedures() if (slots := method.slots("questions"))]
    rules = [*DEFINED.items(), *(rule for slots in shared for rule in slots.defined.items())]
    asking = defaultdict(list)
    for item in items:
        paths = _paths(w.results, item.keys)
        for key in {key for path, own in paths for key, form in (*rules, *own.items()) if re.fullmatch(form, path)}:
            asking[f"class.task.defined.{key}"].append(code(item.name))
    lines = [
        w.say("class.task.definition", items=w.list(asking[key]), rule=w.say(key, **values))
        for key in sorted(asking, key=[*load_catalogue("en")].index)
    ]
    return [paragraph(w.say("class.task.definitions")), Items(lines)] if lines else []


def _paths(results: Results, keys: Keys) -> Iterator[tuple[str, Mapping[str, str]]]:
    """Each with its method's definitions. The chosen model may be any, since the sheet must not tell which."""
    match keys:
        case ("models", model, *rest):
            for entry in results["models"].values() if model == "chosen" else [results["models"][model]]:
                yield "/".join(("model", *rest)), slots_of(entry["fit"]).defined
                if entry["response"] != entry["original_response"]:
                    yield "/".join(("transformed", *rest)), {}
        # A path into any other test inside a comparison names the plain one.
        case ("comparisons", place, key, *inner) if key == "robust" or not inner:
            pair = results["comparisons"][int(place)]
            kind = "wald" if "robust" in pair else "deviance" if "deviance_change" in pair else "comparisons"
            yield "/".join((kind, *keys[1:])), {}
        case _:
            yield "/".join(keys), {}
