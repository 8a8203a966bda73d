"""A number as the report prints it, as part of a formula."""

import re

from regreport.report.document.numbers import SUPERSCRIPTS
from regreport.report.maths.nodes import Node, element, grouped, operator, words

PART = re.compile(r"10(?P<power>[⁻⁰¹²³⁴-⁹]+)|(?P<digits>\d+(?:[.,]\d+)*%?)|(?P<sign>[-−+×<>=();])|[^\s\d();]+")
LOWERED = {raised: chr(plain) for plain, raised in SUPERSCRIPTS.items()}


def printed_number(printed: str) -> Node:
    """Its role says where it would be misread without brackets, or that it brings its own `<`."""
    parts = [_part(found) for found in PART.finditer(printed)]
    if len(parts) < 2:
        return grouped(parts)
    roles = {"−": "negative", "<": "bound", ">": "bound", "(": "fenced"}
    return Node("mrow", "", tuple(parts), role=roles.get(parts[0].sign, "product"))


def _part(found: re.Match[str]) -> Node:
    if found["power"]:
        return element("msup", Node("mn", "10"), printed_number(found["power"].translate(LOWERED)))
    if found["sign"]:
        return operator(found["sign"].replace("-", "−"))
    return Node("mn", found[0]) if found["digits"] else words(found[0])
