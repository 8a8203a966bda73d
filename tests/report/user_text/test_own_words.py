import pytest
from bs4 import BeautifulSoup
from PIL import Image

import regreport

# y = 1 + 2x, with residuals that are orthogonal to x: R² = 168 / 168.08.
DATA = "x,y\n" + "".join(f"{x},{1 + 2 * x + 0.1 * e:.1f}\n" for x, e in enumerate([1, -1, -1, 1] * 2))
START = "data: d.csv\nmodels: y ~ x\nreport:\n  sections: [discussion]\n  text:\n    discussion: "
SLOPE = "models.chosen.coefficients.x"


@pytest.fixture
def spec(tmp_path):
    def write(value, **files):
        for name, text in {"d_csv": DATA, "spec_yaml": START + value, **files}.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return tmp_path / "spec.yaml"

    return write


@pytest.fixture
def shown(spec):
    return lambda text, language="id": main(spec("own.md", own_md=text), language)


def main(path, language):
    return BeautifulSoup(regreport.run(path).html(language), "html.parser").select("main > section")[-1]


def test_each_language_has_its_text_or_its_file(spec):
    path = spec("\n      id: {file: a.txt}\n      en: In *English*.\n", a_txt="\ufeffDari berkas.")
    assert [main(path, language).p.text for language in ("id", "id-ipb", "en")] == [
        *["Dari berkas."] * 2,
        "In English.",
    ]
    assert main(spec("{file: a.txt}"), "en").p.text == "Dari berkas."


@pytest.mark.parametrize("text", ["$5 and $10", "$5-$10", "US$5 or US$ 6", "$5 million (in US$)", "5$ or 6$", "$$$"])
def test_money_is_not_a_formula(shown, text):
    assert shown(text).p.text == text


def test_code_stays_literal(shown):
    page = shown("`{{ a }} $x$ {{`\n\n    {{ b }}\n\n~~~\n$\\bad$\n\n$$\n~~~")
    assert [code.text.strip() for code in page.select("code, pre")] == ["{{ a }} $x$ {{", "{{ b }}", "$\\bad$\n\n$$"]


def test_a_displayed_formula_takes_live_values_and_splits_its_paragraph(shown):
    page = shown(f"Jadi $$b_1 = \\frac{{{{{{ {SLOPE}.estimate }}}}}}{{a*b*c}}$$ dan $x_1 + y_2$.")
    assert [p["class"] if p.has_attr("class") else [] for p in page.select("p")] == [["lead"], ["equation"], []]
    assert page.mfrac.mn.text == "2,000"
    assert not page.em


@pytest.mark.parametrize("written", ["p = P", "*p*=**P**", "$p = P$", "$p$ = P", "$p =$ P"])
def test_a_tiny_p_value_takes_the_place_of_the_equals_sign(shown, written):
    text = shown(written.replace("P", f"{{{{ {SLOPE}.p_value }}}}")).p.text
    assert "".join(text.split()) == "p<0,0001"


def test_a_table_is_captioned_aligned_and_may_hold_bars(shown):
    page = shown("Tabel: Ukuran\n\n| a | b |\n|---|---|\n| $|x|$ | {{ models.chosen.r2 | percent }} |\n| c | 1,5 |")
    assert page.select_one(".table .caption").text == "Tabel\u00a01. Ukuran"
    assert [cell.text for cell in page.select(".scroll td.n")] == ["99,95%", "1,5"]


def test_headings_sit_below_their_section(shown):
    page = shown("# A\n\n### B\n\n# C\n\nText")
    above, *own = page.select("h2, h3, h4, h5, h6")[-4:]
    assert [int(heading.name[1]) - int(above.name[1]) for heading in own] == [1, 2, 1]
    assert own[-1].text == f"{above.span.text}.2 C"


def test_a_picture_is_a_numbered_figure(shown, tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "foto é.jpg")
    figure = shown("![Lokasi *survei*](<foto é.jpg>)").figure
    assert (figure.figcaption.text, figure.img["alt"]) == ("Gambar\u00a01. Lokasi survei", "Lokasi survei")
    assert figure.img["src"].startswith("data:image/jpeg")


def test_markup_cannot_be_smuggled_in(shown):
    page = shown('$\\text{<script>}$ <b>x</b> [a](x "$y$") [b](javascript:x) &#xE000;99&#xE001;')
    assert not page.select("script, b")
    assert [link.attrs for link in page.select("a")] == [{"href": "x"}]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("{{ models.chosen.r3 }}", "r3"),
        ("{{ alpha | persen }}", "no format"),
        ("$x = {{ nothing }}$", "nothing"),
        ("$\\alfa$", "not a known TeX command"),
        ("$\\frac{a}{b$", "ends too soon"),
        ("$$ x", "not closed"),
        ("{{ alpha", "not closed"),
        ("![a](https://example.org/a.png)", "cannot come from an address"),
        ("![a](d.csv)", "not a readable PNG or JPEG"),
    ],
)
def test_a_fault_is_placed_on_its_own_line(spec, fault, cause):
    lines = ["Fine! $x$ {{ alpha }}", "", "and", f"then {fault}"]
    for style in "|>":
        [problem] = regreport.check(spec(style + "".join(f"\n      {line}" for line in lines)))
        assert (problem.line, cause in problem.cause) == (10, True)
    [problem] = regreport.check(spec("own.md", own_md="\r\n".join(lines)))
    assert (problem.file.endswith("own.md"), problem.line, cause in problem.cause) == (True, 4, True)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("missing.md", "no file"),
        ("long.md", "more than the limit"),
        ("{file: [a, b]}", "one file's name"),
        ("{file: a.md, en: b}", "one file's name"),
        ("{id: {fil: a.md}}", "one file's name"),
    ],
)
def test_a_bad_source_is_a_problem_at_its_key(spec, value, cause):
    [problem] = regreport.check(spec(value, long_md="x" * 50_001))
    assert (problem.line, cause in problem.cause) == (6, True)
