"""Each check that ends an attempt or a job, made to fire."""

from dataclasses import replace

import numpy as np
import pytest

from grasp.model.faults import Code
from grasp.model.poses import shifted
from grasp.runtime.loop import run
from grasp.runtime.motion import move_linear
from grasp.runtime.routine import Routine
from grasp.sim.scenes.settings import PICK_REGION
from grasp.sim.scenes.tablefuls import draw_cap
from tests.geometric_cell import GeometricCell

MIDDLE = PICK_REGION.centre


def lay_one(cell):
    cell.world.lay([draw_cap(np.random.default_rng(0), MIDDLE)])


def moved_by(cell, shift):
    class Move(Routine):
        def script(self):
            yield from move_linear(self, shifted(self.flange, shift), 0.001)

    routine = Move(cell.calibration.envelope(cell.rig))
    for _ in run(routine, cell, cell):
        pass
    return routine


def test_a_move_that_the_gate_holds_back_ends_and_names_the_edge(cell):
    routine = moved_by(cell, (0, 0, 0.2))
    assert routine.halt.code is Code.PATH_BLOCKED
    assert "the top of the workspace" in str(routine.halt)


def test_an_arm_that_does_not_obey_ends_the_move(cell):
    send = cell.send
    cell.send = lambda commands: send(replace(commands, velocity=0.01 * commands.velocity))
    assert moved_by(cell, (0, 0, -0.1)).halt.code is Code.ARM_LAGGING


def test_a_servo_that_never_settles_times_out(cell):
    lay_one(cell)
    cell.doctor = lambda caps, look: [
        replace(cap, keypoints=cap.keypoints + 12 * np.sin(9 * cell.world.time) * bool(look.locked)) for cap in caps
    ]
    assert [attempt.outcome for attempt in cell.pick(1).attempts.ended] == ["timed_out"]
    assert cell.truths[0].error_mm is None


def test_a_cap_that_never_seems_to_come_nearer_is_not_followed_down(cell):
    lay_one(cell)

    def shrunk(caps, look):
        scale = [min(1, look.locked.radius_px / cap.radius_px) if look.locked else 1 for cap in caps]
        return [
            replace(cap, keypoints=cap.centre + by * (cap.keypoints - cap.centre))
            for cap, by in zip(caps, scale, strict=True)
        ]

    cell.doctor = shrunk
    (attempt,) = cell.pick(1).attempts.ended
    assert (attempt.outcome, str(attempt.failure)) == ("lost", "following it led below the hover")
    assert not cell.truths[0].collisions


def test_a_cap_whose_top_is_far_above_the_table_is_not_gripped(taught_once):
    cell = GeometricCell(1, calibration=taught_once, cap_height=taught_once.cap.centre[2] + 0.024)
    lay_one(cell)
    (attempt,) = cell.pick(1).attempts.ended
    assert (attempt.outcome, str(attempt.failure)) == ("unreachable", "it does not lie on the table")
    assert cell.truths[0].error_mm is None


def test_fingers_that_stop_at_another_width_have_missed(cell):
    read = cell.read

    def wider():
        gripper = read().gripper
        return replace(read(), gripper=replace(gripper, opening=gripper.opening + 0.012 * gripper.holding))

    cell.read = wider
    (attempt,) = cell.pick(1).attempts.ended
    assert attempt.outcome == "missed"
    assert "the fingers stopped at" in str(attempt.failure)


def test_a_gripper_that_never_finishes_its_move_halts_the_job(cell):
    read = cell.read
    cell.read = lambda: replace(read(), gripper=replace(read().gripper, moving=True))
    job = cell.pick()
    assert job.halt.code is Code.GRIPPER_TIMEOUT
    assert cell.world.time == pytest.approx(6, abs=1)


def test_caps_that_never_lie_still_halt_the_job(cell):
    cell.doctor = lambda caps, look: [
        replace(cap, keypoints=cap.keypoints + 20 * np.sin(3 * cell.world.time)) for cap in caps
    ]
    job = cell.pick()
    assert (job.attempts.ended, job.halt.code) == ([], Code.NOT_STILL)


def test_twelve_failures_in_a_row_halt_the_job(cell):
    cell.doctor = lambda caps, look: [] if look.locked else caps
    job = cell.pick()
    assert (len(job.attempts.ended), job.halt.code) == (12, Code.REPEATED_FAILURES)
