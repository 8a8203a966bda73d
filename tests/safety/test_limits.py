"""A small spec cannot ask for a great deal of work: it is refused, or it turns out to be cheap."""

import time
from pathlib import Path

import pytest
from PIL import Image

import regreport
from regreport.core.problems import InputError, closest
from regreport.formula.design import DesignColumn, design_matrix
from regreport.formula.parser import parse_expression
from regreport.formula.syntax import Name
from regreport.formula.terms import monomial

DATA, BOTH = "data: marks.csv\n", "data: marks.csv\nmodels: mark ~ hours\n"
STEPS = "models: mark ~ hours\ndata:\n  path: marks.csv\n"
TEN = "(" + " + ".join(f"I(hours + {i})" for i in range(10)) + ")"


def lines(pattern, count):
    return "".join(pattern.format(i, i + 1) + "\n" for i in range(count))


REFUSED = {
    "2,000,000 bytes": "#" * 2_000_001,
    "may have 1,000,000 characters": "#" * 1_000_001,
    "1,000,000 characters": BOTH + f"title: &a {'x' * 2000}\ntests: [{'*a,' * 600}]",
    "20 deep": BOTH + "a0: &a0 []\n" + lines("a{1}: &a{1} [[[[[*a{0}]]]]]", 300),
    "100,000 values": BOTH + "a0: &a0 {k: v}\n" + lines("a{1}: &a{1} {{<<: [*a{0}, *a{0}, *a{0}]}}", 30),
    "101 models": DATA + "models:\n" + lines("  m{}: mark ~ hours", 101),
    "501 derived columns": STEPS + "  derive:\n" + lines("    d{}: hours", 501),
    "2,001 cases": BOTH + "predict:\n  rows:\n" + lines("  - hours: {}", 2001),
    "2,001 characters": BOTH + "title: " + "x" * 2001,
    "50,001 characters": BOTH + "report: {text: {data: " + "x" * 50_001 + "}}",
    "holds more than 1,000 characters": BOTH + "report: {text: {data: '{{" + "a." * 9000 + "}}'}}",
    "1,000,000 steps": DATA + f"models: mark ~ ({TEN}^10)^1000",
    "names of the terms": DATA + f"models: mark ~ {TEN}^4 * I(hours == '{'x' * 9000}')",
    "10,000 values": DATA + "models: mark ~ I(hours %in% c(" + "1:1000, " * 999 + "0))",
    "close the quotation": DATA + "models: mark ~ " + '"\\' * 20_000,
    "mend these first": BOTH + lines("key{}: 1", 1000),
}


@pytest.mark.parametrize("words", REFUSED)
def test_past_a_limit_a_spec_is_refused_quickly(spec, words):
    path, start = spec(REFUSED[words]), time.process_time()
    with pytest.raises(InputError, match=words):
        regreport.run(path)
    assert time.process_time() - start < 5


def test_a_design_too_large_is_refused_before_it_is_made():
    with pytest.raises(InputError, match="1,000,000 rows by 251 coefficients"):
        design_matrix([DesignColumn((), ())] * 251, {}, 1_000_000)


def test_a_logo_is_measured_before_it_is_unpacked(spec):
    Image.new("1", (8000, 7000)).save("student/logo.png")
    assert Path("student/logo.png").stat().st_size < 20_000
    assert "50,000,000 pixels" in regreport.check(spec(BOTH + "report: {cover: {logo: logo.png}}"))[0].cause


def test_a_chain_of_squares_is_not_multiplied_out():
    definitions = {f"d{i + 1}": parse_expression(f"d{i} * d{i}") for i in range(500)}
    assert monomial(Name("d3"), definitions) == [Name("d0")] * 8
    assert len(monomial(Name("d500"), definitions)) <= 100


@pytest.mark.parametrize("slip", ["xquestion_4321", "question_4321x", "QUESTION_4321"])
def test_a_slip_is_found_among_thousands_of_names(slip):
    assert closest(slip, [f"question_{number}" for number in range(5000)]) == "question_4321"
