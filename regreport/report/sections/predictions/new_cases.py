"""What the models predict for new cases: each by itself, and several side by side."""

import math
from collections import Counter

from regreport.core.table import Column
from regreport.report.sections.model.names import level_name, spoken
from regreport.report.sections.predictions.accuracy import LIMITS
from regreport.report.sections.predictions.grid_figures import grid_figures
from regreport.report.slots import chapter_of
from regreport.report.writing import UNDEFINED, Block, Markup, TableBlock, Writer, code, paragraph
from regreport.results.model import gives_probabilities
from regreport.results.predictions import Prediction

MOST_CASES = 50
MOST_INPUTS_IN_TABLE = 4
MOST_MODELS = 6


def new_cases(w: Writer, name: str) -> list[Block]:
    entry, n = w.entries[name], w.numbers
    if "predictions_lack" in entry:
        return [paragraph(w.listed("predictions.lacking", [code(column) for column in entry["predictions_lack"]]))]
    if "predictions" not in entry:
        return []
    cases, settings = entry["predictions"][:MOST_CASES], w.spec.predict
    inputs = list(cases[0]["inputs"])
    shown = inputs if len(inputs) <= MOST_INPUTS_IN_TABLE else [c for c in inputs if c in settings.grid]
    interval = entry["predictions_interval"]
    rows = [
        [n.count(number), *(_input(w, case["inputs"][c]) for c in shown), *_figures(w, case, interval).values()]
        for number, case in enumerate(cases, 1)
    ]
    level, response = n.level(settings.level), spoken(w, w.models[name].transform.original)
    caption = w.caption(f"predictions.{interval or 'point'}.caption", name, level=level)
    heads = [*w.heads("case"), *map(code, shown), *w.heads("predicted", *(LIMITS if interval else ()))]
    blocks = [w.table(caption, heads, rows, notes=[w.dashes(rows, "predictions.blank")])]
    if len(shown) < len(inputs):
        heads = [*w.heads("variable"), *(w.say("heads.numbered_case", number=i + 1) for i in range(len(cases)))]
        given = [[code(c), *(_input(w, case["inputs"][c]) for case in cases)] for c in inputs if c not in shown]
        if settings.grid:  # the other columns are the same in every case
            heads, given = [*w.heads("variable", "value")], [row[:2] for row in given]
        blocks.insert(0, w.table(w.say("predictions.inputs_caption"), heads, given))
    return [paragraph(*_about_cases(w, name, cases, blocks, response, level)), *blocks]


def _about_cases(
    w: Writer, name: str, cases: list[Prediction], tables: list[TableBlock], response: Markup, level: str
) -> list[Markup | None]:
    entry, n, settings = w.entries[name], w.numbers, w.spec.predict
    refs = [table.ref for table in tables]
    interval = entry["predictions_interval"]
    figures = _figures(w, cases[0], interval)
    beyond = [n.count(number) for number, case in enumerate(cases, 1) if case["outside"] and case["fit"] is not None]
    ranges = [tuple(case["outside"]) for case in cases if case["outside"] and case["fit"] is not None]
    columns = w.list([code(column) for column in dict.fromkeys(c for names in ranges for c in names)])
    kind = interval or "point"
    if kind == "confidence":
        kind = "probability" if gives_probabilities(entry) else "median" if "original" in cases[0] else kind
    changed = None
    if interval and interval != settings.interval:
        changed = w.say("predictions.needs_weights" if "weights" in entry else "predictions.confidence_only")
    lead = "predictions.new_probability" if gives_probabilities(entry) else "predictions.new"
    return [
        w.counted(lead, entry["prediction_count"], table=refs[-1], response=response),
        w.say("predictions.inputs", table=refs[0]) if len(refs) > 1 else None,
        w.counted("predictions.cut", len(cases)) if len(cases) < entry["prediction_count"] else None,
        w.say("predictions.grid") if settings.grid and set(cases[0]["inputs"]) - set(settings.grid) else None,
        changed,
        w.say(f"predictions.{kind}.reading", level=level, **figures) if UNDEFINED not in figures.values() else None,
        *chapter_of(w, name).on_predictions(w, name),
        w.say("predictions.classical") if interval and "standard_errors" in entry else None,
        w.listed("predictions.outside_any" if len(set(ranges)) > 1 else "predictions.outside", beyond, columns=columns),
    ]


def _figures(w: Writer, case: Prediction, interval: str | None) -> dict[str, str]:
    """On the response's original scale."""
    found, show = case.get("original", case), w.numbers.number
    return {"fit": show(found["fit"]), **{key: show(found[key]) for key in LIMITS if interval}}


def _input(w: Writer, value: float | str | None) -> str:
    return level_name(w, value) if isinstance(value, str) else w.numbers.brief(value)


def side_by_side(w: Writer) -> list[Block]:
    usable = [name for name in w.analysis.predictions if w.entries[name]["converged"]]
    if not usable:
        return []
    alike = _same_response(w, usable)
    # The chosen model is never the one left out.
    kept = sorted(alike, key=lambda name: name != w.results["chosen"])[:MOST_MODELS]
    names = [name for name in alike if name in kept]
    blocks = [*(_joint_table(w, names) if len(names) > 1 else []), *grid_figures(w, names)]
    left_out = paragraph(
        w.listed("side_by_side.too_many", [w.model(name) for name in alike if name not in names]),
        w.listed("side_by_side.other_response", [w.model(name) for name in usable if name not in alike]),
        w.listed("comparison.not_converged", [w.model(name) for name in w.analysis.predictions if name not in usable]),
    )
    return [*blocks, left_out] if blocks and left_out.sentences else blocks


def _same_response(w: Writer, names: list[str]) -> list[str]:
    """The models of the response that most of them predict; among equals, the chosen model's."""
    responses = {name: w.entries[name]["original_response"] for name in names}
    counts = Counter(responses.values())
    shared = max(counts, key=lambda response: (counts[response], response == responses.get(w.results["chosen"])))
    return [name for name, response in responses.items() if response == shared]


def _joint_table(w: Writer, names: list[str]) -> list[Block]:
    entries, n = [w.entries[name] for name in names], w.numbers
    cases = w.analysis.predictions[names[0]].cases
    inputs = list(dict.fromkeys(column for name in names for column in w.analysis.predictions[name].inputs))
    grid = list(dict.fromkeys(w.spec.predict.grid))
    shown = grid or (inputs if len(inputs) <= MOST_INPUTS_IN_TABLE else [])
    rows = []
    for index in range(min(len(cases), MOST_CASES)):
        given = [_column_cell(w, cases.columns[column], index) for column in shown]
        predicted = [entry["predictions"][index] for entry in entries]
        rows.append([n.count(index + 1), *given, *(n.number(case.get("original", case)["fit"]) for case in predicted)])
    response = spoken(w, w.models[names[0]].transform.original)
    if all(map(gives_probabilities, entries)):
        response = w.say("predictions.probability_of", response=response)
    heads = [*w.heads("case"), *map(code, shown), *(w.say("headings.model", name=w.model(name)) for name in names)]
    caption = w.say("side_by_side.caption", response=response)
    table = w.table(caption, heads, rows, notes=[w.dashes(rows, "predictions.blank")])
    transformed = [w.model(name) for name in names if w.analysis.predictions[name].original]
    opening = paragraph(
        w.say("side_by_side.table", table=table.ref, response=response),
        _first_case(w, names),
        w.listed("side_by_side.back", transformed),
        w.say("predictions.grid") if grid and set(inputs) - set(shown) else None,
        w.counted("predictions.cut", len(rows)) if len(rows) < len(cases) else None,
    )
    return [opening, table]


def _first_case(w: Writer, names: list[str]) -> Markup | None:
    cases = {name: w.entries[name]["predictions"][0] for name in names}
    fits = {name: fit for name, case in cases.items() if (fit := case.get("original", case)["fit"]) is not None}
    if len({w.numbers.number(fit) for fit in fits.values()}) < 2:
        return None
    low, high = (extreme(fits, key=fits.__getitem__) for extreme in (min, max))
    ends = {"low": w.numbers.number(fits[low]), "high": w.numbers.number(fits[high])}
    return w.say("side_by_side.first_case", lowest=w.model(low), highest=w.model(high), **ends)


def _column_cell(w: Writer, column: Column, index: int) -> str:
    if not math.isfinite(value := float(column.values[index])):
        return UNDEFINED
    return w.numbers.brief(value) if column.kind == "number" else level_name(w, column.text(value))
