"""Where books or programs differ: how each figure is defined, and the R call for each split and test."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from regreport.analysis.verdicts import is_split_at_random, order_level
from regreport.core.assumptions import ASSUMPTIONS, CHECKS, NOT_NAMED
from regreport.formula.syntax import Name
from regreport.grading.questions.items import Item
from regreport.grading.slots import Keys, procedure_questions, slots_of
from regreport.report.document.catalogue import load_catalogue
from regreport.report.formats.r.calls import WEIGHTED_TESTS, check_call, with_packages
from regreport.report.writing import Block, Items, Markup, Writer, code, joined, paragraph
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
BY_TERM = ("lack_of_fit", "glejser", "park", "spearman")


def definitions(w: Writer, items: Sequence[Item]) -> list[Block]:
    """In the order of their English sentences."""
    values = {"level": w.numbers.level(1 - w.spec.alpha), "limit": w.numbers.brief(w.spec.reliability_limit)}
    values["correlation"] = w.say(f"validity.kinds.{w.spec.data.validity}")
    rules = [*DEFINED.items(), *(rule for slots in procedure_questions() for rule in slots.defined.items())]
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


def _times(w: Writer) -> str:
    """What orders the rows of a series: stacked ones share their periods, and a single one is in order."""
    line = w.analysis.data.timeline
    return ", ".join(f"d${Name(name)}" for name in line.clock.columns) if line and line.unit else "seq_len(nrow(d))"


def _dealt(w: Writer) -> str:
    """How many rows or units are shuffled."""
    return f"length(unique(d${Name(panel.unit)}))" if (panel := w.analysis.data.panel) else "nrow(d)"


def split_order(w: Writer, seed: int | None) -> Markup:
    if w.analysis.data.times is not None:
        return code(f"order({_times(w)})")
    return code(f"set.seed({seed}); order(runif({_dealt(w)}))")


def fold_numbers(w: Writer, seed: int | None, folds: int) -> Markup:
    if w.analysis.data.times is not None:
        return code(f"((order(order({_times(w)})) - 1) * {folds}) %/% nrow(d) + 1")
    numbers = f"(rank(runif({_dealt(w)})) - 1) %% {folds} + 1"
    if panel := w.analysis.data.panel:
        numbers = f"({numbers})[match(d${Name(panel.unit)}, unique(d${Name(panel.unit)}))]"
    return code(f"set.seed({seed}); {numbers}")


def asked_tests(w: Writer, items: Sequence[Item]) -> list[Block]:
    """Those that a question names, and those behind an assumption that one names."""
    named = {key for item in items if item.keys[2:3] in (("tests",), ("assumptions",)) for key in item.keys[3:4]}
    run = dict.fromkeys(test for entry in w.entries.values() for test in entry["tests"])
    deciding = {
        t for entry in w.entries.values() for t, found in entry["tests"].items() if found.get("no_verdict") != NOT_NAMED
    }
    lines = [_test(w, test) for test in run if test in named or (test in deciding and CHECKS[test].assumption in named)]
    lines += [w.say("class.task.tests.all_valid")] if len(lines) > 1 and named & set(ASSUMPTIONS) else []
    opening = w.say("class.task.tests.opening", model=code("m"), residuals=code("e"), predictors=code("x"))
    is_weighted = any(model.spec.weights or model.can.is_differenced for model in w.models.values())
    transformed = w.say("class.task.tests.transformed") if is_weighted else None
    return [paragraph(opening, transformed), Items(lines)] if lines else []


def _test(w: Writer, test: str) -> Markup:
    name = w.plain(f"tests.{test}.name")
    rule = "each_term" if test in BY_TERM else test if test in ("durbin_watson", "vif") else None
    return joined(
        w.say("class.task.tests.call", test=name[:1].upper() + name[1:], code=code(with_packages(check_call(test)))),
        w.say(f"class.task.tests.{rule}", limit=w.numbers.brief(w.spec.vif_limit)) if rule else None,
        w.say("class.task.tests.spss_runs") if test == "runs" and w.spec.report.tests_as_spss else None,
        w.say("class.task.tests.weighted_call", code=code(with_packages(WEIGHTED_TESTS[test].format(m="m"))))
        if test in WEIGHTED_TESTS and any(model.spec.weights for model in w.models.values())
        else None,
        _on_all_rows(w) if CHECKS[test].assumption == "independence" else None,
    )


def _on_all_rows(w: Writer) -> Markup | None:
    model = next(iter(w.models.values()))
    if not is_split_at_random(model):
        return None
    return w.say("class.task.tests.all_rows", level=w.numbers.brief(order_level(model, w.spec.alpha)))
