"""Plans the arm's way between two poses, and checks all of it against the envelope before any of it is driven."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from grasp.model.constraints import Constraint, Limit
from grasp.model.poses import pose_error_norm, with_position
from grasp.safety.envelope import Envelope
from servo.geometry.arrays import Joints, Pose
from servo.geometry.kinematics import displaced, pose_error

_STEP = 0.025  # m of the flange between the poses that are checked
_JOINT_STEP = 0.035  # rad, likewise
_SAME_JOINTS = 0.05  # rad
_MIN_REACH_SHARE = 0.85
_LIFTS = (0.0, 0.025, 0.06, 0.12, 0.2, 0.3)  # m above the least height at which to cross
_DETOURS = (-0.1, 0.1, -0.2, 0.2, -0.35)  # m further from the base's axis, half way


class Blocked(Exception):
    """A way leads beyond this edge of the envelope, or into this obstacle."""

    def __init__(self, limit: Constraint) -> None:
        super().__init__(limit)
        self.limit = limit


@dataclass(frozen=True, eq=False)
class Path:
    """Straight up to `lifted`, across to `above`, and straight down to `goal`, all of them poses of the flange."""

    lifted: Pose
    above: Pose
    goal: Pose
    swing: np.ndarray | None = None  # the joint angles (n, 6) of the crossing; None where it is a straight line


def line(envelope: Envelope, q: Joints, target: Pose, opening: float, step: float = _STEP) -> np.ndarray:
    """Return the waypoints (n, 6) in joint space along a straight line of the flange to a pose. Raises Blocked."""
    arm = envelope.rig.arm
    start = arm.forward_kinematics(q)
    move, joints = pose_error(target, start), [q]
    for share in np.linspace(0, 1, math.ceil(pose_error_norm(move) / step) + 1)[1:]:
        if (following := arm.inverse_kinematics(displaced(start, share * move), joints[-1], tolerance=1e-4)) is None:
            raise Blocked(Limit.REACH)
        joints.append(following)
    return _checked(envelope, np.array(joints), opening)


def is_clear(envelope: Envelope, q: Joints, target: Pose, opening: float) -> bool:
    """Return whether the flange can go from `q` to a pose in a straight line.

    A path may graze an edge on its way. Its end may not, since the gate would stop the arm short of it.
    """
    try:
        end = line(envelope, q, target, opening)[-1]
    except Blocked:
        return False
    return envelope.breach(end, opening) is None


def plan(envelope: Envelope, q: Joints, goal: Joints, height: float, opening: float) -> Path:
    """Plan a path from `q` to `goal` that crosses with the flange at `height` m or more. Raises Blocked.

    It prefers a straight line that stays away from the base. Otherwise it swings round the base, as low as it can,
    drawing in or out if it must.
    """
    refusals = []
    for lift, detours in [(lift, (0.0,)) for lift in _LIFTS] + [(lift, _DETOURS) for lift in _LIFTS[::2]]:
        try:
            start, end = (_raised(envelope, joints, height + lift, opening) for joints in (q, goal))
        except Blocked as blocked:
            refusals.append(blocked)
            continue
        poses = [envelope.rig.arm.forward_kinematics(joints) for joints in (start, end, goal)]
        is_straight = not any(detours) and _is_straight(envelope, start, end, opening)
        if is_straight and not _passes_the_base(poses[0][:2, 3], poses[1][:2, 3]):
            return Path(poses[0], poses[1], poses[2])
        for swing in _swings(envelope, start, end, detours):
            try:
                return Path(poses[0], poses[1], poses[2], _checked(envelope, swing, opening))
            except Blocked as blocked:
                refusals.append(blocked)
        if is_straight:
            return Path(poses[0], poses[1], poses[2])
    raise refusals[0]


def _passes_the_base(start: np.ndarray, end: np.ndarray) -> bool:
    """Whether the line between two places comes much nearer the base's axis than they are, and so folds the arm."""
    nearest = np.linalg.norm(np.linspace(start, end, 11), axis=1)
    return bool(nearest.min() < _MIN_REACH_SHARE * min(nearest[0], nearest[-1]))


def _raised(envelope: Envelope, q: Joints, height: float, opening: float) -> Joints:
    flange = envelope.rig.arm.forward_kinematics(q)
    return q if flange[2, 3] >= height else line(envelope, q, with_position(flange, z=height), opening)[-1]


def _is_straight(envelope: Envelope, start: np.ndarray, end: np.ndarray, opening: float) -> bool:
    """A line that ends with a joint wound a turn further than `end` has it does not count."""
    try:
        joints = line(envelope, start, envelope.rig.arm.forward_kinematics(end), opening)
    except Blocked:
        return False
    return bool(np.abs(joints[-1] - end).max() < _SAME_JOINTS)


def _swings(envelope: Envelope, start: np.ndarray, end: np.ndarray, detours: tuple[float, ...]) -> Iterator[np.ndarray]:
    """All joints turn evenly, which keeps the tool's lean and its distance from the base. A detour bends that."""
    arm, middle = envelope.rig.arm, (start + end) / 2
    shares = np.linspace(0, 1, math.ceil(np.abs(end - start).max() / _JOINT_STEP) + 2)[:, None]
    half_way = arm.forward_kinematics(middle)
    outwards = half_way[:2, 3] / np.linalg.norm(half_way[:2, 3])
    for detour in detours:
        if (
            via := arm.inverse_kinematics(with_position(half_way, half_way[:2, 3] + detour * outwards), middle)
        ) is not None:
            yield start + shares * (end - start) + np.sin(np.pi * shares) * (via - middle)


def _checked(envelope: Envelope, joints: np.ndarray, opening: float) -> np.ndarray:
    if edge := envelope.breach_along(joints, opening):
        raise Blocked(edge)
    return joints
