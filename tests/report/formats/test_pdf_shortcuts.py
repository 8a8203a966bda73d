"""What spares WeasyPrint work must change nothing on the page."""

import base64
import gc
import io
import os
import tempfile

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from pypdf import PdfReader

import regreport
from regreport.report.formats import pdf
from regreport.report.formats.pdf.figures import with_blanks
from regreport.report.formats.pdf.markup import with_ids_on_captions, with_styles_as_classes

try:
    pdf.load_weasyprint()
except regreport.SetupError:
    pytest.skip("Pango is not installed", allow_module_level=True)

WIDE, TALL = (np.random.default_rng(1).integers(256, size=(*size, 3), dtype=np.uint8) for size in ((99, 301), (40, 9)))


def png(pixels, mode="RGB", **options):
    written = io.BytesIO()
    Image.fromarray(pixels).convert(mode).save(written, "PNG", **options)
    return written.getvalue()


def img(content, size="half"):
    return f'<img class="{size}" alt="a" src="data:image/png;base64,{base64.b64encode(content).decode()}">'


def pictures(page):
    pages = PdfReader(io.BytesIO(pdf.render_pdf(page))).pages
    return [np.asarray(each.image).tolist() for sheet in pages for each in sheet.images]


@pytest.fixture(scope="module")
def report():
    text = {"discussion": r"$$\hat{y} = \frac{x_i^2}{\sqrt{n}} + \left[\frac{1}{2}\right] \sum_{i=1}^n x_i$$"}
    spec = {
        "models": "y ~ x",
        "report": {"sections": ["descriptives", "coefficients", "figures", "discussion"], "text": text},
    }
    return regreport.run(spec, pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [1, 3, 2, 5, 4]})).html("en")


def test_the_fonts_leave_no_folder_behind_without_a_collection(report, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    gc.disable()
    try:
        pdf.render_pdf(report)
        assert list(tmp_path.iterdir()) == []
    finally:
        gc.enable()


@pytest.mark.parametrize("given", [{}, {"SOURCE_DATE_EPOCH": "1000000000"}])
def test_the_callers_date_for_builds_is_left_as_it_was(given, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    for name, value in given.items():
        monkeypatch.setenv(name, value)
    pdf.render_pdf("<p>a</p>")
    assert os.environ.get("SOURCE_DATE_EPOCH") == given.get("SOURCE_DATE_EPOCH")


def test_each_figure_keeps_its_own_pixels_in_one_layout(monkeypatch):
    layouts, lay_out = [], pdf.lay_out
    monkeypatch.setattr(pdf, "lay_out", lambda page, fonts: layouts.append(page) or lay_out(page, fonts))
    assert pictures(img(png(WIDE)) + img(png(TALL)) + img(png(WIDE), "own-image")) == [
        each.tolist() for each in (WIDE, TALL, WIDE)
    ]
    assert [page.count("image/jpeg") for page in layouts] == [2]


def test_a_blank_that_cannot_be_found_is_never_printed(monkeypatch):
    monkeypatch.setattr(pdf, "fill_blanks", lambda *_: set())
    assert pictures(img(png(TALL))) == [TALL.tolist()]


@pytest.mark.parametrize(
    "content",
    [png(TALL, "RGBA"), png(TALL, "P"), png(TALL, transparency=(0, 0, 0)), png(TALL)[:60], b"not a picture"],
    ids=["alpha", "palette", "transparent", "cut short", "other"],
)
def test_only_a_plain_png_is_exchanged(content):
    assert with_blanks(img(content)) == (img(content), [])


def test_the_shortcuts_apply_to_a_report(report):
    assert len(with_blanks(report)[1]) == report.count("<img ") > 0
    assert with_ids_on_captions(report).count('<p class="caption" id="table-') == report.count(' id="table-') > 0


def test_formulas_and_tables_stand_where_they_would_without_them(report, monkeypatch):
    def places():
        pages = pdf.lay_out(report).pages
        boxes = [box for page in pages for box in page._page_box.descendants() if hasattr(box, "text")]
        return [(box.text, box.position_x, box.position_y) for box in boxes], [list(page.anchors) for page in pages]

    sheets = []

    def classed(page):
        sheets.append(with_styles_as_classes(page)[1])
        return with_styles_as_classes(page)

    monkeypatch.setattr(pdf, "with_styles_as_classes", classed)
    quick = places()
    monkeypatch.setattr(pdf, "with_styles_as_classes", lambda page: (page, ""))
    monkeypatch.setattr(pdf, "with_ids_on_captions", str)
    assert all(sheets)
    assert places() == quick


def test_no_temporary_folder_is_left(report, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pdf.render_pdf(report)
    assert not list(tmp_path.iterdir())
