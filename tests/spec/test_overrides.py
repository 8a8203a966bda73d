import pytest

from regreport.core.problems import InputError
from regreport.spec.load import load_spec
from regreport.spec.overrides import read_setting

SPEC = {"data": "a.csv", "models": "y ~ x", "tests": ["vif", "runs"], "alpha": 0.1}


def changed(*settings, spec=SPEC):
    return load_spec(spec, dict(map(read_setting, settings)))


def test_a_value_is_set_inside_a_shorthand():
    spec = changed("data.filter=x >= 2 & !z", "models.model.fit=huber", "tests.1=white", "alpha=").spec
    assert (spec.data.path, spec.data.filter) == ("a.csv", "x >= 2 & !z")
    assert (spec.models["model"].formula, spec.models["model"].fit) == ("y ~ x", "huber")
    assert (spec.tests, spec.alpha) == (["vif", "white"], 0.05)


def test_a_list_is_yaml_and_a_key_may_hold_dots():
    given = SPEC | {"data": {"units": {"Air.Flow": "l"}}}
    spec = changed("language=[en, id]", "data.units.Air.Flow=m3", spec=given).spec
    assert (spec.language, spec.data.units["Air.Flow"]["en"]) == (["en", "id"], "m3")


def test_a_bad_value_is_not_blamed_on_the_line_that_it_replaced(tmp_path):
    (path := tmp_path / "s.yaml").write_text("models: y ~ x\nalpha: 0.1\n")
    loaded = changed("alpha=7", spec=path)
    [problem] = loaded.document.locate(loaded.problems)
    assert (problem.key, problem.line) == (("alpha",), 0)


@pytest.mark.parametrize("setting", ["alpha", "alpha.x=1", "tests=[a"])
def test_a_setting_that_cannot_be_applied_is_refused(setting):
    with pytest.raises(InputError):
        changed(setting)


def test_an_address_given_alone_stays_an_address():
    loaded = changed("data.filter=x > 1", spec=SPEC | {"data": "https://example.org/a.csv"})
    assert (loaded.problems, loaded.spec.data.url) == ([], "https://example.org/a.csv")


def test_a_value_is_set_inside_a_monitor_that_is_only_switched_on():
    assert changed("monitor.keep=5", spec=SPEC | {"monitor": True}).spec.monitor.keep == 5
