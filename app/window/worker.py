"""The thread that owns the cell. All rendering, detection and control happen here, one task at a time."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QThread, Signal

from app.window.controls import STOP_PRESSED, Controls
from app.window.route_sketch import sketch
from app.window.snapshot import Snapshot
from app.window.state import Activity, Notice, Remedy, State

if TYPE_CHECKING:
    from app.cells.cell import Cell, StopRequest
    from app.window.viewfinder import Viewfinder

Events = Generator[Any, None, None]
"""Each step's `Progress`; a `str` of what is going on; None to let a frame be shown; or news for the window."""

UNEXPECTED = "An unexpected error has stopped the arm: {!r}. Help > Show the log has the details."
_GAVE_WAY, _CLOSED = "Standing still.", "The window was closed."
_READY = "Ready. The arm stands still until you press Start."
_MAY_CHANGE_THE_ROUTE = (Activity.OPENING, Activity.SAVING, Activity.LEARNING, Activity.SHOWING)


@dataclass
class _Task:
    activity: Activity
    work: Callable[["StopRequest"], Events]
    stopped: str | None = None


class Worker(QThread):
    """Its public methods are for the window's thread."""

    changed = Signal(State)
    told = Signal(object)  # news from a task: a finding, an attempt, a warning
    plc_started = Signal()

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.snapshots: deque[Snapshot] = deque(maxlen=64)  # the window takes them at its own pace
        self.real_time = True  # False lets a simulated cell run as fast as it can
        self._controls = controls
        self._tasks: deque[_Task] = deque()  # the first is the one being done
        self._wake, self._closing = threading.Event(), False
        self._cell: Cell | None = None
        self._viewfinder: Viewfinder | None = None
        self._state = State("")
        self._idle_fault: str | None = None

    def open(self, open_cell: Callable[[], "Cell"]) -> None:
        self.stop(_GAVE_WAY)
        self._queue(Activity.OPENING, lambda stop: self._open(open_cell, stop))

    def submit(self, activity: Activity, work: Callable[["Cell", "StopRequest"], Events]) -> bool:
        """Refused while another task has the cell, so that no motion is ever left waiting to happen later."""
        going = [task for task in list(self._tasks) if not (task.stopped and task.activity.gives_way)]
        if (cell := self._cell) is None or any(t.activity is activity or not t.activity.gives_way for t in going):
            return False
        for task in going:
            task.stopped = _GAVE_WAY
        self._queue(activity, lambda stop: work(cell, stop))
        return True

    def end(self, *activities: Activity) -> None:
        for task in list(self._tasks):
            if task.activity in activities:
                task.stopped = task.stopped or _GAVE_WAY

    def stop(self, reason: str = STOP_PRESSED) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.stopped = task.stopped or reason
        self._controls.ask(paused=False, jog=None)
        if tasks and (cell := self._cell):
            cell.brake()

    def fail(self, reason: str) -> None:
        """From any thread, for an error outside this one."""
        self.stop(reason)
        self.told.emit(Notice(reason))

    def close(self) -> None:
        self._closing = True
        self.stop(_CLOSED)
        self._wake.set()
        self.wait()

    def run(self) -> None:
        while not self._closing:
            try:
                self._do(self._tasks[0]) if self._tasks else self._idle()
            except Exception as error:  # leaving a task has stopped the arm
                logging.exception("the cell failed")
                self._close_cell()
                self._say(UNEXPECTED.format(error), problem=True, remedy=Remedy.REOPEN)
        self._close_cell()

    def _queue(self, activity: Activity, work: Callable[["StopRequest"], Events]) -> None:
        self._tasks.append(_Task(activity, work))
        self._wake.set()

    def _open(self, open_cell: Callable[[], "Cell"], stop: "StopRequest") -> Events:
        self._close_cell()
        yield "Opening the cell"
        from app.window.viewfinder import Viewfinder

        self._cell = open_cell()
        self._viewfinder = Viewfinder(self._cell, self.snapshots.append, self.real_time)
        for progress in self._cell.prepare(stop):
            self._viewfinder.glimpse(progress)
            yield f"The simulated cell is teaching itself: {progress.routine.doing.partition(':')[0].lower()}"
        yield self._cell.lessons.hindrance or _READY

    def _do(self, task: _Task) -> None:
        from grasp.faults import Halt

        def stop() -> str | None:
            return task.stopped or (None if task.activity is Activity.OPENING else self._controls.trouble())

        fault = None
        try:
            if not task.stopped:
                with closing(task.work(stop)) as events:
                    for event in events:
                        self._follow(event, task.activity)
        except (Halt, ValueError, OSError) as error:
            fault = error
        finally:
            self._tasks.popleft()
        if self._cell and task.activity in _MAY_CHANGE_THE_ROUTE:
            self.told.emit(sketch(self._cell))
        if task.activity is Activity.OPENING and fault and (self._cell is None or self._cell.simulator):
            self._close_cell()
            self._say(str(fault), problem=True, remedy=Remedy.REOPEN)
        elif fault and str(fault) not in (STOP_PRESSED, _GAVE_WAY, _CLOSED):
            self._say(str(fault), problem=True, remedy=None if isinstance(fault, ValueError) else Remedy.of(str(fault)))
        else:
            self._say(task.stopped or self._state.words)

    def _follow(self, event: Any, activity: Activity) -> None:
        from app.cells.cell import Progress

        if isinstance(event, str):
            self._say(event, activity)
        elif event is None and self._viewfinder:
            self._viewfinder.look_on()
        elif isinstance(event, Progress) and self._viewfinder:
            routine = event.routine
            if not routine.halted:
                self._say("Paused. Press Resume to go on." if routine.paused else routine.doing, activity)
            self._viewfinder.follow(event)
        else:
            self.told.emit(event)

    def _idle(self) -> None:
        if self._cell is None or self._viewfinder is None:
            self._wake.wait()
            self._wake.clear()
            return
        if self._cell.idle():
            self.plc_started.emit()
        inputs = self._viewfinder.look_on()
        fault = inputs and inputs.fault
        if fault and not self._state.problem:
            self._say(str(fault), problem=True, remedy=Remedy.RECONNECT)
            self._idle_fault = str(fault)
        elif not fault and self._idle_fault == self._state.words:
            self._say(self._cell.lessons.hindrance or _READY)

    def _say(
        self, words: str, activity: Activity | None = None, problem: bool = False, remedy: Remedy | None = None
    ) -> None:
        state = State(words, activity, problem, remedy)
        if cell := self._cell:
            from app.cells.cell import method_of

            lessons = cell.lessons
            if words == lessons.hindrance:
                state = replace(state, remedy=Remedy.SET_UP)
            state = replace(state, title=cell.title, simulated=bool(cell.simulator), method=method_of(cell))
            state = replace(state, unshown=lessons.unshown, taught=bool(lessons.taught), may_pick=not lessons.hindrance)
        if state != self._state:
            if problem:
                logging.warning(words)
            self._state = state
            self.changed.emit(state)

    def _close_cell(self) -> None:
        cell, self._cell, self._viewfinder = self._cell, None, None
        if cell:
            cell.close()
