"""The caps that the confined process sets on itself. Its time is kept by the caller."""

import math
import os
import re
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from regreport.confine.wire import OUT_OF_MEMORY, Limits

if sys.platform != "win32":
    import resource

MEGABYTE = 2**20
INTERVAL = 0.02  # seconds between looks
GRACE = 5  # seconds past the cap at which a process whose caller is gone ends itself
# Libraries reserve more than they use, and some crash or spin when refused, so the system's hard stop lies higher.
RESERVED_MEGABYTES = 1024


class Caps:
    def __init__(self, limits: Limits, scratch: Path) -> None:
        self._limits, self._scratch, self._caller = limits, scratch, os.getppid()
        self._busy, self._deadline = threading.Event(), math.inf
        if sys.platform != "win32":
            caps = {resource.RLIMIT_CORE: 0}
            if sys.platform == "linux":
                caps[resource.RLIMIT_DATA] = int(limits.megabytes + RESERVED_MEGABYTES) * MEGABYTE
            for kind, cap in caps.items():
                present = resource.getrlimit(kind)[0]
                most = cap if present == resource.RLIM_INFINITY else min(cap, present)
                resource.setrlimit(kind, (most, most))
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def on_job(self) -> Iterator[None]:
        """Each job has the whole of the time. A peak of memory ends the process, so it is always this job's own."""
        if sys.platform != "win32":
            # This stops even a loop that never lets the watching thread run.
            most = math.ceil(time.process_time() + self._limits.seconds * 2) + GRACE
            hard = resource.getrlimit(resource.RLIMIT_CPU)[1]
            resource.setrlimit(resource.RLIMIT_CPU, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))
        self._deadline = time.monotonic() + self._limits.seconds + GRACE
        self._busy.set()
        try:
            yield
        except MemoryError:
            os._exit(OUT_OF_MEMORY)
        self._check_memory()
        self._busy.clear()
        self._deadline = math.inf

    def leave(self) -> NoReturn:
        """For a process whose caller is gone, and so cannot remove its temporary files."""
        try:
            os.chdir(self._scratch)  # the guard reads the names that rmtree removes as relative to the working folder
            shutil.rmtree(self._scratch, ignore_errors=True)
        finally:
            os._exit(1)

    def _check_memory(self) -> None:
        if _peak_bytes() > self._limits.megabytes * MEGABYTE:
            os._exit(OUT_OF_MEMORY)

    def _watch(self) -> None:
        try:
            while self._busy.wait() and os.getppid() == self._caller and time.monotonic() < self._deadline:
                self._check_memory()
                time.sleep(INTERVAL)
        except MemoryError:
            os._exit(OUT_OF_MEMORY)
        self.leave()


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
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
