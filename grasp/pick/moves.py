"""Motions that need no camera, as pieces of a routine's script."""

import math
from collections.abc import Callable

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.faults import Code, Halt
from grasp.pick.routine import Result, Routine, Script, still
from grasp.signals import Commands, Look, Sight
from servo.kinematics import pose_error
from servo.limits import braking_speed

_BRAKING_SHARE = 0.85  # of the acceleration limit; the rest is for the path's bends
_REACTION = 0.07  # s
_LEVER = 0.2  # m: an angle counts as the distance it makes at the fingertips
_STUCK_AFTER = 0.5  # s
_MOVE_TIMEOUT = 10.0  # s more than twice the time at full speed
_FINGER_TIMEOUT = 6.0  # s
_CORNER = 0.02  # m by which a corner may be cut
_LONG_WRIST_TURN = 2.5  # rad
_SETTLED = 0.02  # rad/s


class Obstructed(Halt):
    """A move cannot be finished. The gate or the clock has ended it, and the arm is still inside its envelope."""


def level(flange: np.ndarray) -> np.ndarray:
    """The nearest pose at the same place with the tool pointing straight down."""
    levelled = flange.copy()
    levelled[:3, :3] = Rotation.align_vectors([[0, 0, -1]], [flange[:3, 2]])[0].as_matrix() @ flange[:3, :3]
    return levelled


def placed(flange: np.ndarray, xy: np.ndarray | None = None, z: float | None = None, turn: float = 0.0) -> np.ndarray:
    """The pose put at `xy`, at height `z`, and with its wrist turned by `turn`."""
    moved = flange.copy()
    moved[:3, :3] = flange[:3, :3] @ Rotation.from_euler("z", turn).as_matrix()
    moved[:2, 3] = flange[:2, 3] if xy is None else xy[:2]
    moved[2, 3] = flange[2, 3] if z is None else z
    return moved


def reach(error: np.ndarray) -> float:
    """The size of a pose error, in metres."""
    return math.hypot(*error[:3], *(_LEVER * error[3:]))


def towards(routine: Routine, error: np.ndarray) -> np.ndarray:
    """The joint velocity that takes out a pose error in a straight line, at the limits."""
    return _along(routine, _in_joints(routine, error))[0]


def move_to(routine: Routine, target: np.ndarray, within: float) -> Script[None]:
    """A straight line at the limits, ending as soon as the flange is `within` its target, at rest or not."""

    def remaining() -> np.ndarray | None:
        error = pose_error(target, routine.flange)
        return None if reach(error) <= within else _in_joints(routine, error)

    yield from _drive(routine, remaining)


def travel(routine: Routine, q: np.ndarray, clear_height: float, within: float) -> Script[None]:
    """Up to `clear_height` if the flange is below it, and on to where joint angles `q` put the flange."""
    if routine.flange[2, 3] < clear_height - _CORNER / 2:
        # Aiming past the corner lets the arm take it at speed without cutting below it.
        yield from move_to(routine, placed(routine.flange, z=clear_height + _CORNER / 2), _CORNER)

    def unwinding() -> np.ndarray | None:
        """The shorter way round to a pose can be the one that winds up the cable."""
        turn = q[5] - routine.q[5]
        return turn * np.eye(6)[5] if abs(turn) > _LONG_WRIST_TURN else None

    yield from _drive(routine, unwinding)
    yield from move_to(routine, routine.rig.arm.flange(q), within)


def follow(routine: Routine, path: np.ndarray, within: float) -> Script[None]:
    """Through closely spaced joint angles (n, 6), until the flange is `within` the last."""
    poses, index = [routine.rig.arm.flange(q) for q in path], 0
    beyond = np.r_[np.abs(np.diff(path, axis=0)).max(axis=1)[::-1].cumsum()[::-1], 0]

    def remaining() -> np.ndarray | None:
        nonlocal index
        while index < len(path) - 1 and reach(pose_error(poses[index], routine.flange)) < 1.5 * _CORNER:
            index += 1
        if index == len(path) - 1 and reach(pose_error(poses[-1], routine.flange)) <= within:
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
        velocity, at_full_speed = _along(routine, way)
        deadline = deadline or routine.robot_time + 2 * at_full_speed + _MOVE_TIMEOUT
        yield Commands(velocity)
        edge = routine.gate.limited_by
        if edge in (None, "stale frames") or routine.joint_speed > _SETTLED * routine.pace / 4:
            free_at = routine.robot_time
        if routine.robot_time - free_at > _STUCK_AFTER:
            raise Obstructed(
                Code.PATH_BLOCKED, f"The arm's way is barred by {edge}. Check the taught poses and the workspace."
            )
        if routine.robot_time > deadline:
            raise Obstructed(
                Code.ARM_LAGGING, "The arm does not arrive where it is sent. Check the controller, then start again."
            )


def move_fingers(routine: Routine, opening: float) -> Script[None]:
    """With the arm at rest, until the fingers have arrived or met something."""
    deadline = routine.inputs.now + _FINGER_TIMEOUT
    while True:
        yield still(opening)
        gripper = routine.inputs.gripper
        if abs(gripper.target - opening) < 1e-3 and not gripper.moving:
            return
        if routine.paused:
            deadline = routine.inputs.now + _FINGER_TIMEOUT
        elif routine.inputs.now > deadline:
            if routine.gate.limited_by:
                raise Obstructed(
                    Code.PATH_BLOCKED,
                    f"The fingers cannot close so near {routine.gate.limited_by}. Teach the cell again.",
                )
            raise Halt(Code.GRIPPER_TIMEOUT, "The gripper does not finish its move. Check it, then start again.")


def settle(routine: Routine) -> Script[None]:
    while routine.joint_speed > _SETTLED:
        yield still()


def think(routine: Routine, compute: Callable[[], Result]) -> Script[Result]:
    """Work that takes longer than a step. It is done at rest, and the gap is not taken for a frozen program."""
    yield from settle(routine)
    yield still()
    result, routine.thought = compute(), True
    yield still()
    return result


def look_around(routine: Routine, pause: float = 0.0) -> Script[Sight]:
    """Every cap in the first frame exposed at least `pause` after the arm has come to rest."""
    yield from settle(routine)
    return (yield from look_after(routine, routine.inputs.now + pause, Look()))


def look_after(routine: Routine, since: float, look: Look) -> Script[Sight]:
    """In the next frame that is exposed at `since` or later."""
    routine.watch = lambda exposed_at: look if exposed_at >= since else None
    while True:
        yield still()
        if (sight := routine.inputs.sight) and sight.look:
            routine.watch = None
            return sight
