"""The controls that a spec gets, and what each of them does."""

import json
import random
from contextlib import suppress
from functools import cache
from typing import Annotated, Literal

import pytest
import yaml
from pydantic import Field

import regreport
from regreport.cli.examples import lone_examples
from regreport.core.assumptions import CHECKS, Check
from regreport.core.bundled import bundled
from regreport.core.problems import InputError
from regreport.methods import FITS, METHODS
from regreport.methods.description import Capabilities, Method
from regreport.spec.compose import read_yaml
from regreport.spec.fields import LANGUAGES, Scalar, Section
from regreport.spec.model import Select, Spec
from regreport.web.form import settings
from regreport.web.form.changes import apply_change
from regreport.web.form.first import bare_spec, first_spec
from regreport.web.form.reading import read_form
from regreport.web.jobs.preview import preview
from regreport.web.replies import Preview

SPECS = bundled("specs")
EXAMPLES = lone_examples()


def column(name, kind="number", levels=()):
    as_read = {"written": name, "missing": 0, "derived": False, "dropped": False}
    return as_read | {"name": name, "type": kind, "levels": list(levels)}


COLUMNS = [*map(column, ("y", "x", "z", "a b")), column("g", "factor", "ABC"), column("won", "factor", ("no", "yes"))]


def previewed(text, path):
    return Preview(**preview(text, str(path)).content)


@cache
def example(name):
    text = (SPECS / f"{name}.yaml").read_text("utf-8")
    return text, previewed(text, SPECS / f"{name}.yaml").columns


def controls(text, columns=COLUMNS, language="en"):
    form = read_form(text, columns, language)
    found, groups = [], [*form["groups"], *form["columns"], form["reader"]]
    for group in groups:
        found += group["controls"]
        groups += group.get("groups", [])
    assert len({control["key"] for control in found}) == len(found)
    return {control["key"]: control for control in found}


def offered(control):
    return [choice["value"] for choice in control["choices"]]


def content(text):
    return read_yaml(text, "spec").content


@pytest.mark.parametrize("name", ["crime", "prestige", "kuesioner"])
def test_sending_back_what_a_control_shows_changes_nothing(name):
    text, columns = example(name)
    has_default = ("fit", "by", "start", "template", "type", "reference")  # which would be written out
    for key, control in controls(text, columns).items():
        lists_a_dot = control["name"] == "predictors" and "~ ." in text
        if control["kind"] not in ("action", "spec_only") and control["name"] not in has_default and not lists_a_dot:
            assert apply_change(text, key, control["value"], columns) == text


def check_walk(name, seed, steps):
    (text, columns), rng = example(name), random.Random(seed)
    shown = controls(text, columns)
    for _ in range(steps):
        clicked = [
            control for control in shown.values() if control["kind"] in ("choice", "choices", "toggle", "action")
        ]
        kind = rng.choice(sorted({control["name"] for control in clicked}))
        control = rng.choice([control for control in clicked if control["name"] == kind])
        if control["kind"] == "choices":
            value = rng.sample(offered(control), rng.randint(1, len(offered(control))))
        else:
            value = rng.choice(offered(control)) if "choices" in control else not control["value"]
        text = apply_change(text, control["key"], value, columns)
        Spec.model_validate(content(text))
        shown = controls(text, columns)
        assert all(shown[key]["value"] in example(name)[0] for key in shown if key.endswith("/formula"))
        if control["kind"] != "action" and kind != "interact" and value and control["key"] in shown:
            now = shown[control["key"]]["value"]
            assert set(now) == set(value) if isinstance(value, list) else now == value


@pytest.mark.parametrize("name", EXAMPLES)
def test_whatever_is_offered_gives_a_valid_spec_that_shows_the_choice(name):
    check_walk(name, name, 5)


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_has_a_plain_name_in_each_language(language):
    text = "models:\n  a: {formula: y ~ x * z + g, select: {method: both, by: p_value}}\n"
    text += "  b: {formula: won ~ x, fit: logistic}\n"
    for control in controls(text, language=language).values():
        assert control["label"] != control["name"]
        for choice in control.get("choices", []):
            assert "<" not in choice["label"]
            names_data = control["name"] in (
                "response",
                "predictors",
                "reference",
                "event",
                "choose",
                "path_analysis",
                "panel_unit",
                "panel_time",
            )
            assert names_data or choice["label"] != choice["value"]


def test_a_new_test_or_selection_method_appears_by_itself(monkeypatch):
    monkeypatch.setitem(CHECKS, "cramer", Check("normality"))
    monkeypatch.setattr(Select.model_fields["method"], "annotation", Literal["backward", "lasso"])
    monkeypatch.setattr(settings, "_go_together", lambda settings: True)  # the validators were built before these came
    shown = controls("models: y ~ x\n")
    assert {"value": "cramer", "label": "cramer", "group": "Normality of the errors"} in shown["tests"]["choices"]
    assert offered(shown["models/model/select/method"]) == ["", "backward", "lasso"]


def test_a_fit_that_is_registered_late_is_offered_and_validated(monkeypatch):
    text = "models: {formula: y ~ x, fit: spline}\n"
    assert "models/model/transform" in controls(text)  # an unknown fit counts as the usual one
    monkeypatch.setitem(FITS, "spline", Capabilities(options=("weights",)))
    shown = controls(text)
    assert offered(shown["models/model/fit"])[-1] == "spline"
    assert "models/model/weights" in shown and "models/model/transform" not in shown
    changed = apply_change("models: {formula: y ~ x, weights: z, transform: box_cox}\n", "models/model/fit", "spline")
    assert yaml.safe_load(changed) == {"models": {"formula": "y ~ x", "weights": "z", "fit": "spline"}}


def test_the_keys_that_a_method_adds_get_the_controls_that_suit_their_types(monkeypatch):
    class Options(Section):
        penalty: Annotated[float, Field(gt=1)] | None = None
        effects: Literal["unit", "time"] = "unit"
        scaled: bool = True
        grouping: Scalar | None = None

    fits = {"ridge": Capabilities(options=tuple(Options.model_fields))}
    monkeypatch.setitem(METHODS, "penalized", Method("penalized", "", fits, Options))
    monkeypatch.setitem(FITS, "ridge", fits["ridge"])
    text = "models: {formula: y ~ x, fit: ridge}\n"
    own = [controls(text)[f"models/model/{key}"] for key in Options.model_fields]
    assert [control["kind"] for control in own] == ["number", "choice", "toggle", "text"]
    assert [control["value"] for control in own] == ["", "unit", True, ""]
    assert offered(own[1]) == ["unit", "time"]
    text = apply_change(text, "models/model/penalty", "2,5")
    assert yaml.safe_load(text)["models"]["penalty"] == 2.5
    assert "penalty" not in apply_change(text, "models/model/fit", "lad")
    assert "models/model/penalty" not in controls("models: y ~ x\n")


@pytest.mark.parametrize(
    ("fit", "keys"),
    [
        ("ols", {"select/method", "weights", "standard_errors", "transform", "exclude"}),
        ("logistic", {"select/method", "event"}),
        ("loess", {"span"}),
        ("mm", set()),
    ],
)
def test_a_fit_is_offered_only_its_own_keys(fit, keys):
    every = ("select/method", "weights", "standard_errors", "transform", "exclude", "event", "span")
    shown = controls(f"models: {{formula: won ~ x, fit: {fit}}}")
    assert {key for key in every if f"models/model/{key}" in shown} == keys


def test_a_logistic_model_is_offered_its_levels_and_stepwise_selection():
    shown = controls("models: {formula: won ~ x, fit: logistic, select: both}")
    assert offered(shown["models/model/event"]) == ["", "no", "yes"]
    assert offered(shown["models/model/select/method"]) == ["", "backward", "forward", "both"]
    assert offered(shown["models/model/select/by"]) == ["aic", "bic", "p_value"]


def test_settings_leave_with_the_choice_that_they_went_with():
    text = "models: {formula: y ~ x, weights: z, select: {method: both, by: p_value, enter: 0.01, start: full}}"
    select = {"method": "both", "by": "p_value", "enter": "0.01", "start": "full"}
    assert content(apply_change(text, "models/model/fit", "poisson"))["models"] == {
        "formula": "y ~ x",
        "select": select,
        "fit": "poisson",
    }
    assert apply_change(text, "models/model/fit", "mm") == "models: {formula: y ~ x, fit: mm}"
    changed = apply_change(text, "models/model/select/method", "all_subsets")
    assert content(changed)["models"]["select"] == {"method": "all_subsets"}


@pytest.mark.parametrize(
    ("formula", "key", "value", "wanted"),
    [
        ("y ~ x + z", "predictors", ["g", "z", "a b"], "y ~ z + g + `a b`"),
        ("y ~ x * z + g", "predictors", ["x", "g"], "y ~ x + g"),
        ("y ~ x", "predictors", [], "y ~ 1"),
        ("y~x*z", "predictors", ["z", "x"], "y~x*z"),
        ("log(y) ~ x * z", "response", "x", "x ~ z"),
        ("y ~ x", "response_form", "log", "log(y) ~ x"),
        ("y ~ x * g", "form/x", "log", "y ~ log(x) + g + log(x):g"),
        ("y ~ x + z", "form/x", "quadratic", "y ~ x + I(x^2) + z"),
        ("y ~ x + z + I(x^2)", "form/x", "centred", "y ~ scale(x, scale = FALSE) + z"),
        ("y ~ x + z + I(x^2)", "form/z", "factor", "y ~ x + factor(z) + I(x^2)"),
        ("y ~ sqrt(x) + `a b`", "interact", "x:`a b`", "y ~ sqrt(x) + `a b` + sqrt(x):`a b`"),
        ("y ~ x * z * g", "interactions", ["x:z"], "y ~ x + z + g + x:z"),
        ("y ~ x", "intercept", False, "y ~ 0 + x"),
        ("y ~ .", "response_form", "sqrt", "sqrt(y) ~ ."),
        ("y ~ .", "form/x", "scaled", "y ~ . - x + scale(x)"),
        ("y ~ . - x + log(x)", "form/x", "plain", "y ~ ."),
        ("y ~ . - g", "interact", "x:z", "y ~ . - g + x:z"),
        ("y ~ . - x + log(x)", "predictors", ["x", "z"], "y ~ z + log(x)"),
    ],
)
def test_a_picker_writes_the_formula(formula, key, value, wanted):
    assert apply_change(f"models: {formula}\n", f"models/model/{key}", value) == f"models: {wanted}\n"


@pytest.mark.parametrize(
    "formula",
    [
        "y ~ poly(x, 3)",
        "y ~ x + x:z",
        "y ~ x + log(x)",
        "I(y / x) ~ z",
        "y ~ (.)^2",
        "y ~ I(x * z)",
        "y ~ x +",
        "y ~ . + g",
    ],
)
def test_a_formula_beyond_the_pickers_is_shown_as_text_and_left_alone(formula):
    text = f"models: {formula}\n"
    shown = controls(text)
    assert shown["models/model/formula"]["value"] == formula
    assert "models/model/predictors" not in shown
    assert content(apply_change(text, "models/model/fit", "lad"))["models"]["formula"] == formula
    with pytest.raises(InputError):
        apply_change(text, "models/model/predictors", ["x"])


def test_a_kept_term_follows_the_formula():
    text = "models: {formula: y ~ x + z, select: {method: both, keep: [x, z]}}"
    assert content(apply_change(text, "models/model/form/x", "log"))["models"]["select"]["keep"] == ["log(x)", "z"]
    assert content(apply_change(text, "models/model/predictors", ["z"]))["models"]["select"]["keep"] == ["z"]


def test_a_model_is_renamed_and_removed_wherever_it_is_named():
    text = (
        "models: {a: y ~ x, a.b: y ~ x + z}\nchoose: a\ncompare: [[a, a.b]]\n"
        "report: {text: {summary: '{{ models.a.r2 | percent }} of models.a.r2, {{ models.a.b.r2 }}'}}\n"
    )
    assert apply_change(text, "models/a/name", "c") == (
        "models: {c: y ~ x, a.b: y ~ x + z}\nchoose: c\ncompare: [[c, a.b]]\n"
        "report: {text: {summary: '{{ models.c.r2 | percent }} of models.a.r2, {{ models.a.b.r2 }}'}}\n"
    )
    assert list(content(apply_change(text, "models/a/remove", True))) == ["models", "report"]
    for name in ("a.b", "aic", "formula", ""):
        with pytest.raises(InputError):
            apply_change(text, "models/a/name", name)


EVERY_USE = """\
data:
  path: x.csv
  recode: {NAME: {9: NA}}
  types: {NAME: number}
  sort: [-NAME, xx]
  scales: {s: {items: [NAME, z], reverse: NAME}, t: [NAME, z]}
  derive: {d: 'log(TERM)+xx'}
  filter: TERM > 1 & g != "x"   # x stays in a comment
  labels: {NAME: x}
  units: {NAME: x}
RENAMEmodels:
  a: y~TERM*z + exp(xx)
  b:
    formula: >
      y ~ TERM +
      z
    weights: 1/TERM
    select: {method: both, keep: [TERM]}
predict: {rows: [{NAME: 1, z: 2}]}
for_each: NAME
monitor: {window: {column: NAME, days: 3}, alerts: {value: models.a.coefficients.TERM.estimate, above: 1}}
report:
  text:
    summary: |
      Of x: {{ models.a.coefficients.TERM:z.estimate }}
      and {{ data.columns.NAME.mean }}.
"""


def test_a_column_is_renamed_wherever_it_is_used_and_nowhere_else():
    def spec(name, rename=""):
        return (
            EVERY_USE.replace("NAME:", f"{name}:").replace("RENAME", rename).replace("NAME", name).replace("TERM", name)
        )

    renamed = apply_change(spec("x"), "columns/x/x", "hours", COLUMNS)
    assert renamed == spec("hours", "  rename:\n    x: hours\n")
    assert apply_change(renamed, "columns/hours/x", "") == spec("x")


@pytest.mark.parametrize("new", ["lama: belajar (#1)", "TRUE", "1/2", "kelas.é"])
def test_a_report_has_the_same_numbers_after_each_column_is_renamed(new, tmp_path):
    text, columns = example("prestige")
    text = text.replace("data/prestige.csv", (SPECS / "data/prestige.csv").as_posix())
    text = text.replace("models.chosen.r2 | percent", "models.chosen.coefficients.typewc.estimate")
    path = tmp_path / "spec.yaml"
    for number, old in enumerate(["education", "income", "type", "prestige"]):
        text = apply_change(text, f"columns/{old}/{old}", new + "i" * number, columns)
    path.write_text(text, "utf-8")
    assert regreport.run(path).results["models"]["additive"]["r2"] == pytest.approx(0.8555, abs=5e-5)  # R's


def test_renaming_knows_other_spellings_derived_columns_and_names_by_position():
    assert content(apply_change("models: y ~ A_B\n", "columns/a b/a b", "c", COLUMNS))["models"] == "y ~ c"
    assert (
        content(apply_change("models: y ~ x + X\n", "columns/x/x", "c", [*COLUMNS, column("X")]))["models"]
        == "y ~ c + X"
    )
    assert apply_change("data: {derive: {d: x * 2}}", "columns/d/", "e") == "data: {derive: {e: x * 2}}"
    assert apply_change("data: {rename: [y, x]}", "columns/x/V2", "e") == "data: {rename: [y, e]}"


@pytest.mark.parametrize(("new", "columns"), [("y", ()), ("z", COLUMNS), ("a`b", ()), (".", ())])
def test_a_name_that_is_taken_or_cannot_be_written_is_refused(new, columns):
    with pytest.raises(InputError):
        apply_change("models: y ~ x\n", "columns/x/x", new, columns)


def test_a_type_and_its_reference_level():
    text = apply_change("data: f.csv\n", "data/types/g/reference", "B")
    assert content(text)["data"]["types"] == {"g": {"type": "factor", "reference": "B"}}
    assert content(apply_change(text, "data/types/g/type", "text"))["data"]["types"] == {"g": {"type": "text"}}
    assert content(apply_change(text, "data/types/g/type", ""))["data"] == {"path": "f.csv"}


@pytest.mark.parametrize("value", ["[a, {b: c}]", "{a: [b]}", "x", "", "[]", "{id: [a]}"])
def test_a_value_of_the_wrong_shape_never_breaks_the_form(value):
    keys = ["title", "language", "tests", "data", "models", "report", "choose", "monitor", "predict", "compare"]
    texts = [f"{key}: {value}" for key in keys]
    texts += [f"models:\n  formula: y ~ x\n  {key}: {value}" for key in ("fit", "select", "exclude", "label", "search")]
    texts += [f"report:\n  cover:\n    {key}: {value}" for key in ("authors", "logo")]
    texts += [f"data:\n  {key}: {value}" for key in ("types", "labels", "header", "decimal", "rename", "scales")]
    for text in texts:
        assert "columns/x/x" in controls(text)
        with suppress(InputError):
            assert apply_change(text, "columns/x/x", "w") != text


def test_a_text_that_does_not_parse_pauses_the_form():
    form = read_form("models: [", COLUMNS, "id")
    assert (bool(form["note"]), form["groups"]) == (True, [])
    assert "spesifikasi" in form["note"]


def test_a_spec_with_no_model_can_be_given_one():
    (key,) = (key for key, control in controls("data: f.csv\n").items() if control["name"] == "add_model")
    assert content(apply_change("data: f.csv\n", key, True))["models"] == {"model": "`a b` ~ 1"}


def test_the_first_spec_of_a_new_file_runs(tmp_path):
    rows = [f"{i};S{i};{i % 7},5;{'AB'[i % 2]};{50 + i % 7 * 3 + i % 5}" for i in range(1, 31)]
    name, path = "nilai: #1.csv", tmp_path / "spec.yaml"
    (tmp_path / name).write_text("\n".join(["No;Nama;Jam Belajar (jam);Kelas;Nilai", *rows]))
    text = first_spec(name, previewed(bare_spec(name), path), "en")
    assert text == (
        "title: 'Regression analysis of nilai: #1'\nlanguage: en\n\n"
        "data:\n  path: 'nilai: #1.csv'\n  rename:\n    Jam Belajar (jam): jam_belajar\n"
        "  labels:\n    jam_belajar: Jam Belajar (jam)\n\n"
        "models:\n  formula: Nilai ~ jam_belajar + Kelas\n"
    )
    path.write_text(text)
    assert regreport.run(path).results["models"]["model"]["n"] == 30


def test_the_first_spec_explains_the_column_that_is_marked_y(tmp_path):
    rows = [f"{50 + i % 7 * 3 + i % 5},{i % 7}" for i in range(30)]
    (tmp_path / "a.csv").write_text("\n".join(["Nilai Ujian (Y),Jam Belajar (X1)", *rows]))
    text = first_spec("a.csv", previewed(bare_spec("a.csv"), tmp_path / "spec.yaml"))
    assert "formula: nilai_ujian ~ jam_belajar\n" in text


def test_the_first_spec_keeps_predictors_whose_gaps_share_their_rows(tmp_path):
    rows = [f"{i % 5},{i % 7},{i % 11}" if i < 20 else f",,{i % 11}" for i in range(30)]
    (tmp_path / "a.csv").write_text("\n".join(["a,b,y", *rows]))
    assert "formula: y ~ a + b\n" in first_spec("a.csv", previewed(bare_spec("a.csv"), tmp_path / "spec.yaml"))


def test_a_file_that_was_not_read_gets_a_spec_with_no_model():
    assert "models" not in first_spec("f.csv", Preview())


@pytest.mark.parametrize(("language", "heading"), [("en", "Model original"), ("id", "Model awal")])
def test_a_model_is_headed_by_its_label(language, heading):
    text = "data: a.csv\nmodels:\n  model: {formula: y ~ x, label: {en: original, id: Model awal}}\n  other: y ~ 1\n"
    shown = json.dumps(read_form(text, COLUMNS, language))
    assert f'"{heading}"' in shown
    assert '"Model other"' in shown
