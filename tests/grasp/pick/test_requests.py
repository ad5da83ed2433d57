"""What the operator can ask of a running job, and jogging."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from grasp.model.order import Request
from grasp.model.phases import Phase
from grasp.model.region import Region
from grasp.model.signals import JOINT_AXES, LEVEL
from grasp.runtime.loop import run
from grasp.sim.scenes.settings import BIN, PICK_REGION
from grasp.sim.scenes.tablefuls import draw_cap
from grasp.teach.jog import Jogging, jogging_envelope
from grasp.teach.pose_checks import with_poses

MIDDLE = PICK_REGION.centre


@pytest.mark.parametrize("phase", ["Moving over the cap", "Descending", "Gripping", "Carrying", "Letting go"])
def test_a_long_pause_holds_arm_and_fingers_and_the_pick_then_goes_on(cell, phase):
    world, began, poses = cell.world, [], []

    def paused():
        return bool(began) and began[0] + (0.4 if phase.startswith("Moving") else 0) <= world.time < began[0] + 8

    def watch(job):
        if str(job.status()).startswith(phase) and not began:
            began.append(world.time)
        if paused() and world.time > began[0] + 1:
            poses.append([*job.q, world.opening])

    job = cell.pick(1, watch, asks=lambda: Request(paused=paused()))
    assert np.ptp(poses, axis=0).max() < 1e-4
    assert [attempt.outcome for attempt in job.attempts.ended] == ["placed"]
    assert (cell.truths[0].collisions, cell.truths[0].error_mm < 0.5) == (0, True)


def test_the_speed_slider_slows_every_move(cell):
    speeds = []

    def watch(job):
        speeds.append(np.linalg.norm(job.rig.arm.flange_and_jacobian(job.q)[1][:3] @ cell.world.arm_drive.velocity))

    job = cell.pick(1, watch, asks=lambda: Request(speed=0.2))
    assert job.attempts.ended[0].outcome == "placed"
    assert 0.15 * 0.25 < max(speeds) < 0.21 * 0.25


def test_a_chosen_cap_goes_before_the_most_confident(cell):
    for cap in cell.world.caps[2:5]:
        place = tuple(cell.world.position(cap)[:2] + 0.003)
        cell.pick(1, asks=lambda place=place: Request(chosen=place))
        assert cell.world.in_bin(cap)


def test_an_endless_job_waits_for_a_new_cap_to_lie_still(cell):
    world, moved_at = cell.world, []
    world.lay([draw_cap(np.random.default_rng(0), BIN.centre + 0.04)])

    def arrivals(job):
        if world.exposes_now and 3 < world.time < 3.04:
            world.lay([draw_cap(np.random.default_rng(0), MIDDLE)])
        if job.inputs.arm.speed > 0.05 and world.time > 2.5:
            moved_at.append(world.time)

    job = cell.pick(1, arrivals, endless=True)
    assert job.attempts.ended[0].outcome == "placed"
    assert 4 < moved_at[0] < 6


def jog(cell, seconds, button, envelope=None):
    routine = Jogging(envelope or jogging_envelope(cell.rig, cell.calibration.shown))
    for _ in islice(run(routine, cell, cell, asks=lambda: Request(jog=button)), round(30 * seconds)):
        pass
    for _ in range(10):
        cell.wait()
    return routine


@pytest.mark.parametrize("axis", range(3))
def test_a_held_button_moves_along_its_axis_alone(cell, axis):
    before = cell.world.arm.forward_kinematics(cell.world.arm_drive.q)
    shift = jog(cell, 0.7, ("xyz"[axis], -1.0)).flange - before
    assert -0.06 < shift[axis, 3] < -0.03
    shift[axis, 3] = 0
    assert np.abs(shift).max() < 1e-3


def test_jogging_stops_at_the_floor_and_backs_out(cell):
    cell.world.lay([])
    cell.calibration = replace(
        cell.calibration, shown=replace(cell.calibration.shown, grip=cell.calibration.shown.drop)
    )
    down = jog(cell, 6, ("z", -1.0))
    assert "the floor" in str(down.status())
    assert 0 <= down.envelope.margins(down.q, cell.world.opening)[0] < 0.002
    assert jog(cell, 0.7, ("z", 1.0)).flange[2, 3] > down.flange[2, 3] + 0.03


def test_an_arm_beyond_a_limit_can_be_jogged_back_but_no_further_out(cell):
    cell.world.put_arm(np.r_[cell.calibration.survey[:5], 3.3], 0.04)
    assert jog(cell, 0.5, (JOINT_AXES[5], 1.0)).q[5] == pytest.approx(3.3, abs=1e-4)
    assert jog(cell, 1.2, (JOINT_AXES[5], -1.0)).q[5] < np.pi


def test_levelling_turns_the_tool_about_its_fingertips(cell):
    cell.world.put_arm(cell.calibration.survey + 0.2 * np.eye(6)[4], 0.04)
    tool, before = cell.rig.tool, cell.world.arm.forward_kinematics(cell.world.arm_drive.q)
    after = jog(cell, 3, (LEVEL, 1.0)).flange
    assert after[:3, 2] == pytest.approx([0, 0, -1], abs=0.002)
    assert tool.fingertips(after, 0).mean(0) == pytest.approx(tool.fingertips(before, 0).mean(0), abs=0.002)


def test_a_new_drop_needs_no_new_camera_but_a_region_out_of_view_is_refused(cell):
    shown = replace(cell.calibration.shown, drop=cell.calibration.shown.drop - 0.05 * np.eye(6)[0])
    cell.calibration = with_poses(cell.rig, cell.calibration, shown)
    released = []
    cell.pick(1, lambda job: job.phase is Phase.RELEASING and released.append(job.q))
    released_at, shown_at = cell.rig.arm.path(np.array([released[0], shown.drop]))
    assert released_at[:2] == pytest.approx(shown_at[:2], abs=0.004)
    assert -0.004 < released_at[2] - shown_at[2] < 0.02  # it rises as far as the bin's edge calls for
    with pytest.raises(ValueError, match="sees only"):
        with_poses(cell.rig, cell.calibration, replace(shown, region=Region.between(MIDDLE - 0.3, MIDDLE + 0.2)))
