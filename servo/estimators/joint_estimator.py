"""The papers' estimator: it filters the joint Jacobian itself, which is different at every pose.

So it has to probe afresh for each target, and it knows nothing of delay: its error is that of the last frame.
"""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from servo.estimators.exploration import ExploratoryMotion
from servo.estimators.jacobian_filter import JacobianFilter, Tuning
from servo.history import JointHistory
from servo.interfaces import Estimate, Measurement, PredictedState, Task

_UPDATE_PERIOD = 0.19  # s; between neighbouring frames the joints move too little to learn from
_STRAY_PX = 8.0
_MAX_STRAYS = 3
_PUBLISHED = Tuning()


class Features(Protocol):
    def of(self, pixels: np.ndarray) -> np.ndarray:
        """Eight numbers for four keypoints."""

    def to_pixels(self, pixels: np.ndarray) -> np.ndarray:
        """The 8x8 derivative of the keypoints by the features."""


class PixelFeatures:
    def __init__(self, goal: np.ndarray) -> None:
        self._derivative = np.eye(goal.size)

    def of(self, pixels: np.ndarray) -> np.ndarray:
        return pixels.ravel()

    def to_pixels(self, pixels: np.ndarray) -> np.ndarray:
        return self._derivative


class JointEstimator:
    def __init__(
        self, task: Task, tuning: Tuning = _PUBLISHED, features: Callable[[np.ndarray], Features] = PixelFeatures
    ) -> None:
        self._task, self._tuning, self._features_for = task, tuning, features
        self.reset()

    def reset(self) -> None:
        self._exploration = ExploratoryMotion(self._task)
        self._filter: JacobianFilter | None = None
        self._strays, self._noise_px = 0, 0.0

    def observe(self, measurement: Measurement, history: JointHistory) -> bool:
        if self._filter is None:
            if (found := self._exploration.observe(measurement)) is not None:
                jacobian, self._noise_px = found
                jacobian = np.linalg.lstsq(self._features.to_pixels(measurement.points), jacobian, rcond=None)[0]
                self._filter, self._latest, self._base = (
                    JacobianFilter(jacobian, self._tuning),
                    measurement,
                    measurement,
                )
            return True
        if self._strays < _MAX_STRAYS and self._is_stray(measurement, self._filter.jacobian):
            self._strays += 1
            return False
        self._latest, self._strays = measurement, 0
        if measurement.captured_at - self._base.captured_at >= _UPDATE_PERIOD:
            change = self._features.of(measurement.points) - self._features.of(self._base.points)
            self._filter.update(measurement.q - self._base.q, change)
            self._base = measurement
        return True

    def estimate(self, predicted: PredictedState) -> Estimate | None:
        if self._filter is None:
            self._features = self._features_for(predicted.goal)
            return None
        pixels, jacobian = self._latest.points, self._filter.jacobian @ predicted.to_joints
        return Estimate(
            pixels=pixels,
            jacobian=self._features.to_pixels(pixels) @ jacobian,
            error=self._features.of(pixels) - self._features.of(predicted.goal),
            error_jacobian=jacobian,
            noise_px=max(self._noise_px, self._latest.noise_px),
            jacobian_sigma=1.0,
        )

    def probe(self, predicted: PredictedState) -> np.ndarray:
        return self._exploration.twist(predicted)

    def _is_stray(self, measurement: Measurement, jacobian: np.ndarray) -> bool:
        """Whether one keypoint has jumped, unforeseen, and the others have not."""
        foreseen = self._features.to_pixels(self._latest.points) @ jacobian @ (measurement.q - self._latest.q)
        surprise = measurement.points - self._latest.points - foreseen.reshape(4, 2)
        return bool(np.abs(surprise - np.median(surprise, axis=0)).max() > _STRAY_PX + 4 * self._noise_px)
