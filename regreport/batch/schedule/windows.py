"""A task for the Windows Task Scheduler, as the XML that `schtasks` imports."""

import subprocess
from xml.sax.saxutils import escape

from regreport.batch.schedule.task import DAY, Task, Timing, require_writable

MONTHS = "January February March April May June July August September October November December"
DAYS = {
    "all": "<ScheduleByDay><DaysInterval>1</DaysInterval></ScheduleByDay>",
    "monday": "<ScheduleByWeek><WeeksInterval>1</WeeksInterval><DaysOfWeek><Monday/></DaysOfWeek></ScheduleByWeek>",
    "first": "<ScheduleByMonth><DaysOfMonth><Day>1</Day></DaysOfMonth><Months>"
    + "".join(f"<{month}/>" for month in MONTHS.split())
    + "</Months></ScheduleByMonth>",
}
# It names no encoding and is all ASCII, so it stays valid in whichever one the shell's `>` saves it.
TASK = """\
<?xml version="1.0"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>{description}</Description>
  </RegistrationInfo>
  <Triggers>
    <CalendarTrigger>
      <StartBoundary>2024-01-01T{time}:00</StartBoundary>
      {calendar}
    </CalendarTrigger>
  </Triggers>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions>
    <Exec>
      <Command>"{program}"</Command>
      <Arguments>{arguments}</Arguments>
    </Exec>
  </Actions>
</Task>
"""


def task_xml(task: Task, timing: Timing) -> str:
    # The scheduler expands %NAME% and $(Name), and has no escape for either.
    require_writable(task.command, "a Windows task", r'["%]|\$\(')
    description = [
        f"Runs {timing}, in this computer's time, while you are logged on.",
        f"Save this as task.xml, and then: schtasks /create /xml task.xml /tn {task.name}",
        "A last run result of 0x3 means that the run finished and an alert fired.",
        *(f"Set your user's variable once: setx {name} VALUE" for name in task.variables),
    ]
    repetition = f"<Repetition><Interval>PT{timing.step}M</Interval><Duration>P1D</Duration></Repetition>"
    text = TASK.format(
        description="\n".join(description),
        time=timing.first_time,
        calendar="\n      ".join([*([repetition] if timing.step < DAY else []), DAYS[timing.days]]),
        program=escape(task.command[0]),
        arguments=escape(subprocess.list2cmdline(task.command[1:])),
    )
    return text.encode("ascii", "xmlcharrefreplace").decode()
