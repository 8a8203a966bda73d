"""Whole specs against R 4.5. Beside each spec in cases/ is the part of results.json that R computed for it.

expected.R holds the R calls, and `make reference` runs it to write those files again.
"""

import json
import math
import shutil
import subprocess
from pathlib import Path

import pytest

import regreport

HERE = Path(__file__).parent
SPECS = sorted((HERE / "cases").glob("*.yaml"))


def mismatches(wanted, got, path=(), tolerance=1e-6):
    """Where `got` lacks or contradicts something in `wanted`. The key `~tolerance` loosens its own subtree."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        keys = [key for key in wanted if key != "~tolerance"]
        if path[-1:] == ("coefficients",) and keys != list(got):
            return [(path, keys, list(got))]
        tolerance = wanted.get("~tolerance", tolerance)
        pairs = [(key, wanted[key], got.get(key, "absent")) for key in keys]
    elif isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        pairs = zip(range(len(got)), wanted, got, strict=True)
    else:
        return [] if agree(wanted, got, path, tolerance) else [(path, wanted, got)]
    return [found for key, left, right in pairs for found in mismatches(left, right, (*path, key), tolerance)]


def agree(wanted, got, path, tolerance):
    if not {type(wanted), type(got)} <= {int, float}:
        return type(wanted) is type(got) and wanted == got
    # R takes some tests' p-values as 1 - p, which leaves no digits in a far tail.
    floor = 1e-12 if wanted == 0 or ("tests" in path and path[-1] == "p_value") else 0
    return math.isclose(wanted, got, rel_tol=tolerance, abs_tol=floor)


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.stem)
def test_results_equal_rs(spec):
    wanted = json.loads(spec.with_suffix(".json").read_text())
    assert mismatches(wanted, regreport.run(spec).results) == []


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_the_stored_values_are_those_that_r_gives(tmp_path):
    subprocess.run(["Rscript", HERE / "expected.R", tmp_path], cwd=HERE.parents[1], check=True)
    stored = {spec.stem: json.loads(spec.with_suffix(".json").read_text()) for spec in SPECS}
    fresh = {path.stem: json.loads(path.read_text()) for path in tmp_path.iterdir()}
    assert mismatches(stored, fresh) == []
    assert mismatches(fresh, stored) == []


@pytest.mark.parametrize(
    ("wanted", "got"),
    [
        ({"a": 1.0}, {"a": 1.00001}),
        ({"a": 1e-20}, {"a": 2e-20}),
        ({"a": None}, {}),
        ({"a": True}, {"a": 1}),
        ([1], [1, 2]),
        ({"coefficients": {"a": 1, "b": 2}}, {"coefficients": {"b": 2, "a": 1}}),
    ],
)
def test_the_comparer_sees_a_difference(wanted, got):
    assert mismatches(wanted, got)
