"""The text that makes a scheduler run a spec. Nothing is installed."""

from pathlib import Path

from regreport.batch.schedule import github, unix, windows
from regreport.batch.schedule.task import Task, read_timing
from regreport.core.problems import InputError, Problems
from regreport.spec.load import load_spec
from regreport.spec.parts import load_parts

SCHEDULERS = {"cron": unix.crontab, "systemd": unix.units, "windows": windows.task_xml, "github": github.workflow}


def schedule_text(spec: Path, every: str, at: str | None, scheduler: str, output: Path) -> str:
    """The spec must be sound. Its data is not read, since it may not be there yet."""
    timing, loaded = read_timing(every, at), load_spec(spec)
    problems = Problems(loaded.problems)
    specs = [loaded, *load_parts(loaded, problems).values()]
    if found := [problem for part in specs[1:] for problem in part.document.locate(part.problems)] + problems.found:
        raise InputError(*loaded.document.locate(found))
    return SCHEDULERS[scheduler](Task(spec.parent.resolve() / spec.name, output.absolute(), specs), timing)
