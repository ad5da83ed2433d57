"""An arm that follows joint velocity commands within its limits, and a detector that is late and noisy."""

from bisect import bisect

import numpy as np

from app.bench.servo.cells import Approach
from servo.geometry.kinematics import arm_model


class Plant:
    """The joints' path is a chain of ramps, so it is known exactly at any time."""

    def __init__(self, attempt: Approach, rng: np.random.Generator) -> None:
        self._attempt, self._suite, self._rng = attempt, attempt.suite, rng
        self.arm = arm_model(attempt.suite.arm)
        self._starts = [-1e3]
        self._ramps = [(attempt.q_start, np.zeros(6), np.zeros(6))]  # joints, velocity, and the velocity ramped to

    def command(self, now: float, velocity: np.ndarray) -> None:
        start = now + self._suite.lag
        q, present = self._state(start)
        excess = max(self._suite.limits.speed_ratio(velocity, self.arm.flange_and_jacobian(q)[1]), 1.0)
        self._starts.append(start)
        self._ramps.append((q, present, self._suite.share * velocity / excess))

    def joints(self, time: float) -> np.ndarray:
        return self._state(time)[0]

    def detect(self, exposed_at: float) -> np.ndarray | None:
        suite, rng = self._suite, self._rng
        if exposed_at < 0 or rng.random() < suite.missed:
            return None
        errors = rng.normal(0, suite.noise_px, (4, 2))
        if rng.random() < suite.strays:
            errors[rng.integers(4)] = rng.uniform(-70, 70, 2)
        return self._attempt.keypoints(self.arm.forward_kinematics(self.joints(exposed_at)), exposed_at) + errors

    def _state(self, time: float) -> tuple[np.ndarray, np.ndarray]:
        index = bisect(self._starts, time) - 1
        (q, initial, final), since = self._ramps[index], time - self._starts[index]
        duration = np.abs(final - initial).max() / self._suite.limits.joint_acceleration
        if since >= duration:
            return q + final * since - (final - initial) * duration / 2, final
        velocity = initial + (final - initial) * since / duration
        return q + (initial + velocity) / 2 * since, velocity
