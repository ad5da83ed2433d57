import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

import servo
from app.bench.servo.cells import IMAGE_SIZE, draw_cell
from app.bench.servo.plant import Plant
from app.bench.servo.suites import SUITES, real, rough
from app.bench.servo.trial import run_attempt, run_cell
from servo.geometry.kinematics import pose_error
from servo.geometry.rotations import pose
from servo.limits import Limits

PERIOD = 1 / 30
CONDITIONS = SUITES | {
    "rough and real cap": rough(real(SUITES["cap"])),
    "real edge": real(SUITES["edge"]),
    "60 Hz": replace(SUITES["real"], rate=60, jitter=0.3),
    "sluggish": replace(SUITES["real"], lag=0.12),
    "fast": replace(SUITES["real"], limits=Limits(3, 8, 1)),
    "ur3e": replace(SUITES["real"], arm="ur3e"),
}


class Rig:
    """A cap, a taught controller and a plant, stepped by hand."""

    def __init__(self, suite=SUITES["cap"], mount_error=(0, 0, 0.3)):
        self.cell = draw_cell(suite, 21, 0, attempts=1)
        self.attempt = self.cell.attempts[0]
        error = pose(Rotation.from_rotvec(mount_error, degrees=True).as_matrix(), np.array([0.002, 0, 0]))
        camera = self.attempt.camera
        taught = replace(camera, mount=camera.mount @ error, focal=1.01 * camera.focal)
        self.controller = servo.make_controller(goal=self.cell.goal, image_size=IMAGE_SIZE, target="cap", camera=taught)
        self.plant, self.now = Plant(self.attempt, np.random.default_rng(0)), 0.0

    def run(self, steps, tamper=lambda points: points, obeyed=True):
        """The commands and the claims."""
        commands, claims = [], []
        for _ in range(steps):
            exposed_at = self.now - 0.066
            points = tamper(self.plant.detect(exposed_at)) if exposed_at > 0 else None
            commands.append(self.controller.step(self.now, self.plant.joints(self.now), exposed_at, points))
            claims.append(self.controller.converged)
            self.plant.command(self.now, commands[-1] * obeyed)
            self.now += PERIOD
        return np.array(commands), np.array(claims)

    def forward_kinematics(self):
        return self.plant.arm.forward_kinematics(self.plant.joints(self.now))

    def error(self):
        return np.abs(self.attempt.keypoints(self.forward_kinematics()) - self.controller.goal).max()


@pytest.mark.parametrize("name", CONDITIONS)
def test_default_method_settles_cold_and_warm(name):
    for number in range(2):
        trials = run_cell(servo.DEFAULT_METHOD, draw_cell(CONDITIONS[name], 20, number, attempts=3))
        assert [trial.outcome for trial in trials] == ["settled"] * 3


@pytest.mark.parametrize("target", ["marker", "cap"])
@pytest.mark.parametrize("method", servo.UNTAUGHT_METHODS)
def test_every_method_settles(method, target):
    assert run_cell(method, draw_cell(SUITES[target], 20, 0, attempts=1))[0].outcome == "settled"


@pytest.mark.parametrize("method", ["dqn-kalman", "elm-q"])
def test_a_markers_corners_may_run_either_way_round(method, monkeypatch):
    monkeypatch.setattr("app.bench.servo.cells._CORNERS", sys.modules[draw_cell.__module__]._CORNERS[::-1])
    assert run_cell(method, draw_cell(SUITES["marker"], 20, 1, attempts=1))[0].outcome == "settled"


def test_a_taught_camera_needs_no_probing_and_the_move_is_nearly_as_quick_as_a_blind_one():
    rig = Rig()
    trial = run_attempt(rig.controller, rig.cell, rig.attempt, np.random.default_rng(0))
    assert trial.seconds < 1.15 * trial.blind_seconds


def test_commands_keep_to_the_limits_and_the_tool_keeps_its_orientation():
    rig = Rig()
    start = rig.forward_kinematics()
    commands, claims = rig.run(70)
    assert claims[-1]
    assert np.abs(np.diff(commands, axis=0)).max() <= 3 * PERIOD + 1e-9
    jacobians = [rig.plant.arm.flange_and_jacobian(rig.plant.joints(step * PERIOD))[1] for step in range(70)]
    assert 0.95 < max(map(Limits().speed_ratio, commands, jacobians, strict=True)) < 1.02
    assert np.degrees(np.linalg.norm(pose_error(rig.forward_kinematics(), start)[3:])) < 0.01


def test_the_same_inputs_give_the_same_commands():
    assert np.array_equal(Rig(rough(SUITES["cap"])).run(40)[0], Rig(rough(SUITES["cap"])).run(40)[0])


def test_a_moved_goal_withdraws_the_claim_and_is_reached():
    rig = Rig()
    assert rig.run(70)[1][-1]
    rig.controller.goal = rig.controller.goal + np.array([6, -4])
    assert not rig.controller.converged
    claims = rig.run(25)[1]
    assert (claims[0], claims[-1]) == (False, True)
    assert rig.error() < 0.5


@pytest.mark.parametrize("frame", [None, np.full((4, 2), np.nan), np.full((4, 2), 1e30), np.full((4, 2), 100.0)])
def test_without_a_sighting_the_arm_stops_and_then_carries_on(frame):
    rig = Rig()
    rig.run(15)
    commands, claims = rig.run(20, lambda _: frame)
    assert commands[0].any()
    assert not commands[10:].any()
    assert not claims.any()
    assert rig.controller.error_px is None
    assert rig.run(70)[1][-1]


def test_random_points_are_not_followed():
    rig, rng = Rig(), np.random.default_rng(1)
    commands, claims = rig.run(60, lambda _: rng.uniform(0, 480, (4, 2)))
    assert not commands.any()
    assert not claims.any()


def test_one_frame_of_another_cap_changes_nothing():
    rig = Rig()
    rig.run(70)
    commands, claims = rig.run(1, lambda points: points + 80)
    assert np.abs(commands).max() < 0.01
    assert not claims.any()
    assert rig.run(2)[1][-1]


def test_a_cap_that_is_nudged_is_followed():
    rig = Rig()
    rig.run(70)
    rig.attempt.target[:2, 3] += 0.01
    claims = rig.run(45)[1]
    assert (claims[1], claims[-1]) == (False, True)
    assert rig.error() < 1


def test_an_arm_that_does_not_move_never_claims():
    assert not Rig().run(90, obeyed=False)[1].any()


def test_a_repeated_frame_is_not_a_fresh_one():
    rig = Rig()
    q, claims = rig.attempt.q_goal, []
    for step in range(20):
        rig.controller.step(step * PERIOD, q, 0.0, rig.cell.goal)
        claims.append(rig.controller.converged)
    assert not any(claims)


def test_a_camera_rolled_since_teaching_is_found_again():
    rig = Rig(mount_error=(0, 0, 60))
    assert rig.run(150)[1][-1]
    assert rig.error() < 1


def test_a_cold_start_gives_up_after_four_centimetres_if_the_image_never_moves():
    rig = Rig()
    rig.controller = servo.make_controller(goal=rig.cell.goal, image_size=IMAGE_SIZE, target="cap")
    start = rig.forward_kinematics()
    commands, _ = rig.run(90, lambda _: rig.cell.goal + 50)
    assert not commands[-1].any()
    assert 0.039 < np.linalg.norm(pose_error(rig.forward_kinematics(), start)) < 0.045


def test_joints_that_are_not_numbers_give_a_stop():
    rig = Rig()
    rig.run(10)
    assert not rig.controller.step(rig.now, np.full(6, np.nan), rig.now, None).any()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"method": "pid"}, "dqn-kalman"),
        ({"target": "bottle"}, "marker"),
        ({"arm": "panda"}, "ur5e"),
        ({"goal": np.zeros((4, 2))}, "four distinct"),
        ({"goal": np.ones((3, 2))}, "four distinct"),
        ({"image_size": (100, 100)}, "100x100"),
    ],
)
def test_bad_arguments_are_named(change, message):
    good = {"goal": [[280, 240], [320, 200], [360, 240], [320, 280]], "image_size": IMAGE_SIZE, "target": "cap"}
    with pytest.raises(ValueError, match=message):
        servo.make_controller(**good | change)


def test_a_clock_that_restarts_without_a_reset_is_refused():
    rig = Rig()
    rig.run(5)
    with pytest.raises(ValueError, match="reset"):
        rig.controller.step(0.0, rig.attempt.q_start, 0.0, None)


def test_running_needs_neither_torch_nor_scipy():
    code = "import sys, servo; assert not {'torch', 'scipy'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
