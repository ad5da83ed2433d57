"""A plane sweep: two pictures are redrawn as maps of one level plane after another, and compared on each.

What is flat, such as grain, print or a still shadow, agrees on the table's plane. A thing agrees at its own height.
"""

import cv2
import numpy as np

from grasp.model.observation import CELL, Patch
from servo.geometry.arrays import Pose

HEIGHTS = (0, 0.002, 0.004, 0.006, 0.008, 0.01, 0.012, 0.014, 0.016, 0.018, 0.021, 0.024)  # m above the table
CHANNELS = 2 * len(HEIGHTS) + 9
_FINE = CELL / 2
_MAX_SHIFT = 4  # fine cells by which the maps may be out, as neither the camera nor the table is known exactly
_BLACK = 25.0  # grey levels added before the logarithm, so that noise in the dark counts for no more than elsewhere
_NOISE = 0.008**2  # of the logarithm
_MEAN = np.full((1, 3), 1 / 3)


def sweep(before: np.ndarray, after: np.ndarray, patch: Patch) -> np.ndarray:
    """Return the evidence (CHANNELS, cells, cells) in two BGR pictures. It is of order one, and holds no colour."""
    first, second = _Map(before, patch.before, patch), _Map(after, patch.after, patch)
    shift, channels = _shift(first, second), []
    for height in HEIGHTS:
        one, other = first.at(height, shift), second.at(height, np.zeros(2))
        contrasts = _contrast(one), _contrast(other)
        channels += [1 - _contrast(one - other) / (sum(contrasts) + 2 * _NOISE), _loudness(np.minimum(*contrasts))]
        if not height:
            grains = _grain(one), _grain(other)
            shared, ones, others = (_pooled(grains[i] * grains[j]) for i, j in ((0, 1), (0, 0), (1, 1)))
            likeness = shared / np.sqrt(ones * others + 1e-10)
            channels += [likeness, np.full_like(likeness, np.median(likeness)), *map(_loudness, contrasts)]
            channels += [*_unlike_the_table(np.maximum(one - first.usual, other - second.usual))]
    parallax = _FINE * np.linalg.norm(first.nadir / first.altitude - second.nadir / second.altitude)
    usual = np.median(_loudness(_contrast(second.cells)))
    constants = (np.full_like(likeness, value) for value in (3 * parallax, usual))
    return np.stack([*channels, _pooled(first.seen * second.seen), *constants])


class _Map:
    """The logarithm of a picture, redrawn on the table's plane. A shadow or a change of exposure only adds to it."""

    def __init__(self, image: np.ndarray, flange: Pose, patch: Patch) -> None:
        camera, count = patch.camera, 2 * patch.cells
        eye = (flange @ camera.mount)[:3, 3] - patch.centre
        self.nadir, self.altitude = eye[:2] / _FINE, eye[2]  # the nadir is in fine cells from the middle
        self._middle = (count - 1) / 2
        steps = _FINE * (np.arange(count) - self._middle)
        points = patch.centre + np.stack(np.meshgrid(steps, steps, [0.0]), axis=-1).reshape(-1, 3)
        u, v = np.moveaxis(camera.project(flange, points).reshape(count, count, 2), -1, 0).astype(np.float32, order="C")
        # Near or far, each map ends up as blurred as the other.
        blurred = cv2.GaussianBlur(image, (0, 0), np.sqrt(max((_FINE * camera.focal / eye[2]) ** 2 - 0.5, 0.1)))
        cells = cv2.remap(blurred, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        self.cells = np.log(cells.astype(np.float32) + _BLACK)
        self.usual = np.median(self.cells[::4, ::4], axis=(0, 1))
        self.seen = ((u > 0) & (v > 0) & (u < image.shape[1] - 1) & (v < image.shape[0] - 1)).astype(np.float32)

    def at(self, height: float, shift: np.ndarray) -> np.ndarray:
        """The map of a higher plane, which is this one shrunk towards the point under the camera."""
        growth = self.altitude / (self.altitude - height)
        source = np.c_[growth * np.eye(2), (self.nadir + self._middle) * (1 - growth) + shift]
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(self.cells, source, self.seen.shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def _shift(first: _Map, second: _Map) -> np.ndarray:
    """Where the table of the second map is found in the first. Along a grain, or with none, it stays near zero."""
    inner, finer = slice(_MAX_SHIFT, -_MAX_SHIFT), 5
    one, other = (_grain(each.cells) * each.seen for each in (first, second))
    match = cv2.matchTemplate(one, other[inner, inner], cv2.TM_CCORR_NORMED)
    match = cv2.resize(match, None, fx=finer, fy=finer, interpolation=cv2.INTER_CUBIC)
    steps = (np.arange(len(match)) - len(match) // 2) / finer
    row, column = np.unravel_index((match - 0.01 * (steps**2 + steps[:, None] ** 2)).argmax(), match.shape)
    return steps[[column, row]]


def _grain(cells: np.ndarray) -> np.ndarray:
    """Fine detail, clipped so that the table's faint marks outvote the few strong edges of the things on it."""
    grey = cv2.transform(cells, _MEAN)
    return (grey - cv2.blur(grey, (5, 5))).clip(-0.02, 0.02)


def _unlike_the_table(excess: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """In brightness, by the brighter picture since the arm's shadow comes and goes, and in hue."""
    brighter = cv2.transform(excess, _MEAN)
    return 2 * _pooled(brighter), 4 * _pooled(cv2.transform(np.abs(excess - brighter[..., None]), _MEAN))


def _contrast(cells: np.ndarray) -> np.ndarray:
    """The variance around each cell of the answer, averaged over the colours."""
    return cv2.transform(_pooled(cells * cells) - _pooled(cells) ** 2, _MEAN).clip(0)


def _loudness(contrast: np.ndarray) -> np.ndarray:
    return np.log1p(contrast / _NOISE) / 3 - 1


def _pooled(fine: np.ndarray) -> np.ndarray:
    """The mean of the 4x4 fine cells around each cell of the answer."""
    return np.ascontiguousarray(cv2.blur(fine, (4, 4), anchor=(1, 1))[::2, ::2])
