"""The page's own words."""

from collections.abc import Mapping
from http import HTTPStatus

from markupsafe import Markup

from regreport.report.document.catalogue import fill, load_catalogue

PAGE_LANGUAGES = {"id": "Bahasa Indonesia", "en": "English"}


class Refusal(Exception):
    """Something that the page will not do, as an entry under `web.refusals`."""

    def __init__(self, key: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values

    def text(self, language: str) -> str:
        return plain(language, f"refusals.{self.key}", **self.values)


def say(language: str, key: str, /, many: bool = True, **values: object) -> Markup:
    return fill(load_catalogue(language), f"web.{key}", values, many)


def plain(language: str, key: str, /, **values: object) -> str:
    return say(language, key, True, **values).unescape()


def in_language(text: object, language: str) -> str:
    """A text of the spec, which is a string or has one for each language."""
    return str(text.get(language, next(iter(text.values()), "")) if isinstance(text, Mapping) else text)
