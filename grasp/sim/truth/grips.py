"""The judges' own idea of a grip, and of how long it takes. It shares no geometry with the pick that they judge."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from grasp.model.tool import Tool
from grasp.sim.physics.arm import TrueArm, transform
from grasp.sim.physics.drives import FINGER_SPEED
from servo.limits import Limits, blind_move_time

_YAWS = np.radians(sorted(range(-90, 91, 5), key=abs))
_PLAY = 0.005  # m between the cap and each open finger
_OVER_CAPS = 0.028  # m above the table, at which the fingertips clear the tallest cap
_FINGER_TRAVEL = 0.02  # m: to close on a cap and to let it go


def free_turns(tool: Tool, bearing: float, xy: np.ndarray, radius: float, outlines: Sequence[np.ndarray]) -> np.ndarray:
    """The turns at which fingers can close on a cap without touching any point of these outlines, the smallest first.

    Unturned, the fingers close along `bearing`. Both are anticlockwise seen from above, in rad.
    """
    if tool.suction or not outlines:
        return _YAWS
    gap = min(radius + _PLAY, tool.stroke / 2) if tool.positions else tool.stroke / 2
    points = (np.vstack(outlines) - xy) @ [1, 1j] * np.exp(-1j * (bearing + _YAWS))[:, None]
    swept = (np.abs(points.real) <= gap + tool.pad_thickness) & (np.abs(points.imag) <= tool.pad_width / 2)
    return _YAWS[~swept.any(axis=1)]


@dataclass(frozen=True, eq=False)
class BlindArm:
    """An arm that knows where each cap is, and goes from rest to rest at the limits. Its two poses are joint angles."""

    arm: TrueArm
    tool: Tool
    limits: Limits
    survey: np.ndarray
    drop: np.ndarray

    @property
    def bearing(self) -> float:
        """The direction in which the fingers close at the survey pose, in rad."""
        x, y = self.arm.forward_kinematics(self.survey)[:2, 0]
        return float(np.arctan2(y, x))

    def stops(self, top: np.ndarray, radius: float, turn: float) -> list[np.ndarray] | None:
        """The joint angles over a cap with this centre to its top, on it, and lifted. None if it is out of reach."""
        tips = top[2] if self.tool.suction else np.clip(0.004, top[2] - 0.01, top[2] - 0.0032)
        lifted = max(self.tool.length + 2 * _OVER_CAPS, self.arm.forward_kinematics(self.drop)[2, 3])
        stops = []
        for height in (self.tool.length + _OVER_CAPS, tips + self.tool.reach(2 * radius), lifted):
            pose = transform((*top[:2], height), (0, 0, self.bearing + turn)) @ transform(turn=(np.pi, 0, 0))
            if (q := self.arm.inverse_kinematics(pose, self.survey)) is None:
                return None
            stops.append(q)
        return stops

    def times(self, stops: list[np.ndarray]) -> tuple[float, float]:
        """The seconds from the survey pose to the grip, and for the whole way round by the bin."""
        way = [self.survey, *stops, self.drop, self.survey]
        legs = [blind_move_time(self.arm.nominal, self.limits, *leg) for leg in pairwise(way)]
        return sum(legs[:2]), sum(legs) + _FINGER_TRAVEL / FINGER_SPEED
