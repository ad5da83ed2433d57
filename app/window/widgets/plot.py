"""A small chart of readings against time, in the window's colours."""

from collections import deque
from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication

_COLOURS = ("#1e88e5", "#e8710a", "#1e9e4a", "#d93a82", "#8e6bd9", "#12a3a3")
_DASHES = (None, (4, 2), (1, 2), (6, 2, 1, 2), (8, 4), (2, 4))
_REDRAW_MS = 120  # pyqtgraph draws in Python, and the control loop needs the interpreter more


class Plot(pg.PlotWidget):
    """With `decades`, the scale is logarithmic between those powers of ten."""

    def __init__(
        self, what: str, since: str, span: float, names: Sequence[str] = ("",), decades: range | None = None
    ) -> None:
        super().__init__(enableMenu=False)
        self.readings: deque[tuple[float, ...]] = deque(maxlen=900)  # each a time, then a value for each name
        self._span, self._titles, self._least = span, {"left": what, "bottom": since}, -np.inf
        self._legend = self.addLegend(offset=(1, 1), colCount=3, verSpacing=-8) if len(names) > 1 else None
        pens = (
            pg.mkPen(colour, width=2 if len(names) == 1 else 1, dash=dash)
            for colour, dash in zip(_COLOURS, _DASHES, strict=True)
        )
        self._curves = [self.plot(pen=pen, name=name, antialias=True) for name, pen in zip(names, pens, strict=False)]
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._draw)
        if decades:
            self._least = 10.0 ** decades[0]
            self.setLogMode(y=True)
            self.setYRange(decades[0], decades[-1] + 0.7)
            self.getAxis("left").setTicks([[(power, f"{10**power:g}") for power in decades]])
        self.setXRange(0, span)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.showGrid(y=True, alpha=0.2)
        self.setMinimumSize(120, 60)
        self._colour()

    def add(self, time: float, *values: float) -> None:
        self.readings.append((time, *values))
        if not self._redraw.isActive():
            self._redraw.start()

    def showEvent(self, event: QEvent) -> None:
        super().showEvent(event)
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and "_curves" in vars(self):
            self._colour()

    def _draw(self) -> None:
        if self.isVisible() and self.readings:
            times, *series = np.array(self.readings).T
            for curve, values in zip(self._curves, series, strict=True):
                curve.setData(times, np.maximum(values, self._least))
            if self._legend:  # about zero, with room for the legend above
                reach = max(float(np.abs(series).max()), 0.5)
                self.setYRange(-reach, 1.9 * reach)
            self.setXRange(times[0], max(times[0] + self._span, times[-1]))

    def _colour(self) -> None:
        palette = QApplication.palette()
        text = palette.color(QPalette.ColorRole.Text)
        self.setBackground(palette.color(QPalette.ColorRole.Base))
        for side, title in self._titles.items():
            axis = self.getAxis(side)
            axis.setTextPen(text)
            axis.enableAutoSIPrefix(False)
            axis.setLabel(title, color=text.name())
        for _, name in self._legend.items if self._legend else ():
            name.setText(name.text, color=text, size="8pt")
