"""The Word file, held against the HTML that it is made from."""

import base64
import io
import re
import time
import zipfile

import docx
import pytest
from bs4 import BeautifulSoup
from lxml import etree
from markdown_it import MarkdownIt
from PIL import Image

import regreport
from regreport.core.bundled import bundled
from regreport.report.document.layout import LAYOUTS, Layout
from regreport.report.document.outline import number_page, with_references
from regreport.report.figures.draw import Painter
from regreport.report.formats.word import render_docx

SPECS = bundled("specs")
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
TWIPS_PER_CM = 1440 / 2.54
# The sequences of ECMA-376's wml.xsd, without the elements that no report has a use for.
SEQUENCES = {
    "pPr": "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr pBdr shd tabs suppressAutoHyphens "
    "spacing ind contextualSpacing jc outlineLvl rPr sectPr",
    "rPr": "rStyle rFonts b bCs i iCs caps smallCaps strike noProof color spacing sz szCs u shd vertAlign lang",
    "tbl": "tblPr tblGrid tr",
    "tblPr": "tblStyle tblW jc tblInd tblBorders shd tblLayout tblCellMar tblLook",
    "tr": "trPr tc",
    "tc": "tcPr p",
    "tcPr": "tcW gridSpan vMerge tcBorders shd noWrap tcMar vAlign",
    "sectPr": "headerReference footerReference type pgSz pgMar pgNumType cols titlePg",
    "style": "name basedOn next link uiPriority qFormat pPr rPr tblPr",
    "numbering": "abstractNum num",
    "lvl": "start numFmt pStyle isLgl suff lvlText lvlJc pPr rPr",
    "settings": "updateFields compat mathPr captions",
}


def png(width=300, height=200):
    file = io.BytesIO()
    Image.new("L", (width, height)).save(file, "PNG")
    return file.getvalue()


def picture(classes="", alt=""):
    return f'<img class="{classes}" alt="{alt}" src="data:image/png;base64,{base64.b64encode(png()).decode()}">'


def squeezed(text):
    return re.sub(r"\s", "", text)


class Word:
    def __init__(self, page, layout=None):
        self.bytes = render_docx(page, layout or Layout())
        self.document = docx.Document(io.BytesIO(self.bytes))
        with zipfile.ZipFile(io.BytesIO(self.bytes)) as file:
            self.parts = {name: etree.fromstring(file.read(name)) for name in file.namelist() if name.endswith(".xml")}
        self.root = self.parts["word/document.xml"]
        self.check_structure()

    def check_structure(self):
        for element in (element for part in self.parts.values() for element in part.iter(f"{W}*")):
            if order := SEQUENCES.get(etree.QName(element).localname):
                places = [order.split().index(etree.QName(child).localname) for child in element]
                assert places == sorted(places)
        styles = self.find("//w:style/@w:styleId", "styles")
        assert set(self.find("//w:pStyle/@w:val | //w:rStyle/@w:val | //w:tblStyle/@w:val")) <= set(styles)
        assert set(self.find("//w:numId/@w:val")) <= {"0", *self.find("//w:num/@w:numId", "numbering")}
        steps = self.find("//w:fldChar/@w:fldCharType")
        assert steps.count("begin") == steps.count("separate") == steps.count("end")
        bookmarks = self.find("//w:bookmarkStart/@w:name")
        assert len(bookmarks) == len(set(bookmarks))
        assert {code.split()[1] for code in self.fields if "REF " in code} <= set(bookmarks)
        for table in self.root.iter(f"{W}tbl"):
            assert table.getnext().tag == f"{W}p"
            for row in table.iter(f"{W}tr"):
                spans = [int(span.get(f"{W}val")) - 1 for span in row.iter(f"{W}gridSpan")]
                assert len(row.findall(f"{W}tc")) + sum(spans) == len(table.find(f"{W}tblGrid"))

    def find(self, path, part="document"):
        return self.parts[f"word/{part}.xml"].xpath(path, namespaces=self.root.nsmap)

    def text(self, element=None):
        return "".join(text.text for text in (self.root if element is None else element).iter(f"{W}t"))

    @property
    def fields(self):
        return [code.strip() for code in self.find("//w:instrText/text()")]

    @property
    def styled(self):
        return [(p.style.name, p.text) for p in self.document.paragraphs if p.text]


@pytest.fixture(scope="module", params=LAYOUTS)
def both(request):
    overrides = {"report.template": request.param, "report.cover": {"authors": ["Ani", "Budi"], "city": "Bogor"}}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Painter, "png", lambda painter, chart: png())
        page = regreport.run(SPECS / "hald.yaml", overrides=overrides).html("id")
    return page, Word(page, LAYOUTS[request.param]), LAYOUTS[request.param]


def test_the_text_is_that_of_the_page(both):
    page, word, _ = both
    body = BeautifulSoup(page, "html.parser").body
    for number in body.select("nav.captions .number"):
        number.append(".")
    for opening in body.select("nav a.roman")[:1]:  # the one page number that is known beforehand
        opening.append("ii")
    for element in body.select("math, section:not(.chapter) > * > .number"):  # Word numbers the headings itself
        element.decompose()
    assert squeezed(word.text()) == squeezed(body.get_text())


def test_every_cell_is_in_its_place_and_every_table_fits(both):
    page, word, layout = both
    soup = BeautifulSoup(page, "html.parser")
    for formula in soup.select("math"):
        formula.decompose()
    wanted = [[squeezed(cell.get_text()) for cell in row.select("th, td")] for row in soup.select("tr")]
    assert [[squeezed(word.text(cell)) for cell in row.iter(f"{W}tc")] for row in word.find("//w:tr")] == wanted
    assert len(word.find("//w:tblHeader")) == len(soup.select("thead tr"))
    assert len(word.find("//w:cantSplit")) == len(wanted)
    assert all(int(width) < layout.text_width * TWIPS_PER_CM + 10 for width in word.find("//w:tblW/@w:w"))


def test_every_formula_and_picture_is_there(both):
    page, word, _ = both
    soup = BeautifulSoup(page, "html.parser")
    assert len(word.find("//m:oMathPara")) == len(soup.select(".equation"))
    assert len(word.find("//w:p/m:oMath")) == len(soup.select("math:not(.equation math)"))
    digits = re.findall(r"\d", "".join(formula.get_text() for formula in soup.select("math")))
    assert re.findall(r"\d", "".join(word.find("//m:t/text()"))) == digits
    assert word.find("//wp:docPr/@descr") == [image["alt"] for image in soup.select("img")]


def test_captions_and_references_are_fields(both):
    page, word, _ = both
    soup = BeautifulSoup(page, "html.parser")
    kinds = [code.split()[0] for code in word.fields]
    captioned = soup.select("figure[id], .table[id]")
    assert kinds.count("SEQ") == len(captioned)
    assert kinds.count("REF") == len(soup.select("a.ref, b.label")) - len(captioned)
    assert kinds.count("PAGEREF") == len(soup.select("nav li"))


def test_the_same_page_gives_the_same_bytes_on_another_day(both, monkeypatch):
    page, word, layout = both
    monkeypatch.setattr(time, "time", lambda: 2e9)
    assert render_docx(page, layout) == word.bytes
    core = word.document.core_properties
    assert (core.author, core.language, core.modified.year) == ("Ani; Budi", "id-ID", 2000)
    assert core.title == BeautifulSoup(page, "html.parser").title.get_text()


def test_the_layout_sets_the_page_and_the_type():
    word = Word("<p>a</p>", Layout(paper="f4", left=2.5, font="Arial", font_size=11, spacing=2))
    section, body = word.document.sections[0], word.document.styles["Body Text"]
    assert (section.page_height.cm, section.left_margin.cm) == pytest.approx((33, 2.5), abs=0.01)
    assert (body.font.size.pt, body.paragraph_format.line_spacing) == (11, 2)
    assert word.find("//w:rPrDefault//w:rFonts/@w:ascii", "styles") == ["Arial"]
    assert not word.find("//w:color", "styles")


def test_the_cover_is_a_section_with_no_page_number():
    word = Word('<header class="cover"><h1>T</h1><div class="place"><p>Bogor</p></div></header><p>Text</p>')
    assert [section.different_first_page_header_footer for section in word.document.sections] == [True, False]
    assert word.styled == [("Title", "T"), ("Cover Place", "Bogor"), ("Body Text", "Text")]
    assert word.find("//w:instrText/text()", "footer") == [" PAGE "]


def numbered(page, chapter=None):
    words = {"table": "Tabel", "figure": "Gambar", "appendix": "Lampiran", "chapter": "Bab"}
    return Word(with_references(*number_page(page, words, chapter)), Layout(chapter=chapter))


def section(title, inside="", style="numbered"):
    return f'<section class="{style}"><h2>{title}</h2>{inside}</section>'


def table(number, first=True):
    named = f' id="table-{number}"' if first else ""
    label = f'<b class="label" data-of="table-{number}"></b>'
    return f'<div class="table"{named}><p class="caption">{label} C</p><table><tr><td>1</td></tr></table></div>'


def test_chapters_start_a_page_and_count_their_own_tables():
    cited = '<p><a class="ref" href="#table-1"></a></p>'
    first = section("Hasil", section("Data", cited + table(1) + table(1, first=False)))
    word = numbered(first + section("Penutup", table(2)), chapter=4)
    chapters = [p for p in word.document.paragraphs if p.style.name == "Heading 1"]
    assert [p.text for p in chapters] == ["Bab IV\nHasil", "Bab V\nPenutup"]
    assert [p.paragraph_format.page_break_before for p in chapters] == [None, True]
    assert word.find("//w:abstractNum[1]/w:lvl[1]/w:start/@w:val", "numbering") == ["4"]
    assert [code.split()[:2] for code in word.fields] == [
        ["REF", "_Ref000000003"],
        ["SEQ", "Tabel_4."],
        ["REF", "_Ref000000003"],
        ["SEQ", "Tabel_5."],
    ]
    assert word.text(word.find("//w:p[w:bookmarkStart/@w:name='_Ref000000003']")[0]) == "Tabel\u00a04.1. C"


def test_pages_break_around_the_front_matter_and_before_the_first_appendix():
    styles = ["plain", "front", "front", "numbered", "numbered", "appendix", "appendix"]
    word = numbered("".join(section(str(i), style=style) for i, style in enumerate(styles)))
    assert [p.text for p in word.document.paragraphs if p.paragraph_format.page_break_before] == ["1", "3", "5"]


def test_a_number_that_word_would_not_reach_is_typed():
    word = Word('<h2><span class="number">1</span> A</h2><h2><span class="number">7</span> B</h2>')
    assert word.styled == [("Heading 1", "A"), ("Heading 1", "7 B")]
    assert word.find("//w:numId/@w:val") == ["1", "0"]


def test_the_contents_have_linked_entries_and_guess_no_page_number():
    word = Word('<nav class="contents"><ol><li class="level-1"><a href="#a">Hasil</a></ol></nav><h2 id="a">Hasil</h2>')
    assert word.fields == [r'TOC \o "1-3" \h \z', r"PAGEREF _Toc000000001 \h"]
    assert word.text(word.find("//w:hyperlink[@w:anchor='_Toc000000001']")[0]) == "Hasil"
    assert word.find("//w:updateFields", "settings")
    assert not Word("<p>a</p>").find("//w:updateFields", "settings")


def test_markdown_keeps_its_structure_and_each_list_restarts():
    text = "1. a\n   - b\n2. c\n\n   d\n\n> e *f*\n\n5. [g](https://example.org)\n\n|h|\n|:-:|\n|i|\n\n    j\n      k"
    word = Word(MarkdownIt().enable("table").render(text))
    assert word.styled == [
        *[("List Number", "a"), ("List Bullet", "b"), ("List Number", "c"), ("List Continue", "d")],
        *[("Quote", "e f"), ("List Number", "g"), ("Listing", "j"), ("Listing", "  k")],
    ]
    first, _, second, other = word.find("//w:numId/@w:val")
    assert first == second != other
    assert word.find("//w:ilvl/@w:val") == ["0", "1", "0", "0"]
    assert word.find("//w:startOverride/@w:val", "numbering") == ["1", "5"]
    assert word.find("//w:r[w:rPr/w:i]/w:t/text()") == ["f"]
    assert word.find("//w:tc//w:jc/@w:val") == ["center", "center"]
    assert word.fields == ['HYPERLINK "https://example.org"']


def test_numbers_line_up_on_the_decimal_mark_under_a_spanning_head():
    head = '<thead><tr class="groups"><th class="group" colspan="2">G<tr><th>a<th>b</thead>'
    word = Word(f'<table>{head}<tr><td class="n pad-2">1,5<td class="n">1,525</table>')
    assert word.find("//w:gridSpan/@w:val") == ["2"]
    assert word.find("//w:tc//w:ind/@w:right") == ["190"]  # two digits of half an em, in type of 9.5 points
    assert word.find("//w:tr[3]//w:jc/@w:val") == ["right", "right"]


def test_a_list_of_tables_names_the_sequence_of_its_captions():
    listed = '<nav class="captions"><ol><li><a href="#table-1">C</a></ol></nav>'
    assert numbered(listed + section("Hasil", table(1)), chapter=4).fields[0] == r'TOC \h \z \c "Tabel_4."'


def test_a_figure_has_its_printed_size_and_stays_with_its_caption():
    word = Word(f"<figure><div>{picture('wide')}{picture('half')}</div><figcaption>C</figcaption></figure>")
    wide, half = word.document.inline_shapes
    assert (wide.width.inches, wide.height.inches, half.width.cm) == pytest.approx((4.2, 2.8, 0.492 * 14))
    assert word.document.paragraphs[0].style.paragraph_format.keep_with_next


def test_only_pictures_in_the_page_are_used(tmp_path):
    (tmp_path / "a.png").write_bytes(png())
    word = Word(f'<img src="{tmp_path / "a.png"}" alt="a"><img src="data:image/png;base64,AAAA" alt="b">')
    assert (word.text(), len(word.document.inline_shapes)) == ("ab", 0)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("", ""),
        ("<title>\x01</title><p>a\x00\x0b\ud800 &lt;&amp;</p>", "a\ufffd\ufffd\ufffd<&"),
        ("<blink>a<div>b</div>c</blink><script>x</script><p hidden>x</p></b>", "abc"),
        ("<div>" * 5000 + "a", "a"),
        ("<ul><li><ol><li>" * 30 + "a", "a"),
        ("<table></table><table>a<caption>b<tr><td rowspan=2>c<td colspan=x>d<tr><td>e<td>f</table>", "abcdef"),
        ("<table><tr><td>a<table><tr><td>b</table></table><table><tr>" + "<td>c" * 70, "ab" + "c" * 70),
        ('<nav><li><a href="#none">a</a></nav><a href="file:///b">b</a><![c]>', "ab"),
        ("<html><body>a</body></html><p>b", "ab"),
    ],
    ids=range(9),
)
def test_any_markup_keeps_its_text(page, text):
    word = Word(page)
    assert squeezed(word.text()) == text
    assert not word.fields


def test_words_stand_clear_of_the_figure_before_them():
    word = Word('<table><tr><td>H1</td><td class="n">0,026</td><td>Didukung</td></tr></table>')
    assert [word.text(cell) for cell in word.find("//w:tc[.//w:ind/@w:left]")] == ["Didukung"]


@pytest.mark.parametrize(("classes", "kept"), [("facts lead", 2), ("facts", 1)])
def test_hypotheses_stay_with_the_text_that_follows(classes, kept):
    word = Word(f'<table class="{classes}"><tr><td>H0</td></tr><tr><td>H1</td></tr></table><p>Text</p>')
    assert len(word.find("//w:tc//w:keepNext")) == kept


def test_a_power_of_a_letter_in_a_note_is_text_of_the_size_of_the_note():
    square = "<math><msup><mi>X</mi><mn>2</mn></msup></math>"
    word = Word(f'<p>{square}</p><p class="note">{square}</p>')
    assert len(word.find("//m:oMath")) == 1
    assert word.find("//w:r[.//w:vertAlign/@w:val='superscript']/w:t/text()") == ["2"]
