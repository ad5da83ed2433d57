"""Where the arm may be."""

import math
from dataclasses import dataclass, field

import numpy as np

from grasp.pick.region import Box, Region
from grasp.tool import Tool
from servo.kinematics import ArmModel
from servo.limits import Limits

_JOINT_RANGE = math.radians(355)
_ELBOW_RANGE = math.radians(160)  # any further, and the forearm meets the upper arm
_LEAST_BEND = math.sin(math.radians(12))
_LEAST_SHOULDER_REACH = 0.05
_ROOM_AROUND = 0.15
_ROOM_ABOVE = 0.1

EDGES = (
    "the floor",
    "the top of the workspace",
    "the side of the workspace",
    "a joint's limit",
    "the wrist's cable limit",
    "a straight elbow, which is a singularity",
    "a straight wrist, which is a singularity",
    "the base's axis, which is a singularity",
)


@dataclass(frozen=True)
class Rig:
    """The machine, as the cell file describes it."""

    arm: ArmModel
    tool: Tool
    limits: Limits = field(default_factory=Limits)
    wrist_range: tuple[float, float] = (-math.pi, math.pi)
    workspace: Region | None = None  # None: 15 cm around what the operator showed
    ceiling: float | None = None  # None: 10 cm above it
    belt: bool = False  # the caps come on a moving belt
    keep_out: tuple[Box, ...] = ()  # in the base frame; no part of the robot may enter one
    bin_size: tuple[float, float] = (0.15, 0.15)  # m along the base's x and y, centred under the drop pose
    camera_size: tuple[float, float] = (0.09, 0.025)  # m: its body's width along the picture's rows, and its thickness


@dataclass(frozen=True, eq=False)
class Shown:
    """All that the operator does in teaching: three sets of joint angles and a rectangle."""

    grip: np.ndarray  # the open fingers around a cap, their tips on the table
    grip_opening: float
    survey: np.ndarray  # the camera sees the whole region
    drop: np.ndarray  # over the bin
    region: Region


@dataclass(frozen=True)
class Envelope:
    """The fingertips stay in a box, and the joints away from their limits and from singularities."""

    rig: Rig
    sides: Region
    floor: float
    ceiling: float

    @classmethod
    def around(cls, rig: Rig, shown: Shown) -> "Envelope":
        poses = (shown.grip, shown.survey, shown.drop)
        tips = [rig.tool.fingertips(rig.arm.flange(q), shown.grip_opening) for q in poses]
        floor = float(tips[0][:, 2].min())
        points = np.vstack([*tips, shown.region.grid(floor, 2)])
        sides = rig.workspace or Region.between(points.min(axis=0) - _ROOM_AROUND, points.max(axis=0) + _ROOM_AROUND)
        return cls(rig, sides, floor, points[:, 2].max() + _ROOM_ABOVE if rig.ceiling is None else rig.ceiling)

    def margins(self, q: np.ndarray, opening: float, branch: np.ndarray | None = None) -> np.ndarray:
        """How far `q` is inside each of `EDGES`; negative outside.

        A singularity is a thin sheet that a step could jump. Given `branch`, its far side counts as outside too.
        """
        tips = self.rig.tool.fingertips(self.rig.arm.flange(q), opening)
        low, high = tips.min(axis=0).tolist(), tips.max(axis=0).tolist()
        (x0, x1), (y0, y1), (wrist0, wrist1) = self.sides.x, self.sides.y, self.rig.wrist_range
        bends = self._bends(q)
        elbow, wrist, shoulder = bends * np.sign(bends if branch is None else self._bends(branch))
        return np.array(
            [
                low[2] - self.floor,
                self.ceiling - high[2],
                min(low[0] - x0, x1 - high[0], low[1] - y0, y1 - high[1]),
                min(_JOINT_RANGE - np.abs(q).max(), _ELBOW_RANGE - abs(q[2])),
                min(q[5] - wrist0, wrist1 - q[5]),
                elbow - _LEAST_BEND,
                wrist - _LEAST_BEND,
                shoulder - _LEAST_SHOULDER_REACH,
            ]
        )

    def breach(self, q: np.ndarray, opening: float, slack: float = 0.0) -> str | None:
        """The edge that `q` is beyond, if there is one."""
        margins = self.margins(q, opening)
        return EDGES[margins.argmin()] if margins.min() < -slack else None

    def obstacle(self, flange_in_base: np.ndarray, opening: float, near: np.ndarray) -> str | None:
        """What keeps the arm from this pose, if anything does."""
        q = self.rig.arm.joints_for(flange_in_base, near)
        return "the arm's reach" if q is None else self.breach(q, opening)

    def _bends(self, q: np.ndarray) -> np.ndarray:
        """The three factors of the determinant of a UR's Jacobian: elbow, wrist and shoulder."""
        _, q2, q3, q4, q5, _ = q.tolist()
        a, d = self.rig.arm.a, self.rig.arm.d
        shoulder = a[1] * math.cos(q2) + a[2] * math.cos(q2 + q3) + d[4] * math.sin(q2 + q3 + q4)
        return np.array([math.sin(q3), math.sin(q5), shoulder])
