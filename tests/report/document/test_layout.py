"""Tables that fit their page, and the source under them."""

import io

import docx
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

import regreport
from regreport.report.document.blocks import Cell, Figure, Image
from regreport.report.document.layout import Layout
from regreport.report.document.numbers import Numbers
from regreport.report.document.tables import fit_table
from regreport.report.formats.pdf.breaks import without_bad_breaks
from regreport.report.formats.word import render_docx
from tests.report.page import Page

DATA = pd.DataFrame({"x": range(12), "y": [3, 5, 4, 8, 9, 7, 12, 14, 13, 17, 15, 21]})
LONG_NAME = "Persentase rumah tangga dengan akses terhadap sanitasi layak"


def html(language="id", **report):
    return regreport.run({"models": "y ~ x", "report": {"figures": ["fitted_line"], **report}}, DATA).html(language)


def soup(page):
    return BeautifulSoup(page, "html.parser")


@pytest.mark.parametrize(
    ("source", "language", "line"),
    [
        ("Data <b>diolah</b>, 2027", "id", "Sumber: Data <b>diolah</b>, 2027"),
        ("sumber : BPS", "id-ipb", "Sumber: BPS"),
        ({"id": "Data diolah", "en": "Source: own data"}, "en", "Source: own data"),
        ("Sumber data primer", "id", "Sumber: Sumber data primer"),
    ],
)
def test_the_source_ends_each_table_and_figure(source, language, line):
    page = soup(html(language, source=source))
    assert page.figure
    assert {box.find_all("p")[-1].text for box in page.select(".table, figure")} == {line}


def test_without_a_source_there_is_no_line():
    assert not soup(html()).select(".source")


def test_word_keeps_the_source_with_what_stands_above_it():
    page = html(source="BPS")
    root = docx.Document(io.BytesIO(render_docx(page, Layout()))).element
    lines = "//w:p[.//w:t = 'Sumber: BPS']"
    kept = root.xpath(f"{lines}[preceding::w:p[1]/w:pPr/w:keepNext]")
    assert len(kept) == len(root.xpath(lines)) == len(soup(page).select(".table, figure"))


@pytest.mark.parametrize(
    ("module", "line"),
    [(3, "Modul 3"), ("III", "Modul III"), ("3: Regresi", "Modul 3: Regresi"), ("Modul 3", "Modul 3"), ("Uji", "Uji")],
)
def test_a_module_has_its_word_once(module, line):
    assert soup(html(cover={"module": module}, sections=["cover"])).select_one(".course").text == line


def test_coefficients_with_long_names_are_not_split():
    heads = [
        "Model",
        "B",
        "Std. Error",
        Cell("Beta", group="Standardized Coefficients"),
        "t",
        "Sig.",
        "Tolerance",
        "VIF",
    ]
    row = [LONG_NAME, "−104.866,1234", "15.747,1234", "−0,421", "−13,921", "<\u00a00,001", "0,914", "11,094"]
    grids, density = fit_table(heads, [row] * 6, 1, ",", Layout())
    assert (len(grids), density) == (1, "small")


def test_words_wrap_before_the_type_shrinks():
    grids, density = fit_table(["Butir", "r", "Pernyataan"], [["Y.6", "0,5", f"{LONG_NAME} " * 3]], 1, ",", Layout())
    assert (len(grids), density) == (1, "normal")


def test_a_cell_is_as_wide_as_its_longest_line():
    grids, _ = fit_table([*"abcdefgh"], [["Y.6", *[Markup("112<br>(100,0%)")] * 7]], 1, ",", Layout())
    assert len(grids) == 1


def test_what_cannot_fit_is_split_with_its_names_repeated():
    grids, _ = fit_table([*"abcdefghijklmnopq"], [["Y.6", *["−1.234,567"] * 16]], 1, ",", Layout())
    assert [grid.rows[0][0].text for grid in grids] == ["Y.6"] * 2
    assert sum(len(grid.heads) - 1 for grid in grids) == 16


@pytest.mark.parametrize(
    ("text", "rows", "is_long"),
    [("a", 12, False), ("a", 13, True), (LONG_NAME * 4, 6, False), (LONG_NAME * 4, 9, True)],
)
def test_only_a_tall_table_of_several_rows_may_run_over_two_pages(text, rows, is_long):
    (grid,), _ = fit_table(["Pernyataan", "r"], [[text, "0,5"]] * rows, 1, ",", Layout())
    assert grid.is_long == is_long


def test_a_star_does_not_push_its_figure_out_of_line():
    (grid,), _ = fit_table(["Variabel", "r"], [["a", "0,688*"], ["b", "0,214"]], 1, ",", Layout())
    assert [row[1].pad for row in grid.rows] == [0, 1]


@pytest.mark.parametrize(
    ("size", "panels", "parts"), [("third", 9, [9]), ("third", 10, [6, 4]), ("half", 5, [5]), ("half", 7, [4, 3])]
)
def test_a_figure_of_over_three_rows_is_set_in_parts(size, panels, parts):
    assert [*map(len, Figure("figure-1", Markup(), "scatter", [Image("", "", size)] * panels).parts)] == parts


def test_a_unit_is_not_broken_at_its_slash():
    page = '<p>5 kg/ha, 4/<i>n</i>, <code>a/b</code>, <a href="x/y">dan/keberlanjutan</a></p>'
    assert without_bad_breaks(page) == page.replace("kg/", "kg/\u2060").replace("4/", "4/\u2060")


def test_variables_on_unlike_scales_each_have_their_own_decimals():
    data = pd.DataFrame({"x": [0.01, 0.02, 0.04, 0.05], "y": [100, 300, 200, 600]})
    run = regreport.run({"models": "y ~ x", "report": {"sections": ["descriptives"], "figures": []}}, data)
    assert [[*row.values()] for row in Page(run.html("en")).table("numeric").values()] == [
        ["y", "300.00", "216.02", "100", "250", "600"],
        ["x", "0.030", "0.018", "0.01", "0.03", "0.05"],
    ]


def test_two_limits_have_the_same_decimals():
    n = Numbers()
    rows = [["a", n.number(0.951), n.number(10.58), n.statistic(2.5)]]
    (grid,), _ = fit_table(["", "Lower", "Upper", "t"], rows, 1, ".", Layout())
    assert [cell.text for cell in grid.rows[0]] == ["a", "0.951", "10.580", "2.500"]


def test_a_table_may_leave_its_paragraph_behind_and_is_as_wide_as_its_notes():
    page = regreport.run({"models": "y ~ x", "report": {"source": "BPS", "figures": []}}, DATA).html("en")
    soup = BeautifulSoup(page, "html.parser")
    assert soup.select("p + .table")
    assert not soup.select("p.lead + .table")
    assert soup.select("h4 + .facts.lead + p, h3 + .facts.lead + p")
    assert all(any(name.startswith("tenths-") for name in table["class"]) for table in soup.select(".table"))


def test_a_limit_near_zero_keeps_its_side():
    assert Numbers().estimated(3, 0.126, 0.063, -0.0002, 0.252) == ["0.126", "0.063", "−0.0002", "0.252"]


@pytest.mark.parametrize(("first", "pads"), [("74.888", [0, 0]), ("74,88", [2, 0])])
def test_figures_of_very_unlike_size_are_set_flush_right(first, pads):
    (grid,), _ = fit_table(["", "Mean"], [["a", first], ["b", "0,3417"]], 1, ",", Layout())
    assert [row[1].pad for row in grid.rows] == pads
