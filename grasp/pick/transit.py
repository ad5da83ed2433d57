"""The heights at which the arm crosses the table, and the pose in which it lets a cap go."""

import numpy as np

from grasp.pick.envelope import Envelope
from grasp.pick.geometry import placed, shifted
from grasp.pick.paths import Blocked

OVER_CAPS = 0.038  # m above the floor, at which the fingertips cross the table. Anything near that tall halts a job.
CARRYING = 0.056  # m above the floor, at which a cap in the fingers clears the others too
_UNDER_A_CUP = 0.02  # m: the tallest cap hangs this far below a suction cup
_LIFTS = np.arange(0, 0.081, 0.005)
_ROOM = 0.004  # m beyond the margin, so that the gate does not slow the last of the way


def over_caps(envelope: Envelope, grip: np.ndarray) -> np.ndarray:
    """The pose straight above a grip, with the fingertips clear of every cap."""
    return placed(grip, z=envelope.floor + OVER_CAPS + envelope.rig.tool.length)


def release_joints(envelope: Envelope, drop: np.ndarray) -> np.ndarray:
    """The drop pose that was shown, raised as far as it takes to keep the tool and its cap clear of the bin.

    Both are joint angles. Raises Blocked.
    """
    arm, tool, edge = envelope.rig.arm, envelope.rig.tool, None
    for lift in _LIFTS:
        if (q := arm.joints_for(shifted(arm.flange(drop), (0, 0, lift + _UNDER_A_CUP * tool.suction)), drop)) is None:
            break
        edge = envelope.breach(q, 0.0) or envelope.breach(q, tool.stroke)
        if not edge and min(envelope.gaps(q[None], opening).min(initial=1) for opening in (0, tool.stroke)) > _ROOM:
            return q
    raise Blocked(envelope.breach(drop, 0.0) or edge or "the arm's reach")


def transit_height(envelope: Envelope, release: np.ndarray) -> float:
    """A level flange's height for carrying: one cap clears another, and the fingertips are as high as over the bin."""
    tool = envelope.rig.tool
    over_the_bin = tool.fingertips(envelope.rig.arm.flange(release), 0.0)[:, 2].min()
    return max(envelope.floor + CARRYING, float(over_the_bin)) + tool.length
