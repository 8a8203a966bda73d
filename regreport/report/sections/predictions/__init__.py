"""What a model predicts for new cases."""

from typing import Final

from markupsafe import Markup

from regreport.report.document.blocks import Block, TableBlock
from regreport.report.document.numbers import UNDEFINED
from regreport.report.document.writer import Writer, code, paragraph
from regreport.report.sections.model.fit import model_name
from regreport.report.sections.model.names import level_name, spoken
from regreport.report.slots import chapter_of
from regreport.results.model import gives_probabilities
from regreport.results.predictions import Prediction

MOST_CASES = 50
MOST_INPUTS_IN_TABLE = 4
INTERVAL: Final = ("fit", "lower", "upper")


def new_cases(w: Writer, name: str) -> list[Block]:
    entry, n = w.results["models"][name], w.numbers
    if "predictions_lack" in entry:
        return [paragraph(w.listed("predictions.lacking", [code(column) for column in entry["predictions_lack"]]))]
    if "predictions" not in entry:
        return []
    cases, settings = entry["predictions"][:MOST_CASES], w.spec.predict
    inputs = list(cases[0]["inputs"])
    shown = inputs if len(inputs) <= MOST_INPUTS_IN_TABLE else [c for c in inputs if c in settings.grid]
    values = [case.get("original", case) for case in cases]
    interval = entry["predictions_interval"]
    keys = INTERVAL if interval else INTERVAL[:1]
    rows = [
        [n.count(number), *(_input(w, case["inputs"][c]) for c in shown), *(n.number(value[key]) for key in keys)]
        for number, (case, value) in enumerate(zip(cases, values, strict=True), 1)
    ]
    level, response = n.level(settings.level), spoken(w, w.analysis.models[name].transform.original)
    caption = w.say(f"predictions.{interval or 'point'}.caption", model=model_name(w, name), level=level)
    table = w.table(
        caption,
        [*w.heads("case"), *map(code, shown), *w.heads("predicted", *keys[1:])],
        rows,
        notes=[w.dashes(rows, "predictions.blank")],
    )
    blocks = [table]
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
    entry, n, settings = w.results["models"][name], w.numbers, w.spec.predict
    refs = [table.ref for table in tables]
    first = cases[0].get("original", cases[0])
    interval = entry["predictions_interval"]
    figures = {key: n.number(first[key]) for key in (INTERVAL if interval else INTERVAL[:1])}
    beyond = [n.count(number) for number, case in enumerate(cases, 1) if case["outside"] and case["fit"] is not None]
    ranges = [tuple(case["outside"]) for case in cases if case["outside"] and case["fit"] is not None]
    columns = w.list([code(column) for column in dict.fromkeys(c for names in ranges for c in names)])
    kind = interval or "point"
    if kind == "confidence":
        kind = "probability" if gives_probabilities(entry) else "median" if "original" in cases[0] else kind
    changed = None
    if interval and interval != settings.interval:
        changed = w.say("predictions.needs_weights" if "weights" in entry else "predictions.confidence_only")
    return [
        w.counted(
            "predictions.new_probability" if gives_probabilities(entry) else "predictions.new",
            entry["prediction_count"],
            table=refs[-1],
            response=response,
        ),
        w.say("predictions.inputs", table=refs[0]) if len(refs) > 1 else None,
        w.counted("predictions.cut", len(cases)) if len(cases) < entry["prediction_count"] else None,
        w.say("predictions.grid") if settings.grid and set(cases[0]["inputs"]) - set(settings.grid) else None,
        changed,
        w.say(f"predictions.{kind}.reading", level=level, **figures) if UNDEFINED not in figures.values() else None,
        *chapter_of(w, name).on_predictions(w, name),
        w.say("predictions.classical") if interval and "standard_errors" in entry else None,
        w.listed("predictions.outside_any" if len(set(ranges)) > 1 else "predictions.outside", beyond, columns=columns),
    ]


def _input(w: Writer, value: float | str | None) -> str:
    return level_name(w, value) if isinstance(value, str) else w.numbers.brief(value)
