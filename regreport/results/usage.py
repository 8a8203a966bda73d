"""Which of the file's columns an analysis uses. No cell of any other, nor of a row that was left out, is written."""

from collections.abc import Iterable
from dataclasses import dataclass

from regreport.data.guessing.identifiers import is_grouping, is_identifier
from regreport.data.preparing.prepared import Prepared
from regreport.formula.syntax import Node, calls, column_names
from regreport.results.model_data import ModelData

MOST_GROUPINGS = 30


@dataclass(frozen=True)
class Usage:
    """Columns go by their names after `rename`."""

    needed: set[str]  # to run the spec's steps and models on the file
    shown: set[str]  # those of them whose cells may be written, in the rows that were kept
    derived: list[str]  # the computed columns that are made from the shown ones and matter, in order


def usage_of(data: Prepared, models: Iterable[ModelData]) -> Usage:
    models = list(models)
    modelled = column_names(*model_nodes(models))
    surveyed = [*data.scales, *respondent_columns(data)] if data.scales else []
    # Without an earlier draw, the later ones would get other numbers.
    drawn = [name for name, node in data.definitions.items() if calls(node, "rnorm")]
    steering = data.steering("sort", "filter", "window")
    shown, derived = data.traced([*modelled, *surveyed, *drawn, *grouping_columns(data, models)])
    for name in steering:
        sources, steps = data.traced([name])
        if all(_is_impersonal(data, source) for source in sources - shown):
            shown, derived = shown | sources, derived | steps
    timing = data.timeline.columns if data.timeline else []
    needed = {*shown, *steering, *timing, *column_names(*data.definitions.values())} & {*data.renamed.values()}
    return Usage(needed, shown, [name for name in data.derivations if name in derived])


def grouping_columns(data: Prepared, models: Iterable[ModelData]) -> list[str]:
    """Those of a declared panel, and of clusters."""
    return [*([data.panel.unit, data.panel.time] if data.panel else []), *filter(None, (m.cluster for m in models))]


def model_nodes(models: Iterable[ModelData]) -> list[Node]:
    """Every expression that a model evaluates."""
    groups = ((m.candidates.response, *m.candidates.inputs, m.weights) for m in models)
    return [node for group in groups for node in group if node]


def _is_impersonal(data: Prepared, name: str) -> bool:
    """A name or a student number may sort or filter the rows, and is not shown for that."""
    assert data.cleaned is not None
    column = data.cleaned.columns[name]
    if name not in data.table.columns:
        return False
    return is_grouping(name, column) if column.has_levels else not is_identifier(name, column)


def respondent_columns(data: Prepared) -> list[str]:
    others = {data.row_label, *data.table.faults, *(item for scale in data.scales.values() for item in scale.items)}
    names = [name for name in data.table.columns if name not in others]
    return [name for name in names if is_grouping(name, data.table.columns[name])][:MOST_GROUPINGS]
