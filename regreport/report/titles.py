"""A heading that holds the user's labels, in the case of its neighbours."""

import re

from markupsafe import Markup

from regreport.report.document.locale import Locale

WORD = re.compile(r"<span.*?</span>|<[^>]*>|&#?\w+;|(?<![\w’'])([a-z]+)(?![\w(])")  # a span holds an exact name


def titled(words: Locale, heading: Markup) -> Markup:
    """A language lists the words that stay small, or `*` for all of them."""
    small = words.plain("headings.small_words").split()
    if "*" in small:
        return heading
    return Markup(WORD.sub(lambda word: word[0] if word[1] in (None, *small) else word[0].capitalize(), str(heading)))
