"""Where a printed line may not break. The HTML and the Word file are left plain, to be searched and copied."""

import re

# Tags, styles and code are matched first and left as they are.
SLASH = re.compile(r"<(style|title|code|pre|math)\b.*?</\1>|<[^>]*>|(?P<slash>/)(?=<i>|\w{1,8}\b(?![./]\w))", re.DOTALL)
LAST_WORD = re.compile(r' ([^ <>]{1,14})(?=</(?:h1|figcaption)>|</p>\s*<div class="scroll")')


def without_bad_breaks(page: str) -> str:
    """A unit such as kg/ha stays on one line, as does 4/n. No title or caption ends on one short word."""
    page = LAST_WORD.sub(lambda last: "\N{NO-BREAK SPACE}" + last[1].replace("–", "–\N{WORD JOINER}"), page)
    return SLASH.sub(lambda found: "/\N{WORD JOINER}" if found["slash"] else found[0], page)
