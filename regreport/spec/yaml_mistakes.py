"""Advice for the ways in which ordinary text trips up YAML, judged from the text and not from PyYAML's wording."""

import re
from collections.abc import Sequence

import yaml

from regreport.core.phrases import phrase
from regreport.core.problems import Problem

QUOTE_IT = "put the whole value in single quotes"
SINGLE_QUOTES = "use single quotes"
LONGEST_LINE = 2000  # that the patterns look at
ENTRY = re.compile(r"""(?P<key>\s*(?:- +)*[^\s:{\["'#][^:]*: +|\s*- +)(?P<value>.*?)(?: +# .*)?""")
# What a line looks like, the cause and the hint. The first match wins.
LINE_TRAPS = (
    (r"^\s*\t|:\t", "YAML does not allow a tab here", "use spaces"),
    (r':\s+".*\\[^"\\n]', "inside double quotes, YAML reads a backslash as an escape", SINGLE_QUOTES),
    (r"(^\s*-|:)\s+\{\{", "YAML reads a value that starts with `{{` as a mapping", QUOTE_IT),
    (r"""^[^'"]*[{\[][^'"]*\$\{""", "between brackets, YAML reads `${` as the start of a mapping", "quote that value"),
    (r"^\s*`", "a key cannot start with a backtick", "a key needs no backticks, even with spaces in it"),
    (r"(^\s*-|[:,])\s+[`*!@%&]|\[[`*!@%&]", "a YAML value cannot start with one of ` * ! @ % &", QUOTE_IT),
    (r""":\s+("[^"]*"|'[^']*')\s*[^\s,}#\]]""", "text follows the closing quote", QUOTE_IT),
    (r"^[^{\[]*:\s+\[[^\[\]]*\]\s*[^\s#]", "YAML reads a value that starts with `[` as a list", QUOTE_IT),
    (r"""^[^{]*?:\s+[^\s{\["'].*:(\s|$)""", "YAML reads the second colon as the start of another value", QUOTE_IT),
    (r"^\s*[\w.]+:[^\s/\\]", "the colon after a key needs a space", "add one"),
)


def lost_backslash(source: str) -> str | None:
    r"""An escape in a double-quoted value that was surely meant as LaTeX or a Windows path, such as `\beta`."""
    source = source.replace("\\\\", "")
    found = re.search(r"\\[abefrtvNLP_0]|\\(u|U0000)[dD][89a-fA-F]", source)
    is_in_maths = any(re.search(r"\\n[a-z]", between) for between in source.split("$")[1:-1])
    if not found and (is_in_maths or re.search(r'^"[A-Za-z]:\\|\\n[^\s\\]*\.csv"$', source)):
        found = re.search(r"\\n", source)
    return found[0] if found else None


def mended(line: str, problem: Problem) -> str | None:
    """The line with the quotes that the problem's hint asks for, if it is plain where they belong."""
    entry = ENTRY.fullmatch(line) if len(line) < LONGEST_LINE else None
    if entry is None or problem.hint not in (QUOTE_IT, SINGLE_QUOTES):
        return None
    value = entry["value"].strip()
    if re.match(r"\{[^{]|\[.*[\],]$", value):  # the fault is somewhere inside a mapping or list
        return None
    return entry["key"] + single_quoted(value.strip('"') if problem.hint == SINGLE_QUOTES else value)


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def syntax_problem(error: Exception, lines: Sequence[str], file: str) -> Problem:
    text = "\n".join(lines)
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        line = text.count("\n", 0, getattr(error, "position", max(text.find("\\U"), 0))) + 1
        return Problem("this line holds a character that YAML does not allow", "retype it", (), file, line)
    stop = error.problem_mark
    # An unclosed quote or bracket, or a key without its space, is noticed only on a later line.
    opened = error.context_mark or stop
    if above := _entry_with_value_above(lines, stop.line):
        cause = phrase("this line is indented below line {above}, which has a value already", above=above)
        hint = "line it up with that key, or move that value to a line of its own, such as `formula:` or `path:`"
        return Problem(cause, hint, (), file, stop.line + 1, _indent(lines[stop.line]) + 1)
    for number in dict.fromkeys([stop.line, opened.line, max(stop.line - 1, 0)]):
        for pattern, cause, hint in LINE_TRAPS:
            if number < len(lines) and re.search(pattern, lines[number][:LONGEST_LINE]):
                return Problem(cause, hint, (), file, number + 1, stop.column + 1 if number == stop.line else 1)
    if (opener := text[opened.index : opened.index + 1]) in tuple("\"'[{") and opened.index < stop.index:
        cause = phrase("YAML cannot find the end of this `{opener}`", opener=opener)
        hint = "close it, and quote any value in it that holds a colon or a comma"
        return Problem(cause, hint, (), file, opened.line + 1, opened.column + 1)
    hint = "write `key: value`, and indent keys of one level by the same number of spaces"
    return Problem("YAML cannot read this line", hint, (), file, stop.line + 1, stop.column + 1)


def _entry_with_value_above(lines: Sequence[str], index: int) -> int | None:
    """The number of the line above, if it is a whole `key: value` and this line tries to nest a key in it."""
    above = next((i for i in reversed(range(index)) if lines[i].strip()[:1] not in ("", "#")), None)
    if above is None or not re.match(r" *\w+:( |$)", lines[index]) or _indent(lines[index]) <= _indent(lines[above]):
        return None
    return above + 1 if re.match(r"[ -]*[\w.]+: +[\w.]", lines[above]) else None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))
