"""The results are what their types say."""

import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import regreport
from regreport.cli import main
from regreport.core.bundled import bundled
from regreport.results.plain import to_json
from regreport.results.schema import results_schema
from tests.results.strict import departures

SPECS = [*bundled("specs").glob("*.yaml"), *(Path(__file__).parents[1] / "reference" / "cases").glob("*.yaml")]


@pytest.mark.parametrize("spec", sorted(SPECS), ids=lambda spec: f"{spec.parent.name}-{spec.stem}")
def test_results_fit_the_schema_and_are_plain(spec):
    results = regreport.run(spec).results
    assert departures(results) == []
    assert json.loads(to_json(results)) == results


def test_an_unknown_key_or_a_wrong_type_would_be_noticed():
    results = regreport.run(bundled("specs") / "sim2.yaml").results
    results["models"]["model"]["anova"]["total"]["df"] = "many"
    results["choice"]["surprise"] = 1
    found = " ".join(departures(results))
    assert "anova.total.df" in found
    assert "surprise" in found


def test_the_schema_file_is_current():
    printed = CliRunner().invoke(main, ["schema", "--results"]).output
    assert (bundled("specs") / "results.schema.json").read_text("utf-8") == printed, "run `make schema`"


def test_no_two_types_share_a_name():
    titles = [
        definition["title"] for name, definition in results_schema()["$defs"].items() if "Shift" not in name
    ]  # generic
    assert [title for title, count in Counter(titles).items() if count > 1] == []


def test_the_comparison_of_groups_fits_the_schema(tmp_path):
    spec = {"data": str(bundled("specs") / "data" / "mtcars.csv"), "models": "mpg ~ wt", "for_each": "am"}
    regreport.run_groups(spec).write(tmp_path, "json")
    results = json.loads((tmp_path / "report" / "results.json").read_text("utf-8"))
    assert results["for_each"]["groups"].keys() == {"0", "1"}
    assert departures(results) == []
