"""What the operator asks of a running routine. Any thread may write it, and the control loop reads it at every step."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grasp.model.faults import Code, Fault
from grasp.model.order import Request

_SILENT = Fault(
    Code.HELD_UP, "The window stopped answering, so the arm stopped. Close other programs, then start again."
)
_HEARTBEAT_TIMEOUT = 1.0  # s. A window that does not answer has no working Stop button,
_JOG_TIMEOUT = 0.2  # and cannot tell that a jog button has been let go.


class Controls:
    """Once a client has called `heartbeat`, it must keep calling it, or the arm stops."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._request, self._clock = Request(), clock
        self._alive_at: float | None = None

    def heartbeat(self) -> None:
        self._alive_at = self._clock()

    def ask(self, **changes: Any) -> None:
        """Change fields of the `Request`, such as `paused=True` or `speed=0.5`."""
        self._request = replace(self._request, **changes)

    def request(self) -> Request:
        request = self._request
        return replace(request, jog=None) if request.jog and self._silence() > _JOG_TIMEOUT else request

    def fault(self) -> Fault | None:
        return _SILENT if self._silence() > _HEARTBEAT_TIMEOUT else None

    def _silence(self) -> float:
        return 0.0 if self._alive_at is None else self._clock() - self._alive_at
