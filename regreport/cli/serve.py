"""`regreport serve`: the page in the browser."""

import signal
import threading
from functools import partial
from pathlib import Path

import click

import regreport
from regreport.cli.common import Command, caps_options
from regreport.core.problems import InputError, Problem

STOPPING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has all four


@click.command(cls=Command)
@click.argument("spec", required=False, type=click.Path(path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port to listen on. Default: any that is free.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@caps_options
def serve(spec: Path | None, port: int, no_browser: bool, limits: "regreport.Limits") -> None:
    """Make a report in the browser, from a data file or an existing spec."""
    import webbrowser

    from regreport.batch.spec_header import SpecHeader
    from regreport.cli.examples import copy_example, lone_examples
    from regreport.web.server import listening

    if spec and "parts" in SpecHeader(spec, {}).content:
        raise InputError(Problem("the page edits one part at a time", "use one part's spec", file=str(spec)))
    _on_stopping(_stop)
    examples = {} if spec else {name: partial(copy_example, name) for name in lone_examples()}
    with listening(spec, port, limits, examples) as (url, serve_until_stopped):
        click.echo(url)
        click.echo("Buka alamat itu di browser. Biarkan jendela ini terbuka; Ctrl+C untuk berhenti.")
        click.echo("Open that address in a browser. Leave this window open; Ctrl+C stops.")
        if not no_browser:  # a browser in the terminal would not return
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        serve_until_stopped()


def _on_stopping(handler: "signal._HANDLER") -> None:
    for name in STOPPING_SIGNALS:
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:  # as under nohup
            signal.signal(getattr(signal, name), handler)


def _stop(*_: object) -> None:
    _on_stopping(signal.SIG_IGN)  # a second Ctrl+C would cut the tidying short
    raise SystemExit
