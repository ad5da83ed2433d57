"""A cell run from Python, with no window."""

import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from app.cells.cell import Progress
from app.cells.choose import Choice
from app.recording.options import Options
from app.recording.summary import summarise
from app.recording.tally import Tally
from app.session.events import Activity, Began, Ended
from app.session.session import Session
from grasp.model.faults import Code, Halt
from grasp.model.order import Order
from tests.geometric_cell import GeometricCell

PAGE = Path(__file__).parents[3] / "docs" / "python.md"


@pytest.fixture
def session(taught_once, no_leaks):
    """A simulated cell that has been taught already, and that sees by geometry."""
    with Session() as session:
        session.open(Choice(seed=1, untaught=True, flaws="none")).wait()

        def teach(cell, task):
            geometric = GeometricCell(1, calibration=taught_once)
            geometric.world.refill()
            geometric.close = cell.simulator.close
            cell.world, cell.simulator, cell.perception, cell.picture = (
                geometric.world,
                geometric,
                geometric,
                lambda: None,
            )
            cell.store.keep(taught_once, None)

        session.submit(Activity.SAVING, teach).wait()
        yield session


def run(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=200, check=False)


def test_the_documented_example_runs_and_loads_no_qt():
    example = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    result = run(example + "import sys\nassert 'PySide6' not in sys.modules")
    assert (result.returncode, len(example.splitlines()) <= 10) == (0, True), result.stderr
    assert [line.split()[:2] for line in result.stdout.splitlines()][:2] == [["0", "placed"], ["1", "placed"]]


def test_attempts_are_numbered_on_through_jobs_and_recorded(session, tmp_path):
    first, second = list(session.start(Order(2), Options(place=tmp_path))), list(session.start(Order(1)))
    assert [(it.number, it.report.outcome) for it in first + second] == [(number, "placed") for number in range(3)]
    assert (summarise(first[0].recording).tally, second[0].recording) == (Tally(placed=2), None)


def test_one_task_has_the_cell_at_a_time_and_a_stop_is_no_fault(session):
    job = session.start(Order(endless=True))
    with pytest.raises(Halt, match="busy"):
        session.start(Order(1))
    session.stop()
    assert job.wait().code is Code.STOPPED
    assert session.start(Order(1)).wait() is None


def test_leaving_the_loop_stops_the_arm(session):
    for _ in session.start(Order(endless=True)):
        break
    assert (session.activity, session.cell.read().arm.is_moving) == (None, False)


def test_a_fault_and_bad_input_are_raised_to_the_caller(session):
    with pytest.raises(ValueError, match="unknown method"):
        session.start(Order(method="guess")).wait()
    with pytest.raises(ValueError, match="speed must be"):
        session.controls.ask(speed=2.0)
    session.cell.simulator.tall_things = [((-0.45, -0.1), 0.06)]
    with pytest.raises(Halt) as halt:
        list(session.start(Order()))
    assert halt.value.code is Code.OBSTACLE


def test_a_listener_that_fails_stops_the_job(session):
    def fail_in_motion(event):
        if isinstance(event, Progress) and event.step.inputs.arm.is_moving:
            raise OSError("the pipe is broken")

    session.subscribe(fail_in_motion)
    with pytest.raises(OSError, match="pipe"):
        session.start(Order()).wait()
    assert not session.cell.world.arm_drive.target.any()


def test_a_status_that_is_kept_does_not_change_with_the_job(session):
    events, then = [], []

    def keep(event):
        events.append(event)
        if isinstance(event, Progress):
            then.append((str(event.status), [candidate.objection for candidate in event.status.candidates]))

    session.subscribe(keep)
    session.start(Order(2)).wait()
    statuses = [event.status for event in events if isinstance(event, Progress)]
    assert [(str(it), [candidate.objection for candidate in it.candidates]) for it in statuses] == then
    assert (sum(len(it.ended) for it in statuses), any(found for _, found in then)) == (2, True)
    assert (events[0], events[-1]) == (Began(Activity.PICKING), Ended(Activity.PICKING))


def test_a_closed_session_starts_nothing():
    (session := Session()).close()
    assert session.open(Choice()).wait().code is Code.STOPPED
    with pytest.raises(Halt, match="not open"):
        session.start(Order())
    assert "session" not in [thread.name for thread in threading.enumerate()]


def test_a_program_that_ends_without_closing_stops_its_task():
    script = """
import time
from app.session import Choice, Session
from app.session.events import Activity
session = Session()
session.open(Choice(untaught=True)).wait()
def work(cell, task):
    print("began", flush=True)
    while not task.why_stop():
        time.sleep(0.01)
    print(task.stopped.code)
session.submit(Activity.PICKING, work)
time.sleep(1)
"""
    assert run(script).stdout.split() == ["began", "stopped"]
