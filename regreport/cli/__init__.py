"""The command line. Each command imports what it needs when it runs."""

import gc
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

import regreport
from regreport.cli.common import Command, echo, say
from regreport.cli.grading import assign, grade
from regreport.cli.history import history
from regreport.cli.running import check, run, schedule
from regreport.cli.serve import serve


@click.group(
    context_settings={"help_option_names": ["-h", "--help"]},
    commands=[run, check, schedule, assign, grade, history, serve],
)
@click.version_option(regreport.__version__, prog_name="regreport")
def main() -> None:
    """A YAML spec in, a finished regression report out."""
    # Most of a short run is imports, which make many objects and no garbage.
    gc.set_threshold(200_000, 20, 20)
    # Regression matrices are tall and thin; BLAS threads cost more on them than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a log file on Windows has no ≤, and no letters but Latin ones
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command(cls=Command)
@click.argument("data", type=click.Path(path_type=Path))
def init(data: Path) -> None:
    """Write a commented spec for a data file to the current folder."""
    from regreport.cli.init import write_spec

    path = write_spec(data, Path())
    say(path)
    say(f"Next: regreport run {path.name}")


@main.command(cls=Command)
@click.argument("name", default="crime")
@click.option("--list", "list_names", is_flag=True, help="Show the examples' names.")
def example(name: str, list_names: bool) -> None:
    """Copy an example spec and its data to the current folder."""
    from regreport.cli.examples import copy_example, example_names

    if list_names:
        echo("\n".join(example_names()))
        return
    for path in copy_example(name, Path()):
        say(path)
    say(f"Next: regreport run {name}.yaml")


@main.command(cls=Command)
@click.argument("folder", default="template", type=click.Path(path_type=Path))
@click.option("--from", "base", default="assignment", show_default=True, metavar="NAME", help="The template to extend.")
@click.option("--section", "sections", multiple=True, default=["cover"], metavar="NAME", help="A section to copy too.")
def template(folder: Path, base: str, sections: Sequence[str]) -> None:
    """Copy a starting point for a template of your own to a folder."""
    from regreport.cli.starter import copy_starter

    for path in copy_starter(folder, base, sections):
        say(path)
    say(f"Next: write `template: {folder.as_posix()}` under `report:` in a spec")


@main.command(cls=Command)
@click.option("--results", is_flag=True, help="Print that of results.json instead.")
def schema(results: bool) -> None:
    """Print the spec's JSON Schema, for editors."""
    from regreport.results.schema import results_schema
    from regreport.spec.schema import schema_text

    echo(json.dumps(results_schema(), indent=1) if results else schema_text().rstrip())
