"""The data: where it came from, what was done to it, and what it looks like."""

from itertools import combinations

import numpy as np
from markupsafe import Markup

from regreport.formula.syntax import Name, column_names
from regreport.methods.questionnaire.chapter.scoring import scale_step
from regreport.report.document.blocks import Block, Items
from regreport.report.document.writer import Writer, code, joined, paragraph
from regreport.report.figures.shapes import HeatMap
from regreport.report.sections.data.origin import gathered, window_step
from regreport.report.sections.data.reading import cases_read, how_read, identifiers
from regreport.report.sections.model.names import level_name, spoken
from regreport.results.plain import Json

STRONG_CORRELATION = 0.8
MOST_IN_HEAT_MAP = 32
MOST_NAMED = 6  # variables in one sentence
MOST_DESCRIBED = 3  # categorical variables that get a sentence each


def preparation(w: Writer) -> list[Block]:
    return _preparation(w, w.results["data"]) + _variables(w, w.results["data"]["columns"])


def descriptives(w: Writer) -> list[Block]:
    return _numbers(w, w.results["data"]["columns"]) + _categories(w, w.results["data"]["columns"])


def _preparation(w: Writer, data: Json) -> list[Block]:
    count = w.numbers.count
    size = {"rows": count(data["rows_read"]), "columns": count(data["columns_read"])}
    source = (
        w.say("data.from_file", file=code(data["file"]), **size) if data["file"] else w.say("data.from_frame", **size)
    )
    steps = [_step(w, step) for step in data["steps"]]
    gaps = [Markup("{} ({})").format(code(name), count(cells)) for name, cells in data["missing"].items()]
    texts = [
        code(name) for name, c in next(iter(w.analysis.models.values())).data.table.columns.items() if c.kind == "text"
    ]
    closing = [
        w.say("data.rows", rows=count(data["rows"])),
        w.listed("data.missing", gaps) or w.say("data.complete"),
        w.listed("data.text_columns", texts),
    ]
    reading, after = how_read(w, data["reading"]), [*identifiers(w, data["identifiers"]), *cases_read(w, data["cases"])]
    if data["source"] not in ("file", "frame"):
        return [*gathered(w, data), *_listed(w.say("reading.then_prepared"), steps), paragraph(*closing), *after]
    if not reading and not steps:
        return [paragraph(source, *closing), *after]
    read_from = w.say("reading.opening" if data["file"] else "reading.from_frame", file=code(data["file"]), **size)
    opening: list[Block] = [paragraph(read_from), Items(reading)] if reading else []
    lead = w.say("reading.then_prepared") if reading else joined(source, w.say("data.prepared"))
    return [*opening, *_listed(lead, steps), paragraph(*closing), *after]


def _listed(lead: Markup, steps: list[Markup]) -> list[Block]:
    return [paragraph(lead), Items(steps, numbered=True)] if steps else []


def _step(w: Writer, step: Json) -> Markup:
    match step["step"]:
        case "rename":
            pairs = [w.say("data.steps.change", old=code(old), new=code(new)) for old, new in step["names"].items()]
            return w.counted("data.steps.rename", len(pairs), items=w.list(pairs))
        case "recode":
            pairs = [w.say("data.steps.change", old=code(a), new=code(b or "NA")) for a, b in step["changes"].items()]
            return w.counted("data.steps.recode", step["cells"], column=code(step["column"]), items=w.list(pairs))
        case "type":
            return w.say(f"data.steps.type.{step['type']}", column=code(step["column"]))
        case "sort":
            keys = [
                w.say(f"data.steps.{'down' if k['descending'] else 'up'}", column=code(k["column"])) for k in step["by"]
            ]
            key = "sort_for_series" if "for_series" in step else "sort"
            return w.say(f"data.steps.{key}", items=w.list(keys))
        case "split":
            parts = [
                w.say(f"data.steps.{part}", count=w.numbers.count(step[part]))
                for part in ("train", "validation", "test")
                if part in step
            ]
            key = "split_in_order" if "in_order" in step else "split"
            return w.say(f"data.steps.{key}", items=w.list(parts), seed=w.results["seed"])
        case "series":
            return w.say("data.steps.series", items=w.list([code(name) for name in step["columns"]]))
        case "reverse":
            return w.say("data.steps.reverse", items=w.list([code(name) for name in step["columns"]]))
        case "group":
            whole = [code(name) for name in step["from_all_rows"]]
            return joined(
                w.say("data.steps.group", expression=code(step["expression"]), kept=w.numbers.count(step["kept"])),
                w.say("data.steps.from_all_rows", items=w.list(whole)) if whole else None,
            )
        case "scale":
            return scale_step(w, step)
        case "window":
            return window_step(w, step)
        case "derive":
            return w.say("data.steps.derive", column=code(step["column"]), expression=code(step["expression"]))
        case "filter":
            kept, removed = (w.numbers.count(step[key]) for key in ("kept", "removed"))
            undecided = w.counted("data.steps.undecided", step["undecided"]) if step["undecided"] else None
            return joined(
                w.say("data.steps.filter", expression=code(step["expression"]), kept=kept, removed=removed), undecided
            )
    names = [code(name) for name in step["columns"]]
    return w.say("data.steps.drop", len(names) > 1, items=w.list(names))


def _variables(w: Writer, columns: Json) -> list[Block]:
    """Needed only where the sentences call a column something other than its name."""
    labels = {name: w.label(Name(name)) for name in columns if name in w.spec.data.labels}
    units = {name: unit for name in columns if (unit := w.unit(Name(name)))}
    shown: dict[str, Json] = {head: texts for head, texts in (("label", labels), ("unit", units)) if texts}
    if not shown:
        return []
    rows = [
        [code(name), w.say(f"data.kinds.{entry['type']}"), *(texts.get(name, "") for texts in shown.values())]
        for name, entry in columns.items()
    ]
    table = w.table(w.say("data.variables_caption"), w.heads("variable", "type", *shown), rows, 2 + len(shown))
    return [paragraph(w.say("data.variables", table=table.ref), _roles(w)), table]


def _roles(w: Writer) -> Markup | None:
    """Said only if all the models share their response."""
    models = w.analysis.models.values()
    responses = {model.transform.original for model in models}
    predictors = dict.fromkeys(name for model in models for name in column_names(*model.formula.variables))
    if len(responses) > 1 or not predictors:
        return None
    response = spoken(w, responses.pop())
    if len(predictors) > MOST_NAMED:
        return w.counted("data.roles_counted", len(predictors), response=response)
    return w.listed("data.roles", [w.label(Name(name)) for name in predictors], response=response)


def _numbers(w: Writer, columns: Json) -> list[Block]:
    n = w.numbers
    numeric = {name: entry for name, entry in columns.items() if entry["type"] == "number"}
    if not numeric:
        return []
    rows = [
        [
            code(name),
            n.count(e["n"]),
            n.number(e["mean"]),
            n.number(e["sd"]),
            *(n.brief(e[k], 5) for k in ("min", "median", "max")),
        ]
        for name, e in numeric.items()
    ]
    table = w.table(w.say("data.numbers_caption"), w.heads("variable", "n", "mean", "sd", "min", "median", "max"), rows)
    name, first = next(iter(numeric.items()))
    spread = w.say(
        "data.spread",
        variable=w.label(Name(name)),
        **{key: n.brief(first[key], 5) for key in ("min", "max", "q1", "q3")},
        **{key: n.number(first[key]) for key in ("mean", "sd")},
    )
    values = next(iter(w.analysis.models.values())).data.table.columns[name].values
    if (first["min"], first["max"]) == (0, 1) and not ((values > 0) & (values < 1)).any():
        spread = w.say("data.share_of_ones", variable=w.label(Name(name)), share=n.percent(first["mean"]))
    return [paragraph(w.say("data.numbers", table=table.ref), spread), table]


def _categories(w: Writer, columns: Json) -> list[Block]:
    n = w.numbers
    dates = [
        w.say("data.dates", variable=w.label(Name(name)), first=entry["first"], last=entry["last"])
        for name, entry in columns.items()
        if "first" in entry
    ]
    rows = [
        [code(name) if position == 0 else "", level_name(w, level), n.count(count), n.percent(count / entry["n"])]
        for name, entry in columns.items()
        for position, (level, count) in enumerate(entry.get("levels", {}).items())
    ]
    if not rows:
        return [paragraph(*dates)] if dates else []
    cut = [code(name) for name, entry in columns.items() if entry.get("level_count", 0) > len(entry.get("levels", ()))]
    commonest = [_commonest(w, name, entry) for name, entry in columns.items() if entry.get("levels")]
    heads = w.heads("variable", "level", "frequency", "percent")
    table = w.table(w.say("data.levels_caption"), heads, rows, 2, [w.listed("data.levels_cut", cut)])
    return [paragraph(*dates, w.say("data.levels", table=table.ref), *commonest[:MOST_DESCRIBED]), table]


def _commonest(w: Writer, name: str, entry: Json) -> Markup:
    most, n = max(entry["levels"].values()), w.numbers
    levels = [level_name(w, level) for level, count in entry["levels"].items() if count == most]
    values = {"variable": w.label(Name(name)), "count": n.count(most), "share": n.percent(most / entry["n"])}
    if len(levels) > 1 and len(levels) == entry.get("level_count", len(entry["levels"])):
        return w.say("data.balanced", False, **values)
    return w.say("data.commonest", len(levels) > 1, items=w.list(levels), **values)


def correlations(w: Writer) -> list[Block]:
    matrix = w.results["data"]["correlations"]
    if not matrix:
        return []
    first, *others = matrix
    by_strength = sorted(
        (name for name in others if matrix[first][name] is not None), key=lambda o: -abs(matrix[first][o])
    )
    names = [first, *others]
    if len(names) > MOST_IN_HEAT_MAP:
        names = [first, *(name for name in others if name in by_strength[: MOST_IN_HEAT_MAP - 1])]
    if not by_strength:
        return []

    def pair(key: str, a: str, b: str) -> Markup:
        r = matrix[a][b]
        shown = w.numbers.statistic(r, 1 if r > 0 else -1)
        return w.say(f"data.{key}", a=w.label(Name(a)), b=w.label(Name(b)), r=shown)

    pairwise = w.say("data.pairwise") if matrix.keys() & w.results["data"]["missing"].keys() else None
    if len(others) == 1:  # a map of one number shows nothing more than its sentence
        return [paragraph(pair("only_pair", first, others[0]), pairwise)]
    values = np.array([[matrix[a][b] for b in names] for a in names], float)
    strongest = pair("strongest", first, by_strength[0])
    alt = joined(w.counted("alt.heat_map", len(names)), strongest).striptags()
    figure = w.figure("correlations", w.say("data.heat_map_caption"), HeatMap(alt, names, values))
    pairs = [(a, b) for a, b in combinations(others, 2) if abs(matrix[a][b] or 0) >= STRONG_CORRELATION]
    return [
        paragraph(
            w.say("data.heat_map", figure=figure.ref),
            w.counted("data.heat_map_cut", len(names) - 1, variable=w.label(Name(first)))
            if figure.images and len(names) < len(matrix)
            else None,
            strongest,
            pairwise,
            pair("overlap", *max(pairs, key=lambda names: abs(matrix[names[0]][names[1]]))) if pairs else None,
        ),
        figure,
    ]
