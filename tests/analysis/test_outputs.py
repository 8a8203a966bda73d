import json

import pandas as pd
import pytest

import regreport
from regreport.core.problems import InputError
from regreport.results.paths import resolve

RESULTS = {"chosen": "m", "models": {"m": {"terms": ["a", "b"], "by": {"Air": {"x": 1}, "Air.Flow": {"x": 2}}}}}


@pytest.mark.parametrize(
    ("path", "value"), [("models.m.by.Air.x", 1), ("models.chosen.by.Air.Flow.x", 2), ("models.m.terms.1", "b")]
)
def test_a_path_names_a_value(path, value):
    assert resolve(RESULTS, path) == value


@pytest.mark.parametrize(
    ("path", "message"),
    [("models.m.term", "did you mean `terms`"), ("models.m.terms.2", "has 2 items"), ("chosen.x", "single value")],
)
def test_a_wrong_path_is_explained(path, message):
    with pytest.raises(InputError, match=message):
        resolve(RESULTS, path)


def test_the_files_hold_the_results_and_a_line_for_each_row(tmp_path):
    frame = pd.DataFrame({"group": list("aaabbc"), "y": [1, None, 3, 4, 8, 5]})
    run = regreport.run({"models": {"=nan, 1": "y ~ group"}, "predict": {"rows": [{"group": "b"}]}}, data=frame)
    files = {path.name: path for path in run.write(tmp_path, "json")}
    assert json.loads(files["results.json"].read_text("utf-8")) == run.results
    rows = pd.read_csv(files["observations.csv"])
    assert set(rows.model) == {"'=nan, 1"}
    assert rows.row.tolist() == [1, 3, 4, 5, 6]
    assert rows.residual.tolist() == pytest.approx([-1, 1, -2, 2, 0])
    assert rows.cooks_distance.isna().tolist() == [False] * 4 + [True]
    assert pd.read_csv(files["predictions.csv"]).fit.tolist() == [6]
