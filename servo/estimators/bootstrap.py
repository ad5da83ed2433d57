"""A cold start: one short sideways move shows which way round the camera is, and how far off the target."""

import math
from dataclasses import dataclass

import numpy as np

from servo.geometry.camera import CameraModel
from servo.geometry.rotations import pose, rotation_matrix
from servo.interfaces import Measurement, PredictedState, Task

_FASTEST, _SLOWEST = 0.04, 0.003  # m/s
_FURTHEST = 0.04  # m; if the image has not moved by then, the camera is not on this arm
_NEAREST_TARGET = 0.2  # m, for judging how fast the image may move
_SECONDS_TO_BORDER = 0.3
_MIN_FRAMES, _MAX_FRAMES = 6, 200
_MIN_FLOW_PX = 2.5
_LARGEST_ERROR = 0.12  # of the flow, as a share of it


@dataclass(frozen=True, eq=False)
class InitialGuess:
    camera: CameraModel
    size: float
    noise_px: float


class BootstrapProbe:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._focal = float(max(task.image_size))  # a 53 degree lens, which the filter corrects
        self._measurements: list[Measurement] = []
        self._moved_at = -math.inf  # the last time that the arm moved for any other reason

    def twist(self, predicted: PredictedState) -> np.ndarray:
        """Along the flange's x axis, slowly if the target is near a border, since it may be heading for it."""
        twist = np.zeros(6)
        if not self._measurements and predicted.twist.any():
            self._moved_at = predicted.time + predicted.period
        if self._measurements and abs(self._travel(predicted.flange)) < _FURTHEST:
            gap = np.median([self._task.gaps(measurement.points).min() for measurement in self._measurements[-3:]])
            speed = gap * _NEAREST_TARGET / self._focal / _SECONDS_TO_BORDER
            twist[:3] = min(max(speed, _SLOWEST), _FASTEST) * self._measurements[0].flange[:3, 0]
        return twist

    def observe(self, measurement: Measurement) -> InitialGuess | None:
        """A rough camera, once the image has moved enough to give one."""
        if measurement.captured_at <= self._moved_at:
            return None
        self._measurements.append(measurement)
        del self._measurements[1:-_MAX_FRAMES]
        travel = np.array([self._travel(each.flange) for each in self._measurements])
        if len(travel) < _MIN_FRAMES or np.ptp(travel) < 1e-4:
            return None
        travel -= travel.mean()
        points = np.array([each.points for each in self._measurements])
        # Medians throughout, so that a stray keypoint counts for nothing.
        offsets = points - np.median(points, axis=0)
        shifts = np.median(offsets, axis=1)
        flow = travel @ shifts / (travel @ travel)  # px a metre
        fitted = shifts.mean(0) + travel[:, None] * flow
        noise = 1.6 * float(np.median(np.abs(offsets - fitted[:, None])))
        scatter = max(float((shifts - fitted).std()), noise / 2)
        rate = math.hypot(*flow)
        if rate * np.ptp(travel) < _MIN_FLOW_PX or scatter > _LARGEST_ERROR * rate * np.linalg.norm(travel):
            return None
        # The image moves against the camera, so the flange's x axis lies along -flow.
        roll = -math.atan2(-flow[1], -flow[0])
        mount = pose(rotation_matrix(np.array([0, 0, roll])), np.zeros(3))
        camera = CameraModel(mount, self._focal, (np.array(self._task.image_size) - 1) / 2)
        return InitialGuess(camera, self._task.shape.similarity_fit(np.median(points, axis=0))[1] / rate, noise)

    def _travel(self, flange: np.ndarray) -> float:
        start = self._measurements[0].flange
        return float((flange[:3, 3] - start[:3, 3]) @ start[:3, 0])
