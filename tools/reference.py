"""Writes the pages of docs/reference that come from the code. Run it with `make docs`."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from regreport.cli import main as command_line
from regreport.spec.schema import schema_text

Schema = dict[str, Any]

FOLDER = Path(__file__).parent.parent / "docs" / "reference"
NOTICE = "<!-- Written by tools/reference.py. Edit the code, then run `make docs`. -->"
# A bound this large only keeps a number within a machine's integers, and tells a reader nothing.
HUGE = 1e9

SPEC = """# The spec's keys

[Writing a spec](writing-a-spec.md) has the general rules. In the headings, `NAME` is a name that you choose, and
`[]` is each item of a list."""

COMMANDS = """# Commands

Every command takes `--help`, and `regreport --version` prints the version.
See also [output and exit status](output.md)."""


def pages() -> dict[str, str]:
    """Each page's text, by its file name."""
    parts = {
        "spec.md": [SPEC, *schema_sections(json.loads(schema_text()))],
        "commands.md": [COMMANDS, *command_sections(command_line)],
    }
    return {name: "\n\n".join([NOTICE, *blocks]) + "\n" for name, blocks in parts.items()}


def schema_sections(schema: Schema) -> Iterator[str]:
    """A section for each object in a JSON Schema. One that occurs in several places is described at the first."""
    headings: dict[str, str] = {}

    def sections(owner: Schema, path: str, heading: str) -> Iterator[str]:
        rows, bare, children = [], [], []
        for key, field in owner.get("properties", {}).items():
            found = objects(field, f"{path}.{key}".lstrip("."), schema)
            for title, (part, below) in found.items():
                if title not in headings:
                    headings[title] = f"`{below}`" + (f" ({title})" if len(found) > 1 else "")
                    children.append((part, below, headings[title]))
            links = [f"[{headings[title]}](#{anchor(headings[title])})" for title in found]
            notes = [field.get("description", ""), *values(field, schema), f"See {', '.join(links)}." if links else ""]
            if meaning := " ".join(filter(None, notes)):
                rows.append((f"`{key}`", meaning))
            else:
                bare.append(f"`{key}`")
        yield f"## {heading}"
        if "description" in owner:
            yield owner["description"]
        if rows:
            yield table("Key", rows)
        if bare:
            yield f"{'Other keys' if rows else 'Keys'}: {', '.join(bare)}."
        for child in children:
            yield from sections(*child)

    return sections(schema, "", "Top level")


def objects(field: Schema, path: str, schema: Schema) -> dict[str, tuple[Schema, str]]:
    """The objects that a field may hold, by title, each with its path."""
    found: dict[str, tuple[Schema, str]] = {}
    # One object alone is a shorthand for a list or mapping of them, so `models.NAME` is preferred to `models`.
    for part, below in sorted(forms(field, path, schema), key=lambda form: form[1] == path):
        if "properties" in part:
            found.setdefault(part["title"], (part, below))
    return found


def forms(field: Schema, path: str, schema: Schema) -> Iterator[tuple[Schema, str]]:
    """Every form that a field's value, or an item of it, may take, with its path, down to the next object."""
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    yield field, path
    for choice in field.get("anyOf", []) + field.get("oneOf", []):
        yield from forms(choice, path, schema)
    if "items" in field:
        yield from forms(field["items"], f"{path}[]", schema)
    if isinstance(field.get("additionalProperties"), dict):
        yield from forms(field["additionalProperties"], f"{path}.NAME", schema)


def values(field: Schema, schema: Schema) -> Iterator[str]:
    """Sentences on a field's choices, range and default."""
    parts = [part for part, _ in forms(field, "", schema)]
    choices = dict.fromkeys(
        choice for part in parts for choice in part.get("enum", [part["const"]] if "const" in part else [])
    )
    # `separator` also takes the signs themselves, such as a tab, which a page cannot show.
    words = [choice for choice in choices if re.match(r"\w", str(choice))]
    if not all(re.search(rf"\b{re.escape(str(word))}\b", field.get("description", "")) for word in words):
        yield f"Values: {', '.join(map(code, words))}."
    if names := field.get("propertyNames", {}).get("enum"):
        yield f"Keys: {', '.join(map(code, names))}."
    yield from filter(None, map(bounds, parts))
    if field.get("default") not in (None, "", [], {}):
        yield f"Default: {code(field['default'])}."


def bounds(number: Schema) -> str:
    """The range of a number that has both ends. A lone end, such as "above 0", goes without saying."""
    low = number.get("minimum", number.get("exclusiveMinimum"))
    high = number.get("maximum", number.get("exclusiveMaximum"))
    if low is None or high is None or high > HUGE:
        return ""
    open_low, open_high = "exclusiveMinimum" in number, "exclusiveMaximum" in number
    if number["type"] == "integer" or not (open_low or open_high):
        return f"From {low + open_low:,g} to {high - open_high:,g}."
    return f"{'Above' if open_low else 'At least'} {low:,g} and {'below' if open_high else 'at most'} {high:,g}."


def command_sections(group: click.Group) -> Iterator[str]:
    """A section for each command. An option that an earlier command has, with the same help, is only named."""
    described: dict[tuple[str, str], str] = {}
    for name, command in group.commands.items():
        context = click.Context(command)
        rows, shared = [], {}
        options = [parameter for parameter in command.params if isinstance(parameter, click.Option)]
        for record in filter(None, (option.get_help_record(context) for option in options)):
            if record in described:
                shared.setdefault(described[record], []).append(code(record[0].split()[0]))
            else:
                described[record] = name
                rows.append((code(record[0]), record[1]))
        yield f"## {name}"
        yield f"`regreport {name} {' '.join(command.collect_usage_pieces(context))}`"
        yield command.help or ""
        if rows:
            yield table("Option", rows)
        for other, names in shared.items():
            yield f"It takes {', '.join(names)} as [{other}](#{other}) does."


def table(head: str, rows: list[tuple[str, str]]) -> str:
    cells = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows]
    return "\n".join([f"| {head} | Meaning |", "|---|---|", *(f"| {name} | {meaning} |" for name, meaning in cells)])


def code(value: object) -> str:
    """A value as it is written in YAML."""
    text = value if isinstance(value, str) else json.dumps(value).replace('"', "")
    return f"`{text}`"


def anchor(heading: str) -> str:
    """The name that GitHub gives a heading in links."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
