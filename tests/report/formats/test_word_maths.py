"""MathML as Word's equations."""

import pytest
from lxml import etree

from regreport.report import maths
from regreport.report.formats.word.equations import display
from regreport.report.formats.word.omml import omath
from regreport.report.formats.word.ooxml import NAMESPACES, part
from regreport.report.formats.word.tree import parse

M = f"{{{NAMESPACES['m']}}}"


def outline(element):
    """As `f(num(a) den(b))`, with the signs that an element's settings give it."""
    name = etree.QName(element).localname
    if name == "r":
        return element.findtext(f"{M}t", "").strip()
    if name.endswith("Pr"):
        return "".join(child.get(f"{M}val") for child in element if child.tag.endswith(("chr", "Chr")))
    return f"{name}({' '.join(filter(None, map(outline, element)))})"


def converted(mathml):
    return etree.fromstring(part("p", omath(parse(mathml).find("body").children)))[0]


def lines(formula):
    pieces = parse(" ".join(maths.display(formula).pieces)).find("body").children
    (equation,) = etree.fromstring(part("p", display(pieces, 380, 12)))
    return ["".join("".join(line.itertext()).split()) for line in equation.findall(f"{M}oMath")]


@pytest.mark.parametrize(
    ("tex", "wanted"),
    [
        (r"\frac{a}{b}", "f(num(a) den(b))"),
        (r"\sqrt{a} \sqrt[3]{b}", "rad(deg() e(a)) rad(deg(3) e(b))"),
        (r"a_i b^2 c_j^3", "sSub(e(a) sub(i)) sSup(e(b) sup(2)) sSubSup(e(c) sub(j) sup(3))"),
        (r"\hat a \widehat{bc} \bar y", "acc(\u0302 e(a)) acc(\u0302 e(b c)) bar(e(y))"),
        (r"(a - b)^2", "sSup(e(d(() e(a − b))) sup(2))"),
        (r"\left[ a \right] |b|", "d([] e(a)) d(|| e(b))"),
        (r"\sum_{i}^{n} a b + c", "nary(∑ sub(i) sup(n) e(a b)) + c"),
        (r"\sum a / n", "nary(∑ sub() sup() e(a)) / n"),
        (r"\int_0^1 x", "nary(∫ sub(0) sup(1) e(x))"),
        (r"\begin{pmatrix} a & b \\ c & d \end{pmatrix}", "d(() e(m(mr(e(a) e(b)) mr(e(c) e(d)))))"),
        (r"P(A | B)", "P d(() e(A | B))"),
    ],
)
def test_each_construction(tex, wanted):
    assert outline(converted(maths.inline(maths.tex(tex)))) == f"oMath({wanted})"


def test_limits_go_under_and_over():
    formula = converted("<munderover><mi>max</mi><mi>i</mi><mi>n</mi></munderover>")
    assert outline(formula) == "oMath(limUpp(e(limLow(e(max) lim(i))) lim(n)))"


def test_names_and_printed_numbers_are_text_with_no_operator_in_it():
    formula = converted("<mi>ln</mi><mi>x</mi><mn>1.234,5</mn><mi>a_b-c</mi><mtext>dan</mtext>")
    assert formula.xpath("m:r[m:rPr/m:nor]/m:t/text()", namespaces=NAMESPACES) == ["ln", "1.234,5", "a_b-c", "dan"]
    assert formula.xpath("m:r[w:rPr/w:i]/m:t/text()", namespaces=NAMESPACES) == ["a_b-c"]


def test_a_sign_with_no_operand_is_literal_or_libreoffice_would_show_an_error():
    formula = converted("<mo>=</mo><mi>a</mi><mo>+</mo><mi>b</mi><mo>%</mo>")
    assert formula.xpath("m:r[m:rPr/m:lit]/m:t/text()", namespaces=NAMESPACES) == ["=", "%"]


def test_malformed_maths_keeps_its_text():
    assert "".join(converted("<mfrac><mi>a</mi></mfrac><odd>b</odd>").itertext()) == "ab"


def test_the_pieces_of_a_short_equation_share_a_line():
    assert lines(maths.tex("a = b + c - d")) == ["a=b+c−d"]


@pytest.mark.parametrize("around", ["y = @s", r"y = \left( @s \right)", r"y = \frac{@s}{2}", r"y = \sqrt{@s}"])
def test_a_long_equation_breaks_between_its_terms(around):
    names = [f"household_spending_item_{i:02}" for i in range(25)]
    terms = [maths.tex(r"+ @b \, @x", b="1,25", x=maths.name(name)) for name in names]
    found = lines(maths.tex(around, s=maths.row(maths.tex("1"), *terms)))
    assert max(map(len, found)) < 380 / 6  # a letter is about half an em
    assert all(any(f"+1,25{name}" in line for line in found) for name in names)
