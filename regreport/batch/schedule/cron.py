"""A line of a crontab."""

import shlex

from regreport.batch.schedule.task import Task, require_writable
from regreport.batch.schedule.timing import Timing
from regreport.core.problems import refuse

LONGEST_COMMAND = 990  # bytes; Vixie's cron takes fewer than 1,000


def crontab(task: Task, timing: Timing) -> str:
    require_writable(task.command, "a cron line", r"\\")  # crons differ on whether a backslash escapes another
    command = " ".join(map(_quoted, task.command))
    if task.variables:
        command = f'. "$HOME/{task.variables_file}" && export {" ".join(task.variables)} && {command}'
    if len(command.encode()) > LONGEST_COMMAND:
        raise refuse("the command is too long for a cron line", "use shorter paths, or `--for systemd`")
    lines = [
        f"# Runs {timing}, in this computer's time. Add the last line with: crontab -e",
        "# cron mails what a run prints (see MAILTO): one line, which says ALERT if an alert fired, and any problems.",
        *task.variables_note(),
        f"{timing.cron} {command}",
    ]
    return "\n".join(lines) + "\n"


def _quoted(word: str) -> str:
    """A bare % ends the command. Outside the quotes, its backslash is removed by cron or else by the shell."""
    return r"\%".join(piece and shlex.quote(piece) for piece in word.split("%"))
