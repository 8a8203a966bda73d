"""Edits change the value that was asked for, and no other byte."""

import random
import re
from difflib import SequenceMatcher

import pytest

from regreport.cli.examples import lone_examples
from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.spec.compose import read_yaml
from regreport.web.form.changes import apply_change
from regreport.web.form.draft import Draft, rename_key

SPECS = {name: (bundled("specs") / f"{name}.yaml").read_text("utf-8") for name in lone_examples()}
AWKWARD = {
    "brackets": """\
# c1
data: {path: a.csv, labels: {x: {id: a, en: "b"}}, drop: [p, 'q', r,]}  # c2
models: {
  a: y ~ x,   # c3
  # c4
  b: {formula: y ~ z, tests: [vif, # c5
     reset]}  # c6
  }
compare: [[a, b], [b, a]]
""",
    "anchors": """\
title: &title Same   # c1
models:
    a: &base     # c2
        formula: &formula y ~ x
        tests: &tests [vif, reset]
    b:
        <<: *base  # c3
        fit: lad
    c: *base  # c4
    d: {<<: [*base], label: *title}
    e: *formula
tests: *tests  # c5
""",
    "blocks": """\
---
title: >-  # c1
  Two
  lines

"data":   # c2
   path:
      a.csv
   filter: x > 1 &
      z < 2   # c3
   sheet:
   drop:
   - p  # c4
   # c5
   - q
report:
 cover:
  authors:
   - name: A  # c6
     id: '01'
   -
     name: B
   - C
 text:
  summary: |+
    Kept

  discussion: |
    # A heading, not a comment
      indented
# c7
...
""",
}
TEXTS = SPECS | AWKWARD | {f"{name}-crlf": "\ufeff" + text.replace("\n", "\r\n")[:-2] for name, text in AWKWARD.items()}
WORDS = [
    *("x", "two words", "a: b", "Tugas #1", "it's", '"q"', "0123", "No", "null", "~", "", " padded ", "- item", "-x"),
    *("{{ x }}", "[a, b]", "`a b` + c", "*x", "&x", "!x", "%", "a,b", "why?", "$\\beta$", "C:\\new.csv", "tab\there"),
    *(
        "two\nlines",
        "$a\nb$",
        "é漢字🙂",
        "nb\u00a0sp",
        "a\u2028b",
        "---",
        "...",
        "|",
        ">",
        "<b>&amp;</b>",
        "x:",
        "\x00",
    ),
]


def read(text):
    document = read_yaml(text, "spec")
    assert document.problems == []
    return document.content


def comments(text):
    return sorted(re.findall(r"# (?!A heading)[^\r\n]*", text))


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(item)


def any_value(rng):
    word = rng.choice(WORDS)
    return rng.choice([word, word, word, [word, "b"], {word: "v"}, [{"k": word, "l": "m"}], {"k": {"l": [word]}}, []])


def disturb(rng, content):
    parent, key = rng.choice(list(places(content)))
    action, word = rng.choice(["set", "remove", "add", "rename"]), rng.choice(WORDS)
    if action == "set":
        parent[key] = any_value(rng)
    elif action == "remove":
        del parent[key]
    elif isinstance(parent, list):
        parent.insert(key + rng.randrange(2), any_value(rng))
    elif action == "add":
        parent[word] = any_value(rng)
    elif word not in parent:
        rename_key(parent, getattr(key, "old", key), word)


def check_edits(text, seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        draft = Draft(text)
        for _ in range(rng.choice([1, 1, 2, 3])):
            if draft.content:
                disturb(rng, draft.content)
        new = draft.text()
        assert (read(new + "\n" * (not text.endswith("\n"))) or {}) == draft.content
        assert comments(new) == comments(text)
        assert ("\n" in new.replace("\r\n", "")) == ("\r" not in text) or not new


@pytest.mark.parametrize("name", TEXTS)
def test_any_edit_reads_back_as_meant_and_keeps_every_comment(name):
    check_edits(TEXTS[name], name, 6 if name in SPECS else 40)


@pytest.mark.parametrize("name", SPECS)
def test_a_changed_value_touches_one_line_and_changes_back_to_the_same_bytes(name):
    text = SPECS[name]
    for key, value in [("alpha", "0.123"), ("report/cover/city", "Bogor: Barat"), ("data/units/new", "%")]:
        new = apply_change(text, key, value)
        changes = SequenceMatcher(None, text.splitlines(True), new.splitlines(True), autojunk=False).get_opcodes()
        assert len([change for change in changes if change[0] != "equal"]) == 1
        if Draft(text).get(*key.split("/")) is None and isinstance(read(text)["data"], dict):
            assert apply_change(new, key, "") == text


@pytest.mark.parametrize(
    ("text", "key", "value", "wanted"),
    [
        ("", "title", "A", "title: A\n"),
        ("# only\n", "report/r_code", True, "# only\nreport:\n  r_code: true\n"),
        ("alpha:   0.05   # usual\n", "alpha", "0,1", "alpha:   0.1   # usual\n"),
        ("title: 'A'", "title", "B", "title: 'B'"),
        ('title: "A"\r\n', "alpha", 0.1, 'title: "A"\r\nalpha: 0.1\r\n'),
        ("title:  # none\n", "title", "B", "title: B  # none\n"),
        ("title: > # why\n  A\n  B\n\nseed: 2\n", "title", "C", "title: C # why\n\nseed: 2\n"),
        (
            "title: A # why\nlanguage: [id, en]\n",
            "title/en",
            "B",
            "title:\n  id: A # why\n  en: B\nlanguage: [id, en]\n",
        ),
        ("title: {id: A, en: B}\n", "title/id", "a, b", "title: {id: 'a, b', en: B}\n"),
        ("title: {id: A, en: B}\n", "title/en", "", "title: {id: A}\n"),
        ("data: f.csv  # mine\n", "data/decimal", "comma", "data:\n  path: f.csv  # mine\n  decimal: comma\n"),
        ("data: f.csv  # mine\n", "data/path", "g.csv", "data: g.csv  # mine\n"),
        ("data: f.csv\n", "data/header", "3, 4", "data:\n  path: f.csv\n  header: [3, 4]\n"),
        ("data: https://example.org/f.csv\n", "data/path", "g.csv", "data:\n  path: g.csv\n"),
        ("data: f.csv\n", "data/sheet", "", "data: f.csv\n"),
        ("{data: f.csv}\n", "data/sheet", "2", "{data: {path: f.csv, sheet: 2}}\n"),
        ("models: y ~ x\n", "models/model/fit", "lad", "models:\n  formula: y ~ x\n  fit: lad\n"),
        ("models: y ~ x\n", "models/model/predictors", ["x", "z"], "models: y ~ x + z\n"),
        ("models: y~x # c\n", "add_model", True, "models:\n  model: y~x # c\n  model_2: y~x\n"),
        (
            "models: # all\n    formula: y ~ x\n    # fit: mm\nseed: 2\n",
            "models/model/name",
            "main",
            "models: # all\n    main:\n        formula: y ~ x\n        # fit: mm\nseed: 2\n",
        ),
        (
            "models:\n  formula: y ~ .\n  select: backward # c\n",
            "models/model/select/by",
            "bic",
            "models:\n  formula: y ~ .\n  select:\n    method: backward # c\n    by: bic\n",
        ),
        (
            "models: {formula: y ~ ., select: {method: both, by: bic, keep: x}}\n",
            "models/model/select/method",
            "",
            "models: {formula: y ~ .}\n",
        ),
        ("seed: 2\nreport:\n  cover:\n    city: A\n\nalpha: 0.1\n", "report/cover/city", "", "seed: 2\n\nalpha: 0.1\n"),
        ("seed: 2\nalpha: 0.1 # why\n", "alpha", "", "seed: 2\n# why\n"),
        ("tests:\n- vif # a\n- reset\n", "tests", ["runs", "vif"], "tests:\n- vif # a\n- runs\n"),
        ("models:\n  a: &f y ~ x\n  b: *f\n", "models/a/response", "z", "models:\n  a: &f z ~ x\n  b: y ~ x\n"),
        (
            "models:\n  a: &a {formula: y ~ x}\n  b:\n    <<: *a\n",
            "models/b/fit",
            "mm",
            "models:\n  a: &a {formula: y ~ x}\n  b:\n    <<: *a\n    fit: mm\n",
        ),
        (
            "report:\n  cover:\n    authors:\n      - Ani # first\n",
            "report/cover/authors",
            [{"name": "Ani", "id": ""}, {"name": "Budi", "id": "007"}, {"name": "", "id": ""}],
            "report:\n  cover:\n    authors:\n      - Ani # first\n      - name: Budi\n        id: '007'\n",
        ),
    ],
)
def test_an_edit_gives_these_very_bytes(text, key, value, wanted):
    assert apply_change(text, key, value) == wanted


@pytest.mark.parametrize("word", [word for word in WORDS if word == word.strip() and word])
def test_the_users_text_stays_text(word):
    for text in ("title: A\n", "title: 'A'\n", 'title: "A"\n', "{title: A}\n", "title: |\n  A\n"):
        assert read(apply_change(text, "title", word))["title"] == word


@pytest.mark.parametrize(
    "text", ["a: [", "title: a: b\n", "a: 1\na: 2\n", "- a\n", "filter: !x\n", "a: 1\n---\nb: 2\n"]
)
def test_a_text_that_does_not_parse_is_refused(text):
    with pytest.raises(InputError):
        apply_change(text, "alpha", "0.1")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("", "x"),
        ("nothing", "x"),
        ("models/gone/fit", "mm"),
        ("title", {"a": 1}),
        ("title", "\ud800"),
        ("language", []),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(key, value):
    with pytest.raises(InputError):
        apply_change("models: y ~ x\n", key, value)
