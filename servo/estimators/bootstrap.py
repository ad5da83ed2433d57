"""A cold start: one short sideways move shows which way round the camera is, and how far off the target."""

import math
from dataclasses import dataclass

import numpy as np

from servo.geometry.camera import CameraModel
from servo.geometry.rotations import pose, rotation_matrix
from servo.interfaces import Moment, Sighting, Task

_FASTEST, _SLOWEST = 0.04, 0.003  # m/s
_FURTHEST = 0.04  # m; if the image has not moved by then, the camera is not on this arm
_NEAREST_TARGET = 0.2  # m, for judging how fast the image may move
_SECONDS_TO_BORDER = 0.3
_FEWEST_FRAMES, _MOST_FRAMES = 6, 200
_LEAST_FLOW_PX = 2.5
_LARGEST_ERROR = 0.12  # of the flow, as a share of it


@dataclass(frozen=True, eq=False)
class Glimpse:
    camera: CameraModel
    size: float
    noise_px: float


class FirstLook:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._focal = float(max(task.image_size))  # a 53 degree lens, which the filter corrects
        self._sightings: list[Sighting] = []
        self._moved_at = -math.inf  # the last time that the arm moved for any other reason

    def twist(self, moment: Moment) -> np.ndarray:
        """Along the flange's x axis, slowly if the target is near a border, since it may be heading for it."""
        twist = np.zeros(6)
        if not self._sightings and moment.twist.any():
            self._moved_at = moment.time + moment.period
        if self._sightings and abs(self._travel(moment.flange)) < _FURTHEST:
            gap = np.median([self._task.gaps(sighting.points).min() for sighting in self._sightings[-3:]])
            speed = gap * _NEAREST_TARGET / self._focal / _SECONDS_TO_BORDER
            twist[:3] = min(max(speed, _SLOWEST), _FASTEST) * self._sightings[0].flange[:3, 0]
        return twist

    def observe(self, sighting: Sighting) -> Glimpse | None:
        """A rough camera, once the image has moved enough to give one."""
        if sighting.captured_at <= self._moved_at:
            return None
        self._sightings.append(sighting)
        del self._sightings[1:-_MOST_FRAMES]
        travel = np.array([self._travel(each.flange) for each in self._sightings])
        if len(travel) < _FEWEST_FRAMES or np.ptp(travel) < 1e-4:
            return None
        travel -= travel.mean()
        points = np.array([each.points for each in self._sightings])
        # Medians throughout, so that a stray keypoint counts for nothing.
        offsets = points - np.median(points, axis=0)
        shifts = np.median(offsets, axis=1)
        flow = travel @ shifts / (travel @ travel)  # px a metre
        fitted = shifts.mean(0) + travel[:, None] * flow
        noise = 1.6 * float(np.median(np.abs(offsets - fitted[:, None])))
        scatter = max(float((shifts - fitted).std()), noise / 2)
        rate = math.hypot(*flow)
        if rate * np.ptp(travel) < _LEAST_FLOW_PX or scatter > _LARGEST_ERROR * rate * np.linalg.norm(travel):
            return None
        # The image moves against the camera, so the flange's x axis lies along -flow.
        roll = -math.atan2(-flow[1], -flow[0])
        mount = pose(rotation_matrix(np.array([0, 0, roll])), np.zeros(3))
        camera = CameraModel(mount, self._focal, (np.array(self._task.image_size) - 1) / 2)
        return Glimpse(camera, self._task.shape.likeness(np.median(points, axis=0))[1] / rate, noise)

    def _travel(self, flange: np.ndarray) -> float:
        start = self._sightings[0].flange
        return float((flange[:3, 3] - start[:3, 3]) @ start[:3, 0])
