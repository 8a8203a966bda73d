"""A comma-separated file that was saved again by a spreadsheet that expects semicolons.

Each line was one cell there. So it may now end in semicolons, or stand whole between quotes.
"""

import csv
import re

HEAD_BYTES = 1 << 16
WRAPPED = rb'(?m)^"((?:[^"\n]++|"")++)"(?=\r?$)'


def without_resaving(content: bytes) -> bytes:
    if content.count(b",", 0, HEAD_BYTES) < 2:
        return content
    lines = content[:HEAD_BYTES].splitlines()[:20]
    if all(b"," in line and line.endswith(b";") and b";" not in line.rstrip(b";") for line in lines) and (
        not re.search(rb", ", lines[0])  # as in the name of one column of decimal commas
    ):
        content = re.sub(rb"(?m);++(?=\r?$)", b"", content)
    if b'\n"' not in content[:HEAD_BYTES] or not re.search(WRAPPED, content[:HEAD_BYTES]):
        return content
    width = _width(re.sub(WRAPPED, _unwrapped, lines[0].rstrip(b";")))

    def line(found: re.Match[bytes]) -> bytes:
        return inner if _width(inner := _unwrapped(found)) == width else found[0]

    return re.sub(WRAPPED, line, content) if width > 2 else content  # two cells may be one with a decimal comma


def _unwrapped(line: re.Match[bytes]) -> bytes:
    return line[1].replace(b'""', b'"')


def _width(line: bytes) -> int:
    try:
        return len(next(csv.reader([line.decode(errors="replace")]), []))
    except csv.Error:
        return 0
