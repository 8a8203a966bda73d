"""The reader's record as the results may hold it: it quotes no cell that the analysis does not use."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from regreport.core.arrays import Integers
from regreport.core.table import NUMBER, Column, days_since_epoch
from regreport.data.preparing.names import Finder
from regreport.data.preparing.prepared import Prepared
from regreport.data.reading.layout.summary_words import LABELS, NATION
from regreport.data.reading.record import Reading, quoted, shortened
from regreport.data.source import Source
from regreport.results.usage import Usage

ABOUT_NAMES = ("matched_names", "matched_columns")  # their `written` and `read` are headers
WORDS_AS_NUMBERS = ("measures", "multiples", "durations")  # undone if the spec makes the column a factor
NO_CELLS = {"column", "file", "files", "row", "kind"}  # the keys of an item that quote nothing
STOCK_LABEL = re.compile(rf"({'|'.join(LABELS.values())}|{NATION.pattern}|)[.:]?", re.I)


class Discretion:
    """It goes by the shape of an item and not by its topic, so whatever it does not know is withheld."""

    def __init__(self, source: Source, data: Prepared, usage: Usage, rows: Integers) -> None:
        self.source, self.usage = source, usage
        self.kept = np.isin(source.table.rows, rows)
        self.headers = Finder(_spellings(source))
        self.renamed = data.renamed
        self.factors = {name for name, column in (data.cleaned or data.table).columns.items() if column.has_levels}
        self.names = Finder(dict.fromkeys([*data.renamed, *data.renamed.values()], ()))
        self._values: dict[str, Column] = {}

    def reading(self, reading: Reading) -> Reading:
        return shortened(dict(self._topics(reading)))

    def _topics(self, reading: Reading) -> Iterator[tuple[str, Any]]:
        for topic, entry in reading.items():
            if not isinstance(entry, dict) or topic in ABOUT_NAMES:
                yield topic, entry
            elif all(isinstance(item, str) for item in entry["items"]):  # names of columns, or lines of the file
                yield topic, entry | {"items": [item for item in entry["items"] if self.headers.find(item)]}
            elif items := [told for item in entry["items"] if (told := self._item(topic, item)) is not None]:
                yield topic, {"count": len(items), "items": items}

    def _item(self, topic: str, item: Any) -> Any:
        if not isinstance(item, dict) or item.keys() <= NO_CELLS:
            return item
        bare = {key: value if key in NO_CELLS else None for key, value in item.items()}
        if "column" not in item:
            return bare | {"label": item["label"]} if STOCK_LABEL.fullmatch(item.get("label", "?")) else bare
        header = self.headers.find(item["column"])
        name = self.names.find(header or "") or ""
        name = self.renamed.get(name, name)
        if header is None or name not in self.usage.needed or (topic in WORDS_AS_NUMBERS and name in self.factors):
            return None
        return item if name in self.usage.shown and self._occurs(header, item.get("read")) else bare

    def _occurs(self, header: str, read: float | str | None) -> bool:
        """Whether a row that was kept has this value. A cell with nothing `read` is a missing value."""
        if self.kept.all():
            return True
        if header not in self._values:
            self._values[header] = _distinct(self.source.table.columns[header].take(self.kept))
        column = self._values[header]
        if read is None:
            return bool(column.missing.any())
        if column.has_levels:
            return read in column.levels or any(float(word) == read for word in filter(NUMBER.fullmatch, column.levels))
        if isinstance(read, str):
            return days_since_epoch(read) in np.floor(column.values)
        return read in column.values


def _distinct(column: Column) -> Column:
    values = np.unique(column.values)
    words = [quoted(column.text(value)) for value in values[np.isfinite(values)]] if column.has_levels else []
    return Column(column.kind, values, tuple(words))


def _spellings(source: Source) -> dict[str, list[str]]:
    """The record has a column as its own file spells it, which the spec or the first of several files may not."""
    spellings = {name: [*aliases] for name, aliases in source.names.items()}
    for topic in ABOUT_NAMES:
        for item in source.reading.get(topic, {}).get("items", []):
            for name, other in ((item["read"], item["written"]), (item["written"], item["read"])):
                spellings.get(name, []).append(other)
    return spellings
