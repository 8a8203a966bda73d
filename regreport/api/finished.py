"""A finished analysis, and writing its files."""

import html
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regreport.analysis import tidy
from regreport.analysis.run import Analysis
from regreport.core.outcome import Outcome, log_warnings
from regreport.core.problems import SetupError, chosen_options
from regreport.report.formats import report_files
from regreport.report.templating.materials import Materials
from regreport.results.monitored import FiredAlert, MonitoredRun
from regreport.results.plain import to_json
from regreport.results.whole import Results
from regreport.spec.fields import LANGUAGES, Language
from regreport.spec.load import LoadedSpec
from regreport.spec.report import FORMATS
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
        self.loaded, self._analysis = analysis.loaded, analysis
        self.materials = materials
        self.outcome: Outcome | None = None  # of the last `write`
        self._bare = analysis  # without what a monitored run adds to its results
        self._is_kept = is_kept
        self._inputs = inputs  # the files that it read, which no output may replace

    @property
    def analysis(self) -> Analysis:
        return self._analysis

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
        return self._table(tidy.model_table)

    @property
    def coefficients(self) -> "pd.DataFrame":
        """A row for each coefficient of each model."""
        return self._table(tidy.coefficient_table)

    @property
    def observations(self) -> "pd.DataFrame":
        """A row for each observation of each model."""
        return self._table(lambda analysis: tidy.stacked(tidy.observations(analysis)))

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each case of `predict` under each model."""
        return self._table(lambda analysis: tidy.stacked(tidy.predictions(analysis)))

    def _table(self, make: Callable[[Analysis], "pd.DataFrame"]) -> "pd.DataFrame":
        return make(self.analysis)

    def html(self, language: str | None = None) -> str:
        """The report, by default in the spec's first language."""
        return self._page((chosen_options(language, LANGUAGES, "language") or self.loaded.spec.language)[0])

    def _page(self, language: Language) -> str:
        from regreport.report.formats.html import render_html

        return render_html(self.analysis, language, self.materials)

    def write(
        self, output: str | os.PathLike[str] = "output", formats: Options = None, languages: Options = None
    ) -> list[Path]:
        """Write results and reports to `output/SPEC_STEM/`, by default in the spec's formats and languages.

        A monitored run joins its history, and `outcome` then says how it ended.
        Where no PDF can be made, the other files are written and then SetupError is raised.
        """
        spec = self.loaded.document.file
        with failure_told(spec, self._is_kept), turn(self.loaded, self._is_kept):
            outcome, lacking = self._write(folder_of(self.loaded, output), formats, languages)
        log_warnings(outcome.warnings)
        if lacking:
            raise lacking
        return outcome.written

    def _write(self, folder: Path, formats: Options, languages: Options) -> tuple[Outcome, SetupError | None]:
        loaded, recording = self.loaded, None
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

        self._analysis = replace(self._bare, results=with_monitoring(self._bare.results, this_run))
        self.materials = replace(self.materials, this_run=this_run if this_run.number or this_run.alerts else None)

    def render(self, formats: Options = None, languages: Options = None) -> tuple[dict[str, bytes], SetupError | None]:
        """The files that `write` would write, by name, and the reason if a PDF that was wanted is not among them."""
        return self._made(formats, languages)[1:]

    def _made(self, formats: Options, languages: Options) -> tuple[dict[str, str], dict[str, bytes], SetupError | None]:
        """With the HTML of each language first, which a history keeps whatever the report's format."""
        spec = self.loaded.spec
        wanted = chosen_options(formats, FORMATS, "format") or spec.report.formats
        chosen = chosen_options(languages, LANGUAGES, "language") or spec.language
        pages: dict[str, str] = {language: self.html(language) for language in chosen if set(wanted) != {"json"}}
        files = {RESULTS: to_json(self.results), **self._data_files()}
        try:
            for kind in (kind for kind in WRITING_ORDER if kind in wanted):
                files |= report_files(pages, kind, self.materials.design.layout)
        except SetupError as lacking:
            return pages, files, lacking
        return pages, files, None

    def _data_files(self) -> dict[str, bytes]:
        files = {self.loaded.prefix + name: content for name, content in tidy.csv_files(self.analysis).items()}
        if self.loaded.spec.report.r_code:
            from regreport.report.formats.r import r_files

            files |= r_files(self.analysis)
        return files

    def try_template(self) -> None:
        """Raises InputError for the faults of the user's own template, which show only as it is rendered."""
        if self.materials.design.templates.is_own:
            for language in self.loaded.spec.language:
                self.html(language)

    def __repr__(self) -> str:
        chosen = self.results["chosen"]
        return f"<regreport.Run {chosen}: {self.results['models'][chosen]['formula']}>"

    def _repr_html_(self) -> str:
        """In a frame, so that the report's styles leave the notebook alone."""
        style = "width:100%;height:40em;border:0;background:white"
        return f'<iframe sandbox title="regreport" style="{style}" srcdoc="{html.escape(self.html())}"></iframe>'


def folder_of(loaded: LoadedSpec, output: str | os.PathLike[str]) -> Path:
    """Where the spec's files go: in a folder that no other spec has."""
    return own_folder(Path(loaded.document.file if loaded.text else loaded.name), output)


@contextmanager
def failure_told(spec: SpecSource, is_ordinary: bool) -> Iterator[None]:
    """Only a run that would have joined the history tells the spec's webhook."""
    try:
        yield
    except Exception as error:
        if is_ordinary and not isinstance(spec, Mapping):
            from regreport.monitor.failure import tell_failure

            tell_failure(Path(spec), error)
        raise


def turn(loaded: LoadedSpec, is_kept: bool) -> AbstractContextManager[None]:
    if not is_kept:
        return nullcontext()
    from regreport.monitor.lock import turn_at

    return turn_at(loaded.records)
