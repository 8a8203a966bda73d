"""Where things fall on the printed page."""

import io
import re
from itertools import pairwise

import docx
import pandas as pd
import pytest
from matplotlib.colors import to_rgb

import regreport
from regreport.report.document.layout import Layout
from regreport.report.document.tables import fit_table
from regreport.report.figures.matrices import CORRELATION
from regreport.report.formats.pdf import lay_out, load_weasyprint
from regreport.report.formats.word import render_docx
from regreport.report.formats.word.measure import WIDEST_GAP, cover_gap
from regreport.report.formats.word.tree import parse

DATA = pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": [1, 3, 2, 5, 4]})
LARGE = {"font": "Arial", "font_size": 14, "margins": "5", "spacing": 2}


def html(sections, **report):
    return regreport.run({"models": "y ~ x", "report": {"sections": sections, "figures": [], **report}}, DATA).html(
        "id"
    )


def sheets(page):
    try:
        load_weasyprint()
    except regreport.SetupError:
        pytest.skip("Pango is not installed")
    return [page._page_box for page in lay_out(page).pages]


def texts(box):
    return [each for each in box.descendants() if getattr(each, "text", "").strip()]


def in_margin(sheet, place):
    return "".join(text.text for box in sheet.children[1:] if box.at_keyword == place for text in texts(box))


def with_body(page, body):
    return re.sub("<main>.*</main>", lambda _: f"<main>{body}</main>", page, flags=re.DOTALL)


@pytest.fixture(scope="module")
def with_front():
    return html(["cover", "summary", "contents", "list_of_tables", "data", "fit"], cover={"authors": "Ani"})


def test_the_front_matter_is_roman_and_the_body_starts_at_one(with_front):
    pages = sheets(with_front)
    assert [in_margin(sheet, "@bottom-center") for sheet in pages[:4]] == ["", "ii", "iii", "1"]
    entries = [text.text for text in texts(pages[2]) if text.text.strip(".")]
    assert entries[1:3] == ["Ringkasan Hasil", "ii"]


def test_word_numbers_its_pages_in_the_same_way(with_front):
    root = docx.Document(io.BytesIO(render_docx(with_front, Layout()))).element
    assert root.xpath("//w:pgNumType/@w:fmt") == ["lowerRoman", "lowerRoman", "decimal"]
    assert root.xpath("(//w:pgNumType)[3]/@w:start") == root.xpath("//w:pgNumType/@w:start") == ["1"]


def test_libreoffice_finds_page_references_that_are_in_no_contents_field(with_front):
    root = docx.Document(io.BytesIO(render_docx(with_front, Layout()))).element
    seen = "[not(ancestor::*[local-name() = 'Choice'])]"
    kinds = {code.split()[0] for code in root.xpath(f"//w:instrText{seen}/text()")}
    steps = root.xpath(f"//w:fldChar{seen}/@w:fldCharType")
    assert "PAGEREF" in kinds
    assert "TOC" not in kinds
    assert steps.count("begin") == steps.count("end")


def test_contents_at_the_end_are_no_front_matter():
    assert '<div class="front-matter">' not in html(["data", "contents"])


def test_a_title_shares_its_page_with_the_contents():
    assert "Daftar Isi" in [text.text for text in texts(sheets(html(["cover", "contents", "data"]))[0])]


def test_the_page_numbers_of_a_list_stand_at_the_right_margin_clear_of_the_titles(with_front):
    entry = '<li><a href="#end"><span class="number">Tabel 1</span> {}</a></li>'
    entries = "".join(entry.format("kata " * count + "akhir") for count in range(1, 16))
    sheet = sheets(with_body(with_front, f'<nav class="captions"><ol>{entries}</ol></nav><p id="end">a</p>'))[0]
    numbers = [text for text in texts(sheet.children[0]) if text.text == "1"]
    right = sheet.content_box_x() + sheet.width
    assert [number.position_x + number.width for number in numbers] == pytest.approx([right] * 15, abs=1)
    assert all(text.position_x + text.width < numbers[0].position_x for text in texts(sheet) if "akhir" in text.text)


@pytest.mark.parametrize("count", [4, 25])
def test_a_full_cover_keeps_to_one_page_with_nothing_overlapping(count):
    lines = dict.fromkeys(("course", "module", "assistant", "lecturer", "faculty", "institution", "city"), "Nama")
    authors = [f"Penulis {i}" for i in range(count)]
    page = html(["cover"], cover={**lines, "authors": authors}, **LARGE)
    (sheet,) = sheets(page)
    shown = texts(sheet)
    assert {text.text for text in shown} >= {*authors}
    assert all(above.position_y + above.height <= below.position_y + 1 for above, below in pairwise(shown))
    assert shown[-1].position_y + shown[-1].height <= sheet.content_box_y() + sheet.height + 1


def test_a_full_cover_in_word_gives_up_its_gaps():
    short, full = (cover_gap(parse("<p>Nama</p>" * count), Layout()) for count in (5, 32))
    assert full < short == WIDEST_GAP


def test_a_page_that_starts_inside_a_table_names_it(with_front):
    def table(number, rows):
        caption = f'<p class="caption"><b class="label">Tabel {number}.</b> Judul</p>'
        body = "<tr><td>a</td></tr>" * rows
        return f'<div class="table long chapter">{caption}<table><tbody>{body}</tbody></table></div>'

    pages = sheets(with_body(with_front, table(1, 60) + table(2, 20) + '<p class="chapter">a</p>'))
    assert [in_margin(sheet, "@top-center") for sheet in pages] == ["", "Tabel 1. (lanjutan)", "", ""]


def test_a_table_that_cannot_be_split_shrinks_to_the_page(with_front):
    cells = "<th>Homoskedastisitas</th>" * 7
    (sheet,) = sheets(
        with_body(with_front, f'<div class="table"><div class="scroll"><table>{cells}</table></div></div>')
    )
    assert max(text.position_x + text.width for text in texts(sheet)) <= sheet.content_box_x() + sheet.width


def test_a_column_of_verdicts_is_not_set_like_numbers():
    rows = [["a", "< 0,001", "tidak ada", "Valid"], ["b", "0,25", "−1,5", "Tidak valid"]]
    (grid,), _ = fit_table(["Butir", "p", "t", "Keterangan"], rows, 1, ",", Layout())
    assert grid.numeric == [cell.numeric for cell in grid.rows[0]] == [False, True, True, False]


def test_a_thesis_is_indented_in_word_too():
    styles = docx.Document(io.BytesIO(render_docx('<body class="thesis"><p>a</p></body>', Layout()))).styles
    assert styles["Body Text"].paragraph_format.first_line_indent.cm == pytest.approx(1, abs=0.01)


def test_the_darkest_cells_of_a_heat_map_are_pale_in_greyscale():
    for end in (0.0, 1.0):
        red, green, blue = to_rgb(CORRELATION(end))
        assert 0.299 * red + 0.587 * green + 0.114 * blue > 0.55
