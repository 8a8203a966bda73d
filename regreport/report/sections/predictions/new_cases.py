"""What a model predicts for new cases."""

from regreport.report.sections.model.names import capital, level_name, measured
from regreport.report.sections.predictions.accuracy import LIMITS
from regreport.report.slots import chapter_of
from regreport.report.writing import UNDEFINED, Block, Markup, TableBlock, Writer, paragraph
from regreport.results.model import gives_probabilities
from regreport.results.predictions import Prediction

MOST_CASES = 50
MOST_INPUTS_IN_TABLE = 4


def new_cases(w: Writer, name: str) -> list[Block]:
    entry, n = w.entries[name], w.numbers
    if "predictions_lack" in entry:
        return [paragraph(w.listed("predictions.lacking", [w.column(column) for column in entry["predictions_lack"]]))]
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
    caption = w.caption(f"predictions.{interval or 'point'}.caption", name, level=n.level(settings.level))
    heads = [
        *w.heads("case"),
        *(capital(w.column(c)) for c in shown),
        *w.heads("predicted", *(LIMITS if interval else ())),
    ]
    blocks = [w.table(caption, heads, rows, notes=[w.dashes(rows, "predictions.blank")])]
    if len(shown) < len(inputs):
        heads = [*w.heads("variable"), *(w.say("heads.numbered_case", number=i + 1) for i in range(len(cases)))]
        given = [
            [capital(w.column(c)), *(_input(w, case["inputs"][c]) for case in cases)] for c in inputs if c not in shown
        ]
        if settings.grid:  # the other columns are the same in every case
            heads, given = [*w.heads("variable", "value")], [row[:2] for row in given]
        blocks.insert(0, w.table(w.say("predictions.inputs_caption"), heads, given))
    return [paragraph(*_about_cases(w, name, cases, blocks)), *blocks]


def _about_cases(w: Writer, name: str, cases: list[Prediction], tables: list[TableBlock]) -> list[Markup | None]:
    entry, n, settings = w.entries[name], w.numbers, w.spec.predict
    level, response = n.level(settings.level), w.label(w.models[name].transform.original)
    refs = [table.ref for table in tables]
    interval = entry["predictions_interval"]
    figures = _figures(w, cases[0], interval)
    beyond = [n.count(number) for number, case in enumerate(cases, 1) if case["outside"] and case["fit"] is not None]
    ranges = [tuple(case["outside"]) for case in cases if case["outside"] and case["fit"] is not None]
    columns = w.list([w.column(column) for column in dict.fromkeys(c for names in ranges for c in names)])
    kind = interval or "point"
    if kind == "confidence":
        kind = "probability" if gives_probabilities(entry) else "median" if "original" in cases[0] else kind
    changed = None
    if interval and interval != settings.interval:
        changed = w.say("predictions.needs_weights" if "weights" in entry else "predictions.confidence_only")
    with_units = {key: measured(w, text, w.models[name].transform.original) for key, text in figures.items()}
    lead = "predictions.new_probability" if gives_probabilities(entry) else "predictions.new"
    return [
        w.counted(lead, entry["prediction_count"], table=refs[-1], response=response),
        w.say("predictions.inputs", table=refs[0]) if len(refs) > 1 else None,
        w.counted("predictions.cut", len(cases)) if len(cases) < entry["prediction_count"] else None,
        w.say("predictions.grid") if settings.grid and set(cases[0]["inputs"]) - set(settings.grid) else None,
        changed,
        w.say(f"predictions.{kind}.reading", level=level, **with_units) if UNDEFINED not in figures.values() else None,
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
