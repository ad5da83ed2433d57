"""The widgets that both editors are made of: the list of pictures, the picture, the classes, and undo."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QPushButton, QSizePolicy, QWidget

from app.editor.editor import Editor
from app.window.parts.canvas import Canvas
from app.window.parts.classes import ClassList
from app.window.widgets.basic import Item, button, card, column, holding, label, row
from app.window.widgets.theme import set_kind

_POLL_MS = 20
_Key = QKeySequence.StandardKey


class Workspace(QWidget):
    refreshed = Signal()
    row_chosen = Signal(int)  # of the list of pictures

    def __init__(self, editor: Editor, placeholder: str, no_class: str | None) -> None:
        super().__init__()
        self._editor, self._rows = editor, list[str]()
        self.canvas, self.classes = Canvas(placeholder), ClassList(editor, self.act, no_class)
        self.pictures = QListWidget()
        self.pictures.setUniformItemSizes(True)
        self.pictures.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.pictures.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self.pictures, self.canvas):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.hint, self.message = label(), label()
        self.undo_button, self.redo_button = self.button("Undo", editor.undo), self.button("Redo", editor.redo)
        self.discard_button = self.button("Discard the changes", editor.discard)
        self.canvas.clicked.connect(partial(self._mark, editor.click))
        self.canvas.drew.connect(partial(self._mark, editor.draw))
        self.pictures.currentRowChanged.connect(self.row_chosen)
        QShortcut(_Key.Undo, self, self.undo_button.click)
        QShortcut(_Key.Redo, self, self.redo_button.click)
        QShortcut(_Key.MoveToPreviousPage, self, partial(self._turn, -1))
        QShortcut(_Key.MoveToNextPage, self, partial(self._turn, 1))
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    def button(self, text: str, action: Callable[[], object], kind: str = "") -> QPushButton:
        return button(text, partial(self.act, action), kind)

    def lay_out(
        self, sources: Sequence[Item], shortcuts: Sequence[Item], more: QWidget | None, saving: QWidget
    ) -> None:
        """`sources` go over the list of pictures, `shortcuts` under the picture, and the rest under the classes."""
        listing = column(*sources, self.pictures)
        listing.setStretchFactor(self.pictures, 1)
        middle = column(self.hint, self.canvas, self.message, row(*shortcuts, None, self.undo_button, self.redo_button))
        middle.setStretchFactor(self.canvas, 1)
        side = column(card("A click marks", self.classes), *([more] if more else []), saving)
        for place in range(side.count() - 1):
            side.setStretch(place, 1)
        left, right, letter = card("Pictures", listing), holding(side), self.fontMetrics().averageCharWidth()
        left.setFixedWidth(32 * letter)
        right.setFixedWidth(44 * letter)
        self.setLayout(row(left, card(None, middle), right))

    def act(self, action: Callable[[], object]) -> None:
        """Do something to the editor, and show the result or why it was refused."""
        try:
            action()
        except ValueError as error:
            self._editor.refuse(str(error))
        self._editor.poll(self.isVisible())
        self.refresh()

    def refresh(self) -> None:
        editor = self._editor
        image = editor.still.image if editor.still else None
        self.canvas.show_things(image, editor.things(), editor.marking.classes, editor.is_searched)
        self.classes.refresh()
        self.message.setText(f"⚠ {editor.message.words}" if editor.message.is_problem else editor.message.words)
        set_kind(self.message, "bad" if editor.message.is_problem else "quiet")
        self.undo_button.setEnabled(editor.history.can_undo)
        self.redo_button.setEnabled(editor.history.can_redo)
        self.discard_button.setEnabled(editor.is_changed)
        self.refreshed.emit()

    def show_rows(self, rows: list[str], current: int) -> None:
        self.pictures.blockSignals(True)
        if len(rows) < len(self._rows):
            self.pictures.clear()
            self._rows = []
        for place, (old, new) in enumerate(zip(self._rows, rows, strict=False)):
            if old != new:
                self.pictures.item(place).setText(new)
        self.pictures.addItems(rows[len(self._rows) :])
        self._rows = rows
        self.pictures.setCurrentRow(current)
        self.pictures.blockSignals(False)

    def finish(self) -> None:
        self._timer.stop()
        self._editor.close()

    def _mark(self, how: Callable[[np.ndarray, str | None], None], where: np.ndarray, is_no_part: bool) -> None:
        self.act(lambda: how(where, None if is_no_part else self._editor.chosen_class))

    def _turn(self, way: int) -> None:
        if 0 <= (place := self.pictures.currentRow() + way) < self.pictures.count():
            self.pictures.setCurrentRow(place)

    def _poll(self) -> None:
        if self._editor.poll(self.isVisible()):
            self.refresh()
