"""Motions that need no camera, as pieces of a routine's script."""

from collections.abc import Callable
from contextlib import closing

import numpy as np

from grasp.model.constraints import Limit
from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.outcomes import Reason
from grasp.model.poses import pose_error_norm, with_position
from grasp.model.signals import Commands, still
from grasp.planning.paths import Blocked, plan
from grasp.runtime.routine import Ask, Routine, Script
from servo.geometry.arrays import Joints, Pose
from servo.geometry.kinematics import pose_error
from servo.limits import braking_speed

_BRAKING_SHARE = 0.85  # of the acceleration limit; the rest is for the path's bends
_REACTION = 0.04  # s
_GENTLE_REACTION = 0.07  # s, where the arm must arrive without overshoot, as on a moving cap
_STUCK_AFTER = 0.5  # s
_MOVE_TIMEOUT = 10.0  # s more than twice the time at full speed
_FINGER_TIMEOUT = 6.0  # s
_CORNER = 0.02  # m by which a corner may be cut
_SETTLED = 0.02  # rad/s
_EVERY_CAP = PerceptionRequest()


class Obstructed(Halt):
    """A move cannot be finished. The gate or the clock has ended it, and the arm is still inside its envelope."""

    def __init__(self, code: Code, advice: str, reason: Reason, *details: object) -> None:
        self.reason, self.details = reason, details
        cause = str(reason).format(*details)
        super().__init__(code, f"{cause[0].upper()}{cause[1:]}. {advice}")


class Paused(Exception):
    """The operator has paused a script that cannot simply go on, and has resumed."""


def towards(routine: Routine, error: np.ndarray) -> Joints:
    """Return the joint velocities that take out a `pose_error` (6,) in a straight line, and gently at its end."""
    return velocity_along(routine, in_joints(routine, error), _GENTLE_REACTION)[0]


def move_linear(routine: Routine, target: Pose, within: float) -> Script[None]:
    """Move the flange in a straight line at the limits, until it is `within` m of its target, at rest or not."""

    def remaining() -> np.ndarray | None:
        error = pose_error(target, routine.flange)
        return None if pose_error_norm(error) <= within else in_joints(routine, error)

    yield from _follow(routine, remaining)


def retract_and_move(routine: Routine, q: Joints, clear_height: float, within: float) -> Script[None]:
    """Move to `q` by a path that is checked first, and on which the flange crosses at `clear_height` m or above it.

    The arm strays from a path as it cuts the corners. If the gate then stops it, it plans once more from there.
    """
    try:
        yield from _travel_once(routine, q, clear_height, within)
    except Obstructed as obstruction:
        if obstruction.code is not Code.PATH_BLOCKED:
            raise
        yield from _travel_once(routine, q, clear_height, within)


def _travel_once(routine: Routine, q: Joints, clear_height: float, within: float) -> Script[None]:
    try:
        path = plan(routine.envelope, routine.q, q, clear_height, routine.inputs.gripper.opening)
    except Blocked as blocked:
        advice = "Guide it back to the survey pose, then start again."
        raise Obstructed(Code.OUT_OF_BOUNDS, advice, Reason.NO_PATH, blocked.limit) from None
    routine.excuse_this_step()
    if routine.flange[2, 3] < path.lifted[2, 3] - _CORNER / 4:
        yield from _rise(routine, path.lifted)
    descends = path.above[2, 3] > path.goal[2, 3] + _CORNER / 4
    if path.swing is not None:
        yield from follow_joint_path(routine, path.swing, _CORNER / 2)
    elif descends:
        yield from move_linear(routine, path.above, _CORNER / 2)
    yield from move_linear(routine, path.goal, within)


def _rise(routine: Routine, lifted: Pose) -> Script[None]:
    """Straight up, until the arm would coast as high as `lifted`. It then turns the corner while it does."""
    aim, acceleration = with_position(lifted, z=lifted[2, 3] + _CORNER), routine.rig.limits.joint_acceleration

    def remaining() -> np.ndarray | None:
        velocity = routine.gate.sent
        coasting = routine.gate.in_flight + velocity * np.abs(velocity).max() / (2 * acceleration)
        reached = routine.rig.arm.forward_kinematics(routine.q + routine.speed_override * coasting)[2, 3]
        is_high = routine.flange[2, 3] > lifted[2, 3] - 1.5 * _CORNER
        return None if is_high and reached >= lifted[2, 3] else in_joints(routine, pose_error(aim, routine.flange))

    yield from _follow(routine, remaining)


def follow_joint_path(routine: Routine, path: np.ndarray, within: float) -> Script[None]:
    """Follow closely spaced waypoints (n, 6) in joint space, until the flange is `within` m of the last."""
    poses, index = [routine.rig.arm.forward_kinematics(q) for q in path], 0
    beyond = np.r_[np.abs(np.diff(path, axis=0)).max(axis=1)[::-1].cumsum()[::-1], 0]

    def remaining() -> np.ndarray | None:
        nonlocal index
        while index < len(path) - 1 and pose_error_norm(pose_error(poses[index], routine.flange)) < 1.5 * _CORNER:
            index += 1
        if index == len(path) - 1 and pose_error_norm(pose_error(poses[-1], routine.flange)) <= within:
            return None
        way = path[index] - routine.q
        return way * (1 + beyond[index] / np.abs(way).max())  # it brakes for the path's end, not for each point

    yield from _follow(routine, remaining)


def in_joints(routine: Routine, error: np.ndarray) -> np.ndarray:
    """Return the joint displacement that makes a small `pose_error` (6,) from where the arm is."""
    return np.linalg.solve(routine.rig.arm.flange_and_jacobian(routine.q)[1], error)


def velocity_along(routine: Routine, way: np.ndarray, reaction: float = _REACTION) -> tuple[np.ndarray, float]:
    """The velocity on the braking curve of a joint displacement, and the seconds that it would take at full speed."""
    limits, widest = routine.rig.limits, np.abs(way).max()
    at_full_speed = limits.speed_ratio(way, routine.rig.arm.flange_and_jacobian(routine.q)[1])
    braking = braking_speed(widest, _BRAKING_SHARE * limits.joint_acceleration, reaction)
    return way * min(braking / widest, 1 / at_full_speed) if widest else way, at_full_speed


def _follow(routine: Routine, remaining: Callable[[], np.ndarray | None]) -> Script[None]:
    """Along the joint displacement that is left, on a braking curve."""

    def velocity() -> Joints | None:
        way = remaining()
        return None if way is None else velocity_along(routine, way - routine.gate.in_flight)[0]

    if (whole_way := remaining()) is not None:
        yield from drive(routine, velocity, velocity_along(routine, whole_way)[1])


def drive(routine: Routine, velocity: Callable[[], Joints | None], at_full_speed: float) -> Script[None]:
    """Command `velocity` until it is None. Raises Obstructed if the arm sticks, or takes far over `at_full_speed` s."""
    deadline, free_at = routine.robot_time + 2 * at_full_speed + _MOVE_TIMEOUT, routine.robot_time
    while (wanted := velocity()) is not None:
        yield Commands(wanted)
        edge = routine.gate.limited_by
        if edge in (None, Limit.STALE_FRAMES) or routine.inputs.arm.speed > _SETTLED * routine.speed_override / 4:
            free_at = routine.robot_time
        if routine.robot_time - free_at > _STUCK_AFTER:
            raise Obstructed(Code.PATH_BLOCKED, "Check the taught poses and the workspace.", Reason.ARM_BARRED, edge)
        if routine.robot_time > deadline:
            raise Obstructed(Code.ARM_LAGGING, "Check the controller, then start again.", Reason.ARM_LATE)


def move_fingers(routine: Routine, opening: float, delay: float = 0.0) -> Script[None]:
    """Send the fingers to `opening` m with the arm at rest, and wait until they have arrived or met something.

    A valve's sensor may take as long as the gripper's `delay`, in s, to say what it holds.
    """
    deadline, sensed_by = routine.inputs.now + _FINGER_TIMEOUT, routine.working_time + 1.5 * delay
    while True:
        yield still(opening)
        gripper = routine.inputs.gripper
        sensed = routine.rig.tool.positions or gripper.holding == (opening == 0) or routine.working_time >= sensed_by
        if abs(gripper.target - opening) < 1e-3 and not gripper.moving and sensed:
            return
        if routine.paused:
            deadline = routine.inputs.now + _FINGER_TIMEOUT
        elif routine.inputs.now > deadline:
            if limit := routine.gate.limited_by:
                raise Obstructed(Code.PATH_BLOCKED, "Teach the cell again.", Reason.FINGERS_BARRED, limit)
            raise Halt(Code.GRIPPER_TIMEOUT, "The gripper does not finish its move. Check it, then start again.")


def settle(routine: Routine) -> Script[None]:
    """Wait until the arm is at rest."""
    while routine.inputs.arm.speed > _SETTLED or np.abs(routine.gate.in_flight).max() > _SETTLED * routine.gate.lag:
        yield still()


def until_paused[Result](routine: Routine, script: Script[Result]) -> Script[Result]:
    """Run a script. If the operator pauses it, it is given up, and Paused is raised once they resume."""
    with closing(script):
        while not routine.paused:
            try:
                commands = next(script)
            except StopIteration as end:
                return end.value
            yield commands
    yield from await_resume(routine)
    yield from settle(routine)
    raise Paused


def await_resume(routine: Routine) -> Script[None]:
    """Stand still for as long as the operator has paused."""
    while routine.paused:
        yield still()


def compute_at_rest[Result](routine: Routine, compute: Callable[[], Result]) -> Script[Result]:
    """Bring the arm to rest, and do work that takes longer than a step."""
    yield from settle(routine)
    yield still()
    result = compute()
    routine.excuse_this_step()
    yield still()
    return result


def look_around(routine: Routine, pause: float = 0.0, request: PerceptionRequest = _EVERY_CAP) -> Script[Observation]:
    """Search the first frame that is exposed at least `pause` s after the arm has come to rest."""
    yield from settle(routine)
    return (yield from look_after(routine, routine.inputs.now + pause, request))


def look_from(
    routine: Routine, pose: Pose, ask: Callable[[Pose], PerceptionRequest], pause: float = 0.0
) -> Script[Observation]:
    """Move the flange to a pose, and look. `ask` makes the request from the pose in which it has come to rest."""
    yield from move_linear(routine, pose, 0.001)
    yield from settle(routine)
    since = routine.inputs.now + pause
    return (yield from look_when(routine, lambda time: ask(routine.flange_at(time)) if time >= since else None))


def look_after(routine: Routine, since: float, request: PerceptionRequest) -> Script[Observation]:
    """Search the next frame that is exposed at the time `since` or later."""
    return (yield from look_when(routine, lambda exposed_at: request if exposed_at >= since else None))


def look_when(routine: Routine, ask: Ask) -> Script[Observation]:
    """Stand still until `ask` wants something of a frame, and return what was found in it."""
    with routine.observing(ask):
        while True:
            yield still()
            if (observation := routine.inputs.observation) and observation.request:
                return observation
