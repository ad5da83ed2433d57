"""Lays sprites on a table, one over another."""

import cv2
import numpy as np
from numpy.random import Generator

from vision.synthetic.sprite import CANVAS_PX, Sprite


def piece_of_table(table: np.ndarray, size: int, rng: Generator) -> np.ndarray:
    turned = similarity(rng, rng.uniform(0.7, 1.6), rng.uniform(80, 240, 2), np.full(2, size / 2))
    return cv2.warpAffine(table, turned, (size, size), borderMode=cv2.BORDER_REFLECT)


def lay(image: np.ndarray, owner: np.ndarray, number: int, sprite: Sprite, matrix: np.ndarray, darkness: float) -> None:
    """Draw the sprite and its shadow into `image` through a 2x3 matrix, and mark its pixels in `owner`."""
    scale = np.hypot(*matrix[0, :2])
    centre = matrix @ (CANVAS_PX / 2, CANVAS_PX / 2, 1)
    (x1, y1), (x2, y2) = (
        (centre + sign * scale * CANVAS_PX * 0.55).astype(int).clip(0, len(image)) for sign in (-1, 1)
    )
    if x1 == x2 or y1 == y2:
        return
    pixels, shadow, local = sprite.pixels, sprite.shadow, matrix - [[0, 0, x1], [0, 0, y1]]
    while scale < 0.55:  # a bilinear warp alone would alias
        pixels, shadow = (cv2.resize(a, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA) for a in (pixels, shadow))
        local, scale = local @ [[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]], 2 * scale
    pixels, shadow = (cv2.warpAffine(layer, local, (x2 - x1, y2 - y1)) for layer in (pixels, shadow))
    opacity = cv2.extractChannel(pixels, 3)
    through = cv2.multiply(255 - opacity, 255 - cv2.convertScaleAbs(shadow, alpha=darkness), scale=1 / 255)
    behind = cv2.multiply(image[y1:y2, x1:x2], cv2.cvtColor(through, cv2.COLOR_GRAY2BGR), scale=1 / 255)
    image[y1:y2, x1:x2] = cv2.add(behind, cv2.cvtColor(pixels, cv2.COLOR_BGRA2BGR))
    owner[y1:y2, x1:x2][opacity > 127] = number


def tint(table: np.ndarray, sprite: Sprite, rng: Generator) -> None:
    """Give the table nearly the sprite's mean colour, and keep its pattern."""
    *colour, opacity = cv2.mean(sprite.pixels)
    wanted = 255 * np.array(colour) / opacity * rng.uniform(0.8, 1.2) * rng.normal(1, 0.04, 3)
    cv2.transform(table, np.diag(wanted / (np.array(cv2.mean(table)[:3]) + 1)), table)


def bounds(points: np.ndarray) -> np.ndarray:
    return np.r_[points.min(axis=0), points.max(axis=0)]


def similarity(rng: Generator, scale: float, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """A random turn and a scaling that take `source` to `target`."""
    matrix = cv2.getRotationMatrix2D(source.tolist(), rng.uniform(0, 360), scale)
    matrix[:, 2] += target - source
    return matrix
