"""A wrist camera: a pinhole with one radial distortion term. Its frame has z forward, x right and y down."""

from dataclasses import dataclass

import numpy as np

from servo.geometry.arrays import Keypoints, Pose

_UNDISTORT_ITERATIONS = 8


@dataclass(frozen=True, eq=False)
class CameraModel:
    """The intrinsics in pixels, and the hand-eye transform, or extrinsics, in `mount`."""

    mount: Pose  # the camera's pose in the flange frame
    focal: float  # px
    centre: np.ndarray  # px
    distortion: float = 0.0  # a ray at radius r lands at r (1 + distortion r^2)

    def project(self, flange_in_base: Pose, points: np.ndarray) -> np.ndarray:
        """Return the pixels (n, 2) of points (n, 3), given in m in the same frame as the flange's pose."""
        eye = flange_in_base @ self.mount
        return self._pixels((points - eye[:3, 3]) @ eye[:3, :3])

    def rays(self, flange_in_base: Pose, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the camera's position, and directions (n, 3) through the pixels at unit depth, in the pose's frame."""
        eye = flange_in_base @ self.mount
        plane = bent = (np.asarray(pixels, float) - self.centre) / self.focal
        for _ in range(_UNDISTORT_ITERATIONS):
            # A strong barrel has no ray for the picture's far corners. The bound gives them the outermost one.
            plane = bent / np.maximum(1 + self.distortion * (plane**2).sum(1, keepdims=True), 2 / 3)
        return eye[:3, 3], plane @ eye[:3, :2].T + eye[:3, 2]

    def cap_view(self, flange_in_base: Pose, centre: np.ndarray, radius: float) -> Keypoints:
        """Return the keypoints of a level circle, given in m in the same frame as the flange's pose."""
        eye = flange_in_base @ self.mount
        rim = rim_extremes((centre - eye[:3, 3]) @ eye[:3, :3], radius * eye[0, :3], radius * eye[1, :3])
        return box_keypoints(self._pixels(rim))

    def _pixels(self, in_camera: np.ndarray) -> np.ndarray:
        return pinhole(in_camera, self.focal, self.centre, self.distortion)


def pinhole(
    in_camera: np.ndarray, focal: np.ndarray | float, centre: np.ndarray, distortion: np.ndarray | float
) -> np.ndarray:
    """Pixels (..., 2) of points (..., 3) in the camera frame. The other arguments broadcast against the result."""
    plane = in_camera[..., :2] / in_camera[..., 2:]
    squared = plane * plane
    return plane * (focal * (1 + distortion * (squared[..., :1] + squared[..., 1:]))) + centre


def rim_extremes(centre: np.ndarray, a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The points (..., 4, 3) of the circle `centre + a cos t + b sin t` that appear left-, top-, right-, bottommost.

    All is in the camera frame. Setting the derivative of x/z, or y/z, to zero leaves A cos t + B sin t = C.
    """
    cos_factor = b[..., :2] * centre[..., 2:] - centre[..., :2] * b[..., 2:]
    sin_factor = centre[..., :2] * a[..., 2:] - a[..., :2] * centre[..., 2:]
    constant = a[..., :2] * b[..., 2:] - b[..., :2] * a[..., 2:]
    steepest = np.arctan2(sin_factor, cos_factor)
    ratio = constant / (np.hypot(cos_factor, sin_factor) + 1e-30)
    spread = np.arccos(np.minimum(np.maximum(ratio, -1.0), 1.0))
    t = np.concatenate([steepest - spread, steepest + spread], axis=-1)[..., None]
    return centre[..., None, :] + a[..., None, :] * np.cos(t) + b[..., None, :] * np.sin(t)


def box_keypoints(extremes: np.ndarray) -> np.ndarray:
    """From the pixels (..., 4, 2) of a rim's extremes to the midpoints of the sides of their bounding box."""
    keypoints = extremes.copy()
    keypoints[..., 1::2, 0] = (extremes[..., :1, 0] + extremes[..., 2:3, 0]) / 2
    keypoints[..., 0::2, 1] = (extremes[..., 1:2, 1] + extremes[..., 3:, 1]) / 2
    return keypoints
