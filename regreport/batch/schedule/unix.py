"""A line of a crontab, or a systemd service and its timer for the user's own manager."""

import shlex

from regreport.batch.schedule.task import Task, Timing, clock_field, require_writable
from regreport.core.outcome import ALERT
from regreport.core.problems import refuse

LONGEST_COMMAND = 990  # bytes; Vixie's cron takes fewer than 1,000
DAYS = {"all": "*-*-*", "monday": "Mon *-*-*", "first": "*-*-01"}
ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"})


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


def units(task: Task, timing: Timing) -> str:
    require_writable(task.command[:1], "the program of a systemd unit", r"""["'\\$]""")
    require_writable(task.command, "a systemd unit")
    lines = [
        f"# Runs {timing}, in this computer's time. Save the two files below, and then:",
        f"#   systemctl --user daemon-reload && systemctl --user enable --now {task.name}.timer",
        "#   loginctl enable-linger   # so that it also runs while you are logged out",
        f"# Each run's summary is in: journalctl --user -u {task.name}",
        *task.variables_note(),
        "",
        f"# ~/.config/systemd/user/{task.name}.service",
        "[Unit]",
        f"Description={task.name}",
        "",
        "[Service]",
        "Type=oneshot",
        *([f"EnvironmentFile=%h/{task.variables_file}"] if task.variables else []),
        "ExecStart=" + " ".join(f'"{word.translate(ESCAPES)}"' for word in task.command),
        "# A run in which an alert fired has finished. Remove this line to have an alert fail the unit.",
        f"SuccessExitStatus={ALERT}",
        "",
        f"# ~/.config/systemd/user/{task.name}.timer",
        "[Unit]",
        f"Description={task.name}, {timing}",
        "",
        "[Timer]",
        f"OnCalendar={DAYS[timing.days]} {clock_field(timing.hours, 24, 2)}:{clock_field(timing.minutes, 60, 2)}:00",
        "Persistent=true",
        "",
        "[Install]",
        "WantedBy=timers.target",
    ]
    return "\n".join(lines) + "\n"
