"""The spec's alerts, judged against the results of a run."""

import json
import math
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from regreport.core.phrases import phrase
from regreport.core.problems import InputError, Problems, listing, printable, refuse
from regreport.monitor.comparable import ComparableValues, Pair, value_or_none
from regreport.results.changes import Changes
from regreport.results.monitored import FiredAlert
from regreport.results.paths import resolve
from regreport.results.plain import Json
from regreport.results.whole import Results
from regreport.spec.assignment import read_amount
from regreport.spec.fields import pick
from regreport.spec.monitor import RULES, Alert
from regreport.spec.shorthands import TRUTHS

CLOSE = 1e-9  # relative; what arithmetic may lose
TERM_SEPARATOR = re.compile(r"[+,](?![^(]*\))")
WORDING = {
    "below": "{path} is {value}, below {limit}",
    "above": "{path} is {value}, above {limit}",
    "equals": "{path} is {value}",
    "changes_by": "{path} went from {before} to {value}, a change of {limit} or more",
    "missing": "{path} has no value in these results",
    "redefined": "{path} is {value}, but does not mean what it meant in the run before, so it was not judged",
}


def path_of(alert: Alert) -> str:
    return alert.value.strip()


def is_on_changes(alert: Alert) -> bool:
    return path_of(alert).partition(".")[0] == "changes"


def check_alerts(alerts: Sequence[Alert], results: Results, existed: Callable[[str], bool], problems: Problems) -> None:
    """A rule that cannot be judged is a slip, unless its path `existed` and has since gone."""
    for index, alert in enumerate(alerts):
        with problems.at("monitor", "alerts", index, "value"):
            try:
                value = resolve(results, alert.value)
            except InputError:
                if not (_may_come(alert, results) or existed(path_of(alert))):
                    raise
                continue
            for rule in _rules(alert) if value is not None else []:
                with problems.at("monitor", "alerts", index, rule):
                    _fires(alert, rule, Pair(None, value))


def _may_come(alert: Alert, results: Results) -> bool:
    """A part of what changed is null, or an empty list, for as long as there is nothing to tell."""
    parts = path_of(alert).split(".")
    for length in range(len(parts) - 1, 0, -1) if is_on_changes(alert) else []:
        with suppress(InputError):
            part = resolve(results, ".".join(parts[:length]))
            return part is None or (isinstance(part, list) and parts[length].isdecimal())
    return False


def with_changes(results: Results, changes: Changes | None) -> Results:
    """What the paths are looked up in. As in the results, `chosen` stands for the chosen model."""
    if changes:
        each: Json = dict.fromkeys(results["models"]) | changes["models"]
        changes = {**changes, "models": each | {"chosen": each[results["chosen"]]}}
    return {**results, "changes": changes}


def fired(
    alerts: Sequence[Alert], results: Results, earlier: Results | None, comparable: ComparableValues | None
) -> list[FiredAlert]:
    found = []
    for alert in alerts:
        plain = Pair(earlier and value_or_none(earlier, alert.value), value_or_none(results, alert.value))
        found += _judged(alert, plain, None if is_on_changes(alert) else comparable)
    return found


def _rules(alert: Alert) -> list[str]:
    return [rule for rule in RULES if getattr(alert, rule) is not None]


def _judged(alert: Alert, plain: Pair, comparable: ComparableValues | None) -> list[FiredAlert]:
    """A rule that cannot be judged fires in a way of its own, so that nothing goes unwatched in silence."""
    try:
        pairs = {rule: _pair_for(alert, rule, plain, comparable) for rule in _rules(alert)}
        found = [_entry(alert, rule, pair) for rule, pair in pairs.items() if pair and _fires(alert, rule, pair)]
    except InputError:  # a part of what changed is absent when there is nothing to tell
        return [] if is_on_changes(alert) else [_entry(alert, "missing", Pair(plain.before, None))]
    return found if all(pairs.values()) else [*found, _entry(alert, "redefined", plain)]


def _pair_for(alert: Alert, rule: str, plain: Pair, comparable: ComparableValues | None) -> Pair | None:
    if comparable is None or plain.now is None:
        return plain
    if rule == "changes_by":
        return comparable.pair(alert.value)
    return None if comparable.is_rebased(alert.value) else plain  # the limit was set for another contrast


def _entry(alert: Alert, rule: str, pair: Pair) -> FiredAlert:
    path, limit, value, before = path_of(alert), None, pair.now, pair.before
    if rule == "equals":
        limit = ", ".join(alert.equals or [])
    elif rule in RULES:
        limit, value, before = getattr(alert, rule), _size(value), _size(before)
    numbers = set(filter(_is_number, (value, before, limit)))
    # With too few digits, 0.59999 would be "0.6, below 0.6".
    digits = next(n for n in range(4, 18) if len({f"{number:.{n}g}" for number in numbers}) == len(numbers) or n == 17)
    shown = {"value": _shown(value, digits), "before": _shown(before, digits), "limit": _shown(limit, 15)}
    text = WORDING[rule].format(path=path, **shown) + ", with both runs fitted in the same form" * pair.is_restated
    text = printable(f"{own} ({text})" if (own := pick(alert.message, "en").strip()) else text)
    entry = FiredAlert(path=path, rule=rule, limit=limit, value=value, before=before, message=alert.message, text=text)
    return {**entry, "is_restated": True} if pair.is_restated else entry


def _size(value: Any) -> Any:
    return len(value) if isinstance(value, list) else value


def _fires(alert: Alert, rule: str, pair: Pair) -> bool:
    """Raises InputError if the rule does not suit such a value."""
    if rule == "equals":
        return _equals(pair.now, alert.equals or [])
    value, before, path = _size(pair.now), _size(pair.before), path_of(alert)
    if not _is_number(value):
        cause = phrase("`{rule}` needs a number, and `{path}` is {kind}", rule=rule, path=path, kind=_kind(value))
        raise refuse(cause, "name one of its parts" if isinstance(value, dict) else "use `equals`")
    if rule == "changes_by":
        return _is_number(before) and _has_moved(value, before, alert.changes_by or "0")
    return bool(value < alert.below if rule == "below" else value > alert.above)


def _has_moved(value: float, before: float, written: str) -> bool:
    """Any move away from zero is more than every share of it."""
    amount, is_share = read_amount(written)
    least = amount * abs(before) if is_share else amount
    return not math.isclose(value, before, rel_tol=CLOSE / 1000) and abs(value - before) >= least * (1 - CLOSE)


def _equals(value: Any, words: list[str]) -> bool:
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        items = {_term(str(item)) for item in value}
        parts = [part for word in words for part in ([word] if _term(word) in items else TERM_SEPARATOR.split(word))]
        return items == {_term(part) for part in parts}
    if value is None or isinstance(value, dict | list):
        raise refuse(phrase("`equals` cannot be judged on {kind}", kind=_kind(value)), "name one of its parts")
    if len(words) == 1:
        word = words[0].strip().casefold()
        if isinstance(value, str):
            return value.strip().casefold() == word
        if isinstance(value, bool) and word in TRUTHS:
            return value == TRUTHS[word]
        with suppress(ValueError):
            if _is_number(value) and math.isfinite(float(word)):
                return math.isclose(value, float(word), rel_tol=CLOSE)
    cause = phrase("the value is {kind}, so it can never equal this", kind=_kind(value))
    raise refuse(cause, phrase("it is now {shown}", shown=_shown(value)))


def _term(text: str) -> str:
    return "".join(text.split()).replace("`", "")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _kind(value: Any) -> str:
    kinds = {
        bool: phrase("true or false"),
        str: phrase("a word"),
        list: phrase("a list"),
        dict: phrase("a group of values"),
    }
    return next((name for kind, name in kinds.items() if isinstance(value, kind)), phrase("a number"))


def _shown(value: Any, digits: int = 4) -> str:
    if isinstance(value, float):
        return f"{value:.{max(digits, min(len(f'{abs(value):.0f}'), 15))}g}"
    if isinstance(value, list):
        return listing(value, 20) or "empty"
    return value if isinstance(value, str) else json.dumps(value)
