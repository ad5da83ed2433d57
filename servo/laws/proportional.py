"""The textbook law: the pseudo-inverse of the Jacobian times the error, at a fixed gain."""

import numpy as np

from servo.interfaces import Estimate, PredictedState, Task

_GAIN = 1.5  # a second; higher, and the frames' delay makes the loop ring
_DAMPING = 1.0  # a radian


class ProportionalLaw:
    def __init__(self, task: Task) -> None:
        """The law needs nothing of the task."""

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        return _GAIN * predicted.solve(estimate.error_jacobian, -estimate.error)


class DampedLaw(ProportionalLaw):
    """With Levenberg's damping, in proportion to the error, so that a poorly estimated direction is not chased far."""

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        damping = _DAMPING * np.linalg.norm(estimate.error) * predicted.to_joints
        return _GAIN * predicted.solve(
            np.vstack([estimate.error_jacobian, damping]), np.append(-estimate.error, np.zeros(6))
        )
