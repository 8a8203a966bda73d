"""Writes the pages of docs/reference that come from the code. Run it with `make docs`."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from regreport.cli import main as command_line
from regreport.results.schema import results_schema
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


RESULTS = """# results.json

Every run writes these results, and a [path](output.md#paths) names any of them. The
[methods' pages](../README.md#methods) say how each figure is computed, and another page lists the
[codes](result-codes.md). A key is present only where it applies, and later versions may add keys to format 1.
In the headings, `NAME` is the name of a model, term, test or column, and `[]` is each item of a list."""


def pages() -> dict[str, str]:
    """Each page's text, by its file name."""
    results = results_schema()
    # An object is described where it first occurs, and a reader looks for most of them under a model.
    results["properties"] = {"models": None} | results["properties"]
    parts = {
        "spec.md": [SPEC, *SchemaPage(json.loads(schema_text()), is_input=True).blocks()],
        "results.md": [RESULTS, *SchemaPage(results, is_input=False).blocks()],
        "commands.md": [COMMANDS, *command_blocks(command_line)],
    }
    return {name: "\n\n".join([NOTICE, *blocks]) + "\n" for name, blocks in parts.items()}


@dataclass
class SchemaPage:
    """A section for each object in a JSON Schema. Keys whose names say it all share one line."""

    schema: Schema
    is_input: bool
    """Whether the reader writes such a document, and so must know which keys are required."""
    headings: dict[str, str] = field(default_factory=dict)
    """Of the objects that have a section so far, by their titles."""

    def blocks(self) -> Iterator[str]:
        return self.section(self.schema, "", "Top level")

    def section(self, owner: Schema, path: str, heading: str) -> Iterator[str]:
        """The object's own section, then those of the objects inside it."""
        keys, inside, variants = dict(owner["properties"]), [], []
        for rule in owner.get("allOf", []):
            if "if" in rule:
                [(key, condition)] = rule["if"]["properties"].items()
                added = resolve(rule["then"], self.schema)["properties"]
                own = {"properties": {name: entry for name, entry in added.items() if name not in keys}}
                variants.append((own, path, f"{heading} where `{key}` is `{condition['const']}`"))
            else:
                keys |= resolve(rule, self.schema)["properties"]
        required = owner.get("required", []) if self.is_input else []
        lines, others = [], []
        for key in sorted(keys, key=lambda key: key not in required):
            found = objects(keys[key], f"{path}.{key}".lstrip("."), self.schema)
            for title, (part, below) in found.items():
                if title not in self.headings:
                    is_taken = f"`{below}`" in self.headings.values()
                    self.headings[title] = f"`{below}` ({title})" if is_taken else f"`{below}`"
                    inside.append((part, below, self.headings[title]))
            name = self.linked(key, list(found))
            notes = ["Required." * (key in required), keys[key].get("description", ""), *values(keys[key], self.schema)]
            if any(notes):
                lines.append(f"- {name}: {one_line(' '.join(notes))}")
            else:
                others.append(name)
        yield f"## {heading}"
        yield from filter(None, [one_line(owner.get("description", "")), "\n".join(lines)])
        if others:
            yield f"{'Other keys' if lines else 'Keys'}: {', '.join(others)}."
        for child in inside + variants:
            yield from self.section(*child)

    def linked(self, key: str, titles: list[str]) -> str:
        """The key, as a link to the section on what it holds. The sections on any other forms follow that one."""
        return f"[`{key}`](#{anchor(self.headings[titles[0]])})" if titles else f"`{key}`"


def resolve(entry: Schema, schema: Schema) -> Schema:
    """A part's results refer to the whole schema, which is not listed a second time."""
    return {"#": {}, **schema["$defs"]}[entry["$ref"].rpartition("/")[2]] if "$ref" in entry else entry


def objects(entry: Schema, path: str, schema: Schema) -> dict[str, tuple[Schema, str]]:
    """The objects that a key may hold, by title, each with its path."""
    found: dict[str, tuple[Schema, str]] = {}
    # One object alone is a shorthand for a list or mapping of them, so `models.NAME` is preferred to `models`.
    for part, below in sorted(forms(entry, path, schema), key=lambda form: form[1] == path):
        if "properties" in part:
            found.setdefault(part["title"], (part, below))
    return found


def forms(entry: Schema, path: str, schema: Schema) -> Iterator[tuple[Schema, str]]:
    """Every form that a key's value, or an item of it, may take, with its path, down to the next object."""
    entry = resolve(entry, schema)
    yield entry, path
    for choice in entry.get("anyOf", []) + entry.get("oneOf", []):
        yield from forms(choice, path, schema)
    if "items" in entry:
        yield from forms(entry["items"], f"{path}[]", schema)
    if isinstance(entry.get("additionalProperties"), dict):
        yield from forms(entry["additionalProperties"], f"{path}.NAME", schema)


def values(entry: Schema, schema: Schema) -> Iterator[str]:
    """Sentences on a key's choices, range and default."""
    parts = [part for part, _ in forms(entry, "", schema)]
    choices = dict.fromkeys(
        choice for part in parts for choice in part.get("enum", [part["const"]] if "const" in part else [])
    )
    # `separator` also takes the signs themselves, such as a tab, which a page cannot show.
    words = [choice for choice in choices if re.match(r"\w", str(choice))]
    if not all(re.search(rf"\b{re.escape(str(word))}\b", entry.get("description", "")) for word in words):
        yield f"It may {'hold' if any('items' in part for part in parts) else 'be'} {either(words)}."
    if names := entry.get("propertyNames", {}).get("enum"):
        yield f"Its keys may be {either(names)}."
    yield from filter(None, map(bounds, parts))
    if entry.get("default") not in (None, "", [], {}):
        yield f"Default: {code(entry['default'])}."


def either(choices: list[object]) -> str:
    *most, last = map(code, choices)
    return f"{', '.join(most)} or {last}" if most else last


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


def command_blocks(group: click.Group) -> Iterator[str]:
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
                rows.append(f"- `{record[0]}`: {one_line(record[1])}")
        yield f"## {name}"
        yield f"`regreport {name} {' '.join(command.collect_usage_pieces(context))}`"
        yield one_line(command.help or "")
        if rows:
            yield "\n".join(rows)
        for other, names in shared.items():
            yield f"It takes {', '.join(names)} as [{other}](#{other}) does."


def one_line(text: str) -> str:
    return " ".join(text.split())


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
