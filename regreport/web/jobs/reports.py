"""A spec's text, run as `regreport run` would run its file."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

from regreport import api
from regreport.confine.child import stop_if_unwanted
from regreport.confine.wire import Answer
from regreport.core.problems import InputError, Problems
from regreport.spec.load import load_spec
from regreport.system.files import read_bytes, telling_reads
from regreport.web.jobs.figures import figures_reused
from regreport.web.jobs.tables import last_run, source_of


def report(text: str, name: str, language: str | None, patience: float) -> Answer:
    with figures_reused(patience) as allowance:
        run = _run(text, name)
        page = run.html(language)
    return Answer({"html": page, "results": run.results, "pending": allowance.blanks})


def files(text: str, name: str, formats: Sequence[str], languages: str | None) -> Answer:
    with figures_reused():
        made, lacking = _run(text, name).render(formats, languages)
    return Answer({"lacking": str(lacking or "")}, made)


def named_files(text: str, name: str) -> Answer:
    """A template reads its parts only as it is rendered, and needs no figures for that."""
    sought: set[Path] = set()
    with telling_reads(sought.add), figures_reused(0):
        api.run_loaded(load_spec(Path(name), unsaved=text)).try_template()
    found = [path for path in sorted(sought) if path.is_file()]
    return Answer(files={Path(os.path.normpath(path)).as_posix(): read_bytes(path) for path in found})


def rehearse(template: str, language: str) -> Answer:
    """A small report, after which its code, sentences, templates and fonts are loaded."""
    rows = np.arange(24.0)
    frame = pd.DataFrame({"y": rows + 3 * np.sin(rows), "x": rows, "z": np.cos(2 * rows)})
    spec = {"models": {"a": "y ~ z", "b": {"formula": "y ~ .", "select": "backward"}}, "choose": "b"}
    with figures_reused():
        api.run(spec | {"report": {"template": template, "figures": ["normality"]}}, frame).html(language)
    return Answer()


def _run(text: str, name: str) -> api.Run:
    """The same text is run again for its figures, for another language and for a download."""
    loaded, source = load_spec(Path(name), unsaved=text), None
    with suppress(InputError):  # the run meets these problems again, and lists them with all the others
        source = source_of(loaded, Problems())
    if source and (text, name) in last_run:
        return last_run[text, name]
    last_run.clear()
    stop_if_unwanted()
    other_files: list[Path] = []
    with telling_reads(other_files.append):
        run = api.run_loaded(loaded, source)
    if source and not other_files:  # a template, a text or a logo may have changed by the next time
        last_run[text, name] = run
    stop_if_unwanted()
    return run
