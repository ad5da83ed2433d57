"""What the window can have a cell do. Each runs on the worker's thread, and yields the worker's `Events`."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from app.recording.options import Options
from app.session.state import Entry, Notice, Saved
from app.window.worker import Events
from grasp.model.faults import Code, Halt
from grasp.model.signals import Request

if TYPE_CHECKING:
    from app.cells.cell import Asks, Cell, StopRequest
    from app.cells.commissioning import Commissioning

TRIAL_SPEED = 0.3


@dataclass(frozen=True)
class Order:
    """A job, as the operator has set it."""

    method: str
    picks: int | None = None
    endless: bool = False
    top_speed: float = 1.0
    recording: Options | None = None
    earlier_attempts: int = 0  # this job's are numbered on from them


def pick(order: Order, asks: "Asks", cell: "Cell", stop: "StopRequest") -> Events:
    from app.recording.folder import fresh_path
    from app.recording.writer.recorder import Recorder

    def capped() -> Request:
        request = asks()
        return replace(request, speed=min(request.speed, order.top_speed))

    yield "Starting: the arm is about to move"
    cell.method, recorder, made = order.method, None, order.earlier_attempts
    job = cell.pick(order.picks, stop, capped, order.endless)
    if order.recording:
        try:
            recorder = Recorder(fresh_path(), cell, order.recording, made)
        except (ValueError, OSError) as error:
            yield Notice(f"This job is not recorded: {error}")
    warnings: Callable[[], list[str]] = recorder.warnings if recorder else list
    for progress in recorder.follow(job) if recorder else job:
        yield progress
        for report in progress.reports:
            yield Entry(report, recorder.path if recorder else None, made)
            made += 1
        yield from map(Notice, warnings())
    yield from map(Notice, warnings())


def check(cell: "Cell", stop: "StopRequest") -> Events:
    yield "Checking the devices. Nothing moves."
    try:
        cell.store.check_can_be_saved()
    except ValueError as error:  # a cell that is taught can still pick
        yield Notice(str(error))
    failures = []
    for finding in cell.findings():
        if finding.check != "teaching":  # that is what the next steps are for
            if finding.ok is False:
                failures.append(finding.detail)
            yield finding
        if stop():
            return
    if failures:
        raise Halt(Code.NOT_CONNECTED, failures[0])
    yield "Every device answers. Nothing moves until you ask."


def reset(cell: "Cell", stop: "StopRequest") -> Events:
    yield "Resetting the fault"
    cell.reset()


def jog(asks: "Asks", cell: "Cell", stop: "StopRequest") -> Events:
    yield "Taking control of the arm"
    yield from _steps(cell).jog(stop, asks)


def freedrive(pose: str, cell: "Cell", stop: "StopRequest") -> Events:
    with closing(cell.freedrive(pose)) as guided:
        for _ in guided:
            yield "Freedrive: the arm gives way to your hand. Save the pose, or press Stop, to end it."
            yield None
            if stop():
                return
    yield "A simulated hand has guided the arm there. Save the pose, or jog from it."


def open_fingers(cell: "Cell", stop: "StopRequest") -> Events:
    yield from _steps(cell).open_fingers(stop)
    yield "The fingers are open."


def save(pose: str, cell: "Cell", stop: "StopRequest") -> Events:
    _steps(cell).save(pose)
    yield Saved(pose)
    yield "Saved. Nothing moves until you ask."


def discard(cell: "Cell", stop: "StopRequest") -> Events:
    cell.store.discard_draft()
    yield "The cell is set up as it was when it was last taught."


def learn(cell: "Cell", stop: "StopRequest") -> Events:
    yield "Starting: the arm is about to move"
    yield from _steps(cell).learn(cell.store.draft.shown(), stop)
    yield Saved("camera")
    yield "The camera is learned, and the cell is saved. Try one slow pick."


def demonstrate(cell: "Cell", stop: "StopRequest") -> Events:
    yield "Starting freedrive"
    yield from _steps(cell).demonstrate(stop)
    yield f"Demonstration {len(cell.store.demonstrations)} is saved. Nothing moves until you ask."


def drop_demonstration(index: int, cell: "Cell", stop: "StopRequest") -> Events:
    cell.store.drop_demonstration(index)
    if not cell.store.demonstrations:
        cell.method = None  # the one that was chosen may need a route
    yield f"Demonstration {index + 1} is dropped."


def _steps(cell: "Cell") -> "Commissioning":
    from app.cells.commissioning import Commissioning

    return Commissioning(cell)
