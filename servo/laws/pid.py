"""PID on the move that remains, and the same with its gains scheduled by fuzzy rules."""

import numpy as np

from servo.interfaces import Estimate, PredictedState, Task

GAINS = (7.0, 1.0, 0.05)  # a second, a second squared, and none
_WINDING_WITHIN = 0.02  # m; further out the arm is at its speed limit, and the integral would only wind up
_SMOOTHING = 0.5

# The peaks of triangular fuzzy sets. The distance is zero, small, medium or big, in m. It shrinks fast, shrinks, holds
# or grows, in m/s. Each table gives a rule's factor on one gain. The paper prints no rules, so these are our own.
_DISTANCES, _RATES = (0.0, 0.005, 0.02, 0.08), (-0.2, -0.015, 0.0, 0.02)
_RULES = np.array(
    [
        # Push harder near the goal and when falling behind; ease off when closing too fast to stop.
        [[1.15, 1.6, 2.0, 2.0], [1.15, 1.7, 2.0, 2.0], [1.0, 1.4, 1.7, 1.7], [0.7, 0.8, 1.0, 1.0]],
        # Integrate only an error that holds. One that grows is the filter's lag, and would come back as overshoot.
        [[0.0, 0.0, 80.0, 0.0], [0.0, 0.0, 80.0, 0.0], [0.0, 0.0, 80.0, 0.0], [0.0, 0.0, 0.0, 0.0]],
        # Damp a fast arrival, and leave the noise alone at rest.
        [[2.0, 1.5, 0.5, 1.0], [2.0, 1.5, 0.5, 1.0], [1.5, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0]],
    ]
)


class PidLaw:
    def __init__(self, task: Task, gains: tuple[float, float, float] = GAINS) -> None:
        self._gains = np.array(gains)
        self._integral = self._rate = self._error = np.zeros(6)

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        error = predicted.solve(estimate.error_jacobian, -estimate.error)
        if predicted.afresh:
            self._integral, self._rate, self._error = np.zeros(6), np.zeros(6), error
        self._rate = self._rate + _SMOOTHING * ((error - self._error) / predicted.period - self._rate)
        self._error, distance = error, float(np.linalg.norm(error[:3]))
        kp, ki, kd = self._gains * self.factors(distance, float(self._rate[:3] @ error[:3]) / max(distance, 1e-9))
        if distance < _WINDING_WITHIN:
            self._integral = self._integral + ki * predicted.period * error
        return kp * error + self._integral + kd * self._rate

    def factors(self, distance: float, rate: float) -> np.ndarray:
        return np.ones(3)


class FuzzyPidLaw(PidLaw):
    """The rules judge the error as a whole, so that the path stays straight."""

    def factors(self, distance: float, rate: float) -> np.ndarray:
        """Product inference, and the centroid of the rules' outputs. The memberships of each input sum to one."""
        return _RULES @ _memberships(rate, _RATES) @ _memberships(distance, _DISTANCES)


def _memberships(value: float, peaks: tuple[float, ...]) -> np.ndarray:
    return np.array([np.interp(value, peaks, row) for row in np.eye(len(peaks))])
