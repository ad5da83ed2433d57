"""The two kinds of target.

Either is placed by a *figure*: a 3x3 array whose rows are its centre and two perpendicular half-axes.
"""

from dataclasses import dataclass

import numpy as np

from servo.geometry.camera import box_keypoints, pinhole, rim_extremes

_NEAREST = 1e-3  # m; keeps a wild estimate from dividing by zero


@dataclass(frozen=True, eq=False)
class Shape:
    template: np.ndarray  # (4, 2): the keypoints along the two half-axes
    is_round: bool  # a circle shows no roll and next to no tilt, so only translation is servoed
    usual_size: float  # m, of a half-axis; a first guess that motion corrects

    def view(
        self, basis: np.ndarray, focal: np.ndarray | float, centre: np.ndarray, distortion: np.ndarray | float
    ) -> np.ndarray:
        """The keypoints (..., 4, 2) of figures (..., 3, 3) in the camera frame."""
        if self.is_round:
            points = rim_extremes(basis[..., 0, :], basis[..., 1, :], basis[..., 2, :])
        else:
            points = basis[..., :1, :] + self.template @ basis[..., 1:, :]
        points[..., 2] = np.maximum(points[..., 2], _NEAREST)
        pixels = pinhole(points, focal, centre, distortion)
        return box_keypoints(pixels) if self.is_round else pixels

    def similarity_fit(self, pixels: np.ndarray) -> tuple[np.ndarray, float, float]:
        """The centre, half-axis in pixels and roll that best lay the template over `pixels`."""
        template, seen = self.template @ [1, 1j], pixels @ [1, 1j]
        fit = np.vdot(template, seen) / np.vdot(template, template)
        return pixels.mean(0), float(abs(fit)), float(np.angle(fit))


TARGETS = ("cap", "marker")


def shape_of(target: str, goal: np.ndarray) -> Shape:
    """The shape called `target`. A marker's corners may run either way round: `goal` shows which."""
    if target == "cap":
        return Shape(np.array([[-1.0, 0], [0, -1], [1, 0], [0, 1]]), is_round=True, usual_size=0.016)
    if target == "marker":
        (ax, ay), (bx, by) = goal[2] - goal[0], goal[3] - goal[1]
        corners = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]]) * [1, 1 if ax * by > ay * bx else -1]
        return Shape(corners, is_round=False, usual_size=0.04)
    raise ValueError(f"unknown target {target!r}: choose from {', '.join(TARGETS)}")
