"""The operator's hands: written on the window's thread, read by the control loop at every step."""

import time
from collections.abc import Callable
from dataclasses import replace

from grasp.model.faults import Code, Fault
from grasp.model.signals import Request

STOP_PRESSED = Fault(Code.STOPPED, "Stop was pressed. Nothing moves until you ask.")
_SILENT = Fault(
    Code.HELD_UP, "The window stopped answering, so the arm stopped. Close other programs, then start again."
)
_HEARTBEAT_TIMEOUT = 1.0  # s. A window that does not answer has no working Stop button,
_JOG_TIMEOUT = 0.2  # and cannot tell that a jog button has been let go.


class Controls:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._request, self._clock = Request(), clock
        self._alive_at = clock()

    def window_is_alive(self) -> None:
        self._alive_at = self._clock()

    def ask(self, **changes: object) -> None:
        """Change fields of the `Request`."""
        self._request = replace(self._request, **changes)  # type: ignore[arg-type]

    def request(self) -> Request:
        request = self._request
        return replace(request, jog=None) if request.jog and self._silence() > _JOG_TIMEOUT else request

    def trouble(self) -> Fault | None:
        return _SILENT if self._silence() > _HEARTBEAT_TIMEOUT else None

    def _silence(self) -> float:
        return self._clock() - self._alive_at
