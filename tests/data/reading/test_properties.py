"""Seeded random tables: a written table comes back whole, and a mangled one ends in a result or a problem."""

import csv
import io
import random

import pytest

from regreport.core.problems import InputError
from regreport.data.reading.values.numbers import Form, read_words

PIECES = [
    *'0123456789.,;-−()%e+ \t\n\r"|/:',
    "000",
    "Rp",
    "NA",
    "Total",
    "Mei",
    "...",
    "\u00a0",
    "é",
    "²",
    "٣",
    "1e999",
]
TOTAL = "Total"


def written(value, decimals, mark, grouped):
    text = f"{value:{',' * grouped}.{decimals}f}"
    return text.translate(str.maketrans(".,", ",.")) if mark == "," else text


def random_table(draw):
    """The text of a table with a title, a total and a note or without, and its columns of numbers."""
    mark, grouped, size = draw.choice(".,"), draw.random() < 0.5, draw.randint(6, 30)
    separator = draw.choice(",;\t|")
    columns, texts = {}, []
    for index in range(draw.randint(2, 5)):
        decimals, scale = 2 if index == 0 else draw.randint(0, 4), 10 ** draw.randint(0, 7)
        low = draw.choice([-1, 0, 0.1])
        columns[f"x{index}"] = numbers = [round(draw.uniform(low, 1) * scale, decimals) for _ in range(size)]
        texts.append([written(value, decimals, mark, grouped) for value in [*numbers, sum(numbers)]])
    rows = [["nama", *columns], *zip([*(f"Desa {n}" for n in range(size)), TOTAL], *texts, strict=True)]
    rows = rows if draw.random() < 0.5 else rows[:-1]
    above, below = draw.choice([[], [["Tabel 1, 2024"]], [["Data"], []]]), draw.choice([[], [[], ["Sumber: BPS"]]])
    csv.writer(stream := io.StringIO(), delimiter=separator).writerows([*above, *rows, *below])
    return stream.getvalue(), columns


@pytest.mark.parametrize("seed", range(4))
def test_a_table_is_never_misread(values, seed):
    draw, doubts = random.Random(seed), 0
    for _ in range(30):
        text, columns = random_table(draw)
        found = values(text)
        for name, numbers in columns.items():
            doubts += isinstance(found[name], str)
            assert "could be" in found[name] or found[name] == pytest.approx(numbers, rel=1e-14), text
    assert doubts < 3


@pytest.mark.parametrize("seed", range(4))
def test_a_mangled_table_gives_a_result_or_a_problem(load, seed):
    draw = random.Random(seed)
    for _ in range(60):
        text = list(random_table(draw)[0][: draw.choice([15, 60, 5000])])
        for _ in range(draw.randint(1, 6)):
            at = draw.randrange(len(text) + 1)
            text[at : at + draw.randint(0, 3)] = draw.choices(PIECES, k=draw.randint(0, 3))
        try:
            source = load("".join(text))
        except InputError as error:
            assert all(problem.cause and problem.hint for problem in error.problems)
            continue
        for position, column in enumerate(source.table.columns.values()):
            assert len(column.values) == len(source.as_written(position).values) == len(source.table)


def test_any_text_is_a_number_or_is_not():
    draw = random.Random(1)
    words = ["".join(draw.choices(PIECES, k=draw.randint(0, 7))) for _ in range(20_000)]
    numbers = read_words(words)
    for word, form, value in zip(words, numbers.forms, numbers.read_with("."), strict=True):
        assert (form > Form.WORD) == (value == value)
        try:
            plain = float(word)
        except ValueError:
            continue
        assert value == plain or not word.isascii(), word
