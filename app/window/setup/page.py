"""The guided set-up. Any step can be chosen from the list and done again."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from app.cells.instructions import WHERE
from app.session import tasks
from app.session.events import Activity, CellParts, Entry, PartsKept, Saved
from app.session.route_sketch import RouteSketch
from app.session.session import Session
from app.session.state import State
from app.window.setup.chooser import Chooser
from app.window.setup.jog_pad import JogPad
from app.window.setup.route_panel import RoutePanel
from app.window.setup.steps import STEPS
from app.window.widgets.basic import button, card, column, holding, label, row

_SIGNS = {True: "✔", False: "✖", None: "–"}  # noqa: RUF001
_LAST = ("trial", "route", "parts")
_ARMING_MS = 700  # or a double click on Save would press the next step's button, which may move the arm


class SetUpPage(QWidget):
    trial_asked = Signal()
    parts_asked = Signal()
    finished = Signal()

    def __init__(self, session: Session, chooser: Chooser) -> None:
        super().__init__()
        self._session, self._chooser = session, chooser
        self._state, self._passed = State(""), set[str]()
        self._arming = QTimer(self, singleShot=True, interval=_ARMING_MS)
        self._arming.timeout.connect(self._refresh)
        self.steps = QListWidget()
        self.steps.addItems(list(STEPS))
        self.steps.currentRowChanged.connect(self._turn_to)
        self._discard = button("Discard the changes", lambda: session.submit(Activity.SAVING, tasks.discard))
        self.contents = card("Steps", self.steps, self._discard)

        self._title, self._instruction, self._moves = label(kind="heading"), label(), label(kind="moves")
        self.findings, self.jog_pad = label(), JogPad(session.controls)
        self.jog_pad.held.connect(
            lambda: session.submit(Activity.JOGGING, partial(tasks.jog, session.controls.request))
        )
        self.freedrive_button = button("", self._freedrive, moves=True)
        self.fingers_button = button(
            "Open the fingers", lambda: session.submit(Activity.FINGERS, tasks.open_fingers), moves=True
        )
        self.wide_button = button(
            "Open them wide, for a part over 45 mm",
            lambda: session.submit(Activity.FINGERS, partial(tasks.open_fingers, wide=True)),
            moves=True,
        )
        self._by_hand = holding(column(row(self.freedrive_button, self.fingers_button), self.wide_button, self.jog_pad))
        self.route = RoutePanel()
        self.route.drop_asked.connect(
            lambda index: session.submit(Activity.SAVING, partial(tasks.drop_demonstration, index))
        )
        self.action_button = button("", self._act, "primary", moves=True)
        self.next_button = button("Next", self._next)
        words = self._title, self._instruction, self._moves
        buttons = row(self.action_button, None, self.next_button)
        self.setLayout(column(card(None, *words, chooser, self.findings, self._by_hand, self.route, None, buttons)))
        self.go_to("cell")

    @property
    def step(self) -> str:
        return list(STEPS)[self.steps.currentRow()]

    def go_to(self, step: str) -> None:
        self.steps.setCurrentRow(list(STEPS).index(step))

    def go_to_the_first_undone(self) -> None:
        """In a cell with every step done, the grip is where teaching it again begins."""
        optional = ("route", "parts", "connect", "trial") if self._state.taught else ("route", "parts")
        undone = [name for name in STEPS if not self._done(name) and name not in optional]
        self.go_to(undone[0] if undone else "grip")

    def show_state(self, state: State) -> None:
        if state.title is None:
            self._passed.clear()
            self.findings.clear()
        if self._state.activity is Activity.CHECKING and state.activity is None and self.findings.text():
            (self._passed.discard if state.problem else self._passed.add)("connect")
        self._state = state
        self._refresh()

    def handle(self, event: object) -> None:
        from app.cells.cell import Finding

        if isinstance(event, Finding):
            line = f"{_SIGNS[event.ok]}  {event.check.capitalize()}: {event.detail}"
            self.findings.setText(f"{self.findings.text()}\n{line}".strip())
        elif isinstance(event, RouteSketch):
            self.route.show_sketch(event)
            (self._passed.discard if event.mean is None else self._passed.add)("route")
            self._refresh()
        elif isinstance(event, CellParts | PartsKept):
            (self._passed.add if event.parts else self._passed.discard)("parts")
            self._refresh()
        elif isinstance(event, Saved) and event.step == self.step:
            self._next()
        elif isinstance(event, Entry) and event.report.outcome == "placed":
            self._passed.add("trial")

    def check(self) -> None:
        if self._session.submit(Activity.CHECKING, tasks.check):
            self.findings.clear()

    def _done(self, name: str) -> bool:
        state = self._state
        if name in WHERE:
            return state.title is not None and name not in state.unshown
        return {"cell": state.title is not None, "camera": state.may_pick}.get(name, name in self._passed)

    def _turn_to(self) -> None:
        self._session.end(Activity.FREEDRIVE, Activity.SHOWING)
        self._arming.start()
        self._refresh()

    def _refresh(self) -> None:
        state, name, step = self._state, self.step, STEPS[self.step]
        for index, (each, listed) in enumerate(STEPS.items()):
            self.steps.item(index).setText(f"{'✔' if self._done(each) else '○'}  {index + 1}.  {listed.title}")
        self._discard.setVisible(state.taught and not state.may_pick)
        self._title.setText(f"{self.steps.currentRow() + 1}. {step.title}")
        self._instruction.setText(step.instruction)
        self._moves.setText(step.moves)
        self._chooser.setVisible(name == "cell")
        self.findings.setVisible(name == "connect")
        self._by_hand.setVisible(name in WHERE)
        self.route.setVisible(name == "route")
        for part in (self._by_hand, self.route.drop_button):
            part.setEnabled(state.is_free)
        for fingers in (self.fingers_button, self.wide_button):
            fingers.setVisible(name == "grip")
        guiding = "End freedrive" if state.activity is Activity.FREEDRIVE else "Freedrive"
        self.freedrive_button.setText("Simulate a hand" if state.simulated else guiding)
        self.action_button.setVisible(step.action is not None)
        self.action_button.setText(step.action or "")
        ready = {"camera": not state.unshown, "trial": state.may_pick, "route": state.may_pick}.get(name, True)
        self.action_button.setEnabled(state.is_free and ready and not self._arming.isActive())
        self.next_button.setText("Go to Run" if name in _LAST else "Next")
        self.next_button.setEnabled(self._done(name) or state.may_pick)

    def _freedrive(self) -> None:
        if self._state.activity is Activity.FREEDRIVE:
            self._session.end(Activity.FREEDRIVE)
        else:
            self._session.submit(Activity.FREEDRIVE, partial(tasks.freedrive, self.step))

    def _act(self) -> None:
        if self.step == "connect":
            self.check()
        elif self.step == "camera":
            self._session.submit(Activity.LEARNING, tasks.learn)
        elif self.step == "trial":
            self.trial_asked.emit()
        elif self.step == "parts":
            self.parts_asked.emit()
        elif self.step == "route":
            self._session.submit(Activity.SHOWING, tasks.demonstrate)
        else:
            self._session.submit(Activity.SAVING, partial(tasks.save, self.step))

    def _next(self) -> None:
        if self.step in _LAST:
            self.finished.emit()
        else:
            self.steps.setCurrentRow(self.steps.currentRow() + 1)
