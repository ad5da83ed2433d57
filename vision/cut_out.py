"""A part, cut out of its picture at a fixed size, as the appearance network takes it."""

import cv2
import numpy as np

from vision.frame import PADDING_GREY, resized

CUT_OUT_PX, PART_PX = 112, 80
"""The side of a cut-out, and the width of the part in it. The rest shows its shadow and what it lies on."""


def cut_out(image: np.ndarray, box: np.ndarray) -> np.ndarray:
    """Return the cut-out of whatever fills this x1, y1, x2, y2 box."""
    width_px = float((box[2:] - box[:2]).max())
    return square_around(image, (box[:2] + box[2:]) / 2, width_px * CUT_OUT_PX / PART_PX, CUT_OUT_PX)[0]


def square_around(
    image: np.ndarray, centre: np.ndarray, span_px: float, side_px: int
) -> tuple[np.ndarray, float, np.ndarray]:
    """Return `span_px` of the image scaled to a square of `side_px`, its scale, and where it begins in the image."""
    half = max(2, round(span_px / 2))
    corner, scale = np.round(centre).astype(int) - half, side_px / (2 * half)
    (x1, y1), (x2, y2) = np.maximum(corner, 0), np.minimum(corner + 2 * half, image.shape[1::-1])
    if x1 >= x2 or y1 >= y2:
        return np.full((side_px, side_px, 3), PADDING_GREY, np.uint8), scale, corner
    (left, top), (right, bottom) = (x1, y1) - corner, corner + 2 * half - (x2, y2)
    crop = cv2.copyMakeBorder(image[y1:y2, x1:x2], top, bottom, left, right, 0, value=(PADDING_GREY,) * 3)
    return resized(crop, scale)[:side_px, :side_px], scale, corner
