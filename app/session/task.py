"""One piece of work on a cell: how it reaches the cell, and how its caller follows it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from app.session.events import Activity, Ended, Entry
from grasp.model.faults import Code, Fault, Halt

if TYPE_CHECKING:
    from app.cells.cell import Steps

GAVE_WAY = Fault(Code.STOPPED, "Standing still.")
_WAKE_EVERY = 0.05  # s, so that a waiting main thread handles signals on every platform


class Task:
    """The session's thread does the work. Any other may stop it, wait for it or iterate over its attempts."""

    def __init__(
        self, activity: Activity, publish: Callable[[object], None], interlock: Callable[[], Fault | None]
    ) -> None:
        self.activity, self._publish, self._interlock = activity, publish, interlock
        self.stopped: Fault | None = None
        self._entries: SimpleQueue[Entry] = SimpleQueue()
        self._ending, self._done = Ended(activity), threading.Event()

    def stop(self, reason: Fault = GAVE_WAY) -> None:
        self.stopped = self.stopped or reason

    def wait(self) -> Fault | None:
        """Wait for the end, and return why it was stopped, if it was. Raises Halt for a fault, or the task's error."""
        while not self._done.wait(_WAKE_EVERY):
            pass
        fault, error = self._ending.fault, self._ending.error
        if error:
            raise error
        if fault and fault.code.is_fault:
            raise Halt.of(fault)
        return fault

    def __iter__(self) -> Iterator[Entry]:
        """Yield each attempt as it ends, and then raise as `wait` does. Leaving the loop early stops the task."""
        try:
            while not (self._done.is_set() and self._entries.empty()):
                with suppress(Empty):
                    yield self._entries.get(timeout=_WAKE_EVERY)
        finally:
            self.stop()
            self._done.wait()
        self.wait()

    # The rest is for the session's thread.

    def why_stop(self) -> str | None:
        if fault := self._interlock():
            self.stop(fault)
        return self.stopped.message if self.stopped else None

    def publish(self, event: object) -> None:
        if isinstance(event, Entry):
            self._entries.put(event)
        self._publish(event)

    def follow(self, steps: Steps) -> None:
        """Run a routine to its end, and publish each step."""
        with closing(steps):
            for progress in steps:
                self.publish(progress)

    def finish(self, error: Exception | None) -> None:
        if isinstance(error, Halt):
            # A routine takes every request to stop for the operator's. The task knows what was behind it.
            self._ending = Ended(
                self.activity, self.stopped if self.stopped and error.code is Code.STOPPED else error.fault
            )
        else:
            self._ending = Ended(self.activity, self.stopped, error)
        try:
            self.publish(self._ending)
        finally:
            self._done.set()
