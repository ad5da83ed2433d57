"""Measures the table's plane from stereo pairs of its own grain, at four places in the pick region.

Every pair is taken in the same way, with the tool's angle kept. Errors of the camera's model then raise all four
heights alike and cannot pass for a slope, and the slope is the one that this arm's own kinematics see.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.optimize import least_squares

from grasp.model.faults import Code, Halt
from grasp.model.observation import PerceptionRequest, Stereo
from grasp.model.part import TALLEST_CAP, Rim
from grasp.model.poses import shifted
from grasp.model.region import Region
from grasp.planning.paths import is_clear
from grasp.runtime.motion import compute_at_rest, look_from
from grasp.runtime.routine import Routine, Script
from servo.geometry.camera import CameraModel

MAX_TILT = np.radians(3)
_TILT_ERROR = np.radians(0.4)  # that the measurement may add to a tilt that is just allowed
_HALF_STEP = 0.03  # m from a place to each of its two views
_STEPS = np.array([(1, 0, 0), (0, 1, 0), (0.7, 0.7, 0), (0.7, -0.7, 0)])  # a step along the table's grain shows nothing
_SHARES = (1, 0.6, 0.2)  # of the way from the region's middle to a place, for an arm that cannot go all of it
_HALF_PATCH = 0.04  # m of table on each side of a place
_MIN_SPREAD = 0.03  # m from the region's middle to each place
_DEPTH = 0.03  # m above and below where the table is expected
_CELL = 0.0005
_POINT_NOISE = 0.0003  # m
_BESIDE_THE_CAP = 0.005  # m from its rim, within which a window holds some of the cap
_THICKNESS = 0.004  # m from the median height, within which all of even the steepest patch lies
_MIN_POINTS = 40
_MAX_WARP = 0.001  # m between a place and the plane
_TOO_PLAIN = (
    "The camera cannot measure the table's slope, because the table is too plain or is not flat. Lay a sheet of "
    "newspaper under the cap, over all of the pick area, and teach again. It can be taken away afterwards."
)


@dataclass(frozen=True, eq=False)
class Plane:
    normal: np.ndarray  # of unit length, and upwards
    point: np.ndarray


def measure_table(
    routine: Routine, camera: CameraModel, middle: np.ndarray, region: Region, cap: Rim, pause: float
) -> Script[Plane]:
    """`middle` is a pose of the flange that shows the region's middle, and `cap` is the one thing that lies there.

    Each frame is taken `pause` seconds after the arm has come to rest. Raises Halt if there is no plane to be had.
    """

    def reachable(offset: np.ndarray, step: np.ndarray) -> bool:
        opening = routine.inputs.gripper.opening
        return all(
            is_clear(routine.envelope, routine.q, shifted(middle, offset + way), opening) for way in (step, -step)
        )

    def reachable_offsets(step: np.ndarray) -> list[np.ndarray]:
        furthest = (next((way * share for share in _SHARES if reachable(way * share, step)), None) for way in ways)
        return [offset for offset in furthest if offset is not None]

    def patch_at(offset: np.ndarray, step: np.ndarray) -> Script[np.ndarray]:
        """The points (n, 3) of the table around one place."""
        centre = np.r_[region.centre, routine.envelope.floor - TALLEST_CAP * routine.rig.tool.suction] + offset
        half = np.array([_HALF_PATCH, _HALF_PATCH, _DEPTH])
        first = yield from look_from(routine, shifted(middle, offset - step), lambda _: PerceptionRequest(), pause)
        before = routine.flange_at(first.captured_at)

        def look(after: np.ndarray) -> PerceptionRequest:
            return PerceptionRequest(stereo=Stereo(camera, before, after, centre - half, centre + half, _CELL))

        observation = yield from look_from(routine, shifted(middle, offset + step), look, pause)
        points = np.empty((0, 3)) if observation.points is None else observation.points
        return points[np.hypot(*(points - cap.centre)[:, :2].T) > cap.radius + _BESIDE_THE_CAP]

    spread = np.maximum((region.high - region.low) / 2 - _HALF_PATCH, _MIN_SPREAD)
    ways = np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)]) * np.r_[spread, 0]
    barred = True
    for step in _HALF_STEP * _STEPS:
        offsets = yield from compute_at_rest(routine, partial(reachable_offsets, step))
        if fit_plane(np.array(offsets)) is None:  # they are too few, or lie along a line
            continue
        barred, places = False, []
        for offset in offsets:
            if not reachable(offset, step):  # from the last place
                continue
            if (height := height_of((yield from patch_at(offset, step)), region.centre + offset[:2])) is not None:
                places.append(np.r_[region.centre + offset[:2], height])
            elif not places:
                break
        if plane := fit_plane(np.array(places)):
            return _checked(plane)
    if barred:
        raise Halt(
            Code.TEACHING_FAILED, "The arm has no room to measure the table's slope. Show the region further in."
        )
    raise Halt(Code.TEACHING_FAILED, _TOO_PLAIN)


def height_of(points: np.ndarray, xy: np.ndarray) -> float | None:
    """Of the surface that most of these points (n, 3) lie on, at `xy`. None if they are too few or too bunched."""
    least = max(_MIN_POINTS, len(points) / 3)
    if len(points) < least:
        return None
    points = points[np.abs(points[:, 2] - np.quantile(points[:, 2], 0.5, method="lower")) < _THICKNESS]
    design, solution = np.c_[points[:, :2] - xy, np.ones(len(points))], np.array([0, 0, np.median(points[:, 2])])
    for loss in ("soft_l1", "cauchy"):
        solution = least_squares(lambda x: design @ x - points[:, 2], solution, loss=loss, f_scale=_POINT_NOISE).x
    flat = points[np.abs(design @ solution - points[:, 2]) < 3 * _POINT_NOISE, :2]
    if len(flat) < least or np.linalg.eigvalsh(np.cov(flat.T))[0] < (_HALF_PATCH / 5) ** 2:
        return None
    return float(solution[2])


def fit_plane(places: np.ndarray) -> Plane | None:
    """Through points (n, 3). None if they lie along a line, or on no plane."""
    if len(places) < 3:
        return None
    centre = places.mean(axis=0)
    slope, _, _, widths = np.linalg.lstsq((places - centre)[:, :2], places[:, 2] - centre[2], rcond=None)
    normal = np.r_[-slope, 1.0] / np.hypot(1, np.linalg.norm(slope))
    if widths.min() < _MIN_SPREAD / 2 or np.abs((places - centre) @ normal).max() > _MAX_WARP:
        return None
    return Plane(normal, centre)


def _checked(plane: Plane) -> Plane:
    if (tilt := np.arccos(plane.normal[2])) > MAX_TILT + _TILT_ERROR:
        words = (
            f"The table slopes by {np.degrees(tilt):.1f}° against the robot's base. Level it to 3°, and teach again."
        )
        raise Halt(Code.TEACHING_FAILED, words)
    return plane
