"""A questionnaire's score: the checks on its items, and the expression that adds them up."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from regreport.core.arrays import Floats
from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Key, Problem, Problems, listing, refuse, suggest
from regreport.core.table import NUMBER, Column, Table
from regreport.data.preparing.convert import stray_cells
from regreport.data.preparing.names import Finder
from regreport.data.preparing.prepared import Derivation, Prepared
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import Call, Constant, Name, Node, column_names, sources
from regreport.formula.terms import expand
from regreport.spec.data import MAX_ITEMS, Data, Scale
from regreport.spec.item_ranges import ends_of


def add_score(data: Prepared, name: str, steps: Data, problems: Problems) -> None:
    scale, key = steps.scales[name], ("data", "scales", name)
    if broken := list(_range_problems(scale, {*data.table.columns, *steps.computed}, [*data.renamed.values()], key)):
        problems.extend(broken)
        data.table = data.table.with_fault(name)
        return
    faults = list(_definition_problems(name, scale, steps.derive, key))
    problems.extend(faults)
    numeric = []
    for index, item in enumerate(scale.items):
        with problems.at(*key, *scale.place("items", index)):
            if item not in steps.derive:
                _require_numbers(item, data.column(item, steps.scales))
            numeric.append(item)
    if faults or numeric != scale.items:
        data.table = data.table.with_fault(name)
        return
    expression, replaces = _score_expression(scale), name in data.table.columns
    data.table = data.table.with_column(name, evaluate(expression, Scope(data.table, data.random)))
    data.derivations[name], data.scales[name] = Derivation(expression, {}, None), scale
    data.note("scale", column=name, **scale.model_dump(), expression=str(expression), replaces=replaces)


def _range_problems(scale: Scale, known: Collection[str], columns: list[str], key: Key) -> Iterator[Problem]:
    """Each range that could be followed has been spelled out by now."""
    find = Finder(dict.fromkeys(columns, ())).find
    for part in ("items", "reverse"):
        for index, item in enumerate(getattr(scale, part)):
            if item in known or not (ends := ends_of(item, find)):
                continue
            (first, last), place = ends, (*key, *scale.place(part, index))
            if unknown := [end for end in ends if not find(end)]:
                cause = phrase(
                    "the range `{item}` ends at `{name}`, and there is no such column", item=item, name=unknown[0]
                )
                yield Problem(cause, suggest(unknown[0], columns), place)
            else:
                cause = phrase(
                    "the range `{item}` runs backward: `{first}` comes after `{last}` in the data",
                    item=item,
                    first=first,
                    last=last,
                )
                yield Problem(cause, phrase("write `{last}..{first}`", first=first, last=last), place)
    if len(scale.items) > MAX_ITEMS:
        cause = phrase(
            "the ranges make {count:,} items, and a scale may have {most}", count=len(scale.items), most=MAX_ITEMS
        )
        yield Problem(cause, "split it into several scales", (*key, "items"))


def _definition_problems(name: str, scale: Scale, derived: Collection[str], key: Key) -> Iterator[Problem]:
    """Judged once the names are matched, since `Q1` and `q1` may be one item."""
    items, reverse = (*key, "items"), (*key, "reverse")
    for place, names in ((items, scale.items), (reverse, scale.reverse)):
        for item, count in Counter(names).items():
            if count > 1:
                cause = phrase("`{item}` is listed {count} times", item=item, count=count)
                yield Problem(cause, "list each item once", place)
    if len(scale.items) < 2:
        hint = "list its other items, or use the column itself in the formula"
        yield Problem("a scale needs at least two items", hint, items)
    if name in scale.items:
        cause = phrase("`{name}` is both the score and one of its items", name=name)
        yield Problem(cause, "give the score another name", key)
    for index, item in enumerate(scale.reverse):
        if item not in scale.items:
            cause = phrase("`{item}` is not an item of this scale", item=item)
            yield Problem(cause, suggest(item, scale.items), (*key, *scale.place("reverse", index)))
    if name in derived:
        cause = phrase("`{name}` is made by `derive` too", name=name)
        yield Problem(cause, "give the derived column another name", key)
    for item in (item for item in scale.items if item in derived):
        hint = "change its answers with `recode` or `reverse`, or give the derived column another name"
        yield Problem(phrase("`derive` makes `{item}` only after the score is computed", item=item), hint, items)
    if scale.reverse and not scale.range:
        hint = "add the lowest and highest possible answer, as in `range: [1, 5]`"
        yield Problem("an item cannot be reversed without a `range`", hint, reverse)
    if scale.range and scale.range[0] >= scale.range[1]:
        hint = "write the lowest possible answer and then the highest, as in [1, 5]"
        yield Problem("this range does not go upward", hint, (*key, "range"))


def _require_numbers(item: str, column: Column) -> None:
    if column.kind == "date":
        raise refuse(phrase("the item `{item}` holds dates", item=item), "list only the columns that hold answers")
    if not column.has_levels:
        return
    words = [level for level in column.levels if not NUMBER.fullmatch(level)]
    if not words:
        cause = phrase("the item `{item}` has the type {kind}, so it cannot be added up", item=item, kind=column.kind)
        raise refuse(cause, "make it a `number`")
    hint = phrase(
        "give each its number under `data.recode`, as in `{word}: 4`; "
        "if they are SPSS or Stata value labels, give the column the type `number`",
        word=words[0],
    )
    items = listing([f"`{word}`" for word in words])
    raise refuse(phrase("the item `{item}` has answers in words: {items}", item=item, items=items), hint)


def require_in_range(scale: Scale, table: Table) -> None:
    if not scale.range:
        return
    (low, high), found = scale.range, []
    for item in dict.fromkeys(scale.items):
        column = table.columns[item]
        if (outside := (column.values < low) | (column.values > high)).any():
            cells = stray_cells(outside, column, table.rows)
            cause = phrase(
                "`{item}` has answers outside {low:g} to {high:g}: {cells}", item=item, low=low, high=high, cells=cells
            )
            found.append(Problem(cause, "correct them, recode them as NA, or change the scale's `range`"))
    if found:
        raise InputError(*found)


def _scored_item(item: str, scale: Scale) -> Node:
    """A reversed item runs from the other end of the range: 6 - x for answers from 1 to 5."""
    if item not in scale.reverse or not scale.range:
        return Name(item)
    return Call("(", (Call("-", (Constant(float(sum(scale.range))), Name(item))),))


def _score_expression(scale: Scale) -> Node:
    total = _sum([_scored_item(item, scale) for item in scale.items])
    return total if scale.score == "sum" else Call("/", (Call("(", (total,)), Constant(float(len(scale.items)))))


def _sum(parts: Sequence[Node]) -> Node:
    """In halves, so that a long scale is not a deep tree. It prints as a plain sum."""
    half = len(parts) // 2
    return Call("+", (_sum(parts[:half]), _sum(parts[half:]))) if half else parts[0]


def scored_answers(scale: Scale, table: Table) -> Floats:
    """A row for each respondent and a column for each item, reversed where the scale says so."""
    answers = np.column_stack([table.columns[item].values for item in scale.items])
    is_reversed = np.isin(scale.items, scale.reverse)
    answers[:, is_reversed] = sum(scale.range or ()) - answers[:, is_reversed]
    return answers


def refuse_swept_items(formula: str, scales: Mapping[str, Scale], table: Table, made: Mapping[str, Node]) -> None:
    """Beside their own score, the items that `.` brings in would explain it perfectly."""
    response, right = parse_formula(formula)
    written = column_names(response, right)
    if not scales or "." not in written:
        return
    variables = expand(response, right, [name for name, c in table.columns.items() if c.kind != "text"]).variables
    swept = set(column_names(*variables)).difference(written)
    used = set[str]().union(*(sources(node, made) for node in (response, *variables)))
    items = [f"`{item}`" for name in scales if name in used for item in scales[name].items if item in swept]
    if items := list(dict.fromkeys(items)):
        hint = "name the predictors one by one, or list the items under `data.drop`, which keeps their scores"
        cause = phrase("`.` would take {items} as well as the score that they make up", items=listing(items))
        raise refuse(cause, hint)
