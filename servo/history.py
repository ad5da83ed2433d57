"""Where the joints were, so that a late frame can be paired with the pose it was exposed at."""

from bisect import bisect
from collections import deque

import numpy as np

from servo.geometry.arrays import Joints

_STEPS_KEPT = 256
_USUAL_PERIOD = 1 / 30  # until two steps have been seen


class JointHistory:
    """The joint angles of the last few seconds."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=_STEPS_KEPT)
        self._joints: deque[np.ndarray] = deque(maxlen=_STEPS_KEPT)

    def add(self, time: float, q: Joints) -> None:
        """Note the joints at a time in s. One that is no later than the last is ignored."""
        if not self._times or time > self._times[-1]:
            self._times.append(time)
            self._joints.append(q)

    @property
    def period(self) -> float:
        """The median of the last few intervals, which a dropped frame does not move."""
        times = self._times
        intervals = sorted(times[-i] - times[-i - 1] for i in range(1, min(len(times), 8)))
        return intervals[len(intervals) // 2] if intervals else _USUAL_PERIOD

    def at(self, time: float) -> Joints:
        """Return the joint angles at `time`, in s. Outside the record they are those at its nearer end."""
        times, joints = self._times, self._joints
        after = bisect(times, time)
        if after in (0, len(times)):
            return joints[min(after, len(times) - 1)]
        # A cubic: at 30 Hz and 3 rad/s^2 a straight line between samples is most of a pixel out.
        near = range(max(after - 2, 0), min(after + 2, len(times)))
        weights = [1.0] * len(near)
        for slot, i in enumerate(near):
            for j in near:
                if j != i:
                    weights[slot] *= (time - times[j]) / (times[i] - times[j])
        if max(map(abs, weights)) > 2:  # samples so uneven that a cubic would ring
            share = (time - times[after - 1]) / (times[after] - times[after - 1])
            return joints[after - 1] + share * (joints[after] - joints[after - 1])
        return np.dot(weights, [joints[i] for i in near])
