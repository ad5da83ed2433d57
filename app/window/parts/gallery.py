"""The examples of one class, as small pictures, from which a wrong one can be removed."""

import cv2
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QIcon, QImage, QKeySequence, QPixmap, QShortcut
from PySide6.QtWidgets import QListView, QSizePolicy, QWidget

from app.editor.marking import Mark
from app.editor.parts import PartsEditor
from app.window.parts.classes import Act
from app.window.widgets.basic import button, column, label, row
from vision.parts.examples import Example

_SIDE_PX = 56


class _Examples(QAbstractListModel):
    """A picture is made only when it is drawn, since there may be thousands."""

    def __init__(self) -> None:
        super().__init__()
        self.marks: list[Mark[Example]] = []

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex | None = None) -> int:
        return len(self.marks)

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        example = self.marks[index.row()].item
        if role == Qt.ItemDataRole.DecorationRole:
            rgb = cv2.cvtColor(example.cut_out, cv2.COLOR_BGR2RGB)
            height, width = rgb.shape[:2]
            return QIcon(
                QPixmap.fromImage(QImage(rgb.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy())
            )
        if role == Qt.ItemDataRole.ToolTipRole:
            size = f"{1e3 * example.diameter:.1f} mm wide" if example.diameter else "Not measured"
            return f"{size}. A view from learning the camera." if example.from_teaching else size
        return None


class Gallery(QWidget):
    def __init__(self, editor: PartsEditor, act: Act) -> None:
        super().__init__()
        self._editor, self._act, self._examples = editor, act, _Examples()
        self.view = view = QListView()
        view.setViewMode(QListView.ViewMode.IconMode)
        view.setMovement(QListView.Movement.Static)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        view.setFrameShape(QListView.Shape.NoFrame)
        view.setMinimumHeight(_SIDE_PX + 8)
        view.setUniformItemSizes(True)
        view.setIconSize(QSize(_SIDE_PX, _SIDE_PX))
        view.setModel(self._examples)
        self.sizes, self.remove_button = label(kind="quiet"), button("Remove", self._remove)
        self.remove_button.setToolTip("Removes the selected examples (Del)")
        view.selectionModel().selectionChanged.connect(self._enable)
        QShortcut(QKeySequence.StandardKey.Delete, view, self._remove, context=Qt.ShortcutContext.WidgetShortcut)
        self.setLayout(column(view, bottom := row(self.sizes, self.remove_button)))
        bottom.setStretch(0, 1)

    def refresh(self) -> None:
        """The newest come first."""
        name = self._editor.chosen_class
        marks = [mark for mark in reversed(self._editor.marking.every_mark) if mark.item.name == name]
        if marks != self._examples.marks:
            self._examples.beginResetModel()
            self._examples.marks = marks
            self._examples.endResetModel()
        self.sizes.setText(_sizes(marks) if marks and name else "")
        self._enable()

    def _enable(self) -> None:
        self.remove_button.setEnabled(self.view.selectionModel().hasSelection())

    def _remove(self) -> None:
        marks = [self._examples.marks[index.row()] for index in self.view.selectionModel().selectedIndexes()]
        self._act(lambda: self._editor.remove(marks))


def _sizes(marks: list[Mark[Example]]) -> str:
    sizes = sorted(round(1e3 * mark.item.diameter) for mark in marks if mark.item.diameter)
    if not sizes:
        return "Not measured. Mark one live, in a taught cell."
    return f"{sizes[0]} mm wide" if sizes[0] == sizes[-1] else f"{sizes[0]} to {sizes[-1]} mm wide"
