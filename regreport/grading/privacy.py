"""What a class sees of the lecturer's table: the columns that the assignment needs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from regreport.analysis.run import Analysis
from regreport.core.problems import listing
from regreport.core.table import Column, Table
from regreport.data.preparing.names import Finder
from regreport.formula.parser import parse_formula
from regreport.formula.syntax import column_names
from regreport.grading.pseudonyms import disguised, to_disguise
from regreport.results.usage import usage_of
from regreport.spec.data import Data


def needed_columns(analysis: Analysis) -> set[str]:
    """By their names after `rename`. A label or unit puts a column in the sheet's legend, and so in the data."""
    steps = analysis.loaded.spec.data
    return usage_of(analysis.data, analysis.models.values()).needed | ({*steps.labels, *steps.units} - {*steps.drop})


def column_warnings(analysis: Analysis) -> Iterator[str]:
    """Where the students' data is not what the spec's `drop` would lead one to expect."""
    usage, dropped = usage_of(analysis.data, analysis.models.values()), analysis.loaded.spec.data.drop
    known = {*needed_columns(analysis), *dropped}
    if unused := [f"`{written}`" for written, name in analysis.data.renamed.items() if name not in known]:
        yield (
            f"the analysis does not use {listing(unused)}, so the values are withheld from newly issued data; "
            "to hand a column out, give it a label under `data.labels` and run `regreport assign --new-keys`"
        )
    read = usage.needed - usage.shown - to_disguise(analysis).keys()
    if shown := [f"`{name}`" for name in dict.fromkeys(dropped) if name in read]:
        yield f"the students' data shows {listing(shown)}, whose values a step needs before `drop`"


def for_students(table: Table, analysis: Analysis) -> Table:
    """A column that is not needed is left out or, if the spec names it, holds one filler so that the steps apply."""
    renamed, steps = analysis.data.renamed, analysis.loaded.spec.data
    computed = analysis.data.derivations.keys() - renamed.values()  # which a file of cases may give
    needed, named = needed_columns(analysis) | computed, _named(analysis)
    finder = Finder(dict.fromkeys([*renamed, *renamed.values(), *needed], ()))  # a file of cases may use either name
    columns, spelled = {}, to_disguise(analysis)
    for header, column in table.columns.items():
        found = finder.find(header) or header
        if (name := renamed.get(found, found)) in needed:
            columns[header] = disguised(column, spelled[name]) if name in spelled else column
        elif name in named:
            columns[header] = _filler(name, steps, len(table))
    return replace(table, columns=columns or {"case": Column("number", table.rows.astype(float))})


def _named(analysis: Analysis) -> set[str]:
    spec, renamed = analysis.loaded.spec, analysis.data.renamed
    steps, cases = spec.data, [*spec.predict.grid, *(name for case in spec.predict.rows for name in case)]
    formulas = column_names(*(side for model in spec.models.values() for side in parse_formula(model.formula)))
    renames = renamed.values() if isinstance(steps.rename, list) else steps.rename.values()
    return {*renames, *steps.recode, *steps.types, *steps.drop, *formulas, *cases}


def _filler(name: str, steps: Data, size: int) -> Column:
    """Zeros, or the word that the column's type or recoding asks for."""
    wanted, changes = steps.types.get(name), steps.recode.get(name, {})
    word = wanted and (wanted.reference or (wanted.levels or [""])[0] or {"date": "1970-01-01"}.get(wanted.type))
    word = next((old for old, new in changes.items() if word and new == word), word)
    return Column("factor", np.zeros(size), (word,)) if word else Column("number", np.zeros(size))
