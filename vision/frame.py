"""One picture from a camera, a video or a recording."""

from dataclasses import dataclass

import cv2
import numpy as np

PADDING_GREY = 114


@dataclass(frozen=True, eq=False)
class Frame:
    """`image` is BGR uint8. `captured_at` is in seconds. `depth`, where there is one, is in metres."""

    image: np.ndarray
    captured_at: float
    number: int = 0
    depth: np.ndarray | None = None


def resized(image: np.ndarray, scale: float) -> np.ndarray:
    """Return the image scaled about its outer corner, without aliasing."""
    while scale <= 0.5 and min(image.shape[:2]) > 1:  # halving has a fast path, which other ratios of INTER_AREA lack
        image, scale = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 2 * scale
    return cv2.resize(image, None, fx=max(scale, 1 / image.shape[1]), fy=max(scale, 1 / image.shape[0]))
