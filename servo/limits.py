"""What the arm may do, and what follows from it."""

import math
from dataclasses import dataclass, fields

import numpy as np

from servo.geometry.arrays import Joints
from servo.geometry.kinematics import ArmModel


@dataclass(frozen=True)
class Limits:
    """The speeds and the acceleration that no command may exceed."""

    joint_speed: float = 1.0  # rad/s
    joint_acceleration: float = 3.0  # rad/s^2
    tool_speed: float = 0.25  # m/s, at the flange

    def __post_init__(self) -> None:
        for field in fields(self):
            if not 0 < getattr(self, field.name) < math.inf:
                raise ValueError(f"{field.name} must be a positive number, not {getattr(self, field.name)}")

    def speed_ratio(self, velocity: np.ndarray, jacobian: np.ndarray) -> float:
        """Return how many times faster than allowed a joint velocity is. Within the limits that is at most 1."""
        tool_speed = math.hypot(*(jacobian[:3] @ velocity))
        return max(float(np.abs(velocity).max()) / self.joint_speed, tool_speed / self.tool_speed)

    def room_for(self, extra: np.ndarray, base: np.ndarray, jacobian: np.ndarray) -> float:
        """Return the largest share, from 0 to 1, of the joint velocity `extra` that fits on top of `base`."""
        share = 1.0
        for more, already in zip(extra.tolist(), base.tolist(), strict=True):
            if more:
                share = min(share, (math.copysign(self.joint_speed, more) - already) / more)
        tool_more, tool_already = jacobian[:3] @ extra, jacobian[:3] @ base
        a, b, c = tool_more @ tool_more, tool_more @ tool_already, tool_already @ tool_already - self.tool_speed**2
        if a > 0:  # the larger root of |already + share * more| = tool_speed
            share = min(share, (math.sqrt(max(b * b - a * c, 0.0)) - b) / a)
        return max(float(share), 0.0)


NAMED_LIMITS = {"standard": Limits(), "fast": Limits(joint_speed=3.0, joint_acceleration=8.0, tool_speed=1.0)}


def limits_named(name: str | None) -> Limits:
    """The standard ones by default. Raises ValueError for a name that is not in `NAMED_LIMITS`."""
    if (limits := NAMED_LIMITS.get((name or "standard").lower())) is None:
        raise ValueError(f"unknown limits {name!r}: choose from {', '.join(NAMED_LIMITS)}")
    return limits


def braking_speed(distance: float, deceleration: float, delay: float) -> float:
    """Return the highest speed from which one stops within `distance`, when braking starts after `delay` s."""
    if distance <= 0:
        return 0.0
    lost = deceleration * delay
    return math.sqrt(lost**2 + 2 * deceleration * distance) - lost


def blind_move_time(arm: ArmModel, limits: Limits, q_from: Joints, q_to: Joints) -> float:
    """Return the seconds for a straight joint move from rest to rest at the limits, by an arm that knows the way."""
    widest_turn = float(np.abs(np.subtract(q_to, q_from)).max())
    chord = float(np.linalg.norm(arm.forward_kinematics(q_to)[:3, 3] - arm.forward_kinematics(q_from)[:3, 3]))
    cruise = max(widest_turn / limits.joint_speed, chord / limits.tool_speed)  # the whole way at full speed
    never_cruising = 2 * math.sqrt(widest_turn / limits.joint_acceleration)
    if cruise <= never_cruising / 2:
        return never_cruising
    return cruise + widest_turn / (limits.joint_acceleration * cruise)
