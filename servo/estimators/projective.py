"""The estimator of "Jacobian Estimation with Adaptive Kalman Filter for Uncalibrated Visual Servoing".

Its features are the eight free entries of the homography that takes the goal view to the present one.
"""

import numpy as np

from servo.estimators.jacobian_filter import Tuning
from servo.estimators.joint_estimator import JointEstimator
from servo.interfaces import Task

ADAPTIVE = Tuning(process=1.0, measurement=0.1, process_in_motion=2e6, adapts=True)


class HomographyFeatures:
    """The homography as pixel = t + A x / (1 + g.x / s), for goal points x centred and divided by their spread s.

    The features are the rows of [A t], then g: each is about a pixel a unit, and a shift of the view changes t alone.
    """

    def __init__(self, goal: np.ndarray) -> None:
        centred = goal - goal.mean(0)
        self._spread = float(np.sqrt((centred**2).mean()))
        self._reference = centred / self._spread

    def of(self, pixels: np.ndarray) -> np.ndarray:
        # The direct linear transform, which finds A + t g / s in the place of A.
        features = np.linalg.lstsq(self._slopes(pixels, np.ones(4)), pixels.ravel(), rcond=None)[0]
        affine = features[:6].reshape(2, 3)
        affine[:, :2] -= affine[:, 2:] * features[6:] / self._spread
        return features

    def to_pixels(self, pixels: np.ndarray) -> np.ndarray:
        features = self.of(pixels)
        return self._slopes(pixels - features[2:6:3], 1 + self._reference @ features[6:] / self._spread)

    def _slopes(self, offsets: np.ndarray, depths: np.ndarray) -> np.ndarray:
        rows, scaled = np.zeros((4, 2, 8)), self._reference / depths[:, None]
        rows[:, 0, :2] = rows[:, 1, 3:5] = scaled
        rows[:, 0, 2] = rows[:, 1, 5] = 1
        rows[:, :, 6:] = -offsets[:, :, None] / self._spread * scaled[:, None]
        return rows.reshape(8, 8)


def adaptive_estimator(task: Task, tuning: Tuning = ADAPTIVE) -> JointEstimator:
    return JointEstimator(task, tuning, HomographyFeatures)
