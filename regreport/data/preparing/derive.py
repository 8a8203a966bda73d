"""The steps of `derive`: making a column from its expression, and which columns and rows each step reads."""

from collections.abc import Iterable
from contextlib import suppress

from regreport.core.arrays import Mask
from regreport.core.problems import InputError, Problems
from regreport.core.table import Table
from regreport.data.preparing.convert import convert
from regreport.data.preparing.names import columns_in
from regreport.data.preparing.prepared import Derivation, Prepared
from regreport.formula.evaluate import Scope, evaluate
from regreport.formula.parser import parse_expression
from regreport.formula.random import RRandom
from regreport.formula.syntax import calls, column_names
from regreport.spec.data import ColumnType, Data

ACROSS_ROWS = ("lag", "mean", "sd", "scale", "winsorize", "n")


def derive_column(data: Prepared, name: str, steps: Data, problems: Problems, learn_from: Mask | None = None) -> None:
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
        set_type(data, name, wanted, problems)


def trial_columns(table: Table, steps: Data, names: Iterable[str], seed: int = 1) -> Prepared:
    """A trial. Its problems are reported when the steps are taken in earnest."""
    trial = Prepared(table, RRandom(seed))
    for name in names:
        derive_column(trial, name, steps, Problems())
    return trial


def set_type(data: Prepared, name: str, wanted: ColumnType, problems: Problems, later: Iterable[str] = ()) -> None:
    with problems.at("data", "types", name):
        column = data.column(name, later)
        data.table = data.table.with_fault(name)
        data.table = data.table.with_column(name, convert(column, wanted, data.table.rows))
        data.note("type", column=name, type=wanted.type)


def steps_behind(steps: Data, columns: Iterable[str]) -> list[str]:
    """The derived columns among these, and those that they are made from, in order."""
    needed, names = set(columns), []
    for name, text in reversed(steps.derive.items()):
        if name in needed:
            needed |= set(columns_in(text))
            names.append(name)
    return names[::-1]


def steps_calling(steps: Data, *functions: str) -> list[str]:
    return [name for name, text in steps.derive.items() if text_calls(text, *functions)]


def filter_reads_other_rows(steps: Data) -> bool:
    texts = [steps.filter, *(steps.derive[name] for name in steps_behind(steps, columns_in(steps.filter or "TRUE")))]
    return any(text_calls(text, *ACROSS_ROWS, "rnorm") for text in texts)


def text_calls(text: str | None, *functions: str) -> bool:
    """An expression with a fault calls nothing here; it is reported where it is computed."""
    with suppress(InputError):
        return calls(parse_expression(text or "TRUE"), *functions)
    return False
