"""The variant of each split and test that the keys rest on, as an R call that a student can make."""

from collections.abc import Sequence

from regreport.analysis.verdicts import is_split_at_random, order_level
from regreport.core.assumptions import ASSUMPTIONS, CHECKS
from regreport.formula.syntax import Name
from regreport.grading.questions.items import Item
from regreport.report.formats.r.calls import check_call, with_packages
from regreport.report.writing import Block, Items, Markup, Writer, code, joined, paragraph

BY_TERM = ("lack_of_fit", "glejser", "park")


def _times(w: Writer) -> str:
    """What orders the rows of a series: stacked ones share their periods, and a single one is in order."""
    line = w.analysis.data.timeline
    return ", ".join(f"d${Name(name)}" for name in line.clock.columns) if line and line.unit else "seq_len(nrow(d))"


def split_order(w: Writer, seed: int | None) -> Markup:
    if w.analysis.data.times is not None:
        return code(f"order({_times(w)})")
    return code(f"set.seed({seed}); order(runif(nrow(d)))")


def fold_numbers(w: Writer, seed: int | None, folds: int) -> Markup:
    if w.analysis.data.times is not None:
        return code(f"((order(order({_times(w)})) - 1) * {folds}) %/% nrow(d) + 1")
    return code(f"set.seed({seed}); (rank(runif(nrow(d))) - 1) %% {folds} + 1")


def asked_tests(w: Writer, items: Sequence[Item]) -> list[Block]:
    """Those that a question names, and those behind an assumption that one names."""
    named = {key for item in items if item.keys[2:3] in (("tests",), ("assumptions",)) for key in item.keys[3:4]}
    run = dict.fromkeys(test for entry in w.results["models"].values() for test in entry["tests"])
    lines = [_test(w, test) for test in run if {test, CHECKS[test].assumption} & named]
    lines += [w.say("class.task.tests.all_valid")] if len(lines) > 1 and named & set(ASSUMPTIONS) else []
    opening = w.say("class.task.tests.opening", model=code("m"), residuals=code("e"), predictors=code("x"))
    is_weighted = any(model.spec.weights or model.can.is_differenced for model in w.analysis.models.values())
    return (
        [paragraph(opening, w.say("class.task.tests.transformed") if is_weighted else None), Items(lines)]
        if lines
        else []
    )


def _test(w: Writer, test: str) -> Markup:
    name = w.plain(f"tests.{test}.name")
    rule = "each_term" if test in BY_TERM else test if test in ("durbin_watson", "vif") else None
    return joined(
        w.say("class.task.tests.call", test=name[:1].upper() + name[1:], code=code(with_packages(check_call(test)))),
        w.say(f"class.task.tests.{rule}", limit=w.numbers.brief(w.spec.vif_limit)) if rule else None,
        w.say("class.task.tests.spss_runs") if test == "runs" and w.spec.report.tests_as_spss else None,
        _on_all_rows(w) if CHECKS[test].assumption == "independence" else None,
    )


def _on_all_rows(w: Writer) -> Markup | None:
    model = next(iter(w.analysis.models.values()))
    if not is_split_at_random(model):
        return None
    return w.say("class.task.tests.all_rows", level=w.numbers.brief(order_level(model, w.spec.alpha)))
