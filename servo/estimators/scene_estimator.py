"""The default estimator: it filters what the image Jacobian is made of, so what it learns at one pose holds at all."""

from dataclasses import replace

import numpy as np

from servo.estimators.bootstrap import BootstrapProbe
from servo.estimators.mean_jacobian import MeanJacobian
from servo.estimators.noise import PixelNoise
from servo.estimators.scene_filter import Agreement, SceneFilter
from servo.estimators.scene_state import CameraBelief, TargetGuess
from servo.history import JointHistory
from servo.interfaces import Estimate, Measurement, PredictedState, Task

_DOWN = np.array([0.0, 0.0, -1.0])
_BELT_SPEED = 0.1  # m/s, one standard deviation
_NEXT_SIZE = 0.2  # caps run from 26 to 43 mm
# What the camera may do between targets without being knocked. It keeps the filter willing to learn.
_AGEING = np.diag(np.square([*[1e-3] * 3, *[5e-4] * 3, 1e-3, 0.2, 0.2, 1e-3, 5e-4]))
_MISSES_BEFORE_RESTART = 6  # a frame with one stray keypoint is one miss, and a frame that fits nothing is two
_LARGEST_LINEAR_KNOCK = 0.25  # rad; past this the filter starts again about its new estimate


class SceneEstimator:
    def __init__(self, task: Task) -> None:
        self._task, self._noise = task, PixelNoise()
        self._camera: CameraBelief | None = None
        if task.camera is not None:
            self._camera = CameraBelief.about(task.camera, turn=0.01, offset=0.004, focal=0.02, centre=0.01)
        tilt_sigma = 0.03 if task.shape.is_round else 0.15
        self._guess = TargetGuess(task.shape.usual_size, 0.5, _DOWN, tilt_sigma, _BELT_SPEED)
        self._filter: SceneFilter | None = None
        self._misses = 0
        self.reset()

    def reset(self) -> None:
        self._drop_target()
        self._probe, self._knocked = BootstrapProbe(self._task), False

    def observe(self, measurement: Measurement, history: JointHistory) -> bool:
        if self._camera is None:
            initial = self._probe.observe(measurement)
            if initial is None:
                return True
            self._camera = CameraBelief.about(initial.camera, turn=0.15, offset=0.07, focal=0.2, centre=0.02)
            self._noise = PixelNoise(initial.noise_px, weight=20)
            self._guess = replace(self._guess, size=initial.size, size_sigma=_NEXT_SIZE, speed_sigma=1e-3)
        if self._filter is not None and self._filter.extrinsic_shift > _LARGEST_LINEAR_KNOCK:
            self._drop_target()
            if self._knocked:  # twice: the camera is not where it was at all, and steering by it would be a guess
                self._camera, self._probe, self._knocked = None, BootstrapProbe(self._task), False
                return False
            self._knocked = True
        if self._filter is None:
            fresh = SceneFilter(self._task, self._camera, self._guess, self._noise, measurement)
            self._filter = fresh if fresh.begin(history) else None
            return self._filter is not None
        # One odd frame is the detector's fault. Two running are the world's.
        fit = self._filter.update(measurement, history, may_inflate=self._misses > 0)
        self._misses = 0 if fit is Agreement.WHOLE else self._misses + (1 if fit is Agreement.THREE_POINTS else 2)
        if self._misses >= _MISSES_BEFORE_RESTART:
            self._drop_target()
        return fit is Agreement.WHOLE

    def estimate(self, predicted: PredictedState) -> Estimate | None:
        if self._filter is None:
            return None
        latest = self._filter.latest
        scene = self._filter.scene.after(predicted.time - latest.captured_at)
        estimate = self._route.estimate(scene, predicted, self._noise.sigma(latest.noise_px))
        return estimate and replace(estimate, distance_doubt=self._filter.distance_doubt)

    def probe(self, predicted: PredictedState) -> np.ndarray:
        return self._probe.twist(predicted) if self._camera is None else np.zeros(6)

    def _drop_target(self) -> None:
        """Keep what the target taught: the camera, and a guess at the next one."""
        if self._filter is not None:
            camera, scene = self._filter.camera(), self._filter.scene
            self._camera = replace(camera, covariance=camera.covariance + _AGEING)
            normal = _DOWN if self._task.shape.is_round else scene.target[:3, 2]
            self._guess = TargetGuess(scene.size, _NEXT_SIZE, normal, self._guess.tilt_sigma, _BELT_SPEED)
        self._filter, self._route, self._misses = None, MeanJacobian(), 0
