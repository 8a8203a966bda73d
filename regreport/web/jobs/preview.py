"""The table as a spec's `data` reads and prepares it, whatever state the rest of the spec is in."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from regreport.confine.wire import Answer, problems_to_json
from regreport.core.problems import InputError, Problems
from regreport.core.table import Column, Table
from regreport.data.guessing.first_model import first_model, short_names
from regreport.data.preparing.names import match_names
from regreport.data.preparing.prepare import PATH, prepare
from regreport.data.preparing.prepared import Prepared
from regreport.data.preparing.time_order import order_needed
from regreport.data.reading.record import shortened
from regreport.data.source import Source
from regreport.data.sources.fetch import told_of
from regreport.formula.random import RRandom
from regreport.report.document.catalogue import load_catalogue
from regreport.report.document.locale import Locale
from regreport.report.sections.data.origin import how_gathered
from regreport.results.plain import Json
from regreport.spec.data import Data
from regreport.spec.fields import LANGUAGES
from regreport.spec.load import LoadedSpec, load_spec
from regreport.spec.model import Spec
from regreport.web.jobs.tables import source_of
from regreport.web.replies import PreviewColumn

MOST_ROWS, MOST_LEVELS = 50, 50
LONGEST_CELL = 200
TOP_KEY = re.compile(r"[^\s#-]")
DATA_KEY = re.compile(r"""["']?data["']?\s*:""")


def preview(text: str, name: str) -> Answer:
    loaded = _loaded(text, Path(name))
    problems = Problems(problem for problem in loaded.problems if problem.key[:1] == ("data",))
    shown: Json = {}
    with suppress(InputError):  # its problems are recorded
        shown = _preview(loaded, source_of(loaded, problems), problems)
    return Answer(shown | {"problems": problems_to_json(loaded.document.locate(problems.found))})


def _loaded(text: str, path: Path) -> LoadedSpec:
    try:
        return load_spec(path, unsaved=text)
    except InputError as error:
        with suppress(InputError):
            return load_spec(path, unsaved=_data_alone(text))
        raise error


def _data_alone(text: str) -> str:
    """The other keys' lines are emptied, not removed, so that a problem keeps its line."""
    kept, is_inside = [], False
    for line in text.splitlines():
        if TOP_KEY.match(line):
            is_inside = bool(DATA_KEY.match(line))
        kept.append(line if is_inside else "")
    return "\n".join(kept)


def _preview(loaded: LoadedSpec, read: Source, problems: Problems) -> Json:
    """The fields of a `Preview`."""
    matches = match_names(loaded.spec, read.names)
    source, steps = read.matched(matches), matches.spec.data
    known = len(problems.found)
    data = _prepared(source, matches.spec, problems)
    table = data.with_dropped or data.table
    # A column that a step failed on is in the table only so that its fault is not told twice.
    places = {name: place for place, name in enumerate(data.renamed.values())}
    names = [name for name in table.columns if name in places or name in steps.computed]
    problems.extend(problem for name in names for problem in table.faults.get(name, ()))
    problems.found[known:] = [told_of(source, replace(p, key=p.key or PATH)) for p in problems.found[known:]]
    columns = {name: _shown(name, table, source, places.get(name)) for name in names}
    headers = dict(zip(places, read.table.columns, strict=True))
    cells = [_cells(column) for column in columns.values()]
    return {
        "columns": [_described(name, headers.get(name), column, table, steps) for name, column in columns.items()],
        "rows": [list(row) for row in zip(*cells, strict=True)],
        "row_numbers": table.rows[:MOST_ROWS].tolist(),
        "row_count": len(table),
        "decisions": _decisions(source, loaded.spec),
        "first_formula": "" if loaded.spec.models else _first_formula(table),
    }


def _first_formula(table: Table) -> str:
    with suppress(InputError):  # no column can be the response
        return first_model(table).formula(short_names(list(table.columns)))
    return ""


def _decisions(source: Source, spec: Spec) -> dict[str, list[str]]:
    """What the reader decided, in the report's own sentences as plain text, by language."""
    locales = {language: Locale(load_catalogue(language), spec.report.decimal_mark) for language in LANGUAGES}
    parts = [part | {"reading": shortened(part["reading"])} for part in source.parts]
    told = {language: how_gathered(w, parts, shortened(source.reading)) for language, w in locales.items()}
    return {language: [sentence.striptags() for sentence in sentences] for language, sentences in told.items()}


def _prepared(source: Source, spec: Spec, problems: Problems) -> Prepared:
    """If the steps cannot run at all, the table as it was read."""
    with problems.at("data"):
        window = spec.monitor.window if spec.monitor else None
        return prepare(source, spec.data, spec.seed, problems, window=window, order=order_needed(spec))
    return Prepared(source.table, RRandom(spec.seed), {name: name for name in source.table.columns})


def _shown(name: str, table: Table, source: Source, place: int | None) -> Column:
    """A column that is in doubt is shown as the file writes it, since that is what the user must judge."""
    if name not in table.faults or place is None:
        return table.columns[name]
    return source.as_written(place).take(source.table.places(table.rows))


def _described(name: str, header: str | None, column: Column, table: Table, steps: Data) -> PreviewColumn:
    levels = ("FALSE", "TRUE") if column.kind == "boolean" else column.levels
    is_sound = name not in table.faults
    return {
        "written": name if header is None else header,
        "name": name,
        "type": steps.types[name].type if is_sound and name in steps.types else column.kind,
        "missing": int(column.missing.sum()),
        "levels": list(levels[:MOST_LEVELS]),
        "derived": header is None,
        "dropped": name in steps.drop,
        "has_problem": not is_sound,
    }


def _cells(column: Column) -> list[str]:
    """A missing value is empty. The others that are not finite come from a step such as log(0)."""
    head = column.take(np.arange(min(len(column.values), MOST_ROWS)))
    return [
        "" if is_missing else head.text(value)[:LONGEST_CELL] if np.isfinite(value) else json.dumps(float(value))
        for value, is_missing in zip(head.values, head.missing, strict=True)
    ]
