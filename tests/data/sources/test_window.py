"""The latest rows."""

from datetime import date, timedelta

import numpy as np
import pytest

from regreport.core.table import Column, Table, days_since_epoch
from regreport.data.preparing.window import latest_rows
from regreport.spec.monitor import Window


@pytest.fixture
def windowed(project):
    """On 100 days up to 9 April 2020, where x counts the days."""
    rows = [f"{date(2019, 12, 31) + timedelta(x)},{x},{x * x % 17}" for x in range(1, 101)]
    project.write({"a.csv": "\n".join(["day,x,y", *rows])})
    return lambda window, models="y ~ x", **steps: project.run(
        {"path": "a.csv", **steps}, models, monitor={"window": window}
    )


@pytest.mark.parametrize(
    ("window", "first"),
    [
        (30, 71),
        ({"rows": 30}, 71),
        (500, 1),
        ("10 days", 91),
        ("2 weeks", 87),
        ("1 month", 70),
        ({"column": "Day", "months": 2}, 41),
        ("99999999999 years", 1),
        ("99999999999 weeks", 1),
    ],
)
def test_each_way_to_write_it(project, windowed, window, first):
    assert project.column(windowed(window), "x") == list(range(first, 101))


@pytest.mark.parametrize(
    ("newest", "months", "first"),
    [
        ("2024-04-30", 3, "2024-02-01"),
        ("2024-04-01", 3, "2024-01-02"),
        ("2023-03-30", 1, "2023-03-01"),
        ("2025-02-28", 12, "2024-03-01"),
    ],
)
def test_monthly_data_gives_as_many_rows_as_months(newest, months, first):
    table = Table({"day": Column("date", np.array([days_since_epoch(newest) + 0.5]))}, np.array([1]))
    assert latest_rows(table, Window(months=months))[1]["first"] == first


def test_it_follows_the_filter_and_a_lag_sees_earlier_rows(project, windowed):
    run = windowed("5 days", derive={"before": "lag(x)"}, filter="x <= 50", drop=["day"])
    assert project.column(run, "before") == [45, 46, 47, 48, 49]
    assert [step["step"] for step in run.results["data"]["steps"]] == ["derive", "filter", "window", "drop"]
    assert "latest 5 days by day, from 2020-02-15 to 2020-02-19, which kept 5 of the rows and left out 45" in (
        project.text(run)
    )
    assert "dibatasi pada 5 hari terakhir menurut day" in project.text(run, "id")


def test_rows_by_date_are_the_latest_in_any_order(project, windowed):
    assert project.column(windowed({"rows": 4, "column": "day"}, sort="-x"), "x") == [100, 99, 98, 97]


def test_recurring_dates_count_and_rows_without_one_are_left_out(project):
    rows = [f"{day},{x},{x * x}" for x, day in enumerate(["2024-01-31"] * 4 + ["2024-02-29"] * 4 + [""])]
    project.write({"a.csv": "\n".join(["day,x,y", *rows])})
    run = project.run("a.csv", monitor={"window": "1 month"})
    assert project.column(run, "x") == [4, 5, 6, 7]
    assert "One row was left out because it has no date." in project.text(run)


def test_an_excluded_row_may_leave_the_window(windowed):
    assert windowed(10, {"formula": "y ~ x", "exclude": [3, 95]}).results["models"]["model"]["n"] == 9


@pytest.mark.parametrize(
    ("window", "line"),
    [(30, "dat <- tail(dat, 30)"), ("5 days", 'dat <- subset(dat, as.Date(day) >= as.Date("2020-04-05"))')],
)
def test_the_r_script_takes_the_same_rows(project, windowed, window, line):
    run = project.run("a.csv", monitor={"window": window}, report={"r_code": True})
    assert line in run.render("json")[0]["analysis.R"].decode()


@pytest.mark.parametrize(
    ("window", "message"),
    [
        ("a while", "not a number of rows, days"),
        (0, "must be above 0"),
        ({"column": "day"}, "has no length"),
        ({"rows": 5, "days": 5}, "`rows` and `days` are both given"),
        ({"column": "x", "days": 5}, "`x` does not hold dates"),
        ({"column": "dya", "days": 5}, "did you mean `day`?"),
        ("5 days", "several columns of dates: `day`, `again`"),
    ],
)
def test_a_faulty_window_is_explained(project, windowed, window, message):
    problem = project.problem({"path": "a.csv", "derive": {"again": "day"}}, monitor={"window": window})
    assert "monitor.window" in problem
    assert message in problem
