"""Finds tall things in the pick area by stereo from the arm's motion, before the arm comes down among them."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from grasp.model.faults import Code, Halt
from grasp.model.observation import Observation, PerceptionRequest, Stereo
from grasp.model.poses import shifted
from grasp.planning.calibration import Calibration
from grasp.planning.paths import is_clear
from grasp.runtime.motion import look_from
from grasp.runtime.routine import Routine, Script
from servo.geometry.arrays import Pose

TALL = 0.031  # m above the table. The fingertips cross it at 38 mm, and the map beside a cap covers what is lower.
MIN_POINTS = 8  # of one thing, in each of two pairs. The arm's moving shadow can give half as many.
_STEPS = (0.05, 0.09, 0.0)  # m from the survey pose
_NO_DRIFT = np.zeros(3)
_AROUND = 0.03  # m beyond the region's edge that the fingers sweep
_HIGHEST = 0.25  # m above the table
_CELL = 0.001
_USUALLY_TALL = 0.05  # m, up to which `MIN_POINTS` are enough
_NEAR_A_BOX = 0.012
_SAME_THING, _SAME_HEIGHT = 0.03, 0.003  # m between two points, sideways and upwards


def tall_things(routine: Routine, calibration: Calibration, before: np.ndarray, after: np.ndarray) -> Stereo:
    """What to ask of two pictures, taken from these poses of the flange."""
    region, table = calibration.region(routine.envelope).grown(_AROUND), calibration.table(routine.envelope)
    low, high = np.r_[region.low, table - 0.006], np.r_[region.high, table + _HIGHEST]
    return Stereo(
        calibration.camera, before, after, low, high, _CELL, above=table + TALL + routine.envelope.extra_height
    )


def unexplained(
    routine: Routine, calibration: Calibration, observation: Observation, taller_than: float = TALL
) -> np.ndarray:
    """The points (n, 3) of a stereo pair that stand tall in the pick area, and that are no part of a known obstacle."""
    envelope, table = routine.envelope, calibration.table(routine.envelope)
    region = calibration.region(envelope).grown(_AROUND)
    found = np.empty((0, 3)) if observation.points is None else observation.points
    least = table + taller_than + envelope.extra_height
    found = found[np.array([region.contains(point) and point[2] > least for point in found], bool)]
    return found[envelope.obstacles.distance_from_boxes(found) > _NEAR_A_BOX] if envelope.obstacles else found


def check_for_tall_things(pairs: Sequence[np.ndarray], table: float) -> None:
    """Raises Halt if two stereo pairs agree on a tall thing. `pairs` holds each one's `unexplained` points."""
    if len(suspects := _agreed_on(pairs, table)):
        x, y, z = suspects[0]
        raise Halt(
            Code.OBSTACLE,
            f"Something about {100 * (z - table):.0f} cm tall stands in the pick area, at x {x:.2f}, y {y:.2f} m. "
            "Take it away, or give it a keep-out box in the cell file, then start again.",
        )


def _agreed_on(pairs: Sequence[np.ndarray], table: float) -> np.ndarray:
    """The points (n, 3) that two pairs support, the surest first.

    One pair is not enough: a pattern that repeats matches at a false height, which another baseline changes.
    """
    candidates = np.vstack(pairs)
    support = [_support(candidates, points) for points in pairs]
    # A taller thing is nearer, and so gives more points. It is also where most chance matches fall.
    needed = MIN_POINTS * np.maximum((candidates[:, 2] - table) / _USUALLY_TALL, 1)
    sureness = np.sort(support, axis=0)[-2] / needed
    return candidates[np.argsort(-sureness)[: np.count_nonzero(sureness >= 1)]]


def _support(candidates: np.ndarray, points: np.ndarray, height: float = _SAME_HEIGHT) -> np.ndarray:
    """How many of the points belong to the same thing as each candidate."""
    apart = candidates[:, None] - points
    return ((np.hypot(apart[..., 0], apart[..., 1]) < _SAME_THING) & (np.abs(apart[..., 2]) < height)).sum(axis=1)


def look_for_tall_things(
    routine: Routine, calibration: Calibration, last: Observation, towards: np.ndarray, drift: np.ndarray = _NO_DRIFT
) -> Script[Observation]:
    """From the survey pose, two steps aside and one back, which make three stereo pairs with the `last` look.

    The steps go towards the point `towards` if they can. `drift` is a slow belt's velocity, in m/s. Returns the final
    look, which also holds every cap. Raises Halt if something tall stands there.
    """
    survey, opening = routine.rig.arm.forward_kinematics(calibration.survey), routine.inputs.gripper.opening
    observation, table, began = last, calibration.table(routine.envelope), last.captured_at

    def first_free(ways: Iterable[np.ndarray]) -> np.ndarray | None:
        units = (way / np.linalg.norm(way) for way in ways)
        free = (
            way for way in units if is_clear(routine.envelope, routine.q, shifted(survey, max(_STEPS) * way), opening)
        )
        return next(free, None)

    def pairs_along(way: np.ndarray) -> Script[list[np.ndarray]]:
        """Each pair's points, where they were when the first look was taken."""
        nonlocal observation
        pairs = []
        for step in _STEPS:
            before, age = routine.flange_at(observation.captured_at), routine.inputs.now - observation.captured_at
            observation = yield from look_from(routine, shifted(survey, step * way), partial(look, before, age))
            pairs.append(unexplained(routine, calibration, observation) - drift * (observation.captured_at - began))
        return pairs

    def look(before: Pose, age: float, after: Pose) -> PerceptionRequest:
        carried = shifted(before, drift * (routine.inputs.now - observation.captured_at - age))
        return PerceptionRequest(stereo=tall_things(routine, calibration, carried, after), survey=True)

    if (way := first_free([towards - survey[:3, 3], *np.eye(3)[:2], *-np.eye(3)[:2]])) is None:
        raise Halt(Code.PATH_BLOCKED, "The arm has no room to step aside at the survey pose. Show that pose again.")
    pairs = yield from pairs_along(way)
    suspects, left = _agreed_on(pairs, table), np.array([-way[1], way[0], 0])
    # An edge that runs along the steps, such as a shadow's, matches at any height. Steps across it do not.
    if len(suspects) and left.any() and (across := first_free([left, -left])) is not None:
        points = np.vstack((yield from pairs_along(across)))
        if _support(suspects, points, 2 * _SAME_HEIGHT).max() < MIN_POINTS / 2:
            return observation
    check_for_tall_things([points + drift * (observation.captured_at - began) for points in pairs], table)
    return observation
