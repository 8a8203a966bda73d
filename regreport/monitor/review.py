"""A run set against those before it. Nothing here writes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from regreport.analysis.run import Analysis
from regreport.core.problems import InputError, Problems
from regreport.monitor.alerts import check_alerts, fired, is_on_changes, path_of, with_changes
from regreport.monitor.changes import Earlier, find_changes
from regreport.monitor.changes.faults import first_faults
from regreport.monitor.comparable import ComparableValues
from regreport.monitor.fault_alerts import fault_alerts
from regreport.monitor.record import Inputs, Record, as_stored
from regreport.monitor.snapshot import analysed_again, take_snapshot
from regreport.monitor.store import SPEC, Damaged, Store, now
from regreport.results.changes import Changes
from regreport.results.monitored import EarlierRun, FiredAlert, MonitoredRun, Monitoring, RunFigures
from regreport.results.paths import resolve
from regreport.results.whole import Results
from regreport.spec.monitor import Alert

MOST_COEFFICIENTS = 40


@dataclass(frozen=True)
class Review:
    record: Record
    changes: Changes | None
    is_new: bool
    warnings: list[str] = field(default_factory=list)


def review(store: Store, analysis: Analysis, inputs: Inputs) -> Review:
    numbers, warnings = store.numbers(), list[str]()
    number = max(numbers, default=0) + 1
    last, before = next(_whole_runs(store, numbers, warnings), (None, None))
    changes = comparable = None
    if last and before:
        if last.number == numbers[-1] and last.inputs == inputs:
            return Review(last, before.get("changes"), is_new=False)
        earlier = made_again(store, last, before, analysis, warnings)
        changes, comparable = find_changes(earlier, analysis), ComparableValues(earlier, analysis)
    alerts, results = _alerts(analysis), with_changes(analysis.results, changes)
    warnings += _unjudged(alerts, results)
    own = fired(alerts, results, before and with_changes(before, before.get("changes")), comparable)
    faults = changes["faults"] if changes else first_faults(analysis)
    record = Record(
        number=number,
        time=now(),
        inputs=inputs,
        earlier=last.as_earlier(inputs) if last else None,
        has_news=changes["has_news"] if changes else bool(faults),
        alerts=as_stored([*fault_alerts(faults), *own]),
        watched=[path_of(alert) for alert in alerts],
        trend=trend_point(analysis),
    )
    return Review(record, changes, True, warnings)


def trend_point(analysis: Analysis) -> RunFigures:
    """What the plots over all runs show of this one."""
    concluding = analysis.results["conclusion"]["model"]
    model = analysis.results["models"][concluding]
    rows = model["coefficient_findings"].items()
    known = [(name, [row["estimate"], row["lower"], row["upper"]]) for name, row in rows if row["estimate"] is not None]
    fitted = analysis.models[concluding]
    bases = {column.name: {*fitted.references(column.term).values()} for column in fitted.columns[:MOST_COEFFICIENTS]}
    return {
        "model": concluding,
        "method": model["fit"],
        "response": model["response"],
        "original_response": model["original_response"],
        "n": model["n"],
        "r2": model.get("r2"),
        "deviance_explained": model.get("deviance_explained"),
        "rmse": model["errors"]["train"]["rmse"],
        "coefficients": dict(known[:MOST_COEFFICIENTS]),
        "bases": {name: sorted(levels) for name, levels in bases.items() if levels},
    }


def alerts_due(analysis: Analysis) -> list[FiredAlert]:
    return review(Store(analysis.loaded.records), analysis, take_snapshot(analysis).inputs).record.alerts


def made_again(store: Store, record: Record, results: Results, analysis: Analysis, warnings: list[str]) -> Earlier:
    try:
        return Earlier(results, analysed_again(store, record, Path(analysis.loaded.document.file), predicts=False))
    except Damaged as damage:
        warnings.append(f"{damage}; only its results were compared")
        return Earlier(results, None)


def outside_history(analysis: Analysis) -> MonitoredRun:
    """With no earlier run, only the alerts on plain limits can fire."""
    return MonitoredRun(0, "", None, None, fired(_alerts(analysis), analysis.results, None, None), [])


def with_monitoring(results: Results, this_run: MonitoredRun) -> Results:
    """What results.json holds for a monitored spec. It has no time, so that the same runs give the same bytes."""
    run = this_run.earlier
    earlier = run and EarlierRun(number=run["number"], data=run["data"], spec=run["spec"], version=run["version"])
    monitor = Monitoring(run=this_run.number or None, earlier=earlier, alerts=this_run.alerts)
    return {**results, "monitor": monitor, "changes": this_run.changes}


def check_monitor(analysis: Analysis, has_history: bool, problems: Problems) -> None:
    store = Store(analysis.loaded.records)
    if has_history:
        store.check_format()
    alerts, results = _alerts(analysis), analysis.results
    if any(map(is_on_changes, alerts)):  # a run compared with itself shows what there can be
        results = with_changes(results, find_changes(Earlier(results, analysis), analysis))
    check_alerts(alerts, results, lambda path: has_history and _existed(store, path), problems)


def _unjudged(alerts: list[Alert], results: Results) -> list[str]:
    """A slip in a path into what changed may show only once that part has something to tell."""
    problems = Problems()
    check_alerts(list(filter(is_on_changes, alerts)), results, lambda _: False, problems)
    return [f"an alert was not judged: {replace(problem, key=())}" for problem in problems.found]


def _existed(store: Store, path: str) -> bool:
    numbers, warnings = store.numbers(), list[str]()
    for record, results in _whole_runs(store, numbers, warnings):
        with suppress(InputError):
            if path not in record.watched:
                resolve(results, path)
            return True
    return bool(numbers) and len(warnings) == len(numbers)  # damage must not stop a run


def _whole_runs(store: Store, numbers: list[int], warnings: list[str]) -> Iterator[tuple[Record, Results]]:
    """With their results, the latest first."""
    for number in reversed(numbers):
        try:
            record = store.record(number)
            store.file(record, SPEC)
            results = store.results(record)
        except Damaged as damage:
            warnings.append(str(damage))
        else:
            yield record, results


def _alerts(analysis: Analysis) -> list[Alert]:
    return analysis.loaded.spec.monitor.alerts if analysis.loaded.spec.monitor else []
