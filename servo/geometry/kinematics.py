"""Nominal kinematics of the Universal Robots arms. Poses are 4x4; twists put the linear part first."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from servo.geometry.arrays import Joints, Pose
from servo.geometry.rotations import pose, rotation_matrix, rotation_vector

_IK_ITERATIONS = 100
_IK_TOLERANCE = 1e-9
_IK_STRIDE = 0.3  # rad; short strides keep Newton's method on the branch it started from


@dataclass(frozen=True)
class ArmModel:
    """A UR arm by its standard Denavit-Hartenberg table.

    Its poses are in the table frame: the base frame, turned about its origin by `tilt` so that z is square to the
    table. Its flange is turned about its own axis by `tool_yaw`, so that the fingers close along x.
    """

    name: str
    d: tuple[float, ...]
    a: tuple[float, ...]
    tilt: tuple[float, float] = (0.0, 0.0)  # the x and y of a rotation vector, in rad
    tool_yaw: float = 0.0  # rad

    @cached_property
    def levelling(self) -> np.ndarray:
        """The rotation that takes a point of the base frame to the table frame."""
        return rotation_matrix(np.array([*self.tilt, 0.0]))

    @property
    def alpha(self) -> tuple[float, ...]:
        """The link twists, which every UR arm shares and the closed form below relies on."""
        return (math.pi / 2, 0.0, 0.0, math.pi / 2, -math.pi / 2, 0.0)

    def forward_kinematics(self, q: Joints) -> Pose:
        """Return the flange's pose at these joint angles."""
        return self.flange_and_jacobian(q)[0]

    def path(self, joints: np.ndarray) -> np.ndarray:
        """Return the flange's positions (n, 3) in m at joint angles (n, 6)."""
        return np.array([self.forward_kinematics(q)[:3, 3] for q in joints])

    def flange_and_jacobian(self, q: Joints) -> tuple[np.ndarray, np.ndarray]:
        """Return the flange's pose, and the geometric Jacobian (6, 6) from joint velocities to its twist."""
        # Scalar arithmetic: several times faster than six matrix products, and this runs many times a frame.
        q1, q2, q3, q4, q5, q6 = np.asarray(q, float).tolist()
        angles = (q1, q2, q2 + q3, q2 + q3 + q4, q5, q6 + self.tool_yaw)
        s1, s2, s23, s234, s5, s6 = map(math.sin, angles)
        c1, c2, c23, c234, c5, c6 = map(math.cos, angles)
        (d1, _, _, d4, d5, d6), (_, a2, a3, _, _, _) = self.d, self.a

        def in_base(out: float, side: float, up: float) -> tuple[float, float, float]:
            """From the arm's plane: `out` along the reach, `side` along the three parallel joint axes."""
            return c1 * out + s1 * side, s1 * out - c1 * side, up

        x = in_base(c6 * c5 * c234 - s6 * s234, c6 * s5, c6 * c5 * s234 + s6 * c234)
        y = in_base(-s6 * c5 * c234 - c6 * s234, -s6 * s5, -s6 * c5 * s234 + c6 * c234)
        z = in_base(-s5 * c234, c5, -s5 * s234)
        out4, up4 = d5 * s234 - d6 * s5 * c234, -d5 * c234 - d6 * s5 * s234  # the flange as seen from joint 4
        out3, up3 = out4 + a3 * c23, up4 + a3 * s23
        out2, up2 = out3 + a2 * c2, up3 + a2 * s2
        position = in_base(out2, d4 + d6 * c5, d1 + up2)
        pitch_axis = (s1, -c1, 0.0)
        columns = (
            (-position[1], position[0], 0.0, 0.0, 0.0, 1.0),
            in_base(-up2, 0.0, out2) + pitch_axis,
            in_base(-up3, 0.0, out3) + pitch_axis,
            in_base(-up4, 0.0, out4) + pitch_axis,
            in_base(-d6 * c5 * c234, -d6 * s5, -d6 * c5 * s234) + in_base(s234, 0.0, -c234),
            (0.0, 0.0, 0.0, *z),
        )
        flange, jacobian = np.array([*zip(x, y, z, position, strict=True), (0.0, 0.0, 0.0, 1.0)]), np.array(columns).T
        if any(self.tilt):
            flange[:3] = self.levelling @ flange[:3]
            jacobian = (self.levelling @ jacobian.reshape(2, 3, 6)).reshape(6, 6)
        return flange, jacobian

    def link_frames(self, joints: np.ndarray) -> np.ndarray:
        """Return the poses (n, 8, 4, 4) of the base, the six links and the flange, for joint angles (n, 6).

        A link's frame lies on the axis of the joint that moves it, which is its z, and turns with that joint.
        """
        angles = np.column_stack([joints, np.full(len(joints), self.tool_yaw)])
        turns = np.zeros((len(joints), 7, 4, 4))
        turns[..., 0, 0] = turns[..., 1, 1] = np.cos(angles)
        turns[..., 1, 0] = np.sin(angles)
        turns[..., 0, 1], turns[..., 2, 2], turns[..., 3, 3] = -turns[..., 1, 0], 1.0, 1.0
        steps, frames = self._offsets @ turns, np.empty((len(joints), 8, 4, 4))
        frames[:, 0] = pose(self.levelling, np.zeros(3))
        for index in range(7):
            frames[:, index + 1] = frames[:, index] @ steps[:, index]
        return frames

    @cached_property
    def _offsets(self) -> np.ndarray:
        rows = zip((0.0, *self.a), (0.0, *self.d), (0.0, *self.alpha), strict=True)
        return np.array([pose(rotation_matrix(np.array([alpha, 0, 0])), np.array([a, 0, d])) for a, d, alpha in rows])

    def inverse_kinematics(self, target: Pose, near: Joints, tolerance: float = _IK_TOLERANCE) -> np.ndarray | None:
        """Return the joint angles for a flange pose, on the same branch as `near`, or None if it is out of reach."""
        q = np.array(near, float)
        for _ in range(_IK_ITERATIONS):
            flange, jacobian = self.flange_and_jacobian(q)
            error = pose_error(target, flange)
            if np.linalg.norm(error) < tolerance:
                return q
            stride = np.linalg.lstsq(jacobian, error, rcond=None)[0]
            q += stride / max(1.0, np.abs(stride).max() / _IK_STRIDE)
        return None


def _ur(name: str, d1: float, a2: float, a3: float, d4: float, d5: float, d6: float) -> ArmModel:
    return ArmModel(name, (d1, 0.0, 0.0, d4, d5, d6), (0.0, a2, a3, 0.0, 0.0, 0.0))


# Universal Robots, "DH Parameters for calculations of kinematics and dynamics".
ARMS = {
    arm.name: arm
    for arm in (
        _ur("ur3", 0.1519, -0.24365, -0.21325, 0.11235, 0.08535, 0.0819),
        _ur("ur5", 0.089159, -0.425, -0.39225, 0.10915, 0.09465, 0.0823),
        _ur("ur10", 0.1273, -0.612, -0.5723, 0.163941, 0.1157, 0.0922),
        _ur("ur3e", 0.15185, -0.24355, -0.2132, 0.13105, 0.08535, 0.0921),
        _ur("ur5e", 0.1625, -0.425, -0.3922, 0.1333, 0.0997, 0.0996),
        _ur("ur7e", 0.1625, -0.425, -0.3922, 0.1333, 0.0997, 0.0996),
        _ur("ur10e", 0.1807, -0.6127, -0.57155, 0.17415, 0.11985, 0.11655),
        _ur("ur12e", 0.1807, -0.6127, -0.57155, 0.17415, 0.11985, 0.11655),
        _ur("ur16e", 0.1807, -0.4784, -0.36, 0.17415, 0.11985, 0.11655),
    )
}


def arm_model(name: str) -> ArmModel:
    """Return the arm of this name. Raises ValueError, which lists the names."""
    if name not in ARMS:
        raise ValueError(f"unknown arm {name!r}: choose from {', '.join(ARMS)}")
    return ARMS[name]


def pose_error(target: Pose, present: Pose) -> np.ndarray:
    """Return the translation in m and the rotation vector in rad, as one (6,), that take `present` to `target`."""
    return np.concatenate([target[:3, 3] - present[:3, 3], rotation_vector(target[:3, :3] @ present[:3, :3].T)])


def displaced(present: Pose, move: np.ndarray) -> Pose:
    """Return the pose whose `pose_error` from `present` is `move`."""
    return pose(rotation_matrix(move[3:]) @ present[:3, :3], present[:3, 3] + move[:3])
