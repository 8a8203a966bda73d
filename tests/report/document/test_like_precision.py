"""A coefficient is printed alike wherever it stands."""

import pandas as pd
import pytest
from bs4 import BeautifulSoup

import regreport


@pytest.mark.parametrize("template", ["assignment", "thesis"])
def test_the_equation_has_the_figures_of_its_table(template):
    # The line is 68.46984 + 0.04749 x, and the residuals are orthogonal to it.
    x, residuals = [0, 100, 200, 300], [1, -1, -1, 1]
    data = pd.DataFrame({"x": x, "y": [68.46984 + 0.04749 * a + e for a, e in zip(x, residuals, strict=True)]})
    page = regreport.run({"models": "y ~ x", "report": {"template": template, "figures": []}}, data).html("en")
    soup = BeautifulSoup(page, "html.parser")
    for place in (".equation mn", "td"):
        assert {"68.4698", "0.0475"} <= {element.get_text() for element in soup.select(place)}
