"""Two checks that a job makes before it trusts the cell again: for tall things on the table, and for a moved camera."""

import numpy as np

from grasp.faults import Code, Halt
from grasp.pick.geometry import placed, shifted
from grasp.pick.locate import Cone, Rim
from grasp.pick.moves import look_from, move_to
from grasp.pick.paths import is_clear
from grasp.pick.routine import Routine, Script
from grasp.pick.taught import Taught
from grasp.relief.stereo import Stereo
from grasp.signals import Look, Sight
from vision.cap import Cap

TALL = 0.031  # m above the table. The fingertips cross it at 38 mm, and the map beside a cap covers what is lower.
CAMERA_MOVED = (
    "The camera has moved on its mount, or the caps are moving, so the arm did not descend. "
    "Tighten the mount and teach the cell again."
)
_SIDESTEP = 0.05
_AROUND = 0.03  # m beyond the region's edge that the fingers sweep
_HIGHEST = 0.25  # m above the table
_CELL = 0.001
_NEAR, _LEAST_POINTS = 0.012, 6  # so many points within this distance of each other are a thing
_TURN = np.radians(22)
_MOST_SHIFT = 0.001  # m between where two turns of the wrist put the cap


def tall_things(routine: Routine, taught: Taught, before: np.ndarray, after: np.ndarray) -> Stereo:
    """What to ask of two pictures, taken from these poses of the flange."""
    region, table = taught.region(routine.envelope).grown(_AROUND), taught.table(routine.envelope)
    low, high = np.r_[region.low, table - 0.006], np.r_[region.high, table + _HIGHEST]
    return Stereo(taught.camera, before, after, low, high, _CELL, above=table + TALL)


def check_for_tall_things(routine: Routine, taught: Taught, sight: Sight, taller_than: float = TALL) -> None:
    """Raises Halt if the stereo pair shows one that the collision model does not know of."""
    envelope, table = routine.envelope, taught.table(routine.envelope)
    region = taught.region(envelope).grown(_AROUND)
    found = np.empty((0, 3)) if sight.points is None else sight.points
    found = found[np.array([region.contains(point) and point[2] > table + taller_than for point in found], bool)]
    if envelope.obstacles:
        found = found[envelope.obstacles.distance_from_boxes(found) > _NEAR]
    neighbours = np.linalg.norm(found[:, None] - found, axis=2) < _NEAR
    if len(found) and neighbours.sum(axis=1).max() >= _LEAST_POINTS:
        x, y, z = np.median(found[neighbours[neighbours.sum(axis=1).argmax()]], axis=0)
        raise Halt(
            Code.OBSTACLE,
            f"Something about {100 * (z - table):.0f} cm tall stands in the pick area, at x {x:.2f}, y {y:.2f} m. "
            "Take it away, or give it a keep-out box in the cell file, then start again.",
        )


def look_for_tall_things(
    routine: Routine, taught: Taught, towards: np.ndarray, drift: np.ndarray | None = None
) -> Script[Sight]:
    """From the survey pose, a step aside and back. Returns the last look, which also holds every cap.

    The step goes towards the point `towards` if it can. `drift` is a slow belt's velocity, in m/s. Raises Halt if
    something tall stands there.
    """
    survey = routine.rig.arm.flange(taught.survey)
    ways = [towards - survey[:3, 3], *np.eye(3)[:2], *-np.eye(3)[:2]]
    steps = (shifted(survey, _SIDESTEP * way / np.linalg.norm(way)) for way in ways)
    opening = routine.inputs.gripper.opening
    if (aside := next((pose for pose in steps if is_clear(routine.envelope, routine.q, pose, opening)), None)) is None:
        raise Halt(Code.PATH_BLOCKED, "The arm has no room to step aside at the survey pose. Show that pose again.")
    first = yield from look_from(routine, aside, lambda _: Look())
    before, arrived_at = routine.flange_at(first.captured_at), routine.inputs.now

    def look(after: np.ndarray) -> Look:
        carried = before if drift is None else shifted(before, drift * (routine.inputs.now - arrived_at))
        return Look(stereo=tall_things(routine, taught, carried, after))

    sight = yield from look_from(routine, survey, look)
    check_for_tall_things(routine, taught, sight)
    return sight


def check_the_mount(routine: Routine, taught: Taught, locked: Cap, cap: Rim) -> Script[None]:
    """At the hover: a camera that is where it was taught puts the cap in one place, however the wrist is turned."""
    hover, places = routine.flange, []

    def look(flange: np.ndarray) -> Look:
        return Look(locked, taught.camera.cap_view(flange, cap.centre, cap.radius))

    for turn in (_TURN, -_TURN, 0.0):
        pose = placed(hover, turn=turn)
        if is_clear(routine.envelope, routine.q, pose, routine.inputs.gripper.opening):
            sight = yield from look_from(routine, pose, look)
            cones = (Cone.through(taught.camera, routine.flange_at(sight.captured_at), seen) for seen in sight.caps)
            places += [cone.rim_at(cap.centre[2]).centre for cone in cones]
    yield from move_to(routine, hover, 0.001)
    if len(places) < 2 or max(np.linalg.norm(one - other) for one in places for other in places) > _MOST_SHIFT:
        raise Halt(Code.CAMERA_MOVED, CAMERA_MOVED)
