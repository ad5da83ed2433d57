"""When the gripper may go. Judged on measured pixels, so an estimator that has fooled itself cannot claim."""

import math
from collections import deque
from collections.abc import Iterable

import numpy as np

from servo.geometry.kinematics import pose_error
from servo.interfaces import Estimate, Measurement, PredictedState

_TOLERANCE_PX = 0.9
_NOISIEST_TOLERANCE_PX = 3.0
_TIMING = 0.002  # s: a moving target cannot be placed more finely than it is timed
_WINDOW = 0.8  # s
_MIN_FRAMES = 3
# The rest are in tolerances.
_NEARBY = 4.0  # a frame counts if the arm has since moved the image by no more than this
# The whole error, with the part that no small move removes. On a cap that part is a rim not quite round, and harmless.
# On a marker it may be the mirror image of the right tilt.
_CAP_MISFIT, _MARKER_MISFIT = 2.0, 1.3
_STANDARD_ERROR = 0.4
_AT_REST = 16.0  # a second


class Convergence:
    def __init__(self) -> None:
        self._measurements: deque[Measurement] = deque(maxlen=24)

    def add(self, measurement: Measurement) -> None:
        self._measurements.append(measurement)

    def holds(self, predicted: PredictedState, estimate: Estimate, twists: Iterable[np.ndarray]) -> bool:
        """Whether several fresh frames show the goal, and each of the arm's `twists` is at rest on the target."""
        noise = estimate.noise_px
        tolerance = min(max(_TOLERANCE_PX, 1.2 * noise), _NOISIEST_TOLERANCE_PX)
        tolerance += _TIMING * _furthest(estimate.jacobian @ estimate.target_twist)
        for twist in twists:
            relative = twist - estimate.target_twist
            unforeseen = estimate.jacobian_sigma * np.abs(estimate.jacobian) @ np.abs(relative)
            if _furthest(np.abs(estimate.jacobian @ relative) + unforeseen) > _AT_REST * tolerance:
                return False
        needed = max(_MIN_FRAMES, math.ceil((noise / (_STANDARD_ERROR * tolerance)) ** 2))
        errors = self._errors_carried_forward(predicted, estimate, needed, _NEARBY * tolerance)
        if len(errors) < needed:
            return False
        mean = errors.mean(0)
        removable = estimate.jacobian @ predicted.solve(estimate.jacobian, -mean)
        creep = (errors[0] - errors[-1]).reshape(4, 2).mean(0)  # motion that the estimator knows nothing of
        # With nothing carried forward, this one trusts no estimate at all.
        as_measured = (
            np.mean([measurement.points for measurement in list(self._measurements)[-needed:]], axis=0) - predicted.goal
        )
        misfit = _MARKER_MISFIT if predicted.turn is None else _CAP_MISFIT
        return (
            _furthest(removable) <= tolerance
            and max(_furthest(mean), _furthest(as_measured.ravel())) <= misfit * tolerance
            and _furthest(creep) <= tolerance + 2 * noise
        )

    def _errors_carried_forward(
        self, predicted: PredictedState, estimate: Estimate, count: int, nearby: float
    ) -> np.ndarray:
        """The newest measured errors, each with the image motion since its exposure added."""
        errors: list[np.ndarray] = []
        for measurement in reversed(self._measurements):
            age = predicted.time - measurement.captured_at
            since = estimate.jacobian @ (pose_error(predicted.flange, measurement.flange) - age * estimate.target_twist)
            if len(errors) == count or age > _WINDOW + count * predicted.period or _furthest(since) > nearby:
                break
            errors.append((measurement.points - predicted.goal).ravel() + since)
        return np.array(errors)


def _furthest(offsets: np.ndarray) -> float:
    return float(np.hypot(offsets[0::2], offsets[1::2]).max())
