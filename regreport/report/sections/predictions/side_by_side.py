"""Several models' predictions for the same new cases, in one table."""

import math
from collections import Counter

from regreport.core.table import Column
from regreport.report.sections.model.names import capital, level_name
from regreport.report.sections.predictions.grid_figures import grid_figures
from regreport.report.sections.predictions.new_cases import MOST_CASES, MOST_INPUTS_IN_TABLE
from regreport.report.writing import UNDEFINED, Block, Markup, Writer, paragraph
from regreport.results.model import gives_probabilities

MOST_MODELS = 6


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
    response = w.label(w.models[names[0]].transform.original)
    if all(map(gives_probabilities, entries)):
        response = w.say("predictions.probability_of", response=response)
    heads = [*w.heads("case"), *(capital(w.column(c)) for c in shown), *map(w.model_title, names)]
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
