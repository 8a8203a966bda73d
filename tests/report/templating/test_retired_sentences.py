import regreport
from regreport.core.bundled import bundled
from regreport.report.document.catalogue import load_catalogue, without_form

RETIRED = (bundled("templates") / "locales" / "retired.txt").read_text("utf-8").splitlines()[1:]


def test_a_template_may_reword_a_sentence_that_is_not_printed(tmp_path, line):
    (tmp_path / "sentences").mkdir()
    (tmp_path / "report.html.j2").write_text('{% extends "assignment.html.j2" %}')
    (tmp_path / "sentences" / "en.yaml").write_text("".join(f"{key}: Reworded {{name}}\n" for key in RETIRED))
    spec = {"models": "y ~ x", "report": {"template": str(tmp_path), "figures": []}}
    assert "Reworded" not in regreport.run(spec, line).html("en")


def test_a_retired_key_is_not_given_to_a_new_sentence():
    assert set(map(without_form, load_catalogue("en"))).isdisjoint(RETIRED)
