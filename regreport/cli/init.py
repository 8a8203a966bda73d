"""`regreport init`: a commented spec for a data file, which runs as it is."""

import re
from dataclasses import replace
from pathlib import Path

from regreport.core.problems import InputError, Problem, Problems, listing, refuse
from regreport.core.table import Column, Table
from regreport.data.guessing.first_model import LONGEST_KEY, Guess, first_model, short_names
from regreport.data.preparing.prepare import prepare
from regreport.data.reading.read import read_table
from regreport.spec.data import Data
from regreport.spec.yaml_mistakes import single_quoted
from regreport.system.files import way_to

SPEC = """\
# Made by `regreport init`. Run it with: regreport run {name}
title: {title}
language: id            # or en, or [id, en]

# The columns, as they were read ({rows:,} rows):
{columns}
data:
  path: {path}
{naming}  # filter: {response} > 0
  # types:
  #   a_column_of_codes: factor

# The response is left of the ~. It is a guess: change it if another column is the one to explain.
models:
  formula: {formula}
  # select: backward    # drops predictors that do not help

# tests: all            # more tests of the assumptions than the usual five
report:
  formats: [html]       # or [html, pdf, docx]
  # cover:
  #   authors:
  #     - name: Your name
  #       id: '0123456789'
"""


def write_spec(data: Path, folder: Path) -> Path:
    target = folder / f"{data.stem}.yaml"
    if target.exists():
        raise refuse(f"`{target}` already exists", "move or rename it first")
    if not (path := way_to(data.absolute(), folder)).isprintable():
        raise refuse(f"a spec cannot hold the name `{path}`", "rename the file or its folder")
    problems = Problems()
    with problems.at():
        table = prepare(read_table(data), Data(), 1, problems).table
    if problems.found:
        hint = f"if a key settles this, start `{target}` by hand, with that key and `path:` under `data:`"
        found = [replace(problem, key=()) for problem in problems.found]
        raise InputError(*found, Problem("no spec was written", hint))
    guess, renamed = first_model(table), short_names(list(table.columns))
    names = {header: renamed.get(header, header) for header in table.columns}
    text = SPEC.format(
        name=_printable(target.name),
        title=_quoted(f"Analisis regresi {data.stem}"),
        rows=len(table),
        columns=_column_notes(table, names, guess),
        path=_quoted(path),
        naming=_naming(names, renamed),
        response=names[guess.response],
        formula=guess.formula(renamed),
    )
    target.write_text(text, "utf-8")
    return target


def _naming(names: dict[str, str], renamed: dict[str, str]) -> str:
    """The old headers live on as labels. One that YAML cannot hold as a key makes the renaming go by position."""
    if not renamed:
        return ""
    rename = [f"    {_quoted(old)}: {new}" for old, new in renamed.items()]
    if any(len(old) > LONGEST_KEY or not old.isprintable() for old in renamed):
        rename = [f"    - {_quoted(name)}" for name in names.values()]
    labels = [f"    {new}: {_quoted(old)}" for old, new in renamed.items()]
    return "\n".join(
        ["  rename:", *rename, "  labels:               # what the report's sentences call them", *labels, ""]
    )


def _column_notes(table: Table, names: dict[str, str], guess: Guess) -> str:
    width = max(map(len, names.values()))
    lines = []
    for header, column in table.columns.items():
        notes = [] if header in table.faults else _described(column)
        notes += [f"left out: {guess.left_out[header]}"] if header in guess.left_out else []
        lines.append(_printable(f"#   {names[header]:{width}}  {'; '.join(notes)}"))
    return "\n".join(lines)


def _described(column: Column) -> list[str]:
    known, missing = column.values[~column.missing], int(column.missing.sum())
    if not len(known):
        return ["empty"]
    if column.has_levels:
        values = listing([level[:20] for level in column.levels], 3)
    else:
        values = f"{column.text(known.min())} to {column.text(known.max())}"
    return [f"{column.kind}: {values}", *([f"{missing:,} missing"] if missing else [])]


def _quoted(text: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][\w./-]*( [\w./-]+)*", text) and text.lower() != "null"
    return text if is_plain else single_quoted(_printable(text))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
