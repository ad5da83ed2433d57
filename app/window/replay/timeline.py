"""A strip of time, marked with attempts, guard actions, faults and what the operator did. Click or drag to seek."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPalette, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.recording.format.entries import AttemptEntry, Mark, MarkKind
from app.recording.mcap.container import clock


class Event(NamedTuple):
    start: float
    end: float
    lane: str
    sign: str  # so that no meaning rests on colour alone
    colour: str
    words: str
    shown_at: float
    failure: bool = False


_LANES = ("Attempts", "Guard", "Events")
_MARKS = {
    MarkKind.GUARD: ("Guard", "◆", "#b26a00"),
    MarkKind.OPERATOR: ("Events", "●", "#1e88e5"),
    MarkKind.FAULT: ("Events", "▲", "#e53935"),
    MarkKind.ENDING: ("Events", "■", "#2e8b4a"),
    MarkKind.REMARK: ("Events", "◇", "#b26a00"),
    MarkKind.RECORDER: ("Events", "■", "#8a8f98"),
}
_TICK_STEPS = (0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 86400)
_TICK_ROOM = 80  # px


def events_of(attempts: Sequence[AttemptEntry], marks: Sequence[Mark]) -> list[Event]:
    events = [Event(it.start, it.end, *_MARKS[it.kind], it.words, it.start, it.kind is MarkKind.FAULT) for it in marks]
    for it in attempts:
        sign, colour = ("✓", "#2e8b4a") if it.placed else ("■", "#8a8f98") if it.stopped else ("✗", "#d32f2f")
        words, shown_at = f"{it.number + 1}. {it.report}", it.start if it.placed else it.decided
        events.append(Event(it.start, it.end, "Attempts", sign, colour, words, shown_at, not it.placed))
    return sorted(events, key=lambda event: event.shown_at)


class Timeline(QWidget):
    """All of the time or, given a `page` in seconds, the page that the playhead is on."""

    sought = Signal(float)

    def __init__(self, page: float | None = None) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setAccessibleName("Timeline")
        self._page, self._events, self._lanes = page, list[Event](), list[str]()
        self._duration = self._time = self._begins = 0.0
        self._backdrop: QPixmap | None = None  # a shift has thousands of events, and the playhead moves at every frame
        self._row = self.fontMetrics().height() + 3
        self._margin = self.fontMetrics().horizontalAdvance(_LANES[0]) + 12

    def show_events(self, duration: float, events: list[Event], lanes: bool = True) -> None:
        self._duration, self._events, self._lanes = duration, events, list(_LANES) if lanes else ["Frames"]
        self.setFixedHeight(self._row * (len(self._lanes) + 1) + 2)
        self._redraw()

    def show_time(self, time: float) -> None:
        self._time = time
        if self._page and not 0 <= time - self._begins <= self._page:
            self._begins = max(0.0, time - self._page / 4)
            self._redraw()
        self.update()

    def x_of(self, time: float) -> float:
        return self._margin + (time - self._begins) * self._scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, y = event.position().x(), event.position().y()
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self._begins + min(max((x - self._margin) / self._scale, 0), self._span))
        else:
            under = [one.words for one in self._events if self._box(one).adjusted(-5, 0, 5, 0).contains(x, y)]
            self.setToolTip(as_text("\n".join(under[-8:])) if under else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._drawn()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setPen(QPen(self.palette().color(QPalette.ColorRole.WindowText), 2))
            x = self.x_of(self._time)
            painter.drawLine(QPointF(x, 0), QPointF(x, self._row * len(self._lanes) + 3))

    @property
    def _span(self) -> float:
        return self._page or max(self._duration, 1e-3)

    @property
    def _scale(self) -> float:
        return max(self.width() - self._margin - 8, 1) / self._span

    def _redraw(self) -> None:
        self._backdrop = None
        self.update()

    def _box(self, event: Event) -> QRectF:
        left, right = self.x_of(event.start), self.x_of(event.end)
        return QRectF(left, self._row * self._lanes.index(event.lane) + 1, max(right - left - 1, 2), self._row - 2)

    def _drawn(self) -> QPixmap:
        pixmap = QPixmap(self.size() * self.devicePixelRatio())
        pixmap.setDevicePixelRatio(self.devicePixelRatio())
        pixmap.fill(Qt.GlobalColor.transparent)
        palette, row, width = self.palette(), self._row, self._scale * self._span
        with QPainter(pixmap) as painter:
            painter.setFont(self.font())
            painter.setPen(palette.color(QPalette.ColorRole.WindowText))
            for place, lane in enumerate(self._lanes):
                painter.drawText(QRectF(0, row * place, self._margin, row), Qt.AlignmentFlag.AlignVCenter, lane)
                painter.fillRect(QRectF(self._margin, row * place + 1, width, row - 2), palette.base())
            self._draw_ticks(painter)
            painter.setClipRect(QRectF(self._margin - 6, 0, width + 12, self.height()))
            visible = [
                one for one in self._events if one.end >= self._begins and one.start <= self._begins + self._span
            ]
            for event in sorted(visible, key=lambda one: one.failure):
                self._draw_event(painter, event)
        return pixmap

    def _draw_ticks(self, painter: QPainter) -> None:
        step = next((step for step in _TICK_STEPS if step * self._scale > _TICK_ROOM), self._span)
        for count in range(int(-(-self._begins // step)), int((self._begins + self._span) // step) + 1):
            x, top = self.x_of(count * step), self._row * len(self._lanes)
            painter.drawLine(QPointF(x, top), QPointF(x, top + 4))
            label = clock(count * step).removesuffix(".0")
            if x + 3 + painter.fontMetrics().horizontalAdvance(label) < self.width():
                painter.drawText(QPointF(x + 3, top + self._row - 3), label)

    def _draw_event(self, painter: QPainter, event: Event) -> None:
        box, colour, metrics = self._box(event), QColor(event.colour), painter.fontMetrics()
        if event.lane == _LANES[0] or event.end > event.start:
            painter.fillRect(box, colour)
        if box.width() > metrics.horizontalAdvance(event.sign) + 6:
            box = box.intersected(painter.clipBoundingRect()).adjusted(4, 0, 0, 0)
            text = metrics.elidedText(f"{event.sign} {event.words}", Qt.TextElideMode.ElideRight, int(box.width()))
            painter.setPen(QColor("white"))
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text if event.sign in text else event.sign)
        elif event.lane != _LANES[0] or event.failure:
            painter.setPen(self.palette().color(QPalette.ColorRole.Text) if event.lane == _LANES[0] else colour)
            painter.drawText(box.adjusted(-20, 0, 20, 0), Qt.AlignmentFlag.AlignCenter, event.sign)


def as_text(words: str) -> str:
    """For a tool tip, which would take a file's words for HTML."""
    return f"<p style='white-space: pre'>{escape(words)}</p>"
