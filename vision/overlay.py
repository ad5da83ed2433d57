"""Draws caps onto a picture, for a person to check."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.cap import Cap, label_of

UPRIGHT_BGR, OTHER_BGR, KEYPOINT_BGR = (80, 220, 60), (0, 160, 255), (255, 60, 255)


def annotated(image: np.ndarray, caps: Sequence[Cap]) -> np.ndarray:
    """Return a copy with a box and a confidence on each cap: green with keypoints if it is upright, else orange."""
    image = image.copy()
    weight = max(1, round(max(image.shape) / 700))
    for cap in caps:
        colour = UPRIGHT_BGR if cap.upright else OTHER_BGR
        x1, y1, x2, y2 = (round(value) for value in cap.box)
        cv2.rectangle(image, (x1, y1), (x2, y2), colour, weight)
        corner = (x1, max(y1 - 4 * weight, 12 * weight))
        cv2.putText(
            image,
            f"{cap.confidence:.2f} {label_of(cap)}",
            corner,
            cv2.FONT_HERSHEY_SIMPLEX,
            0.45 * weight,
            colour,
            weight,
        )
        for u, v in cap.keypoints if cap.upright else ():
            cv2.circle(image, (round(u), round(v)), 2 * weight, KEYPOINT_BGR, cv2.FILLED, cv2.LINE_AA)
    return image
