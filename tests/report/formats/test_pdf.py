import io
import logging

import numpy as np
import pandas as pd
import pytest
from pypdf import PdfReader

import regreport
from regreport.report.formats.pdf import lay_out, load_weasyprint, render_pdf

try:
    load_weasyprint()
except regreport.SetupError:
    pytest.skip("Pango is not installed", allow_module_level=True)


def test_the_pdf_is_a4_with_contents_and_page_numbers_and_always_the_same(caplog):
    html = regreport.run({"models": "y ~ x"}, pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [1, 3, 2, 5, 4]})).html("en")
    pdf = render_pdf(html)
    pages = PdfReader(io.BytesIO(pdf)).pages
    assert [round(float(side)) for side in pages[0].mediabox[2:]] == [595, 842]
    assert any("Contents" in page.extract_text() for page in pages[:3])
    assert pages[0].extract_text().rstrip().endswith("\ni")
    assert render_pdf(html) == pdf
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


def test_long_names_and_large_numbers_stay_inside_the_margins():
    names = [f"pengeluaran_rumah_tangga_per_kapita_untuk_keperluan_nomor_{i}" for i in range(7)]
    values = np.random.default_rng(1).normal(size=(40, 7)) * 10.0 ** np.array([9, -3, 5, 0, 8, 1, -1])
    models = {"model_dengan_nama_yang_sangat_panjang_sekali": {"formula": f"{names[0]} ~ .", "select": "both"}}
    spec = {"models": {**models, "full": f"{names[0]} ~ ."}, "choose": "full", "predict": {"grid": names[1]}}
    html = regreport.run(spec, pd.DataFrame(values, columns=names)).html("id")
    for page in lay_out(html).pages:
        sheet = page._page_box
        right = sheet.content_box_x() + sheet.width
        assert max(box.position_x + box.width for box in sheet.descendants() if hasattr(box, "text")) <= right + 1


def discussion(text):
    spec = {"models": "y ~ x", "report": {"sections": ["discussion"], "text": {"discussion": text}}}
    return regreport.run(spec, pd.DataFrame({"x": [1, 2, 3, 4], "y": [1, 3, 2, 5]})).html("en")


def texts(html):
    return {box.text.strip(): box for box in lay_out(html).pages[0]._page_box.descendants() if hasattr(box, "text")}


def test_a_formula_is_searchable_text_on_the_baseline_with_its_fraction_stacked():
    boxes = texts(discussion(r"Before $1,5 + \frac{22}{33}$"))
    base = {text: box.position_y + box.baseline for text, box in boxes.items()}
    assert base["1,5 +"] == pytest.approx(base["Before"], abs=0.01)
    assert base["22"] < base["Before"] < base["33"]
    assert boxes["22"].position_x == pytest.approx(boxes["33"].position_x)
    assert boxes["1,5 +"].style["font_size"] == boxes["Before"].style["font_size"]


def test_a_formula_that_cannot_break_shrinks_to_the_page():
    box = texts(discussion(rf"$$\frac{{{'1234567890' * 12}}}{{2}}$$"))["1234567890" * 12]
    assert box.position_x + box.width <= 18 / 2.54 * 96  # the right margin of A4, in pixels
