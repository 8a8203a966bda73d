"""One language's sentences and numbers, which is all that a page without an analysis needs."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from regreport.report.document.catalogue import fill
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
        return fill(self.catalogue, key, values, many)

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
        return self.say(f"list.{key}", first=first, last=shown[-1])
