"""regreport from Python. The command line is built on this."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.analysis.run import analyse, read_source
from regreport.api.combined import CombinedRun, results_of
from regreport.api.finished import WRITING_ORDER, Options, Run, SpecSource, failure_told, folder_of, turn
from regreport.core.outcome import Outcome
from regreport.core.problems import InputError, Problems
from regreport.data.source import Source
from regreport.report.templating.materials import load_materials
from regreport.report.user_text.loading import load_texts
from regreport.spec.load import LoadedSpec, load_spec
from regreport.spec.parts import load_parts
from regreport.system.files import is_confined, telling_reads

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["WRITING_ORDER", "Options", "Run", "SpecSource", "folder_of"]


def run(spec: SpecSource, data: "pd.DataFrame | None" = None, overrides: Mapping[str, Any] | None = None) -> Run:
    """Analyse a spec file or mapping; `data` replaces its data file, and `overrides` its values by their dotted keys.

    Raises InputError with every problem found.
    """
    with failure_told(spec, data is None and not overrides):
        return try_run(spec, data, overrides)


def try_run(spec: SpecSource, data: "pd.DataFrame | None" = None, overrides: Mapping[str, Any] | None = None) -> Run:
    """As `run`, but no webhook hears of a failure."""
    return run_loaded(load(spec, overrides), data)


def run_and_write(
    spec: SpecSource,
    output: str | os.PathLike[str] = "output",
    formats: Options = None,
    languages: Options = None,
    overrides: Mapping[str, Any] | None = None,
) -> Outcome:
    """What `regreport run` does for a spec that has its place. A monitored one takes its turn before it fetches."""
    with failure_told(spec, not overrides):
        loaded = load(spec, overrides)
        with turn(loaded, _is_kept(loaded, None) and not loaded.problems):
            outcome, lacking = run_loaded(loaded)._write(Path(output, loaded.name), formats, languages)
    return replace(outcome, lacking=str(lacking or ""))


def load(spec: SpecSource, overrides: Mapping[str, Any] | None) -> LoadedSpec:
    return load_spec(spec if isinstance(spec, Mapping) else Path(spec), overrides)


def run_loaded(loaded: LoadedSpec, data: "pd.DataFrame | Source | None" = None) -> Run:
    """As `run`, for a caller that holds the spec already, and perhaps the table that it names."""
    if loaded.spec.parts or loaded.lost("parts"):
        return _run_parts(loaded, data)
    problems = Problems(loaded.problems)
    if loaded.spec.for_each is not None:
        hint = "use `regreport run` or `regreport.run_groups`, or remove it to fit all rows together"
        problems.add(("for_each",), "a spec with `for_each` is an analysis for each group", hint)
    analysis = materials = None
    is_kept = _is_kept(loaded, data)
    inputs: set[Path] = set()
    # InputError is raised only when there are too many problems to go on, and they are all recorded.
    with suppress(InputError), telling_reads(lambda path: inputs.add(path.absolute())):
        with problems.at():
            if is_kept and loaded.spec.data.sql:
                from regreport.monitor.snapshot import in_kept_order

                data = in_kept_order(loaded, read_source(loaded, None, problems))
            analysis = analyse(loaded, data, problems)
        if analysis and loaded.spec.monitor:
            from regreport.monitor.review import check_monitor

            check_monitor(analysis, _has_history(loaded), problems)
        materials = load_materials(loaded, analysis.results if analysis else None, problems)
    if problems.found or analysis is None or materials is None:
        raise InputError(*loaded.document.locate(problems.found))
    finished = Run(analysis, materials, is_kept, inputs)
    if loaded.spec.monitor and not is_kept:
        from regreport.monitor.review import outside_history

        finished._tell(outside_history(analysis))
    return finished


def _run_parts(whole: LoadedSpec, data: object) -> Run:
    """Every part is tried, so that all their problems are told at once."""
    problems, parts, inputs = Problems(whole.problems), {}, set[Path]()
    if data is not None:
        problems.add(("parts",), "each of the `parts` reads its own data", "use one part's spec")
    with suppress(InputError), telling_reads(lambda path: inputs.add(path.absolute())):
        materials = load_materials(whole, None, problems)  # first, since every part would repeat the template's faults
        for name, part in load_parts(whole, problems).items():
            with problems.at():
                parts[name] = run_loaded(part)
        if not problems.found:
            materials = replace(materials, texts=load_texts(whole, results_of(parts), problems))
    if problems.found:
        raise InputError(*whole.document.locate(problems.found))
    return CombinedRun(whole, parts, materials, inputs)


def _has_history(loaded: LoadedSpec) -> bool:
    return loaded.spec.monitor is not None and bool(loaded.text) and not is_confined()


def _is_kept(loaded: LoadedSpec, data: "pd.DataFrame | Source | None") -> bool:
    """A run joins the history only if the spec's file alone describes it."""
    return _has_history(loaded) and data is None and not loaded.overrides
