"""When the gripper may go. Judged on measured pixels, so an estimator that has fooled itself cannot claim."""

import math
from collections import deque
from collections.abc import Iterable

import numpy as np

from servo.geometry.kinematics import pose_error
from servo.interfaces import Moment, Outlook, Sighting

_TOLERANCE_PX = 0.9
_NOISIEST_TOLERANCE_PX = 3.0
_TIMING = 0.002  # s: a moving target cannot be placed more finely than it is timed
_WINDOW = 0.8  # s
_FEWEST_FRAMES = 3
# The rest are in tolerances.
_NEARBY = 4.0  # a frame counts if the arm has since moved the image by no more than this
# The whole error, with the part that no small move removes. On a cap that part is a rim not quite round, and harmless.
# On a marker it may be the mirror image of the right tilt.
_CAP_MISFIT, _MARKER_MISFIT = 2.0, 1.3
_STANDARD_ERROR = 0.4
_AT_REST = 16.0  # a second


class Convergence:
    def __init__(self) -> None:
        self._sightings: deque[Sighting] = deque(maxlen=24)

    def add(self, sighting: Sighting) -> None:
        self._sightings.append(sighting)

    def holds(self, moment: Moment, outlook: Outlook, twists: Iterable[np.ndarray]) -> bool:
        """Whether several fresh frames show the goal, and each of the arm's `twists` is at rest on the target."""
        noise = outlook.noise_px
        tolerance = min(max(_TOLERANCE_PX, 1.2 * noise), _NOISIEST_TOLERANCE_PX)
        tolerance += _TIMING * _furthest(outlook.jacobian @ outlook.target_twist)
        for twist in twists:
            relative = twist - outlook.target_twist
            unforeseen = outlook.jacobian_doubt * np.abs(outlook.jacobian) @ np.abs(relative)
            if _furthest(np.abs(outlook.jacobian @ relative) + unforeseen) > _AT_REST * tolerance:
                return False
        needed = max(_FEWEST_FRAMES, math.ceil((noise / (_STANDARD_ERROR * tolerance)) ** 2))
        errors = self._errors_carried_forward(moment, outlook, needed, _NEARBY * tolerance)
        if len(errors) < needed:
            return False
        mean = errors.mean(0)
        removable = outlook.jacobian @ moment.solve(outlook.jacobian, -mean)
        creep = (errors[0] - errors[-1]).reshape(4, 2).mean(0)  # motion that the estimator knows nothing of
        # With nothing carried forward, this one trusts no estimate at all.
        as_measured = np.mean([sighting.points for sighting in list(self._sightings)[-needed:]], axis=0) - moment.goal
        misfit = _MARKER_MISFIT if moment.turn is None else _CAP_MISFIT
        return (
            _furthest(removable) <= tolerance
            and max(_furthest(mean), _furthest(as_measured.ravel())) <= misfit * tolerance
            and _furthest(creep) <= tolerance + 2 * noise
        )

    def _errors_carried_forward(self, moment: Moment, outlook: Outlook, count: int, nearby: float) -> np.ndarray:
        """The newest measured errors, each with the image motion since its exposure added."""
        errors: list[np.ndarray] = []
        for sighting in reversed(self._sightings):
            age = moment.time - sighting.captured_at
            since = outlook.jacobian @ (pose_error(moment.flange, sighting.flange) - age * outlook.target_twist)
            if len(errors) == count or age > _WINDOW + count * moment.period or _furthest(since) > nearby:
                break
            errors.append((sighting.points - moment.goal).ravel() + since)
        return np.array(errors)


def _furthest(offsets: np.ndarray) -> float:
    return float(np.hypot(offsets[0::2], offsets[1::2]).max())
