"""Names and student numbers that only sort or filter the rows. A class gets codes that do the same."""

from dataclasses import replace

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.table import NUMBER, Column, sort_levels
from regreport.data.guessing.identifiers import has_personal_name, is_grouping, is_identifier
from regreport.data.preparing.chronology import sort_key
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Constant, Name, Node, children, column_names, walk
from regreport.results.usage import usage_of

MATCHING = ("==", "!=", "%in%", "c", "is.na")


def to_disguise(analysis: Analysis) -> dict[str, set[object]]:
    """Each such column, with the values that a step spells out. Those stay, since the sheet prints them anyway."""
    data, steps = analysis.data, analysis.loaded.spec.data
    assert data.cleaned is not None
    usage = usage_of(data, analysis.models.values())
    nodes = [*data.definitions.values(), *([parse_expression(steps.filter)] if steps.filter else [])]
    listed = [name for name, wanted in steps.types.items() if wanted.levels or wanted.reference]
    times = data.timeline.columns if data.timeline else []
    found = {}
    for name in usage.needed - usage.shown - {*steps.recode, *listed, *times}:
        column = data.cleaned.columns[name]
        is_personal = not is_grouping(name, column) if column.has_levels else is_identifier(name, column)
        is_meant = name in steps.drop or has_personal_name(name)
        if is_personal and is_meant and (spelled := _matched_with(name, nodes)) is not None:
            found[name] = spelled
    return found


def disguised(column: Column, spelled: set[object]) -> Column:
    """The codes rise in the order in which the values sort."""
    known, values = ~column.missing, column.values.copy()
    _, firsts, ranks = np.unique(sort_key(column)[known], return_index=True, return_inverse=True)
    real = column.values[known][firsts]
    stays = [_plain(column.text(value)) in spelled for value in real]
    codes = [code for code in range(1, len(real) + len(spelled) + 1) if code not in spelled][: len(real)]
    if not column.has_levels:
        values[known] = np.where(stays, real, codes)[ranks]
        return replace(column, values=values)
    letter = "" if all(map(NUMBER.fullmatch, column.levels)) else "R"  # digits may be compared with a number
    written = (f"{letter}{code:0{len(str(codes[-1]))}}" for code in codes)
    levels = tuple(column.text(value) if stay else code for value, stay, code in zip(real, stays, written, strict=True))
    values[known] = ranks
    return Column(column.kind, values, levels).with_levels(sort_levels(levels))


def _matched_with(name: str, nodes: list[Node]) -> set[object] | None:
    """None if the expressions do more with the column than to look for certain values in it."""
    uses = [part for node in nodes for part in walk(node) if Name(name) in children(part)]
    parts = [part for use in uses for part in walk(use)]
    does_more = any(isinstance(part, Call) and part.function not in MATCHING for part in parts)
    if does_more or Name(name) in nodes or {*column_names(*uses)} - {name}:
        return None
    return {_plain(part.value) for part in parts if isinstance(part, Constant)}


def _plain(value: object) -> object:
    return float(value) if isinstance(value, str) and NUMBER.fullmatch(value) else value
