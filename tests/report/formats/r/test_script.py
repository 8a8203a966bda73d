"""The R script and its files, as far as they can be judged without R."""

import csv
import io
import re

import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.core.assumptions import CHECKS
from regreport.core.bundled import bundled
from regreport.report.document.catalogue import load_catalogue
from regreport.report.formats.r.calls import TESTS, helpers
from regreport.report.formats.r.text import masked, row_numbers, wrapped
from regreport.system.output.names import OF_A_RUN
from tests.report.formats.r.cases import AWKWARD, CASES, CODE, awkward, survey

SPECS = bundled("specs")
ASKED = {"report.r_code": "true"}
LINE = pd.DataFrame({"x": [1, 2, 3, 4, 5, 7], "y": [2.5, 3.0, 5.5, 6.0, 9.0, 0.1 + 0.2]})


def files_of(spec, data=None, **overrides):
    spec = {"models": spec} if isinstance(spec, str) else spec
    files, _ = regreport.run(spec, data, ASKED | overrides).render("json")
    return {name: content.decode() for name, content in files.items()}


def code_of(script):
    """Without comments and quoted text, and with its statements on one line each."""
    return re.sub(r"\n +", " ", "\n".join(masked(line) for line in script.split("\n") if not line.startswith("#")))


@pytest.mark.parametrize(
    "spec",
    [path for path in sorted(SPECS.glob("*.yaml")) if "\nparts:" not in path.read_text("utf-8")],
    ids=lambda path: path.stem,
)
def test_an_example_fits_the_page_and_its_files_are_known(spec):
    files = files_of(spec)
    assert max(map(len, files["analysis.R"].splitlines())) <= 80
    assert all(OF_A_RUN.fullmatch(name) for name in files if name != "results.json")
    assert {*re.findall(r'read\.csv\("(.*?)"', files["analysis.R"])} == {n for n in files if n.startswith("regreport-")}


def test_nothing_is_written_unless_asked(report):
    assert "analysis.R" not in regreport.run({"models": "y ~ x"}, LINE).render("json")[0]
    assert "analysis.R" not in report("y ~ x", LINE).text


def test_the_appendix_is_the_script_in_the_language_of_its_report():
    spec = {"models": "y ~ x", "language": ["id", "en"], "report": {"r_code": True, "sections": ["r_code"]}}
    run = regreport.run(spec, LINE)
    id_, en, ipb = (BeautifulSoup(run.html(lang), "html.parser").pre.get_text() for lang in ("id", "en", "id-ipb"))
    assert id_ + "\n" == run.render("json")[0]["analysis.R"].decode()
    assert "# Plot residual" in id_ and "# Plot sisaan" in ipb and "# Plots of the residuals" in en
    assert "model <- lm(y ~ x, data = dat)" in en


def test_only_what_is_used_is_loaded_or_defined():
    plain = files_of({"models": "y ~ x", "tests": ["shapiro_wilk"]}, LINE)["analysis.R"]
    assert "library(" not in plain and "step_by_p" not in plain
    script = files_of({"models": "y ~ x", "tests": ["breusch_pagan", "lilliefors"]}, LINE)["analysis.R"]
    assert re.findall(r"library\((\w+)\)", script) == ["lmtest", "nortest"]
    assert '# install.packages(c("lmtest", "nortest"))' in script


@pytest.mark.parametrize("language", ["en", "id"])
def test_every_helper_has_its_comment(language):
    prefix = "r_code.helpers."
    assert {key.removeprefix(prefix) for key in load_catalogue(language) if key.startswith(prefix)} == {*helpers()}


def test_numbers_keep_every_digit():
    assert files_of("y ~ x", LINE)["regreport-data.csv"].endswith("\n5,9\n7,0.30000000000000004\n")


def test_whole_numbers_that_are_multiplied_are_not_read_as_integers():
    assert files_of("y ~ I(x * x)", LINE)["regreport-data.csv"].splitlines()[1] == "1.0,2.5"


def test_the_rows_that_are_kept_are_written_before_any_step(tmp_path):
    (tmp_path / "raw.csv").write_text("Q;Y\nbad;1,5\ngood;2,5\nbad;1,25\ngood;4,5\nfair;3,5\n")
    steps = {
        "rename": {"Q": "q"},
        "recode": {"q": {"bad": 1, "fair": 2, "good": 3}},
        "sort": ["-Y"],
        "filter": "q != 2",
    }
    files = files_of({"models": "Y ~ q", "data": {"path": str(tmp_path / "raw.csv"), **steps}})
    assert files["regreport-data.csv"] == '"Q","Y"\n"bad",1.5\n"good",2.5\n"bad",1.25\n"good",4.5\n'
    assert 'replace_values(dat$q, c("bad", "good"),' in files["analysis.R"]
    assert "dat <- subset(dat, q != 2)" in files["analysis.R"]


def test_a_spreadsheet_would_run_no_cell():
    files = files_of(AWKWARD, awkward())
    cells = {cell for row in csv.reader(io.StringIO(files["regreport-data.csv"])) for cell in row}
    assert {"'=1+1", "'-minus", "''quoted", "'=cmd()", CODE} <= cells
    assert not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]
    assert """sub("^'", "", """ in files["analysis.R"]


def test_a_users_text_is_only_ever_quoted_or_in_a_comment():
    script = files_of(AWKWARD, awkward())["analysis.R"]
    assert "file.create" in script and not re.search(r"file\.create|stop\(", code_of(script))
    assert "\r" not in script and "\u202e" not in script


def test_a_split_is_written_out_and_derive_learns_from_its_training_rows():
    spec = {"models": "y ~ c", "data": {"derive": {"c": "x - mean(x)"}, "split": {"train": 0.67, "test": 0.33}}}
    script = files_of(spec, LINE)["analysis.R"]
    # In R, set.seed(1); order(runif(6)) is 5 1 2 3 6 4.
    assert "train_rows <- c(1, 2, 3, 5)\ntest_rows <- c(4, 6)" in script
    assert "mean(x[learn], na.rm = TRUE)" in script and "prepare(train_rows)" in script


def test_long_lists_go_to_files():
    spec = {"models": "y ~ x + z", "data": {"split": {"train": 0.5, "test": 0.5}}, "predict": {"grid": ["x", "z"]}}
    files = files_of(spec, survey(2000))
    assert pd.read_csv(io.StringIO(files["regreport-rows.csv"])).part.value_counts().tolist() == [1000, 1000]
    assert len(files["regreport-cases.csv"].splitlines()) == 101
    assert len(files["analysis.R"].splitlines()) < 200


def test_a_random_search_is_said_to_be_one():
    assert (
        "may differ" in files_of({"models": {"formula": "y ~ x", "fit": "lts"}}, survey(), language="en")["analysis.R"]
    )


def test_the_figures_of_the_thesis_belong_to_its_template():
    assert "contributions(model)" in files_of("y ~ x", LINE, **{"report.template": "thesis"})["analysis.R"]
    assert "contributions" not in files_of("y ~ x", LINE)["analysis.R"]


@pytest.mark.parametrize("name", CASES)
def test_brackets_balance_and_the_same_spec_gives_the_same_files(name):
    files = files_of(CASES[name], survey())
    code = code_of(files["analysis.R"])
    assert all(code.count(left) == code.count(right) for left, right in ("()", "[]", "{}"))
    assert name != "steps" or files == files_of(CASES[name], survey())


def test_a_line_is_never_broken_inside_quotes():
    words = '"' + "a, b + " * 15 + '"'
    assert wrapped(f"f({words}, x)") == [f"f({words},", "  x)"]


def test_a_row_number_that_r_would_write_with_an_exponent_is_an_integer():
    assert row_numbers([7, 100_000]) == "as.integer(c(7, 100000))"


def test_an_outdated_script_goes_with_its_data(tmp_path):
    folder = regreport.run({"models": "y ~ x"}, LINE, ASKED).write(tmp_path, "json")[0].parent
    (folder / "data.csv").write_text("mine")
    regreport.run({"models": "y ~ 1"}, LINE).write(tmp_path, "json")
    assert {path.name for path in folder.iterdir()} == {"data.csv", "observations.csv", "results.json"}


def test_a_users_own_script_is_neither_deleted_nor_replaced(tmp_path):
    folder = regreport.run({"models": "y ~ x"}, LINE).write(tmp_path, "json")[0].parent
    (folder / "analysis.R").write_text("mine")
    regreport.run({"models": "y ~ 1"}, LINE).write(tmp_path, "json")
    with pytest.raises(regreport.InputError, match="was not written by regreport; move it"):
        regreport.run({"models": "y ~ x"}, LINE, ASKED).write(tmp_path, "json")
    assert (folder / "analysis.R").read_text() == "mine"


def test_every_test_of_an_assumption_has_its_call():
    assert TESTS.keys() == CHECKS.keys()


def test_a_fit_to_all_rows_is_announced_only_where_it_is_printed():
    def script(fit):
        spec = {"language": "en", "models": {"formula": "y ~ x", "fit": fit, "exclude": [2]}}
        return files_of(spec, survey())["analysis.R"]

    assert "without the remedy\ncoef(update(model, data = dat))" in script("huber")
    assert "without the remedy\nsummary(update(model, data = dat))" in script("loess")  # it has no coefficients
    assert "without the remedy" not in script("lts")
