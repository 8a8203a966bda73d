"""The page's own words."""

from functools import cache
from http import HTTPStatus

from markupsafe import Markup

from regreport.report.document.catalogue import PLACEHOLDER, fill, load_catalogue

PAGE_LANGUAGES = {"id": "Bahasa Indonesia", "en": "English"}


class Refusal(Exception):
    """Something that the page will not do, as an entry under `web.refusals`."""

    def __init__(self, key: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values

    def text(self, language: str) -> str:
        return Words(language).say(f"web.refusals.{self.key}", **self.values)


def say(language: str, key: str, /, many: bool = True, **values: object) -> Markup:
    """As HTML, for the templates."""
    return fill(load_catalogue(language), f"web.{key}", values, many)


@cache
def _without_tags(entry: str) -> str:
    return Markup(entry).striptags()


class Words:
    """The catalogue's entries as plain text."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.catalogue = load_catalogue(language)

    def say(self, key: str, **values: object) -> str:
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), _without_tags(self.catalogue[key]))

    def maybe(self, key: str) -> str:
        return self.say(key) if key in self.catalogue else ""

    def name(self, key: str, otherwise: str) -> str:
        """With a capital. Something newly registered is listed by its own name until it has one here."""
        name = self.maybe(key)
        return name[0].upper() + name[1:] if name else otherwise
