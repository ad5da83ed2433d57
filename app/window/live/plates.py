"""The words beside the things in a picture, laid out so that none hides another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

_BACKING = QColor(0, 0, 0, 175)
_PADDING, _GAP = 4, 2  # px on the screen
_WIDEST = 260


@dataclass(frozen=True)
class Plate:
    """Words on a dark backing, so that they read on any table."""

    around: QRectF
    lines: Sequence[str]
    """The most important comes first. Where there is no room for them all, the last ones are left out."""
    colour: QColor
    unpointed_lines: int = 2
    """The most that are shown unless its thing is pointed at. With none, other plates may cover that thing."""


def laid_out(plates: Sequence[Plate], bounds: QRectF, metrics: QFontMetricsF) -> list[tuple[Plate, QRectF]]:
    """Return the plates that fit, each with the lines that it keeps and its place. The earlier ones choose first.

    Every plate gets its first line before any gets more.
    """
    plates = [replace(plate, lines=plate.lines[: plate.unpointed_lines]) for plate in plates if plate.unpointed_lines]
    things, placed = [plate.around for plate in plates], dict[int, tuple[Plate, QRectF]]()

    def place(index: int, count: int, avoided: list[QRectF]) -> bool:
        plate = replace(plates[index], lines=plates[index].lines[:count])
        taken = [*avoided, *(area for other, (_, area) in placed.items() if other != index)]
        for area in _beside(plate.around, _size(plate.lines, metrics), bounds):
            if not any(map(area.intersects, taken)):
                placed[index] = plate, area
                return True
        return False

    for index, plate in enumerate(plates):
        if plate.lines and bounds.intersects(plate.around) and not place(index, 1, things):
            place(index, 1, [])
    for index in list(placed):
        for count in range(len(plates[index].lines), 1, -1):
            if place(index, count, things):
                break
    return list(placed.values())


def draw_plates(painter: QPainter, plates: Sequence[Plate], pointer: QPointF | None = None) -> None:
    """The plates and the pointer are in the painter's coordinates. The thing that is pointed at gets all its lines."""
    to_screen = painter.transform()
    bounds = to_screen.mapRect(painter.clipBoundingRect()).intersected(QRectF(painter.window()))
    on_screen = [replace(plate, around=to_screen.mapRect(plate.around)) for plate in plates]
    painter.save()
    painter.resetTransform()
    metrics = QFontMetricsF(painter.font())
    pointed = None if pointer is None else _pointed_at(on_screen, to_screen.map(pointer))
    for plate, area in laid_out(on_screen, bounds, metrics):
        if pointed is None or plate.around != pointed.around:
            _draw(painter, plate, area, _BACKING)
    if pointed:
        _draw(painter, pointed, next(_beside(pointed.around, _size(pointed.lines, metrics), bounds)), QColor("black"))
    painter.restore()


def _pointed_at(plates: Sequence[Plate], pointer: QPointF) -> Plate | None:
    under = [plate for plate in plates if plate.around.contains(pointer)]
    under.sort(key=lambda plate: (not plate.unpointed_lines, (plate.around.center() - pointer).manhattanLength()))
    return under[0] if under else None


def _size(lines: Sequence[str], metrics: QFontMetricsF) -> QSizeF:
    width = min(max(map(metrics.horizontalAdvance, lines), default=0), _WIDEST)
    return QSizeF(width + 2 * _PADDING, len(lines) * metrics.height() + 2)


def _beside(thing: QRectF, size: QSizeF, bounds: QRectF) -> Iterator[QRectF]:
    """Above, below, to the right and to the left, each moved inside the bounds."""
    width, height, middle = size.width(), size.height(), thing.center()
    above, below = thing.top() - height - _GAP, thing.bottom() + _GAP
    for left, top in (
        (middle.x() - width / 2, above),
        (middle.x() - width / 2, below),
        (thing.right() + _GAP, middle.y() - height / 2),
        (thing.left() - width - _GAP, middle.y() - height / 2),
        *((left, top) for top in (above, below) for left in (thing.left(), thing.right() - width)),
    ):
        left = max(min(left, bounds.right() - width), bounds.left())
        top = max(min(top, bounds.bottom() - height), bounds.top())
        yield QRectF(QPointF(left, top), size)


def _draw(painter: QPainter, plate: Plate, area: QRectF, backing: QColor) -> None:
    metrics = QFontMetricsF(painter.font())
    painter.fillRect(area, backing)
    painter.setPen(plate.colour)
    for number, line in enumerate(plate.lines):
        row = QRectF(area.left(), area.top() + 1 + number * metrics.height(), area.width(), metrics.height())
        text = metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, _WIDEST + 1)
        painter.drawText(row, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)
