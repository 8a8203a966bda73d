"""The spec's data steps, in their fixed order, each noted in a log that the report prints."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from regreport.arrays import Floats, Mask
from regreport.data.chronology import sort_key
from regreport.data.convert import convert, recode, stray_words
from regreport.data.group import ACROSS_ROWS, calls, columns_in, steps_behind, steps_calling
from regreport.data.periods import Clock, clocks
from regreport.data.prepared import Derivation, Prepared
from regreport.data.scales import definition_problems, require_in_range, require_numbers, score_expression
from regreport.data.source import Source
from regreport.data.split import split_rows
from regreport.data.timeline import Order, Timeline, find_timeline, must_reverse, time_order
from regreport.data.window import latest_rows
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import impossible_values
from regreport.formula.parser import parse_expression
from regreport.formula.random import RRandom
from regreport.formula.syntax import PLAIN_NAME, column_names
from regreport.phrases import phrase
from regreport.problems import InputError, Problems, closest, listing, refuse, suggest
from regreport.spec.data import ColumnType, Data
from regreport.spec.window import Window
from regreport.table import Table

PATH = ("data", "path")


def prepare(
    source: Source,
    steps: Data,
    seed: int,
    problems: Problems,
    unknown: Collection[str] = (),
    window: Window | None = None,
    order: Order | None = None,
    group: str | None = None,
) -> Prepared:
    """A column that a step fails on is marked, so that its users do not report the same fault again.

    The `unknown` columns are marked from the start. If no name can be trusted, InputError is raised.
    `order` says what needs the rows in order of time, and `group` is the condition of a group of `for_each`.
    """
    # With a key of its own a fault is listed once, however many models use the column.
    faults = {name: tuple(replace(p, key=PATH) for p in found) for name, found in source.table.faults.items()}
    data = Prepared(replace(source.table, faults=faults), RRandom(seed))
    _rename(data, steps.rename, problems)
    for name in unknown:
        data.table = data.table.with_fault(name)
    _clean(data, source, steps, problems)
    _sort(data, steps.sort, steps, problems)
    if any(problems.about("data", step) or problems.about(step) for step in ("scales", "derive")):
        raise InputError
    for name in steps.scales:
        if name not in unknown:
            _score(data, name, steps, problems)
    others = _keep_group(data, steps, group, order, seed, problems) if group else 0
    if order and not data.timeline:
        _follow_time(data, steps, order, problems)
    data.before_derive = data.cleaned = data.table
    for name in steps.derive:
        _derive(data, name, steps, problems)
    known_problems = len(problems.found)
    with problems.at("data", "filter"):
        _filter(data, steps.filter, others)
    if len(problems.found) > known_problems:
        _distrust(data, steps.filter or "")
    else:
        with problems.at("monitor", "window"):
            _window(data, window)
        used = np.intersect1d(list(source.doubts), data.table.rows).tolist() if source.doubts else []
        if len(used) < len(data.table):  # a filter that keeps only the totals is about them
            doubts = list(dict.fromkeys(source.doubts[row] for row in used))[:3]
            problems.found += [replace(doubt, key=PATH) for doubt in doubts]
        for name, scale in data.scales.items():
            with problems.at("data", "scales", name, "range"):
                require_in_range(scale, data.before_derive)
    for key in ("labels", "units"):
        for name in getattr(steps, key):
            with problems.at("data", key, name):
                data.require([name])
    _drop(data, steps.drop, problems)
    data.replay = partial(_replay, data, data.cleaned, steps, seed)
    data.times = _times(data) if order else None
    if steps.split is None:
        return data
    with problems.at("data", "split"):
        data.parts = split_rows(len(data.table), steps.split, seed, data.times)
        sizes = {name: int(rows.sum()) for name, rows in data.parts.items()}
        data.note("split", **sizes, **({"in_order": True} if order else {}))
        return data if problems.found else data.relearned(data.parts["train"])
    return data


def _replay(data: Prepared, cleaned: Table, steps: Data, seed: int, rows: Mask) -> Prepared:
    """The filter is not run again: it has settled which rows there are."""
    again = Prepared(cleaned, RRandom(seed), data.renamed, {name: data.derivations[name] for name in data.scales})
    again.settled, problems = data.settled, Problems()
    for name in steps.derive:
        _derive(again, name, steps, problems, learn_from=np.isin(cleaned.rows, data.table.rows[rows]))
    if problems.found:
        raise InputError(*problems.found)
    again.table = again.table.take(np.isin(cleaned.rows, data.table.rows))
    _drop(again, steps.drop, problems)
    return replace(data, table=again.table, with_dropped=again.with_dropped, derivations=again.derivations)


def _clean(data: Prepared, source: Source, steps: Data, problems: Problems) -> None:
    """Recode and set types: the steps that concern each cell alone."""
    for position, name in enumerate(data.renamed.values()):
        is_lost = data.table.faults.get(name) == ()
        if (name in steps.types or name in steps.recode) and not is_lost:
            try:
                column = source.for_steps(position, steps.types.get(name), steps.recode.get(name, {}))
                data.table = data.table.with_column(name, column)
            except InputError as error:
                data.table = data.table.with_fault(name, *(replace(p, key=PATH) for p in error.problems))
    for name, changes in steps.recode.items():
        with problems.at("data", "recode", name):
            column = data.column(name, steps.computed)
            data.table = data.table.with_fault(name)
            column, cells = recode(column, changes)
            data.table = data.table.with_column(name, column)
            data.note("recode", column=name, changes=dict(changes), cells=cells)
    for name in steps.types:
        if name in data.table.columns or name not in steps.derive:
            _set_type(data, name, steps.types[name], problems, steps.scales)
    for name, column in data.table.columns.items():
        if name not in (*steps.types, *data.table.faults) and (problem := stray_words(name, column, data.table.rows)):
            data.table = data.table.with_fault(name, replace(problem, key=PATH))


def _sort(data: Prepared, by: list[str], steps: Data, problems: Problems) -> None:
    keys, noted = [], []
    for index, written in enumerate(by):
        descending = written.startswith("-") and written not in data.table.columns
        name = written[1:] if descending else written
        with problems.at("data", "sort", index):
            keys.append(sort_key(data.column(name, steps.computed)) * (-1 if descending else 1))
            noted.append({"column": name, "descending": descending})
    if keys:
        data.table = data.table.take(np.lexsort(keys[::-1]))
        data.note("sort", by=noted)


def _keep_group(data: Prepared, steps: Data, condition: str, order: Order | None, seed: int, problems: Problems) -> int:
    """Where a step reads other rows than its own, those of other groups go before it. Returns how many went.

    Some columns are settled from all the rows first: those that make the groups, and lags where a firm's years
    lie in several groups.
    """
    across = steps_calling(steps, *ACROSS_ROWS)
    if not (order or across or calls(steps.filter, *ACROSS_ROWS)):
        return 0
    names = steps_behind(steps, columns_in(condition))
    if order and {*names} & {*steps_calling(steps, "lag", "rnorm")}:
        _follow_time(data, steps, order, problems)
    whole = _derived(data.table, steps, steps.derive, seed)
    kept = evaluate(parse_expression(condition), Scope(whole.table, whole.random)).values == 1
    if order == "lag" and _parts_a_series(data.timeline or _timeline(data.table, steps), kept):
        rows, names = data.table.rows[kept], steps_behind(steps, [*names, *steps_calling(steps, "lag")])
        if not data.timeline:
            _follow_time(data, steps, order, problems)
            whole, kept = _derived(data.table, steps, steps.derive, seed), np.isin(data.table.rows, rows)
    if {*names} & {*across, *steps_calling(steps, "rnorm")}:
        names += [name for name in steps_calling(steps, "rnorm") if name not in across]  # or they would draw alike
        made = {name: step for name, step in whole.derivations.items() if name in names}
        data.settled = {name: (whole.table.columns[name].take(kept), step.memory) for name, step in made.items()}
    data.keep(kept)
    data.timeline = data.timeline and data.timeline.take(kept)
    data.note("group", expression=condition, kept=int(kept.sum()), from_all_rows=list(data.settled))
    return int(np.sum(~kept))


def _parts_a_series(line: Timeline | None, kept: Mask) -> bool:
    return bool(line and line.series is not None and np.isin(line.series[~kept], line.series[kept]).any())


def _derived(table: Table, steps: Data, names: Iterable[str], seed: int = 1) -> Prepared:
    """A trial. Its problems are reported when the steps are taken in earnest."""
    trial = Prepared(table, RRandom(seed))
    for name in names:
        _derive(trial, name, steps, Problems())
    return trial


def _timeline(table: Table, steps: Data) -> Timeline | None:
    return find_timeline(table, _derived_clocks(table, steps))


def _derived_clocks(table: Table, steps: Data) -> Iterator[Clock]:
    """A time that `derive` makes goes by the file's columns that it is made from."""
    unfit = {*steps_calling(steps, *ACROSS_ROWS, "rnorm")}
    names = [name for name in steps.derive if not unfit & {*steps_behind(steps, [name])}]
    for clock in clocks(_derived(table, steps, names).table) if names else ():
        if made := steps_behind(steps, clock.columns):
            inputs = [source for name in made for source in columns_in(steps.derive[name])]
            sources = tuple(name for name in dict.fromkeys([*inputs, *clock.columns]) if name in table.columns)
            is_sure = clock.is_sure or len(np.unique(clock.times)) == len(table)
            yield from [replace(clock, columns=sources, is_sure=is_sure)] if sources else ()


def _follow_time(data: Prepared, steps: Data, order: Order, problems: Problems) -> None:
    """Puts the rows oldest first, and marks the series of a stacked table so that the row before is of the same one."""
    line = data.timeline = _timeline(data.table, steps)
    if line is None:
        return
    rows, log = data.table.rows, [step for step in data.log if step["step"] != "sort"]
    with problems.at("data", "sort"):
        if is_reversed := must_reverse(data.table, line, steps.sort):
            backwards = np.arange(len(rows))[::-1]
            data.table, line, rows = data.table.take(backwards), line.take(backwards), rows[backwards]
            log.append({"step": "reverse", "columns": list(line.clock.columns)})
        keys = time_order(data.table, line, steps.sort, order == "lag")
        if keys or is_reversed:
            data.log = log
            _sort(data, keys or steps.sort, steps, problems)
            data.log[-1] |= {"for_series": True} if keys else {}
    line = data.timeline = line.take(np.argsort(rows)[np.searchsorted(np.sort(rows), data.table.rows)])
    if line.unit and order != "errors":
        data.table = replace(data.table, series=line.series)
        data.note("series", columns=list(line.unit))


def _times(data: Prepared) -> Floats:
    """Stacked series share their periods; a single one is in order already."""
    if data.timeline and data.unit and data.cleaned:
        return data.timeline.clock.times[np.isin(data.cleaned.rows, data.table.rows)]
    return np.arange(float(len(data.table)))


def _rename(data: Prepared, rename: dict[str, str] | list[str], problems: Problems) -> None:
    old = list(data.table.columns)
    if isinstance(rename, list):
        if len(rename) != len(old):
            cause = phrase(
                "{count} names are listed for {other_count} columns", count=len(rename), other_count=len(old)
            )
            problems.add(("data", "rename"), cause, phrase("the data has {items}", items=listing(old, 40)))
            raise InputError
        rename = dict(zip(old, rename, strict=True))
    data.renamed = {name: rename.get(name, name) for name in old}
    for name, count in Counter(data.renamed.values()).items():
        if count > 1:
            problems.add(
                ("data", "rename"),
                phrase("{count} columns would be named `{name}`", count=count, name=name),
                "give each its own name",
            )
            raise InputError
    data.table = data.table.renamed(data.renamed)
    for name, new in rename.items():
        if name not in old:
            is_reversed = new in old  # as dplyr writes it
            hint = (
                phrase("the old name comes first: `{new}: {name}`", new=new, name=name)
                if is_reversed
                else suggest(name, old)
            )
            problems.add(("data", "rename", name), phrase("no column `{name}`", name=name), hint)
            data.table = data.table.with_fault(name if is_reversed else new)
    if changed := {name: new for name, new in data.renamed.items() if name != new}:
        data.note("rename", names=changed)


def _set_type(data: Prepared, name: str, wanted: ColumnType, problems: Problems, later: Iterable[str] = ()) -> None:
    with problems.at("data", "types", name):
        column = data.column(name, later)
        data.table = data.table.with_fault(name)
        data.table = data.table.with_column(name, convert(column, wanted, data.table.rows))
        data.note("type", column=name, type=wanted.type)


def _score(data: Prepared, name: str, steps: Data, problems: Problems) -> None:
    scale, key = steps.scales[name], ("data", "scales", name)
    faults = definition_problems(name, scale, steps.derive, key)
    problems.extend(faults)
    numeric = []
    for index, item in enumerate(scale.items):
        with problems.at(*key, "items", index):
            if item not in steps.derive:
                require_numbers(item, data.column(item, steps.scales))
            numeric.append(item)
    if faults or numeric != scale.items:
        data.table = data.table.with_fault(name)
        return
    expression, replaces = score_expression(scale), name in data.table.columns
    data.table = data.table.with_column(name, evaluate(expression, Scope(data.table, data.random)))
    data.derivations[name], data.scales[name] = Derivation(expression, {}, None), scale
    data.note("scale", column=name, **scale.model_dump(), expression=str(expression), replaces=replaces)


def _derive(data: Prepared, name: str, steps: Data, problems: Problems, learn_from: Mask | None = None) -> None:
    scope = Scope(data.table, data.random, learn_from=learn_from)
    wanted = None if name in data.table.columns else steps.types.get(name)
    with problems.at("data", "derive", name):
        try:
            expression = parse_expression(steps.derive[name])
            data.require(column_names(expression), steps.derive.keys() - {name})
        finally:
            data.table = data.table.with_fault(name)
        column, memory = data.settled.get(name) or (evaluate(expression, scope), scope.memory)
        data.table = scope.table.with_column(name, column)
        data.derivations[name] = Derivation(expression, memory, wanted)
        data.note("derive", column=name, expression=str(expression))
    if wanted:
        _set_type(data, name, wanted, problems)


def _distrust(data: Prepared, condition: str) -> None:
    """A filter that failed may be there to keep out these columns' bad values, so those cannot be judged yet."""
    for word in set(re.findall(PLAIN_NAME, condition)):
        if name := closest(word, data.table.columns):
            data.table = data.table.with_fault(name, *data.table.faults.get(name, ()))


def _filter(data: Prepared, text: str | None, removed_earlier: int) -> None:
    if text is None:
        return
    expression = parse_expression(text)
    data.require(column_names(expression))
    condition = evaluate(expression, Scope(data.table, data.random))
    if condition.kind != "boolean":
        raise refuse(
            phrase("`{expression}` is not a condition", expression=expression),
            "compare it with something, as in `x > 3`",
        )
    if condition.impossible.any():
        raise InputError(impossible_values(expression, condition.impossible, data.table))
    kept = condition.values == 1
    if not kept.any():
        raise refuse(phrase("no row meets `{expression}`", expression=expression), "loosen the condition")
    undecided = int(condition.missing.sum())
    data.note(
        "filter",
        expression=str(expression),
        kept=int(kept.sum()),
        removed=int(np.sum(~kept)) + removed_earlier,
        undecided=undecided,
    )
    data.keep(kept)


def _window(data: Prepared, window: Window | None) -> None:
    if window:
        kept, entry = latest_rows(data.table, window)
        data.note("window", **entry)
        data.past_rows = data.table.rows[~kept]
        data.keep(kept)


def _drop(data: Prepared, names: list[str], problems: Problems) -> None:
    for index, name in enumerate(names):
        with problems.at("data", "drop", index):
            data.require([name])
    data.with_dropped = data.table
    data.table = replace(data.table, columns={n: column for n, column in data.table.columns.items() if n not in names})
    if names:
        data.note("drop", columns=list(dict.fromkeys(names)))
