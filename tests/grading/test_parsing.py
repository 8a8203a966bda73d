"""Answers as students type them."""

import time

import pytest

from regreport.grading.answers.parsing import name_key, read_names, read_number, read_verdict

NUMBERS = {
    0.755: ["0,755", "0.755", "75,5%", "75.5 %", "75,5 persen", "R² = 0,755", "R2: 0,755", "[1] 0.755", "0, 755",
            "'0,755", "\u200b0,755\xa0", "≈ 0,755", "0,755.", "0.755***", "1 - 0,245 = 0,755", "+0,755"],
    0.003: [",003", ".003", "Sig. ,003", "p = 0,003 < 0,05", "0,003 (tolak H0)", "0,003 < α = 0,05"],
    0: [",000", ".000", "0", "-0,000"],
    0.0012: ["1.2e-3", "1,2E-03", "1,2 x 10^-3", "1.2×10⁻³", "1,2*10^(-3)", "1,2 x 10-3", "1.2 · 10^{-3}"],
    2.2e-16: ["2.2e-16"],
    1234.5: ["1.234,5", "1,234.5", "1 234,5", "Rp 1.234,5", "1234,5 dolar"],
    1234567: ["1.234.567", "1,234,567"],
    -0.755: ["-,755", "−0,755", "– 0,755"],
}  # fmt: skip


@pytest.mark.parametrize(("typed", "value"), [(typed, value) for value, forms in NUMBERS.items() for typed in forms])
def test_a_number_is_read_in_one_way(typed: str, value: float) -> None:
    assert [(number.value, number.side) for number in read_number(typed)] == [(value, "")]


@pytest.mark.parametrize("typed", ["< 0,001", "p < .001", "<,001", "p-value ≤ 0.001", "<= 1e-3", "p<0,001 < 0,05"])
def test_a_bound(typed: str) -> None:
    assert [(number.value, number.side) for number in read_number(typed)] == [(0.001, "<")]


def test_three_digits_after_a_mark_may_be_thousands() -> None:
    assert [number.value for number in read_number("1.234")] == [1.234, 1234]


@pytest.mark.parametrize(
    "typed",
    ["5,2 atau 5,3", "5-6", "1/2", "1,2,3", "2027-02-05", "05:18:00", "2027-02-05T05:18:00", "1 day, 2:00:00", "5 juta",
     "b0 = 1, b1 = 2", "x != 5", "(0,755)", "5 ± 1", "1e999", "nan", "inf", "#DIV/0!", "=B2", "5 negatif", "10^3",
     "y = 2 + 3x", "lihat lampiran 2", "0,05 > 0,032", "p 0,032 < 0,05", "5 6", "5,2 turun", "1e", "2²"],
)  # fmt: skip
def test_what_is_not_one_number_is_not_guessed_at(typed: str) -> None:
    assert read_number(typed) == []


def test_no_text_takes_long_to_read() -> None:
    start = time.process_time()
    for unit in ("1", "1,", "1 ", "111 ", "a", "a ", " ", "a=", "(", "*", ":", "\n", "tidak ", "- ", "h0"):
        for length in (95, 100_000):
            text = (unit * length)[:length] + "!1!"
            read_number(text), read_verdict(text, "normality"), read_names(text, {"a": "a"})
    assert time.process_time() - start < 2


@pytest.mark.parametrize(
    ("topic", "verdict", "forms"),
    [
        ("", True, ["ya", "Ya.", "YES", "iya", "y", "TRUE", "1", "benar", "ya karena p > 0,05", "Yes (p = 0.3)"]),
        ("", False, ["tidak", "Tidak!", "no", "FALSE", "0", "tdk", "n", "tidak, p < 0,05"]),
        ("", None, ["tidak tahu", "ya/tidak", "ya, tidak", "N.A.", "n/a", "0,03", "-1", "normal", "no idea"]),
        ("normality", True, ["Residual berdistribusi normal", "gagal tolak H0", "H0 tidak ditolak", "ya normal"]),
        ("normality", False, ["tidak normal", "not normal", "non-normal", "tolak H0", "asumsi tidak terpenuhi"]),
        ("normality", None, ["ya, tidak normal", "tidak, normal", "tolak H1", "ya tidak normal"]),
        ("constant_variance", True, ["tidak terjadi heteroskedastisitas", "ragam homogen", "failed to reject H0"]),
        ("constant_variance", False, ["terjadi heteroskedastisitas", "Tidak, terjadi heteroskedastisitas"]),
        ("constant_variance", None, ["Ya, terjadi heteroskedastisitas"]),
        ("independence", True, ["tidak ada autokorelasi", "no autocorrelation", "saling bebas"]),
        ("no_collinearity", False, ["ada multikolinearitas"]),
        ("significance", True, ["signifikan", "tolak H0", "berpengaruh nyata", "Ya, H0 ditolak"]),
        ("significance", False, ["tidak signifikan", "tak tolak H0", "insignificant", "cannot reject H0"]),
    ],
)  # fmt: skip
def test_verdicts(topic: str, verdict: bool | None, forms: list[str]) -> None:
    assert {typed: read_verdict(typed, topic) for typed in forms} == dict.fromkeys(forms, verdict)


KNOWN = {name_key(name): name for name in ("a", "b", "ab", "a:b", "log(x)", "I(a + c)", "1", "2", "12")}
KNOWN[name_key("research and development")] = "rd"


@pytest.mark.parametrize(
    ("names", "forms"),
    [
        ({"a", "b"}, ["b, a", "A;B", "a dan b", "a AND b", "y ~ b + a", 'c("a", "b")', "- a\n- b", "1. a\n2. b",
                      "(Intercept), a, b", "a, b, a"]),
        ({"a:b", "log(x)"}, ["b:a, log(x)", "log(x) + a × b", "a : b; log( x )"]),
        ({"I(a + c)", "b"}, ["I(a+c) + b"]),
        ({"rd", "b"}, ["Research and development, b"]),
        ({"1", "2"}, ["1, 2", "1 2", "1.2", "2 dan 1"]),
        (set(), ["tidak ada", "None"]),
        (None, ["a, z", "a - b", "a * b", "a*b", "semua kecuali a", "1, 3", ","]),
    ],
)  # fmt: skip
def test_sets_of_names(names: set[str] | None, forms: list[str]) -> None:
    assert {typed: read_names(typed, KNOWN) for typed in forms} == dict.fromkeys(forms, names)
