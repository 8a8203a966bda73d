"""Figures put into a PDF as they are, since a PDF can hold the compressed rows of a PNG.

WeasyPrint would parse their URIs, decode them and compress them again, which is a tenth of its time. It leaves a JPEG
alone, so it is given a blank one of the same size, whose bytes are exchanged for the figure's at the end.
"""

import base64
import io
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PIL import Image

FIGURE = re.compile(r'(<img class="(?:third|half|wide|full)"[^<>]* src="data:image/)png;base64,([A-Za-z0-9+/=]+)(?=")')
MARK = re.compile(rb"regreport figure (\d+)")
PLAIN_RGB = b"\x08\x02\x00\x00\x00"  # in a PNG's header: 8 bits, three colours, not interlaced
LONGEST_SIDE = 5000  # pixels: more than any figure has


@dataclass(frozen=True)
class Figure:
    width: int
    height: int
    rows: bytes


def with_blanks(page: str) -> tuple[str, list[Figure]]:
    """The page with a blank for each figure, and those figures. Any other picture stays."""
    figures: list[Figure] = []

    def blank(image: re.Match[str]) -> str:
        figure = _read(image[2])
        if figure is None:
            return image[0]
        jpeg = io.BytesIO()
        mark = f"regreport figure {len(figures)}"
        Image.new("L", (figure.width, figure.height)).save(jpeg, "JPEG", optimize=True, comment=mark)
        figures.append(figure)
        return f"{image[1]}jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"

    return FIGURE.sub(blank, page), figures


def fill_blanks(pdf: Any, figures: Sequence[Figure]) -> set[int]:
    """In WeasyPrint's PDF, before it is written. Returns the numbers of the figures whose blanks were found."""
    filled = set()
    for image in pdf.objects:
        mark = MARK.search(image.data) if getattr(image, "extra", {}).get("Filter") == "/DCTDecode" else None
        if mark and (number := int(mark[1])) < len(figures):
            figure = figures[number]
            image.stream = [figure.rows]
            packing = f"<</Predictor 15/Colors 3/Columns {figure.width}>>"
            image.extra.update(Filter="/FlateDecode", ColorSpace="/DeviceRGB", DecodeParms=packing)
            filled.add(number)
    return filled


def _read(encoded: str) -> Figure | None:
    try:
        png = base64.b64decode(encoded)
        width, height, kind = struct.unpack_from(">II5s", png, 16)
        chunks = _chunks(png)
    except (ValueError, struct.error):
        return None
    is_plain = kind == PLAIN_RGB and chunks.keys() == {b"IHDR", b"IDAT", b"IEND"}
    fits = 0 < width <= LONGEST_SIDE and 0 < height <= LONGEST_SIDE
    return Figure(width, height, b"".join(chunks[b"IDAT"])) if is_plain and fits else None


def _chunks(png: bytes) -> dict[bytes, list[bytes]]:
    chunks: dict[bytes, list[bytes]] = {}
    start = 8  # past the signature
    while start < len(png):
        length, name = struct.unpack_from(">I4s", png, start)
        chunks.setdefault(name, []).append(png[start + 8 : start + 8 + length])
        start += length + 12  # with its length, name and checksum
    return chunks
