"""A limit on the whole of a wait. A library's time-outs bound each read, which a slow drip never exceeds."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

T = TypeVar("T")


def within(seconds: float, job: Callable[[], T]) -> T:
    """Raises TimeoutError. The job is then left behind, in a thread that does not hold up the exit."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(job())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return outcome.result(max(seconds, 0))
