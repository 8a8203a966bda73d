"""How a run of several specs ended: for each, and in all."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from regreport.core.outcome import ALERT, BAD_INPUT, DONE, FAILED, Outcome, gravest, headline
from regreport.core.problems import MAX_PROBLEMS, Problem, listing
from regreport.system.output.names import RESULTS

if TYPE_CHECKING:
    from regreport.results.groups import ForEach, GroupResult
    from regreport.results.whole import Results

FORMAT = 1
FIT = ("formula", "n", "r2", "adj_r2", "deviance_explained", "aic")
WORDS = {"failed": "failed", "partial": "partly done", "alert": "with alerts", "changed": "changed"}


@dataclass(frozen=True)
class Entry:
    spec: Path
    folder: Path
    title: dict[Any, str] = field(default_factory=dict)  # by language
    language: str = "id"
    outcome: Outcome | None = None  # None if the run failed
    problems: Sequence[Problem] = ()  # in the spec or its data; beside an outcome, those of single groups
    error: str = ""  # any other failure

    @property
    def alerts(self) -> list[dict[str, Any]]:
        return self.outcome.alerts if self.outcome else []

    @property
    def warnings(self) -> list[str]:
        return self.outcome.warnings if self.outcome else []

    @property
    def exit_status(self) -> int:
        return BAD_INPUT if self.problems else FAILED if self.error else ALERT if self.alerts else DONE

    @property
    def status(self) -> str:
        if self.outcome is None:
            return "failed"
        if self.problems or self.error:
            return "partial"
        if self.alerts:
            return "alert"
        return "unchanged" if self.outcome.is_unchanged else "changed" if self.outcome.has_news else "done"

    @cached_property
    def _stored(self) -> dict[str, Any]:
        """What results.json holds; nothing after a failure, since the file is then an earlier run's."""
        with suppress(OSError, ValueError):
            return dict(json.loads((self.folder / RESULTS).read_bytes())) if self.outcome else {}
        return {}

    @property
    def results(self) -> "Results | None":
        """None for a spec with `for_each`."""
        return cast("Results", self._stored) if "conclusion" in self._stored else None

    @property
    def for_each(self) -> "ForEach | None":
        return self._stored.get("for_each")

    @property
    def fit(self) -> dict[str, Any] | None:
        """Of the model that the conclusion rests on."""
        if not self.results:
            return None
        chosen = self.results["conclusion"]["model"]
        return {"model": chosen, **{key: self.results["models"][chosen].get(key) for key in FIT}}

    @property
    def groups(self) -> dict[str, "GroupResult"]:
        return self.for_each["groups"] if self.for_each else {}

    @property
    def groups_done(self) -> int:
        return sum(bool(group["folder"]) for group in self.groups.values())

    @property
    def reports(self) -> list[Path]:
        """All that rest on this run's results, whether or not it had to write them again."""
        return sorted(self.folder.glob("report.*.*")) if self.outcome else []

    def as_json(self) -> dict[str, Any]:
        outcome = self.outcome or Outcome([])
        return {
            "spec": str(self.spec),
            "status": self.status,
            "exit_status": self.exit_status,
            "folder": str(self.folder),
            "written": list(map(str, outcome.written)),
            "reports": list(map(str, self.reports)),
            "fit": self.fit,
            "groups": {name: {"rows": own["rows"], "folder": own["folder"]} for name, own in self.groups.items()}
            or None,
            "run": outcome.run,
            "unchanged": outcome.is_unchanged,
            "news": outcome.has_news,
            "alerts": self.alerts,
            "warnings": self.warnings,
            "problems": _problems(self.problems),
            "error": self.error or None,
        }

    def summary(self) -> str:
        if self.outcome is None:
            count = len(self.problems)
            return f"failed with {count:,} problem{'s' * (count > 1)}" if count else "failed"
        outcome = self.outcome
        if outcome.is_unchanged:
            said = f"nothing changed since run {outcome.run}"
        elif outcome.run is not None:
            news = f"; {headline(outcome.alerts)}" if outcome.has_news else self._no_news() if outcome.run > 1 else ""
            said = f"run {outcome.run} written to {self.folder}{news}"
        # A lone spec's results can be large, and its summary needs them only if it has groups.
        elif any(path.parent != self.folder for path in outcome.written) and self.for_each:
            missing = self.for_each["rows_missing"]
            said = f"{self.groups_done:,} of {len(self.groups):,} groups written to {self.folder}"
            said += f"; {missing:,} row{'s' * (missing > 1)} in no group" if missing else ""
        else:
            said = f"{'partly ' if self.error else ''}written to {self.folder}"
        return "; ".join([said, *(f"ALERT: {alert['text']}" for alert in self.alerts)])

    def _no_news(self) -> str:
        found = self.results.get("changes") if self.results else None
        is_tested = found and any(model["is_tested"] for model in found["models"].values())
        is_untested = found and found["cause"] in ("data", "unknown") and not is_tested
        return "; no news, but the change could not be tested" if is_untested else "; no news"


@dataclass(frozen=True)
class Batch:
    entries: Sequence[Entry] = ()
    index: Path | None = None
    problems: Sequence[Problem] = ()  # of the command itself
    error: str = ""  # an index that could not be written
    warnings: Sequence[str] = ()  # of a file in the index's way

    @property
    def exit_status(self) -> int:
        own = BAD_INPUT if self.problems else FAILED if self.error else DONE
        return gravest([own, *(entry.exit_status for entry in self.entries)])

    def summary(self) -> str:
        """One line, in English."""
        if len(self.entries) < 2:
            return "".join(f"{entry.spec}: {entry.summary()}" for entry in self.entries) or "no spec was run"
        by_status: dict[str, list[Path]] = {}
        for entry in self.entries:
            by_status.setdefault(entry.status, []).append(entry.spec)
        counts = [f"{len(by_status[status]):,} {status}" for status in ("done", "unchanged") if status in by_status]
        counts += [
            f"{len(by_status[s]):,} {word} ({listing(by_status[s], 3)})" for s, word in WORDS.items() if s in by_status
        ]
        said = ", ".join(counts) if by_status.keys() != {"unchanged"} else "nothing changed"
        alerts = [f"ALERT in {entry.spec}: {alert['text']}" for entry in self.entries for alert in entry.alerts]
        return "; ".join([f"{len(self.entries):,} specs: {said}", *([f"see {self.index}"] * bool(self.index)), *alerts])

    def as_json(self) -> dict[str, Any]:
        """The document that `--json` prints."""
        return {
            "format": FORMAT,
            "exit_status": self.exit_status,
            "summary": self.summary(),
            "index": self.index and str(self.index),
            "problems": _problems(self.problems),
            "error": self.error or None,
            "warnings": list(self.warnings),
            "specs": [entry.as_json() for entry in self.entries],
        }


def _problems(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [asdict(problem) | {"key": list(problem.key), "text": str(problem)} for problem in problems][:MAX_PROBLEMS]
