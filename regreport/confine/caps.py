"""The caps that the confined process sets on itself. Its time is kept by the caller."""

import math
import os
import re
import shutil
import sys
import threading
import time
from pathlib import Path

from regreport.confine.process import OUT_OF_MEMORY, Limits

MEGABYTE = 2**20
INTERVAL = 0.02  # seconds between looks
GRACE = 5  # seconds past the cap at which a process whose caller is gone ends itself
# Libraries reserve more than they use, and some crash or spin when refused, so the system's hard stop lies higher.
RESERVED_MEGABYTES = 1024


def enforce(limits: Limits, scratch: Path) -> None:
    if sys.platform != "win32":
        import resource

        wanted = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: math.ceil(limits.seconds) * 2 + GRACE}
        if sys.platform == "linux":
            wanted[resource.RLIMIT_DATA] = int(limits.megabytes + RESERVED_MEGABYTES) * MEGABYTE
        for kind, most in wanted.items():
            present = resource.getrlimit(kind)[0]
            most = most if present == resource.RLIM_INFINITY else min(most, present)
            resource.setrlimit(kind, (most, most))
    threading.Thread(target=_watch, args=(limits, scratch, os.getppid()), daemon=True).start()


def stop_above(limits: Limits) -> None:
    if _peak_bytes() > limits.megabytes * MEGABYTE:
        os._exit(OUT_OF_MEMORY)


def _watch(limits: Limits, scratch: Path, caller: int) -> None:
    deadline = time.monotonic() + limits.seconds + GRACE
    try:
        while os.getppid() == caller and time.monotonic() < deadline:
            stop_above(limits)
            time.sleep(INTERVAL)
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    try:
        os.chdir(scratch)  # the guard reads the names that rmtree removes as relative to the working folder
        shutil.rmtree(scratch, ignore_errors=True)
    finally:
        os._exit(1)


def _peak_bytes() -> int:
    """The most physical memory that this process has held."""
    if sys.platform == "linux":  # its ru_maxrss starts at the caller's
        found = re.search(rb"VmHWM:\s*(\d+)", Path("/proc/self/status").read_bytes())
        return int(found[1]) * 1024 if found else 0
    elif sys.platform == "win32":  # noqa: RET505 (mypy follows the platform through elif only)
        import ctypes

        class Counters(ctypes.Structure):  # PROCESS_MEMORY_COUNTERS, whose first size is the peak working set
            _fields_ = (("header", ctypes.c_uint32 * 2), ("sizes", ctypes.c_size_t * 8))

        counters, this_process = Counters(), ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, ctypes.byref(counters), ctypes.sizeof(counters))
        return int(counters.sizes[0])
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
