"""The textbook law: the pseudo-inverse of the Jacobian times the error, at a fixed gain."""

import numpy as np

from servo.interfaces import Moment, Outlook, Task

_GAIN = 1.5  # a second; higher, and the frames' delay makes the loop ring
_DAMPING = 1.0  # a radian


class ProportionalLaw:
    def __init__(self, task: Task) -> None:
        """The law needs nothing of the task."""

    def twist(self, moment: Moment, outlook: Outlook) -> np.ndarray:
        return _GAIN * moment.solve(outlook.error_jacobian, -outlook.error)


class DampedLaw(ProportionalLaw):
    """With Levenberg's damping, in proportion to the error, so that a poorly estimated direction is not chased far."""

    def twist(self, moment: Moment, outlook: Outlook) -> np.ndarray:
        damping = _DAMPING * np.linalg.norm(outlook.error) * moment.to_joints
        return _GAIN * moment.solve(
            np.vstack([outlook.error_jacobian, damping]), np.append(-outlook.error, np.zeros(6))
        )
