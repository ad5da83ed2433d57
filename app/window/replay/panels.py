"""The replay window's lists and choices."""

from bisect import bisect_right
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QLabel,
    QListWidget,
    QSizePolicy,
    QWidget,
)

from app.recording.mcap.container import clock
from app.window.replay.comparison import ComparisonDetector
from app.window.replay.source import Shot
from app.window.replay.timeline import Event, as_text
from app.window.widgets.basic import ask_for_file, button, label, row
from servo import METHODS

_OTHER_WEIGHTS = "Other weights…"


class Details(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, QLabel] = {}
        self._form = QFormLayout(self, verticalSpacing=2, horizontalSpacing=14)
        self._form.setContentsMargins(0, 0, 0, 0)

    def show_details(self, details: dict[str, str]) -> None:
        for name in self.values.keys() - details.keys():
            self._form.removeRow(self.values.pop(name))
        for name, value in details.items():
            if name not in self.values:
                self.values[name] = label(wrap=False)
                self.values[name].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._form.addRow(label(name, "quiet", wrap=False), self.values[name])
            self.values[name].setText(value)


class EventList(QListWidget):
    chosen = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._events: list[Event] = []
        for signal in (self.clicked, self.activated):
            signal.connect(lambda index: self.chosen.emit(self._events[index.row()].shown_at))

    def show_events(self, events: list[Event]) -> None:
        self.clear()
        self._events = events
        self.addItems([f"{clock(event.shown_at)}   {event.sign} {event.words}" for event in events])
        for place, event in enumerate(events):
            self.item(place).setToolTip(as_text(event.words))

    def show_time(self, time: float) -> None:
        """Selects the last event up to this time."""
        place, selected = bisect_right(self._events, time, key=lambda event: event.shown_at) - 1, self.currentRow()
        if min(place, selected) < 0 or self._events[selected].shown_at != self._events[place].shown_at:
            self.setCurrentRow(place)


class Comparison(QWidget):
    """Chooses the method and the weights to lay over the recorded ones."""

    changed = Signal()
    answered = Signal(Shot)

    def __init__(self, method: str | None, weights: Path | None, parts: str | None) -> None:
        super().__init__()
        self.notices: list[str] = []
        self._parts = parts
        self._opinion = ComparisonDetector(weights, parts) if weights else None
        self.methods = QComboBox()
        self.methods.setToolTip("Draws, as dots, what another method would have asked for. The arm does not obey it.")
        self.methods.addItem("no other method", None)
        for name in METHODS:
            self.methods.addItem(f"{name} (dots)", name)
        self.methods.setCurrentIndex(max(self.methods.findData(method), 0))
        self.methods.currentIndexChanged.connect(lambda _: self.changed.emit())
        self.weights = button("", self._choose_weights)
        self._name_weights()
        self.setLayout(row(label("Compare with", "quiet", wrap=False), self.methods, self.weights))
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._poll)
        self._timer.start()

    @property
    def method(self) -> str | None:
        return self.methods.currentData()

    @property
    def looking(self) -> bool:
        """Whether shots must go through `ask`, and come back as `answered`."""
        return self._opinion is not None

    def ask(self, shot: Shot) -> None:
        if self._opinion:
            self._opinion.ask(shot)
            self._poll()

    def use_weights(self, weights: Path | None) -> None:
        self._drop_weights()
        try:
            self.notices, self._opinion = [], ComparisonDetector(weights, self._parts) if weights else None
        except ValueError as error:
            self.notices = [str(error)]
        self._name_weights()
        self.changed.emit()

    def stop(self) -> None:
        self._timer.stop()
        self._drop_weights()

    def _drop_weights(self) -> None:
        if self._opinion:
            self._opinion.close()
        self._opinion = None

    def _choose_weights(self) -> None:
        if self._opinion:
            self.use_weights(None)
        # No .pt here: it needs torch, which crashes a process that has drawn the simulator.
        else:
            ask_for_file(self, "Weights to compare with", Path.home(), "Models (*.xml *.onnx)", self.use_weights)

    def _name_weights(self) -> None:
        self.weights.setText(f"Remove {self._opinion.name}".replace("&", "&&") if self._opinion else _OTHER_WEIGHTS)

    def _poll(self) -> None:
        if self._opinion and (shot := self._opinion.answer()):
            self.answered.emit(shot)
