"""Problems in Indonesian: the catalogue matches the code, and a problem keeps both languages wherever it goes."""

import ast
import json
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from regreport.confine.wire import problems_from_json, problems_to_json
from regreport.core.phrases import phrase, placeholders, rewritten, translated, translations
from regreport.core.problems import Problem, in_rows, listing, suggest
from regreport.system.secrets import hidden
from tests.spec.message_sources import Module, is_glued, translated_modules

CASES = Path(__file__).with_name("bad_specs.txt").read_text().split("\n=== ")[1:]
BAD_SPECS = dict(case.split("\n>> ")[0].partition("\n")[::2] for case in CASES)
ROWS = "".join(f"{row % 7},{row}\n" for row in range(1, 13))
BAD_DATA = {
    "empty": "",
    "no rows": "y,x\n",
    "no header": ROWS,
    "a word among numbers": f"y,x\n{ROWS}3,many\n",
    "a long line": f"y,x\n{ROWS}3,4,5\n{ROWS}",
    "an open quote": f'y,x\n{ROWS}3,"4\n',
    "mixed units": "y;x\n" + "".join(f"{row};{row} {'kg' if row % 2 else 'm'}\n" for row in range(1, 9)),
    "no logarithm": "y,x\n" + "".join(f"{row},{-row}\n" for row in range(1, 9)),
    "one response": "y,x\n1,1\n1,2\n1,3\n",
    "a web page": "<html><body>y</body></html>",
}
CODE = re.compile(r"`[^`]*`|\{[^{}]*\}|\S*[/_.]\w\S*")


@cache
def modules():
    return {path: Module(path.read_text("utf-8")) for path in translated_modules()}


@cache
def messages():
    return [(path, node) for path, module in modules().items() for node in module.messages()]


def texts():
    return {node.value for _, node in messages() if isinstance(node, ast.Constant) and node.value}


def words(text):
    return set(re.findall(r"[a-z]{2,}", CODE.sub(" ", text)))


@cache
def english_words():
    """Those that no translation uses."""
    return words("\n".join(translations("id"))) - set().union(*map(words, translations("id").values()))


def assert_indonesian(problems):
    assert problems
    for problem in problems:
        said = problem.in_language("id")
        assert said.cause != problem.cause
        assert not (words(said.cause) | words(said.hint)) & english_words(), said


def test_every_message_has_its_indonesian():
    assert texts() - set(translations("id")) == set()


def test_every_translation_is_used():
    assert set(translations("id")) - texts() == set()


def test_no_message_is_made_without_its_template():
    assert [f"{path}:{node.lineno}" for path, node in messages() if is_glued(node)] == []


@pytest.mark.parametrize(
    "source",
    [
        "refuse(f'no {x}')",
        "Problem('a', hint='b ' + x)",
        "def f(x):\n said = f'no {x}' if x else 'a'\n problems.add(key, said)",
        "HINTS = {1: f'no {X}'}\nrefuse('a', HINTS.get(x, 'b'))",
        "phrase(f'no {x}')",
    ],
)
def test_a_message_without_its_template_is_noticed(source):
    assert any(map(is_glued, Module(source).messages()))


def test_a_phrase_and_its_translation_have_the_placeholders_of_its_values():
    for call in (call for module in modules().values() for call in module.phrases() if call.keywords):
        template = ast.literal_eval(call.args[0])
        assert set(placeholders(template)) == {keyword.arg for keyword in call.keywords}, template
        assert placeholders(translations("id")[template]) == placeholders(template), template


def test_a_translation_brings_no_placeholder_of_its_own():
    for english, indonesian in translations("id").items():
        assert set(re.findall(r"\{\w+\}", indonesian)) == set(re.findall(r"\{\w+\}", english)), english


@pytest.mark.parametrize("name", BAD_SPECS)
def test_a_bad_spec_is_told_in_indonesian(check, name):
    assert_indonesian(check(BAD_SPECS[name] + "\n"))


@pytest.mark.parametrize("name", BAD_DATA)
def test_bad_data_is_told_in_indonesian(check, name):
    Path("bad.csv").write_text(BAD_DATA[name])
    assert_indonesian(check("data: bad.csv\nmodels: y ~ log(x)\n"))


def test_stacked_rows_are_told_by_their_own_file(check):
    Path("part1.csv").write_text(f"y,x\n{ROWS}")
    Path("part2.csv").write_text("y,x\n1,5\n2,0\n")
    (problem,) = check("data: part*.csv\nmodels: y ~ log(x)\n")
    assert problem.in_language("id").cause == (
        "`log(x)` tak hingga atau tidak terdefinisi di baris 2 pada `part2.csv` "
        "(di baris 2 pada `part2.csv`, `x` bernilai 0)"
    )


def test_the_users_text_is_neither_translated_nor_a_template():
    assert translated(phrase("no column `{name}`", name="remove it"), "id") == "tidak ada kolom `remove it`"
    assert translated(suggest("zzz", ["{items}", "{"]), "id") == "pilih dari `{items}`, `{`"
    assert translated(listing(["columns", "dates"]), "id") == "columns, dates"


def test_thousands_are_set_apart_as_each_language_does():
    rows = in_rows(range(1, 2006))
    assert rows == "in rows 1, 2, 3, 4, 5 and 2,000 more"
    assert translated(rows, "id-ipb") == "di baris 1, 2, 3, 4, 5 dan 2.000 lainnya"


@pytest.mark.parametrize(
    "carried",
    [
        lambda problem: replace(problem, line=0),
        lambda problem: pickle.loads(pickle.dumps(problem)),
        lambda problem: problems_from_json(json.loads(json.dumps(problems_to_json([problem]))))[0],
    ],
)
def test_a_problem_keeps_both_languages(carried):
    problem = carried(Problem(phrase("`{cell}` {in_rows}", cell="a", in_rows=in_rows([3])), "remove it", ("data",)))
    assert {problem, problem.in_language("en")} == {Problem("`a` in row 3", "remove it", ("data",))}
    assert problem.in_language("id") == Problem("`a` di baris 3", "hapus saja", ("data",))


def test_a_secret_is_hidden_in_both_languages(monkeypatch):
    monkeypatch.setenv("REGREPORT_TOKEN", "left, right")
    whole, split = phrase("no column `{name}`", name="left, right"), listing(["left", "right"])
    assert translated(rewritten(whole, hidden), "id") == "tidak ada kolom `${REGREPORT_TOKEN}`"
    assert translated(rewritten(split, hidden), "id") == "${REGREPORT_TOKEN}"


def test_english_does_not_load_the_translations():
    script = (
        "from regreport.core import phrases, problems\n"
        "str(problems.Problem('a', problems.suggest('b', ['c'])).in_language('en'))\n"
        "assert phrases.translations.cache_info().misses == 0"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
