from itertools import combinations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from app.window.live.plates import Plate, laid_out

BOUNDS, LINES = QRectF(0, 0, 640, 480), ["97%, 31 mm", "orange cap, closed"]


def test_in_a_crowd_the_words_shorten_and_never_cover_each_other(qapp):
    metrics = QFontMetricsF(qapp.font())
    crowd = [Plate(QRectF(70 * column, 62 * row, 40, 40), LINES, QColor()) for column in range(5) for row in range(4)]
    alone = Plate(QRectF(610, 450, 40, 40), LINES, QColor())
    *crowded, (last, _) = placed = laid_out([*crowd, alone], BOUNDS, metrics)
    assert last.lines == LINES
    assert sum(plate.lines == LINES[:1] for plate, _ in crowded) > 10
    assert all(BOUNDS.contains(area) for _, area in placed)
    assert not any(one.intersects(other) for (_, one), (_, other) in combinations(placed, 2))
