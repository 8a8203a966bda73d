"""The commands for setting and marking a class."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

import regreport
from regreport.cli.common import Command, caps_options, jobs_option, output_option, say, spec_argument

formats_option = click.option("--format", "formats", metavar="LIST", help="Any of html,pdf,docx. Default: html.")
languages_option = click.option(
    "--lang", "languages", metavar="LIST", help="Any of id,id-ipb,en. Default: the spec's languages."
)


@click.command(cls=Command)
@spec_argument
@formats_option
@languages_option
@output_option
@jobs_option
@click.option("--solutions", is_flag=True, help="Also write a worked solution for each student.")
@click.option("--new-keys", is_flag=True, help="After a change to the models: compute the keys again on the same data.")
def assign(spec: Path, **options: Any) -> None:
    """Write each student's data and question sheet, and the answer keys."""
    done = regreport.assign(spec, **options)
    say(f"{done.folder / 'students'}: a folder for each student ({done.students:,})")
    say(f"{done.folder / 'staff'}: the keys, the marking sheet and the questions for Moodle")
    if done.rubric:
        say(f"{done.rubric}: the questions; edit them there")
    for warning in done.warnings:
        say(f"Note: {warning}")
    say(f"Keep {done.records}: it holds what was issued. Next: regreport grade {spec} ANSWERS")


@click.command(cls=Command)
@spec_argument
@click.argument("answers", required=False, type=click.Path(path_type=Path))
@formats_option
@languages_option
@output_option
@jobs_option
@caps_options
@click.option("--accept", multiple=True, metavar="CODE[=ID]", help="Count a stored submission, as that student's.")
@click.option("--withdraw", multiple=True, metavar="CODE", help="Do not count a stored submission, or a whole file.")
def grade(spec: Path, **options: Any) -> None:
    """Add a table of answers, or a folder of workbooks or specs, and mark all that was handed in so far."""
    done = regreport.grade(spec, **options)
    staff, counts = done.folder / "staff", Counter(script.status for script in done.scripts)
    say(f"{staff / 'submissions.csv'}: all that was handed in ({done.new:,} new)")
    say(f"{staff / 'gradebook.xlsx'}: {', '.join(f'{count:,} {status}' for status, count in counts.most_common())}")
    if done.review:
        say(f"{staff / 'review.csv'}: {len(done.review):,} to review")
    if done.resemblances:
        say(f"{staff / 'similar.csv'}: {len(done.resemblances):,} matching another student's key")
    say(f"{done.folder / 'feedback'}: a page for each student{' who is not under review' * ('review' in counts)}")
    for warning in done.warnings:
        say(f"Note: {warning}")
    say(f"Marks by hand go in {done.marks}")
