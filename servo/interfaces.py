"""The three parts of a method, and what passes between them.

A twist is the flange's, in the base frame. An image Jacobian is 8x6: from a twist to (u1, v1, ... u4, v4) a second.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import numpy as np

from servo.demonstration.corridor import Corridor
from servo.geometry.arrays import Joints, Keypoints, Pose, Twist
from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ArmModel
from servo.geometry.scene import Scene
from servo.geometry.shapes import Shape
from servo.history import JointHistory
from servo.limits import Limits


@dataclass(frozen=True, eq=False)
class Task:
    """What a controller is told once."""

    shape: Shape
    image_size: tuple[int, int]
    arm: ArmModel
    limits: Limits
    camera: CameraModel | None
    weights: Path  # the folder of learned parts
    top: float | None = None  # about the height of a cap's top, in the base frame
    corridor: Corridor | None = None

    def gaps(self, pixels: np.ndarray) -> np.ndarray:
        """Each point's distance (..., 4) from the left, top, right and bottom borders."""
        return np.concatenate([pixels, np.subtract(self.image_size, 1) - pixels], axis=-1)


@dataclass(frozen=True, eq=False)
class Measurement:
    captured_at: float
    points: Keypoints
    noise_px: float  # the detector's own figure, or 0
    q: Joints  # the arm at `captured_at`
    flange: Pose


@dataclass(frozen=True, eq=False)
class PredictedState:
    """The arm as it will be when this step's command takes effect."""

    time: float
    period: float  # between steps
    lag: float  # from a command to its effect
    afresh: bool  # the law had no part in the step before
    q: Joints
    flange: Pose
    to_joints: np.ndarray  # from a twist to joint velocities
    twist: Twist
    goal: Keypoints
    turn: np.ndarray | None  # back to the orientation to be held; None if the image decides the orientation

    def solve(self, jacobian: np.ndarray, change: np.ndarray) -> np.ndarray:
        """The move that best makes `change` in the image: the pseudo-inverse, over the freedoms that are servoed."""
        if self.turn is None:
            return least_squares(jacobian, change)
        return np.concatenate([least_squares(jacobian[:, :3], change - jacobian[:, 3:] @ self.turn), self.turn])


@dataclass(frozen=True, eq=False)
class Estimate:
    """What an estimator believes at a `PredictedState`."""

    pixels: np.ndarray
    jacobian: np.ndarray
    error: np.ndarray  # present less goal, in the estimator's own features
    error_jacobian: np.ndarray  # the Jacobian to invert against `error`
    noise_px: float
    jacobian_sigma: float = 0.0  # the share by which an entry may be wrong, where that is more than a trifle
    distance_doubt: float | None = None  # one standard deviation of the target's distance, as a share of it
    target_twist: Twist = field(default_factory=lambda: np.zeros(6))
    scene: Scene | None = None
    route: np.ndarray | None = None  # (n, 4, 2): the keypoints along a straight move to the goal


class Estimator(Protocol):
    def reset(self) -> None:
        """A new target; what is known of the camera stays."""

    def observe(self, measurement: Measurement, history: JointHistory) -> bool:
        """Learn from a sighting, and say whether all of it was believable."""

    def estimate(self, predicted: PredictedState) -> Estimate | None:
        """None until there is a Jacobian."""

    def probe(self, predicted: PredictedState) -> Twist:
        """The twist to make while there is no outlook, so as to get one."""


class Law(Protocol):
    def twist(self, predicted: PredictedState, estimate: Estimate) -> Twist:
        """The twist wanted, relative to the target."""


class Guard(Protocol):
    @property
    def safe_area(self) -> tuple[float, float, float, float]:
        """Where the guard leaves a resting point alone: u_min, v_min, u_max, v_max."""

    def correct(self, predicted: PredictedState, estimate: Estimate, twist: Twist) -> tuple[np.ndarray, str | None]:
        """The twist to make in place of the law's, and the action's name if it differs."""


def least_squares(matrix: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """`pinv(matrix) @ wanted`, with just enough damping to stay finite where `matrix` loses rank."""
    normal = matrix.T @ matrix
    normal.flat[:: len(normal) + 1] += 1e-11 * normal.trace() + 1e-30
    return np.linalg.solve(normal, matrix.T @ wanted)
