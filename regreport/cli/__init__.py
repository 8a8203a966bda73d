"""The command line. Each command imports what it needs when it runs."""

import gc
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from regreport import __version__
from regreport.problems import InputError, SetupError, refuse

DONE, FAILED, BAD_INPUT = 0, 1, 2

specs_argument = click.argument("specs", nargs=-1, required=True, metavar="SPEC...", type=click.Path(path_type=Path))


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="regreport")
def main() -> None:
    """A YAML spec in, a finished regression report out."""
    # Most of a short run is imports, which make many objects and no garbage.
    gc.set_threshold(200_000, 20, 20)
    # Regression matrices are tall and thin; BLAS threads cost more on them than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@main.command()
@specs_argument
@click.option("--format", "formats", metavar="LIST", help="Any of html,pdf,json. Default: the spec's formats.")
@click.option("--lang", "languages", metavar="LIST", help="Any of id,en. Default: the spec's languages.")
@click.option("--output", default="output", metavar="DIR", show_default=True, help="Holds a folder for each spec.")
def run(specs: Sequence[Path], formats: str | None, languages: str | None, output: str) -> None:
    """Write the results and the report of each spec."""
    from regreport import api

    owners: dict[str, Path] = {}

    def run_one(spec: Path) -> None:
        owner = owners.setdefault(spec.stem.casefold(), spec)
        if owner.resolve() != spec.resolve():
            raise refuse(f"`{spec}` would overwrite the report of `{owner}`", "rename it, or use another --output")
        for path in api.run(spec).write(output, formats, languages):
            click.echo(path)

    _finish([partial(run_one, spec) for spec in specs])


@main.command()
@specs_argument
def check(specs: Sequence[Path]) -> None:
    """List every problem in each spec and its data."""
    from regreport import api

    def check_one(spec: Path) -> None:
        api.run(spec)
        click.echo(f"{spec}: no problems")

    _finish([partial(check_one, spec) for spec in specs])


@main.command()
@click.argument("name", default="crime")
@click.option("--list", "list_names", is_flag=True, help="Show the examples' names.")
def example(name: str, list_names: bool) -> None:
    """Copy an example spec and its data to the current folder."""
    from regreport.cli.examples import copy_example, example_names

    def copy() -> None:
        for path in copy_example(name, Path()):
            click.echo(path)
        click.echo(f"Next: regreport run {name}.yaml")

    _finish([partial(click.echo, "\n".join(example_names())) if list_names else copy])


@main.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    from regreport.spec.schema import schema_text

    click.echo(schema_text(), nl=False)


def _finish(jobs: Sequence[Callable[[], None]]) -> None:
    """Do every job, even after one fails, and exit with the gravest status."""
    status = DONE
    for job in jobs:
        try:
            job()
        except InputError as error:
            click.echo(error, err=True)
            status = BAD_INPUT
        except (SetupError, OSError) as error:
            click.echo(f"regreport: {error}", err=True)
            status = max(status, FAILED)
    gc.freeze()  # or the interpreter spends a tenth of a second collecting what the system is about to free
    sys.exit(status)
