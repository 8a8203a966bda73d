"""From the table as it was read to the rows that the models are fitted on: the spec's data steps, in R."""

from collections.abc import Mapping
from functools import partial

import numpy as np

from regreport.core.table import Column
from regreport.data.csv_out import csv_bytes
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Call, Constant, Node, bind, calls, children, column_names, walk
from regreport.report.formats.r.data_copy import ACROSS_ROWS, data_copy, folds_of, is_beyond_r, occurring
from regreport.report.formats.r.expressions import Translator
from regreport.report.formats.r.reading import CONVERSIONS, read_data
from regreport.report.formats.r.script import Script
from regreport.report.formats.r.slots import procedure_codes
from regreport.report.formats.r.text import call, number, row_numbers, string, strings, vector
from regreport.results.usage import grouping_columns
from regreport.system.output.names import R_ROWS

MOST_ROWS_WRITTEN = 1000  # in the script itself; more go to a file

ReadyMade = Mapping[str, list[str]]  # as in `Copy`


def prepare(s: Script) -> None:
    copy = data_copy(s)
    read_data(s, copy)
    is_differenced = any(model.can.is_differenced for model in s.analysis.models.values())
    if s.data.table.series is not None and is_differenced and not s.data.panel:
        s.unit = s.variable("series")
        s.add(f"{s.unit} <- setNames({call('paste', *(s.column(n, s.dat) for n in s.data.unit))}, rownames({s.dat}))")
    columns = dict(copy.table.columns)
    if s.data.scales:
        s.note("scales")
        _derive(s, list(s.data.scales), columns, {})
    for procedure in procedure_codes():
        if procedure.after_scoring:
            procedure.after_scoring(s)
    _row_lists(s)
    if (s.data.parts or s.results["folds"]) and s.data.learned.intersection(s.usage.derived):
        _relearning_steps(s, columns, copy.ready_made)
    else:
        _plain_steps(s, columns, copy.ready_made)
    for part in s.data.parts:
        rows = f"rownames({s.dat}) %in% {s.variable(f'{part}_rows')}"
        s.add(f"{s.variable(part)} <- subset({s.dat}, {rows})")
    s.add(f"dim({s.dat})")


def _row_lists(s: Script) -> None:
    """A split's parts and the folds, by the rows' numbers in the file."""
    rows, parts, count = s.data.table.rows, s.data.parts, s.results["folds"]
    if not (parts or count):
        return
    folds = folds_of(s)
    way = "_by_unit" if s.data.panel else "" if s.data.times is None else "_in_order"
    s.note(f"row_lists{way}", seed=s.spec.seed)
    if len(rows) <= MOST_ROWS_WRITTEN:
        s.add(*(f"{s.variable(f'{part}_rows')} <- {row_numbers(rows[mask].tolist())}" for part, mask in parts.items()))
        lists = [row_numbers(rows[folds == fold].tolist()) for fold in range(count or 0)]
        s.add(f"folds <- {call('list', *lists)}" if lists else None)
        return
    columns = {
        "row": Column("number", rows.astype(float)),
        "part": Column("factor", np.argmax([*parts.values()] or [folds >= 0], axis=0) + 0.0, (*parts,) or ("train",)),
        "fold": Column("number", np.where(folds < 0, np.nan, folds + 1.0)),
    }
    s.files[s.prefix + R_ROWS] = partial(csv_bytes, columns)
    s.add(f"dealt <- read.csv({string(s.prefix + R_ROWS)})")
    s.add(*(f"{s.variable(f'{part}_rows')} <- dealt$row[dealt$part == {string(part)}]" for part in parts))
    s.add("folds <- split(dealt$row, dealt$fold)" if count else None)


def _plain_steps(s: Script, columns: dict[str, Column], ready_made: ReadyMade) -> None:
    if _derived(s):
        s.note("derive")
    _seed(s, ready_made)
    _derive(s, _derived(s), columns, {name: held[:1] for name, held in ready_made.items()})
    _filter(s, columns)
    _window(s, columns)
    _last_steps(s, columns)


def _relearning_steps(s: Script, columns: dict[str, Column], ready_made: ReadyMade) -> None:
    """The means and scales are taken again from the rows that a fit may see."""
    cleaned, learn, own = s.variable("cleaned"), s.variable("learn"), dict(columns)
    still_ready = {name: held for name, held in ready_made.items() if is_beyond_r(s, name)}
    is_ready_for_all = bool(ready_made) and not s.data.parts  # its means come from rows that were left out too
    if not is_ready_for_all:
        _filter(s, {})
        _window(s, {})
    s.note("relearn")
    s.add(f"{cleaned} <- {s.dat}")
    with s.block("prepare <- function(rows)"):
        s.add(f"{s.dat} <- {cleaned}", f"{learn} <- rownames({s.dat}) %in% rows")
        _seed(s, ready_made)
        _derive(s, _derived(s), own, still_ready, learn)
        _last_steps(s, own)
        s.add(s.dat)
    s.prepare = "prepare"
    if is_ready_for_all:
        _plain_steps(s, columns, ready_made)
    else:
        s.add(f"{s.dat} <- prepare({s.variable('train_rows') if s.data.parts else f'rownames({cleaned})'})")


def _derived(s: Script) -> list[str]:
    return [name for name in s.usage.derived if name not in s.data.scales]


def _seed(s: Script, ready_made: ReadyMade) -> None:
    if any(calls(s.data.definitions[name], "rnorm") for name in _derived(s) if name not in ready_made):
        s.add(f"set.seed({s.spec.seed})")


def _derive(
    s: Script, names: list[str], columns: dict[str, Column], ready_made: ReadyMade, learned_from: str | None = None
) -> None:
    for name in names:
        if name in ready_made:
            _take_ready_made(s, name, ready_made[name])
        else:
            s.add(f"{s.column(name, s.dat)} <- {_computed(s, name, Translator(s, columns, s.dat, learned_from))}")
        columns[name] = s.columns[name]


def _take_ready_made(s: Script, name: str, held: list[str]) -> None:
    s.note("ready_made", name=name, expression=s.data.definitions[name])
    if len(held) > 1:
        fold = "Position(function(fold) !any(fold %in% rows), folds, nomatch = 0)"
        s.add(f"{s.column(name, s.dat)} <- {s.dat}[[{s.names(held)}[1 + {fold}]]]")
    elif held != [name]:
        s.add(f"{s.column(name, s.dat)} <- {s.column(held[0], s.dat)}")


def _computed(s: Script, name: str, translator: Translator) -> str:
    node, made = s.data.definitions[name], s.columns[name]
    kind, code = translator.kind(node), f"with({s.dat}, {translator.code(node)})"
    written = {part.value for part in walk(node) if isinstance(part, Constant)}
    known = {*occurring(made).levels, *written}
    levels = [level for level in made.levels if level in known]
    if made.has_levels and kind == "number":
        return f"factor({code}, levels = {vector(number(float(level)) for level in levels)})"
    if made.has_levels:
        return f"factor({code}, levels = {strings(levels)})"
    if made.kind == "boolean" and kind == "factor":
        return f'match(tolower({code}), c("true", "t", "yes", "ya", "1", "false", "f", "no", "tidak", "0")) < 6'
    if made.kind != kind:
        return call(CONVERSIONS[made.kind], f"as.character({code})" if kind == "factor" else code)
    return code


def _filter(s: Script, columns: Mapping[str, Column]) -> None:
    """Every row of the copy passes. The line is there for the reader, if the copy has what it needs."""
    if not s.spec.data.filter:
        return
    node = parse_expression(s.spec.data.filter)
    if _are_final(s, column_names(node), columns) and not calls(node, *ACROSS_ROWS, "mean", "sd", "scale", "winsorize"):
        s.note("filter")
        s.add(f"{s.dat} <- subset({s.dat}, {Translator(s, s.columns, s.dat).code(node)})")
    else:
        s.note("kept_already", condition=node)


def _are_final(s: Script, names: list[str], columns: Mapping[str, Column]) -> bool:
    """Whether R has these columns as `derive` leaves them."""
    return all(name in columns and (name in s.usage.derived or name not in s.data.derivations) for name in names)


def _window(s: Script, columns: Mapping[str, Column]) -> None:
    if not (step := s.step("window")):
        return
    if "column" in step and not _are_final(s, [step["column"]], columns):
        s.note("window_already")
        return
    s.note("window")
    if "column" not in step:
        s.add(f"{s.dat} <- tail({s.dat}, {step['length']})")
    elif step["unit"] == "rows":
        latest = f"tail(order(as.Date({s.column(step['column'], s.dat)}), na.last = NA), {step['length']})"
        s.add(f"{s.dat} <- {s.dat}[sort({latest}), ]")
    else:
        s.add(f"{s.dat} <- subset({s.dat}, as.Date({s.column(step['column'])}) >= as.Date({string(step['first'])}))")


def _last_steps(s: Script, columns: Mapping[str, Column]) -> None:
    nodes = dict.fromkeys(
        part for node in s.formula_nodes for part in ([node] if calls(node, "rnorm") else _across_rows(node))
    )
    if nodes:
        s.note("drawn_terms" if any(calls(node, "rnorm") for node in nodes) else "stored_terms")
    s.stored = list(nodes)
    s.ready |= store_columns(s, s.dat, s.stored)
    grouping = grouping_columns(s.data, s.analysis.models.values())
    if dropped := [name for name in dict.fromkeys(s.spec.data.drop) if name in columns and name not in grouping]:
        s.note("drop")
        s.add(f"{s.dat}[{s.names(dropped)}] <- NULL")


def store_columns(s: Script, table: str, nodes: list[Node]) -> dict[Node, str]:
    """Inside a formula, R would compute a lag on the fitted rows alone, and regreport does so on the whole table."""
    stored = {}
    for node in nodes:
        assert isinstance(node, Call)
        if calls(node, "rnorm"):
            before = s.data.random.starts.get(node, 0)
            s.add(f"set.seed({s.spec.seed})", f"invisible(rnorm({before}))" if before else None)
        part = bind(node)["x"] if node.function in ("poly", "scale") else node  # R learns these from the fitted rows
        stored[part] = name = s.variable(str(part), part)
        s.add(f"{table}${name} <- with({table}, {Translator(s, s.columns, table).anew(part)})")
    return stored


def _across_rows(node: Node) -> list[Node]:
    """The innermost first."""
    inner = [part for child in children(node) for part in _across_rows(child)]
    return [*inner, node] if isinstance(node, Call) and node.function in ACROSS_ROWS else inner
