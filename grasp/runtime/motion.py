"""Motions that need no camera, as pieces of a routine's script."""

from collections.abc import Callable
from contextlib import closing

import numpy as np

from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest
from grasp.model.poses import pose_error_norm, with_position
from grasp.model.signals import Commands, still
from grasp.planning.paths import Blocked, plan
from grasp.runtime.routine import Result, Routine, Script
from servo.geometry.kinematics import pose_error
from servo.limits import braking_speed

_BRAKING_SHARE = 0.85  # of the acceleration limit; the rest is for the path's bends
_REACTION = 0.07  # s
_STUCK_AFTER = 0.5  # s
_MOVE_TIMEOUT = 10.0  # s more than twice the time at full speed
_FINGER_TIMEOUT = 6.0  # s
_CORNER = 0.02  # m by which a corner may be cut
_SETTLED = 0.02  # rad/s
_EVERY_CAP = PerceptionRequest()


class Obstructed(Halt):
    """A move cannot be finished. The gate or the clock has ended it, and the arm is still inside its envelope."""

    def __init__(self, code: Code, cause: str, advice: str) -> None:
        super().__init__(code, f"{cause[0].upper()}{cause[1:]}. {advice}")
        self.cause = cause


class Paused(Exception):
    """The operator has paused a script that cannot simply go on, and has resumed."""


def towards(routine: Routine, error: np.ndarray) -> np.ndarray:
    """The joint velocity that takes out a pose error in a straight line, at the limits."""
    return _along(routine, _in_joints(routine, error))[0]


def move_linear(routine: Routine, target: np.ndarray, within: float) -> Script[None]:
    """A straight line at the limits, ending as soon as the flange is `within` its target, at rest or not."""

    def remaining() -> np.ndarray | None:
        error = pose_error(target, routine.flange)
        return None if pose_error_norm(error) <= within else _in_joints(routine, error)

    yield from _drive(routine, remaining)


def retract_and_move(routine: Routine, q: np.ndarray, clear_height: float, within: float) -> Script[None]:
    """To the joint angles `q` by a path that is checked first, and that crosses at `clear_height` or above it.

    The arm strays from a path as it cuts the corners. If the gate then stops it, it plans once more from there.
    """
    try:
        yield from _travel_once(routine, q, clear_height, within)
    except Obstructed as obstruction:
        if obstruction.code is not Code.PATH_BLOCKED:
            raise
        yield from _travel_once(routine, q, clear_height, within)


def _travel_once(routine: Routine, q: np.ndarray, clear_height: float, within: float) -> Script[None]:
    try:
        path = plan(routine.envelope, routine.q, q, clear_height, routine.inputs.gripper.opening)
    except Blocked as blocked:
        advice = "Guide it back to the survey pose, then start again."
        raise Obstructed(Code.OUT_OF_BOUNDS, f"the arm finds no way past {blocked.edge}", advice) from None
    routine.thought = True
    if routine.flange[2, 3] < path.lifted[2, 3] - _CORNER / 4:
        # Aiming past the corner lets the arm take it at speed without cutting below it.
        yield from move_linear(routine, with_position(path.lifted, z=path.lifted[2, 3] + _CORNER / 2), 0.75 * _CORNER)
    descends = path.above[2, 3] > path.goal[2, 3] + _CORNER / 4
    if path.swing is not None:
        yield from follow_joint_path(routine, path.swing, _CORNER / 2)
    elif descends:
        yield from move_linear(routine, path.above, _CORNER / 2)
    yield from move_linear(routine, path.goal, within)


def follow_joint_path(routine: Routine, path: np.ndarray, within: float) -> Script[None]:
    """Through closely spaced joint angles (n, 6), until the flange is `within` the last."""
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

    yield from _drive(routine, remaining)


def _in_joints(routine: Routine, error: np.ndarray) -> np.ndarray:
    return np.linalg.solve(routine.rig.arm.flange_and_jacobian(routine.q)[1], error)


def _along(routine: Routine, way: np.ndarray) -> tuple[np.ndarray, float]:
    """The velocity on the braking curve of a joint displacement, and the seconds that it would take at full speed."""
    limits, widest = routine.rig.limits, np.abs(way).max()
    at_full_speed = limits.speed_ratio(way, routine.rig.arm.flange_and_jacobian(routine.q)[1])
    braking = braking_speed(widest, _BRAKING_SHARE * limits.joint_acceleration, _REACTION)
    return way * min(braking / widest, 1 / at_full_speed) if widest else way, at_full_speed


def _drive(routine: Routine, remaining: Callable[[], np.ndarray | None]) -> Script[None]:
    """Along the joint displacement that is left, on a braking curve."""
    deadline, free_at = None, routine.robot_time
    while (way := remaining()) is not None:
        velocity, at_full_speed = _along(routine, way - routine.gate.in_flight)
        deadline = deadline or routine.robot_time + 2 * at_full_speed + _MOVE_TIMEOUT
        yield Commands(velocity)
        edge = routine.gate.limited_by
        if edge in (None, "stale frames") or routine.joint_speed > _SETTLED * routine.speed_override / 4:
            free_at = routine.robot_time
        if routine.robot_time - free_at > _STUCK_AFTER:
            raise Obstructed(
                Code.PATH_BLOCKED, f"the arm's way is barred by {edge}", "Check the taught poses and the workspace."
            )
        if routine.robot_time > deadline:
            raise Obstructed(
                Code.ARM_LAGGING, "the arm does not arrive where it is sent", "Check the controller, then start again."
            )


def move_fingers(routine: Routine, opening: float, delay: float = 0.0) -> Script[None]:
    """With the arm at rest, until the fingers have arrived or met something.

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
            if routine.gate.limited_by:
                raise Obstructed(
                    Code.PATH_BLOCKED,
                    f"the fingers cannot close so near {routine.gate.limited_by}",
                    "Teach the cell again.",
                )
            raise Halt(Code.GRIPPER_TIMEOUT, "The gripper does not finish its move. Check it, then start again.")


def settle(routine: Routine) -> Script[None]:
    while routine.joint_speed > _SETTLED or np.abs(routine.gate.in_flight).max() > _SETTLED * routine.gate.lag:
        yield still()


def until_paused(routine: Routine, script: Script[Result]) -> Script[Result]:
    """Runs a script. If the operator pauses it, it is given up, and Paused is raised once they resume."""
    with closing(script):
        while not routine.paused:
            try:
                commands = next(script)
            except StopIteration as end:
                return end.value
            yield commands
    routine.watch = None
    while routine.paused:
        yield still()
    yield from settle(routine)
    raise Paused


def compute_at_rest(routine: Routine, compute: Callable[[], Result]) -> Script[Result]:
    """Work that takes longer than a step. It is done at rest, and the gap is not taken for a frozen program."""
    yield from settle(routine)
    yield still()
    result, routine.thought = compute(), True
    yield still()
    return result


def look_around(routine: Routine, pause: float = 0.0, look: PerceptionRequest = _EVERY_CAP) -> Script[Observation]:
    """Every cap in the first frame exposed at least `pause` after the arm has come to rest."""
    yield from settle(routine)
    return (yield from look_after(routine, routine.inputs.now + pause, look))


def look_from(
    routine: Routine, pose: np.ndarray, ask: Callable[[np.ndarray], PerceptionRequest], pause: float = 0.0
) -> Script[Observation]:
    """At rest at a pose of the flange. `ask` makes the look from the pose in which the arm has come to rest."""
    yield from move_linear(routine, pose, 0.001)
    yield from settle(routine)
    since = routine.inputs.now + pause
    return (yield from look_when(routine, lambda time: ask(routine.flange_at(time)) if time >= since else None))


def look_after(routine: Routine, since: float, look: PerceptionRequest) -> Script[Observation]:
    """In the next frame that is exposed at `since` or later."""
    return (yield from look_when(routine, lambda exposed_at: look if exposed_at >= since else None))


def look_when(routine: Routine, ask: Callable[[float], PerceptionRequest | None]) -> Script[Observation]:
    """Stands still until `ask`, given the time of a frame's exposure, wants something of that frame."""
    routine.watch = ask
    while True:
        yield still()
        if (sight := routine.inputs.sight) and sight.look:
            routine.watch = None
            return sight
