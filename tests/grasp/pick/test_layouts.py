"""Cells unlike the usual one are taught and picked in without a touch, or refused before anything moves."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from grasp.model.faults import Code, Halt
from grasp.model.region import Box, Region
from grasp.planning.heights import release_joints
from grasp.sim.operator.teacher import show
from grasp.sim.scenes.flaws import GRADES, Flaws
from grasp.sim.scenes.settings import BIN, IMAGE_SIZE, PICK_REGION
from grasp.teach.teaching import Teaching
from tests.geometric_cell import GeometricCell


def taught_cell(seed=1, scene="table", flaws=Flaws(), **layout):  # noqa: B008
    cell = GeometricCell(seed, scene, flaws=flaws, layout=layout)
    teaching = cell.teach()
    assert teaching.halt is None
    assert set(cell.world.touches) <= set(cell.world.caps)
    cell.remarks = teaching.remarks
    cell.world.refill()
    return cell


def picks_cleanly(cell, picks=2, within_mm=1.0, **options):
    job = cell.pick(picks, **options)
    assert job.halt is None
    assert [attempt.outcome for attempt in job.attempts.ended] == ["placed"] * picks
    assert [(truth.in_bin, truth.collisions) for truth in cell.truths] == [(True, 0)] * picks
    assert max(truth.error_mm for truth in cell.truths) < within_mm
    assert not cell.world.touches


@pytest.mark.parametrize("degrees", [140, -150])
def test_the_arm_goes_round_its_base_to_a_bin_behind_it(degrees):
    middle = Rotation.from_euler("z", degrees, degrees=True).apply([*PICK_REGION.centre, 0])[:2]
    cell, reaches = taught_cell(bin=Region.between(middle - 0.07, middle + 0.07)), []
    picks_cleanly(cell, each_step=lambda job: reaches.append(np.hypot(*job.flange[:2, 3])))
    assert min(reaches) > 0.3


@pytest.mark.parametrize("bearing", [0, 90, 225])
def test_a_drop_pose_that_leans_by_45_degrees_clears_the_bin(bearing):
    lean = np.radians(45) * np.array([np.cos(np.radians(bearing)), np.sin(np.radians(bearing))])
    picks_cleanly(taught_cell(drop_lean=tuple(lean)))


def test_a_leaning_drop_pose_with_no_room_above_it_is_straightened():
    cell = GeometricCell(9015, "anywhere", flaws=GRADES["typical"].draw(np.random.default_rng(9015)))
    assert cell.teach().halt is None
    envelope = cell.calibration.envelope(cell.rig)
    shown, used = cell.calibration.shown.drop, release_joints(envelope, cell.calibration.shown.drop)
    shown_tilt, used_tilt = (
        np.degrees(np.arccos(-envelope.rig.arm.forward_kinematics(q)[2, 2])) for q in (shown, used)
    )
    assert 4 < shown_tilt - used_tilt < 21
    cell.world.refill()
    picks_cleanly(cell, 1, within_mm=2)


@pytest.mark.parametrize("degrees", [90, 35, -160])
def test_teaching_finds_the_axis_along_which_the_fingers_close(degrees):
    cell = taught_cell(scene="mixed", tool_yaw=np.radians(degrees))
    assert abs(np.sin(cell.calibration.measured.tool_yaw - np.radians(degrees))) < np.sin(np.radians(3))
    job = cell.pick(5)
    assert sum(truth.in_bin for truth in cell.truths) >= 4
    assert (job.halt, sum(truth.collisions for truth in cell.truths)) == (None, 0)


@pytest.mark.parametrize("seed", [1, 2])
def test_teaching_finds_a_table_that_slopes_by_3_degrees(seed):
    cell = taught_cell(seed, flaws=Flaws(table_tilt=np.radians(3)))
    levelling = cell.calibration.envelope(cell.rig).rig.arm.levelling
    assert levelling[2] == pytest.approx(cell.world.arm.base[2, :3], abs=np.radians(0.2))
    assert "The table slopes by 3.0°" in " ".join(cell.remarks)
    picks_cleanly(cell, 3)


@pytest.mark.parametrize(
    ("arm", "tool", "sensor"),
    [
        ("ur5e", "2f-140", True),
        ("ur7e", "hand-e", True),
        ("ur10", "pneumatic", True),
        ("ur5e", "pneumatic", False),
        ("ur7e", "suction", True),
        ("ur5", "suction", False),
    ],
)
def test_every_tool_picks(arm, tool, sensor):
    picks_cleanly(taught_cell(arm=arm, tool=tool, grip_sensor=sensor), within_mm=3 if tool == "suction" else 1)


def test_teaching_times_a_late_arm_and_gripper_and_tells_the_size_of_the_cap():
    cell = taught_cell(flaws=Flaws(arm_lag=0.1, gripper_lag=0.15))
    measured, setting = cell.calibration.measured, cell.world.setting
    assert measured.arm_lag == pytest.approx(0.1, abs=0.02)
    assert measured.gripper_delay == pytest.approx(2 * 0.15, abs=0.07)  # it obeys late, and reports as late again
    width, height = (float(word) for word in cell.remarks[0].split() if word[0].isdigit())
    assert width == pytest.approx(2e3 * setting.cap_radius, abs=0.5)
    assert height == pytest.approx(1e3 * setting.cap_height, abs=1.5)
    picks_cleanly(cell)


@pytest.mark.parametrize("seed", [0, 1, 2, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(3, 6))])
def test_a_cell_from_anywhere_is_refused_at_once_or_picks_without_a_touch(seed):
    cell = GeometricCell(seed, "anywhere", flaws=GRADES["typical"].draw(np.random.default_rng(seed)))
    try:
        teaching = cell.teach()
    except ValueError as refusal:
        assert "pose" in str(refusal) or "corner" in str(refusal)  # noqa: PT017
        return
    assert teaching.halt is None
    cell.world.refill()
    promised = float(teaching.remarks[1].partition("about ")[2].split()[0])
    picks_cleanly(cell, within_mm=promised)


POST = Box("post", (-0.6, -0.3), (0.02, 0.04), (0.0, 0.11))  # between the region and the bin


def test_the_arm_lifts_its_whole_body_over_a_keep_out_box(cell):
    def nearest_to_the_post(keep_out):
        cell.rig, distances = replace(cell.rig, keep_out=keep_out), []
        tips = cell.world.tool.fingertips

        def measure(job):
            distances.append(POST.distance(tips(cell.world.arm.forward_kinematics(job.q), cell.world.opening)).min())

        picks_cleanly(cell, 1, each_step=measure)
        return min(distances)

    assert nearest_to_the_post(()) <= 0
    assert nearest_to_the_post((POST,)) > 0.004


@pytest.mark.parametrize(
    ("box", "words"),
    [
        (Box("guard", BIN.x, BIN.y, (0.0, 0.5)), 'drop pose lies too near the keep-out box "guard"'),
        (Box("wall", (-2, 0.0), (0.04, 0.05), (0.0, 2)), 'keep-out box "wall"'),
        (Box("lamp", (-0.4, -0.1), (-0.3, 0.1), (0.5, 0.6)), 'keep-out box "lamp"'),  # only the elbow would meet it
    ],
    ids=["on the bin", "between", "over the elbow"],
)
def test_a_box_that_cannot_be_avoided_is_refused_before_anything_moves(cell, box, words):
    rig = replace(cell.rig, keep_out=(box,))
    with pytest.raises(ValueError, match=words):
        Teaching(rig, show(cell.world), IMAGE_SIZE)
    cell.rig = rig  # as if it had been added to the file after teaching
    with pytest.raises(Halt, match=box.name) as refusal:
        cell.pick()
    assert refusal.value.code is Code.PATH_BLOCKED
