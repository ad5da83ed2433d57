"""The two corners of a pick that are taken at speed: up from a cap and across, and across and down on to one."""

import math
from collections.abc import Callable

import numpy as np

from grasp.model.poses import pose_error_norm
from grasp.runtime.motion import drive, in_joints, velocity_along
from grasp.runtime.routine import Routine, Script
from servo.geometry.arrays import Joints, Pose
from servo.geometry.kinematics import pose_error

_VERTICAL = np.eye(6)[2]
_ALIGNED = 0.002  # m aside, from which on the fingertips may go down among the caps
_SIDEWAYS_TAIL = 0.06  # s that the end of a level move takes beyond its braking


def swoop(routine: Routine, over: Pose, grip: Pose, may_sink: Callable[[], bool], within: float) -> Script[None]:
    """Move until the flange is `within` m of `grip`, and go below `over` only in line with it, once `may_sink`."""
    limits = routine.rig.limits

    def velocity() -> Joints | None:
        if pose_error_norm(pose_error(grip, routine.flange)) <= within:
            return None
        flange = routine.rig.arm.forward_kinematics(routine.q + routine.gate.in_flight)
        error, above = pose_error(grip, flange), flange[2, 3] - over[2, 3]
        aside = in_joints(routine, error * (1 - _VERTICAL))
        level, at_full_speed = velocity_along(routine, aside)
        down = in_joints(routine, _VERTICAL)
        speed = velocity_along(routine, error[2] * down)[0] @ down / (down @ down)
        if not may_sink():
            speed = max(speed, velocity_along(routine, -above * down)[0] @ down / (down @ down))
        if pose_error_norm(error * (1 - _VERTICAL)) > _ALIGNED:
            braking = math.sqrt(2 * np.abs(aside).max() / limits.joint_acceleration)
            speed = max(speed, -above / (max(at_full_speed + braking / 2, braking) + _SIDEWAYS_TAIL))
        sinking = down * max(speed, -routine.gate.sinking_speed(routine.inputs))
        return level + sinking * limits.room_for(sinking, level, routine.rig.arm.flange_and_jacobian(routine.q)[1])

    yield from drive(
        routine, velocity, velocity_along(routine, in_joints(routine, pose_error(grip, routine.flange)))[1]
    )
