"""A confined process that is kept for many jobs from many threads, and replaced whenever it ends."""

import threading
from collections import deque
from collections.abc import Hashable, Sequence
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field

from regreport.confine.process import ConfinedProcess
from regreport.confine.wire import Answer, Confinement, Job, Superseded
from regreport.core.problems import SetupError

CLOSED = "the confined process has been closed"


@dataclass(frozen=True)
class _Order:
    job: Job
    topic: Hashable = None
    answer: Future[Answer] = field(default_factory=Future)

    def fail(self, error: BaseException) -> None:
        with suppress(InvalidStateError):  # it has its answer already
            self.answer.set_exception(error)


class Worker:
    """Jobs run in the order of their arrival. Each fresh process does the `warm_up` jobs while no other is waiting."""

    def __init__(self, confinement: Confinement, warm_up: Sequence[Job] = ()) -> None:
        self._confinement, self._warm_up = confinement, warm_up
        self._changed = threading.Condition()  # guards all of the state below
        self._orders: deque[_Order] = deque()  # the first stays until it is done
        self._chores = deque(warm_up)
        self._process: ConfinedProcess | None = None
        self._is_closed = False
        self._thread = threading.Thread(target=self._serve, name="regreport-worker", daemon=True)
        self._thread.start()

    def call(self, job: Job, topic: Hashable = None) -> Answer:
        """As `ConfinedProcess.call`. The unfinished jobs of the same `topic` raise Superseded at once."""
        order = _Order(job, topic)
        with self._changed:
            if self._is_closed:
                raise SetupError(CLOSED)
            for older in self._orders:
                if topic is not None and older.topic == topic:
                    older.fail(Superseded())
            self._orders.append(order)
            self._changed.notify()
        return order.answer.result()

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            for order in self._orders:
                order.fail(SetupError(CLOSED))
            if self._process:
                self._process.kill()
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        while order := self._next_order():
            if not order.answer.done():
                self._carry_out(order)
            with self._changed:
                if not self._orders or self._orders[0] is not order:
                    if self._has_ended():  # a warm-up that cannot finish is not tried over and over
                        self._chores.clear()
                    continue
                self._orders.popleft()
                if self._has_ended():
                    self._discard()
        self._discard()

    def _next_order(self) -> _Order | None:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._orders or self._chores)
            if self._is_closed:
                return None
            if self._has_ended():
                self._discard()
            return self._orders[0] if self._orders else _Order(self._chores.popleft())

    def _carry_out(self, order: _Order) -> None:
        try:
            with self._changed:
                if self._is_closed:
                    return
                process = self._process = self._process or ConfinedProcess(self._confinement)
            order.answer.set_result(process.call(order.job, lambda: not order.answer.done()))
        except BaseException as error:  # raised again in the thread that waits for it
            order.fail(error)

    def _has_ended(self) -> bool:
        return self._process is not None and not self._process.is_alive

    def _discard(self) -> None:
        if self._process:
            self._process.close()
        self._process, self._chores = None, deque(self._warm_up)
