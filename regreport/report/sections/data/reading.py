"""What the reader decided or set aside in a data file."""

from collections.abc import Mapping
from typing import Any, TypedDict

from regreport.data.reading.record import Reading
from regreport.report.document.locale import Locale
from regreport.report.writing import Block, Markup, Writer, code, paragraph
from regreport.spec.data import SEPARATORS

ROW_LISTS = ("empty_rows", "repeated_headers", "headings", "side_columns")
NAME_LISTS = ("merged_cells", "missing_codes", "value_labels", "value_codes")
NOTATIONS = (
    *("thousands", "decimal_commas", "mixed_marks", "decimal_points", "units", "brackets"),
    *("measures", "multiples", "durations", "percentages", "dates"),
)
MOST_NAMED = 8
Noted = dict[str, Any]  # an item of a topic, such as a `column` with a cell as `written` and as `read`


class Topic(TypedDict):
    """An entry of the reader's record. Its items are rows' numbers, columns' names, lines, or `Noted`."""

    count: int
    items: list[Any]


def how_read(w: Locale, reading: Reading) -> list[Markup]:
    """One sentence for each decision; none for a plain CSV file."""
    sentences = [*_layout(w, reading), *_summary_rows(w, reading), *_cells(w, reading)]
    return [sentence for sentence in sentences if sentence]


def identifiers(w: Writer, swept: Mapping[str, list[str]]) -> list[Block]:
    names = dict.fromkeys(name for columns in swept.values() for name in columns)
    return [paragraph(w.listed("reading.identifiers", list(map(w.column, names))))] if names else []


def _topic(w: Locale, topic: str, entry: Topic, items: list[Markup] | list[str], **values: object) -> Markup:
    listed = w.list(items[:MOST_NAMED], entry["count"])
    return w.counted(f"reading.{topic}", entry["count"], items=listed, **values)


def _layout(w: Locale, reading: Reading) -> list[Markup | None]:
    separator = next((name for name, mark in SEPARATORS.items() if mark == reading.get("separator")), "comma")
    header = reading.get("header_rows", [1])
    sentences = [
        w.counted("reading.sheet", reading["sheets"], sheet=code(reading["sheet"])) if "sheet" in reading else None,
        w.say(f"reading.separator.{separator}") if separator != "comma" else None,
        None if header else w.say("reading.no_header"),
        w.listed("reading.header", list(map(str, header))) if header != [1] else None,
        w.counted("reading.rows_stated", reading["rows_stated"]) if "rows_stated" in reading else None,
    ]
    for topic in ("titles", "notes"):
        if entry := reading.get(topic):
            first = next(iter(entry["items"]), None)
            sentences.append(w.counted(f"{'reading' if first else 'unquoted'}.{topic}", entry["count"], first=first))
    sentences += [_topic(w, t, reading[t], list(map(str, reading[t]["items"]))) for t in ROW_LISTS if t in reading]
    return sentences


def _summary_rows(w: Locale, reading: Reading) -> list[Markup]:
    def key(row: Noted) -> str:
        if row["kind"] == "subtotal":  # its sentence quotes no label
            return "reading.summary.subtotal"
        if row["label"] is None:
            return "unquoted.summary"
        return f"reading.summary.{row['kind'] if row['label'] else 'unlabelled'}"

    return [w.say(key(row), False, **row) for row in reading.get("summary_rows", {}).get("items", [])]


def _cells(w: Locale, reading: Reading) -> list[Markup]:
    sentences = [_topic(w, t, reading[t], list(map(code, reading[t]["items"]))) for t in NAME_LISTS if t in reading]
    sentences += [_notation(w, topic, reading[topic]) for topic in NOTATIONS if topic in reading]
    if entry := _with_cells(reading.get("missing_signs")):
        signs, columns = ([*map(code, dict.fromkeys(i[key] for i in entry["items"]))] for key in ("written", "column"))
        key = "missing_signs" if entry["count"] == len(entry["items"]) else "missing_signs_cut"
        sentences.append(w.say(f"reading.{key}", signs=w.list(signs), items=w.list(columns)))
    sentences += _unquoted(w, "missing_signs", reading)
    for topic, pair in (("merged_levels", "level"), ("matched_names", "name")):
        if entry := _with_cells(reading.get(topic)):
            items = [w.say(f"reading.{pair}", **{key: code(text) for key, text in i.items()}) for i in entry["items"]]
            sentences.append(_topic(w, topic, entry, items))
        sentences += _unquoted(w, topic, reading)
    return sentences


def _notation(w: Locale, topic: str, entry: Topic) -> Markup:
    columns = [code(item["column"]) for item in entry["items"]]
    if not (first := example_of(entry)):
        return w.counted(f"unquoted.{topic}", entry["count"], items=w.list(columns[:MOST_NAMED], entry["count"]))
    example = {"written": code(first["written"]), "read": _value(w, first["read"])}
    is_same = topic == "decimal_commas" and first["written"] == example["read"]  # the report writes it so too
    return _topic(w, "decimal_commas_kept" if is_same else topic, entry, columns, **example)


def example_of(entry: Topic) -> Noted | None:
    """The results withhold a cell that the analysis does not use."""
    return next((item for item in entry["items"] if item["written"] is not None), None)


def _with_cells(entry: Topic | None) -> Topic | None:
    items = [item for item in entry["items"] if item["written"] is not None] if entry else []
    return {"count": entry["count"] - len(entry["items"]) + len(items), "items": items} if entry and items else None


def _unquoted(w: Locale, topic: str, reading: Reading) -> list[Markup]:
    """About the columns of which no cell can be quoted."""
    items = reading.get(topic, {}).get("items", [])
    told = {item.get("column") for item in items if item["written"] is not None}
    columns = dict.fromkeys(item["column"] for item in items if item.get("column") not in told)
    return [w.say(f"unquoted.{topic}", items=w.list(list(map(code, columns))))] if columns else []


def _value(w: Locale, value: float | str | None) -> str:
    """With no thousands mark, which is the very thing in question."""
    if value is None or isinstance(value, str):
        return value or "∞"
    return f"{value:.15g}".replace(".", w.numbers.decimal_mark).replace("-", "−")
