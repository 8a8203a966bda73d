"""A systemd service and its timer, for the user's own manager."""

from regreport.batch.schedule.task import Task, require_writable
from regreport.batch.schedule.timing import Timing, field
from regreport.core.status import ALERT

DAYS = {"all": "*-*-*", "monday": "Mon *-*-*", "first": "*-*-01"}
ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "%": "%%", "$": "$$"})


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
        f"OnCalendar={DAYS[timing.days]} {field(timing.hours, 24, 2)}:{field(timing.minutes, 60, 2)}:00",
        "Persistent=true",
        "",
        "[Install]",
        "WantedBy=timers.target",
    ]
    return "\n".join(lines) + "\n"
