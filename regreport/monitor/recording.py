"""The steps of a monitored run. Once it is in the history, the next run makes up for any later step that fails."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from regreport.analysis.run import Analysis
from regreport.core.outcome import Outcome
from regreport.monitor.index import Index
from regreport.monitor.review import review
from regreport.monitor.snapshot import take_snapshot
from regreport.monitor.store import SPEC, Store
from regreport.monitor.webhook import tell_webhook
from regreport.results.monitored import MonitoredRun
from regreport.spec.monitor import Monitor
from regreport.system.output.names import RESULTS


class Recording:
    """Begun and finished under the history's lock. In between, the reports are rendered with `this_run`."""

    def __init__(self, analysis: Analysis, monitor: Monitor) -> None:
        self.name, self.monitor = analysis.loaded.name, monitor
        self.store, self.snapshot = Store(analysis.loaded.records), take_snapshot(analysis)
        self.store.tidy()
        self.index, self.review = Index(self.store), review(self.store, analysis, self.snapshot.inputs)
        run = self.review.record
        # The plots show the runs that will be left once the old ones are removed.
        trend = [*self.index.points_before(run.number), run.point][-(monitor.keep or 0) :]
        self.this_run = MonitoredRun(run.number, run.time, run.earlier, self.review.changes, run.alerts, trend)

    def finish(self, results: bytes, pages: Mapping[str, str], put: Callable[[], Outcome]) -> Outcome:
        """The `pages` are by language, and `put` writes the output folder."""
        store, monitor, record, is_new = self.store, self.monitor, self.review.record, self.review.is_new
        if is_new:
            if record.number in self.index.listed:  # a run of that number was removed by hand
                self.index.save()
            reports = {f"report.{language}.html": page.encode() for language, page in pages.items()}
            untold = bool(monitor.webhook and record.alerts)
            store.add(record, {SPEC: self.snapshot.spec, RESULTS: results, **reports}, self.snapshot.data, untold)
        else:
            store.keep_data(self.snapshot.data)
        try:
            outcome = put()
        finally:  # an alert matters even when the report cannot be written
            warnings = tell_webhook(store, monitor.webhook, self.name)
        old = sorted(set(store.numbers()[: -monitor.keep]) - set(store.untold())) if monitor.keep else []
        try:
            store.remove(old)
        except OSError as error:
            warnings.append(f"cannot remove old runs from `{store.runs}`: {error.strerror}")
        self.index.save(record, old)
        warnings = list(dict.fromkeys([*self.index.damage, *self.review.warnings, *warnings, *outcome.warnings]))
        return replace(outcome, run=record.number, is_unchanged=not is_new, has_news=record.has_news, warnings=warnings)
