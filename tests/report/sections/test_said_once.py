"""A curve, and a product of two columns, from the abstract to the conclusion."""

import numpy as np

AT = np.arange(60.0)
X, Z = 1 + AT % 10, 1 + AT // 10
CROSSED = {"x": X, "z": Z, "y": 5 + 2 * X + Z - 0.5 * X * Z + np.sin(2.4 * AT)}
ARCH = {"x": X, "y": 30 - (X - 6) ** 2 + np.sin(2.4 * AT)}


def test_a_derived_product_is_told_as_an_interaction(report):
    text = report({"data": {"derive": {"xz": "x * z"}}, "models": "y ~ x + z + xz"}, CROSSED).text
    assert "linear regression with interaction terms" in text and "polynomial" not in text
    assert text.count("How y goes with x depends on z.") == 2  # the abstract and the conclusion


def test_the_powers_of_a_variable_have_no_beta(report):
    assert "Beta" not in report({"models": "y ~ x + I(x^2)"}, ARCH).text
    table = report({"models": "y ~ x + I(x^2) + z"}, ARCH | {"z": Z}).table("Coefficients of")
    assert [bool(row["Beta"]) for row in table.values()] == [False, False, False, True]


def test_the_conclusion_gives_the_peak_before_the_test_of_the_square(report):
    models = {"line": "y ~ x", "curve": "y ~ x + I(x^2)"}
    text = report({"models": models, "compare": [["line", "curve"]], "choose": "aic"}, ARCH).text
    assert text.rindex("rises to a peak") < text.rindex("is a significant improvement")


def test_a_thesis_has_one_name_for_a_p_value(report):
    text = report({"models": "y ~ x * z", "report": {"template": "thesis"}}, CROSSED).text
    assert "Sig. < " in text and "p < " not in text and "p = " not in text
