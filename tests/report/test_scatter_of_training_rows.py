"""An event in words is plotted for the fitted rows only."""

import numpy as np


def test_a_plot_of_the_training_rows_says_so(report):
    x = np.arange(60.0)
    data = {"y": np.where((x < 25) ^ (x % 4 == 0), "ill", "well"), "x": x, "z": x % 7}
    spec = {"data": {"split": {"train": 0.8, "test": 0.2}}}
    text = report(spec | {"models": {"formula": "y ~ x", "fit": "logistic", "event": "ill"}}, data).text
    assert "of observations (training rows)" in text and "its reading use the training rows alone" in text
    assert "its reading use" not in report(spec | {"models": "z ~ x"}, data).text
