"""The textbook interaction matrix of image points."""

import numpy as np


def interaction_matrix(plane: np.ndarray, depths: np.ndarray) -> np.ndarray:
    """From the camera's twist, in its own frame, to the motion (..., 2n, 6) of n points on the unit-depth plane."""
    x, y, near, zero = plane[..., 0], plane[..., 1], 1 / depths, np.zeros_like(depths)
    rows = [-near, zero, x * near, x * y, -1 - x**2, y, zero, -near, y * near, 1 + y**2, -x * y, -x]
    return np.stack(rows, axis=-1).reshape(*plane.shape[:-2], -1, 6)
