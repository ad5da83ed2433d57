"""An adaptive dual-rate unscented Kalman filter that follows one cap in the base frame, through a taught camera.

It corrects at each frame's exposure time, however late the frame comes, and predicts from there to any other time. The
state is the rim's centre and radius, and its level velocity and acceleration. Jerk is white noise, whose strength is
learned by recursive maximum likelihood. The keypoints' noise is learned from what each correction leaves over.
"""

import math
from dataclasses import dataclass

import numpy as np

from servo.estimators.noise import PixelNoise
from servo.geometry.camera import CameraModel, box_keypoints, pinhole, rim_extremes

_PLACE, _VELOCITY, _TOP, _RADIUS = slice(0, 2), slice(2, 4), 6, 7  # 4 and 5 are the acceleration
_STATES = 8
_PRIOR = np.array([0.005, 0.005, 0.12, 0.12, 0.008, 0.008, 0.006, 0.003])  # standard deviations
_SPREAD = math.sqrt(3.0)  # of the sigma points, which matches a Gaussian's fourth moment
_OFFSETS = _SPREAD * np.vstack([np.eye(_STATES), -np.eye(_STATES)])
_STAMP_JITTER = 0.002  # s
_GATE = 40.0  # chi-squared with 8 freedoms passes this once in 300,000
_MISSES_BEFORE_JOLT = 3
_JUMP = np.diag(np.square([0.003, 0.003, 0.05, 0.05, 0, 0, 0, 0]))
_WANDERS = np.diag([1, 1, 0, 0, 0, 0, 0, 0.4])
_JERKS = (1e-7, 1.0)  # m²/s⁵
_FIRST_EVIDENCE, _MEMORY = 0.5, 0.99


@dataclass(frozen=True)
class Tuning:
    jerk: float = 1e-5  # m²/s⁵
    noise_px: float = 0.3
    adaptive: bool = True  # the two above are then only first guesses
    wander: float = 1e-3  # m per root metre that the camera moves past the cap, as each side shows a slightly other rim


_ADAPTIVE = Tuning()


class UnscentedTracker:
    """An unscented Kalman filter (UKF) over one cap's place, radius and velocity, in m in the table frame."""

    def __init__(
        self,
        camera: CameraModel,
        top: float,
        time: float,
        flange: np.ndarray,
        points: np.ndarray,
        velocity: np.ndarray | None = None,
        tuning: Tuning = _ADAPTIVE,
    ) -> None:
        """From a first sighting, about the height at which such rims lie, and any guess at the velocity."""
        self.time, self.jerk = time, tuning.jerk
        self._camera, self._adaptive, self._wander, self._flange = camera, tuning.adaptive, tuning.wander, flange
        self._noise, self._misses = PixelNoise(tuning.noise_px), 0
        eye, rays = camera.rays(flange, points)
        rim = eye + rays * ((top - eye[2]) / rays[:, 2:])
        self._mean = np.r_[rim[:, :2].mean(0), np.zeros(4), top, np.linalg.norm(rim - rim.mean(0), axis=1).mean()]
        self._mean[_VELOCITY] = 0.0 if velocity is None else velocity[:2]
        self._covariance = np.diag(_PRIOR**2)
        # How the mean and the covariance change with the logarithm of `jerk`, and how much is known of that.
        self._mean_slope, self._covariance_slope = np.zeros(_STATES), np.zeros((_STATES, _STATES))
        self._evidence = _FIRST_EVIDENCE
        self.correct(time, flange, points)

    @property
    def radius(self) -> float:
        return float(self._mean[_RADIUS])

    @property
    def noise_px(self) -> float:
        return self._noise.sigma()

    def predict(self, time: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the rim's centre and its velocity at this time in s. The filter itself stays at the last exposure."""
        mean = _transition(time - self.time) @ self._mean
        return np.append(mean[_PLACE], mean[_TOP]), np.append(mean[_VELOCITY], 0.0)

    def correct(self, time: float, flange: np.ndarray, points: np.ndarray, noise_px: float = 0.0) -> bool:
        """Take in the keypoints of a frame exposed at `time`, and say whether they were believable."""
        eye_velocity = (flange - self._flange)[:3, 3] / max(time - self.time, 1e-3)
        self._advance(time - self.time, math.dist(eye_velocity, [*self._mean[_VELOCITY], 0]))
        self.time, self._flange = time, flange
        deviations = _OFFSETS @ np.linalg.cholesky(self._covariance).T
        pixels = self._pixels(np.vstack([self._mean, self._mean + deviations]), flange)
        weight, apart = 1 / (2 * _SPREAD**2), pixels[1:] - pixels[0]
        innovation = points.ravel() - pixels[0] - weight * apart.sum(0)
        cross = weight * deviations.T @ apart
        jacobian = np.linalg.solve(self._covariance, cross).T
        blur = _STAMP_JITTER * jacobian[:, [0, 1, _TOP]] @ eye_velocity
        variance = self._noise.sigma(noise_px) ** 2
        # Taken about the central point, the spread stays positive although that point's weight is negative.
        weights = np.linalg.inv(weight * apart.T @ apart + np.outer(blur, blur) + variance * np.eye(8))
        weighted = weights @ innovation
        if self._adaptive and not innovation @ weighted < _GATE:
            self._doubt()
            return False
        if self._adaptive:
            self._noise.learn(variance**2 * float(weighted @ weighted), variance * float(weights.trace()))
            self._learn_the_jerk(jacobian, weights, weighted, np.eye(_STATES) - cross @ weights @ jacobian)
        covariance = self._covariance - cross @ weights @ cross.T
        self._mean, self._covariance, self._misses = self._mean + cross @ weighted, (covariance + covariance.T) / 2, 0
        return True

    def _advance(self, seconds: float, passing_speed: float) -> None:
        transition, walk = _transition(seconds), self.jerk * _walk(seconds)
        self._mean, self._mean_slope = transition @ self._mean, transition @ self._mean_slope
        self._covariance = transition @ self._covariance @ transition.T + walk
        self._covariance += self._wander**2 * passing_speed * seconds * _WANDERS
        self._covariance_slope = transition @ self._covariance_slope @ transition.T + walk

    def _pixels(self, states: np.ndarray, flange: np.ndarray) -> np.ndarray:
        camera, eye = self._camera, flange @ self._camera.mount
        centres, radii = (states[:, [0, 1, _TOP]] - eye[:3, 3]) @ eye[:3, :3], np.abs(states[:, _RADIUS, None])
        rims = rim_extremes(centres, radii * eye[0, :3], radii * eye[1, :3])
        return box_keypoints(pinhole(rims, camera.focal, camera.centre, camera.distortion)).reshape(-1, 8)

    def _doubt(self) -> None:
        """One odd frame is the detector's fault. Several running mean that the cap, or its belt, has jumped."""
        self._noise.doubt()
        self._misses += 1
        if self._misses >= _MISSES_BEFORE_JOLT:
            self._covariance = self._covariance + _JUMP
            self.jerk, self._evidence = min(10 * self.jerk, _JERKS[1]), _FIRST_EVIDENCE

    def _learn_the_jerk(
        self, jacobian: np.ndarray, weights: np.ndarray, weighted: np.ndarray, kept: np.ndarray
    ) -> None:
        """One Gauss-Newton step up this innovation's likelihood, with older frames' evidence fading."""
        shift, widening = jacobian @ self._mean_slope, jacobian @ self._covariance_slope @ jacobian.T
        relative = weights @ widening
        score = shift @ weighted + (weighted @ widening @ weighted - relative.trace()) / 2
        self._evidence = _MEMORY * self._evidence + shift @ weights @ shift + (relative @ relative).trace() / 2
        step = np.clip(score / (self._evidence + _FIRST_EVIDENCE), -0.3, 0.3)
        self.jerk = float(np.clip(self.jerk * math.exp(step), *_JERKS))
        self._mean_slope = kept @ (self._mean_slope + self._covariance_slope @ jacobian.T @ weighted)
        self._covariance_slope = kept @ self._covariance_slope @ kept.T


def _transition(t: float) -> np.ndarray:
    transition = np.eye(_STATES)
    transition[:6, :6] += t * np.eye(6, k=2) + t * t / 2 * np.eye(6, k=4)
    return transition


def _walk(t: float) -> np.ndarray:
    """The covariance that `t` seconds of unit white jerk add."""
    walk = np.zeros((_STATES, _STATES))
    walk[0:6:2, 0:6:2] = walk[1:6:2, 1:6:2] = (
        (t**5 / 20, t**4 / 8, t**3 / 6),
        (t**4 / 8, t**3 / 3, t**2 / 2),
        (t**3 / 6, t**2 / 2, t),
    )
    return walk
