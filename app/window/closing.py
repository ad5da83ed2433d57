"""The question before a window closes on unsaved work."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask_before_closing(window: QWidget, close: Callable[[], object]) -> None:
    """It is not modal, so Stop works while it is open. Any answer but the one that says so keeps the work."""
    if asking := window.findChild(QMessageBox, "unsaved"):
        asking.raise_()
        return
    words = "The Parts page has changes that are not saved. Close capgrasp, and lose them?"
    box = QMessageBox(QMessageBox.Icon.Warning, "Unsaved changes", words, parent=window)
    box.setObjectName("unsaved")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setModal(False)
    box.setDefaultButton(box.addButton("Go back", QMessageBox.ButtonRole.RejectRole))
    box.addButton("Close without saving", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: close())
    box.show()
