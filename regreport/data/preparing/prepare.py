"""The spec's data steps, in their fixed order, each noted in a log that the report prints."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial

import numpy as np

from regreport.core.arrays import Mask
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, closest, listing, refuse, suggest
from regreport.core.table import Table
from regreport.data.preparing import derive
from regreport.data.preparing.convert import recode, stray_words
from regreport.data.preparing.names import columns_in
from regreport.data.preparing.panel import index_panel, require_no_repeats, require_one_row_each
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.scales import add_score, require_in_range
from regreport.data.preparing.split import split_rows
from regreport.data.preparing.time_order import Order, follow_time, row_times, sort_rows, timeline_of
from regreport.data.preparing.window import latest_rows
from regreport.data.source import Source
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.frame import impossible_values
from regreport.formula.parser import parse_expression
from regreport.formula.random import RRandom
from regreport.formula.syntax import PLAIN_NAME, column_names
from regreport.spec.data import Data
from regreport.spec.monitor import Window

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
    sort_rows(data, [] if steps.panel else steps.sort, steps, problems)
    if any(problems.about("data", step) or problems.about(step) for step in ("scales", "derive", "panel")):
        raise InputError
    if steps.panel:
        index_panel(data, steps, order is not None, problems)
    for name in steps.scales:
        if name not in unknown:
            add_score(data, name, steps, problems)
    others = _keep_group(data, steps, group, order, seed, problems) if group else 0
    if order and not data.timeline:
        follow_time(data, steps, order, problems)
    data.before_derive = data.cleaned = data.table
    for name in steps.derive:
        derive.derive_column(data, name, steps, problems)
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
    if data.panel:
        if derive.steps_calling(steps, "lag") or derive.text_calls(steps.filter, "lag"):  # they read the other rows too
            require_no_repeats(data.cleaned, data.panel, problems)
        if not problems.about("data", "panel") and not problems.about("data", "filter"):
            require_one_row_each(data.table, data.panel, problems)
        if problems.about("data", "panel"):
            raise InputError
    for key in ("labels", "units"):
        for name in getattr(steps, key):
            with problems.at("data", key, name):
                data.require([name])
    if steps.row_label:
        with problems.at("data", "row_label"):
            data.column(steps.row_label)
            data.row_label = steps.row_label
    _drop(data, steps.drop, problems)
    data.replay = partial(_replay, data, data.cleaned, steps, seed)
    data.times = row_times(data) if order and not data.panel else None
    if steps.split is None:
        return data
    with problems.at("data", "split"):
        data.parts = split_rows(len(data.table), steps.split, seed, data.times, data.units)
        sizes = {name: int(rows.sum()) for name, rows in data.parts.items()}
        data.note("split", **sizes, **({"in_order": True} if data.times is not None else {}))
        return data if problems.found else data.relearned(data.parts["train"])
    return data


def _replay(data: Prepared, cleaned: Table, steps: Data, seed: int, rows: Mask) -> Prepared:
    """The filter is not run again: it has settled which rows there are."""
    again = Prepared(cleaned, RRandom(seed), data.renamed, {name: data.derivations[name] for name in data.scales})
    again.settled, problems = data.settled, Problems()
    for name in steps.derive:
        derive.derive_column(again, name, steps, problems, learn_from=np.isin(cleaned.rows, data.table.rows[rows]))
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
            derive.set_type(data, name, steps.types[name], problems, steps.scales)
    for name, column in data.table.columns.items():
        if name not in (*steps.types, *data.table.faults) and (problem := stray_words(name, column, data.table.rows)):
            data.table = data.table.with_fault(name, replace(problem, key=PATH))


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
            cause = phrase("{count} columns would be named `{name}`", count=count, name=name)
            problems.add(("data", "rename"), cause, "give each its own name")
            raise InputError
    data.table = data.table.renamed(data.renamed)
    for name, new in rename.items():
        if name not in old:
            is_reversed = new in old  # as dplyr writes it
            swap = phrase("the old name comes first: `{new}: {name}`", new=new, name=name)
            hint = swap if is_reversed else suggest(name, old)
            problems.add(("data", "rename", name), phrase("no column `{name}`", name=name), hint)
            data.table = data.table.with_fault(name if is_reversed else new)
    if changed := {name: new for name, new in data.renamed.items() if name != new}:
        data.note("rename", names=changed)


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
        cause = phrase("`{expression}` is not a condition", expression=expression)
        raise refuse(cause, "compare it with something, as in `x > 3`")
    if condition.impossible.any():
        raise InputError(impossible_values(expression, condition.impossible, data.table))
    kept = condition.values == 1
    if not kept.any():
        raise refuse(phrase("no row meets `{expression}`", expression=expression), "loosen the condition")
    counts = {"kept": int(kept.sum()), "removed": int(np.sum(~kept)) + removed_earlier}
    data.note("filter", expression=str(expression), **counts, undecided=int(condition.missing.sum()))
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


def _keep_group(data: Prepared, steps: Data, condition: str, order: Order | None, seed: int, problems: Problems) -> int:
    """Under `for_each`, other groups' rows go before any step reads another row than its own. Returns how many went.

    Some columns are settled from all the rows first: those that make the groups, and lags where a firm's years
    lie in several groups.
    """
    across = derive.steps_calling(steps, *derive.ACROSS_ROWS)
    if not (order or across or derive.text_calls(steps.filter, *derive.ACROSS_ROWS)):
        return 0
    names = derive.steps_behind(steps, columns_in(condition))
    if order and {*names} & {*derive.steps_calling(steps, "lag", "rnorm")}:
        follow_time(data, steps, order, problems)
    whole = derive.trial_columns(data.table, steps, steps.derive, seed)
    kept = evaluate(parse_expression(condition), Scope(whole.table, whole.random)).values == 1
    line = (data.timeline or timeline_of(data.table, steps)) if order == "lag" else None
    series = line.series if line and not line.has_ties else None
    if series is not None and np.isin(series[~kept], series[kept]).any():  # a series is parted
        rows, names = data.table.rows[kept], derive.steps_behind(steps, [*names, *derive.steps_calling(steps, "lag")])
        if not data.timeline:
            follow_time(data, steps, "lag", problems)
            whole, kept = derive.trial_columns(data.table, steps, steps.derive, seed), np.isin(data.table.rows, rows)
    if {*names} & {*across, *derive.steps_calling(steps, "rnorm")}:
        names += [
            name for name in derive.steps_calling(steps, "rnorm") if name not in across
        ]  # or they would draw alike
        made = {name: step for name, step in whole.derivations.items() if name in names}
        data.settled = {name: (whole.table.columns[name].take(kept), step.memory) for name, step in made.items()}
    data.keep(kept)
    data.timeline = data.timeline and data.timeline.take(kept)
    data.note("group", expression=condition, kept=int(kept.sum()), from_all_rows=list(data.settled))
    return int(np.sum(~kept))
