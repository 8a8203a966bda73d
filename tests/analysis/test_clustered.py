"""Clustered standard errors: asked for, or set beside a plain fit of a panel."""

import shutil

import numpy as np
import pytest
import yaml
from scipy import stats

import regreport
from regreport.core.problems import InputError
from regreport.spec.report import BUILT_IN
from regreport.web.form.changes import apply_change
from tests.data.test_panel import PANEL, TIMES, firms
from tests.methods.test_contract import text_of
from tests.report.formats.r.support import Printed, disagreements, run_scripts, write
from tests.web.form.test_form import column, controls

CLUSTERED = {"formula": "y ~ x + z", "standard_errors": "clustered"}
PLAIN = {"models": "y ~ x + z", "hypotheses": {"H1": {"term": "x"}, "H2": {"term": "z"}}, "language": "en"}


def p_of_x(frame, by):
    x, count = np.column_stack([np.ones(len(frame)), frame.x, frame.z]), frame[by].nunique()
    weights = np.linalg.pinv(x)
    b = weights @ frame.y
    sums = (weights[1] * (frame.y - x @ b)).groupby(frame[by]).sum()
    variance = sums @ sums * count / (count - 1) * (len(x) - 1) / (len(x) - 3)
    return 2 * stats.t.sf(abs(b[1]) / variance**0.5, count - 1)


@pytest.mark.parametrize("by", ["firm", "sector"])
def test_the_tests_have_one_degree_of_freedom_less_than_there_are_clusters(by):
    model = CLUSTERED | ({} if by == "firm" else {"cluster": by})
    run = regreport.run({"data": {"panel": PANEL}, "models": model, "language": "en"}, firms())
    entry, count = run.results["models"]["model"], firms()[by].nunique()
    assert entry["coefficients"]["x"]["p_value"] == pytest.approx(p_of_x(firms(), by))
    assert entry["f"]["df2"] == count - 1
    assert f"With only {count} clusters" in run.html()


def test_the_form_offers_the_cluster_and_fills_in_a_panel():
    columns = [column(name) for name in ("y", "x", "firm", "year")]
    text = apply_change("data: d.csv\nmodels: y ~ x\n", "data/panel/unit", "firm", columns)
    assert yaml.safe_load(text)["data"] == {"path": "d.csv", "panel": PANEL}
    text = apply_change(text, "models/model/standard_errors", "clustered", columns)
    assert "models/model/cluster" in controls(text, columns)
    text = apply_change(text, "models/model/cluster", "year", columns)
    assert "cluster" not in apply_change(text, "models/model/standard_errors", "hc3", columns)


def test_clustering_needs_clusters():
    with pytest.raises(InputError, match="need clusters"):
        regreport.run({"models": CLUSTERED}, firms())


@pytest.mark.parametrize("template", BUILT_IN)
def test_a_hypothesis_that_clustering_loses_never_stands_alone(template):
    run = regreport.run(PLAIN | {"report": {"template": template}}, firms())
    first, text = run.results["hypotheses"]["H1"], text_of(run.html())
    assert first["supported"] and first["clustered"]["change"] == "lost"
    assert first["clustered"]["p_value"] == pytest.approx(p_of_x(firms(), "firm"))
    assert "cannot be taken as independent" in text
    assert "so the evidence for H1 is not enough" in text
    assert "H1 is supported" not in text


@pytest.mark.parametrize("template", BUILT_IN)
def test_an_opposite_finding_that_clustering_loses_is_not_asserted(template):
    is_rising = np.polyfit(firms().x, firms().y, 1)[0] > 0
    against = {"hypotheses": {"H1": {"term": "x", "direction": "negative" if is_rising else "positive"}}}
    run = regreport.run(PLAIN | against | {"report": {"template": template}}, firms())
    first, text = run.results["hypotheses"]["H1"], text_of(run.html())
    assert (first["outcome"], first["supported"], first["clustered"]["change"]) == ("opposite", False, "lost")
    assert "the opposite direction is not established either" in text
    assert "change no decision" not in text
    assert "a panel regression (pooled, fixed and random effects" in text
    assert "adding a lag" not in text


def test_a_summary_leads_with_what_survives_and_draws_clustered_intervals():
    run = regreport.run(PLAIN | {"report": {"template": "summary"}}, firms())
    interval, text = run.results["models"]["model"]["by_unit"]["comparable"]["x"], text_of(run.html())
    assert p_of_x(firms(), "firm") > 0.05 and interval["lower"] < 0 < interval["upper"]
    assert "with higher x" not in text
    assert "confidence interval, from clustered standard errors" in text


def test_winsorizing_keeps_the_unit():
    data = {"derive": {"x": "winsorize(x, 0.05)"}, "units": {"x": "tonnes"}}
    text = text_of(regreport.run(PLAIN | {"data": data}, firms()).html())
    assert "tonnes" in text


def test_a_test_that_finds_nothing_does_not_make_a_panel_independent():
    entry = regreport.run(PLAIN, firms().sort_values(["year", "z"])).results["models"]["model"]
    assert entry["tests"]["durbin_watson"]["passed"]
    assert entry["assumptions"]["independence"]["passed"] is None


def test_no_name_of_a_recognised_unit_is_written(tmp_path):
    files = regreport.run(PLAIN | {"report": {"r_code": True}}, firms()).write(tmp_path, ["html", "json"])
    assert files and not [path for path in files if b"FirmA" in path.read_bytes()]


@pytest.mark.skipif(not shutil.which("Rscript"), reason="Rscript is not on PATH")
def test_r_prints_the_same_figures(tmp_path):
    frame = firms(TIMES["quarters"]).sample(frac=0.9, random_state=1)
    data = {"panel": PANEL, "derive": {"z": "winsorize(z, 0.05)"}, "split": {"train": 0.8, "test": 0.2}}
    models = {
        "small": CLUSTERED | {"formula": "y ~ z", "cluster": "sector"},
        "large": CLUSTERED | {"formula": "y ~ x * z"},
        "newey": {"formula": "y ~ lag(x) + winsorize(x, 0.1)", "standard_errors": "newey_west"},
        "differenced": {"formula": "y ~ x", "fit": "cochrane_orcutt"},
    }
    cases = [{"firm": "FirmA", "year": f"Q{part} 2022", "x": part, "z": 0} for part in (4, 1, 2)]
    spec = {"data": data, "models": models, "compare": [["small", "large"]], "predict": {"rows": cases}}
    declared = write(spec | {"cross_validation": 3}, tmp_path / "a", frame)
    recognised = write(PLAIN, tmp_path / "b", firms())
    run_scripts([declared[1], recognised[1]])
    assert disagreements(*declared) == disagreements(*recognised) == []
    assert Printed((recognised[1] / "printed.txt").read_text()).has(p_of_x(firms(), "firm"), 1e-6)
