"""For position-based servoing: the error is the flange's distance from where it would have the goal's view."""

from dataclasses import replace

import numpy as np

from servo.estimators.mean_jacobian import Route
from servo.estimators.unscented import UnscentedTracker
from servo.geometry.rotations import pose
from servo.geometry.scene import Scene
from servo.history import JointHistory
from servo.interfaces import Moment, Outlook, Sighting, Task

_FACE_DOWN = np.diag([1.0, -1.0, -1.0])


class PositionEstimator:
    def __init__(self, task: Task) -> None:
        if task.camera is None or task.top is None or not task.shape.is_round:
            raise ValueError("position-based servoing is for caps, and needs a taught camera and the caps' height")
        self._task, self._camera, self._top = task, task.camera, task.top
        self.reset()

    def reset(self) -> None:
        self._tracker: UnscentedTracker | None = None
        self._route, self._noise_px = Route(), 0.0

    def observe(self, sighting: Sighting, history: JointHistory) -> bool:
        seen, self._noise_px = (sighting.captured_at, sighting.flange, sighting.points), sighting.noise_px
        if self._tracker is None:
            self._tracker = UnscentedTracker(self._camera, self._top, *seen)
            return True
        return self._tracker.correct(*seen, sighting.noise_px)

    def outlook(self, moment: Moment) -> Outlook | None:
        if (tracker := self._tracker) is None:
            return None
        centre, velocity = tracker.predict(moment.time)
        scene = Scene(self._camera, self._task.shape, pose(_FACE_DOWN, centre), tracker.radius, velocity)
        outlook = self._route.outlook(scene, moment, max(tracker.noise_px, self._noise_px))
        return replace(outlook, error=(moment.flange - self._route.end)[:3, 3], error_jacobian=np.eye(3, 6))

    def probe(self, moment: Moment) -> np.ndarray:
        return np.zeros(6)
