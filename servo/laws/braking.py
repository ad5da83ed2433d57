"""The pseudo-inverse gives the way and the distance; the speed is the highest from which the arm can still stop."""

import numpy as np

from servo.interfaces import Estimate, PredictedState, Task
from servo.limits import braking_speed

_BRAKING_SHARE = 0.9  # of the acceleration limit; the rest is left for steering
_SHORTEST_TIME_CONSTANT = 0.04  # s


class BrakingLaw:
    def __init__(self, task: Task) -> None:
        self._deceleration = _BRAKING_SHARE * task.limits.joint_acceleration

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        remaining = predicted.solve(estimate.error_jacobian, -estimate.error)
        distance = float(np.abs(predicted.to_joints @ remaining).max())
        if distance == 0:
            return remaining
        # The braking curve is infinitely steep at zero, so the last stretch is an exponential that the loop can hold.
        time_constant = max(1.3 * predicted.period + 0.3 * predicted.lag, _SHORTEST_TIME_CONSTANT)
        gain = min(braking_speed(distance, self._deceleration, predicted.period / 2) / distance, 1 / time_constant)
        return gain * remaining
