"""The replay window as a program of its own."""

import gc
import signal
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from app.window.replay.window import ReplayWindow
from app.window.widgets.theme import apply_theme


def application() -> QApplication:
    gc.freeze()  # a full collection over the libraries' objects would stall a seek for a tenth of a second
    qt = QApplication(["capgrasp"])
    apply_theme(qt, "System")
    return qt


def show(
    path: Path, attempt: int | None, method: str | None, weights: Path | None, tell: Callable[[str], None]
) -> None:
    """Returns when the window is closed."""
    qt = application()
    window = ReplayWindow(path, attempt, method, weights)
    for notice in window.source.notices:
        tell(notice)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: window.close())
    window.show()
    qt.exec()
