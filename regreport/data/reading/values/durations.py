"""Lengths of time and times of day, such as 1:23:45, as numbers."""

import re

DURATION = re.compile(
    r"(?ai)(?P<minus>-)?(?:(?P<days>\d{1,6}) days?,? )?(?P<first>\d{1,6}):(?P<second>[0-5]\d)(?::(?P<third>[0-5]\d))?"
    r"(?:[.,](?P<fraction>\d{1,9}))?(?: ?(?P<half>[ap]m)| wita?| wib)?"
)
SPELLED = re.compile(  # 1 jam 30 menit, 2h 5m
    r"(?ai)(?=\d)(?:(?P<hours>\d{1,6}) ?(?:jam|j|hours?|hrs?|h),? ?)?"
    r"(?:(?P<minutes>\d{1,6}) ?(?:menit|mnt|minutes?|mins?|m),? ?)?"
    r"(?:(?P<seconds>\d{1,6}) ?(?:detik|dtk|seconds?|secs?|s))?"
)


def duration(parts: re.Match[str], has_hours: bool) -> float:
    """In the unit of the first part, so 1:30 is 1.5. Where the column `has_hours`, two parts are minutes."""
    first, second, fraction = int(parts["first"]), int(parts["second"]), float(f"0.{parts['fraction'] or 0}")
    if parts["half"]:
        first = first % 12 + 12 * (parts["half"].lower() == "pm")
    first += 24 * int(parts["days"] or 0)
    if parts["third"]:
        size = (3600 * first + 60 * second + int(parts["third"]) + fraction) / 3600
    else:
        size = (60 * first + second + fraction) / (3600 if has_hours else 60)
    return -size if parts["minus"] else size


def is_in_minutes(parts: re.Match[str]) -> bool:
    """Whether a text of two parts cannot be a time of day."""
    return int(parts["first"]) > 24 or bool(parts["fraction"])


def spelled_seconds(parts: re.Match[str]) -> float:
    return sum(size * int(parts[unit] or 0) for unit, size in (("hours", 3600), ("minutes", 60), ("seconds", 1)))
