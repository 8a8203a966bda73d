"""Centuries, months, and periods that are not dates."""

import numpy as np
import pytest

from regreport.data.preparing.chronology import sorting_order
from regreport.data.preparing.convert import from_words
from tests.data.reading.test_notation import table


@pytest.mark.parametrize(
    "years",
    [range(1950, 1990), range(1950, 1966), range(1940, 2012), range(1925, 1990), range(2020, 2046), [1970, 2024]],
)
def test_two_digit_years_stay_together(values, years):
    assert values(table(",", [f"17-08-{year % 100:02}" for year in years]))["a"] == [f"{y}-08-17" for y in years]


def test_years_that_fill_a_century_are_refused(values):
    assert "do not show their century" in values(table(",", [f"17-08-{year:02}" for year in range(100)]))["a"]


@pytest.mark.parametrize("layout", ["{} 22", "{} '22", "{}/22", "{}2022", "{}, 2022"])
def test_a_month_with_its_year_is_a_date(values, layout):
    assert values(table(",", [layout.format(month) for month in ("Dec", "Apr")]))["a"] == ["2022-12-01", "2022-04-01"]


def test_days_of_a_month_are_not_taken_for_years(values):
    cells = [f"Apr {day}" for day in range(20, 31)] + ["May 01"]
    assert values(table(",", cells))["a"] == cells


def test_a_factor_of_months_may_list_them_as_written(values):
    text = table(",", ["Dec 22", "Apr 22"])
    assert values(text, types={"a": {"reference": "Dec 22"}})["a"] == ["Dec 22", "Apr 22"]


@pytest.mark.parametrize(
    "levels",
    [
        ["Januari", "Februari", "Mei", "Agustus"],
        ["Q4 2021", "Q1 2022"],
        ["Q4 99", "Q1 00"],
        ["Triwulan IV 2021", "Triwulan I 2022", "Triwulan II 2022"],
        ["Semester 2 2021", "Semester 1 2022"],
        ["12/2021", "01/2022"],
        ["2022-9", "2022-10"],
        ["2022M9", "2022M10"],
        ["2022-W9", "2022-W10"],
        ["Mar 31", "Apr 1", "Apr 10"],
        ["Minggu ke-2", "Minggu ke-10"],
        ["Senin", "Jum'at", "Minggu"],
    ],
)
def test_periods_sort_by_the_calendar(levels):
    assert sorting_order(from_words(np.arange(len(levels), dtype=float), levels)) == levels


def test_other_words_and_an_order_that_the_spec_gave_are_left_alone():
    assert sorting_order(from_words(np.arange(2.0), ["Mei", "Budi"])) is None
    assert sorting_order(from_words(np.arange(2.0), ["Oct", "Jan"]).with_levels(["Oct", "Jan"])) is None


@pytest.mark.parametrize(
    "cells",
    [
        ["45292", "45383"],
        ["45292", "1 April 2024"],
        ["20240101", "20240401"],
        ["202401", "202404"],
        ["2024-01", "2024-04"],
        ["Q1 2024", "Triwulan II 2024"],
    ],
)
def test_the_type_date_reads_serial_numbers_and_periods(values, cells):
    assert values(table(",", cells), types={"a": "date"})["a"] == ["2024-01-01", "2024-04-01"]
