"""English messages that remember their template, which is the key to their translation in `templates/messages/`."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from string import Formatter
from typing import Any, Self

from regreport.core.bundled import bundled, bundled_yaml


class Phrase(str):
    """The English text, with the template and the formatted values that made it.

    A value is translated only if it is a phrase. A template without values is taken as it stands, braces and all.
    """

    template: str
    values: Mapping[str, str]

    def __new__(cls, template: str, values: Mapping[str, str]) -> Self:
        self = super().__new__(cls, _filled(template, values))
        self.template, self.values = template, values
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (self.template, self.values)


def phrase(template: str, /, **values: object) -> str:
    """Reads as `template.format(**values)`."""
    specs = placeholders(template) if values else {}
    return Phrase(template, {name: _formatted(values[name], spec) for name, spec in specs.items()})


def as_phrase(message: str) -> str:
    """A cause or hint, which may be a bare constant, fit to be a value of another phrase."""
    return message if isinstance(message, Phrase) else Phrase(message, {})


def joined(separator: str, items: Iterable[object]) -> str:
    """As `separator.join(items)`, but the phrases among them stay phrases."""
    values = {f"item{index}": _formatted(item, "") for index, item in enumerate(items)}
    return Phrase("{separator}".join(f"{{{name}}}" for name in values), {"separator": separator, **values})


def rewritten(message: str, change: Callable[[str], str]) -> str:
    """The message with `change` made to each of its values, the innermost first, and then to the whole."""
    if isinstance(message, Phrase):
        message = Phrase(message.template, {name: rewritten(value, change) for name, value in message.values.items()})
    changed = change(message)
    return message if changed == message else changed


def translated(message: str, language: str) -> str:
    """What has no translation, such as a library's own words, stays in English."""
    language = language.partition("-")[0]
    if language == "en":
        return message
    if not isinstance(message, Phrase):
        return translations(language).get(message, message)
    values = {name: translated(v, language) if isinstance(v, Phrase) else v for name, v in message.values.items()}
    if values:  # Indonesian sets thousands apart with points; a decimal point stays, as the spec needs one
        values |= {n: values[n].replace(",", ".") for n, spec in placeholders(message.template).items() if spec == ","}
    return _filled(translations(language).get(message.template, message.template), values)


@cache
def translations(language: str) -> Mapping[str, str]:
    paths = sorted((bundled("templates") / "messages" / language).glob("*.yaml"))
    return {english: text for path in paths for english, text in bundled_yaml(path).items()}


def placeholders(template: str) -> dict[str, str]:
    """The format of each, by its name."""
    return {name: spec or "" for _, name, spec, _ in _pieces(template) if name}


def message_to_json(message: str) -> Any:
    if not isinstance(message, Phrase):
        return message
    return [message.template, {name: message_to_json(value) for name, value in message.values.items()}]


def message_from_json(entry: Any) -> str:
    if isinstance(entry, str):
        return entry
    template, values = entry
    return Phrase(template, {name: message_from_json(value) for name, value in values.items()})


def _formatted(value: object, spec: str) -> str:
    return value if isinstance(value, Phrase) else format(value, spec)


def _filled(template: str, values: Mapping[str, str]) -> str:
    if not values:
        return template
    return "".join([words + values[name] if name else words for words, name, _, _ in _pieces(template)])


@lru_cache(1024)
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))
