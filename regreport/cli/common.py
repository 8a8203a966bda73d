"""What the commands share: options, progress, and ending with the right status."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TextIO

import click

import regreport
from regreport.core.outcome import BAD_INPUT, DONE, FAILED, OUT_OF_MEMORY
from regreport.core.problems import InputError, SetupError, printable

if TYPE_CHECKING:
    from regreport.system.workers import Workers

LOST_OUTPUT = "regreport.lost_output"

spec_argument = click.argument("spec", type=click.Path(path_type=Path))
output_option = click.option(
    "--output", default="output", metavar="DIR", show_default=True, help="The folder that holds each spec's output."
)
jobs_option = click.option(
    "--jobs",
    "workers",
    type=click.IntRange(1),
    callback=lambda context, option, jobs: workers_for(jobs),
    metavar="N",
    help="How many cores to use. Default: all.",
)


def caps_options(command: Callable[..., None]) -> Callable[..., None]:
    """They reach the command as `limits`, which is None if it offers --untrusted and that is not given."""
    time = "Stop a confined spec after this long. Default: 120."
    memory = "Stop a confined spec that uses more than this. Default: 2048."

    @click.option("--time-limit", "seconds", type=float, metavar="SECONDS", help=time)
    @click.option("--memory-limit", "megabytes", type=int, metavar="MB", help=memory)
    @wraps(command)
    def with_limits(untrusted: bool = True, **options: Any) -> None:
        given = {name: cap for name in ("seconds", "megabytes") if (cap := options.pop(name)) is not None}
        if given and not untrusted:
            raise click.UsageError("--time-limit and --memory-limit need --untrusted")
        try:
            limits = regreport.Limits(**given) if untrusted else None
        except InputError as error:
            raise click.UsageError(str(error)) from None
        command(limits=limits, **options)

    return with_limits


def workers_for(jobs: int | None) -> "Workers":
    from regreport.system.workers import Workers, cores

    return Workers(jobs or cores(), _with_bar)


def _with_bar(results: Iterator[Any], total: int, label: str) -> Iterator[Any]:
    hidden = total < 2 or not sys.stderr.isatty()
    with click.progressbar(results, total, f"{label:<16}", hidden=hidden, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def say(line: object) -> None:
    echo(printable(str(line)))


def echo(text: str | bytes) -> None:
    """A reader that has seen enough, such as `head`, is no failure. Any other lost output is one, but ends no work."""
    try:
        click.echo(text)
    except OSError as error:
        _discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            complain(f"regreport: cannot write to the standard output: {error.strerror}")
            click.get_current_context().meta[LOST_OUTPUT] = True


def complain(text: object) -> None:
    try:
        click.echo(text, err=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Or Python would try again as it exits, and change the status."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123 (a device)
        os.dup2(nowhere.fileno(), stream.fileno())


class Command(click.Command):
    """Ends with the status of its failure, told in a few lines and not as a traceback."""

    def invoke(self, ctx: click.Context) -> NoReturn:
        leave(status_of(partial(super().invoke, ctx)))


def status_of(job: Callable[[], object]) -> int:
    try:
        job()
    except InputError as error:
        complain(error)
        return BAD_INPUT
    except (SetupError, OSError, MemoryError) as error:
        complain(f"regreport: {OUT_OF_MEMORY if isinstance(error, MemoryError) else error}")
        return FAILED
    return DONE


def leave(status: int) -> NoReturn:
    gc.freeze()  # or the interpreter spends a tenth of a second collecting what the system is about to free
    is_lost = LOST_OUTPUT in click.get_current_context().meta
    sys.exit(FAILED if is_lost and status == DONE else status)  # an alert's status is then all that tells of it
