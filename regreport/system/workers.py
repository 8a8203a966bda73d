"""Doing work aside: one job for many items on several cores, or one that must not be waited for too long."""

import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from typing import Any, TypeVar

from regreport.core.problems import SetupError

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 60  # Windows waits on no more than about this many pipes


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def within(seconds: float, job: Callable[[], Result]) -> Result:
    """Limits the whole of a wait. A library's time-outs bound each read, which a slow drip never exceeds.

    Raises TimeoutError. The job is then left behind, in a thread that does not hold up the exit.
    """
    outcome: Future[Result] = Future()

    def work() -> None:
        try:
            outcome.set_result(job())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return outcome.result(max(seconds, 0))


def _silently(results: Iterator[Any], total: int, label: str) -> Iterator[Any]:
    return results


def _give_up(item: object, cause: str) -> Any:
    raise SetupError(cause)


@dataclass(frozen=True)
class Workers:
    """Where processes are spawned, a script that asks for more than one needs `if __name__ == "__main__":`."""

    count: int = 1
    progress: Callable[[Iterator[Any], int, str], Iterator[Any]] = _silently
    apart: bool = False  # even a lone worker is a process of its own, so that its crash is survived

    def map(
        self,
        job: Callable[[Item], Result],
        items: Sequence[Item],
        label: str,
        lost: Callable[[Item, str], Result] = _give_up,
    ) -> Iterator[Result]:
        """The results, in the items' order. The job is sent to each worker once.

        `lost` gives the result of an item whose worker died, from the item and the cause.
        """
        count = max(1, min(self.count, len(items), MOST_WORKERS))
        is_pooled = count > 1 or (self.apart and len(items) > 1)
        results = _pooled(job, items, count, lost) if is_pooled else map(job, items)
        return self.progress(results, len(items), label) if items else iter(())


ALONE = Workers()


class _Worker:
    """It holds one item at a time, so its death costs that item and no other. The standard pools lose them all."""

    def __init__(self, job: Callable[[Any], Any]) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(job, theirs, gc.get_threshold()), daemon=True)
        self.process.start()
        theirs.close()

    def give(self, item: object) -> None:
        with suppress(OSError):  # a death shows when the answer is awaited
            self.pipe.send(item)

    def stop(self) -> str:
        """Ends the process if it still runs, and says how it ended."""
        ending = self.kill()
        self.process.close()
        self.pipe.close()
        return ending

    def kill(self) -> str:
        self.process.kill()
        self.process.join()
        status = self.process.exitcode or 0
        ending = f"was killed by signal {-status}" if status < 0 else f"crashed with status {status}"
        return f"its process {ending}; it may have run out of memory, so try fewer --jobs"


class Assistant:
    """One worker that does a job for items as they come up, while its parent carries on.

    A thread sends and another receives, so that a full pipe holds up neither process.
    """

    def __init__(self, job: Callable[[Any], Any], failure: str) -> None:
        self._worker, self._failure = _Worker(job), failure
        self._sending, self._receiving = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    def submit(self, item: object) -> Future[Any]:
        """Its result raises what the job raised, or SetupError if the process died."""
        return self._receiving.submit(self._answer, self._sending.submit(self._worker.give, item))

    def close(self) -> None:
        """At once, whatever is still to be done."""
        self._worker.process.kill()  # which frees a thread that waits on the pipe
        self._receiving.shutdown(cancel_futures=True)
        self._sending.shutdown(cancel_futures=True)
        self._worker.stop()

    def _answer(self, sent: Future[None]) -> Any:
        sent.result()
        try:
            result, error = self._worker.pipe.recv()
        except (EOFError, OSError):
            raise SetupError(f"{self._failure}: {self._worker.kill()}") from None
        if error:
            raise error
        return result


def _pooled(
    job: Callable[[Item], Result], items: Sequence[Item], count: int, lost: Callable[[Item, str], Result]
) -> Iterator[Result]:
    waiting = list(reversed(range(len(items))))
    idle: list[_Worker] = []
    busy: dict[Any, tuple[_Worker, int]] = {}  # by pipe
    answers: dict[int, tuple[Result, Exception | None]] = {}

    def hand_out() -> None:
        while waiting and len(busy) < count:
            worker, index = idle.pop() if idle else _Worker(job), waiting.pop()
            busy[worker.pipe] = worker, index
            worker.give(items[index])

    def collect(worker: _Worker, index: int) -> None:
        try:
            answers[index] = worker.pipe.recv()
            idle.append(worker)
        except (EOFError, OSError):
            answers[index] = lost(items[index], worker.stop()), None

    try:
        hand_out()
        for wanted in range(len(items)):
            while wanted not in answers:
                for pipe in wait(list(busy)):
                    collect(*busy.pop(pipe))
                hand_out()
            result, error = answers.pop(wanted)
            if error:
                raise error
            yield result
    finally:
        for worker in [*idle, *(worker for worker, _ in busy.values())]:
            worker.stop()


def _serve(job: Callable[[Any], Any], pipe: Any, thresholds: tuple[int, int, int]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C too, and stops its workers
    gc.set_threshold(*thresholds)
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, ConnectionError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(_answer(job, pipe.recv()))


def _answer(job: Callable[[Any], Any], item: object) -> tuple[Any, Exception | None]:
    try:
        return job(item), None
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error
