from dataclasses import replace

import numpy as np
import pytest

from app.bench.servo.cells import IMAGE_SIZE, draw_cell
from app.bench.servo.suites import SUITES
from app.bench.servo.trial import run_attempt
from servo import make_controller
from servo.estimators.hypotheses import model_average
from servo.estimators.jacobian_filter import JacobianFilter, Tuning
from servo.estimators.mean_jacobian import MeanJacobian
from servo.estimators.projective import HomographyFeatures
from servo.estimators.scene_state import SHIFT, STATES, VELOCITY
from servo.geometry.interaction import interaction_matrix
from servo.geometry.kinematics import arm_model, displaced, pose_error
from servo.geometry.scene import Scene
from servo.geometry.shapes import shape_of
from servo.history import JointHistory
from servo.interfaces import PredictedState
from servo.response import ArmResponse

UR5 = arm_model("ur5")


def true_scene(suite, number):
    cell = draw_cell(SUITES[suite], 11, number, attempts=1)
    attempt = cell.attempts[0]
    shape = shape_of(attempt.suite.target, cell.goal)
    scene = Scene(attempt.camera, shape, attempt.target, 0.015 if shape.is_round else 0.04, np.zeros(3))
    return scene, attempt, cell.goal


@pytest.mark.parametrize("suite", ["marker", "cap"])
def test_image_jacobian_agrees_with_moving_the_true_camera(suite):
    scene, attempt, _ = true_scene(suite, 0)
    flange = UR5.forward_kinematics(attempt.q_start)
    (pixels,), (jacobian,) = scene.views(flange[None])
    slopes = [
        (attempt.keypoints(displaced(flange, nudge)) - attempt.keypoints(displaced(flange, -nudge))).ravel() / 2e-5
        for nudge in 1e-5 * np.eye(6)
    ]
    assert pixels == pytest.approx(attempt.keypoints(flange).ravel())
    assert jacobian == pytest.approx(np.transpose(slopes), abs=0.05)


def test_interaction_matrix_agrees_with_moving_the_points():
    points = np.random.default_rng(0).uniform([-0.1, -0.1, 0.2], [0.1, 0.1, 0.5], (4, 3))
    twist = np.array([0.1, -0.2, 0.3, 0.4, 0.5, -0.6])
    moved = points - 1e-7 * (twist[:3] + np.cross(twist[3:], points))
    before, after = points[:, :2] / points[:, 2:], moved[:, :2] / moved[:, 2:]
    assert interaction_matrix(before, points[:, 2]) @ twist == pytest.approx((after - before).ravel() / 1e-7, abs=1e-5)


@pytest.mark.parametrize("number", range(4))
def test_mean_jacobian_points_straight_at_the_goal_even_across_a_large_roll(number):
    scene, attempt, goal = true_scene("edge", number)
    start = UR5.forward_kinematics(attempt.q_start)
    predicted = PredictedState(0.0, 1 / 30, 0.0, True, np.zeros(6), start, np.eye(6), np.zeros(6), goal, None)
    estimate = MeanJacobian().estimate(scene, predicted, 0.2)
    true_move = pose_error(UR5.forward_kinematics(attempt.q_goal), start)
    assert predicted.solve(estimate.error_jacobian, -estimate.error) == pytest.approx(true_move, abs=0.02)
    assert np.abs(predicted.solve(estimate.jacobian, -estimate.error) - true_move).max() > 0.1


@pytest.mark.parametrize("number", range(3))
def test_one_cold_attempt_finds_the_camera_and_the_size(number):
    cell = draw_cell(replace(SUITES["marker"], noise_px=0.4), 12, number, attempts=1)
    controller = make_controller(goal=cell.goal, image_size=IMAGE_SIZE, target="marker")
    run_attempt(controller, cell, cell.attempts[0], np.random.default_rng(0))
    found, truth = controller.scene, cell.attempts[0].camera
    assert found.camera.focal == pytest.approx(truth.focal, rel=0.1)
    assert np.degrees(np.linalg.norm(pose_error(found.camera.mount, truth.mount)[3:])) < 3
    assert found.size == pytest.approx(0.04, rel=0.05)


def test_belt_velocity_is_found_with_no_encoder():
    cell = draw_cell(replace(SUITES["belt"], belt_wander=0), 13, 0, attempts=2)
    controller = make_controller(goal=cell.goal, image_size=IMAGE_SIZE, target="cap")
    for attempt in cell.attempts:
        run_attempt(controller, cell, attempt, np.random.default_rng(0))
        assert controller.scene.velocity == pytest.approx(attempt.velocity, abs=0.002)


def test_weak_evidence_of_motion_is_conditioned_away_and_strong_evidence_is_kept():
    rng = np.random.default_rng(0)
    root = rng.normal(size=(STATES, 3 * STATES))
    covariance, mean = root @ root.T / (3 * STATES), 0.3 * rng.normal(size=STATES)
    unknown = np.r_[SHIFT, VELOCITY]
    others = np.setdiff1d(np.arange(STATES), unknown)
    precision = np.linalg.inv(covariance)
    given_zero = mean[others] + np.linalg.solve(
        precision[others][:, others], precision[others][:, unknown] @ mean[unknown]
    )
    assert model_average(mean, covariance)[0][others] == pytest.approx(given_zero, abs=0.002)

    mean[VELOCITY] = 10
    best, _ = model_average(mean, covariance)
    assert best[VELOCITY] == pytest.approx(10, abs=0.5)
    assert best[SHIFT] == pytest.approx(0, abs=0.05)


def test_48_state_filter_equals_eight_rows_that_share_a_covariance():
    rng = np.random.default_rng(1)
    rows, shared = rng.normal(size=(8, 6)), 9 * np.eye(6)
    full = JacobianFilter(rows, Tuning(0.9, 0.01))
    for joints, features in zip(rng.normal(0, 0.1, (20, 6)), rng.normal(size=(20, 8)), strict=True):
        full.update(joints, features)
        shared = np.linalg.inv(np.linalg.inv(shared + 0.9 * np.eye(6)) + np.outer(joints, joints) / 0.01)
        rows = rows + np.outer(features - rows @ joints, shared @ joints / 0.01)
    assert full.jacobian == pytest.approx(rows)


def test_adaptive_filter_follows_a_step_in_the_noise():
    rng = np.random.default_rng(2)
    jacobian = rng.normal(0, 300, (8, 6))
    adaptive = JacobianFilter(jacobian, Tuning(0.1, 0.1, adapts=True))
    for sigma in (0.3, 2.0):
        for joints in rng.normal(0, 0.01, (150, 6)):
            adaptive.update(joints, jacobian @ joints + rng.normal(0, sigma, 8))
        assert np.sqrt(adaptive.noise.diagonal().mean()) == pytest.approx(sigma, rel=0.25)


def test_homography_features_have_the_stated_derivative():
    goal = np.array([[250.0, 170], [390, 175], [385, 310], [245, 305]])
    features, pixels = HomographyFeatures(goal), 0.7 * goal + np.random.default_rng(3).normal(0, 8, (4, 2))
    slopes = [(features.of(pixels + nudge.reshape(4, 2)) - features.of(pixels)) / 1e-5 for nudge in 1e-5 * np.eye(8)]
    assert features.to_pixels(pixels) @ np.transpose(slopes) == pytest.approx(np.eye(8), abs=1e-4)


def test_history_is_exact_for_a_steady_acceleration_at_uneven_times():
    history = JointHistory()
    for time in np.cumsum(np.random.default_rng(4).uniform(0.02, 0.07, 12)):
        history.add(time, np.full(6, 1.5 * time**2))
    for time in (0.1, 0.23, 0.4):
        assert history.at(time) == pytest.approx(1.5 * time**2)


@pytest.mark.parametrize(("lag", "share"), [(0.0, 1.0), (0.05, 0.3), (0.12, 0.7)])
def test_response_finds_the_lag_and_the_slider(lag, share):
    times = np.cumsum(np.random.default_rng(5).uniform(0.02, 0.05, 40))
    commands = np.sin(4 * times)[:, None] * np.linspace(0.2, 0.7, 6)
    asked = np.concatenate([[np.zeros(6)], np.cumsum(commands[:-1] * np.diff(times)[:, None], axis=0)])
    joints = share * np.transpose([np.interp(times - lag, times, column) for column in asked.T])
    response = ArmResponse()
    for step in range(39):
        response.commanded(times[step], commands[step])
        response.moved(times[step], times[step + 1], joints[step + 1] - joints[step])
    assert (response.lag, response.share) == pytest.approx((lag, share), abs=0.006)
