"""The joint speeds that were sent over one stretch and, as dots, those that another method would have asked for."""

import numpy as np
import pyqtgraph as pg

from app.recording.counterfactual import counterfactual_commands
from app.recording.mcap.container import clock
from app.window.replay.source import Stretch
from app.window.widgets.plot import Plot
from grasp.model.signals import JOINT_AXES

_MIN_SPAN = 1.0  # s
_AROUND = 0.2  # s before and after an approach


class _ClockAxis(pg.AxisItem):
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [clock(value) if value >= 0 and spacing >= 0.1 else "" for value in values]


class CommandPlot(Plot):
    def __init__(self) -> None:
        super().__init__("rad/s", "", _MIN_SPAN, JOINT_AXES)
        self.setAxisItems({"bottom": _ClockAxis("bottom")})
        self._colour()
        colours = [curve.opts["pen"].color() for curve in self._curves]
        self.other = [self.plot(pen=None, symbol="o", symbolSize=4, symbolPen=None, symbolBrush=it) for it in colours]
        self.playhead = self.addLine(x=0, pen=pg.mkPen("#8a8f98", width=2))

    def show_stretch(self, stretch: Stretch, method: str | None) -> None:
        """With a method to compare, only the approach is shown."""
        moments = stretch.moments
        try:
            other = list(counterfactual_commands(stretch.spec, method, moments)) if method and stretch.spec else []
            self.setTitle(None)
        except ValueError as refusal:
            other = []
            self.setTitle(str(refusal), size="9pt")
        if other:
            moments = [one for one in moments if other[0][0] - _AROUND < one.time < other[-1][0] + _AROUND]
        self.readings.clear()
        self.readings.extend((moment.time, *moment.step.commands.velocity) for moment in moments)
        table = np.reshape([[time, *velocity] for time, velocity in other], (-1, 7))
        for joint, dots in enumerate(self.other, 1):
            dots.setData(table[:, 0], table[:, joint])
        for curve in self._curves:
            curve.setVisible(bool(moments))  # damage can take a whole stretch
        self._draw()
