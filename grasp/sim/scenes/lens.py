"""The simulated lens. MuJoCo draws through a pinhole, so it draws a larger picture, which the lens then bends."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from grasp.sim.scenes.settings import IMAGE_SIZE
from servo.geometry.camera import CameraModel


@dataclass(frozen=True)
class Lens:
    """A ray at radius r lands at r (1 + k r² + k² r⁴). With k r² alone, a wide lens would fold its corners back."""

    camera: CameraModel

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """The directions (..., 2) that these pixels see, as x / z and y / z in the camera frame."""
        bent, k = (pixels - self.camera.centre) / self.camera.focal, self.camera.distortion
        radii = np.linspace(1e-6, 2.5, 2500)
        landings = radii * (1 + k * radii**2 + k**2 * radii**4)
        return bent * np.interp(np.linalg.norm(bent, axis=-1), landings, radii / landings)[..., None]

    @cached_property
    def padding(self) -> np.ndarray:
        """The columns and rows that are drawn on each side, beyond those of the camera's own picture."""
        border = np.array(
            [(u, v) for u in np.linspace(0, IMAGE_SIZE[0] - 1, 9) for v in np.linspace(0, IMAGE_SIZE[1] - 1, 9)]
        )
        shifts = self.camera.centre + self.camera.focal * self.rays(border) - border
        return np.ceil(np.abs(shifts).max(axis=0).round(3)).astype(int)

    @property
    def drawn_size(self) -> tuple[int, int]:
        width, height = (IMAGE_SIZE + 2 * self.padding).tolist()
        return width, height

    @property
    def drawn_centre(self) -> np.ndarray:
        return self.camera.centre + self.padding
