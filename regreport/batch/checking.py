"""Every problem that a spec's commands would meet, found without writing anything."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.batch.spec_header import SpecHeader
from regreport.confine import USUAL_LIMITS, Limits, call_for_spec
from regreport.confine.wire import Answer
from regreport.core.problems import InputError, Problem

if TYPE_CHECKING:
    import pandas as pd

    from regreport.api import SpecSource


def check(
    spec: "SpecSource", data: "pd.DataFrame | None" = None, overrides: Mapping[str, Any] | None = None
) -> list[Problem]:
    """Every problem in a spec and its data, those of each group included; none if `regreport run` would succeed."""
    from regreport import api  # not above, since the caller of `check_confined` needs no numerical library

    try:
        if SpecHeader(spec if isinstance(spec, Mapping) else Path(spec), overrides or {}).has_groups:
            from regreport.batch.groups.running import run_groups

            return run_groups(spec, data, overrides).check()
        run = api.try_run(spec, data, overrides)
        run.try_template()
        if run.loaded.spec.assignment:
            from regreport.grading.assignment import load_assignment

            load_assignment(run)
    except InputError as error:
        return list(error.problems)
    return []


def check_confined(
    spec: str | os.PathLike[str], limits: Limits = USUAL_LIMITS, overrides: Mapping[str, Any] | None = None
) -> list[Problem]:
    """The same for a spec that someone else wrote, a passed cap included."""
    try:
        call_for_spec(partial(_raise_problems, Path(spec), dict(overrides or {})), Path(spec), limits)
    except InputError as error:
        return list(error.problems)
    return []


def _raise_problems(spec: Path, overrides: Mapping[str, Any]) -> Answer:
    if problems := check(spec, overrides=overrides):
        raise InputError(*problems)
    return Answer()
