"""The baseline for a pick's time. It shares no geometry with the pick that is held against it."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from grasp.model.tool import Tool
from grasp.sim.physics.drives import FINGER_SPEED
from grasp.sim.scenes.arm import TrueArm, transform
from servo.limits import Limits, blind_move_time

_OVER_CAPS = 0.028  # m above the table, at which the fingertips clear the tallest cap
_FINGER_TRAVEL = 0.02  # m: to close on a cap and to let it go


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

    def shuttle_time(self, stops: list[np.ndarray]) -> float:
        """The seconds from the bin straight to the grip and back, with the fingers' work. No arm does better."""
        return 2 * blind_move_time(self.arm.nominal, self.limits, self.drop, stops[1]) + _FINGER_TRAVEL / FINGER_SPEED

    def times(self, stops: list[np.ndarray]) -> tuple[float, float]:
        """The seconds from the survey pose to the grip, and for the whole way round by the bin."""
        way = [self.survey, *stops, self.drop, self.survey]
        legs = [blind_move_time(self.arm.nominal, self.limits, *leg) for leg in pairwise(way)]
        return sum(legs[:2]), sum(legs) + _FINGER_TRAVEL / FINGER_SPEED
