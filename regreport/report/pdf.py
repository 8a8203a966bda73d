"""A report's HTML as a PDF."""

import contextlib
import io
import os
import re
from types import ModuleType
from unittest.mock import patch

from regreport.problems import SetupError

INSTALL_PANGO = """no PDF was written: the Pango library is missing. HTML works without it. To install it:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  macOS           brew install pango
  Windows         install MSYS2 from msys2.org and run in its shell: pacman -S mingw-w64-x86_64-pango
Or open the HTML report in a browser and print it to PDF."""


# When a run of text fits a line but its last space does not, WeasyPrint leaves the run's first word alone on the line.
SPACE_BEFORE_MARKUP = re.compile(r"(?<=[^>\s]) (?=<(?:a|b|code|em|i|strong)\b)")


def load_weasyprint() -> ModuleType:
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints advice of its own before it fails
            import weasyprint
    except (OSError, ImportError) as error:
        raise SetupError(INSTALL_PANGO) from error
    module: ModuleType = weasyprint
    return module


def render_pdf(page: str) -> bytes:
    weasyprint = load_weasyprint()
    page = SPACE_BEFORE_MARKUP.sub("<span> </span>", page)
    fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
    # Embedded fonts are stamped with the time unless this is set, and then no two PDFs would be equal.
    with patch.dict(os.environ, SOURCE_DATE_EPOCH=os.environ.get("SOURCE_DATE_EPOCH", "0")):
        return bytes(weasyprint.HTML(string=page, url_fetcher=fetcher).write_pdf())
