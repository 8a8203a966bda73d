"""How the figures that are asked for are defined, where books or programs differ."""

import re
from collections.abc import Iterator, Sequence

from regreport.grading.questions import Item
from regreport.report.document.blocks import Block, Items
from regreport.report.document.writer import Writer, code, paragraph

# By its sentence: the paths that need it. Under a model, a path starts with the model's family and not its name.
DEFINED = {
    "interval": r"(linear|robust)/coefficient(s|_findings)/.*/(lower|upper)",
    "wald_interval": r"glm/coefficient(s|_findings)/.*(lower|upper)",
    "standardized": r".*/standardized",
    "likelihood": r"\w+/(aic|bic|log_lik)",
    "step": r"\w+/selection/.*criterion",
    "sequential": r"\w+/(anova|deviance_tests)/sequential/.*",
    "partial": r"\w+/((anova|deviance_tests)/partial|findings|term_tests)/.*",
    "likelihood_ratio": r"glm/(deviance_tests|findings|overall_finding)/.*",
    "pseudo_r2": r"glm/(deviance_explained|mcfadden_r2)",
    "dispersion": r"glm/(dispersion|overdispersion/.*)",
    "cut_off": r"glm/(.*/)?classification/.*",
    "press": r".*/(press|predicted_r2)",
    "errors": r"\w+/(errors|prediction_interval)/.*",
    "own_scale": r"transformed/predictions/\d+/(fit|lower|upper)",
    "undone": r"transformed/(predictions/\d+/original|errors|prediction_interval)/.*",
    "link": r"glm/predictions/.*",
    "unusual": r"\w+/(unusual_rows|flagged|most_influential)/.*",
    "rows": r".*/(row|rows|excluded_rows)",
    "plain_vif": r"(glm|robust)/(tests/vif|assumptions/no_collinearity)/.*",
    "nested": r"comparisons/.*",
    "nested_wald": r"wald/.*",
    "nested_deviance": r"deviance/.*",
    "quartiles": r"data/columns/.*/q[13]",
    "correlations": r"data/correlations/.*",
    "validity": r"data/scales/.*/(r|p_value|valid|r_critical)",
    "reliability": r"data/scales/.*/reliable",
}


def definitions(w: Writer, items: Sequence[Item]) -> list[Block]:
    values = {"level": w.numbers.level(1 - w.spec.alpha), "limit": w.numbers.brief(w.spec.reliability_limit)}
    paths, lines = {item.name: {*_paths(w, item.keys)} for item in items}, []
    for key, pattern in DEFINED.items():
        if names := [name for name, own in paths.items() if any(re.fullmatch(pattern, path) for path in own)]:
            rule = w.say(f"class.task.defined.{key}", **values)
            lines.append(w.say("class.task.definition", items=w.list([*map(code, names)]), rule=rule))
    return [paragraph(w.say("class.task.definitions")), Items(lines)] if lines else []


def _paths(w: Writer, keys: tuple[str, ...]) -> Iterator[str]:
    """The chosen model may be any, since the sheet must not tell which."""
    if keys[:1] == ("comparisons",):
        yield "/".join((_kind_of_comparison(w, keys), *keys[1:]))
        return
    if keys[:1] != ("models",):
        yield "/".join(keys)
        return
    for name, entry in w.results["models"].items():
        if keys[1] in (name, "chosen"):
            kinds = [entry["family"], *(["transformed"] if entry["response"] != entry["original_response"] else [])]
            yield from ("/".join((kind, *keys[2:])) for kind in kinds)


def _kind_of_comparison(w: Writer, keys: tuple[str, ...]) -> str:
    found = w.results["comparisons"][int(keys[1])] if keys[1:] else {}
    if {"classical", "poisson"} & {*keys}:
        return "comparisons"
    return "wald" if "robust" in found else "deviance" if "deviance_change" in found else "comparisons"
