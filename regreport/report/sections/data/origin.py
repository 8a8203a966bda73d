"""Where the data came from, and how it was read."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from regreport.data.reading.record import Reading
from regreport.report.document.locale import Locale
from regreport.report.sections.data.reading import MOST_NAMED, NOTATIONS, Topic, example_of, how_read
from regreport.report.writing import Block, Markup, Row, Writer, code, joined
from regreport.results.data import DataResult

MOST_FILES_LISTED = 24
MOST_DECISIONS = 12


def size_read(w: Writer) -> dict[str, str]:
    data = w.results["data"]
    return {"rows": w.numbers.count(data["rows_read"]), "columns": w.numbers.count(data["columns_read"])}


def origin(w: Writer, data: DataResult) -> Markup:
    """For data from a pattern, an address or a query."""
    count = len(data.get("files", ()))
    return w.counted(f"sources.from_{data['source']}", count, file=code(data["file"]), **size_read(w))


def how_obtained(w: Writer, used: Collection[str]) -> tuple[list[Markup], list[Block]]:
    """The source and the reader's decisions about the `used` columns, and a table of any stacked files."""
    data = w.results["data"]
    if data["source"] in ("file", "frame"):
        source = w.say("data.from_file" if data["file"] else "data.from_frame", file=code(data["file"]), **size_read(w))
    else:
        source = origin(w, data)
    unused = {header for header, name in w.analysis.data.renamed.items() if name not in used}
    files = [part | {"reading": _without(part["reading"], unused)} for part in data.get("files", [])]
    told = how_gathered(w, files, _without(data["reading"], unused))
    if data["cases"] and (sentences := how_read(w, _without(data["cases"]["reading"], unused))):
        told += [w.say("reading.cases", file=code(data["cases"]["file"])), *sentences]
    if len(files) < 2:
        return [source, *told], []
    about, table = _files(w, data)
    return [source, about, *told], [table]


def _without(reading: Reading, columns: Collection[str]) -> Reading:
    """The record with nothing about these columns."""
    kept = {}
    for topic, entry in reading.items():
        if not isinstance(entry, dict) or not entry["items"]:
            kept[topic] = entry
        elif items := [i for i in entry["items"] if (i.get("column") if isinstance(i, dict) else i) not in columns]:
            kept[topic] = {"count": entry["count"] - len(entry["items"]) + len(items), "items": items}
    return kept


def how_gathered(w: Locale, files: Sequence[Mapping[str, Any]], reading: Reading) -> list[Markup]:
    """As `how_read`, for a table that may have been stacked from several files."""
    told = [*_in_files(w, files), *_columns(w, reading), *how_read(w, reading)]
    if empty := reading.get("files_without_rows"):
        names = [code(item["file"]) for item in empty["items"][:MOST_NAMED]]
        told.insert(0, w.counted("sources.without_rows", empty["count"], items=w.list(names, empty["count"])))
    return told


def _files(w: Writer, data: DataResult) -> tuple[Markup, Block]:
    files, count = data["files"], w.numbers.count
    listed = files[-MOST_FILES_LISTED:]
    columns: dict[str, Row] = {"source_file": [code(part["file"]) for part in listed]}
    columns |= {f"source_{key}": [count(part[key]) for part in listed] for key in ("rows", "first_row", "last_row")}
    table = w.table_of(w.say("sources.files_caption"), columns)
    about = w.counted("sources.files" if listed == files else "sources.last_files", len(listed), table=table.ref)
    return about, table


def _in_files(w: Locale, files: Sequence[Mapping[str, Any]]) -> list[Markup]:
    """A decision that several files share is told once, and the decisions about the same files are told together."""
    sharing: dict[Markup, list[Markup]] = {}
    for part, reading in zip(files, _with_shared_examples([part["reading"] for part in files]), strict=True):
        for sentence in how_read(w, reading):
            sharing.setdefault(sentence, []).append(code(part["file"]))
    groups: dict[tuple[Markup, ...], list[Markup]] = {}
    for sentence, names in sharing.items():
        groups.setdefault(tuple(names), []).append(sentence)
    told = [
        w.say("sources.in_every_file", sentences=joined(*sentences))
        if len(names) == len(files) > 1
        else w.say("sources.in_files", items=w.list(names[:MOST_NAMED], len(names)), sentences=joined(*sentences))
        for names, sentences in list(groups.items())[:MOST_DECISIONS]
    ]
    return told + [w.say("sources.more_decisions", file=code("results.json"))] * (len(groups) > len(told))


def _with_shared_examples(readings: list[Reading]) -> Iterator[Reading]:
    """One example serves all the files that write the same columns in the same way."""
    first: dict[object, Topic] = {}

    def shared(topic: str, entry: Topic) -> Topic:
        if not (example := example_of(entry)):
            return entry
        is_day_first = topic == "dates" and example["written"].lstrip("0").startswith(example["read"][-2:].lstrip("0"))
        return first.setdefault((topic, is_day_first, *(item["column"] for item in entry["items"])), entry)

    for reading in readings:
        yield reading | {topic: shared(topic, reading[topic]) for topic in NOTATIONS if topic in reading}


def _columns(w: Locale, reading: Reading) -> list[Markup]:
    absent, matched = (reading.get(topic, {"count": 0, "items": []}) for topic in ("absent_columns", "matched_columns"))
    lacked: dict[tuple[str, ...], list[Markup]] = {}
    for item in absent["items"]:
        lacked.setdefault(tuple(item["files"]), []).append(code(item["column"]))
    sentences = [
        w.listed("sources.absent", columns, files=w.list(list(map(code, files[:MOST_NAMED])), len(files)))
        for files, columns in lacked.items()
    ]
    if more := absent["count"] - len(absent["items"]):
        sentences.append(w.counted("sources.more_absent", more))
    spellings = dict.fromkeys((item["written"], item["read"]) for item in matched["items"])
    pairs = [w.say("sources.spelling", written=code(written), read=code(read)) for written, read in spellings]
    return [sentence for sentence in [*sentences, w.listed("sources.matched", pairs)] if sentence]
