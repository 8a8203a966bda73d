"""How well a model predicts its own rows, and what it predicts for new cases."""

from markupsafe import Markup

from regreport.analysis.jsonable import Json
from regreport.report.blocks import Block, Table
from regreport.report.figures.diagnostics import Diagnostics
from regreport.report.numbers import UNDEFINED
from regreport.report.sections.fit import model_name
from regreport.report.writer import Writer, code, paragraph

MOST_CASES = 50
MOST_INPUTS_IN_TABLE = 4
INTERVAL = ("fit", "lower", "upper")


def accuracy(w: Writer, name: str) -> list[Block]:
    entry, n, model = w.results["models"][name], w.numbers, w.analysis.models[name]
    errors, interval, title = entry["errors"]["train"], entry["prediction_interval"], model_name(w, name)
    level = n.level(interval["level"])
    cells = [n.number(errors["mae"]), n.percent(errors["mape"]), n.number(errors["mse"]), n.number(errors["rmse"])]
    notes = [w.say("predictions.no_mape") if errors["mape"] is None else None]
    table = w.table(
        w.say("predictions.errors_caption", model=title), w.heads("mae", "mape", "mse", "rmse"), [cells], 0, notes
    )
    rows = [
        [str(row["row"]), n.brief(row["observed"]), *(n.number(row[k]) for k in INTERVAL)]
        for row in entry["first_rows"]
    ]
    caption = w.say("predictions.first_caption", model=title, level=level)
    first = w.table(caption, w.heads("row", "observed", "predicted", "lower", "upper"), rows)
    figure = w.figure(
        w.say("predictions.figure_caption", model=title), Diagnostics(w, model).observed_against_predicted()
    )
    original = model.transform.original
    covered = None
    if interval["coverage"] is not None and interval["mean_width"] is not None:
        width = w.amount(n.number(interval["mean_width"]), original)
        covered = w.say("predictions.coverage", level=level, coverage=n.percent(interval["coverage"]), width=width)
    return [
        paragraph(
            w.say("predictions.errors", table=table.ref),
            w.say("predictions.back", response=w.label(original)) if model.transform.steps else None,
            typical_error(w, name),
            None if entry["perfect_fit"] else w.say("predictions.in_sample"),
        ),
        table,
        paragraph(w.say("predictions.first", table=first.ref, figure=figure.ref), covered),
        first,
        figure,
    ]


def typical_error(w: Writer, name: str) -> Markup | None:
    entry, original = w.results["models"][name], w.analysis.models[name].transform.original
    errors = entry["errors"]["train"]
    if entry["perfect_fit"] or errors["mae"] is None:
        return None
    mae = w.amount(w.numbers.number(errors["mae"]), original)
    return w.say("predictions.typical", response=w.label(original), mae=mae, rmse=w.numbers.number(errors["rmse"]))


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
    rows = [
        [n.count(number), *(_input(w, case["inputs"][c]) for c in shown), *(n.number(value[key]) for key in INTERVAL)]
        for number, (case, value) in enumerate(zip(cases, values, strict=True), 1)
    ]
    level, response = n.level(settings.level), w.label(w.analysis.models[name].transform.original)
    caption = w.say(f"predictions.{settings.interval}.caption", model=model_name(w, name), level=level)
    notes = [w.say("predictions.blank") if any(UNDEFINED in row for row in rows) else None]
    table = w.table(
        caption, [*w.heads("case"), *map(code, shown), *w.heads("predicted", "lower", "upper")], rows, notes=notes
    )
    blocks = [table]
    if len(shown) < len(inputs):
        heads = [*w.heads("variable"), *(w.say("heads.numbered_case", number=i + 1) for i in range(len(cases)))]
        given = [[code(c), *(_input(w, case["inputs"][c]) for case in cases)] for c in inputs if c not in shown]
        if settings.grid:  # the other columns are the same in every case
            heads, given = [*w.heads("variable", "value")], [row[:2] for row in given]
        blocks.insert(0, w.table(w.say("predictions.inputs_caption"), heads, given))
    return [paragraph(*_about_cases(w, entry, cases, blocks, response, level)), *blocks]


def _about_cases(
    w: Writer, entry: Json, cases: list[Json], tables: list[Table], response: Markup, level: str
) -> list[Markup | None]:
    n, settings = w.numbers, w.spec.predict
    refs = [table.ref for table in tables]
    first = cases[0].get("original", cases[0])
    figures = {key: n.number(first[key]) for key in INTERVAL}
    beyond = [n.count(number) for number, case in enumerate(cases, 1) if case["outside"]]
    columns = w.list([code(column) for column in dict.fromkeys(c for case in cases for c in case["outside"])])
    kind = "median" if "original" in cases[0] and settings.interval == "confidence" else settings.interval
    return [
        w.counted("predictions.new", entry["prediction_count"], table=refs[-1], response=response),
        w.say("predictions.inputs", table=refs[0]) if len(refs) > 1 else None,
        w.counted("predictions.cut", len(cases)) if len(cases) < entry["prediction_count"] else None,
        w.say("predictions.grid") if settings.grid and set(cases[0]["inputs"]) - set(settings.grid) else None,
        w.say(f"predictions.{kind}.reading", level=level, **figures) if UNDEFINED not in figures.values() else None,
        w.listed("predictions.outside", beyond, columns=columns),
    ]


def _input(w: Writer, value: float | str | None) -> str:
    return value if isinstance(value, str) else w.numbers.brief(value)


def expected_error(w: Writer, name: str, caution: bool) -> list[Markup | None]:
    typical = typical_error(w, name)
    return [typical, w.say("findings.test_it") if typical and caution else None]
