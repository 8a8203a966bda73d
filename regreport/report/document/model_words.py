"""Where the word "model" stands beside a name: English has "model 2" but "the quadratic model"."""

import re

from markupsafe import Markup

LINKS = "with|without|after|before|by|for|from|in|of|on|using|excluding|including"
# The first that fits gives the entry under `called:`.
KINDS = {
    "numbered": re.compile(r"(\d+[A-Za-z]?|[A-Z]\d*|[IVX]+)($|:| \(| [-–] )|<code"),
    "complete": re.compile(r"(?i).*\bmodel\b"),
    "described": re.compile(rf"(?i)({LINKS}) "),
    "quoted": re.compile(rf"(?i).*( ({LINKS}) |[:,(+=~])|(\S+ ){{4}}"),
    "named": re.compile(""),
}


class Listed(Markup):
    """A list in words, which remembers its items."""

    items: tuple[Markup | str, ...] = ()


def kind_of(name: str) -> str:
    return next(kind for kind, pattern in KINDS.items() if pattern.match(name))


def continued(name: Markup) -> Markup:
    """As it goes on from other words: "With outliers" loses its capital, and "The full model" its article."""
    text = re.sub(r"(?i)^the ", "", str(name))
    return Markup(text[0].lower() + text[1:] if kind_of(text) == "described" else text)
