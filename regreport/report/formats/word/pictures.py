"""Images at their printed size. Only those that the page itself holds are used: nothing is fetched or read."""

import base64
import io
import re
import warnings

from PIL import Image

from regreport.report.document.layout import POINTS_PER_CM, Layout
from regreport.report.formats.word.ooxml import NAMESPACES, quoted
from regreport.report.formats.word.package import Package
from regreport.report.formats.word.tree import Node

DATA_URI = re.compile(r"data:image/[\w.+-]+;base64,")
EMU_PER_POINT = 12700
POINTS_PER_PIXEL = 0.75
# As in print.css: a share of the text's width, and the most points.
SIZES = {"third": (0.328, 1000), "half": (0.492, 1000), "wide": (1, 4.2 * 72), "full": (0.98, 5.8 * 72)}
ONE_PAGE_SIZES = {"half": (1, 6.5 * POINTS_PER_CM)}  # as in summary.css
LOGO = 4.5 * POINTS_PER_CM


class Pictures:
    def __init__(self, package: Package, layout: Layout, is_one_page: bool) -> None:
        self.package, self.layout = package, layout
        self.sizes = SIZES | ONE_PAGE_SIZES if is_one_page else SIZES
        self.count = 0

    def drawing(self, image: Node) -> str | None:
        """None unless it is a readable PNG, JPEG or GIF."""
        start = DATA_URI.match(image.get("src"))
        if start is None:
            return None
        try:
            raw = base64.b64decode(image.get("src")[start.end() :])
            with warnings.catch_warnings(action="ignore"):  # about its size: only the header is read
                opened = Image.open(io.BytesIO(raw), formats=["PNG", "JPEG", "GIF"])
        except (OSError, ValueError, Image.DecompressionBombError):
            return None
        self.count += 1
        link = self.package.add_image(raw, {"PNG": "png", "GIF": "gif"}.get(opened.format or "", "jpeg"))
        return _inline(self.count, link, image.get("alt"), *self._size(image, opened.size))

    def _size(self, image: Node, pixels: tuple[int, int]) -> tuple[float, float]:
        across, down = self.layout.text_width * POINTS_PER_CM, 0.85 * self.layout.text_height * POINTS_PER_CM
        if "logo" in image.classes:
            across = down = LOGO
        natural = POINTS_PER_PIXEL * (image.count("width", 0) or pixels[0])
        share, most = next((self.sizes[name] for name in image.classes if name in self.sizes), (1, natural))
        width = min(share * across, most, down * pixels[0] / pixels[1])
        return width, width * pixels[1] / pixels[0]


def _inline(number: int, link: str, alt: str, width: float, height: float) -> str:
    size = f'cx="{round(width * EMU_PER_POINT)}" cy="{round(height * EMU_PER_POINT)}"'
    named = f'id="{number}" name="Picture {number}" descr="{quoted(alt)}"'
    return (
        f'<w:r><w:drawing><wp:inline distT="0" distB="0" distL="0" distR="0"><wp:extent {size}/><wp:docPr {named}/>'
        '<wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect="1"/></wp:cNvGraphicFramePr>'
        f'<a:graphic><a:graphicData uri="{NAMESPACES["pic"]}"><pic:pic>'
        f"<pic:nvPicPr><pic:cNvPr {named}/><pic:cNvPicPr/></pic:nvPicPr>"
        f'<pic:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>'
        f'<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>'
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>'
        "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
    )
