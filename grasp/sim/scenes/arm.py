"""The simulated arm as it truly is: where its base stands, and how its links differ from the nominal ones.

It shares no code with the kinematics that the pick uses, so an error there cannot hide here. Poses are 4x4 matrices in
the world frame, whose plane z = 0 is the table's top and whose origin lies on the base's axis.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.sim.scenes.flaws import Flaws
from servo.geometry.kinematics import ArmModel

HOME = np.array([0.0, -1.6, 1.4, -1.37, -np.pi / 2, 0.0])
_WORKING_SPREAD = np.array([1.0, 0.5, 0.6, 0.5, 0.3, 2.0])  # rad about `HOME`, over which the errors are sized


@dataclass(frozen=True)
class Build:
    """The radii of an arm's parts and the offsets of its two tubes, in m, and its joints' torques in N m."""

    base: float
    shoulder: float
    upper_arm: float
    elbow: float
    forearm: float
    wrist: float
    upper_arm_offset: float  # along the shoulder's axis, which the Denavit-Hartenberg table leaves open
    forearm_offset: float
    torques: tuple[float, ...]


_SMALL = Build(0.064, 0.046, 0.033, 0.04, 0.028, 0.032, 0.12, 0.027, (56, 56, 28, 12, 12, 12))
_MEDIUM = Build(0.075, 0.06, 0.043, 0.06, 0.036, 0.038, 0.136, 0.016, (150, 150, 150, 28, 28, 28))
_LARGE = Build(0.095, 0.075, 0.054, 0.06, 0.043, 0.046, 0.176, 0.039, (330, 330, 150, 56, 56, 56))
_BUILDS = {"ur3": _SMALL, "ur5": _MEDIUM, "ur7": _MEDIUM, "ur10": _LARGE, "ur12": _LARGE, "ur16": _LARGE}


def transform(position: np.ndarray | tuple = (0, 0, 0), turn: np.ndarray | tuple = (0, 0, 0)) -> np.ndarray:
    """A pose from a position in m and a rotation vector in rad."""
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_rotvec(turn).as_matrix(), position
    return pose


@dataclass(frozen=True, eq=False)
class TrueArm:
    nominal: ArmModel
    base: np.ndarray
    links: np.ndarray  # (7, 4, 4): each joint's pose in the link before it, and then the flange's in the last link
    tool_yaw: float = 0.0  # rad by which the gripper is turned on the flange

    @classmethod
    def draw(
        cls, nominal: ArmModel, flaws: Flaws, table_height: float, tool_yaw: float, rng: np.random.Generator
    ) -> TrueArm:
        """`table_height` is that of the table's top above the base, in m."""
        bearing = rng.uniform(-np.pi, np.pi)
        base = transform((0, 0, -table_height), flaws.table_tilt * np.array([np.cos(bearing), np.sin(bearing), 0]))
        rows = zip((0, *nominal.a), (0, *nominal.d), (0, *nominal.alpha), strict=True)
        links = np.array([transform((a, 0, d), (alpha, 0, 0)) for a, d, alpha in rows])
        if flaws.flange_offset:
            links = _miscalibrated(links, flaws, rng)
        return cls(nominal, base, links, tool_yaw)

    @property
    def name(self) -> str:
        return self.nominal.name

    @property
    def build(self) -> Build:
        return _BUILDS[self.name.removesuffix("e")]

    def forward_kinematics(self, q: np.ndarray) -> np.ndarray:
        """The flange's pose, turned about its axis so that the fingers close along its x."""
        return self.flange_and_jacobian(q)[0]

    def flange_in_base(self, q: np.ndarray) -> np.ndarray:
        """As a calibrated controller reports it: in the base frame, and knowing nothing of the gripper."""
        return _frames(self.links, q)[-1]

    def flange_and_jacobian(self, q: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The flange's pose, and the 6x6 map from joint velocities to its twist, linear part first."""
        frames = self.base @ _frames(self.links, q)
        axes, levers = frames[:6, :3, 2], frames[6, :3, 3] - frames[:6, :3, 3]
        return frames[6] @ _about_z(self.tool_yaw), np.vstack([np.cross(axes, levers).T, axes.T])

    def inverse_kinematics(self, flange: np.ndarray, near: np.ndarray) -> np.ndarray | None:
        """The joint angles nearest to `near` that give this pose, or None if it is out of reach."""
        q = np.array(near, float)
        for _ in range(40):
            present, jacobian = self.flange_and_jacobian(q)
            error = _difference(flange, present)
            if np.abs(error).max() < 1e-9:
                return q
            step = np.linalg.lstsq(jacobian, error, rcond=None)[0]
            q += step * min(1.0, 0.3 / np.abs(step).max())
        return None

    def from_base(self, point: np.ndarray) -> np.ndarray:
        """A point of the base frame, in the world frame."""
        return self.base[:3, :3] @ point + self.base[:3, 3]

    def to_base(self, point: np.ndarray) -> np.ndarray:
        """A point of the world frame, in the base frame."""
        return (point - self.base[:3, 3]) @ self.base[:3, :3]


def _about_z(angle: float) -> np.ndarray:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0, 0], [sin, cos, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


def _frames(links: np.ndarray, q: np.ndarray) -> np.ndarray:
    """The poses (7, 4, 4) of the six links and the flange, in the base frame."""
    frames = [np.eye(4)]
    for link, angle in zip(links, (*q, 0.0), strict=True):
        frames.append(frames[-1] @ link @ _about_z(angle))
    return np.array(frames[1:])


def _difference(pose: np.ndarray, other: np.ndarray) -> np.ndarray:
    turn = Rotation.from_matrix(pose[:3, :3] @ other[:3, :3].T, assume_valid=True).as_rotvec()
    return np.concatenate([pose[:3, 3] - other[:3, 3], turn])


def _miscalibrated(links: np.ndarray, flaws: Flaws, rng: np.random.Generator) -> np.ndarray:
    """Small errors in every link, sized so that the flange's worst ones over its working poses are the flaws'.

    The wrist's angles make most of the flange's turn, and the rest makes most of its offset, so each is scaled apart.
    """
    errors = rng.normal(size=(7, 6)) * 1e-3
    of_the_wrist = np.zeros((7, 6), bool)
    of_the_wrist[4:, 3:] = True
    poses = HOME + _WORKING_SPREAD * rng.uniform(-1, 1, (12, 6))
    for _ in range(4):
        wrong = links @ np.array([transform(error[:3], error[3:]) for error in errors])
        found = np.array([_difference(_frames(wrong, q)[-1], _frames(links, q)[-1]) for q in poses])
        offset, turn = np.linalg.norm(found.reshape(-1, 2, 3), axis=2).max(axis=0)
        errors *= np.where(of_the_wrist, flaws.flange_turn / turn, flaws.flange_offset / offset)
    return wrong
