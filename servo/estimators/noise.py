"""The keypoints' noise, learned from what a filter's fit leaves over."""

import math

_MEMORY = 300.0  # degrees of freedom: a second or two of frames
_QUIETEST_PX, _NOISIEST_PX = 0.08, 5.0


class PixelNoise:
    def __init__(self, sigma: float = 0.5, weight: float = 4.0) -> None:
        self._variance, self._weight = sigma**2, weight

    def sigma(self, at_least: float = 0.0) -> float:
        return min(max(math.sqrt(self._variance), at_least, _QUIETEST_PX), _NOISIEST_PX)

    def learn(self, sum_of_squares: float, dof: float) -> None:
        total = self._weight + dof
        self._variance = (self._weight * self._variance + sum_of_squares) / total
        self._weight = min(total, _MEMORY)

    def doubt(self) -> None:
        """A frame that fitted nothing may mean that the noise has grown, and rejected frames teach nothing else."""
        self._variance = min(1.3 * self._variance, _NOISIEST_PX**2)
        self._weight = min(self._weight, _MEMORY / 4)
