"""The two pictures: the whole cell, and the wrist camera's with what the pick makes of it."""

from collections import deque
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.session.snapshot import JudgedCap, Snapshot
from vision.cap import Cap

if TYPE_CHECKING:
    from grasp.runtime.status import ServoState

_BACKDROP = QColor("#14171c")
_FOUND, _LOCKED, _GOAL, _SAFE = QColor("#4fc3f7"), QColor("#69f0ae"), QColor("#ffd740"), QColor("#ffffff")
_SKIPPED, _GUARD = QColor("#ffab91"), QColor("#ff80ab")
_INWARD = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])  # from the left, top, right and bottom border


class Picture(QWidget):
    """A BGR image, as large as fits."""

    def __init__(self, placeholder: str) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(120, 90)
        self._placeholder = placeholder
        self.image: np.ndarray | None = None

    def sizeHint(self) -> QSize:
        return QSize(640, 480)

    def clear(self) -> None:
        self.image = None
        self.update()

    def show_image(self, image: np.ndarray | None) -> None:
        if image is not None:
            self.image = image
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _BACKDROP)
            if self.image is None:
                painter.setPen(QColor("#9aa4b2"))
                painter.drawText(
                    self.rect(), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._placeholder
                )
                return
            height, width = self.image.shape[:2]
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(self._from_image(self.image))
            painter.drawImage(0, 0, QImage(self.image.data, width, height, 3 * width, QImage.Format.Format_BGR888))
            painter.setClipRect(0, 0, width, height)
            painter.translate(0.5, 0.5)  # pixel (0, 0) is the centre of the top-left pixel
            font = painter.font()  # labels keep their size, however large the picture is
            font.setPointSizeF(font.pointSizeF() / painter.transform().m11())
            painter.setFont(font)
            self._draw_over(painter)

    def _from_image(self, image: np.ndarray) -> QTransform:
        height, width = image.shape[:2]
        scale = min(self.width() / width, self.height() / height)
        return QTransform(scale, 0, 0, scale, (self.width() - scale * width) / 2, (self.height() - scale * height) / 2)

    def _draw_over(self, painter: QPainter) -> None:
        """In the image's own pixels."""


class WristView(Picture):
    """While one cap is followed, the others are drawn where the last search of the whole picture left them."""

    chose = Signal(object)  # the place on the table of the cap that the operator wants next, or None

    def __init__(self) -> None:
        super().__init__("No picture from the wrist camera yet")
        self.snapshot = Snapshot(0.0)
        self.chosen: tuple[float, float] | None = None
        self._found: tuple[Cap, ...] = ()
        self._judged: tuple[JudgedCap, ...] = ()
        self._trail: deque[QPointF] = deque(maxlen=400)

    def clear(self) -> None:
        self.snapshot, self._found, self._judged = Snapshot(0.0), (), ()
        self._choose(None)
        super().clear()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        if snapshot.image is None and snapshot.inputs and not snapshot.inputs.observation:
            return
        if snapshot.servoing:
            if self.snapshot.servoing is None:  # the locked cap is drawn from its own keypoints, and then it is gone
                locked = self._locked_in(snapshot)
                self._judged = tuple(it for it in self._judged if it is not locked)
                if locked and self.chosen and locked.rim.covers(self.chosen):
                    self._choose(None)
            self._trail.extend(QPointF(*cap.centre) for cap in snapshot.caps)
            self._found = snapshot.caps
        else:
            self._trail.clear()
            if snapshot.searched or snapshot.caps:
                self._judged = snapshot.judged
                seen = [it.seen for it in snapshot.judged]
                self._found = tuple(cap for cap in snapshot.caps if cap not in seen)
            elif self.snapshot.servoing or snapshot.inputs is None or snapshot.inputs.arm.is_moving:
                self._found = ()
        self.snapshot = snapshot
        self.show_image(snapshot.image)

    def _locked_in(self, snapshot: Snapshot) -> JudgedCap | None:
        """After a closer look, the cap that the job follows need not be the first of those that it could pick."""
        pickable = [it for it in self._judged if not it.objection]
        if not snapshot.caps:
            return next(iter(pickable), None)
        centre = snapshot.caps[0].centre
        return min(pickable, key=lambda it: float(np.linalg.norm(it.seen.centre - centre)), default=None)

    def marks(self) -> list[tuple[JudgedCap, QRectF]]:
        """Each judged cap, and where it is in the picture now."""
        if self.snapshot.eye is None:
            return [(it, _bounds(it.seen.keypoints)) for it in self.snapshot.judged]
        camera, flange = self.snapshot.eye
        return [(it, _bounds(camera.cap_view(flange, it.rim.centre, it.rim.radius))) for it in self._judged]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.image is not None:
            pixel = self._from_image(self.image).inverted()[0].map(event.position())
            hits = [it for it, rim in self.marks() if rim.contains(pixel) and not it.objection]
            self._choose(tuple(hits[0].rim.centre[:2].tolist()) if hits else None)

    def _choose(self, place: tuple[float, float] | None) -> None:
        self.chosen = place
        self.chose.emit(place)
        self.update()

    def _draw_over(self, painter: QPainter) -> None:
        for it, rim in self.marks():
            if self.chosen and it.rim.covers(self.chosen):
                _draw_cap(painter, rim, f"next {it.seen.confidence:.0%}", QPen(_GOAL, 3))
            elif it.objection:
                dashed = QPen(_SKIPPED, 1.5, Qt.PenStyle.DashLine)
                _draw_cap(painter, rim, f"{it.seen.confidence:.0%} {it.objection}", dashed)
            else:
                _draw_cap(painter, rim, f"{it.seen.confidence:.0%}", QPen(_FOUND, 1.5))
        if servoing := self.snapshot.servoing:
            self._draw_servoing(painter, servoing)
            return
        for cap in self._found:
            note = "" if cap.upright else " not upright"
            _draw_cap(painter, _bounds(cap.keypoints), f"{cap.confidence:.0%}{note}", QPen(_FOUND, 1.5))

    def _draw_servoing(self, painter: QPainter, servoing: ServoState) -> None:
        left, top, right, bottom = servoing.safe_area
        painter.setPen(QPen(_SAFE, 1, Qt.PenStyle.DotLine))
        painter.drawRect(QRectF(QPointF(left, top), QPointF(right, bottom)))
        _label(painter, QPointF(left + 3, top + 20), "safe area", _SAFE)
        goal = _bounds(servoing.goal)
        painter.setPen(QPen(_GOAL, 2, Qt.PenStyle.DashLine))
        painter.drawEllipse(goal)
        _label(painter, goal.bottomLeft() + QPointF(0, 22), "goal", _GOAL)
        painter.setPen(QPen(_LOCKED, 1.2))
        painter.drawPolyline(QPolygonF(list(self._trail)))
        for cap in self._found:
            _draw_cap(painter, _bounds(cap.keypoints), f"locked {cap.confidence:.0%}", QPen(_LOCKED, 2))
            painter.setPen(QPen(_LOCKED, 7, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(QPolygonF([QPointF(*point) for point in cap.keypoints]))
            if servoing.guard_action:
                u, v = cap.centre
                inward = _INWARD[np.argmin([u - left, v - top, right - u, bottom - v])]
                _draw_arrow(painter, cap.centre + inward * cap.radius_px, inward, f"guard: {servoing.guard_action}")


def _draw_cap(painter: QPainter, rim: QRectF, words: str, pen: QPen) -> None:
    painter.setPen(pen)
    painter.drawEllipse(rim)
    if painter.clipBoundingRect().intersects(rim):
        _label(painter, rim.topLeft() - QPointF(0, 3), words, pen.color())


def _draw_arrow(painter: QPainter, start: np.ndarray, way: np.ndarray, words: str) -> None:
    tip, across = start + 60 * way, way[::-1]
    painter.setPen(QPen(_GUARD, 4, c=Qt.PenCapStyle.RoundCap))
    for end in (start + 8 * way, tip - 14 * way + 10 * across, tip - 14 * way - 10 * across):
        painter.drawLine(QPointF(*tip), QPointF(*end))
    _label(painter, QPointF(*tip) + QPointF(16, 0), words, _GUARD)


def _bounds(keypoints: np.ndarray) -> QRectF:
    return QRectF(QPointF(*keypoints.min(axis=0)), QPointF(*keypoints.max(axis=0)))


def _label(painter: QPainter, bottom_left: QPointF, text: str, colour: QColor) -> None:
    """On a dark plate, so that it reads on any table, and inside the picture."""
    metrics, picture = painter.fontMetrics(), painter.clipBoundingRect()
    plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height() + 2)
    plate.moveLeft(max(min(bottom_left.x(), picture.right() - plate.width()), 0))
    plate.moveBottom(min(max(bottom_left.y(), plate.height()), picture.bottom()))
    painter.fillRect(plate, QColor(0, 0, 0, 170))
    painter.setPen(colour)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
