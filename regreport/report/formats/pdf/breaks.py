"""Where a printed line may not break. The HTML and the Word file are left plain, to be searched and copied."""

import re

# Tags, styles and code are matched first and left as they are.
SLASH = re.compile(r"<(style|title|code|pre|math)\b.*?</\1>|<[^>]*>|(?P<slash>/)(?=<i>|\w{1,8}\b(?![./]\w))", re.DOTALL)


def with_units_whole(page: str) -> str:
    """A unit such as kg/ha, or a fraction such as 4/n, stays on one line."""
    return SLASH.sub(lambda found: "/\N{WORD JOINER}" if found["slash"] else found[0], page)
