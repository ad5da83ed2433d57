"""The list of classes. The selected row is what a click marks."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem, QWidget

from app.editor.editor import Editor
from app.window.parts.canvas import colour_of
from app.window.widgets.basic import button, column, row

Act = Callable[[Callable[[], object]], None]
"""Does something to an editor, and shows the result or why it was refused."""


class ClassList(QWidget):
    def __init__(self, editor: Editor, act: Act, no_class: str | None) -> None:
        """`no_class` names a last row that stands for no class, if there is to be one."""
        super().__init__()
        self._editor, self._act, self._no_class = editor, act, no_class
        self._names: list[str | None] = []
        self._shown: object = None
        self.list = QTreeWidget(columnCount=2)
        self.list.setRootIsDecorated(False)
        self.list.setHeaderHidden(True)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.list.setMinimumHeight(60)
        self.list.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.list.currentItemChanged.connect(self._choose)
        self.list.itemDoubleClicked.connect(self._begin_renaming)
        self.list.itemChanged.connect(self._rename)
        self.add_button, self.rename_button = button("Add", self._add), button("Rename", self._begin_renaming)
        self.delete_button = button("Delete", self._delete)
        self.delete_button.setToolTip("Deletes the class, and all that is marked with it. Undo brings them back.")
        self.setLayout(column(self.list, row(self.add_button, self.rename_button, self.delete_button)))

    def refresh(self) -> None:
        """Only when something has changed, since that would end the typing of a name."""
        marking, chosen = self._editor.marking, self._editor.chosen_class
        if self._shown == (marking, chosen):
            return
        self._shown, self._names = (marking, chosen), [*marking.classes, *([None] if self._no_class else [])]
        counts = Counter(mark.item.name for mark in marking.every_mark)
        self.list.blockSignals(True)
        while self.list.topLevelItemCount() > len(self._names):
            self.list.takeTopLevelItem(len(self._names))
        for place, name in enumerate(self._names):
            item, swatch = self.list.topLevelItem(place) or QTreeWidgetItem(self.list), QPixmap(14, 14)
            swatch.fill(colour_of(name, marking.classes))
            icon = QIcon(swatch)
            icon.addPixmap(swatch, QIcon.Mode.Selected)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            item.setIcon(0, icon)
            item.setText(0, name or self._no_class or "")
            item.setText(1, f"{counts[name]} ")
            if name == chosen:
                self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        for control in (self.rename_button, self.delete_button):
            control.setEnabled(chosen is not None)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item:
            name = self._names[self.list.indexOfTopLevelItem(item)]
            self._act(lambda: self._editor.choose_class(name))

    def _add(self) -> None:
        self._act(self._editor.add_class)
        self._begin_renaming()

    def _begin_renaming(self) -> None:
        if self._editor.chosen_class is not None and (item := self.list.currentItem()):
            self.list.editItem(item, 0)

    def _rename(self, item: QTreeWidgetItem) -> None:
        if old := self._names[self.list.indexOfTopLevelItem(item)]:
            self._shown, typed = None, item.text(0)  # a name that is refused must go from the list too
            QTimer.singleShot(0, self, lambda: self._act(lambda: self._editor.rename_class(old, typed)))

    def _delete(self) -> None:
        if name := self._editor.chosen_class:
            self._act(lambda: self._editor.delete_class(name))
