"""For position-based servoing: the error is the flange's distance from where it would have the goal's view."""

from dataclasses import replace

import numpy as np

from servo.estimators.mean_jacobian import MeanJacobian
from servo.estimators.unscented import UnscentedTracker
from servo.geometry.rotations import pose
from servo.geometry.scene import Scene
from servo.history import JointHistory
from servo.interfaces import Estimate, Measurement, PredictedState, Task

_FACE_DOWN = np.diag([1.0, -1.0, -1.0])


class PositionEstimator:
    def __init__(self, task: Task) -> None:
        if task.camera is None or task.top is None or not task.shape.is_round:
            raise ValueError("position-based servoing is for caps, and needs a taught camera and the caps' height")
        self._task, self._camera, self._top = task, task.camera, task.top
        self.reset()

    def reset(self) -> None:
        self._tracker: UnscentedTracker | None = None
        self._route, self._noise_px = MeanJacobian(), 0.0

    def observe(self, measurement: Measurement, history: JointHistory) -> bool:
        seen, self._noise_px = (measurement.captured_at, measurement.flange, measurement.points), measurement.noise_px
        if self._tracker is None:
            self._tracker = UnscentedTracker(self._camera, self._top, *seen)
            return True
        return self._tracker.correct(*seen, measurement.noise_px)

    def estimate(self, predicted: PredictedState) -> Estimate | None:
        if (tracker := self._tracker) is None:
            return None
        centre, velocity = tracker.predict(predicted.time)
        scene = Scene(self._camera, self._task.shape, pose(_FACE_DOWN, centre), tracker.radius, velocity)
        estimate = self._route.estimate(scene, predicted, max(tracker.noise_px, self._noise_px))
        return replace(estimate, error=(predicted.flange - self._route.end)[:3, 3], error_jacobian=np.eye(3, 6))

    def probe(self, predicted: PredictedState) -> np.ndarray:
        return np.zeros(6)
