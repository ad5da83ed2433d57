"""Places from which a camera, once it is roughly known, has a clear view."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.model.part import Rim
from grasp.model.poses import with_position
from grasp.model.region import Region
from grasp.model.tool import Tool
from servo.geometry.arrays import Pose
from servo.geometry.camera import CameraModel

_WIDEST_CAP = 0.0215  # m, radius
# m from the camera. The first is near enough for a fine fix, and far enough for the widest cap and for focus.
HOVER_DEPTHS = (0.2, 0.25, 0.3)
_HOVER_BORDER = 0.2  # of the image's width and height, kept free around the widest cap
_STUDY_DEPTH = 0.25
_TABLE_DEPTH = 0.24
# Where the cap is put in the image, from -1 to 1; the wrist's turn; the tool's lean about x and y. Turns reveal the
# camera's sideways offset, leans its offset along the tool, and the image's corners its distortion.
_STUDIES = (
    ((0.0, 0.0), 0, (0, 0)),
    ((-0.5, -0.4), 25, (12, 0)),
    ((0.5, -0.4), 45, (0, 12)),
    ((0.2, 0.1), 20, (0, 0)),
    ((0.5, 0.4), -25, (-12, 0)),
    ((-0.5, 0.4), -45, (0, -12)),
    ((-0.2, -0.1), -20, (0, 0)),
)


class Viewpoints:
    """Chooses poses of the flange from which the camera sees what it must, past the gripper. Lengths are in m."""

    def __init__(self, tool: Tool, opening: float, camera: CameraModel, image_size: tuple[int, int]) -> None:
        self._tool, self._opening, self._camera, self._size = tool, opening, camera, np.array(image_size)

    def sees(self, flange: Pose, points: np.ndarray, border: float, margin: float) -> np.ndarray:
        """Return which points (n, 3) lie `border`, a share of the image, inside it, and `margin` clear of the tool."""
        pixels = self._camera.project(flange, points) / self._size
        in_flange = (points - flange[:3, 3]) @ flange[:3, :3]
        hidden = self._tool.hides(self._camera.mount[:3, 3], in_flange, self._opening, margin)
        return ((pixels > border) & (pixels < 1 - border)).all(axis=1) & ~hidden

    def coverage(self, flange: Pose, region: Region, top: float, border: float = 0, margin: float = 0) -> float:
        """Return the share of the region, at the height `top`, that is in view from this pose."""
        return float(self.sees(flange, region.grid(top), border, margin).mean())

    def calibration_poses(self, level_flange: Pose, cap: Rim, lowest: float) -> Iterator[np.ndarray]:
        """Return poses around the cap whose views, together, fix the whole camera model."""
        for spot, turn, lean in _STUDIES:
            flange = level_flange.copy()
            flange[:3, :3] = flange[:3, :3] @ Rotation.from_euler("xyz", [*lean, turn], degrees=True).as_matrix()
            flange = self._putting(cap, flange, (1 + np.array(spot)) * self._size / 2, _STUDY_DEPTH, lowest)
            if self.sees(flange, outline(cap.centre, cap.radius), 0.05, 0.003).all():
                yield flange

    def over(self, level_flange: Pose, region: Region, height: float, lowest: float) -> list[np.ndarray]:
        """Return poses that look at the region's middle at this height, those that see most around it first."""
        middle, around = (
            Rim(np.r_[region.centre, height], 0.0),
            Region.between(region.centre - 0.07, region.centre + 0.07),
        )
        spots = sorted(product((0.5, 0.35, 0.65), repeat=2), key=lambda spot: np.hypot(*np.subtract(spot, 0.5)))
        poses = [self._putting(middle, level_flange, self._size * spot, _TABLE_DEPTH, lowest) for spot in spots]
        return sorted(poses, key=lambda pose: -round(self.coverage(pose, around, height), 1))

    def hovers(self, level_flange: Pose, cap: Rim, lowest: float, depth: float) -> list[np.ndarray]:
        """Return poses with even the widest cap in clear view well inside the image, the nearest to the grip first."""
        spots = [np.array([u, v]) * self._size for u in np.linspace(0.3, 0.7, 9) for v in np.linspace(0.35, 0.65, 7)]
        poses = [self._putting(cap, level_flange, spot, depth, lowest) for spot in spots]
        widest = outline(cap.centre, max(cap.radius, _WIDEST_CAP))
        clear = [pose for pose in poses if self.sees(pose, widest, _HOVER_BORDER, 0.008).all()]
        return sorted(clear, key=lambda pose: float(np.linalg.norm(pose[:2, 3] - cap.centre[:2])))

    def _putting(self, cap: Rim, flange: Pose, pixel: np.ndarray, depth: float, lowest: float) -> np.ndarray:
        """The flange moved so that the cap appears at `pixel`, `depth` away or as much more as `lowest` demands."""
        eye, (ray,) = self._camera.rays(flange, pixel[None])
        at_cap = flange[:3, 3] + cap.centre - eye
        position = at_cap - ray * max(depth, (at_cap[2] - lowest) / ray[2])
        return with_position(flange, position, position[2])


def outline(centre: np.ndarray, radius: float) -> np.ndarray:
    """Return points (n, 3) around a level circle."""
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    return centre + radius * np.c_[np.cos(angles), np.sin(angles), np.zeros(12)]
