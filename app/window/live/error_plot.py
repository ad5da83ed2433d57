"""Charts of the present approach, which begin again at each lock."""

from collections.abc import Callable

from app.session.snapshot import Snapshot
from app.window.widgets.plot import Plot
from grasp.runtime.status import ServoState

_SPAN = 2.5  # s


class ApproachPlot(Plot):
    def __init__(self, what: str, decades: range, reading: Callable[[ServoState], float | None]) -> None:
        super().__init__(what, "seconds since the lock", _SPAN, decades=decades)
        self._reading = reading
        self._locked_at: float | None = None

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.servoing is None:
            if snapshot.inputs is None or snapshot.inputs.observation:  # a step with no frame says nothing of the lock
                self._locked_at = None
        elif (value := self._reading(snapshot.servoing)) is not None:
            if self._locked_at is None:
                self._locked_at = snapshot.time
                self.readings.clear()
            self.add(snapshot.time - self._locked_at, value)


class ErrorPlot(ApproachPlot):
    """The locked cap's distance from its goal."""

    def __init__(self) -> None:
        super().__init__("error, px", range(-1, 3), lambda servoing: servoing.error_px)
