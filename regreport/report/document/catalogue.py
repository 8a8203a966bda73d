"""Each language's sentences. A sentence is always looked up whole; only names and numbers are filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from regreport.core.bundled import bundled, bundled_yaml
from regreport.report.document.numbers import Numbers
from regreport.spec.data import DECIMAL_MARKS

PLACEHOLDER = re.compile(r"\{(\w+)\}")
MOST_LISTED = 30


@cache
def load_catalogue(language: str) -> Mapping[str, str]:
    """The entries of all files in the language's folder, by their dotted keys. `id-ipb` overrides those of `id`."""
    parent, dash, _ = language.partition("-")
    files = sorted((bundled("templates") / "locales" / language).glob("*.yaml"))
    trees = [bundled_yaml(file) for file in files]
    own = {".".join(key): entry for tree in trees for key, entry in flattened(tree)}
    return overridden(load_catalogue(parent), own) if dash else own


def overridden(catalogue: Mapping[str, str], *changes: Mapping[str, str]) -> Mapping[str, str]:
    """An entry given whole replaces both of its forms."""
    for changed in filter(None, changes):
        catalogue = {key: entry for key, entry in catalogue.items() if without_form(key) not in changed} | {**changed}
    return catalogue


def without_form(key: str) -> str:
    return key.removesuffix(".one").removesuffix(".many")


def fill(catalogue: Mapping[str, str], key: str, values: Mapping[str, object], many: bool) -> Markup:
    """An entry is HTML and the values are escaped. It may have the forms `one` and `many`."""
    entry = catalogue[form if (form := f"{key}.{'many' if many else 'one'}") in catalogue else key]
    return Markup(PLACEHOLDER.sub(lambda match: escape(values[match[1]]), entry))


def flattened(tree: Mapping[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flattened(value, (*above, key))
        else:
            yield (*above, key), value


class Locale:
    """One language's sentences and numbers, which is all that a page without an analysis needs."""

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
