"""The cover's logo, and images as text that a page can embed."""

import base64
import io

from regreport.files import read_bytes
from regreport.problems import refuse
from regreport.spec.load import LoadedSpec

LOGO_PIXELS = 600


def png_uri(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()


def read_logo(loaded: LoadedSpec) -> str | None:
    """Only the pixels reach the report, so a spec cannot have any other file or a photo's metadata embedded."""
    cover = loaded.spec.report.cover
    if cover is None or cover.logo is None:
        return None
    from PIL import Image, ImageOps

    raw = read_bytes(loaded.folder / cover.logo)
    try:
        image = ImageOps.exif_transpose(Image.open(io.BytesIO(raw), formats=["PNG", "JPEG"])).convert("RGBA")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise refuse(f"`{cover.logo}` is not a readable PNG or JPEG image", "save it as PNG") from None
    image.thumbnail((LOGO_PIXELS, LOGO_PIXELS))
    png = io.BytesIO()
    image.save(png, "PNG")
    return png_uri(png.getvalue())
