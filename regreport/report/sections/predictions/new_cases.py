"""What a model predicts for new cases."""

from collections.abc import Mapping

from regreport.formula.syntax import Name
from regreport.report.sections.model.names import capital, level_name, measured
from regreport.report.sections.predictions.accuracy import LIMITS
from regreport.report.sections.predictions.categories import likeliest, probability_cells, probability_heads
from regreport.report.sections.predictions.grid_figures import grid_figures, is_drawn
from regreport.report.sections.predictions.guests import guests, host, predicted, widest_gap
from regreport.report.slots import chapter_of
from regreport.report.writing import UNDEFINED, Block, Markup, TableBlock, Writer, paragraph
from regreport.results.model import gives_probabilities
from regreport.results.predictions import Prediction

MOST_CASES = 50
MOST_INPUTS_IN_TABLE = 4
MOST_INPUTS_NAMED = 2  # in a sentence
LONG_GRID = 12  # cases, beyond which its figure does for the body


def new_cases(w: Writer, name: str) -> list[Block]:
    entry = w.entries[name]
    if "predictions_lack" in entry:
        return [paragraph(w.listed("predictions.lacking", [w.column(column) for column in entry["predictions_lack"]]))]
    if "predictions" not in entry or name in guests(w):
        return []
    if name != host(w):
        return _tables(w, name, [])
    figures = grid_figures(w, [other for other in w.models if other == name or other in guests(w)])
    return [*([] if _is_long_grid(w, name) else _tables(w, name, guests(w))), *figures]


def long_grid(w: Writer, name: str) -> list[Block]:
    """The table that the body leaves out."""
    return _tables(w, name, guests(w)) if name == host(w) and _is_long_grid(w, name) else []


def _is_long_grid(w: Writer, name: str) -> bool:
    return is_drawn(w, name) and w.entries[name]["prediction_count"] > LONG_GRID


def _tables(w: Writer, name: str, others: list[str]) -> list[Block]:
    entry, n = w.entries[name], w.numbers
    cases, settings = entry["predictions"][:MOST_CASES], w.spec.predict
    given = [
        {column: value for model in (name, *others) for column, value in _inputs(w, model, at).items()}
        for at in range(len(cases))
    ]
    inputs = list(given[0])
    shown = inputs if len(inputs) <= MOST_INPUTS_IN_TABLE else [c for c in inputs if c in settings.grid]
    interval = entry["predictions_interval"]
    rows = [
        [
            n.count(at + 1),
            *(_input(w, given[at][column]) for column in shown),
            *(probability_cells(w, case) or _figures(w, case, interval).values()),
            *(n.number(predicted(w, other, at)) for other in others),
        ]
        for at, case in enumerate(cases)
    ]
    caption = w.caption(f"predictions.{interval or 'point'}.caption", name, level=n.level(settings.level))
    heads = [
        *w.heads("case"),
        *(capital(w.column(c)) for c in shown),
        *(probability_heads(w, cases[0]) or w.heads("predicted", *(LIMITS if interval else ()))),
        *map(w.model_title, others),
    ]
    beside = w.listed("side_by_side.note", [w.model(other) for other in others])
    blocks = [w.table(caption, heads, rows, notes=[beside, w.dashes(rows, "predictions.blank")])]
    if len(shown) < len(inputs):
        heads = [*w.heads("variable"), *(w.say("heads.numbered_case", number=i + 1) for i in range(len(cases)))]
        rest = [[capital(w.column(c)), *(_input(w, case[c]) for case in given)] for c in inputs if c not in shown]
        if settings.grid:  # the other columns are the same in every case
            heads, rest = [*w.heads("variable", "value")], [row[:2] for row in rest]
        blocks.insert(0, w.table(w.say("predictions.inputs_caption"), heads, rest))
    named = [_case_name(w, at, case) for at, case in enumerate(given)]
    gap = widest_gap(w, [name, *others], named)
    return [paragraph(*_about_cases(w, name, cases, blocks, named[0]), gap), *blocks]


def _inputs(w: Writer, name: str, at: int) -> Mapping[str, float | str | None]:
    return w.entries[name]["predictions"][at]["inputs"]


def _case_name(w: Writer, at: int, inputs: Mapping[str, float | str | None]) -> Markup:
    """By its values if they are few, or else by its number."""
    if not 0 < len(inputs) <= MOST_INPUTS_NAMED or None in inputs.values():
        return w.say("predictions.case", number=w.numbers.count(at + 1))
    values = {column: measured(w, _input(w, value), Name(column)) for column, value in inputs.items()}
    return w.list([Markup("{}\u00a0=\u00a0{}").format(w.column(column), value) for column, value in values.items()])


def _about_cases(
    w: Writer, name: str, cases: list[Prediction], tables: list[TableBlock], first: Markup
) -> list[Markup | None]:
    entry, n, settings = w.entries[name], w.numbers, w.spec.predict
    level, response = n.level(settings.level), w.label(w.models[name].transform.original)
    refs = [table.ref for table in tables]
    interval = entry["predictions_interval"]
    figures = _figures(w, cases[0], interval)
    known = {at: case for at, case in enumerate(cases, 1) if case["fit"] is not None or case.get("category")}
    beyond = [n.count(number) for number, case in known.items() if case["outside"]]
    ranges = [tuple(case["outside"]) for case in known.values() if case["outside"]]
    columns = w.list([w.column(column) for column in dict.fromkeys(c for names in ranges for c in names)])
    kind = interval or "point"
    if kind == "confidence":
        kind = "probability" if gives_probabilities(entry) else "median" if "original" in cases[0] else kind
    changed = None
    if interval and interval != settings.interval:
        changed = w.say("predictions.needs_weights" if "weights" in entry else "predictions.confidence_only")
    of_categories = "probabilities" in cases[0]
    with_units = {key: measured(w, text, w.models[name].transform.original) for key, text in figures.items()}
    lead = "predictions.on_grid" if settings.grid else "predictions.new"
    lead = "predictions.new_probability" if gives_probabilities(entry) else lead
    lead = "categories.new" if of_categories else lead
    return [
        w.counted(lead, entry["prediction_count"], table=refs[-1], response=response),
        w.say("predictions.inputs", table=refs[0]) if len(refs) > 1 else None,
        w.counted("predictions.cut", len(cases)) if len(cases) < entry["prediction_count"] else None,
        w.say("predictions.grid") if settings.grid and set(cases[0]["inputs"]) - set(settings.grid) else None,
        changed,
        likeliest(w, cases[0], first, response) if of_categories else None,
        w.say(f"predictions.{kind}.reading", level=level, case=first, **with_units)
        if UNDEFINED not in figures.values()
        else None,
        *chapter_of(w, name).remarks.on_predictions(w, name),
        w.say("predictions.classical") if interval and "standard_errors" in entry else None,
        w.listed("predictions.outside_any" if len(set(ranges)) > 1 else "predictions.outside", beyond, columns=columns),
    ]


def _figures(w: Writer, case: Prediction, interval: str | None) -> dict[str, str]:
    """On the response's original scale."""
    found, show = case.get("original", case), w.numbers.number
    return {"fit": show(found["fit"]), **{key: show(found[key]) for key in LIMITS if interval}}


def _input(w: Writer, value: float | str | None) -> str:
    return level_name(w, value) if isinstance(value, str) else w.numbers.brief(value)
