"""One language's sentences and numbers, which is all that a page without an analysis needs."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup, escape

from regreport.report.document.catalogue import PLACEHOLDER, entry_of, fill
from regreport.report.document.model_words import Listed, continued, kind_of
from regreport.report.document.numbers import Numbers
from regreport.spec.data import DECIMAL_MARKS

MOST_LISTED = 30


class Locale:
    def __init__(
        self, catalogue: Mapping[str, str], decimal_mark: str | None = None, digits: int | None = None
    ) -> None:
        self.catalogue = catalogue
        mark = DECIMAL_MARKS[decimal_mark or catalogue["marks.decimal"]]
        self.numbers = Numbers(mark, "," if mark == "." else ".", digits)

    def say(self, key: str, many: bool = False, /, **values: object) -> Markup:
        def filled(place: re.Match[str]) -> str:
            value, style = values[place[1]], place[0][:-1].partition(":")[2]
            return self._called(value, style) if style else escape(value)

        return Markup(PLACEHOLDER.sub(filled, entry_of(self.catalogue, key, many)))

    def _called(self, value: object, style: str) -> str:
        """One name or a list of them, with the word "model"."""
        names = [continued(escape(name)) for name in (isinstance(value, Listed) and value.items) or [value]]
        kinds, group = [*map(kind_of, names)], "called.title" if style == "title" else "called"
        if {*kinds} in ({"numbered"}, {"named"}) and not any(" and " in name for name in names):
            text = fill(self.catalogue, f"{group}.{kinds[0]}", {"name": self.list(names)}, len(names) > 1)
        else:
            text = self.list([fill(self.catalogue, f"{group}.{kind_of(n)}", {"name": n}, False) for n in names])
        return text if style == "model" else str(text)[:1].upper() + str(text)[1:]

    def plain(self, key: str, /, **values: object) -> str:
        """An entry without markup, for a figure."""
        return self.say(key, False, **values).striptags()

    def counted(self, key: str, number: int, /, **values: object) -> Markup:
        return self.say(key, number != 1, count=self.numbers.count(number), **values)

    def listed(self, key: str, items: Sequence[Markup | str], /, **values: object) -> Markup | None:
        """A sentence about these items, or none if there are none."""
        return self.say(key, len(items) > 1, items=self.list(items), **values) if items else None

    def list(self, items: Sequence[Markup | str], total: int = 0) -> Markup:
        """`total` counts items that exist but were not passed."""
        shown = [*items[:MOST_LISTED]]
        if (rest := max(total, len(items)) - len(shown)) > 0:
            shown.append(self.counted("list.more", rest))
        if len(shown) < 2:
            return Markup("").join(shown)
        has_commas = self.numbers.decimal_mark == "," and any(re.search(r"\d,\d", item) for item in shown)
        first = Markup("; " if has_commas else ", ").join(shown[:-1])
        key = "two" if len(shown) == 2 else "with_commas" if has_commas else "several"
        listed = Listed(self.say(f"list.{key}", first=first, last=shown[-1]))
        listed.items = tuple(items)
        return listed
