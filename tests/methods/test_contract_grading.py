"""Every registered method can be set and marked."""

import pytest

from tests.methods.cases import CASES, every_case, graded

pytestmark = pytest.mark.usefixtures("quickly")


@every_case
@pytest.mark.parametrize("variants", [{"method": "sample", "rows": 60}, {"method": "simulate"}], ids=str)
def test_the_default_questions_are_asked_and_marked(case, variants, tmp_path):
    (first, second), marks = graded(tmp_path, CASES[case], variants)
    assert len(first) > 1
    assert first | {"id": "2"} != second
    assert marks[[question for question in first if question != "id"]].astype(float).gt(0).all(axis=None)
