"""The controls of a job."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QSlider, QWidget

from app.session.controls import Controls
from app.session.events import Activity
from app.session.state import State
from app.window.run.attempts import Attempts
from app.window.widgets.basic import button, card, column, label, row
from grasp.model.order import Order

_JOBS = {"Clear the table": Order(), "Pick one": Order(picks=1), "Keep picking as caps arrive": Order(endless=True)}


class RunPage(QWidget):
    started = Signal(Order)

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls, self._cells_method = controls, ""
        self.start_button = button("Start", self._start, "go", moves=True)
        self.pause_button = button("Pause", self._pause, moves=True)
        self.pause_button.setMinimumSize(100, self.start_button.sizeHint().height())
        self.job, self.method = QComboBox(), QComboBox()
        self.job.addItems(list(_JOBS))
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setRange(10, 100)
        self._percent = label(wrap=False)
        self._percent.setMinimumWidth(self.fontMetrics().horizontalAdvance("100%"))
        self.speed.valueChanged.connect(self._set_speed)
        self.speed.setValue(100)
        self.attempts = Attempts()

        buttons, form = row(self.start_button, self.pause_button), QFormLayout()
        buttons.setStretch(0, 1)
        form.addRow("Job", self.job)
        form.addRow("Speed", row(self.speed, self._percent))
        form.addRow("Method", self.method)
        layout = column(card(None, buttons, form, label("Click a cap to have it picked next.", "quiet")), self.attempts)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def show_state(self, state: State) -> None:
        picking = state.activity is Activity.PICKING
        if state.title and not self.method.count():
            from servo import METHODS  # by now the session has loaded it

            self.method.addItems(list(METHODS))
        elif state.title is None:
            self.method.clear()
        if state.method != self._cells_method:
            self.method.setCurrentText(state.method)
        self._cells_method = state.method
        self.start_button.setEnabled(state.is_free and state.may_pick)
        self.pause_button.setEnabled(picking)
        self.pause_button.setText("Resume" if picking and self._controls.request().paused else "Pause")
        for choice in (self.job, self.method):
            choice.setEnabled(not picking)

    def _start(self) -> None:
        self.started.emit(replace(_JOBS[self.job.currentText()], method=self.method.currentText()))

    def _pause(self) -> None:
        self._controls.ask(paused=not self._controls.request().paused)

    def _set_speed(self, percent: int) -> None:
        self._percent.setText(f"{percent}%")
        self._controls.ask(speed=percent / 100)
