"""A canvas's pixels as a PNG file."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
TRUE_COLOUR = 2  # the kind that a PDF takes as it is


def encoded(rgba: NDArray[np.uint8]) -> bytes:
    """Pillow tries every filter on every row, which doubles the time and gains nothing on a plot."""
    height, width, _ = rgba.shape
    rgb = Image.fromarray(rgba).tobytes("raw", "RGB")  # several times quicker than a slice
    rows = np.zeros((height, 1 + 3 * width), np.uint8)  # each opens with its filter, and 0 is none
    rows[:, 1:] = np.frombuffer(rgb, np.uint8).reshape(height, -1)
    header = struct.pack(">IIBBBBB", width, height, 8, TRUE_COLOUR, 0, 0, 0)
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", zlib.compress(rows.data, 1)) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
