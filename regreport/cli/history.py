"""The command that lists, compares and replays the kept runs of a spec."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import regreport
from regreport.cli.common import Command, complain, echo, say, spec_argument
from regreport.core.outcome import headline
from regreport.core.problems import SetupError

if TYPE_CHECKING:
    from regreport.monitor.replay import Replay

MOST_DIFFERENCES = 20
LONGEST_VALUE = 60


@click.command(cls=Command)
@spec_argument
@click.option("--compare", nargs=2, type=int, metavar="A B", help="Say what changed between two runs.")
@click.option("--replay", type=int, metavar="N", help="Compute a run again from its snapshot, and check its numbers.")
@click.option("--lang", "language", metavar="NAME", help="The language of --compare. Default: the spec's first.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def history(
    spec: Path, compare: tuple[int, int] | None, replay: int | None, language: str | None, as_json: bool
) -> None:
    """List, compare or replay the kept runs of a monitored spec."""
    if compare and replay is not None:
        raise click.UsageError("give either --compare or --replay")

    def show(content: Any, lines: Sequence[str]) -> None:
        if as_json:
            echo(json.dumps(content, indent=1))
        for line in [] if as_json else lines:
            say(line)

    past = regreport.history(spec)
    if compare:
        comparison = past.compare(*compare, language)
        show(asdict(comparison), comparison.sentences)
        for warning in comparison.warnings:
            complain(f"regreport: {warning}")
    elif replay is not None:
        found = past.replay(replay)
        show(asdict(found) | {"is_confirmed": found.is_confirmed}, _replay_lines(found))
        if not found.is_confirmed:
            raise SetupError(f"run {replay} does not give the results that were kept")
    else:
        runs = past.runs
        show(runs, _table(runs) if runs else [f"{spec}: no runs yet; they are kept once the spec has `monitor:`"])


def _table(runs: list[dict[str, Any]]) -> list[str]:
    rows = [["run", "time", "rows", "model", "R2", "new", "notes"], *map(_row, runs)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return [*lines, f"Each run's results and report are in {Path(runs[0]['folder']).parent}"]


def _row(run: dict[str, Any]) -> list[str]:
    if "time" not in run:
        return [str(run["run"]), "", "", "", "", "", run["damage"]]
    count = len(run["alerts"])
    notes = [
        run["damage"],
        f"{count} alert{'s' if count > 1 else ''}" if count else None,
        run["has_news"] and headline(run["alerts"]),
        run["is_untold"] and "webhook not yet told",
    ]
    return [
        str(run["run"]),
        run["time"].replace("T", " "),
        f"{run['n']:,}",
        run["model"],
        "" if run["r2"] is None else f"{run['r2']:.3f}",
        ", ".join(run["differs"]),
        "; ".join(filter(None, notes)),
    ]


def _replay_lines(replay: "Replay") -> list[str]:
    lines = [f"{name} was {then} and is now {now}" for name, (then, now) in replay.versions.items()]
    if replay.is_confirmed:
        return [*lines, f"run {replay.run} is confirmed: all {replay.numbers:,} numbers are the same"]
    shown, more = replay.differences[:MOST_DIFFERENCES], len(replay.differences) - MOST_DIFFERENCES
    lines += [f"{found.path}: kept {_short(found.kept)}, now {_short(found.now)}" for found in shown]
    return [*lines, f"and {more:,} more; --json lists them all"] if more > 0 else lines


def _short(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}..."
