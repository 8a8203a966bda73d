"""The fixtures that tests of several packages share."""

import numpy as np
import pandas as pd
import pytest

import regreport
from regreport.core.bundled import bundled
from regreport.report.figures.draw import Painter
from tests.report.page import Page

DATA = bundled("specs") / "data"


@pytest.fixture
def cars():
    return pd.read_csv(DATA / "mtcars.csv").drop(columns="car")


@pytest.fixture
def air():
    return pd.read_csv(DATA / "airquality.csv")


@pytest.fixture
def line():
    """y follows x, and z is noise."""
    x = np.arange(1.0, 21)
    return pd.DataFrame({"x": x, "z": np.cos(x**2), "y": x + np.sin(x**2)})


@pytest.fixture
def analyse():
    return lambda frame, models, **spec: regreport.run({"models": models, **spec}, data=frame).results


@pytest.fixture
def fit(analyse):
    """The results of one model."""

    def results(frame, formula, select=None, **spec):
        model = {"formula": formula, "select": select} if select else formula
        return analyse(frame, model, **spec)["models"]["model"]

    return results


@pytest.fixture
def report(monkeypatch):
    """Renders a spec. Figures are drawn but not turned into pixels, which would take most of the time."""
    monkeypatch.setattr(Painter, "png", lambda painter, chart: painter.draw(chart) and b"")

    def render(spec, data=None, language="en"):
        spec = {"models": spec} if isinstance(spec, str) else spec
        return Page(regreport.run(spec, None if data is None else pd.DataFrame(data)).html(language))

    return render
