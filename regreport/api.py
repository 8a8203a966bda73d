"""regreport from Python. The command line is built on this."""

import html
import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.analysis import tidy
from regreport.analysis.run import Analysis, analyse, read_source
from regreport.core.outcome import Outcome, log_warnings
from regreport.core.problems import InputError, Problems, SetupError, chosen_options
from regreport.data.source import Source
from regreport.report.formats import report_files
from regreport.report.templating.materials import Materials, load_materials
from regreport.results.monitored import FiredAlert, MonitoredRun
from regreport.results.plain import to_json
from regreport.results.whole import Results
from regreport.spec.fields import LANGUAGES
from regreport.spec.load import LoadedSpec, load_spec
from regreport.spec.report import FORMATS
from regreport.system.files import is_confined, telling_reads
from regreport.system.output.names import RESULTS
from regreport.system.output.placing import own_folder
from regreport.system.output.replacing import kept_notes, replace_results

if TYPE_CHECKING:
    import pandas as pd

SpecSource = str | os.PathLike[str] | Mapping[str, Any]
Options = str | Iterable[str] | None
WRITING_ORDER = ("html", "docx", "pdf")  # the format that may fail is last


class Run:
    """A finished analysis. Nothing is written until `write` is called."""

    def __init__(
        self, analysis: Analysis, materials: Materials, is_kept: bool = False, inputs: Collection[Path] = ()
    ) -> None:
        self.analysis = analysis
        self.materials = materials
        self.outcome: Outcome | None = None  # of the last `write`
        self._bare = analysis  # without what a monitored run adds to its results
        self._is_kept = is_kept
        self._inputs = inputs  # the files that it read, which no output may replace

    @property
    def results(self) -> Results:
        """What results.json holds."""
        return self.analysis.results

    @property
    def alerts(self) -> list[FiredAlert]:
        """Those that fired, each with an English `text`. Before `write`, those that would."""
        if self._is_kept and self.outcome is None:
            from regreport.monitor.review import alerts_due

            return alerts_due(self._bare)
        return self.materials.this_run.alerts if self.materials.this_run else []

    @property
    def models(self) -> "pd.DataFrame":
        """A row for each model."""
        return tidy.model_table(self.analysis)

    @property
    def coefficients(self) -> "pd.DataFrame":
        """A row for each coefficient of each model."""
        return tidy.coefficient_table(self.analysis)

    @property
    def observations(self) -> "pd.DataFrame":
        """A row for each observation of each model."""
        return tidy.stacked(tidy.observations(self.analysis))

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each case of `predict` under each model."""
        return tidy.stacked(tidy.predictions(self.analysis))

    def html(self, language: str | None = None) -> str:
        """The report, by default in the spec's first language."""
        from regreport.report.formats.html import render_html

        languages = chosen_options(language, LANGUAGES, "language") or self.analysis.loaded.spec.language
        return render_html(self.analysis, languages[0], self.materials)

    def write(
        self, output: str | os.PathLike[str] = "output", formats: Options = None, languages: Options = None
    ) -> list[Path]:
        """Write results and reports to `output/SPEC_STEM/`, by default in the spec's formats and languages.

        A monitored run joins its history, and `outcome` then says how it ended.
        Where no PDF can be made, the other files are written and then SetupError is raised.
        """
        spec = self.analysis.loaded.document.file
        with _failure_told(spec, self._is_kept), _turn(self.analysis.loaded, self._is_kept):
            outcome, lacking = self._write(folder_of(self.analysis.loaded, output), formats, languages)
        log_warnings(outcome.warnings)
        if lacking:
            raise lacking
        return outcome.written

    def _write(self, folder: Path, formats: Options, languages: Options) -> tuple[Outcome, SetupError | None]:
        loaded, recording = self.analysis.loaded, None
        if self._is_kept and loaded.spec.monitor:
            from regreport.monitor.recording import Recording

            recording = Recording(self._bare, loaded.spec.monitor)
            self._tell(recording.this_run)
        pages, files, lacking = self._made(formats, languages)

        def put() -> Outcome:
            kept = replace_results(folder, files, self._inputs)
            return Outcome([folder / name for name in files], warnings=kept_notes(kept))

        outcome = recording.finish(files[RESULTS], pages, put) if recording else put()
        alerts = self.materials.this_run.alerts if self.materials.this_run else []
        self.outcome = replace(outcome, alerts=list(map(dict, alerts)))
        return self.outcome, lacking

    def _tell(self, this_run: MonitoredRun) -> None:
        from regreport.monitor.review import with_monitoring

        self.analysis = replace(self._bare, results=with_monitoring(self._bare.results, this_run))
        self.materials = replace(self.materials, this_run=this_run if this_run.number or this_run.alerts else None)

    def render(self, formats: Options = None, languages: Options = None) -> tuple[dict[str, bytes], SetupError | None]:
        """The files that `write` would write, by name, and the reason if a PDF that was wanted is not among them."""
        return self._made(formats, languages)[1:]

    def _made(self, formats: Options, languages: Options) -> tuple[dict[str, str], dict[str, bytes], SetupError | None]:
        """With the HTML of each language first, which a history keeps whatever the report's format."""
        spec = self.analysis.loaded.spec
        wanted = chosen_options(formats, FORMATS, "format") or spec.report.formats
        chosen = chosen_options(languages, LANGUAGES, "language") or spec.language
        pages: dict[str, str] = {language: self.html(language) for language in chosen if set(wanted) != {"json"}}
        files = {RESULTS: to_json(self.results), **tidy.csv_files(self.analysis)}
        if spec.report.r_code:
            from regreport.report.formats.r import r_files

            files |= r_files(self.analysis)
        try:
            for kind in (kind for kind in WRITING_ORDER if kind in wanted):
                files |= report_files(pages, kind, self.materials.design.layout)
        except SetupError as lacking:
            return pages, files, lacking
        return pages, files, None

    def try_template(self) -> None:
        """Raises InputError for the faults of the user's own template, which show only as it is rendered."""
        if self.materials.design.templates.is_own:
            for language in self.analysis.loaded.spec.language:
                self.html(language)

    def __repr__(self) -> str:
        chosen = self.results["chosen"]
        return f"<regreport.Run {chosen}: {self.results['models'][chosen]['formula']}>"

    def _repr_html_(self) -> str:
        """In a frame, so that the report's styles leave the notebook alone."""
        style = "width:100%;height:40em;border:0;background:white"
        return f'<iframe sandbox title="regreport" style="{style}" srcdoc="{html.escape(self.html())}"></iframe>'


def run(spec: SpecSource, data: "pd.DataFrame | None" = None, overrides: Mapping[str, Any] | None = None) -> Run:
    """Analyse a spec file or mapping; `data` replaces its data file, and `overrides` its values by their dotted keys.

    Raises InputError with every problem found.
    """
    with _failure_told(spec, data is None and not overrides):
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
    with _failure_told(spec, not overrides):
        loaded = load(spec, overrides)
        with _turn(loaded, _is_kept(loaded, None) and not loaded.problems):
            outcome, lacking = run_loaded(loaded)._write(Path(output, loaded.name), formats, languages)
    return replace(outcome, lacking=str(lacking or ""))


def folder_of(loaded: LoadedSpec, output: str | os.PathLike[str]) -> Path:
    """Where the spec's files go: in a folder that no other spec has."""
    return own_folder(Path(loaded.document.file if loaded.text else loaded.name), output)


def load(spec: SpecSource, overrides: Mapping[str, Any] | None) -> LoadedSpec:
    return load_spec(spec if isinstance(spec, Mapping) else Path(spec), overrides)


def run_loaded(loaded: LoadedSpec, data: "pd.DataFrame | Source | None" = None) -> Run:
    """As `run`, for a caller that holds the spec already, and perhaps the table that it names."""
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


def _has_history(loaded: LoadedSpec) -> bool:
    return loaded.spec.monitor is not None and bool(loaded.text) and not is_confined()


def _is_kept(loaded: LoadedSpec, data: "pd.DataFrame | Source | None") -> bool:
    """A run joins the history only if the spec's file alone describes it."""
    return _has_history(loaded) and data is None and not loaded.overrides


@contextmanager
def _failure_told(spec: SpecSource, is_ordinary: bool) -> Iterator[None]:
    """Only a run that would have joined the history tells the spec's webhook."""
    try:
        yield
    except Exception as error:
        if is_ordinary and not isinstance(spec, Mapping):
            from regreport.monitor.failure import tell_failure

            tell_failure(Path(spec), error)
        raise


def _turn(loaded: LoadedSpec, is_kept: bool) -> AbstractContextManager[None]:
    if not is_kept:
        return nullcontext()
    from regreport.monitor.lock import turn_at

    return turn_at(loaded.records)
