"""Advice for the ways in which ordinary text trips up YAML, judged from the text and not from PyYAML's wording."""

import re

import yaml

from regreport.problems import Problem

QUOTE_IT = "put the whole value in single quotes"
# What a line looks like, the cause and the hint. The first match wins.
LINE_TRAPS = (
    (r"^\s*\t|:\t", "YAML does not allow a tab here", "use spaces"),
    (r':\s+".*\\[^"\\n]', "inside double quotes, YAML reads a backslash as an escape", "use single quotes"),
    (r"(^\s*-|:)\s+\{\{", "YAML reads a value that starts with `{{` as a mapping", QUOTE_IT),
    (r"^\s*`", "a key cannot start with a backtick", "a key needs no backticks, even with spaces in it"),
    (r"(^\s*-|[:,])\s+[`*!@%&]|\[[`*!@%&]", "a YAML value cannot start with one of ` * ! @ % &", QUOTE_IT),
    (r""":\s+("[^"]*"|'[^']*')\s*[^\s,}#\]]""", "text follows the closing quote", QUOTE_IT),
    (r"""^[^{]*?:\s+[^\s{\["'].*:(\s|$)""", "YAML reads the second colon as the start of another value", QUOTE_IT),
    (r"^\s*[\w.]+:[^\s/\\]", "the colon after a key needs a space", "add one"),
)


def lost_backslash(source: str) -> str | None:
    r"""An escape in a double-quoted value that was surely meant as LaTeX or a Windows path, such as `\beta`."""
    source = source.replace("\\\\", "")
    found = re.search(r"\\[abefrtvNLP_0]", source)
    if not found and re.search(r'\$[^$]*\\n[a-z][^$]*\$|^"[A-Za-z]:\\|\\n[^\s\\]*\.csv"$', source):
        found = re.search(r"\\n", source)
    return found[0] if found else None


def syntax_problem(error: yaml.YAMLError, text: str, file: str) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        position = getattr(error, "position", 0)
        return Problem(
            "a control character is in the text", "retype this line", (), file, text.count("\n", 0, position) + 1
        )
    lines = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
    stop = error.problem_mark
    # An unclosed quote or bracket, or a key without its space, is noticed only on a later line.
    opened = error.context_mark or stop
    for number in dict.fromkeys([stop.line, opened.line, max(stop.line - 1, 0)]):
        for pattern, cause, hint in LINE_TRAPS:
            if number < len(lines) and re.search(pattern, lines[number][:2000]):
                return Problem(cause, hint, (), file, number + 1, stop.column + 1 if number == stop.line else 1)
    if (opener := text[opened.index : opened.index + 1]) in tuple("\"'[{") and opened.index < stop.index:
        hint = "close it, and quote any value in it that holds a colon, a comma or a question mark"
        return Problem(
            f"YAML cannot find the end of this `{opener}`", hint, (), file, opened.line + 1, opened.column + 1
        )
    hint = "write `key: value`, and indent keys of one level by the same number of spaces"
    return Problem(f"this is not valid YAML ({error.problem})", hint, (), file, stop.line + 1, stop.column + 1)
