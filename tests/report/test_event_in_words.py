"""A response of two words: its event is named, and the description says what it covers."""

import numpy as np
import pandas as pd

X = np.arange(40.0)
CHILDREN = pd.DataFrame({"status": np.where((X < 12) ^ (X % 5 == 0), "Stunting", "Normal"), "income": X})
MODEL = {"formula": "status ~ income", "fit": "logistic", "event": "Stunting"}
THESIS = {"report": {"template": "thesis"}}


def test_a_direction_is_towards_the_event_and_not_its_variable(report):
    spec = {"models": MODEL, "hypotheses": {"H1": {"term": "income", "direction": "negative"}}} | THESIS
    text = report(spec, CHILDREN, language="id").text
    assert "negatif terhadap kejadian status “Stunting”" in text and "status (Stunting)" not in text


def test_a_thesis_compares_the_means_of_the_two_categories(report):
    # Stunting has 0 to 11 without 0, 5 and 10, and also 15, 20, ..., 35: 176 in 14 rows. Normal has 604 in 26.
    text = report({"models": MODEL} | THESIS, CHILDREN, language="id").text
    assert "dari 12,571 pada kategori “Stunting” sampai 23,231 pada kategori “Normal”" in text


def test_correlations_speak_only_for_the_numeric_variables(report):
    data = {"y": X + X % 3, "a": X + X % 7, "b": X + X % 4, "g": np.repeat(["p", "q"], 20)}
    assert "Every numeric variable is significantly correlated" in report({"models": "y ~ a + b + g"}, data).text


def test_a_label_that_calls_it_an_event_is_not_doubled(report):
    text = report({"models": MODEL, "data": {"labels": {"status": "kejadian gizi"}}}, CHILDREN, language="id").text
    assert "peluang kejadian gizi “Stunting”" in text and "kejadian kejadian" not in text
