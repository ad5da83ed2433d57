"""Finds AprilTags of family 36h11, and their corners to a fraction of a pixel."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.cap import Cap

FAMILY = cv2.aruco.DICT_APRILTAG_36h11
CELLS = 8  # across the black square
_NOISE_PX = 0.1
_ALONG = np.linspace(0.12, 0.88, 32)  # of a side, short of the corners, which blur rounds off
_ACROSS = np.linspace(-1, 1, 17)


@dataclass(frozen=True, eq=False)
class Marker(Cap):
    """It takes a cap's place in a sighting. Its keypoints are the corners, clockwise from the tag's own top left."""

    number: int = 0


class MarkerFinder:
    def __init__(self) -> None:
        self._detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(FAMILY))

    def find(self, image: np.ndarray) -> list[Marker]:
        """Return every AprilTag in a BGR image, by number, with its corners as keypoints."""
        grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        outlines, numbers, _ = self._detector.detectMarkers(grey)
        markers = []
        for outline, number in zip(outlines, [] if numbers is None else numbers.ravel().tolist(), strict=True):
            corners = _sharpened(grey, _sharpened(grey, outline.reshape(4, 2).astype(float)))
            box = np.r_[corners.min(axis=0), corners.max(axis=0)]
            markers.append(Marker(1.0, True, box, corners, _NOISE_PX, True, number=int(number)))
        return sorted(markers, key=lambda marker: marker.number)


def _sharpened(grey: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Where lines fitted to the four edges meet. A whole edge is far steadier than the few pixels at a corner."""
    lines = []
    for start, end in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        length = np.linalg.norm(end - start)
        outwards = (end - start)[::-1] * [1, -1] / length * np.clip(length / CELLS / 2, 1.5, 4)
        on_edge = start + _ALONG[:, None] * (end - start)
        u, v = (on_edge.T[..., None] + outwards[:, None, None] * _ACROSS).astype(np.float32, order="C")
        profiles = cv2.remap(grey, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        rises = np.diff(profiles.astype(float)).clip(min=0) ** 2 + 1e-9
        crossings = on_edge + (rises @ (_ACROSS[1:] + _ACROSS[:-1]) / 2 / rises.sum(axis=1))[:, None] * outwards
        dx, dy, x, y = cv2.fitLine(crossings, cv2.DIST_HUBER, 0.3, 0.01, 0.001).ravel().astype(float)
        lines.append([-dy, dx, dy * x - dx * y])
    meetings = np.cross(np.roll(lines, 1, axis=0), lines)
    return meetings[:, :2] / meetings[:, 2:]
