"""The commands that run specs, check them and schedule them."""

import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import regreport
from regreport.cli import common
from regreport.core.outcome import DONE, gravest
from regreport.core.problems import InputError, printable

if TYPE_CHECKING:
    from regreport.batch.entries import Batch

specs_argument = click.argument("specs", nargs=-1, required=True, metavar="SPEC...", type=click.Path(path_type=Path))
set_option = click.option(
    "--set", "settings", multiple=True, metavar="KEY=VALUE", help="Replaces a value of the spec for this run."
)
untrusted_option = click.option(
    "--untrusted", is_flag=True, help="Confine each spec to its folder, with no network and limited time and memory."
)


@click.command(cls=common.Command)
@specs_argument
@click.option("--format", "formats", metavar="LIST", help="Any of html,pdf,docx,json. Default: the spec's formats.")
@click.option("--lang", "languages", metavar="LIST", help="Any of id,id-ipb,en. Default: the spec's languages.")
@click.option(
    "--template", metavar="NAME", help="assignment, thesis, tutorial, summary or your own. Default: the spec's."
)
@set_option
@common.output_option
@common.jobs_option
@click.option("--watch", is_flag=True, help="Build again whenever the spec or a file that it reads is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print how the run ended as JSON, for scripts.")
@untrusted_option
@common.caps_options
def run(
    specs: Sequence[Path],
    formats: str | None,
    languages: str | None,
    template: str | None,
    settings: Sequence[str],
    output: str,
    workers: "regreport.Workers",
    watch: bool,
    as_json: bool,
    limits: "regreport.Limits | None",
) -> None:
    """Write the results and the report of each spec, or of all those in a folder."""
    from regreport.batch.entries import Batch

    if watch and (as_json or limits):
        raise click.UsageError(f"--watch does not go with {'--json' if as_json else '--untrusted'}")
    try:
        overrides = _overrides(settings) | ({"report.template": template} if template else {})
        if watch:
            _watch(specs, Path(output), formats, languages, overrides)
            common.leave(DONE)
        batch = regreport.run_many(specs, output, formats, languages, overrides, limits, replace(workers, apart=True))
    except InputError as error:
        batch = Batch(problems=error.problems)
    _list_faults(batch)
    if as_json:
        common.echo(json.dumps(batch.as_json(), indent=1))
    elif batch.entries:
        _tell(batch)
    common.leave(batch.exit_status)


@click.command(cls=common.Command)
@specs_argument
@set_option
@untrusted_option
@common.caps_options
def check(specs: Sequence[Path], settings: Sequence[str], limits: "regreport.Limits | None") -> None:
    """List every problem in each spec and its data."""
    from regreport.batch.finding import find_targets, require_spec

    check_spec = partial(regreport.check_confined, limits=limits) if limits else regreport.check

    def report_on(spec: Path) -> None:
        require_spec(spec)
        if problems := check_spec(spec, overrides=_overrides(settings)):
            raise InputError(*problems)
        common.say(f"{spec}: no problems")

    common.leave(
        gravest(common.status_of(partial(report_on, target.spec)) for target in find_targets(specs, Path("output")))
    )


def _overrides(settings: Sequence[str]) -> dict[str, Any]:
    from regreport.spec.overrides import read_setting

    return dict(map(read_setting, settings))


def _watch(
    specs: Sequence[Path], output: Path, formats: str | None, languages: str | None, overrides: Mapping[str, Any]
) -> None:
    from regreport.batch.job import Job
    from regreport.batch.watching import watch

    with suppress(KeyboardInterrupt):
        for count, batch in enumerate(watch(specs, output, Job.of(formats, languages, overrides, None))):
            _list_faults(batch)
            if batch.entries:
                common.say(batch.summary())
            if count == 0:
                common.complain("Watching for saves; press Ctrl+C to stop.")


def _list_faults(batch: "Batch") -> None:
    """Among several specs, every line names its own."""
    lines = [*map(str, batch.problems), *(f"regreport: {text}" for text in (batch.error, *batch.warnings) if text)]
    for entry in batch.entries:
        whose = printable(f"{entry.spec}: ") if len(batch.entries) > 1 else ""
        listed = str(InputError(*entry.problems)).splitlines()
        lines += [line if line.startswith(whose.rstrip()) else whose + line for line in listed]
        lines += [f"regreport: {whose}{text}" for text in (entry.error, *entry.warnings) if text]
    for line in lines:
        common.complain(line)


def _tell(batch: "Batch") -> None:
    """A person who ran one spec is also shown its files, but not those of each of its groups."""
    entry = batch.entries[0]
    if sys.stdout.isatty() and len(batch.entries) == 1 and entry.outcome:
        for path in entry.outcome.written:
            if path.parent == entry.folder:
                common.say(path)
    common.say(batch.summary())


@click.command(cls=common.Command)
@common.spec_argument
@click.option(
    "--every", required=True, metavar="INTERVAL", help="hour, day, week, month, or an interval such as 15m or 6h."
)
@click.option("--at", metavar="HH:MM", help="The time of day, in UTC for github. Default: 06:00.")
@click.option(
    "--for",
    "scheduler",
    type=click.Choice(["cron", "systemd", "windows", "github"], case_sensitive=False),
    default="windows" if sys.platform == "win32" else "cron",
    help="The scheduler to print for. Default: windows on Windows, otherwise cron.",
)
@common.output_option
def schedule(spec: Path, every: str, at: str | None, scheduler: str, output: str) -> None:
    """Print a cron line, systemd timer, Windows task or GitHub workflow that runs a spec. Nothing is installed."""
    from regreport.batch.schedule import schedule_text

    # As bytes, since a scheduler reads UTF-8 whatever the terminal's encoding is.
    common.echo(schedule_text(spec, every, at, scheduler, Path(output)).removesuffix("\n").encode())
