"""An editor's picture. A ring is the detector's opinion of a thing, and a box with a sign is the user's mark."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QTransform, QWheelEvent
from PySide6.QtWidgets import QApplication

from app.editor.editor import Thing
from app.window.live.pictures import Picture
from app.window.live.plates import Plate
from vision.dataset import Label

_CLASS_COLOURS = ("#69f0ae", "#4fc3f7", "#ffd740", "#ea80fc", "#ffab40", "#84ffff", "#ccff90", "#b388ff")
_NO_PART, _LEFT, _UNNAMED = QColor("#ff8a80"), QColor("#cfd8dc"), QColor("#ffffff")
_MAX_ZOOM, _ZOOM_STEP = 8.0, 1.25
_SIGN_PX = 9  # its radius on the screen
_TICK, _CROSS = [[(-4, 0), (-1, 3.5), (4.5, -3.5)]], [[(-3.5, -3.5), (3.5, 3.5)], [(-3.5, 3.5), (3.5, -3.5)]]


def colour_of(name: str | None, classes: Sequence[str]) -> QColor:
    if name is None:
        return _NO_PART
    return QColor(_CLASS_COLOURS[classes.index(name) % len(_CLASS_COLOURS)]) if name in classes else _UNNAMED


class Canvas(Picture):
    pressed = Signal()
    clicked = Signal(object, bool)  # the pixel, and whether it was with the right button
    drew = Signal(object, bool)  # x1, y1, x2, y2 in pixels, likewise

    def __init__(self, placeholder: str) -> None:
        super().__init__(placeholder)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.things: Sequence[Thing] = ()
        self._classes: Sequence[str] = ()
        self._is_searched = False
        self._zoom, self._shift = 1.0, QPointF()
        self._pressed_at: QPointF | None = None  # in the widget
        self._is_drawing = False

    def show_things(
        self, image: np.ndarray | None, things: Sequence[Thing], classes: Sequence[str], is_searched: bool
    ) -> None:
        if image is None or self.image is None or image.shape != self.image.shape:
            self._zoom, self._shift = 1.0, QPointF()
        self.image, self.things, self._classes, self._is_searched = image, things, classes, is_searched
        self.update()

    def position_of(self, pixel: np.ndarray) -> QPointF:
        """Return where in the widget a pixel of the picture is drawn."""
        return QPointF() if self.image is None else self._from_image(self.image).map(QPointF(*(pixel + 0.5)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.image is not None and event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            self._pressed_at, self._is_drawing = event.position(), False
            self.pressed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would take away the mark that its first has made."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.MiddleButton and self._pointer is not None:
            self._shift_to(self._shift + event.position() - self._pointer)
        self._is_drawing = self._is_a_drag(event.position())
        super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_a_drag, pressed_at = self._is_a_drag(event.position()), self._pressed_at
        self._pressed_at, self._is_drawing = None, False
        self.update()
        if pressed_at is None:
            return
        start, end = self._pixel_at(pressed_at), self._pixel_at(event.position())
        if start is None or end is None:
            return
        corners, is_right = np.array([start.toTuple(), end.toTuple()]), event.button() == Qt.MouseButton.RightButton
        if is_a_drag:
            self.drew.emit(np.r_[corners.min(axis=0), corners.max(axis=0)], is_right)
        else:
            self.clicked.emit(corners[0], is_right)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_about(event.position(), _ZOOM_STEP ** (event.angleDelta().y() / 120))

    def zoom_about(self, position: QPointF, factor: float) -> None:
        """What is at this position in the widget stays there."""
        zoom = min(max(self._zoom * factor, 1.0), _MAX_ZOOM)
        shift = position - (position - self._shift) * (zoom / self._zoom)
        self._zoom = zoom
        self._shift_to(shift)

    def _shift_to(self, shift: QPointF) -> None:
        beyond = self._zoom - 1
        self._shift = QPointF(
            min(max(shift.x(), -beyond * self.width()), 0), min(max(shift.y(), -beyond * self.height()), 0)
        )
        self.update()

    def _is_a_drag(self, to: QPointF) -> bool:
        start = self._pressed_at
        return start is not None and (to - start).manhattanLength() > QApplication.startDragDistance()

    def _from_image(self, image: np.ndarray) -> QTransform:
        return super()._from_image(image) * QTransform(self._zoom, 0, 0, self._zoom, self._shift.x(), self._shift.y())

    def _draw_over(self, painter: QPainter) -> list[Plate]:
        plates = []
        for thing in sorted(self.things, key=lambda thing: (thing.mark is not None, thing.is_taken)):
            area = QRectF(QPointF(*thing.box[:2]), QPointF(*thing.box[2:]))
            if thing.mark and isinstance(label := thing.mark.item, Label):
                words = label.name if label.upright else f"{label.name}, on edge"
                plates.append(Plate(area, [words], colour_of(label.name, self._classes)))
            elif thing.proposal or self._is_searched:
                plates.append(self._draw_opinion(painter, area, thing))
            if thing.mark:
                self._draw_mark(painter, area, thing.mark.item.name)
        if self._is_drawing and self._pressed_at is not None and self._pointer is not None:
            painter.save()
            painter.resetTransform()
            _outline(painter, QRectF(self._pressed_at, self._pointer), _UNNAMED, Qt.PenStyle.DashLine, is_round=False)
            painter.restore()
        return plates[::-1]

    def _draw_opinion(self, painter: QPainter, area: QRectF, thing: Thing) -> Plate:
        if thing.proposal is None:
            return Plate(area, ["not proposed"], _LEFT)
        cap, diameter = thing.proposal.cap, thing.proposal.diameter
        if thing.is_faint:
            hairline = QPen(_LEFT, 1, Qt.PenStyle.DotLine)
            hairline.setCosmetic(True)
            painter.setPen(hairline)
            painter.drawEllipse(area)
            return Plate(area, [f"only {cap.confidence:.0%}"], _LEFT, unpointed_lines=0)
        if thing.is_taken:
            colour = colour_of(cap.name, self._classes) if cap.name else _UNNAMED
            size = [f"{1e3 * diameter:.0f} mm"] if diameter else []
            lines = [f"{cap.name or 'class?'} {cap.confidence:.0%}", *size, str(cap.traits)]
        else:
            colour, lines = _LEFT, [f"only {cap.confidence:.0%}"]
        _outline(
            painter, area, colour, Qt.PenStyle.SolidLine if thing.is_taken else Qt.PenStyle.DashLine, is_round=True
        )
        if thing.is_disputed:
            return Plate(area, [f"⚠ {lines[0]}", "not as you marked it"], _NO_PART)
        return Plate(area, lines, colour, unpointed_lines=0 if thing.mark and not thing.is_taken else 2)

    def _draw_mark(self, painter: QPainter, area: QRectF, name: str | None) -> None:
        """The sign tells a part from what is none without the help of colour."""
        colour, corner = colour_of(name, self._classes), painter.transform().map(area.bottomRight())
        _outline(painter, area, colour, Qt.PenStyle.SolidLine, is_round=False)
        painter.save()
        painter.resetTransform()
        painter.setPen(QPen(QColor("black"), 1))
        painter.setBrush(colour)
        painter.translate(corner - QPointF(_SIGN_PX, _SIGN_PX) / 2)
        painter.drawEllipse(QPointF(), _SIGN_PX, _SIGN_PX)
        painter.setPen(QPen(QColor("black"), 2, c=Qt.PenCapStyle.RoundCap))
        for stroke in _CROSS if name is None else _TICK:
            painter.drawPolyline(QPolygonF([QPointF(*point) for point in stroke]))
        painter.restore()


def _outline(painter: QPainter, area: QRectF, colour: QColor, style: Qt.PenStyle, is_round: bool) -> None:
    """Over a dark line, so that it shows on a white table too. Its width does not change with the zoom."""
    for pen in (QPen(QColor(0, 0, 0, 110), 4), QPen(colour, 2, style)):
        pen.setCosmetic(True)
        painter.setPen(pen)
        if is_round:
            painter.drawEllipse(area)
        else:
            painter.drawRect(area)
