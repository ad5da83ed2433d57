"""What is learned from demonstrations."""

from dataclasses import dataclass

import numpy as np

from servo.geometry.kinematics import ArmModel

_SIZE_WEIGHT = 100.0  # a hundredth of the cap's size counts as a pixel
_CENTRE_AND_RADIUS = np.array([[1, 0] * 4, [0, 1] * 4, [-1, 0, 0, -1, 1, 0, 0, 1]]) / 4


@dataclass(frozen=True, eq=False)
class Corridor:
    """A GMR tube: a mean and a covariance at each point along a route, for the joints and the `view` of the cap."""

    joints: np.ndarray  # (n, 6)
    joint_spread: np.ndarray  # (n, 6, 6)
    views: np.ndarray  # (n, 3)
    view_spread: np.ndarray  # (n, 3, 3)
    home: np.ndarray  # joint angles that give the tool the orientation with which to finish
    places: np.ndarray  # (m, 2): where the demonstrations' caps lay

    def place_spread(self, arm: ArmModel) -> np.ndarray:
        """Return the standard deviation (n, 3) in m of the flange's position along the table frame's axes."""
        slopes = np.array([arm.flange_and_jacobian(q)[1][:3] for q in self.joints])
        return np.sqrt(np.einsum("nij,njk,nik->ni", slopes, self.joint_spread, slopes))


def view(pixels: np.ndarray, goal: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return a cap's centre in pixels and its size beside the goal's, and the Jacobian (3, 8) of those three."""
    (u, v, radius), goal_radius = _CENTRE_AND_RADIUS @ pixels.ravel(), _CENTRE_AND_RADIUS[2] @ goal.ravel()
    radius = max(radius, 1.0)
    scales = np.array([1, 1, _SIZE_WEIGHT / radius])
    return np.array([u, v, _SIZE_WEIGHT * np.log(radius / goal_radius)]), scales[:, None] * _CENTRE_AND_RADIUS
