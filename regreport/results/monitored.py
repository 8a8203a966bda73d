"""What a monitored run tells its report, as plain data."""

from dataclasses import dataclass

from regreport.results.plain import Json


@dataclass(frozen=True)
class MonitoredRun:
    number: int  # of this run, from 1; 0 for one that is outside the history
    time: str  # when it was recorded, in ISO 8601 with its offset
    # The run that it is compared with: its `number` and `time`, and whether the `data`, `spec` and `version` differ.
    earlier: Json | None
    changes: Json | None  # from `find_changes`
    # Each alert that fired: its `path`; its `rule`, which is below, above, equals, changes_by, missing, redefined or
    # fault; the rule's `limit` as it was written; the `value` now and `before`; and the user's `message` by language.
    alerts: list[Json]
    trend: list[Json]  # for each kept run, oldest first and this one last: `number`, `time` and its `trend_point`
