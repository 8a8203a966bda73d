"""Each language's sentences. A sentence is always looked up whole; only names and numbers are filled in."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from regreport.core.bundled import bundled, bundled_yaml

PLACEHOLDER = re.compile(r"\{(\w+)(?::model|:Model|:title)?\}")  # the endings add the word "model" to a name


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
    return Markup(PLACEHOLDER.sub(lambda match: escape(values[match[1]]), entry_of(catalogue, key, many)))


def entry_of(catalogue: Mapping[str, str], key: str, many: bool) -> str:
    return catalogue[form if (form := f"{key}.{'many' if many else 'one'}") in catalogue else key]


def flattened(tree: Mapping[str, Any], above: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from flattened(value, (*above, key))
        else:
            yield (*above, key), value
