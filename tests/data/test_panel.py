"""`data.panel`, winsorizing, and recognising a panel that the spec does not declare."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from tests.methods.cases import graded

PANEL = {"unit": "firm", "time": "year"}
TIMES = {
    "years": [2018, 2019, 2020, 2021, 2022],
    "censuses": [1990, 1995, 2000, 2005, 2010],
    "quarters": ["Q3 2020", "Q4 2020", "Q1 2021", "Q2 2021", "Q3 2021"],
    "month_ends": ["2020-11-30", "2020-12-31", "2021-01-31", "2021-02-28", "2021-03-31"],
    "coded_months": [202011, 202012, 202101, 202102, 202103],
    "waves": ["W8", "W9", "W10", "W11", "W12"],
}


def firms(times=TIMES["years"], count=12, seed=13):
    """A firm's x and its error hardly change, so classical errors are far too small."""
    random, unit = np.random.RandomState(seed), np.repeat(np.arange(count), len(times))
    x, z = random.normal(size=count)[unit] + random.normal(0, 0.2, len(unit)), random.normal(size=len(unit))
    y = 0.3 * x + z + random.normal(size=count)[unit] + random.normal(0, 0.3, len(unit))
    names = {"firm": [f"Firm{chr(65 + at)}" for at in unit], "year": times * count, "sector": unit % 4}
    return pd.DataFrame({**names, "x": x.round(3), "z": z.round(3), "y": y.round(3)})


def run(frame, models="y ~ x", data=None, **more):
    return regreport.run({"data": {"panel": PANEL} | (data or {}), "models": models, "language": "en", **more}, frame)


def slope(found, name):
    return found.results["models"]["model"]["coefficients"][name]["estimate"]


@pytest.mark.parametrize("times", TIMES)
def test_a_lag_stays_in_its_unit_and_is_missing_across_a_gap(times):
    frame = firms(TIMES[times])
    frame["gone"] = (frame.index % 5 == 2) | (frame.index == 6)  # no firm has the third period
    before = frame.x.mask(frame.gone).groupby(frame.firm).shift()[~frame.gone].dropna()
    found = run(frame[~frame.gone].sample(frac=1, random_state=1), "y ~ lag(x)")
    assert found.results["models"]["model"]["n"] == len(before) == 23
    assert slope(found, "lag(x)") == pytest.approx(np.polyfit(before, frame.y[before.index], 1)[0])


def test_the_time_may_be_derived_from_a_year_and_a_quarter():
    frame = firms([2020, 2020, 2021, 2021, 2021]).assign(quarter=[3, 4, 1, 2, 3] * 12)
    data = {"panel": {"unit": "firm", "time": "t"}, "derive": {"t": "10 * year + quarter", "before": "lag(x)"}}
    before = frame.groupby("firm").x.shift().dropna()
    found = run(frame[::-1], "y ~ before", data)
    assert slope(found, "before") == pytest.approx(np.polyfit(before, frame.y[before.index], 1)[0])


def test_a_repeated_period_and_a_missing_unit_name_their_rows():
    frame = firms()
    frame.loc[8, "year"], frame.loc[20, "firm"] = 2018, None
    with pytest.raises(InputError) as raised:
        run(frame)
    assert [problem.cause for problem in raised.value.problems] == [
        "`firm` or `year` is missing in row 21",
        "`FirmB` has the period 2018 more than once, in rows 6, 9",
    ]


def test_words_of_unknown_order_cannot_be_lagged():
    with pytest.raises(InputError, match="order of the periods"):
        run(firms(["before", "during", "after"]), "y ~ lag(x)")


def test_the_dot_leaves_out_the_index_and_the_report_gives_the_shape():
    found = run(firms().drop(index=3), "y ~ .")
    assert found.results["models"]["model"]["terms"] == ["sector", "x", "z"]
    assert "over 5 periods, from 2018 to 2022. The panel is unbalanced, with 4 to 5 periods" in found.html()


def test_a_split_and_a_sample_take_whole_units(tmp_path):
    data = run(firms(), data={"split": {"train": 0.75, "test": 0.25}}).analysis.data
    assert sorted(np.bincount(data.units, data.parts["test"])) == [0] * 9 + [5] * 3
    spec = {"data": {"panel": {"unit": "firm", "time": "year"}}, "models": "measurement ~ x"}
    graded(tmp_path, spec, {"method": "sample", "rows": 50})
    issued = [pd.read_csv(path) for path in (tmp_path / "output").rglob("data.csv")]
    assert issued and all(table.groupby("firm").size().eq(table.year.nunique()).all() for table in issued)


def test_winsorizing_takes_its_limits_from_the_training_rows():
    frame = firms()
    found = run(frame, data={"derive": {"x": "winsorize(x, 0.1)"}, "split": {"train": 0.75, "test": 0.25}})
    train = frame[found.analysis.data.training]
    assert slope(found, "x") == pytest.approx(np.polyfit(train.x.clip(*train.x.quantile([0.1, 0.9])), train.y, 1)[0])
    assert "was winsorized at percentiles 10 and 90" in found.html()


@pytest.mark.parametrize(
    ("names", "formula", "is_panel"),
    [
        ({}, "y ~ x", True),
        ({"firm": "nama", "year": "tahun"}, "y ~ x", True),
        ({"firm": "perlakuan"}, "y ~ x", False),
        ({"firm": "jenis"}, "y ~ x + jenis", False),
        ({"year": "suhu"}, "y ~ x", False),
    ],
)
def test_a_panel_is_recognised_and_an_experiment_is_not(names, formula, is_panel):
    frame = firms([20, 25, 30, 35, 40] if "suhu" in names.values() else TIMES["years"]).rename(columns=names)
    assert ("panel" in regreport.run({"models": formula}, frame).results["data"]) == is_panel
