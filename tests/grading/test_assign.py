"""What students and staff get from `regreport assign`."""

import io
import pickle
import sys
import warnings
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest

import regreport
from regreport.cli.common import workers_for
from regreport.system.workers import Workers
from tests.grading.assign_support import SEED, SLOPE, Lab, files_under

ANSWERS = ["No", "Perhaps", "Yes"]
FORM = "Timestamp,Nama Lengkap,Email,Happy?,- price,Class\n" + "".join(
    f"2024/03/{n + 1:02} 10:{n:02}:11,Person {n},p{n}@mail.example,"
    f"{ANSWERS[n * n % 7 % 3]},{ANSWERS[n % 3]},{'+A' if n % 2 else 'B'}\n"
    for n in range(28)
)


def test_keys_are_least_squares_on_the_saved_file(tmp_path):
    lab = Lab(tmp_path, variants="simulate", questions=SLOPE)
    lab.assign()
    for id, key in lab.keys().items():
        assert list(key) == ["id", "slope"]
        assert float(key["slope"]) == pytest.approx(np.polyfit(lab.frame(id).wt, lab.frame(id).mpg, 1)[0], rel=1e-10)


def test_the_sheets_recipe_for_a_split_gives_the_key_in_r(tmp_path):
    lab = Lab(tmp_path, steps={"split": {"train": 0.75, "test": 0.25}}, questions=SLOPE)
    lab.assign()
    assert "set.seed(816025); order(runif(nrow(d)))" in lab.sheet()
    assert float(lab.keys()["007"]["slope"]) == pytest.approx(-5.9211790577, rel=1e-8)


def test_nothing_for_a_student_holds_an_answer_the_seed_or_the_kept_terms(tmp_path):
    model = {"formula": "mpg ~ .", "select": "backward"}
    lab = Lab(tmp_path, models=model, steps={"drop": ["car"]}, cross_validation=3)
    lab.assign(formats="html,docx")
    key, texts = lab.keys()["007"], []
    for name, content in files_under(lab.file("007").parent).items():
        if name.endswith(("xlsx", "docx")):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                texts += [archive.read(part).decode(errors="ignore") for part in archive.namelist()]
        elif name != "data.csv":
            texts.append(content.decode())
    secrets = [str(SEED), key["adj_r2"][:6], key["sigma"][:6], key["f"][:6], "qsec", "drat", str(tmp_path)]
    assert [secret for secret in secrets if secret in "".join(texts)] == []
    assert "Student 008" not in "".join(texts)


def test_the_sheet_states_the_precision_and_the_variants_of_the_tests(tmp_path):
    questions = {
        "slope": SLOPE["slope"] | {"decimals": 2, "ask": "What is **the slope** of `wt`?"},
        "r2": {"ask": "R2?", "answer": "models.model.r2", "tolerance": "0.5%"},
        "free": {"ask": "Independent?", "answer": "models.model.assumptions.independence.passed"},
        "vif": {"ask": "VIF?", "answer": "models.model.tests.vif.passed"},
    }
    lab = Lab(
        tmp_path, models="mpg ~ wt + hp", tests=["durbin_watson", "vif", "reset"], vif_limit=5, questions=questions
    )
    lab.assign()
    for words in ("to 2 decimals", "within 0.5%", "lmtest::dwtest(m, iterations = 100)", "1 − p", "a VIF reaches 5"):
        assert words in lab.sheet()
    assert "resettest" not in lab.sheet()
    rows = list(openpyxl.load_workbook(lab.file("007", "answers.xlsx")).active.values)
    assert rows[0][1] == "007"
    assert (rows[4][0], rows[4][1], rows[4][-1]) == ("slope", "What is the slope of wt?", None)


def test_a_term_that_selection_drops_is_a_problem_at_its_line_and_nothing_is_issued(tmp_path):
    questions = {"am": {"ask": "am?", "answer": "models.model.coefficients.am.estimate"}}
    model = {"formula": "mpg ~ wt + qsec + am", "select": "backward"}
    lab = Lab(tmp_path, ids=range(10, 18), models=model, questions=questions, variants={"rows": 14})
    with pytest.raises(regreport.InputError, match="gives no answer") as refusal:
        lab.assign()
    assert "coefficients.am" in lab.spec.read_text().splitlines()[refusal.value.problems[0].line - 1]
    assert not lab.output.exists()
    assert not lab.records.exists()


def test_a_late_student_gets_data_that_answers_the_questions_already_set(tmp_path):
    questions = {"am": {"ask": "am?", "answer": "models.model.coefficients.am.estimate"}}
    model = {"formula": "mpg ~ wt + qsec + am", "select": "backward"}
    lab = Lab(tmp_path, ids=["10"], models=model, questions=questions, variants={"rows": 14})
    lab.assign()
    lab.enrol(*range(10, 18))
    assert lab.assign().new == 7


def test_a_form_keeps_its_dates_and_words_and_loses_its_dropped_names(tmp_path):
    scores = dict(zip(ANSWERS, (1, 2, 3), strict=True))
    steps = {"rename": {"Happy?": "y", "- price": "x"}, "recode": {"y": scores, "x": {**scores}}}
    steps |= {"filter": 'Class == "+A" & year(Timestamp) == 2024', "drop": ["Nama Lengkap"]}
    lab = Lab(tmp_path, FORM, steps=steps, models="y ~ x", variants=None)
    (warning,) = lab.assign().warnings
    own = lab.frame("007")
    assert list(own.iloc[1]) == ["2024-03-02 10:01:11", 0, "Perhaps", "Perhaps", "+A"]
    assert "`Email`" in warning
    assert "Nama" not in warning
    kept = own[own.Class == "+A"]
    slope = np.polyfit(kept["- price"].map(scores), kept["Happy?"].map(scores), 1)[0]
    assert float(lab.keys()["007"]["slope"]) == pytest.approx(slope)
    assert list(regreport.run(lab.file("007", "007.yaml")).results["models"]) == ["model"]


PEOPLE = pd.DataFrame(
    {
        "Peserta": [f"Person {letter}" for letter in "LCKAHFBJDGEI"],
        "NIM": 2400100 + np.arange(12) * 7 % 12,
        "x": np.arange(12),
        "y": np.arange(12) ** 2 % 11,
    }
)


@pytest.mark.parametrize(
    ("steps", "wanted", "spelled"),
    [
        ({"sort": "Peserta", "filter": "NIM != 2400103"}, PEOPLE.sort_values("Peserta").query("NIM != 2400103"), 1),
        ({"sort": "-NIM", "filter": 'Peserta != "Person C"'}, PEOPLE.sort_values("NIM")[::-1].drop(index=1), 1),
        ({"types": {"NIM": "text"}, "filter": "NIM != 2400100"}, PEOPLE[1:], 1),
        ({"filter": '!(NIM %in% c("2400100", "3"))'}, PEOPLE[1:], 1),
        ({"derive": {"trial": 'Peserta %in% c("Person L", "Person C")'}, "filter": "!trial"}, PEOPLE[2:], 2),
    ],
)
def test_names_that_only_sort_or_filter_are_issued_as_codes(tmp_path, steps, wanted, spelled):
    question = {"dw": {"ask": "DW?", "answer": "models.model.tests.durbin_watson.statistic"}}
    spec = {"models": "y ~ x", "tests": ["durbin_watson"], "variants": None, "questions": question}
    lab = Lab(tmp_path, PEOPLE.to_csv(index=False), steps=steps | {"drop": ["Peserta", "NIM"]}, **spec)
    assert not lab.assign().warnings
    issued = lab.file("007").read_text()
    assert issued.count("Person") + issued.count("24001") == spelled
    errors = wanted.y - np.polyval(np.polyfit(wanted.x, wanted.y, 1), wanted.x)
    assert float(lab.keys()["007"]["dw"]) == pytest.approx(np.sum(np.diff(errors) ** 2) / np.sum(errors**2))


def test_a_student_number_whose_size_the_filter_needs_is_issued_and_named(tmp_path):
    steps = {"filter": "NIM > 2400101", "drop": ["Peserta", "NIM"]}
    lab = Lab(tmp_path, PEOPLE.to_csv(index=False), steps=steps, models="y ~ x", variants=None)
    (warning,) = lab.assign().warnings
    assert "`NIM`" in warning
    assert list(lab.frame("007").NIM) == list(PEOPLE.NIM)


def test_cases_in_a_workbook_are_handed_out_without_its_other_sheets(tmp_path):
    with pd.ExcelWriter(tmp_path / "new.xlsx") as book:
        pd.DataFrame({"wt": [2.5, 3.5]}).to_excel(book, sheet_name="cases", index=False)
        pd.DataFrame({"solution": [23.9, 18.6]}).to_excel(book, sheet_name="staff", index=False)
    lab = Lab(tmp_path, predict={"data": "new.xlsx"})
    lab.assign()
    assert lab.file("007", "cases.csv").read_text() == '"wt"\n2.5\n3.5\n'
    assert not lab.file("007", "cases.xlsx").exists()


def test_the_starter_runs_and_has_the_models_names(tmp_path):
    lab = Lab(tmp_path, models={"small": "log(mpg) ~ wt", "large": "log(mpg) ~ wt + hp"})
    lab.assign()
    assert list(regreport.run(lab.file("007", "007.yaml")).results["models"]) == ["small", "large"]


def test_a_solution_and_the_marking_sheet_show_the_students_own_slope(tmp_path):
    lab = Lab(tmp_path, ids=["007"], questions=SLOPE)
    lab.assign(solutions=True, workers=AsIfSpawned())
    slope = f"{-np.polyfit(lab.frame('007').wt, lab.frame('007').mpg, 1)[0]:.6g}"
    for page in ("solutions/007.en.html", "marking.en.html"):
        assert slope in (lab.output / "staff" / page).read_text("utf-8")


def test_without_pango_the_other_files_are_written_first(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    lab = Lab(tmp_path, questions=SLOPE)
    with pytest.raises(regreport.SetupError, match="Pango"):
        lab.assign(formats="pdf")
    assert "The slope?" in lab.sheet("008")
    assert list(lab.keys()) == ["007", "008"]


class AsIfSpawned(Workers):
    """A spawned process gets its job as a pickle. Really starting one for each stage takes many seconds."""

    def map(self, job, items, label):
        return super().map(pickle.loads(pickle.dumps(job)), items, label)


def test_several_workers_write_what_one_process_does(tmp_path):
    alone, shared = (Lab(tmp_path / name, questions=SLOPE) for name in ("alone", "shared"))
    alone.assign()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):  # of forking beside pytest's threads
        shared.assign(workers=AsIfSpawned(2))
    assert files_under(shared.folder) == files_under(alone.folder)


def test_a_terminal_shows_progress(tmp_path, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    Lab(tmp_path, questions=SLOPE).assign(workers=workers_for(1))
    assert all(words in terminal.getvalue() for words in ("Data and keys", "Question sheets", "2/2"))


def test_the_sheets_recipe_for_box_cox_gives_the_key_in_r(tmp_path):
    lab = Lab(tmp_path, models={"formula": "mpg ~ wt", "transform": "box_cox"}, questions=SLOPE, variants=None)
    lab.assign()
    assert all(words in lab.sheet() for words in ("(yλ − 1)/λ", "MASS::boxcox(m, lambda = seq(-2, 2, 0.001))"))
    assert float(lab.keys()["007"]["slope"]) == pytest.approx(-0.1476820723, rel=1e-8)


@pytest.mark.parametrize(
    ("model", "answer", "words"),
    [
        ({"formula": "mpg ~ wt", "standard_errors": "newey_west"}, "coefficients.wt.std_error", "prewhite = FALSE"),
        ({"formula": "am ~ wt", "fit": "logistic"}, "coefficients.wt.odds_ratio_lower", "confint.default"),
        ({"formula": "am ~ wt", "fit": "logistic"}, "classification.accuracy", "above 0.5"),
        ("mpg ~ wt + hp", "anova.partial.wt.sum_sq", "type II"),
        ("log(mpg) ~ wt", "errors.train.rmse", "no correction for bias"),
        ("mpg ~ lag(wt)", "r2", "dplyr::lag"),
        ("mpg ~ lag (wt)", "r2", "dplyr::lag"),
    ],
)
def test_the_sheet_defines_what_the_key_rests_on(tmp_path, model, answer, words):
    lab = Lab(tmp_path, models=model, questions={"q": {"ask": "?", "answer": f"models.model.{answer}"}}, variants=None)
    lab.assign()
    assert words in lab.sheet()
    assert "quantile" not in lab.sheet()


@pytest.mark.parametrize(
    ("options", "path", "words"),
    [
        ({}, "p_value", "with the classical test"),
        ({"standard_errors": "hc3"}, "p_value", "lmtest::waldtest"),
        ({"standard_errors": "hc3"}, "classical.p_value", "with the classical test"),
        ({"fit": "gamma"}, "p_value", "the fall in deviance"),
    ],
)
def test_the_sheet_names_the_nested_test_that_the_key_uses(tmp_path, options, path, words):
    models = {"small": {"formula": "mpg ~ wt", **options}, "large": {"formula": "mpg ~ wt + hp", **options}}
    questions = {"q": {"ask": "?", "answer": f"comparisons.0.{path}"}}
    lab = Lab(tmp_path, models=models, compare=[["small", "large"]], questions=questions, variants=None)
    lab.assign()
    assert words in lab.sheet()
    assert lab.sheet().count("the rows that both models use") == 1


@pytest.mark.parametrize(("years", "words"), [(1, "go by the calendar"), (2, "Reverse their order.")])
def test_the_sheet_says_how_to_put_a_series_oldest_first(tmp_path, years, words):
    months = ["Dec", "Nov", "Oct", "Sep", "Aug", "Jul", "Jun", "May", "Apr", "Mar", "Feb", "Jan"] * years
    data = "month,x,y\n" + "".join(f"{month},{row * row % 7},{row * row % 11}\n" for row, month in enumerate(months))
    lab = Lab(tmp_path, data, models="y ~ lag(x)", variants=None)
    lab.assign()
    assert words in lab.sheet()
    x, y = (lab.frame("007")[name].to_numpy()[::-1] for name in "xy")
    estimate = lab.results("everyone")["models"]["model"]["coefficients"]["lag(x)"]["estimate"]
    assert estimate == pytest.approx(np.polyfit(x[:-1], y[1:], 1)[0])
