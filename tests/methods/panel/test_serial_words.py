"""The checks of a panel's errors say what their numbers mean."""

import numpy as np

from tests.methods.panel.test_doubts import firms

SPEC = {
    "data": {"panel": {"unit": "firm", "time": "year"}},
    "models": {"formula": "y ~ size + debt", "fit": "fixed_effects"},
    "report": {"template": "thesis"},
}


def test_the_autocorrelation_of_changes_ends_in_a_verdict(report):
    walks = np.random.default_rng(1).normal(size=(32, 5)).cumsum(axis=1).ravel()
    assert "is higher, so the errors are positively autocorrelated" in report(SPEC, firms(walks)).text


def test_a_unit_with_one_row_explains_the_degrees_of_freedom(report):
    assert "compares only the 31 units" in report(SPEC, firms().iloc[4:]).text
