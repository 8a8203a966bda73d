"""The cover's logo and the pictures in a user's text, as URIs that a page can embed."""

import base64
import io
import warnings
from pathlib import Path

from regreport.core.phrases import phrase
from regreport.core.problems import refuse
from regreport.system.files import read_bytes

LOGO_PIXELS = 600
MAX_LOGO_BYTES = 20_000_000
MAX_LOGO_AREA = 50_000_000  # pixels


def png_uri(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def read_image(folder: Path, name: str, pixels: int) -> str:
    """Only the pixels reach the report, so a spec cannot have any other file or a photo's metadata embedded."""
    from PIL import Image, ImageOps

    raw = read_bytes(folder / name, MAX_LOGO_BYTES)
    too_large = refuse(
        phrase("`{name}` has more than {most:,} pixels", name=name, most=MAX_LOGO_AREA), "save a smaller copy"
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # about its size or its metadata
            opened = Image.open(io.BytesIO(raw), formats=["PNG", "JPEG"])
            if opened.width * opened.height > MAX_LOGO_AREA:
                raise too_large
            image = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):  # Pillow calls a broken PNG a SyntaxError
        raise refuse(phrase("`{name}` is not a readable PNG or JPEG image", name=name), "save it as PNG") from None
    image.thumbnail((pixels, pixels))
    image.info.clear()
    saved = io.BytesIO()
    if opened.format == "PNG" or pixels <= LOGO_PIXELS:
        image.save(saved, "PNG")
        return png_uri(saved.getvalue())
    image.convert("RGB").save(saved, "JPEG", quality=90)  # a large photo would take megabytes as PNG
    return "data:image/jpeg;base64," + base64.b64encode(saved.getvalue()).decode()
