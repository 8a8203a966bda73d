"""The steps of a monitored run. Once it is in the history, the next run makes up for any later step that fails."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from regreport.analysis.run import Analysis
from regreport.core.outcome import Outcome
from regreport.monitor.index import Index
from regreport.monitor.review import Review, review
from regreport.monitor.snapshot import take_snapshot
from regreport.monitor.store import SPEC, Store
from regreport.monitor.webhook import tell_webhook
from regreport.results.monitored import MonitoredRun
from regreport.spec.monitor import Monitor

Files = Mapping[str, bytes]


def record_and_write(
    analysis: Analysis,
    monitor: Monitor,
    render: Callable[[MonitoredRun], tuple[Files, Files]],
    put: Callable[[Files], Outcome],
) -> Outcome:
    """Called under the history's lock. `render` gives the output folder's files, for `put`, and the history's."""
    store, snapshot = Store(analysis.loaded.records), take_snapshot(analysis)
    store.tidy()
    index, found = Index(store), review(store, analysis, snapshot.inputs)
    record = found.record
    files, kept = render(_this_run(found, index, monitor.keep))
    if found.is_new:
        if record.number in index.listed:  # a run of that number was removed by hand
            index.save()
        untold = bool(monitor.webhook and record.alerts)
        store.add(record, {SPEC: snapshot.spec, **kept}, snapshot.data, untold)
    else:
        store.keep_data(snapshot.data)
    try:
        outcome = put(files)
    finally:  # an alert matters even when the report cannot be written
        warnings = tell_webhook(store, monitor.webhook, analysis.loaded.name)
    old = sorted(set(store.numbers()[: -monitor.keep]) - set(store.untold())) if monitor.keep else []
    try:
        store.remove(old)
    except OSError as error:
        warnings.append(f"cannot remove old runs from `{store.runs}`: {error.strerror}")
    index.save(record, old)
    return replace(
        outcome,
        run=record.number,
        is_unchanged=not found.is_new,
        has_news=record.has_news,
        alerts=list(map(dict, record.alerts)),
        warnings=list(dict.fromkeys([*index.damage, *found.warnings, *warnings, *outcome.warnings])),
    )


def _this_run(found: Review, index: Index, keep: int | None) -> MonitoredRun:
    """The plots show the runs that will be left once the old ones are removed."""
    record = found.record
    trend = [*index.points_before(record.number), record.point][-(keep or 0) :]
    return MonitoredRun(record.number, record.time, record.earlier, found.changes, record.alerts, trend)
