"""Small changes to a flange pose. Poses are 4x4 matrices in the table frame, whose z axis points up from the table."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from servo.geometry.arrays import Pose
from servo.geometry.rotations import rotation_matrix

_LEVER = 0.2  # m: an angle counts as the distance it makes at the fingertips


def level(flange: Pose) -> Pose:
    """Return the nearest pose at the same place with the tool pointing straight down."""
    levelled = flange.copy()
    levelled[:3, :3] = Rotation.align_vectors([[0, 0, -1]], [flange[:3, 2]])[0].as_matrix() @ flange[:3, :3]
    return levelled


def with_position(flange: Pose, xy: np.ndarray | None = None, z: float | None = None, yaw: float = 0.0) -> Pose:
    """Return the pose put at `xy` and `z` in m, and turned by `yaw` rad about the tool's own axis."""
    moved = flange.copy()
    moved[:3, :3] = flange[:3, :3] @ rotation_matrix(np.array([0, 0, yaw]))
    moved[:2, 3] = flange[:2, 3] if xy is None else xy[:2]
    moved[2, 3] = flange[2, 3] if z is None else z
    return moved


def shifted(flange: Pose, by: np.ndarray | tuple[float, float, float]) -> Pose:
    """Return the pose moved by a vector in m, with its orientation kept."""
    moved = flange.copy()
    moved[:3, 3] += by
    return moved


def pose_error_norm(error: np.ndarray) -> float:
    """Return the size in m of a `pose_error` (6,), counting its angle as a distance at the fingertips."""
    return math.hypot(*error[:3], *(_LEVER * error[3:]))
