"""A cap, as the pick knows it."""

from dataclasses import dataclass

import numpy as np

SKIRT = 0.003  # m by which a crown cap's teeth stand out beyond its rim
USUAL_HEIGHT = 0.01  # m, of a cap that has not been measured
TALLEST_CAP = 0.02  # m. A cell that is taught on a taller part keeps that much higher everywhere.


@dataclass(frozen=True, eq=False)
class Rim:
    """A cap's top rim: its centre (3,) in the table frame, and its radius, in m."""

    centre: np.ndarray
    radius: float

    def covers(self, xy: tuple[float, float] | np.ndarray) -> bool:
        return bool(np.linalg.norm(self.centre[:2] - xy) < self.radius)

    def moved(self, by: np.ndarray) -> Rim:
        return Rim(self.centre + by, self.radius)


def same_cap(one: Rim, other: Rim) -> bool:
    """Return whether two rims are one cap, perhaps nudged. Two caps cannot overlap by much."""
    return bool(np.linalg.norm(one.centre[:2] - other.centre[:2]) < 0.7 * (one.radius + other.radius))
