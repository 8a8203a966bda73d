"""The catalogue's entries as plain text."""

from functools import cache

from markupsafe import Markup

from regreport.report.document.catalogue import PLACEHOLDER, load_catalogue


@cache
def _plain(entry: str) -> str:
    return Markup(entry).striptags()


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self.catalogue = load_catalogue(language)

    def say(self, key: str, **values: str) -> str:
        return PLACEHOLDER.sub(lambda found: values[found[1]], _plain(self.catalogue[key]))

    def maybe(self, key: str) -> str:
        return self.say(key) if key in self.catalogue else ""

    def name(self, key: str, otherwise: str) -> str:
        """With a capital. Something newly registered is listed by its own name until it has one here."""
        name = self.maybe(key)
        return name[0].upper() + name[1:] if name else otherwise
