"""The kept runs of a spec. Only the history is read, so the data's source, and the spec itself, may be gone."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from regreport.core.problems import InputError, chosen_options, refuse
from regreport.monitor.changes import find_changes
from regreport.monitor.fault_alerts import fault_alerts
from regreport.monitor.record import Record
from regreport.monitor.replay import Replay, compare_results
from regreport.monitor.review import made_again
from regreport.monitor.snapshot import analysed_again
from regreport.monitor.store import UNTOLD, Damaged, Store
from regreport.report.templating.design import Design, load_design
from regreport.results.changes import Changes
from regreport.results.monitored import MonitoredRun
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.fields import LANGUAGES
from regreport.spec.load import LoadedSpec, records_of
from regreport.system.files import output_name, read_bytes
from regreport.system.output.names import RESULTS


@dataclass(frozen=True)
class Comparison:
    earlier: int
    later: int
    changes: Changes
    sentences: list[str]  # as in a report
    warnings: list[str]


class History:
    def __init__(self, spec: str | os.PathLike[str]) -> None:
        self.spec = Path(spec)
        self._store = Store(records_of(self.spec.parent, output_name(self.spec)))
        self._store.check_format()
        if not self._store.folder.is_dir():
            read_bytes(self.spec)  # a slip in the name is not an empty history

    @property
    def runs(self) -> list[Json]:
        """The oldest first. Every file is checked; a run whose record is lost has only `run`, `folder` and `damage`."""
        whole_data: set[str] = set()
        return [self._listed(number, whole_data) for number in self._store.numbers()]

    def results(self, run: int) -> Results:
        """The results.json of that run."""
        return self._store.results(self._record(run))

    def compare(self, earlier: int, later: int, language: str | None = None) -> Comparison:
        """What changed from one run to another, by default in the first language of the later one's spec."""
        from regreport.report.document.writer import Writer
        from regreport.report.sections.monitoring.changes import change_lines

        languages = chosen_options(language, LANGUAGES, "language")
        old, new = (self._record(number) for number in sorted((earlier, later)))
        analysis, stored = analysed_again(self._store, new, self.spec), self._store.results(new)
        warnings: list[str] = []
        changes = stored["changes"]  # as its report told them
        if not (changes and new.earlier and new.earlier["number"] == old.number):
            changes = find_changes(made_again(self._store, old, self._store.results(old), analysis, warnings), analysis)
        alerts, trend = fault_alerts(changes.get("faults", [])), [old.point, new.point]
        this_run = MonitoredRun(new.number, new.time, old.as_earlier(new.inputs), changes, alerts, trend)
        w = Writer(analysis, (languages or analysis.loaded.spec.language)[0], _design(analysis.loaded), this_run)
        return Comparison(old.number, new.number, changes, change_lines(w), warnings)

    def replay(self, run: int) -> Replay:
        """Computes a run again from its snapshot, and compares every result with the one that was kept."""
        record = self._record(run)
        kept = self._store.results(record, verified=False)  # so that a number that was tampered with is named
        replay = compare_results(run, kept, analysed_again(self._store, record, self.spec).results)
        if replay.is_confirmed:
            self._store.file(record, RESULTS)
        return replay

    def _record(self, number: int) -> Record:
        if number not in (numbers := self._store.numbers()):
            hint = f"it has runs from {numbers[0]} to {numbers[-1]}" if numbers else "it has none yet"
            raise refuse(f"no run {number} in the history of `{self.spec}`", hint)
        return self._store.record(number)

    def _listed(self, number: int, whole_data: set[str]) -> Json:
        store, folder = self._store, self._store.path(number)
        entry: Json = {"run": number, "folder": str(folder), "damage": None}
        try:
            record = store.record(number)
            entry |= {
                "time": record.time,
                **{key: record.trend.get(key) for key in ("model", "n", "r2", "rmse")},
                "differs": [key for key in ("data", "spec", "version") if record.earlier and record.earlier.get(key)],
                "has_news": record.has_news,
                "alerts": record.alerts,
                "is_untold": (folder / UNTOLD).exists(),
                "reports": [str(folder / name) for name in record.files if name.endswith(".html")],
                "data": [file.model_dump() for file in record.inputs.data],
                "versions": record.inputs.versions,
            }
            for name in record.files:
                store.file(record, name)
            for sha256 in sorted(record.inputs.digests - whole_data):
                store.data_file(record, sha256)
                whole_data.add(sha256)
        except Damaged as damage:
            entry["damage"] = str(damage)
        return entry


def history(spec: str | os.PathLike[str]) -> History:
    """The kept runs of a spec file."""
    return History(spec)


def _design(loaded: LoadedSpec) -> Design:
    try:
        return load_design(loaded)
    except InputError:  # the user's own template has since gone
        report = loaded.spec.report.model_copy(update={"template": loaded.spec.report.base, "sections": None})
        return load_design(replace(loaded, spec=loaded.spec.model_copy(update={"report": report})))
