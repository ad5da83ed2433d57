"""An extended Kalman filter (EKF) over the camera and one target."""

import math
from enum import Enum, auto

import numpy as np

from servo.estimators import scene_state as state
from servo.estimators.hypotheses import model_average
from servo.estimators.noise import PixelNoise
from servo.estimators.scene_state import CAMERA, CLOCK, DRIFT, SHIFT, STATES, TILT, TURN, VELOCITY, CameraBelief
from servo.geometry.kinematics import pose_error
from servo.geometry.rotations import cayley
from servo.history import JointHistory
from servo.interfaces import Measurement, Task

_DIFFERENCE_STEP = 1e-7
_DIFFERENCE_STEPS = _DIFFERENCE_STEP * np.eye(STATES + 1, STATES, -1)
_FIRST_FIT_ITERATIONS = 5
_GATE = 40.0  # chi-squared with 8 freedoms passes this once in 300,000
_TREND_GAIN, _TREND_GATE = 0.3, 16.0  # with 3 freedoms, once in 1000
_STAMP_JITTER = 0.002  # s

# Random walks: per root second, and per root metre of travel, since nominal kinematics is a few parts in 1000 out.
_DRIFT_IN_TIME, _DRIFT_IN_TRAVEL = 5e-5, 7e-4
_TILT_IN_TIME, _TILT_IN_TRAVEL = 1e-3, 1e-2
_VELOCITY_IN_TIME, _VELOCITY_SHARE_IN_TIME = 3e-4, 0.015
_LEVER = 0.15  # m of travel that a radian counts as

# Standard deviations of what may change at a stroke: a cap is nudged, a belt starts, the camera is hit.
_JUMP = np.zeros(STATES)
_JUMP[DRIFT], _JUMP[VELOCITY], _JUMP[TILT] = 0.01, [0.1, 0.1, 0.02], 0.2  # m, m/s and rad
_JUMP[SHIFT], _JUMP[state.OFFSET], _JUMP[CLOCK] = 0.1, 0.02, 0.02  # rad, m and s
_JUMP[[state.FOCAL, state.APPARENT, state.SIZE]] = [0.05, 0.05, 0.2]
_INFLATION_SHARES = (0.03, 0.2, 1.0)


class Agreement(Enum):
    WHOLE = auto()
    THREE_POINTS = auto()
    NONE = auto()


class SceneFilter:
    def __init__(
        self, task: Task, camera: CameraBelief, guess: state.TargetGuess, noise: PixelNoise, first: Measurement
    ) -> None:
        self._arm, self._noise, self.latest = task.arm, noise, first
        self._anchor, self._mean, self._covariance = state.prior(task.shape, camera, guess, first.flange, first.points)
        self._best, self._best_covariance = self._mean, self._covariance
        self.scene = self._anchor.scene(self._best)  # at the latest sighting
        self._trend = np.zeros(3)

    def begin(self, history: JointHistory) -> bool:
        """Fit the first sighting, by an iterated update, and say whether it has the target's shape."""
        for _ in range(_FIRST_FIT_ITERATIONS):
            innovation, jacobian, innovation_cov = self._innovation(self.latest, history)
            self._best = self._mean + self._covariance @ jacobian.T @ np.linalg.solve(innovation_cov, innovation)
        return self.update(self.latest, history, may_inflate=False) is Agreement.WHOLE

    def update(self, measurement: Measurement, history: JointHistory, may_inflate: bool) -> Agreement:
        """Take in as much of a sighting as is believable. With `may_inflate`, allow that the world has changed."""
        self._predict(measurement)
        innovation, jacobian, innovation_cov = self._innovation(measurement, history)
        precision, fit = np.linalg.inv(innovation_cov), Agreement.WHOLE
        if not innovation @ precision @ innovation < _GATE:
            precision, fit = self._explain(innovation, jacobian, innovation_cov, may_inflate)
        if fit is Agreement.NONE:
            self._noise.doubt()
            return fit
        weighted, cross = precision @ innovation, self._covariance @ jacobian.T
        self._mean = self._mean + cross @ weighted
        covariance = self._covariance - cross @ precision @ cross.T
        self._covariance = (covariance + covariance.T) / 2
        variance = self._noise.sigma(measurement.noise_px) ** 2
        self._noise.learn(variance**2 * float(weighted @ weighted), variance * float(precision.trace()))
        self._detect_manoeuvre(weighted, jacobian[:, DRIFT], precision)
        self._best, self._best_covariance = model_average(self._mean, self._covariance)
        self.scene = self._anchor.scene(self._best)
        return fit

    @property
    def extrinsic_shift(self) -> float:
        """The angle by which the camera seems to have turned since the last target."""
        return math.hypot(*self._best[SHIFT])

    @property
    def distance_doubt(self) -> float:
        """The image fixes the ratio of the target's size to its distance, so the two are equally uncertain."""
        return math.sqrt(max(self._covariance[state.SIZE, state.SIZE], 0.0))

    def camera(self) -> CameraBelief:
        """What this target has taught about the camera, with any knock made part of the mount."""
        fold = np.eye(STATES)[CAMERA]
        fold[TURN, SHIFT] = np.eye(3)
        mean = fold @ self._best
        rotation = self._anchor.mount_rotation @ cayley(mean[TURN])
        mean[TURN] = 0
        return CameraBelief(rotation, mean, fold @ self._best_covariance @ fold.T)

    def _predict(self, measurement: Measurement) -> None:
        seconds = measurement.captured_at - self.latest.captured_at
        move = pose_error(measurement.flange, self.latest.flange).tolist()
        travel = math.hypot(*move[:3]) + _LEVER * math.hypot(*move[3:])
        self.latest, self.scene = measurement, self.scene.after(seconds)
        transition = np.eye(STATES)
        transition[DRIFT, VELOCITY] = seconds * np.eye(3)
        walk = np.zeros(STATES)
        walk[DRIFT] = _DRIFT_IN_TIME**2 * seconds + _DRIFT_IN_TRAVEL**2 * travel
        walk[TILT] = _TILT_IN_TIME**2 * seconds + _TILT_IN_TRAVEL**2 * travel
        wander = _VELOCITY_IN_TIME + _VELOCITY_SHARE_IN_TIME * math.hypot(*self._best[VELOCITY])
        walk[VELOCITY] = (wander * state.MOSTLY_LEVEL) ** 2 * seconds
        self._mean, self._best = transition @ self._mean, transition @ self._best
        self._covariance = transition @ self._covariance @ transition.T + np.diag(walk)

    def _innovation(self, measurement: Measurement, history: JointHistory) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The innovation, the measurement's Jacobian about the best estimate, and the innovation's covariance."""
        exposed_at = measurement.captured_at + self._best[CLOCK]
        flanges = np.empty((STATES + 1, 4, 4))
        flanges[:] = self._arm.forward_kinematics(history.at(exposed_at))
        flanges[CLOCK + 1] = self._arm.forward_kinematics(history.at(exposed_at + _DIFFERENCE_STEP))
        pixels = self._anchor.pixels(self._best + _DIFFERENCE_STEPS, flanges)
        jacobian = (pixels[1:] - pixels[0]).T / _DIFFERENCE_STEP
        blur = _STAMP_JITTER * jacobian[:, CLOCK]
        innovation_cov = jacobian @ self._covariance @ jacobian.T + blur[:, None] * blur
        innovation_cov.flat[::9] += self._noise.sigma(measurement.noise_px) ** 2
        return measurement.points.ravel() - pixels[0] - jacobian @ (self._mean - self._best), jacobian, innovation_cov

    def _explain(
        self, innovation: np.ndarray, jacobian: np.ndarray, innovation_cov: np.ndarray, may_inflate: bool
    ) -> tuple[np.ndarray, Agreement]:
        """Return a precision under which the frame passes the gate: after inflation, or without one outlier."""
        if may_inflate:
            for share in _INFLATION_SHARES:
                inflation = (share * _JUMP) ** 2
                precision = np.linalg.inv(innovation_cov + jacobian * inflation @ jacobian.T)
                if innovation @ precision @ innovation < _GATE / 2:
                    self._covariance = self._covariance + np.diag(inflation)
                    return precision, Agreement.WHOLE
        ignoring = np.linalg.inv(innovation_cov + 1e8 * np.eye(4).repeat(2, axis=1)[:, None] * np.eye(8))
        surprises = innovation @ ignoring @ innovation
        return ignoring[surprises.argmin()], Agreement.THREE_POINTS if surprises.min() < _GATE / 2 else Agreement.NONE

    def _detect_manoeuvre(self, weighted: np.ndarray, jacobian: np.ndarray, precision: np.ndarray) -> None:
        """Innovations that keep pulling the target one way mean that its motion has changed: loosen the belief."""
        self._trend += _TREND_GAIN * (jacobian.T @ weighted - self._trend)
        innovation_cov = _TREND_GAIN / (2 - _TREND_GAIN) * jacobian.T @ precision @ jacobian
        if self._trend @ np.linalg.solve(innovation_cov, self._trend) > _TREND_GATE:
            self._covariance = self._covariance + np.diag((_INFLATION_SHARES[0] * _JUMP) ** 2)
