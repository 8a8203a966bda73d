"""The command that prints a schedule for the system's own scheduler."""

import sys
from pathlib import Path

import click

from regreport.cli.common import echo, finish, output_option


@click.command()
@click.argument("spec", type=click.Path(path_type=Path))
@click.option("--every", required=True, metavar="INTERVAL", help="hour, day, week, month, or such as 15m or 6h.")
@click.option("--at", metavar="HH:MM", help="The time of day, in UTC for github. Default: 06:00.")
@click.option(
    "--for",
    "scheduler",
    type=click.Choice(["cron", "systemd", "windows", "github"], case_sensitive=False),
    default="windows" if sys.platform == "win32" else "cron",
    show_default=True,
)
@output_option
def schedule(spec: Path, every: str, at: str | None, scheduler: str, output: str) -> None:
    """Print a cron line, systemd timer, Windows task or GitHub workflow that runs a spec. Nothing is installed."""
    from regreport.batch.schedule import schedule_text

    # As bytes, since a scheduler reads UTF-8 whatever the terminal's encoding is.
    finish([lambda: echo(schedule_text(spec, every, at, scheduler, Path(output)).removesuffix("\n").encode())])
