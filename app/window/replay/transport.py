"""Play, pause, speed, single steps and jumps."""

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QPushButton, QWidget

from app.recording.mcap.container import clock
from app.window.replay.source import Source
from app.window.widgets.basic import button

_SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 16)
_TICK_MS = 16


class Transport(QWidget):
    """Owns the playhead."""

    moved = Signal(float)

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.time, self.failures = 0.0, list[float]()
        self._source, self._row, self._watch = source, QHBoxLayout(self), QElapsedTimer()
        self._row.setContentsMargins(0, 0, 0, 0)
        self._timer = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._play_on)
        self.play = self._button("Play", "Space", "Play or pause")
        self.play.setCheckable(True)
        self.play.setMinimumWidth(90)
        self.back = self._button("◂ Step", "Left", "One step back")
        self.forward = self._button("Step ▸", "Right", "One step on")
        self.speed = QComboBox()
        self.speed.setToolTip("Speed")
        for speed in _SPEEDS:
            self.speed.addItem(f"{speed:g}×", speed)
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self._row.addWidget(self.speed)
        self.last_failure = self._button("◂ Failure", "Shift+F", "To the failure before")
        self.next_failure = self._button("Next failure ▸", "F", "To the next failed attempt or fault")
        self._clock = QLabel()
        self._row.addWidget(self._clock, stretch=1)
        self.play.toggled.connect(self._set_playing)
        self.back.clicked.connect(lambda: self.jump(source.beside(self._shown_time(), -1)))
        self.forward.clicked.connect(lambda: self.jump(source.beside(self.time, 1)))
        self.last_failure.clicked.connect(lambda: self.jump(max(at for at in self.failures if at < self.time)))
        self.next_failure.clicked.connect(lambda: self.jump(min(at for at in self.failures if at > self.time)))

    def jump(self, time: float) -> None:
        """Seek, and pause there."""
        self.play.setChecked(False)
        self.seek(time)

    def seek(self, time: float) -> None:
        self.time = min(max(time, 0.0), self._source.duration)
        self.refresh()
        self.moved.emit(self.time)

    def refresh(self) -> None:
        self._clock.setText(f"  {clock(self.time)} of {clock(self._source.duration)}")
        self.last_failure.setEnabled(any(at < self.time for at in self.failures[:1]))
        self.next_failure.setEnabled(any(at > self.time for at in self.failures[-1:]))

    def _shown_time(self) -> float:
        """The playhead may stand between two steps."""
        following = self._source.beside(self.time, 1)
        return self._source.beside(following, -1) if following > self.time else self.time

    def _set_playing(self, playing: bool) -> None:
        self.play.setText("Pause" if playing else "Play")
        if not playing:
            self._timer.stop()
            return
        if self.time >= self._source.duration:
            self.seek(0.0)
        self._watch.start()
        self._timer.start()

    def _play_on(self) -> None:
        self.seek(self.time + self._watch.restart() / 1e3 * self.speed.currentData())
        if self.time >= self._source.duration:
            self.play.setChecked(False)

    def _button(self, text: str, key: str, tip: str) -> QPushButton:
        made = button(text)
        made.setToolTip(f"{tip} ({key})")
        QShortcut(QKeySequence(key), self, made.click)
        self._row.addWidget(made)
        return made
