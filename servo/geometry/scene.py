"""A camera and a target: all that an image Jacobian is made of."""

from dataclasses import dataclass

import numpy as np

from servo.geometry.camera import CameraModel
from servo.geometry.rotations import cross_matrices, pose
from servo.geometry.shapes import Shape

_DIFFERENCE_STEP = 1e-7
# What no move, and a nudge along each of the six freedoms, do to a figure as the flange sees it.
_SHIFTS = np.zeros((7, 3, 3))
_SHIFTS[1:4, 0] = -_DIFFERENCE_STEP * np.eye(3)
_YAWS = np.eye(3) + cross_matrices(_DIFFERENCE_STEP * np.eye(7, 3, -4))


@dataclass(frozen=True, eq=False)
class Scene:
    camera: CameraModel
    shape: Shape
    target: np.ndarray  # its pose in the base frame, with z pointing away from the camera
    size: float  # m: a cap's radius, or half a marker's side
    velocity: np.ndarray  # m/s

    def after(self, seconds: float) -> Scene:
        moved = pose(self.target[:3, :3], self.target[:3, 3] + seconds * self.velocity)
        return Scene(self.camera, self.shape, moved, self.size, self.velocity)

    def views(self, flanges: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The keypoints (n, 8) and image Jacobians (n, 8, 6) from flange poses (n, 4, 4)."""
        camera = self.camera
        basis = np.empty((len(flanges), 1, 3, 3))
        basis[:, 0, 0] = self.target[:3, 3] - flanges[:, :3, 3]
        basis[:, 0, 1:] = self.size * self.target[:3, :2].T
        in_flange = (basis @ _YAWS + _SHIFTS) @ flanges[:, None, :3, :3]
        in_flange[:, :, 0] -= camera.mount[:3, 3]
        pixels = self.shape.view(in_flange @ camera.mount[:3, :3], camera.focal, camera.centre, camera.distortion)
        pixels = pixels.reshape(-1, 7, 8)
        return pixels[:, 0], (pixels[:, 1:] - pixels[:, :1]).transpose(0, 2, 1) / _DIFFERENCE_STEP
