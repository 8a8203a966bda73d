import pytest

from regreport.report.document.numbers import Numbers

ENGLISH, INDONESIAN = Numbers(".", ","), Numbers(",", ".")


@pytest.mark.parametrize(
    ("value", "english", "indonesian"),
    [
        (-6426.101, "−6,426.10", "−6.426,10"),
        (9.3322, "9.332", "9,332"),
        (0.00136117, "0.001361", "0,001361"),
        (1453067.8, "1,453,068", "1.453.068"),
        (0.99996, "1.000", "1,000"),
        (-3.16082e-15, "−3.161\u202f×\u202f10⁻¹⁵", "−3,161\u202f×\u202f10⁻¹⁵"),
        (0.0, "0", "0"),
        (None, "–", "–"),
    ],
)
def test_numbers_keep_four_digits_in_each_language(value, english, indonesian):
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
