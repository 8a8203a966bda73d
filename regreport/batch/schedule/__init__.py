"""The text that makes a scheduler run a spec. Nothing is installed."""

from pathlib import Path

from regreport.batch.schedule import github, unix, windows
from regreport.batch.schedule.task import Task, read_timing
from regreport.core.problems import InputError
from regreport.spec.load import load_spec

SCHEDULERS = {"cron": unix.crontab, "systemd": unix.units, "windows": windows.task_xml, "github": github.workflow}


def schedule_text(spec: Path, every: str, at: str | None, scheduler: str, output: Path) -> str:
    """The spec must be sound. Its data is not read, since it may not be there yet."""
    timing, loaded = read_timing(every, at), load_spec(spec)
    if loaded.problems:
        raise InputError(*loaded.document.locate(loaded.problems))
    return SCHEDULERS[scheduler](Task(spec.parent.resolve() / spec.name, output.absolute(), loaded), timing)
