"""A report's HTML as a PDF."""

import contextlib
import io
import os
import re
import weakref
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from types import ModuleType
from typing import Any
from xml.etree import ElementTree

from regreport.core.problems import SetupError
from regreport.report.formats.pdf.breaks import without_bad_breaks
from regreport.report.formats.pdf.figures import fill_blanks, with_blanks
from regreport.report.formats.pdf.markup import with_ids_on_captions, with_styles_as_classes
from regreport.report.maths import MATH, with_punctuation_kept
from regreport.report.maths.boxes import typeset

INSTALL_PANGO = """no PDF was written: the Pango library is missing. HTML works without it. To install it:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS           brew install pango
  Windows         install MSYS2 from msys2.org and run in its shell: pacman -S mingw-w64-x86_64-pango
Or open the HTML report in a browser and print it to PDF."""


# When a run of text fits a line but its last space, or the markup that its last word holds on to, does not,
# WeasyPrint leaves the run's first word alone on the line.
SPACE_BEFORE_MARKUP = re.compile(r"(?<=[^>\s]) (?=[^ \n<>]*<(?:a|b|code|em|i|strong)\b)")
FITTED = re.compile(r'<(?:div class="scroll"|header class="cover")')  # what is set smaller if the page cannot hold it
SPARE = 0.98  # rules and rounding do not shrink with the type
EQUATION_INDENT = 1.6  # ems: a little more than styles/maths.css gives an equation's later lines


def load_weasyprint() -> ModuleType:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import weasyprint
    except (OSError, ImportError) as error:
        raise SetupError(INSTALL_PANGO) from error
    module: ModuleType = weasyprint
    return module


@contextlib.contextmanager
def _fixed_date() -> Iterator[None]:
    """fontTools stamps a font that WeasyPrint embeds with the time, so that no two PDFs would be equal.

    This variable is the only way to stop it. It is removed again, since the caller's other programs obey it too.
    """
    was_set = "SOURCE_DATE_EPOCH" in os.environ
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop("SOURCE_DATE_EPOCH", None)


def render_pdf(page: str) -> bytes:
    with _fixed_date():
        blanked, figures = with_blanks(page)
        filled: set[int] = set()
        pdf = _written(blanked, lambda _, objects: filled.update(fill_blanks(objects, figures)))
        # A blank that was not found may have been hidden by a stylesheet, but may be on the page in another form.
        return pdf if len(filled) == len(figures) else _written(page)


def _written(page: str, finisher: Callable[[Any, Any], None] | None = None) -> bytes:
    """The fonts have a temporary folder until they are freed, and a command ends without collecting its garbage.

    So the document, which is full of cycles, gets only a weak reference to them.
    """
    fonts = load_weasyprint().text.fonts.FontConfiguration()
    try:
        return bytes(lay_out(page, weakref.proxy(fonts)).write_pdf(finisher=finisher))
    finally:
        del fonts  # or a traceback would keep them


def lay_out(page: str, fonts: Any = None) -> Any:
    """As WeasyPrint's document. A formula, table or cover that proves too large is set again in smaller type."""
    page = SPACE_BEFORE_MARKUP.sub(
        "<span> </span>", with_punctuation_kept(with_ids_on_captions(without_bad_breaks(page)))
    )
    document = _rendered(_sized(page, {}), fonts)
    sizes = _shrunken(document)
    return _rendered(_sized(page, sizes), fonts) if sizes else document


def _rendered(page: str, fonts: Any) -> Any:
    weasyprint = load_weasyprint()
    page, styles = with_styles_as_classes(page)
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    sheet = weasyprint.CSS(string=styles, url_fetcher=fetcher)
    return weasyprint.HTML(string=page, url_fetcher=fetcher).render(font_config=fonts, stylesheets=[sheet])


def _sized(page: str, sizes: Mapping[str, float]) -> str:
    """With formulas as boxes, and a key on all that may have to shrink."""
    keys = map(str, count())

    def keyed() -> str:
        key = next(keys)
        return f' data-fit="{key}"' + (f' style="font-size:{sizes[key]:.2f}px"' if key in sizes else "")

    def boxed(math: re.Match[str]) -> str:
        try:
            html = typeset(ElementTree.fromstring(math[0]))
        except (ElementTree.ParseError, ValueError, RecursionError):  # written by hand in a template
            return math[0]
        return f'<span class="formula"{keyed()}>{html}</span>'

    return FITTED.sub(lambda tag: tag[0] + keyed(), MATH.sub(boxed, page))


def _shrunken(document: Any) -> dict[str, float]:
    """The size of type, in pixels, at which each thing that is too large would fit.

    This reads WeasyPrint's own boxes: `Page.anchors` tells neither a size of type nor the room inside the margins.
    """
    sizes: dict[str, float] = {}
    heights: dict[str, float] = {}  # of a cover's parts, over all the pages that it takes
    for sheet in (page._page_box for page in document.pages):
        for box in sheet.descendants():
            key = box.element.get("data-fit") if box.element is not None else None
            if not key or not hasattr(box, "children"):
                continue
            size = box.style["font_size"]
            if box.element.tag == "header":
                heights[key] = heights.get(key, 0) + sum(part.margin_height() for part in box.children)
                need, room = heights[key], sheet.height
            elif box.element.tag == "div":
                need, room = max((part.margin_width() for part in box.children), default=0), box.width
            else:
                need, room = box.width, sheet.width - EQUATION_INDENT * size
            if need - 1 > room > 0:
                sizes[key] = min(SPARE * size * room / need, sizes.get(key, size))
    return sizes
