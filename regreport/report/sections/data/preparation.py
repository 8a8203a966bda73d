"""The sample in words: how many rows, which were left out and why, and how the variables were made."""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from regreport.data.guessing.identifiers import has_personal_name
from regreport.formula.evaluate import tail_share
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Constant, Name, Node, bind, calls, column_names, unwrapped, walk
from regreport.report.naming import exact
from regreport.report.sections.data.dates import period_sentence
from regreport.report.sections.data.reading import identifiers
from regreport.report.sections.data.rows import row_names
from regreport.report.sections.hypotheses.roles import roles
from regreport.report.sections.model.names import level_name
from regreport.report.slots import system_chapter
from regreport.report.writing import Block, Markup, Writer, joined, paragraph
from regreport.results.data import DataStep
from regreport.results.overwritten import AsRead, marked
from regreport.results.usage import model_nodes, usage_of

MOST_NAMED = 6  # variables or rows in one sentence
MOST_TOLD = 3  # steps of one kind that get a sentence each
MOST_CHANGES = 7  # of a recoding that is spelled out
LONGEST_ABBREVIATION = 4  # letters of a column's name, such as "prov", that would not do as a noun
SPLIT: Final = ("train", "validation", "test")
Recoding = tuple[list[str], dict[str, str | None]]  # some columns, and the changes that they share


def preparation(w: Writer) -> list[Block]:
    data = w.results["data"]
    rows = [_size(w), _summaries(w), *(_rows_step(w, step) for step in data["steps"] if step["step"] != "split")]
    rows += [
        period_sentence(w),
        *panel_sentences(w),
        *_incomplete(w),
        *(_split(w, step) for step in steps_of(w, "split")),
    ]
    variables = [
        sentence
        for sentence in (*_roles(w), *_recoded(w), *_scores(w), *_derived(w), *winsorized(w), *_limits(w), _logged(w))
        if sentence
    ]
    is_long = len([*filter(None, rows), *variables]) > 5
    told = [paragraph(*rows), paragraph(*variables)] if is_long else [paragraph(*rows, *variables)]
    return [*told, *identifiers(w, data["identifiers"])]


def steps_of(w: Writer, kind: str) -> list[DataStep]:
    return [step for step in w.results["data"]["steps"] if step["step"] == kind]


def used_columns(w: Writer) -> list[str]:
    """Those of the file that the analysis needs, in its order, and then the computed ones that matter."""
    data = w.analysis.data
    usage = usage_of(data, w.models.values())
    read = [name for name in data.renamed.values() if name in usage.needed or name == data.row_label]
    return list(dict.fromkeys([*read, *usage.derived]))


def _size(w: Writer) -> Markup:
    data, prepared = w.results["data"], w.analysis.data
    is_whole = data["rows"] == data["rows_read"] and not any(entry["rows_incomplete"] for entry in w.entries.values())
    state, name = "whole" if is_whole else "at_first", prepared.row_label
    is_word = name in w.naming.labels or len(name or "") > LONGEST_ABBREVIATION
    if (
        name
        and is_word
        and not prepared.panel
        and prepared.cleaned
        and name in prepared.cleaned.columns
        and not has_personal_name(name)
    ):
        labels = prepared.cleaned.columns[name].values
        if len(np.unique(labels[np.isfinite(labels)])) == data["rows_read"]:
            label = w.column(name)
            label = label.lower() if label.striptags().isalpha() and label.striptags().istitle() else label
            return w.counted(f"sample.{state}.labelled", data["rows_read"], label=label)
    return w.counted(f"sample.{state}.{'respondents' if prepared.scales else 'rows'}", data["rows_read"])


def panel_sentences(w: Writer) -> Iterator[Markup]:
    if not (shape := w.results["data"].get("panel")):
        return
    values: dict[str, str] = {key: w.numbers.count(shape[key]) for key in ("units", "periods", "fewest", "most")}
    values |= {"unit": w.column(shape["unit"]), "time": w.list([*map(w.column, shape["time"])])}
    if "first" not in shape:
        yield w.say("units.recognised", False, **values)
        return
    yield w.say("units.covers", False, first=shape["first"], last=shape["last"], **values)
    key = "balanced" if shape["balanced"] else "staggered" if shape["fewest"] == shape["most"] else "unbalanced"
    yield w.say(f"units.{key}", False, **values)
    if any(calls(node, "lag") for node in _expressions(w)):
        yield w.say("units.lag")


def _expressions(w: Writer) -> list[Node]:
    """Those of the models, and of the derived columns that they use."""
    used = used_columns(w)
    derived = [marked(node, [name]) for name, node in w.analysis.data.definitions.items() if name in used]
    return [*derived, *model_nodes(w.models.values())]


def winsorized(w: Writer) -> Iterator[Markup]:
    by_share: dict[float, dict[Markup, None]] = {}
    for part in (part for node in _expressions(w) for part in walk(node)):
        if isinstance(part, Call) and part.function == "winsorize":
            by_share.setdefault(tail_share(bind(part)), {})[w.label(bind(part)["x"])] = None
    for share, names in by_share.items():
        ends = {"low": w.numbers.brief(100 * share), "high": w.numbers.brief(100 - 100 * share)}
        yield w.say("sample.winsorized", len(names) > 1, items=w.list([*names]), **ends)


def _limits(w: Writer) -> Iterator[Markup]:
    """Of the winsorized columns."""
    limits = [
        w.say("sample.winsorized_limits", name=w.column(name), **dict(zip(("low", "high"), pair, strict=True)))
        for name, made in w.analysis.data.derivations.items()
        if isinstance(node := made.expression, Call) and node.function == "winsorize"
        if name in w.results["data"]["columns"] and (pair := w.numbers.alike(*made.memory.get(node, ())))
    ]
    if limits:
        yield w.say("sample.after_winsorizing", items=w.list(limits[:MOST_NAMED], len(limits)))


def _summaries(w: Writer) -> Markup | None:
    data = w.results["data"]
    readings = [part["reading"] for part in data.get("files", [])] or [data["reading"]]
    count = sum(reading.get("summary_rows", {}).get("count", 0) for reading in readings)
    return w.counted("sample.summaries", count) if count else None


def _rows_step(w: Writer, step: DataStep) -> Markup | None:
    """A step that chooses the rows, or that makes a series of them."""
    columns = w.list([w.column(name) for name in step.get("columns", ())])
    match step["step"]:
        case "filter":
            return _filter(w, step)
        case "group":
            whole = [w.column(name) for name in step["from_all_rows"]]
            return joined(w.say("sample.group"), w.listed("data.steps.from_all_rows", whole))
        case "window":
            return _window(w, step)
        case "sort" if "for_series" in step:
            return w.say("data.steps.sort_for_series", items=w.list([w.column(key["column"]) for key in step["by"]]))
        case "series" | "reverse":
            return w.say(f"data.steps.{step['step']}", items=columns)
    return None


def _filter(w: Writer, step: DataStep) -> Markup:
    """A form's screening question is quoted."""
    node = parse_expression(step["expression"])
    key, values = "filter", {"condition": w.label(node), "kept": w.numbers.count(step["kept"])}
    match unwrapped(node):
        case Call("==", (Name(name), Constant(str(answer)))) if name not in w.spec.data.labels:
            header = next((old for old, new in w.analysis.data.renamed.items() if new == name), "")
            if header.endswith("?"):
                key, values = "screened", values | {"question": header, "answer": level_name(w, answer)}
    if not step["removed"]:
        return w.say(f"sample.{key}_all", False, **values)
    key = "filter_respondents" if key == "filter" and w.analysis.data.scales else key
    undecided = w.counted("sample.undecided", step["undecided"]) if step["undecided"] else None
    return joined(w.counted(f"sample.{key}", step["removed"], **values), undecided)


def _window(w: Writer, step: DataStep) -> Markup:
    values = {key: w.numbers.count(step[key]) for key in ("kept", "removed")}
    values["span"] = w.counted(f"sources.span.{step['unit']}", step["length"])
    key = "sources.window." + ("dates" if "column" in step else "rows") + ("" if step["removed"] else "_all")
    if "column" not in step:
        return w.say(key, False, **values)
    told = w.say(key, False, column=w.column(step["column"]), first=step["first"], last=step["last"], **values)
    return joined(told, w.counted("sources.window.undated", step["undated"]) if step["undated"] else None)


def _incomplete(w: Writer) -> Iterator[Markup]:
    """Counted before any split, whose sentence follows."""
    data, table = w.results["data"], w.analysis.data.table
    gaps = {
        name: data["missing"][name] for name in column_names(*model_nodes(w.models.values())) if name in data["missing"]
    }
    lost = {entry["rows_incomplete"] for entry in w.entries.values()}
    if not gaps:  # a lag leaves the first rows without a value
        yield from [w.counted("sample.no_value", max(lost))] * (len(lost) == 1 and any(lost) and not w.spec.data.split)
        return
    rows = table.rows[np.any([table.columns[name].missing for name in gaps], axis=0)]
    counts = [Markup("{} ({})").format(w.column(name), w.numbers.count(cells)) for name, cells in gaps.items()]
    is_few = len(rows) <= MOST_NAMED and len(gaps) <= MOST_TOLD
    names = [w.column(name) for name in gaps] if is_few or len(gaps) == 1 else counts
    named = row_names(w, rows[:MOST_NAMED])
    scales = w.analysis.data.scales
    if is_survey := gaps.keys() <= scales.keys():
        items = [item for name in scales if name in gaps for item in scales[name].items if item in data["missing"]]
        is_one_each = len(items) <= MOST_TOLD and sum(data["missing"][item] for item in items) == len(rows)
        is_same = 0 < len(items) <= MOST_TOLD and all(data["missing"][item] == len(rows) for item in items)
        key = "items" if is_same else "one_each" if is_one_each else "some"
        yield w.counted(f"sample.unanswered.{key}", len(rows), items=w.list([*map(exact, items)]))
    else:
        yield w.counted(f"sample.{'gaps_in' if is_few else 'gaps'}", len(rows), items=w.list(names), rows=named)
    if lost == {len(rows)} and not w.spec.data.split:
        yield w.counted("sample.unanswered.rest" if is_survey else "sample.complete", data["rows"] - len(rows))
    else:
        yield w.say("sample.own_rows", len(w.models) > 1)


def _split(w: Writer, step: DataStep) -> Markup:
    parts = [w.say(f"data.steps.{part}", count=w.numbers.count(step[part])) for part in SPLIT if part in step]
    if w.analysis.data.panel:
        return w.say("units.split", items=w.list(parts))
    return w.say("data.steps.split_in_order" if "in_order" in step else "sample.split", items=w.list(parts))


def _roles(w: Writer) -> list[Markup | None]:
    """Said only if all the models share their response, or are one system."""
    if system := system_chapter(w):
        return [*system.introduction(w)]
    models = w.models.values()
    responses = {model.transform.original for model in models}
    variables = [node for model in models for node in model.candidates.variables]
    parts = ([node] if calls(node, "lag") else map(Name, column_names(node)) for node in variables)
    predictors = dict.fromkeys(part for nodes in parts for part in nodes)
    if len(responses) > 1 or not predictors:
        return []
    response, by_column = w.label(responses.pop()), roles(w)
    tested = [one["variables"] for one in w.results["hypotheses"].values() if one["stated"]]
    named: dict[str, list[Markup]] = {"independent": [], "also_moderator": [], "moderator": [], "control": []}
    for node in predictors:
        role = by_column.get(node.name, "independent") if isinstance(node, Name) else "independent"
        is_both = role == "moderator" and [str(node)] in tested
        for key in ("independent", "also_moderator") if is_both else (role,):
            named[key].append(w.label(node))
    own = named.pop("independent")
    counted = w.counted("data.roles_counted", len(own), response=response)
    return [
        counted if len(own) > MOST_NAMED else w.listed("data.roles", own, response=response),
        *(
            w.say(f"sample.role.{role}", len(names) > 1, items=w.list(names[:MOST_NAMED], len(names)))
            for role, names in named.items()
            if names
        ),
    ]


def _logged(w: Writer) -> Markup | None:
    names = [*map(w.column, w.results["data"]["logged"])]
    return w.say("sample.logged", len(names) > 1, items=w.list(names[:MOST_NAMED], len(names))) if names else None


def recodings(w: Writer) -> list[Recoding]:
    used, shared = set(used_columns(w)), dict[tuple[tuple[str, str | None], ...], list[str]]()
    for step in steps_of(w, "recode"):
        if step["column"] in used and step["cells"]:
            shared.setdefault(tuple(step["changes"].items()), []).append(step["column"])
    return [(columns, dict(changes)) for changes, columns in shared.items()]


def is_brief(found: Sequence[Recoding]) -> bool:
    """Whether the body can spell them out."""
    return len(found) <= MOST_TOLD and all(len(changes) <= MOST_CHANGES for _, changes in found)


def recoding(w: Writer, columns: list[str], changes: dict[str, str | None]) -> Markup:
    items = {item for scale in w.analysis.data.scales.values() for item in scale.items}
    shown = {
        old: level_name(w, new) if new and new != "NA" else w.say("sample.missing") for old, new in changes.items()
    }
    pairs = [w.say("data.steps.change", old=old, new=new) for old, new in shown.items()]
    if len(columns) > MOST_NAMED and items.issuperset(columns):
        return w.counted("sample.answers_scored", len(columns), changes=w.list(pairs))
    names = w.list([w.label(AsRead(name)) for name in columns[:MOST_NAMED]], len(columns))
    return w.say("sample.recoded", items=names, changes=w.list(pairs))


def _recoded(w: Writer) -> list[Markup]:
    if is_brief(found := recodings(w)):
        return [recoding(w, *entry) for entry in found]
    names = [w.label(AsRead(name)) for columns, _ in found for name in columns]
    return [w.say("sample.recoded_many", items=w.list(names[:MOST_NAMED], len(names)))]


def _scores(w: Writer) -> Iterator[Markup | None]:
    scales = steps_of(w, "scale")
    for score in ("sum", "mean"):
        names = [w.column(step["column"]) for step in scales if step["score"] == score]
        if len(names) == len(scales) > 1:
            yield w.say(f"sample.score.every_{score}")
        else:
            yield w.listed(f"sample.score.{score}", names)
    reverse: dict[tuple[float, ...], list[Markup]] = {}
    for step in scales:
        reverse.setdefault(tuple(step["range"] or ()), []).extend(map(Markup("{}").format, step["reverse"]))
    for ends, items in reverse.items():
        limits = {key: w.numbers.brief(end, 5) for key, end in zip(("low", "high"), ends, strict=False)}
        yield w.listed("questionnaire.step.reversed", items, **limits)


def _derived(w: Writer) -> Iterator[Markup]:
    used = used_columns(w)
    steps = [step for step in steps_of(w, "derive") if step["column"] in used]
    for step in steps[:MOST_NAMED]:
        name, node = step["column"], parse_expression(step["expression"])
        inputs = [w.label(AsRead(source)).striptags() for source in column_names(node)]
        if w.is_winsorized(name):
            continue
        if calls(node, "rnorm"):
            yield w.say("sample.simulated", name=w.column(name))
        elif w.label(AsRead(name)).striptags() in inputs:
            yield w.say("sample.replaced", name=w.label(AsRead(name)), expression=w.label(marked(node, [name])))
        elif w.label(Name(name)).striptags().casefold() != w.label(node).striptags().casefold():
            yield w.say("sample.derived", name=w.column(name), expression=w.label(node))
    if rest := [w.column(step["column"]) for step in steps[MOST_NAMED:]]:
        yield w.say("sample.derived_others", len(rest) > 1, items=w.list(rest))
