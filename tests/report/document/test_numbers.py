import pytest

from regreport.report.document.numbers import Numbers, with_same_decimals

ENGLISH, INDONESIAN = Numbers(".", ","), Numbers(",", ".")


@pytest.mark.parametrize(
    ("value", "english", "indonesian"),
    [
        (-6426.101, "−6,426.10", "−6.426,10"),
        (9.3322, "9.332", "9,332"),
        (905.0851, "905.09", "905,09"),
        (0.17634, "0.176", "0,176"),
        (0.00136117, "0.00136", "0,00136"),
        (1453067.8, "1,453,068", "1.453.068"),
        (0.99996, "1.000", "1,000"),
        (-3.16082e-15, "−3.161\u202f×\u202f10⁻¹⁵", "−3,161\u202f×\u202f10⁻¹⁵"),
        (0.0, "0", "0"),
        (None, "–", "–"),
    ],
)
def test_numbers_keep_three_digits_or_more_in_each_language(value, english, indonesian):
    assert (ENGLISH.number(value), INDONESIAN.number(value)) == (english, indonesian)


@pytest.mark.parametrize(
    ("p", "alpha", "shown"),
    [
        (0.80512, 0.05, "0.8051"),
        (0.049996, 0.05, "0.049996"),
        (0.050004, 0.05, "0.050004"),
        (0.0, 0.05, "<\u00a00.0001"),
        (1.0, 0.05, ">\u00a00.9999"),
        (5e-5, 1e-6, "0.000050"),
    ],
)
def test_a_p_value_is_never_zero_and_stays_on_its_side_of_alpha(p, alpha, shown):
    assert ENGLISH.p_value(p, alpha) == shown


def test_rounding_never_claims_a_limit_was_reached():
    assert ENGLISH.statistic(9.9997, limit=10) == "9.9997"
    assert ENGLISH.share(0.999994) == "0.99999"
    assert ENGLISH.percent(0.999994) == "99.999%"
    assert ENGLISH.fixed(-0.0001, 2) == "0.00"


@pytest.mark.parametrize(
    ("digits", "values", "shown"),
    [
        (None, [-6426.1012, 9.3322, 0.0, None], ["−6,426.101", "9.332", "0.000", "–"]),
        (None, [905.0851, 0.04709], ["905.0851", "0.0471"]),
        (None, [1453067.8, 52538.3], ["1,453,068", "52,538"]),
        (None, [45e6, 12.346, 0.00136], ["45,000,000.00", "12.35", "0.00136"]),
        (None, [1.5, 2.5, 0.00549], ["1.5000", "2.5000", "0.0055"]),
        (None, [*[1.5] * 19, 0.0123], [*["1.500"] * 19, "0.012"]),
        (3, [104.8661, 0.0054], ["104.8661", "0.0054"]),
        (3, [104.8661, 0.0014], ["104.8661", "0.0014"]),
        (3, [104.8661, 0.00042], ["104.86610", "0.00042"]),
    ],
)
def test_a_column_has_one_number_of_decimals_and_loses_no_small_figure(digits, values, shown):
    assert with_same_decimals([Numbers(digits=digits).number(value) for value in values]) == shown


def test_a_column_keeps_its_counts_its_bounds_and_each_side_of_alpha():
    n = Numbers(digits=3)
    column = [n.count(47), n.p_value(1e-9, 0.05), n.p_value(0.04996, 0.05), n.p_value(0.25, 0.05), n.percent(0.5)]
    assert with_same_decimals(column) == ["47", "<\u00a00.001", "0.04996", "0.25000", "50.00%"]
    assert with_same_decimals([n.brief(342), n.brief(8.5)]) == ["342.0", "8.5"]


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [(6.25, 1, "6.3"), (-3.5625, 3, "−3.563"), (2.675, 2, "2.68"), (100 * 0.145, 0, "15"), (6.2499999, 1, "6.2")],
)
def test_a_tie_is_rounded_up(value, decimals, text):
    assert Numbers().fixed(value, decimals) == text


def test_two_figures_of_one_measure_have_like_decimals():
    assert ENGLISH.alike(7.9521, 11.7612) == ["7.95", "11.76"]
    assert ENGLISH.alike(-0.00361, 0.03104, None) == ["−0.0036", "0.0310", "–"]


def test_an_estimate_its_error_and_its_limits_have_like_decimals():
    n = Numbers(digits=3)
    rows = [(58.3941, 11.6439), (-1.02751, 0.4), (5.028e-5, 0.000152)]
    decimals = n.decimals_of(rows)
    assert [n.estimated(decimals, *row) for row in rows] == [
        ["58.394", "11.644"],
        ["−1.028", "0.400"],
        ["0.00005", "0.00015"],
    ]
    decimals = ENGLISH.decimals_of([(12.5, 2), (0.04749, 0.01)])
    assert ENGLISH.estimated(decimals, 12.5, 2, 8.4, 16.6) == ["12.5000", "2.0000", "8.4000", "16.6000"]


def test_a_faint_statistic_is_a_bound_only_among_ordinary_ones():
    assert with_same_decimals([*map(ENGLISH.statistic, (0.25, 0.00045))]) == ["0.250", "<\u00a00.001"]
    assert with_same_decimals([*map(ENGLISH.statistic, (0.002, 0.00045))])[1] == "4.5\u202f×\u202f10⁻⁴"
