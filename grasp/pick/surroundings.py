"""From the hover: a look at what stands around the cap, whether or not the detector knows it, and at how high it is."""

import math

import numpy as np

from grasp.pick.clearance import Relief, finger_reach
from grasp.pick.locate import Cone, Rim, intersect
from grasp.pick.moves import look_after, move_to, placed, settle
from grasp.pick.routine import Routine, Script, still
from grasp.pick.taught import Taught
from grasp.relief.sweep import CELL, Patch
from grasp.signals import Look
from vision.cap import Cap

_LEAST_PARALLAX = 0.07  # rad between two views of the cap: a thing 5 mm tall then shifts by half a pixel
_SIDESTEP = 0.04
_CONTEXT = 0.008  # m of table beyond the fingers' reach
_CELLS_STEP = 16  # the network is prepared anew for each size of patch


def look_beside(routine: Routine, taught: Taught, locked: Cap, cap: Rim, survey: np.ndarray) -> Script[Relief]:
    """Compares this view with that from `survey`. If the two are nearly in line, it steps aside for a third."""
    relief, hover = (yield from _compare(routine, taught, locked, cap, survey)), routine.flange
    far, near = ((flange @ taught.camera.mount)[:3, 3] - cap.centre for flange in (survey, hover))
    if np.linalg.norm(far[:2] / far[2] - near[:2] / near[2]) > _LEAST_PARALLAX:
        return relief
    if (aside := _aside(routine, taught)) is None:
        return relief
    yield from move_to(routine, aside, 0.003)
    yield from settle(routine)
    relief = yield from _compare(routine, taught, locked, cap, hover, since=routine.inputs.now)
    yield from move_to(routine, hover, 0.001)
    return relief


def measure_again(routine: Routine, taught: Taught, locked: Cap, cap: Rim) -> Script[Rim]:
    """By parallax, from a step aside and back. An approach along the line of sight can be several millimetres out."""
    hover, cones = routine.flange, []
    if (aside := _aside(routine, taught)) is None:
        return cap
    for pose in (aside, hover):
        yield from move_to(routine, pose, 0.001)
        yield from settle(routine)
        expected = taught.camera.cap_view(routine.flange, cap.centre, cap.radius)
        sight = yield from look_after(routine, routine.inputs.now, Look(locked, expected))
        cones += [Cone.through(taught.camera, routine.flange_at(sight.captured_at), seen) for seen in sight.caps]
    return intersect(cones, cap.centre[2]) if len(cones) == 2 else cap


def _aside(routine: Routine, taught: Taught) -> np.ndarray | None:
    """A level step that takes the cap away from the fingers in the picture, if there is room for it."""
    away = routine.flange[:2, :2] @ taught.camera.mount[:2, 3]
    aside = placed(routine.flange, routine.flange[:2, 3] - _SIDESTEP * away / np.linalg.norm(away))
    return None if routine.envelope.obstacle(aside, routine.inputs.gripper.opening, routine.q) else aside


def _compare(
    routine: Routine, taught: Taught, locked: Cap, cap: Rim, before: np.ndarray, since: float = -math.inf
) -> Script[Relief]:
    cells = _CELLS_STEP * math.ceil(2 * (finger_reach(routine.rig.tool, cap) + _CONTEXT) / CELL / _CELLS_STEP)
    centre = np.r_[cap.centre[:2], routine.envelope.floor]

    def ask(exposed_at: float) -> Look | None:
        patch = Patch(taught.camera, before, routine.flange_at(exposed_at), centre, cells)
        return Look(locked, patch=patch) if exposed_at >= since else None

    routine.watch = ask
    while True:
        yield still()
        if (sight := routine.inputs.sight) and sight.look and sight.look.patch and sight.relief is not None:
            routine.watch = None
            columns_and_rows = np.indices((cells, cells))[::-1].reshape(2, -1).T
            return Relief(sight.look.patch.xy(columns_and_rows), sight.relief.ravel() / 100)
