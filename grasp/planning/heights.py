"""The heights at which the arm crosses the table, and the pose in which it lets a cap go."""

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.model.constraints import Constraint, Limit
from grasp.model.poses import level, shifted, with_position
from grasp.planning.paths import Blocked
from grasp.safety.envelope import Envelope
from servo.geometry.arrays import Joints, Pose

OVER_CAPS = 0.038  # m above the floor, at which the fingertips cross the table. Anything near that tall halts a job.
CARRYING = 0.056  # m above the floor, at which a cap in the fingers clears the others too
_UNDER_A_CUP = 0.02  # m: the tallest cap hangs this far below a suction cup
_LIFTS = np.arange(0, 0.081, 0.005)
_STRAIGHTENINGS = np.radians([0, 5, 10, 15, 20])
_ROOM = 0.004  # m beyond the margin, so that the gate does not slow the last of the way


def over_caps(envelope: Envelope, grip: Pose) -> Pose:
    """Return the flange's pose straight above a grip, with the fingertips clear of every cap."""
    return with_position(grip, z=envelope.floor + OVER_CAPS + envelope.extra_height + envelope.rig.tool.length)


def release_joints(envelope: Envelope, drop: Joints) -> Joints:
    """Return the drop pose, raised as far as it takes to keep the tool and its cap clear of the bin.

    If no height will do, a leaning tool is also straightened a little. Both are joint angles. Raises Blocked.
    """
    arm, tool = envelope.rig.arm, envelope.rig.tool
    hanging = envelope.extra_height + (_UNDER_A_CUP if tool.suction else 0.0)
    edges: list[Constraint] = []
    for angle in _STRAIGHTENINGS:
        flange = _straightened(arm.forward_kinematics(drop), tool.length, angle)
        for lift in _LIFTS:
            q = arm.inverse_kinematics(shifted(flange, (0, 0, lift + hanging)), drop)
            if q is None:
                edges.append(Limit.REACH)
                break
            if (edge := _too_near(envelope, q)) is None:
                return q
            edges.append(edge)
    raise Blocked(envelope.breach(drop, 0.0) or edges[0])


def _straightened(flange: Pose, tool_length: float, angle: float) -> Pose:
    """The pose turned about its fingertips towards the vertical, by `angle` in rad at most."""
    to_vertical = Rotation.from_matrix(level(flange)[:3, :3] @ flange[:3, :3].T)
    turn = to_vertical ** (angle / max(to_vertical.magnitude(), angle, 1e-9))
    turned = flange.copy()
    turned[:3, :3] = turn.as_matrix() @ flange[:3, :3]
    return shifted(turned, tool_length * (flange[:3, 2] - turned[:3, 2]))


def _too_near(envelope: Envelope, q: Joints) -> Constraint | None:
    """The edge or the obstacle that leaves too little room at these joint angles, with the fingers shut or open."""
    for opening in (0.0, envelope.rig.tool.stroke):
        if edge := envelope.breach(q, opening):
            return edge
        gaps = envelope.gaps(q[None], opening)[0]
        if gaps.min(initial=1) <= _ROOM:
            return envelope.obstacle_limits[gaps.argmin()]
    return None


def transit_height(envelope: Envelope, release: Joints) -> float:
    """Return a level flange's height in m for carrying: one cap clears another, and the fingertips clear the bin."""
    tool = envelope.rig.tool
    over_the_bin = tool.fingertips(envelope.rig.arm.forward_kinematics(release), 0.0)[:, 2].min()
    return max(envelope.floor + CARRYING + 2 * envelope.extra_height, float(over_the_bin)) + tool.length
