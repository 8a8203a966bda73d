import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.core.problems import InputError
from regreport.report import maths
from regreport.report.document.writer import Writer
from regreport.report.formats.html import POWER_OF_TEN
from regreport.report.sections.model.equation import equation
from regreport.report.templating.design import load_design

TINY = "1,234\u202f×\u202f10⁻⁵"
X = np.arange(1.0, 13)
Z = np.array([3.0, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8])


def pieces(shown):
    return [BeautifulSoup(piece, "html.parser").get_text() for piece in shown.pieces]


def flat(source, **values):
    return "".join(pieces(maths.display(maths.tex(source, **values))))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"t = \frac{a + b}{c} = -4", ["t", "=a+bc", "=−4"]),
        (r"y = (a + b)^2 - |c - d| + \left[e - f\right]", ["y", "=(a+b)2", "−|c−d|", "+[e−f]"]),
        (r"a = 1, \quad b", ["a", "=1,", "b"]),
    ],
)
def test_a_formula_breaks_only_outside_brackets(source, expected):
    assert pieces(maths.display(maths.tex(source))) == expected


@pytest.mark.parametrize(
    ("source", "value", "expected"),
    [
        ("3 - @x", "−2,5", "3−(−2,5)"),
        ("3 - (@x)", "−2,5", "3−(−2,5)"),
        ("t = @x", "−2,5", "t=−2,5"),
        ("@x^2", "−2,5", "(−2,5)2"),
        ("@x^2", TINY, "(1,234×10−5)2"),
        ("1 / @x", TINY, "1/(1,234×10−5)"),
        ("p = @x", "<\u00a00,001", "p<0,001"),
    ],
)
def test_a_number_keeps_its_meaning_beside_any_sign(source, value, expected):
    assert flat(source, x=value) == expected


def test_a_decimal_comma_is_part_of_its_number():
    assert maths.inline(maths.tex("@x + 0,05 + 1{,}5", x="1.234,5%")).count("<mn>") == 3


def test_a_name_stays_text_and_no_power_of_ten_is_left_to_rewrite():
    written = r"<b>&\frac @x 收入" + "\x01" + TINY
    shown = maths.inline(maths.tex("@x @y", x=maths.name(written), y=TINY))
    assert ElementTree.fromstring(shown)[0].text.startswith(r"<b>&\frac @x 收入")
    assert not POWER_OF_TEN.search(shown)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (r"\alfa", "`.alfa` is not a known"),
        (r"\href{https://example.org}{x}", "not a known"),
        (r"\frac{a}{b", "ends too soon"),
        ("a}", "closes nothing"),
        ("x^a^b", "two `\\^`"),
        (r"\left( x", "ends too soon"),
        (r"\begin{bmatrix} 1 \end{pmatrix}", "another name"),
        ("{" * 500, "nested more than"),
        (r"\sqrt[" * 300, "nested more than"),
    ],
)
def test_bad_tex_is_refused(source, message):
    with pytest.raises(InputError, match=message):
        maths.tex(source)


@pytest.mark.parametrize(
    ("formula", "y", "expected"),
    [
        ("sqrt(y) ~ x + I(x^2)", (1 + 2 * X + 3 * X**2) ** 2, "hat(sqrt(y)) = 1,000 + 2,000 x + 3,000 x^2"),
        ("y ~ poly(x, 2, raw = TRUE)", 1 + 2 * X + 3 * X**2, "hat(y) = 1,000 + 2,000 x + 3,000 x^2"),
        ("y ~ x:z", 1 - 2 * X * Z, "hat(y) = 1,000 − 2,000 x × z"),
        ("y ~ I(x - 0.5) + I(1/z)", 2 * X + 3 / Z, "hat(y) = 1,000 + 2,000 (x − 0,5) + 3,000 (1/z)"),
        ("y ~ I((x + z)^2) - 1", -2 * (X + Z) ** 2, "hat(y) = −2,000 (x + z)^2"),
        ("y ~ factor(x > 6)", 1 + 2.0 * (X > 6), "hat(y) = 1,000 + 2,000 (x > 6)_ya"),
    ],
)
def test_the_fitted_equation_shows_terms_as_mathematics(report, formula, y, expected):
    spec = {"models": formula, "report": {"sections": ["coefficients", "reproduction"]}}
    assert report(spec, {"x": X, "z": Z, "y": y}, "id").equations[0] == expected


def test_the_fitted_equation_takes_symbols():
    data = pd.DataFrame({"jam belajar": X, "z": Z, "nilai": 1 + 2 * X + 3 * X * np.log(Z)})
    analysis = regreport.run({"models": "nilai ~ `jam belajar` + `jam belajar`:log(z)"}, data).analysis
    w = Writer(analysis, "en", load_design(analysis.loaded))
    shown = equation(w, "model", symbols={"nilai": "Y", "jam belajar": "X_1", "z": "X_2"})
    assert re.sub(r"\s", "", "".join(pieces(shown))) == "Y^=1.000+2.000X1+3.000X1×ln(X2)"
