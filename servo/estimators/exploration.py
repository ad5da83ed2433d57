"""A first joint Jacobian, by least squares on one small out-and-back move along each freedom."""

import math

import numpy as np

from servo.interfaces import Measurement, PredictedState, Task

_SECONDS_EACH = 0.5
_SMALLEST_PX, _LARGEST_PX = 5.0, 30.0
_USUAL_DEPTH = 0.3  # m, for judging how far the image will move
# Along and about the flange's axes, the moves that shift the image by about one focal length.
_REACH = np.array([_USUAL_DEPTH, _USUAL_DEPTH, -2 * _USUAL_DEPTH, 0.7, 0.7, 1.5])


class ExploratoryMotion:
    def __init__(self, task: Task) -> None:
        self._task, self._dof = task, 3 if task.shape.is_round else 6
        self._measurements: list[Measurement] = []
        self._began: float | None = None

    def twist(self, predicted: PredictedState) -> np.ndarray:
        if not self._measurements:
            return np.zeros(6)
        if self._began is None:
            self._began = predicted.time
        freedom, phase = divmod((predicted.time + predicted.period / 2 - self._began) / _SECONDS_EACH, 1)
        if freedom >= self._dof:
            return np.zeros(6)
        first = self._measurements[0]
        pixels = min(max(0.6 * self._task.gaps(first.points).min(), _SMALLEST_PX), _LARGEST_PX)
        speed = pixels / max(self._task.image_size) * math.pi / _SECONDS_EACH * math.sin(2 * math.pi * phase)
        in_flange = speed * _REACH * np.eye(6)[int(freedom)]
        return (in_flange.reshape(2, 3) @ first.flange[:3, :3].T).ravel()

    def observe(self, measurement: Measurement) -> tuple[np.ndarray, float] | None:
        """Once the last move has been seen: the Jacobian (8, 6) from joints to pixels, and the pixels' noise."""
        self._measurements.append(measurement)
        if self._began is None or measurement.captured_at < self._began + self._dof * _SECONDS_EACH:
            return None
        measurements, self._measurements, self._began = self._measurements, [], None
        joints = np.array([each.q for each in measurements])
        pixels = np.array([each.points.ravel() for each in measurements])
        kept = np.ones(len(measurements), bool)
        for _ in range(2):  # the second fit leaves out frames with a stray keypoint
            moves, shifts = joints - joints[kept].mean(0), pixels - pixels[kept].mean(0)
            left, strengths, right = np.linalg.svd(moves[kept], full_matrices=False)
            if len(strengths) < 6 or strengths[self._dof - 1] < 1e-4:
                return None  # the arm did not make the moves, so they are made again
            used = slice(self._dof)
            jacobian = shifts[kept].T @ left[:, used] / strengths[used] @ right[used]
            misfit = np.abs(shifts - moves @ jacobian.T)
            kept = misfit.max(1) <= 3 * np.median(misfit.max(1))
        return jacobian, 1.5 * float(np.median(misfit))
