"""Changes to a page that spare WeasyPrint work and alter nothing that it prints.

It computes a style once for all the elements that match the same rules under parents of one style. An `id` or a `style`
attribute takes an element, and all that is in it, out of that sharing.
"""

import re

TABLE_ID = re.compile(r'(<div class="table\b[^"<>]*")( id="[^"<>]*")(>\s*<p class="caption")')
STYLED_SPAN = re.compile(r'<span class="((?:stack|line)\b[^"<>]*)" style="([^"<>]*)"')  # as maths/boxes.py writes it


def with_ids_on_captions(page: str) -> str:
    """A link to a table leads to its caption, which is at its top."""
    return TABLE_ID.sub(r"\1\3\2", page)


def with_styles_as_classes(page: str) -> tuple[str, str]:
    """With a class for each size and position that formulas use, and the stylesheet of those classes."""
    classes: dict[str, str] = {}

    def classed(span: re.Match[str]) -> str:
        name = classes.setdefault(span[2], f"set-{len(classes)}")
        return f'<span class="{span[1]} {name}"'

    page = STYLED_SPAN.sub(classed, page)
    return page, "".join(f".{name}{{{style.replace(';', '!important;')}!important}}" for style, name in classes.items())
