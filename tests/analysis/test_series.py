"""Analyses in which a row follows another. The expected values are worked out with NumPy on the ordered rows."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError

MONTHS = ["Jan", "Feb", "Maret", "April", "Mei", "Juni", "Juli", "Agustus", "Sep", "Okt", "Nov", "Des"]
COCHRANE_ORCUTT = {"formula": "y ~ x", "fit": "cochrane_orcutt"}
NEWEY_WEST = {"formula": "y ~ x", "standard_errors": "newey_west"}
ORDERS = {"newest_first": np.arange(24)[::-1], "shuffled": np.random.default_rng(2).permutation(24)}
TIMES = {
    "date": {"Tanggal": pd.date_range("2024-03-01", periods=24).strftime("%Y-%m-%d")},
    "year": {"Tahun": np.arange(2000, 2024)},
    "year_and_month": {"Tahun": np.repeat([2022, 2023], 12), "Bulan": np.tile(np.arange(1, 13), 2)},
    "year_and_name_of_month": {"Tahun": np.repeat([2022, 2023], 12), "Bulan": MONTHS * 2},
    "year_and_quarter": {"year": np.repeat(np.arange(2018, 2024), 4), "Triwulan": ["I", "II", "III", "IV"] * 6},
    "quarter": {"when": [f"{2018 + i // 4}Q{i % 4 + 1}" for i in range(24)]},
    "counter": {"t": np.arange(1, 25)},
}


def series(rows=24, rho=0.8):
    draw = np.random.default_rng(5)
    x, errors = draw.uniform(1, 9, rows).round(2), draw.normal(size=rows)
    for row in range(1, rows):
        errors[row] += rho * errors[row - 1]
    return pd.DataFrame({"x": x, "y": (3 + 2 * x + errors).round(2)})


def firms():
    return series().assign(firm=np.repeat(["A", "B", "C"], 8), year=np.tile(np.arange(2016, 2024), 3))


def slope(x, y):
    known = np.isfinite(x)
    return pytest.approx(np.polyfit(np.asarray(x)[known], np.asarray(y)[known], 1)[0])


def estimate(model, term):
    return model["coefficients"][term]["estimate"]


def durbin_watson(frame):
    errors = (frame.y - np.polyval(np.polyfit(frame.x, frame.y, 1), frame.x)).to_numpy()
    return pytest.approx(np.sum(np.diff(errors) ** 2) / np.sum(errors**2))


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("times", TIMES)
def test_a_lag_is_the_period_before_in_any_order_of_the_file(fit, times, order):
    frame = series().assign(**TIMES[times])
    assert estimate(fit(frame.iloc[ORDERS[order]], "y ~ lag(x)"), "lag(x)") == slope(frame.x.shift(), frame.y)


@pytest.mark.parametrize("model", [COCHRANE_ORCUTT, NEWEY_WEST])
@pytest.mark.parametrize("order", ORDERS)
def test_the_remedies_for_autocorrelation_follow_time_too(analyse, model, order):
    frame = series().assign(**TIMES["date"])
    found, wanted = (analyse(rows, model)["models"]["model"] for rows in (frame.iloc[ORDERS[order]], frame))
    assert found["coefficients"]["x"] == pytest.approx(wanted["coefficients"]["x"])


def test_rows_stay_where_they_are_if_nothing_needs_their_order(fit):
    frame = series().assign(**TIMES["date"]).iloc[ORDERS["shuffled"]]
    assert fit(frame, "y ~ x")["tests"]["durbin_watson"]["statistic"] == durbin_watson(frame)


@pytest.mark.parametrize(
    "column", [{"tanggal lahir": TIMES["date"]["Tanggal"][::-1]}, {"time": np.arange(24)[::-1] ** 2}]
)
def test_a_birthday_or_a_measured_time_is_no_order(fit, column):
    frame = series().assign(**column)
    assert estimate(fit(frame, "y ~ lag(x)"), "lag(x)") == slope(frame.x.shift(), frame.y)


def test_the_specs_own_sort_has_the_last_word():
    frame = series().assign(**TIMES["year"])
    model = regreport.run({"data": {"sort": "-Tahun"}, "models": "y ~ lag(x)"}, frame).results["models"]["model"]
    assert estimate(model, "lag(x)") == slope(frame.x.shift(-1), frame.y)


def lag_slope(tmp_path, frame, **data):
    frame.to_csv(tmp_path / "data.csv", index=False)
    spec = {"data": {"path": str(tmp_path / "data.csv"), **data}, "models": "y ~ lag(x)"}
    return estimate(regreport.run(spec).results["models"]["model"], "lag(x)")


def with_cell(cells, cell):
    return [*cells[:7], cell, *cells[8:]]


DAYS, YEARS = TIMES["date"]["Tanggal"], np.arange(2000, 2024)
AMBIGUOUS = pd.date_range("2022-01-01", periods=24, freq="MS").strftime("%d/%m/%Y")
UNTIDY_TIMES = {
    "day_or_month_first": {"tgl": AMBIGUOUS},
    "impossible_date": {"tgl": with_cell(DAYS, "2024-03-32")},
    "blank_date": {"tgl": with_cell(DAYS, "")},
    "mistyped_date": {"tgl": with_cell(DAYS, "2042-03-08")},
    "mistyped_year": {"tahun": with_cell(YEARS, 2017)},
    "year_with_a_letter": {"tahun": with_cell(YEARS, "2OO7")},
    "months_with_no_year": {"nama": (MONTHS * 3)[5:29]},
    "numbered_months_with_no_year": {"bulan": (np.arange(24) + 3) % 12 + 1},
    "days_with_no_year": {"k": pd.date_range("2024-12-20", periods=24).strftime("%b %d")},
    "unnamed_years": {"": YEARS},
    "censuses": {"sensus": np.arange(1905, 2025, 5)},
    "school_terms": {"k": [f"{term} {year}/{year + 1}" for year in YEARS[:12] for term in ("Ganjil", "Genap")]},
    "year_from_july": {"year": np.repeat([2021, 2022], 12), "month": (MONTHS * 3)[6:30]},
    "weeks": {"k": [f"2023-{week:02}" for week in range(1, 25)]},
    "digits": {"k": DAYS.str.replace("-", "")},
    "serial_numbers": {"Tanggal": np.arange(45000, 45024)},
    "beside_row_numbers": {"tgl": DAYS, "time": np.arange(24) ** 2},
}


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("times", UNTIDY_TIMES)
def test_an_untidy_column_of_time_still_shows_which_way_the_rows_run(tmp_path, times, step):
    frame = series().assign(**UNTIDY_TIMES[times])
    assert lag_slope(tmp_path, frame[::step]) == slope(frame.x.shift(), frame.y)


def test_shuffled_dates_that_are_in_doubt_are_refused_with_advice_that_works(tmp_path):
    frame = series().assign(tgl=AMBIGUOUS)
    shuffled = frame.iloc[ORDERS["shuffled"]]
    with pytest.raises(InputError, match=r"in order of `tgl`.*dates: day_first"):
        lag_slope(tmp_path, shuffled)
    assert lag_slope(tmp_path, shuffled, dates="day_first") == slope(frame.x.shift(), frame.y)


@pytest.mark.parametrize("typed", ["2042-03-08", "2023-03-08", "2024-03-18"])
def test_a_mistyped_date_among_shuffled_rows_is_named(tmp_path, typed):
    frame = series().assign(tgl=with_cell(DAYS, typed)).iloc[ORDERS["shuffled"]]
    with pytest.raises(InputError, match=rf"\b{list(frame.index).index(7) + 1}\b.*written twice.*sort: \[tgl\]"):
        lag_slope(tmp_path, frame)
    ordered = frame.sort_values("tgl", kind="stable")
    assert lag_slope(tmp_path, frame, sort="tgl") == slope(ordered.x.shift(), ordered.y)


@pytest.mark.parametrize("months", [MONTHS * 2, [*range(1, 13)] * 2])
def test_jumbled_months_of_several_years_give_no_lag(tmp_path, months):
    frame = series().assign(bulan=months)
    with pytest.raises(InputError, match="several share one time"):
        lag_slope(tmp_path, frame.iloc[ORDERS["shuffled"]])
    mistyped = frame.assign(bulan=with_cell(months, months[1]))
    assert lag_slope(tmp_path, mistyped) == slope(frame.x.shift(), frame.y)


def test_years_written_once_and_newest_first_are_put_in_order(tmp_path):
    frame = series().assign(Tahun=["2022", *[""] * 11, "2023", *[""] * 11], Bulan=MONTHS * 2)
    assert lag_slope(tmp_path, frame.iloc[np.roll(np.arange(24), 12)]) == slope(frame.x.shift(), frame.y)


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("data", [{"derive": {"t": "a * 12 + b"}}, {"derive": {"year": "2000 + a", "month": "b"}}])
def test_a_derived_time_orders_the_rows(tmp_path, order, data):
    frame = series().assign(a=np.repeat([21, 22], 12), b=np.tile(np.arange(1, 13), 2))
    assert lag_slope(tmp_path, frame.iloc[ORDERS[order]], **data) == slope(frame.x.shift(), frame.y)


def test_a_sort_by_the_year_alone_is_completed_by_the_month(tmp_path):
    frame = series().assign(**TIMES["year_and_name_of_month"])
    assert lag_slope(tmp_path, frame[::-1], sort="Tahun") == slope(frame.x.shift(), frame.y)


@pytest.mark.parametrize("name", ["tahun masuk", "year built", "harga"])
def test_a_cross_section_with_years_in_it_keeps_its_order(tmp_path, name):
    draw = np.random.default_rng(4)
    frame = series().assign(**{name: draw.integers(2010, 2020, 24), "kelas": draw.choice(list("abcd"), 24)})
    assert lag_slope(tmp_path, frame) == slope(frame.x.shift(), frame.y)


@pytest.mark.parametrize("arrange", [lambda f: f, lambda f: f.sort_values(["year", "firm"]), lambda f: f[::-1]])
def test_cochrane_orcutt_takes_differences_inside_each_firm(fit, arrange):
    frame = firms()
    before, line = frame.groupby("firm")[["x", "y"]].shift(), np.polyfit(frame.x, frame.y, 1)
    for _ in range(300):
        now, then = (rows.y - np.polyval(line, rows.x) for rows in (frame, before))
        rho = (now * then).sum() / (then**2).sum()
        differences = (frame[["x", "y"]] - rho * before).dropna()
        line = np.polyfit(differences.x, differences.y, 1) / [1, 1 - rho]
    model = fit(arrange(frame), COCHRANE_ORCUTT)
    assert (model["n"], model["rho"], estimate(model, "x")) == pytest.approx((21, rho, line[0]))


def test_stacked_series_that_no_column_names_are_refused(fit):
    with pytest.raises(InputError, match="name each row's series"):
        fit(firms().drop(columns="firm"), COCHRANE_ORCUTT)


@pytest.mark.parametrize("data", [{}, {"sort": "year"}])
def test_newey_west_takes_each_firms_years_together(analyse, data):
    by_year = regreport.run({"data": data, "models": NEWEY_WEST}, firms().sort_values(["year", "firm"])).results
    wanted = analyse(firms(), NEWEY_WEST)["models"]["model"]["coefficients"]["x"]
    assert by_year["models"]["model"]["coefficients"]["x"] == pytest.approx(wanted)


def test_a_lag_is_refused_where_times_run_backwards_and_do_not_settle_the_order(fit):
    with pytest.raises(InputError, match="several share one time"):
        fit(series().assign(year=np.repeat([2023, 2022, 2021], 8)), "y ~ lag(x)")


@pytest.mark.parametrize("arrange", [lambda f: f, lambda f: f.sort_values(["year", "firm"]), lambda f: f[::-1]])
@pytest.mark.parametrize("kept", [None, "B"])
def test_a_lag_stays_inside_a_firm(arrange, kept):
    frame = firms()
    data = {"derive": {"before": "lag(x)"}, **({"filter": f'firm == "{kept}"'} if kept else {})}
    model = regreport.run({"data": data, "models": "y ~ before"}, arrange(frame)).results["models"]["model"]
    frame = frame[frame.firm == kept] if kept else frame
    assert estimate(model, "before") == slope(frame.groupby("firm").x.shift(), frame.y)


def test_a_lag_stays_inside_a_unit_whose_dates_are_its_own(fit):
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(np.arange(24).reshape(8, 3).T.ravel(), "D")
    frame = series().assign(patient=np.repeat([17, 4, 30], 8), visit=days)
    assert estimate(fit(frame, "y ~ lag(x)"), "lag(x)") == slope(frame.groupby("patient").x.shift(), frame.y)


@pytest.mark.parametrize("months", [MONTHS * 2, [*range(1, 13)] * 2])
def test_months_under_another_name_are_no_units(fit, months):
    frame = series().assign(year=np.repeat([2022, 2023], 12), masa=months)
    assert estimate(fit(frame, "y ~ lag(x)"), "lag(x)") == slope(frame.x.shift(), frame.y)


def test_years_stacked_in_the_wrong_order_are_one_series(fit):
    frame = series().assign(**TIMES["date"], part=np.repeat(["a", "b"], 12))
    found = fit(pd.concat([frame[12:], frame[:12]]), "y ~ lag(x)")
    assert estimate(found, "lag(x)") == slope(frame.x.shift(), frame.y)


def test_cases_to_predict_are_put_in_order_for_their_lag(tmp_path):
    frame = series().assign(**TIMES["year"])
    (tmp_path / "new.csv").write_text("Tahun,x\n2026,3\n2025,2\n2024,1\n")
    spec = {"models": "y ~ lag(x)", "predict": {"data": str(tmp_path / "new.csv")}}
    first, *later = regreport.run(spec, frame).results["models"]["model"]["predictions"]
    line = np.polyfit(frame.x[:-1], frame.y[1:], 1)
    assert first["fit"] is None
    assert [case["fit"] for case in later] == pytest.approx(np.polyval(line, [1, 2]))


@pytest.mark.parametrize("column", ["firm", "is_b"])
@pytest.mark.parametrize(
    ("expression", "within"),
    [("lag(x)", lambda x: x.shift()), ("scale(x)", lambda x: x / x.std()), ("x / mean(x)", lambda x: x / x.mean())],
)
def test_a_group_derives_from_its_own_rows(column, expression, within):
    frame = firms().sort_values(["year", "firm"]).drop(columns="year")
    derive = {"z": expression, "is_b": 'ifelse(firm == "B", "B", "other")'}
    groups = regreport.run_groups({"data": {"derive": derive}, "models": "y ~ z", "for_each": column}, frame)
    own = frame[frame.firm == "B"]
    assert estimate(groups["B"].results["models"]["model"], "z") == slope(within(own.x), own.y)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("condition", "members"), [("x > mean(x)", lambda x: x > x.mean()), ("x > lag(x)", lambda x: x > x.shift())]
)
def test_groups_that_all_the_rows_make_still_have_their_own_lags(condition, members, step):
    frame = series().assign(**TIMES["year"])
    spec = {"data": {"derive": {"z": "lag(y)", "high": condition}}, "models": "y ~ z", "for_each": "high"}
    own = frame[members(frame.x)]
    model = regreport.run_groups(spec, frame[::step])["TRUE"].results["models"]["model"]
    assert estimate(model, "z") == slope(own.y.shift(), own.y)


def test_a_filter_compares_with_the_groups_own_mean():
    frame = firms().assign(x=lambda rows: rows.x + 20 * (rows.firm == "C"))
    spec = {"data": {"filter": 'x > mean(x) - 2 & firm != "A"'}, "models": "y ~ x", "for_each": "firm"}
    groups, own = regreport.run_groups(spec, frame), frame[frame.firm == "B"]
    own = own[own.x > own.x.mean() - 2]
    assert list(groups) == ["B", "C"]
    assert estimate(groups["B"].results["models"]["model"], "x") == slope(own.x, own.y)


def test_a_lag_is_the_firms_own_where_the_groups_are_periods():
    frame = firms()
    spec = {"data": {"derive": {"z": "lag(x)", "late": "year > 2019"}}, "models": "y ~ z", "for_each": "late"}
    model = regreport.run_groups(spec, frame)["TRUE"].results["models"]["model"]
    late = frame.year > 2019
    assert estimate(model, "z") == slope(frame.groupby("firm").x.shift()[late], frame.y[late])


def split(frame, models, **spec):
    return regreport.run({"data": {"split": {"train": 0.5, "test": 0.5}}, "models": models, **spec}, frame)


def test_a_random_split_does_not_hide_autocorrelation():
    frame = series(80, 0.5)
    model = split(frame, "y ~ x", tests=["durbin_watson", "breusch_godfrey", "runs"]).results["models"]["model"]
    assert model["n"] == 40
    assert model["tests"]["durbin_watson"]["statistic"] == durbin_watson(frame)
    assert [test["all_rows"] for test in model["tests"].values()] == [80, 80, 80]
    assert model["assumptions"]["independence"]["passed"] is False


def test_rows_with_no_order_are_tested_as_they_were_fitted():
    frame = series(80, 0)
    run = split(frame, "y ~ x")
    training = frame[run.analysis.data.training]
    assert run.results["models"]["model"]["tests"]["durbin_watson"]["statistic"] == durbin_watson(training)


@pytest.mark.parametrize("model", [COCHRANE_ORCUTT, NEWEY_WEST])
def test_a_series_is_trained_on_its_earliest_rows(analyse, model):
    frame = series(80)
    found, wanted = split(frame, model).results, analyse(frame[:40], model)
    assert found["models"]["model"]["coefficients"] == wanted["models"]["model"]["coefficients"]


def test_stacked_series_are_trained_on_their_earliest_years():
    frame = firms()
    assert (split(frame, "y ~ lag(x)").analysis.data.training == (frame.year < 2020)).all()


def test_the_folds_of_a_series_are_unbroken_stretches(analyse):
    frame = series()
    halves = frame[:12], frame[12:]
    errors = [held.y - np.polyval(np.polyfit(rest.x, rest.y, 1), held.x) for held, rest in (halves, halves[::-1])]
    found = analyse(frame, NEWEY_WEST, cross_validation=2)["models"]["model"]["errors"]["cross_validation"]
    assert found["mse"] == pytest.approx(np.mean(np.concatenate(errors) ** 2))
