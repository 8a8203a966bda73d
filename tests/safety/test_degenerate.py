"""Every fit meets degenerate data with a clear message, or with a report that has no hole in it."""

import re

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.methods import FITS
from regreport.report.figures.draw import Painter
from regreport.spec.fields import LANGUAGES

X, Z, E = np.random.default_rng(1).normal(size=(3, 18))
STEPS = np.arange(18.0) % 6
RESPONSES = {"logistic": (X + 2 * E > 0) * 1.0, "poisson": np.round(np.exp(1 + X + E / 3)), "gamma": np.exp(X + E / 3)}
PERFECT = {"logistic": (STEPS > 2) * 1.0, "poisson": 2**STEPS, "gamma": 2**STEPS}
for values in (RESPONSES, PERFECT):
    values |= dict.fromkeys(("probit", "firth"), values["logistic"]) | {"negative_binomial": values["poisson"]}
# Each way to spoil the data, and the words that must then be in the message.
REFUSED = {
    "no rows": (lambda data: data[:0], "no rows"),
    "one row": (lambda data: data[:1], "at least 2 complete rows"),
    "more terms than rows": (lambda data: data[:2].assign(y=[0, 1]), "rows|above zero|positive|three or more"),
    "constant response": (lambda data: data.assign(y=1), "same in every row"),
    "one level": (lambda data: data.assign(z="a"), "`z` is `a` in every row"),
    "nothing known": (lambda data: data.assign(x=np.nan), "`x`"),
    "infinite predictor": (lambda data: data.assign(x=[np.inf, *X[1:]]), "`x`.* row 1"),
    "infinite response": (lambda data: data.assign(y=[-np.inf, *data.y[1:]]), "`y`.* row 1"),
    "huge predictor": (lambda data: data.assign(x=X * 1e300), "`x` reach"),
    "huge response": (lambda data: data.assign(y=data.y * 1e300), "`y` reach|which value of `y`"),
}
EITHER = {
    "three rows": lambda data, fit: data[2:5],
    "constant predictor": lambda data, fit: data.assign(x=2),
    "perfect": lambda data, fit: data.assign(x=STEPS, y=PERFECT.get(fit, 1 + 2 * STEPS)),
    "large": lambda data, fit: data.assign(x=X * 1e99),
}


def data_for(fit):
    y = np.digitize(X + E, [-0.5, 0.5]) * 1.0 if FITS[fit].has_categories else RESPONSES.get(fit, X + E)
    units = {"firm": np.arange(18) // 3, "year": 2001 + np.arange(18) % 3} if FITS[fit].is_panel else {}
    return pd.DataFrame({"y": y, "x": X, "z": Z, **units})


def steps_for(fit):
    return {"panel": {"unit": "firm", "time": "year"}} if FITS[fit].is_panel else {}


@pytest.mark.parametrize("fit", FITS)
@pytest.mark.parametrize("case", REFUSED)
def test_a_clear_message_from_a_frame_and_from_a_file(tmp_path, case, fit):
    spoil, words = REFUSED[case]
    data, models = spoil(data_for(fit)), {"formula": "y ~ x + z", "fit": fit}
    data.to_csv(tmp_path / "data.csv", index=False)
    if case == "huge response" and FITS[fit].has_categories:  # whose codes are only names
        assert regreport.check({"models": models}, data) == []
        return
    for steps, frame in ((steps_for(fit), data), (steps_for(fit) | {"path": tmp_path / "data.csv"}, None)):
        with pytest.raises(regreport.InputError, match=words):
            regreport.run({"models": models, "data": steps}, frame)


@pytest.mark.parametrize("size", [1e300, 1e-300])
@pytest.mark.parametrize("term", ["scale(x)", "poly(x, 2)", "I(x / sd(x))"])
def test_a_scale_is_not_learned_from_squares_that_overflow_or_vanish(term, size):
    with pytest.raises(regreport.InputError, match="`x` reach"):
        regreport.run({"models": f"y ~ {term}"}, pd.DataFrame({"y": E, "x": X * size}))


@pytest.mark.parametrize("fit", FITS)
@pytest.mark.parametrize("case", EITHER)
def test_a_message_or_a_whole_report(monkeypatch, case, fit):
    monkeypatch.setattr(Painter, "png", lambda painter, chart: b"")
    try:
        spec = {"models": {"formula": "y ~ x + z", "fit": fit}, "data": steps_for(fit)}
        run = regreport.run(spec, EITHER[case](data_for(fit), fit))
    except regreport.InputError as error:
        assert error.problems
        assert all(problem.hint and "nan" not in problem.cause for problem in error.problems)
        return
    for language in LANGUAGES:
        text = re.sub(r"<[^>]*>", "", run.html(language).partition("<body")[2])
        assert not re.search(r"\b(nan|NaN|None|inf)\b|=\s–|\(–\)", text)
