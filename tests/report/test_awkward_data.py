"""Whatever can be analysed must also be printed, in every language, with no hole in a sentence."""

import re

import numpy as np
import pytest

from regreport.spec.fields import LANGUAGES

RANDOM = np.random.default_rng(1)
X, Z, E = RANDOM.normal(size=(3, 30))
DATA = {
    "x": X,
    "z": Z,
    "y": X + E,
    "up": np.exp(X + E),
    "line": 1 + 2 * X,
    "one": np.ones(30),
    "tiny": 1e-12 * (X + E),
    "huge": 1e15 * Z,
    "gaps": np.where(np.arange(30) % 4, Z, np.nan),
    "g": ["a", "b", "c"] * 10,
    "h": ["p"] * 12 + ["q"] * 18,
    "lone": ["rare"] + ["common"] * 29,
    "flag": X > 0,
    "day": [f"2024-01-{day:02d}" for day in range(1, 31)],
    "i": np.arange(30),
}
STEPS = {
    "recode": {"h": {"p": "r"}},
    "types": {"day": "date", "lone": "text"},
    "sort": ["-x", "g"],
    "filter": "gaps < 1",
}
SPECS = {
    "perfect": {"models": {"a": "line ~ x", "b": {"formula": "line ~ x + z", "select": "forward"}}},
    "saturated": {"data": {"filter": "i < 3"}, "models": "y ~ x + z"},
    "one degree of freedom": {"data": {"filter": "i < 4"}, "models": "y ~ x + z"},
    "two rows": {"data": {"filter": "i < 2"}, "models": "y ~ 1"},
    "constant predictor": {"models": {"a": "y ~ one", "b": "y ~ x + one"}},
    "leverage one": {"models": "y ~ lone + x"},
    "extreme scales": {"models": "tiny ~ huge + x"},
    "interactions": {
        "models": {"a": "y ~ g * h * x", "b": "y ~ g:h", "c": "y ~ x:z + x:flag", "d": "y ~ poly(x, 2) * h"}
    },
    "no intercept": {"models": {"a": "y ~ 0 + x + z", "b": "y ~ x", "c": "flag ~ z"}, "choose": "adj_r2"},
    "rows and scales": {"models": {"a": "up ~ gaps", "b": "log(up) ~ x", "c": "y ~ x"}, "choose": "press"},
    "nothing selected": {"models": {"formula": "y ~ z", "select": {"method": "backward", "by": "bic"}}},
    "steps": {"data": STEPS, "models": "y ~ day + h", "tests": "all"},
    "grid": {"models": "sqrt(up) ~ x + z + g + h + flag", "predict": {"grid": ["g"], "interval": "confidence"}},
    "cases": {"models": {"a": "sqrt(up) ~ x", "b": "up ~ z"}, "predict": {"rows": [{"x": -9}, {"x": 9}]}, "tests": []},
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", SPECS)
def test_the_report_is_whole(report, name, language):
    text = report(SPECS[name], DATA, language).text
    assert not re.search(r"\b(nan|None|inf)\b|[{}]|= –|\(–\)| [.,;]( |$)(?<!~ \. )", text)


def test_a_perfect_fit_is_called_one_and_gets_no_verdict(report):
    text = report("line ~ x", DATA).text
    assert "The fit is perfect" in text
    assert not re.search("significant (at|positive|negative)|differs significantly|Do not reject", text)


def test_the_users_text_stays_text(report):
    attack = "<script>alert(1)</script>"
    spec = {
        "title": attack,
        "data": {"rename": {"x": attack}, "labels": {"y": attack + " $\\bad{$"}, "units": {"y": attack}},
        "models": {attack: f"y ~ `{attack}` + g", "b": "y ~ g"},
        "report": {
            "cover": {"authors": [attack], "course": attack},
            "text": {"discussion": attack + " ![x](file:///secret) [a](javascript:alert(1)) {{ chosen }}"},
        },
    }
    page = report(spec, {**DATA, "g": [attack, "b", "c"] * 10})
    assert not page.soup.select("script, img:not([src^='data:']), a[href^='javascript']")
    assert page.soup.h1.text == attack


def test_live_values_are_printed_in_the_reports_language(report):
    text = "R² *is* {{ models.chosen.r2 | percent }} on {{ models.model.n }} rows"
    spec = {"models": "y ~ x", "report": {"text": {"discussion": text}}}
    # The correlation of these values is 0.8.
    assert "R² is 64,00% on 4 rows" in report(spec, {"x": [1, 2, 3, 4], "y": [1, 3, 2, 4]}, "id").text
