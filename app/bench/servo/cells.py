"""Draws a cell: a camera that the controller is never shown, a taught view, and attempts at it."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from app.bench.servo.suites import Pixels, Suite
from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ArmModel, arm_model
from servo.geometry.rotations import pose

IMAGE_SIZE = (640, 480)
_CAP_RADIUS = 0.015
_CORNERS = np.array([[x, y, 0, 1] for x, y in 0.04 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])])
_ELBOW_UP = np.array([0, -1.5, 1.6, -1.67, -np.pi / 2, 0])
_WANDER_RATE = 2 * np.pi / 10  # rad/s
_MAX_DRAWS = 5000


@dataclass(frozen=True, eq=False)
class Approach:
    suite: Suite
    camera: CameraModel
    target: np.ndarray  # its pose at time 0, with z into the table
    velocity: np.ndarray
    q_start: np.ndarray
    q_goal: np.ndarray

    def target_at(self, time: float) -> np.ndarray:
        swing = self.suite.belt_wander * (1 - np.cos(_WANDER_RATE * time)) / _WANDER_RATE
        return pose(self.target[:3, :3], self.target[:3, 3] + self.velocity * (time + swing))

    def keypoints(self, flange: np.ndarray, time: float = 0.0) -> np.ndarray:
        return _keypoints(self.suite, self.camera, flange, self.target_at(time))

    def depths(self, flange: np.ndarray, time: float = 0.0) -> np.ndarray:
        """Of each corner of a marker, or of a cap's centre, once for each keypoint."""
        points = _CORNERS if self.suite.target == "marker" else np.eye(4)[[3] * 4]
        return points @ np.linalg.solve(flange @ self.camera.mount, self.target_at(time))[2]


@dataclass(frozen=True, eq=False)
class BenchCell:
    goal: np.ndarray
    attempts: tuple[Approach, ...]
    stamp_error: float
    joint_zeros: np.ndarray
    noise_seed: int


def border_gap(pixels: np.ndarray) -> float:
    return float(min(pixels.min(), (np.subtract(IMAGE_SIZE, 1) - pixels).min()))


def draw_cell(suite: Suite, seed: int, number: int, attempts: int) -> BenchCell:
    rng, arm = np.random.default_rng([seed, number]), arm_model(suite.arm)
    taught = _draw_camera(rng)
    if suite.views:
        start, goal = (_target_in_camera(taught, view) for view in suite.views[number % len(suite.views)])
    else:  # taught with the tool upright
        depth = rng.uniform(0.17, 0.22) if suite.target == "cap" else rng.uniform(0.24, 0.3)
        goal = pose(taught.mount[:3, :3].T, depth * np.append(rng.uniform(-0.12, 0.12, 2), 1))

    made: list[Approach] = []
    for _ in range(_MAX_DRAWS):
        camera = replace(taught, mount=taught.mount @ _turn(rng, suite.knock_deg if made else 0, axes=3))
        target = _draw_target(arm, rng)
        over = target @ np.linalg.inv(camera.mount @ goal)
        away = target @ np.linalg.inv(camera.mount @ start) if suite.views else _draw_start(suite, over, rng)
        gap = border_gap(_keypoints(suite, camera, away, target))
        if not suite.views and not suite.border_px[0] <= gap <= suite.border_px[1]:
            continue
        q_goal = _joints(arm, over, _ELBOW_UP)
        q_start = None if q_goal is None else _joints(arm, away, q_goal)
        if q_goal is None or q_start is None:
            continue
        velocity = suite.belt_speed * bool(made) * np.array([0, rng.choice([-1, 1]), 0])
        made.append(Approach(suite, camera, target, velocity, q_start, q_goal))
        if len(made) == attempts:
            goal_px = made[0].keypoints(arm.forward_kinematics(made[0].q_goal))
            zeros = rng.normal(0, np.radians(suite.joint_zeros_deg), 6)
            return BenchCell(
                goal_px, tuple(made), rng.uniform(-1, 1) * suite.stamp_error, zeros, int(rng.integers(2**32))
            )
    raise ValueError(f"a {suite.arm} can reach no start that this suite allows")


def _keypoints(suite: Suite, camera: CameraModel, flange: np.ndarray, target: np.ndarray) -> np.ndarray:
    if suite.target == "cap":
        return camera.cap_view(flange, target[:3, 3], _CAP_RADIUS)
    return camera.project(flange, _CORNERS @ target[:3].T)


def _draw_camera(rng: np.random.Generator) -> CameraModel:
    """On a bracket at any bearing round the tool, and tilted by up to 16 degrees."""
    bracket = _roll(rng.uniform(0, 360)) @ pose(np.eye(3), rng.uniform([-0.03, 0.04, 0.01], [0.03, 0.09, 0.06]))
    centre = np.divide(IMAGE_SIZE, 2) + rng.uniform(-12, 12, 2)
    return CameraModel(
        bracket @ _turn(rng, rng.uniform(0, 16)), rng.uniform(520, 700), centre, rng.uniform(-0.06, 0.06)
    )


def _draw_target(arm: ArmModel, rng: np.random.Generator) -> np.ndarray:
    place = -sum(arm.a) * rng.uniform([-0.73, -0.3, 0], [-0.5, 0.06, 0])
    return pose(np.diag([1.0, -1, -1]), place) @ _roll(rng.uniform(0, 360))


def _draw_start(suite: Suite, over: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    raised = over @ pose(np.eye(3), rng.uniform([-0.2, -0.2, -0.25], [0.2, 0.2, -0.05]))
    if suite.target == "cap":
        return raised
    return raised @ _turn(rng, rng.uniform(0, 20)) @ _roll(rng.choice([-1, 1]) * rng.uniform(*suite.roll_deg))


def _roll(degrees: float) -> np.ndarray:
    return pose(Rotation.from_euler("z", degrees, degrees=True).as_matrix(), np.zeros(3))


def _turn(rng: np.random.Generator, degrees: float, axes: int = 2) -> np.ndarray:
    """About a random axis in the span of the first `axes`: with 2, a tilt."""
    axis = rng.normal(size=3) * (np.arange(3) < axes)
    return pose(Rotation.from_rotvec(degrees * axis / np.linalg.norm(axis), degrees=True).as_matrix(), np.zeros(3))


def _joints(arm: ArmModel, flange: np.ndarray, near: np.ndarray) -> np.ndarray | None:
    q = arm.inverse_kinematics(flange, near)
    return q if q is not None and np.linalg.cond(arm.flange_and_jacobian(q)[1]) < 20 else None


def _target_in_camera(camera: CameraModel, view: Pixels) -> np.ndarray:
    """The marker's pose that comes nearest to showing `view`."""
    alone = replace(camera, mount=np.eye(4))

    def placed(numbers: np.ndarray) -> np.ndarray:
        return pose(Rotation.from_rotvec(numbers[3:]).as_matrix(), numbers[:3])

    def misfit(numbers: np.ndarray) -> np.ndarray:
        return (_keypoints(Suite(), alone, np.eye(4), placed(numbers)) - view).ravel()

    return placed(least_squares(misfit, 0.35 * np.eye(6)[2]).x)
