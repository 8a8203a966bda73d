"""Which files a confined spec may read."""

import os
from pathlib import Path

import pytest

import regreport
from regreport.system.files import confined_to

pytestmark = pytest.mark.skipif(os.name == "nt", reason="links and pipes need privileges there")

USES = {
    1: "data: '{}'\nmodels: mark ~ hours\n",
    4: "data: marks.csv\nmodels: mark ~ hours\npredict:\n  data: '{}'\n",
    5: "data: marks.csv\nmodels: mark ~ hours\nreport:\n  cover:\n    logo: '{}'\n",
}


def problems(path):
    with confined_to(path.parent):
        return regreport.check(path)


@pytest.mark.parametrize("line", USES)
@pytest.mark.parametrize(
    "name",
    [
        *("../secret_key.csv", "../secret_ke.csv", "../student/marks.csv", "{}/secret_key.csv", "{}/absent.csv", ".."),
        *("link.csv", "dangling.csv", "up/secret_key.csv", "up/secret_ke.csv", "loop/../link.csv", "through.csv"),
    ],
)
def test_every_way_out_gets_the_same_answer_at_its_line(spec, tmp_path, name, line):
    links = {"link.csv": "../secret_key.csv", "dangling.csv": "../absent", "up": "..", "loop": "loop"}
    for link, target in (links | {"through.csv": "loop/../up/secret_key.csv"}).items():
        Path("student", link).symlink_to(target)
    name = name.format(tmp_path)
    [problem] = problems(spec(USES[line].format(name)))
    assert (problem.line, problem.cause) == (line, f"`{Path('student', name)}` is outside the spec's folder")
    assert "secret" not in problem.hint


def test_a_spec_that_is_a_link_to_elsewhere_is_not_read(spec):
    Path("student/spec.yaml").symlink_to("../secret_key.csv")
    assert "outside" in problems(Path("student/spec.yaml"))[0].cause


@pytest.mark.parametrize("name", ["sub/../marks.csv", "sub/link.csv", "./marks.csv"])
def test_ways_that_stay_inside_are_open(spec, name):
    Path("student/sub").mkdir()
    Path("student/sub/link.csv").symlink_to("../marks.csv")
    assert problems(spec(USES[1].format(name))) == []


@pytest.mark.parametrize("line", USES)
def test_a_pipe_is_not_waited_for(spec, line):
    os.mkfifo("student/pipe.csv")
    assert "is not a file" in problems(spec(USES[line].format("pipe.csv")))[0].cause


def test_a_trusted_spec_may_leave_its_folder(spec):
    assert regreport.check(spec("data: ../secret_key.csv\nmodels: mark ~ classified\n")) == []


def test_a_link_in_the_specs_folder_does_not_steer_the_output(spec):
    Path("student/output").symlink_to("..")
    with pytest.raises(regreport.InputError, match="is a link"):
        regreport.ConfinedRun(spec(), {"results.json": b"{}"}).write("student/output")


def test_a_specs_name_does_not_steer_the_output(spec):
    [results, _] = regreport.run(spec().rename("student/...yaml")).write(formats="json")
    assert results == Path("output/report/results.json")
