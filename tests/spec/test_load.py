import json
from pathlib import Path

import jsonschema
import numpy as np
import pytest
import yaml

from regreport.core.bundled import bundled
from regreport.spec.fields import LANGUAGES
from regreport.spec.load import load_spec
from regreport.spec.schema import schema_text

FULL = Path(__file__).with_name("full.yaml").read_text()
SHORT = "data: cases.csv\nmodels: y ~ x\n"
SHORTHANDS = """
data: {path: cases.csv, types: {g: factor}, sort: x, drop: w}
models: {formula: y ~ ., select: backward}
language: en
title: 2025
tests: all
predict: {rows: {x: 1, g: a}}
report: {formats: pdf, cover: {authors: Your name}}
"""


@pytest.fixture
def load(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "spec.yaml").write_bytes(text.encode(encoding))
        result = load_spec(tmp_path / "spec.yaml")
        assert result.problems == []
        return result.spec

    return loaded


def test_the_schema_file_is_current():
    stored = (bundled("specs") / "regreport.schema.json").read_text(encoding="utf-8")
    assert stored == schema_text(), "run `regreport schema > specs/regreport.schema.json`"


@pytest.mark.parametrize("text", [SHORT, SHORTHANDS, FULL], ids=["short", "shorthands", "full"])
def test_valid_specs_pass_both_the_schema_and_the_check(check, text):
    jsonschema.validate(yaml.safe_load(text), json.loads(schema_text()))
    assert check(text) == []


@pytest.mark.parametrize("key", ["alpha", "filter", "select", "method", "interval", "year", "discussion"])
def test_an_unknown_key_fails_the_schema(key):
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    assert not validator.is_valid(yaml.safe_load(FULL.replace(f"{key}:", f"{key}x:")))


def test_shorthands_mean_their_long_forms(load):
    spec = load(SHORTHANDS)
    assert spec.models["model"].select.method == "backward"
    assert (spec.language, spec.data.sort, spec.title) == (["en"], ["x"], dict.fromkeys(LANGUAGES, "2025"))
    assert spec.report.cover.authors[0].name == "Your name"


def test_scalars_mean_what_they_say(load):
    spec = load("alpha: 1e-3\nmodels: y ~ x\ndata: {recode: {on: {No: 0123456, 1.10: yes}}}")
    assert (spec.alpha, spec.data.recode) == (0.001, {"on": {"No": "0123456", "1.10": "yes"}})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_as_editors_save_it(load, encoding, newline):
    title = "Café “R²” – 25 °C"
    assert load(f"title: {title}\n{SHORT}".replace("\n", newline), encoding).title["en"] == title


def test_anchors_and_merges(load):
    models = load("models:\n  a: &a {formula: y ~ x, select: forward}\n  b: {select: backward, <<: *a}\n  c: *a").models
    assert (models["b"].formula, models["b"].select.method, models["c"]) == ("y ~ x", "backward", models["a"])


def test_python_values():
    case = {"x": np.float64(0.1), "flag": True, "w": np.nan}
    given = {"data": {"path": Path("a.csv"), "drop": np.array(["a"])}, "models": "y ~ x", "predict": {"rows": (case,)}}
    spec = load_spec(given).spec
    assert (spec.data.path, spec.data.drop) == ("a.csv", ["a"])
    assert spec.predict.rows == [{"x": "0.1", "flag": "TRUE", "w": "NA"}]


def test_a_question_mark_may_stand_between_braces(load):
    spec = load("data: a.csv\nmodels: y ~ x\ntitle: {id: Berapa ? Mengapa?, en: 'Why?'}\n")
    assert spec.title == {"id": "Berapa ? Mengapa?", "en": "Why?"}


def test_a_list_may_touch_its_colon_and_a_question_mark_may_open_a_key(load):
    spec = load("data: {path: a.csv, drop:[a, b]}\n? models\n: y ~ x\n")
    assert (spec.data.drop, list(spec.models)) == (["a", "b"], ["model"])
