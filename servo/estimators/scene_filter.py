"""An extended Kalman filter over the camera and one target."""

import math
from enum import Enum, auto

import numpy as np

from servo.estimators import scene_state as state
from servo.estimators.hypotheses import simplest_account
from servo.estimators.noise import PixelNoise
from servo.estimators.scene_state import CAMERA, CLOCK, DRIFT, KNOCK, STATES, TILT, TURN, VELOCITY, CameraBelief
from servo.geometry.kinematics import pose_error
from servo.geometry.rotations import cayley
from servo.history import JointHistory
from servo.interfaces import Sighting, Task

_NUDGE = 1e-7
_NUDGES = _NUDGE * np.eye(STATES + 1, STATES, -1)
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
_JOLT = np.zeros(STATES)
_JOLT[DRIFT], _JOLT[VELOCITY], _JOLT[TILT], _JOLT[KNOCK] = 0.01, [0.1, 0.1, 0.02], 0.2, 0.1
_JOLT[state.OFFSET], _JOLT[[state.FOCAL, state.APPARENT, state.SIZE, CLOCK]] = 0.02, [0.05, 0.05, 0.2, 0.02]
_JOLT_SHARES = (0.03, 0.2, 1.0)


class Fit(Enum):
    WHOLE = auto()
    THREE_POINTS = auto()
    NONE = auto()


class SceneFilter:
    def __init__(
        self, task: Task, camera: CameraBelief, guess: state.TargetGuess, noise: PixelNoise, first: Sighting
    ) -> None:
        self._arm, self._noise, self.latest = task.arm, noise, first
        self._anchor, self._mean, self._covariance = state.prior(task.shape, camera, guess, first.flange, first.points)
        self._best, self._best_covariance = self._mean, self._covariance
        self.scene = self._anchor.scene(self._best)  # at the latest sighting
        self._trend = np.zeros(3)

    def begin(self, history: JointHistory) -> bool:
        """Fit the first sighting, by an iterated update, and say whether it has the target's shape."""
        for _ in range(_FIRST_FIT_ITERATIONS):
            innovation, slopes, spread = self._innovation(self.latest, history)
            self._best = self._mean + self._covariance @ slopes.T @ np.linalg.solve(spread, innovation)
        return self.update(self.latest, history, may_jolt=False) is Fit.WHOLE

    def update(self, sighting: Sighting, history: JointHistory, may_jolt: bool) -> Fit:
        """Take in as much of a sighting as is believable. With `may_jolt`, allow that the world has changed."""
        self._predict(sighting)
        innovation, slopes, spread = self._innovation(sighting, history)
        weights, fit = np.linalg.inv(spread), Fit.WHOLE
        if not innovation @ weights @ innovation < _GATE:
            weights, fit = self._explain(innovation, slopes, spread, may_jolt)
        if fit is Fit.NONE:
            self._noise.doubt()
            return fit
        pull, cross = weights @ innovation, self._covariance @ slopes.T
        self._mean = self._mean + cross @ pull
        covariance = self._covariance - cross @ weights @ cross.T
        self._covariance = (covariance + covariance.T) / 2
        variance = self._noise.sigma(sighting.noise_px) ** 2
        self._noise.learn(variance**2 * float(pull @ pull), variance * float(weights.trace()))
        self._keep_up(pull, slopes[:, DRIFT], weights)
        self._best, self._best_covariance = simplest_account(self._mean, self._covariance)
        self.scene = self._anchor.scene(self._best)
        return fit

    @property
    def knock(self) -> float:
        """The angle by which the camera seems to have turned since the last target."""
        return math.hypot(*self._best[KNOCK])

    @property
    def distance_doubt(self) -> float:
        """The image fixes the ratio of the target's size to its distance, so the two are equally uncertain."""
        return math.sqrt(max(self._covariance[state.SIZE, state.SIZE], 0.0))

    def camera(self) -> CameraBelief:
        """What this target has taught about the camera, with any knock made part of the mount."""
        fold = np.eye(STATES)[CAMERA]
        fold[TURN, KNOCK] = np.eye(3)
        mean = fold @ self._best
        rotation = self._anchor.mount_rotation @ cayley(mean[TURN])
        mean[TURN] = 0
        return CameraBelief(rotation, mean, fold @ self._best_covariance @ fold.T)

    def _predict(self, sighting: Sighting) -> None:
        seconds = sighting.captured_at - self.latest.captured_at
        move = pose_error(sighting.flange, self.latest.flange).tolist()
        travel = math.hypot(*move[:3]) + _LEVER * math.hypot(*move[3:])
        self.latest, self.scene = sighting, self.scene.after(seconds)
        transition = np.eye(STATES)
        transition[DRIFT, VELOCITY] = seconds * np.eye(3)
        walk = np.zeros(STATES)
        walk[DRIFT] = _DRIFT_IN_TIME**2 * seconds + _DRIFT_IN_TRAVEL**2 * travel
        walk[TILT] = _TILT_IN_TIME**2 * seconds + _TILT_IN_TRAVEL**2 * travel
        wander = _VELOCITY_IN_TIME + _VELOCITY_SHARE_IN_TIME * math.hypot(*self._best[VELOCITY])
        walk[VELOCITY] = (wander * state.MOSTLY_LEVEL) ** 2 * seconds
        self._mean, self._best = transition @ self._mean, transition @ self._best
        self._covariance = transition @ self._covariance @ transition.T + np.diag(walk)

    def _innovation(self, sighting: Sighting, history: JointHistory) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The innovation, the measurement's Jacobian about the best estimate, and the innovation's covariance."""
        exposed_at = sighting.captured_at + self._best[CLOCK]
        flanges = np.empty((STATES + 1, 4, 4))
        flanges[:] = self._arm.flange(history.at(exposed_at))
        flanges[CLOCK + 1] = self._arm.flange(history.at(exposed_at + _NUDGE))
        pixels = self._anchor.pixels(self._best + _NUDGES, flanges)
        slopes = (pixels[1:] - pixels[0]).T / _NUDGE
        blur = _STAMP_JITTER * slopes[:, CLOCK]
        spread = slopes @ self._covariance @ slopes.T + blur[:, None] * blur
        spread.flat[::9] += self._noise.sigma(sighting.noise_px) ** 2
        return sighting.points.ravel() - pixels[0] - slopes @ (self._mean - self._best), slopes, spread

    def _explain(
        self, innovation: np.ndarray, slopes: np.ndarray, spread: np.ndarray, may_jolt: bool
    ) -> tuple[np.ndarray, Fit]:
        """Weights under which a surprising frame is no surprise: without one point, or after the least jolt."""
        if may_jolt:
            for share in _JOLT_SHARES:
                jolt = (share * _JOLT) ** 2
                weights = np.linalg.inv(spread + slopes * jolt @ slopes.T)
                if innovation @ weights @ innovation < _GATE / 2:
                    self._covariance = self._covariance + np.diag(jolt)
                    return weights, Fit.WHOLE
        ignoring = np.linalg.inv(spread + 1e8 * np.eye(4).repeat(2, axis=1)[:, None] * np.eye(8))
        surprises = innovation @ ignoring @ innovation
        return ignoring[surprises.argmin()], Fit.THREE_POINTS if surprises.min() < _GATE / 2 else Fit.NONE

    def _keep_up(self, pull: np.ndarray, slopes: np.ndarray, weights: np.ndarray) -> None:
        """Innovations that keep pulling the target one way mean that its motion has changed: loosen the belief."""
        self._trend += _TREND_GAIN * (slopes.T @ pull - self._trend)
        spread = _TREND_GAIN / (2 - _TREND_GAIN) * slopes.T @ weights @ slopes
        if self._trend @ np.linalg.solve(spread, self._trend) > _TREND_GATE:
            self._covariance = self._covariance + np.diag((_JOLT_SHARES[0] * _JOLT) ** 2)
