"""The thread that owns the cell. All rendering, detection and control happen here, one task at a time."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QThread, Signal

from app.session.controls import STOP_PRESSED, Controls
from app.session.route_sketch import sketch
from app.session.snapshot import Snapshot
from app.session.state import ROBOT_STATES, Activity, Notice, Remedy, State
from grasp.model.faults import Code, Fault, Halt

if TYPE_CHECKING:
    from app.cells.cell import Cell, StopRequest
    from app.session.viewfinder import Viewfinder
    from grasp.runtime.routine import Routine

Events = Generator[Any, None, None]
"""Each step's `Progress`; a `str` of what is going on; None to let a frame be shown; or news for the window."""

UNEXPECTED = "An unexpected error has stopped the arm: {!r}. Help > Show the log has the details."
_GAVE_WAY, _CLOSED = Fault(Code.STOPPED, "Standing still."), Fault(Code.STOPPED, "The window was closed.")
_READY = "Ready. The arm stands still until you press Start."
_CLEARED = "The fault ({}) has cleared. The arm stands still until you press Start."
_MAY_TEACH = (Activity.OPENING, Activity.LEARNING)
_MAY_CHANGE_THE_ROUTE = (Activity.OPENING, Activity.SAVING, Activity.LEARNING, Activity.SHOWING)


@dataclass
class _Task:
    activity: Activity
    work: Callable[["StopRequest"], Events]
    stopped: Fault | None = None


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
        self._remarks: tuple[str, ...] = ()  # of the last task's routine
        self._device_fault: Code | None = None  # what the operator was last told is wrong with a device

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

    def stop(self, reason: Fault = STOP_PRESSED) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.stopped = task.stopped or reason
        self._controls.ask(paused=False, jog=None)
        if tasks and (cell := self._cell):
            cell.brake()

    def fail(self, reason: str) -> None:
        """From any thread, for an error outside this one."""
        self.stop(Fault(Code.UNKNOWN, reason))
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
        from app.session.viewfinder import Viewfinder

        self._cell = open_cell()
        self._viewfinder = Viewfinder(self._cell, self.snapshots.append, self.real_time)
        for progress in self._cell.prepare(stop):
            self._viewfinder.glimpse(progress)
            self._keep_remarks(progress.routine, Activity.OPENING)
            yield f"The simulated cell is teaching itself: {progress.routine.doing.partition(':')[0].lower()}"

    def _do(self, task: _Task) -> None:
        def stop() -> str | None:
            if task.activity is not Activity.OPENING and (trouble := self._controls.trouble()):
                task.stopped = task.stopped or trouble
            return task.stopped.message if task.stopped else None

        failure, self._remarks, self._device_fault = None, (), None
        try:
            if not task.stopped:
                with closing(task.work(stop)) as events:
                    for event in events:
                        self._follow(event, task.activity)
        except (Halt, ValueError, OSError) as error:
            failure = error
        finally:
            self._tasks.popleft()
        if self._cell and task.activity in _MAY_CHANGE_THE_ROUTE:
            self.told.emit(sketch(self._cell))
        self._conclude(task, failure)
        if isinstance(failure, Halt) and failure.code in ROBOT_STATES:
            self._listen_afresh()

    def _conclude(self, task: _Task, failure: Exception | None) -> None:
        """Say how a task has ended."""
        if task.activity is Activity.OPENING and failure and (self._cell is None or self._cell.simulator):
            self._close_cell()
            self._remarks = ()
            if (
                isinstance(failure, Halt) and Remedy.of(failure.code) is Remedy.SET_UP
            ):  # it would fail the same way again
                words = f"The simulated cell could not be taught, so choose another. {failure}"
                self._say(words, problem=True, remedy=Remedy.SET_UP, code=failure.code)
            else:
                self._say(str(failure), problem=True, remedy=Remedy.REOPEN)
        elif isinstance(failure, Halt):
            # A routine takes every request to stop for the operator's. The task knows what was behind it.
            self._say_halted(task.stopped if task.stopped and failure.code is Code.STOPPED else failure.fault)
        elif failure:
            self._say(str(failure), problem=True)
        elif task.stopped:
            self._say_halted(task.stopped)
        elif task.activity in (Activity.OPENING, Activity.RESETTING):
            self._say_how_it_stands()
        else:
            self._say(self._state.words)

    def _listen_afresh(self) -> None:
        """A link that was in control keeps its fault for good. A new one, which moves nothing, tells when it clears."""
        if self._cell and not self._cell.simulator and not self._closing:
            with suppress(Halt):  # the devices' states then say what is wrong
                for _ in self._cell.prepare(lambda: None):
                    pass

    def _follow(self, event: Any, activity: Activity) -> None:
        from app.cells.cell import Progress

        if isinstance(event, str):
            self._say(event, activity)
        elif event is None and self._viewfinder:
            self._viewfinder.look_on()
        elif isinstance(event, Progress) and self._viewfinder:
            routine = event.routine
            self._keep_remarks(routine, activity)
            if not routine.halted:
                self._say("Paused. Press Resume to go on." if routine.paused else routine.doing, activity)
            self._viewfinder.follow(event)
        else:
            self.told.emit(event)

    def _keep_remarks(self, routine: "Routine", activity: Activity) -> None:
        """What a job has left is a list. What teaching has found is one paragraph, so that all of it shows."""
        if not routine.finished:
            return
        if activity not in _MAY_TEACH:
            self._remarks = tuple(routine.remarks)
        elif routine.remarks:  # the demonstrations that follow a simulated teaching have none
            self._remarks = (" ".join(routine.remarks),)

    def _idle(self) -> None:
        if self._cell is None or self._viewfinder is None:
            self._wake.wait()
            self._wake.clear()
            return
        if self._cell.idle():
            self.plc_started.emit()
        if inputs := self._viewfinder.look_on():
            self._watch(inputs.fault, self._cell.fault)
        if bool(self._cell.fault) != self._state.fault_is_raised:  # a PLC can reset it too
            self._say_how_it_stands()

    def _watch(self, present: Fault | None, raised: Fault | None) -> None:
        """Keep the words true as the devices' faults come and go. `raised` is the one that halted the last job."""
        told, self._device_fault = self._device_fault, present.code if present else None
        if told is self._device_fault:
            return
        if present:
            self._say_fault(present)
        elif raised is None:
            self._say_ready()
        elif raised.code is told or raised.code in ROBOT_STATES:
            self._say_ready(_CLEARED.format(raised.code.replace("_", " ")))
        else:
            self._say_fault(raised)

    def _say_how_it_stands(self) -> None:
        """A fault may still be raised from before the cell was opened."""
        if self._cell and self._cell.fault:
            self._say_halted(self._cell.fault)
        else:
            self._say_ready()

    def _say_halted(self, fault: Fault) -> None:
        if not fault.code.is_fault:
            self._say(fault.message)
            return
        self._say_fault(fault)
        inputs = self._cell.read() if self._cell else None
        if inputs and inputs.fault:
            self._device_fault = inputs.fault.code
        elif fault.code in ROBOT_STATES:  # it has cleared already, which the next look will tell
            self._device_fault = fault.code

    def _say_fault(self, fault: Fault) -> None:
        self._say(fault.message, problem=True, remedy=Remedy.of(fault.code), code=fault.code)

    def _say_ready(self, words: str = _READY) -> None:
        if self._cell and (not_ready_reason := self._cell.store.not_ready_reason):
            self._say(not_ready_reason, remedy=Remedy.SET_UP)
        else:
            self._say(words)

    def _say(
        self,
        words: str,
        activity: Activity | None = None,
        problem: bool = False,
        remedy: Remedy | None = None,
        code: Code | None = None,
    ) -> None:
        state = State(words, activity, problem, remedy, code, () if activity else self._remarks)
        if cell := self._cell:
            from app.cells.cell import method_of

            store = cell.store
            state = replace(state, fault_is_raised=bool(cell.fault))
            state = replace(state, title=cell.title, simulated=bool(cell.simulator), method=method_of(cell))
            state = replace(
                state, unshown=store.unshown, taught=bool(store.taught), may_pick=not store.not_ready_reason
            )
        if state != self._state:
            if problem:
                logging.warning(words)
            self._state = state
            self.changed.emit(state)

    def _close_cell(self) -> None:
        cell, self._cell, self._viewfinder = self._cell, None, None
        if cell:
            cell.close()
