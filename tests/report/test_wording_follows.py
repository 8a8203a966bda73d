"""A "therefore" follows only from the sentence before it."""

import pandas as pd
import pytest

from regreport.core.bundled import bundled

CARS = pd.read_csv(bundled("specs") / "data" / "mtcars.csv").drop(columns="car")
# In R, both slopes are significant: wt is -5.05 and qsec is 0.93.
STATED = {"H1": {"term": "qsec", "direction": "negative"}, "H2": {"term": "wt", "direction": "negative"}}


@pytest.mark.parametrize(
    ("language", "own_reason", "borrowed"),
    [
        ("en", "The result agrees with H2, which is supported.", "therefore support H2"),
        ("id", "Hasil uji sesuai dengan H2, sehingga hipotesis tersebut didukung.", "Dengan demikian, H2"),
    ],
)
def test_one_hypothesis_is_not_supported_because_another_failed(report, language, own_reason, borrowed):
    spec = {"models": "mpg ~ wt + qsec", "hypotheses": STATED, "report": {"template": "thesis"}}
    text = report(spec, CARS, language).text
    assert own_reason in text and borrowed not in text
