"""Heights from two pictures, by a plane sweep: each window of the table is matched at one height after another.

Only what has some grain or an edge gets a height. Nothing here is learned, so it knows no kinds of things.
"""

import cv2
import numpy as np

from grasp.model.observation import Stereo
from servo.geometry.arrays import Pose

_BLACK = 25.0  # grey levels added before the logarithm, so that noise in the dark counts for no more than elsewhere
_WINDOW = 15  # cells
_STRIDE = 5  # cells between the windows that are reported
_MIN_MATCH = 0.5  # the normalised cross-correlation of a window's best height
_MIN_LEAD = 0.2  # by which that beats every height that is `_DISTINCT` steps or more from it
_MIN_LEAD_OF_TALL = 0.1  # the same where only tall things are wanted: they have few edges, and other pairs check them
_DISTINCT = 4
_MAX_POINTS = 400


def points(before: np.ndarray, after: np.ndarray, stereo: Stereo) -> np.ndarray:
    """Return the points (n, 3) of the table frame at which two BGR pictures agree, and agree at no other height."""
    maps = _Map(before, stereo.before, stereo), _Map(after, stereo.after, stereo)
    heights = _heights(*maps, stereo)
    scores = np.array([_match(maps[0].at(height, maps[1]), maps[1]) for height in heights])
    best = scores.argmax(axis=0)
    rows, columns = np.indices(best.shape)
    lower, peak, higher = (scores[(best + step).clip(0, len(heights) - 1), rows, columns] for step in (-1, 0, 1))
    rivals = np.where(np.abs(np.arange(len(heights))[:, None, None] - best) >= _DISTINCT, scores, -1).max(axis=0)
    rivals = np.maximum(rivals, _match(maps[0].moved_with_the_camera(maps[1]), maps[1]))
    between = (higher - lower) / np.maximum(2 * (2 * peak - lower - higher), 1e-6)
    z = np.interp(best + between, np.arange(len(heights)), heights)
    low = heights <= stereo.above
    lead = _MIN_LEAD_OF_TALL if low.any() else _MIN_LEAD
    sure = (peak > _MIN_MATCH) & (peak - rivals > lead) & (best > 0) & (best < len(heights) - 1)
    on_the_map = stereo.low[:2] + stereo.cell * (_STRIDE * np.dstack([columns, rows]) + _STRIDE // 2)
    xy = maps[1].beyond(on_the_map, stereo.low[2], z)
    wanted = sure & (z > stereo.above)
    if low.any():
        # What the first picture shows in its place must not be something low, which both pictures show already.
        column, row = np.moveaxis(
            (maps[0].beyond(xy, z, stereo.low[2]) - stereo.low[:2]) / stereo.cell // _STRIDE, -1, 0
        )
        taken = scores[low].max(axis=0)[row.astype(int).clip(0, len(z) - 1), column.astype(int).clip(0, len(z[0]) - 1)]
        wanted &= peak > taken
    # What stands on the table fills several windows. A window alone is a chance likeness.
    wanted &= cv2.boxFilter(wanted.astype(np.uint8), -1, (3, 3), normalize=False) >= 3
    found = np.dstack([xy, z])[wanted]
    return found[:: len(found) // _MAX_POINTS + 1].round(5)


class _Map:
    """The fine detail of a picture, redrawn on the box's lowest plane. Shadows and exposure hardly change it."""

    def __init__(self, image: np.ndarray, flange: Pose, stereo: Stereo) -> None:
        self._stereo, self.eye = stereo, (flange @ stereo.camera.mount)[:3, 3]
        x, y = (np.arange(stereo.low[axis], stereo.high[axis], stereo.cell) for axis in (0, 1))
        on_the_plane = np.stack(np.meshgrid(x, y, stereo.low[2:]), axis=-1).reshape(-1, 3)
        pixels = stereo.camera.project(flange, on_the_plane).reshape(len(y), len(x), 2).astype(np.float32)
        cell_px = stereo.cell * stereo.camera.focal / (self.eye[2] - stereo.low[2])
        grey = cv2.transform(image.astype(np.float32), np.full((1, 3), 1 / 3))
        blurred = np.log(cv2.GaussianBlur(grey, (0, 0), 0.7 * max(cell_px, 1.0)) + _BLACK)
        detail = (blurred - cv2.GaussianBlur(blurred, (0, 0), 3 * max(cell_px, 1.0))).clip(-0.05, 0.05)
        self.detail = cv2.remap(detail, pixels[..., 0], pixels[..., 1], cv2.INTER_LINEAR)
        self.energy = _pooled(self.detail**2)

    def beyond(self, xy: np.ndarray, height: np.ndarray | float, other: np.ndarray | float) -> np.ndarray:
        """Where the lines of sight through these places (..., 2), at one height, are at the other height."""
        return (
            self.eye[:2] + (xy - self.eye[:2]) * np.asarray((self.eye[2] - other) / (self.eye[2] - height))[..., None]
        )

    def moved_with_the_camera(self, other: _Map) -> np.ndarray:
        """As the other map would show it, if all that it shows were the robot's own fingers or shadow."""
        shift = np.c_[np.eye(2), (other.eye - self.eye)[:2] / self._stereo.cell]
        return cv2.warpAffine(self.detail, shift, self.detail.shape[::-1])

    def at(self, height: float, other: _Map) -> np.ndarray:
        """As the other map would show it, if all that it shows stood at this height."""
        floor, origin, cell = self._stereo.low[2], self._stereo.low[:2], self._stereo.cell
        shrink, grow = (other.eye[2] - height) / (other.eye[2] - floor), (self.eye[2] - floor) / (self.eye[2] - height)
        mine, theirs = (self.eye[:2] - origin) / cell, (other.eye[:2] - origin) / cell
        source = np.c_[grow * shrink * np.eye(2), mine + grow * (theirs * (1 - shrink) - mine)]
        return cv2.warpAffine(
            self.detail, source, self.detail.shape[::-1], flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        )


def _heights(first: _Map, second: _Map, stereo: Stereo) -> np.ndarray:
    """Spaced so that the maps shift against each other by about two thirds of a cell from each to the next."""
    eye = min(first.eye[2], second.eye[2])
    nearest, furthest = max(eye - stereo.high[2], 0.1), eye - stereo.low[2]
    shift = np.linalg.norm(first.eye - second.eye) * (furthest / nearest - 1)
    return eye - 1 / np.linspace(1 / furthest, 1 / nearest, 3 * _DISTINCT + round(1.5 * shift / stereo.cell))


def _match(detail: np.ndarray, other: _Map) -> np.ndarray:
    return _pooled(detail * other.detail) / np.sqrt(np.abs(_pooled(detail**2) * other.energy) + 1e-11)


def _pooled(cells: np.ndarray) -> np.ndarray:
    return cv2.blur(cells, (_WINDOW, _WINDOW))[_STRIDE // 2 :: _STRIDE, _STRIDE // 2 :: _STRIDE]
