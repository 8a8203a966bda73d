"""All that is done for one spec of a run. Whatever goes wrong becomes part of its entry."""

import traceback
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from regreport.batch.entries import Entry
from regreport.batch.finding import require_spec
from regreport.batch.groups.folders import remove_other_groups
from regreport.batch.spec_header import SpecHeader
from regreport.core.outcome import OUT_OF_MEMORY, Outcome
from regreport.core.problems import InputError, SetupError, chosen_options
from regreport.report.figures.drawing_process import DRAWING_PROCESS, drawing_aside
from regreport.report.formats import why_no_pdf
from regreport.spec.fields import LANGUAGES
from regreport.spec.report import FORMATS
from regreport.system.output.placing import Target, claim
from regreport.system.output.replacing import kept_notes
from regreport.system.secrets import hidden
from regreport.system.workers import ALONE, Workers, cores

if TYPE_CHECKING:
    from regreport.confine import Limits

DRAFT = {"monitor.keep": None}  # any override keeps a run out of the history, and this one does nothing else


@dataclass(frozen=True)
class Job:
    formats: Sequence[str] = ()
    languages: Sequence[str] = ()
    overrides: Mapping[str, Any] = field(default_factory=dict)
    limits: "Limits | None" = None  # for specs that are not trusted
    is_draft: bool = False  # stays out of any history

    @classmethod
    def of(cls, formats: Any, languages: Any, overrides: Mapping[str, Any] | None, limits: "Limits | None") -> "Job":
        """Raises InputError for options that would fail every spec."""
        chosen = chosen_options(formats, FORMATS, "format"), chosen_options(languages, LANGUAGES, "language")
        return cls(*chosen, dict(overrides or {}), limits)

    def __call__(self, target: Target, workers: Workers = ALONE) -> Entry:
        """The workers are for the spec's groups, or else a second one draws its figures."""
        entry = Entry(target.spec, target.folder)
        try:
            require_spec(target.spec)
            header = SpecHeader(target.spec, self.overrides, untrusted=self.limits is not None)
            entry = replace(entry, title=header.title, language=header.language)
            if header.has_groups:
                entry = self._groups(target, entry, workers)
            else:
                with drawing_aside() if self._draws_aside(header, workers) else nullcontext():
                    if "pdf" in (self.formats or header.formats) and (drawer := DRAWING_PROCESS.get()):
                        drawer.submit(why_no_pdf)  # so that it loads WeasyPrint while it waits for the first figure
                    job, lacking = self._without_lacking_pdf(header)
                    outcome = job._run(target, header.is_monitored)
                notes = kept_notes(remove_other_groups(target.folder, ()))  # from when the spec had `for_each`
                outcome = replace(outcome, warnings=[*outcome.warnings, *notes])
                entry = replace(entry, outcome=outcome, error=lacking or outcome.lacking)
            claim(target)
        except Exception as error:
            return self._told(_failed(entry, error), error)
        return self._told(entry, SetupError(entry.error)) if entry.error else entry

    def lost(self, target: Target, cause: str) -> Entry:
        """For a worker that died."""
        return self._told(Entry(target.spec, target.folder, error=cause), OSError(cause))

    def _told(self, entry: Entry, error: Exception) -> Entry:
        """The webhook hears of a failure, unless the run was not meant for the history."""
        if self.limits or self.overrides or self.is_draft:
            return entry
        from regreport.monitor.failure import tell_failure

        return replace(entry, error="\n".join(filter(None, [entry.error, *tell_failure(entry.spec, error)])))

    def _draws_aside(self, header: SpecHeader, workers: Workers) -> bool:
        has_report = set(self.formats or header.formats) != {"json"}
        has_models = "models" in header.content or "parts" in header.content
        return has_models and has_report and not self.limits and min(workers.count, cores()) > 1

    def _without_lacking_pdf(self, header: SpecHeader) -> tuple["Job", str]:
        """Where no PDF can be made, a monitored run says why, and still leaves some report to explain its alerts."""
        wanted = self.formats or header.formats
        if header.is_monitored and "pdf" in wanted and (lacking := why_no_pdf()):
            others = [kind for kind in wanted if kind in FORMATS and kind != "pdf"]
            return replace(self, formats=others or ["html"]), str(lacking)
        return self, ""

    def _run(self, target: Target, is_monitored: bool) -> Outcome:
        if self.limits:
            from regreport.confine import run_confined

            run = run_confined(target.spec, self.formats, self.languages, self.limits, self.overrides)
            return run.write_to(target.folder)
        from regreport import api

        overrides = {**DRAFT, **self.overrides} if self.is_draft and is_monitored else self.overrides
        return api.run_and_write(target.spec, target.output, self.formats, self.languages, overrides)

    def _groups(self, target: Target, entry: Entry, workers: Workers) -> Entry:
        if self.limits:
            from regreport.batch.confined import write_confined

            done = write_confined(target, self.formats, self.languages, self.limits, self.overrides)
        else:
            from regreport.batch.groups.running import run_groups

            groups = run_groups(target.spec, overrides=self.overrides)
            done = groups.write_to(target.folder, self.formats, self.languages, workers)
        return replace(entry, outcome=Outcome(done.files, done.warnings), problems=done.problems, error=done.lacking)


def _failed(entry: Entry, error: Exception) -> Entry:
    """Called while the error is being handled."""
    if isinstance(error, InputError):
        return replace(entry, problems=error.problems)
    if isinstance(error, SetupError | OSError):
        return replace(entry, error=str(error))
    if isinstance(error, MemoryError):
        return replace(entry, error=OUT_OF_MEMORY)
    return replace(entry, error=hidden(f"a fault in regreport itself\n{traceback.format_exc().rstrip()}"))
