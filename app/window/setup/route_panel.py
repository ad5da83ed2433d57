"""The demonstrations, the route that they make, and a way to drop a bad one."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QComboBox, QWidget

from app.session.route_sketch import RouteSketch
from app.window.widgets.basic import button, column, label, row

_ROUTE, _BAND, _SELECTED = QColor("#1e88e5"), QColor(30, 136, 229, 14), QColor("#e8710a")
_MARGIN = 0.04  # m around what is drawn


class RoutePanel(QWidget):
    drop_asked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.picture, self.words, self.shown = _RoutePicture(), label(), QComboBox()
        self.drop_button = button("Drop it", lambda: self.drop_asked.emit(self.shown.currentIndex()))
        self.shown.currentIndexChanged.connect(self.picture.select)
        self.setLayout(column(self.picture, self.words, row(self.shown, self.drop_button)))
        self.show_sketch(RouteSketch())

    def show_sketch(self, sketch: RouteSketch) -> None:
        self.picture.sketch = sketch
        self.words.setText(sketch.words)
        self.shown.clear()
        self.shown.addItems([f"Demonstration {number + 1} (dashed)" for number in range(len(sketch.paths))])
        self.shown.setCurrentIndex(len(sketch.paths) - 1)
        for part in (self.picture, self.shown, self.drop_button):
            part.setVisible(bool(sketch.paths))
        self.picture.update()


class _RoutePicture(QWidget):
    """From the side and from above, to one scale, with the way to the caps running to the right."""

    def __init__(self) -> None:
        super().__init__()
        self.sketch, self._selected = RouteSketch(), -1
        self.setFixedHeight(190)

    def select(self, index: int) -> None:
        self._selected = index
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (paths := self.sketch.paths):
            return
        bearing = np.arctan2(*(np.mean(self.sketch.caps, axis=0) - paths[0][0])[1::-1])
        ahead, left = np.array([[np.cos(bearing), np.sin(bearing), 0], [-np.sin(bearing), np.cos(bearing), 0]])
        views = {"From the side": np.array([ahead, [0, 0, -1]]), "From above": np.array([ahead, -left])}
        points, half = np.vstack(paths), self.width() / 2
        extent = np.max([np.ptp(points @ axes.T, axis=0) for axes in views.values()], axis=0) + 2 * _MARGIN
        scale = float(min((half, self.height() - 20) / extent))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (title, axes) in enumerate(views.items()):
                flat = scale * points @ axes.T
                middle = np.array([(place + 0.5) * half, self.height() / 2 + 10])
                painter.setPen(self.palette().text().color())
                painter.drawText(QRectF(place * half, 0, half, 20), Qt.AlignmentFlag.AlignCenter, title)
                self._draw(painter, scale * axes, middle - (flat.min(axis=0) + flat.max(axis=0)) / 2)
            painter.setPen(self.palette().text().color())
            corner = QPointF(self.width() - 4, self.height() - 3)
            painter.drawLine(corner, corner - QPointF(0.1 * scale, 0))
            painter.drawText(corner - QPointF(self.fontMetrics().horizontalAdvance("10 cm"), 4), "10 cm")

    def _draw(self, painter: QPainter, axes: np.ndarray, origin: np.ndarray) -> None:
        def line(path: np.ndarray, pen: QPen) -> None:
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF([QPointF(*point) for point in path @ axes.T + origin]))

        sketch = self.sketch
        if sketch.mean is not None and sketch.spread is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_BAND)
            for centre, radii in zip(
                sketch.mean @ axes.T + origin, 2 * np.sqrt(sketch.spread**2 @ axes.T**2), strict=True
            ):
                painter.drawEllipse(QPointF(*centre), *radii)
            line(sketch.mean, QPen(_ROUTE, 3))
        for index, path in enumerate(sketch.paths):
            chosen = index == self._selected
            line(path, QPen(_SELECTED, 2, Qt.PenStyle.DashLine) if chosen else QPen(self.palette().text().color(), 0.6))
