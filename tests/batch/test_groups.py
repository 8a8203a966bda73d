import json
import re
from math import sin
from pathlib import Path

import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport
from regreport.system.files import telling_reads
from regreport.system.output.names import folder_names

# In each group the noise is orthogonal to 1 and x, so the slopes are exact, with a standard error of sqrt(0.02 / 5).
NOISE = [0.1, -0.1, -0.1, 0.1]
SLOPES = {"east": 2, "west": -1, 'a/"b"': 0}
ROWS = [(g, x, 10 + slope * x + e) for g, slope in SLOPES.items() for x, e in zip(range(1, 5), NOISE, strict=True)]
FRAME = pd.DataFrame([*ROWS, ("lone", 1, 1), (None, 1, 2), (None, 2, 1)], columns=["region", "x", "y"])


@pytest.fixture(autouse=True)
def spec(folder, save):
    FRAME.to_csv("sales.csv", index=False)
    save("sales.yaml", "title: Sales\ndata: sales.csv\nmodels: y ~ .\nfor_each: Region\nlanguage: en\n")


def groups(frame=FRAME, **spec):
    return regreport.run_groups({"models": "y ~ x", "for_each": "region", "language": "en", **spec}, frame)


def text_of(path):
    return " ".join(BeautifulSoup(Path(path).read_text("utf-8"), "html.parser").main.get_text().split())


def comparison(monkeypatch, frame, **spec):
    monkeypatch.setattr(regreport.Run, "html", lambda *_: "")  # the groups' own reports are most of the time
    groups(frame, **spec).write()
    return text_of("output/report/report.en.html")


def test_each_group_is_fitted_by_itself_from_one_reading():
    reads = []
    with telling_reads(reads.append):
        found = regreport.run_groups("sales.yaml")
        for value, slope in SLOPES.items():
            coefficients = found[value].results["models"]["model"]["coefficients"]
            assert list(coefficients) == ["(Intercept)", "x"]
            assert coefficients["x"]["estimate"] == pytest.approx(slope)
            assert coefficients["x"]["std_error"] == pytest.approx((0.02 / 5) ** 0.5)
    assert reads.count(Path("sales.csv")) == 1


def test_a_groups_report_names_it_and_says_how_to_make_it_again():
    run = regreport.run_groups("sales.yaml", overrides={"report.r_code": True, "data.filter": "x < 4 | y > 0"})["east"]
    files, _ = run.render("html")
    page = BeautifulSoup(files["report.en.html"], "html.parser")
    assert page.title.text == "Sales (region: east)"
    assert "region\u00a0=\u00a0east" in page.text and "regreport run sales.yaml --set report.r_code" in page.text
    assert b"only the rows that meet the condition: (x < 4 | y > 0)" in files["analysis.R"]


def test_the_comparison_is_true_to_the_numbers(monkeypatch):
    text = comparison(monkeypatch, FRAME)
    for sentence in (
        "divided by region into 4 groups",
        "2 rows have no value of region and are in no group.",
        "lone: the model needs at least 2 complete rows and has 1",
        "The estimates run from −1.000 in group west to 2.000 in group east.",
        "The interval lies above zero in group east. The interval lies below zero in group west.",
        'The interval includes zero in group a/"b".',
        "The widest gap is between groups west and east",
        "Every interval lies above zero. The intervals all overlap one another.",
        "east2.0000.06321.72792.2721",  # t(0.975, 2) is 4.3027
    ):
        assert sentence in text


def test_coefficients_that_measure_different_things_are_not_compared(monkeypatch):
    frame = pd.DataFrame({"region": [*"eeeeeewwwwww"], "k": [*"aabbccbbbccc"], "x": [1, 2, 4] * 4})
    frame["y"] = [1, 3, 2, 5, 4, 9, 2, 7, 1, 8, 2, 8]
    text = comparison(monkeypatch, frame, models="y ~ k + scale(x)")
    assert text.count("The reference category of k is not the same in every group") == 1
    assert "It is not estimated in group w." in text and "taken from each group’s own rows" in text
    assert "The estimates run" not in text


def test_a_group_that_fails_stops_nothing_and_groups_that_are_gone_are_removed(command, save):
    result = command("run", "sales.yaml", "--format", "json", "--jobs", "1")
    assert (result.exit_code, "in the group `lone`" in result.stderr) == (2, True)
    assert "3 of 4 groups" in result.stdout and "2 rows in no group" in result.stdout
    assert command("check", "sales.yaml").stderr == result.stderr
    save("output/sales/groups/west/notes.txt", "mine")
    assert command("run", "sales.yaml", "--format", "json", "--set", "data.filter=region == 'east'").exit_code == 0
    left = sorted(path.parent.name + "/" + path.name for path in Path("output/sales/groups").glob("*/*"))
    assert left == ["east/observations.csv", "east/results.json", "west/notes.txt"]
    command("run", "sales.yaml", "--format", "json", "--set", "for_each=")
    assert not Path("output/sales/groups/east").exists()


def test_an_untrusted_spec_has_groups_too(command):
    result = command("run", "sales.yaml", "--format", "json", "--untrusted")
    assert (result.exit_code, "in the group `lone`" in result.stderr) == (2, True)
    assert json.loads(Path("output/sales/groups/east/results.json").read_text())["data"]["rows"] == 4


@pytest.mark.parametrize(
    ("derived", "values"),
    [("x > 2", ["FALSE", "TRUE"]), ("ifelse(x > 2, 0.1 + 0.2, -1e5)", ["-100000", "0.3"])],
)
def test_a_derived_column_makes_groups(derived, values):
    found = groups(data={"derive": {"half": derived}}, for_each="half")
    assert {value: run.results["data"]["rows"] for value, run in found.items()} == dict(
        zip(values, [9, 6], strict=True)
    )


def test_excluded_rows_and_cases_go_to_their_own_group():
    cases = [{"region": "east", "x": 10}, {"region": "west", "x": 5}]
    found = groups(models={"formula": "y ~ x", "exclude": [1]}, predict={"rows": cases})
    assert [found[value].results["models"]["model"]["n"] for value in ("east", "west")] == [3, 4]
    assert found["west"].predictions["fit"].tolist() == pytest.approx([5])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"for_each": "regoin"}, "no column `regoin`; did you mean `region`?"),
        ({"models": "y ~ x + region"}, "`region` makes the groups"),
        ({"models": "y ~ z"}, "no column `z`"),
        ({"monitor": {"keep": 2}}, "does not go with `monitor`"),
        ({"predict": {"rows": [{"region": "eats", "x": 1}]}}, "no group `eats`"),
        ({"predict": {"data": "sales.csv"}, "data": {"filter": "region != 'lone'"}}, "would predict all its cases"),
    ],
)
def test_a_fault_of_the_whole_spec_is_listed_once(change, cause):
    (problem,) = regreport.check({"models": "y ~ x", "for_each": "region", **change}, FRAME)
    assert cause in str(problem)


def test_there_is_a_limit_on_groups():
    with pytest.raises(regreport.InputError, match="201 values, more than the limit of 200"):
        groups(pd.DataFrame({"region": range(201), "x": 1, "y": 2}))


def test_run_does_not_quietly_pool_the_groups():
    with pytest.raises(regreport.InputError, match="run_groups"):
        regreport.run("sales.yaml")


def test_any_values_get_safe_and_distinct_folders():
    values = ["a b", "a/b", "A-b", "..", "", "CON", "日本", "中国", "x" * 300, "x" * 301, "-1", "1", "Jawa Barat"]
    names = folder_names(values)
    assert len({name.lower() for name in names}) == len(values)
    assert all(re.fullmatch(r"\w[\w-]{0,49}", name, re.ASCII) and name != "CON" for name in names)
    assert names[-3:] == ["minus-1", "1", "Jawa-Barat"]


def test_a_verdict_that_a_remedy_overturns_is_named_by_group(monkeypatch):
    """In R, the slope's p goes from 0.016 to 0.140 with Newey-West errors in group a, and stays small in group b."""
    slopes = {"a": 0.3, "b": 0.6}
    rows = [(g, sin(t / 4), sin(t / 7) + b * sin(t / 4)) for g, b in slopes.items() for t in range(1, 61)]
    models = {"plain": "y ~ x", "nw": {"formula": "y ~ x", "standard_errors": "newey_west"}}
    text = comparison(monkeypatch, pd.DataFrame(rows, columns=["region", "x", "y"]), models=models)
    assert "In group a the remedy in model nw gives another verdict" in text
    assert "Model of the conclusion" in text
    assert "Its standard errors are the robust Newey–West ones." in text
