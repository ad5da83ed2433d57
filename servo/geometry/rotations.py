"""Rotations for the control loop, where scipy's `Rotation` costs ten times as much a call."""

import math

import numpy as np

_IDENTITY = np.eye(3)
_GENERATORS = np.cross(_IDENTITY, _IDENTITY[:, None]).reshape(3, 9)


def rotation_matrix(vector: np.ndarray) -> np.ndarray:
    """Return the matrix (3, 3) of a rotation vector in rad, by Rodrigues' formula."""
    x, y, z = vector.tolist()
    angle = math.hypot(x, y, z)
    if angle < 1e-12:
        return np.eye(3)
    x, y, z, c, s = x / angle, y / angle, z / angle, math.cos(angle), math.sin(angle)
    k = 1 - c
    return np.array(
        [
            [c + k * x * x, k * x * y - s * z, k * x * z + s * y],
            [k * x * y + s * z, c + k * y * y, k * y * z - s * x],
            [k * x * z - s * y, k * y * z + s * x, c + k * z * z],
        ]
    )


def rotation_vector(matrix: np.ndarray) -> np.ndarray:
    """Return the rotation vector of a matrix (3, 3), with an angle of at most pi."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrix.tolist()
    # Each row is the unit quaternion times four of one of its components: the largest is the best conditioned.
    scaled = (
        (1 + xx + yy + zz, zy - yz, xz - zx, yx - xy),
        (zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx),
        (xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy),
        (yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz),
    )
    w, x, y, z = scaled[max(range(4), key=lambda row: scaled[row][row])]
    sine = math.hypot(x, y, z)
    gain = math.copysign(2 * math.atan2(sine, abs(w)) / sine, w) if sine else 0.0
    return np.array([gain * x, gain * y, gain * z])


def cross_matrices(vectors: np.ndarray) -> np.ndarray:
    """Return for each v (..., 3) the matrix (..., 3, 3) that takes w to v × w."""
    return (vectors @ _GENERATORS).reshape(*vectors.shape, 3)


def cayley(vectors: np.ndarray) -> np.ndarray:
    """Rotations (..., 3, 3) from vectors (..., 3): rotation vectors to second order, and cheap in bulk."""
    cross = cross_matrices(vectors)
    return _IDENTITY + (cross + cross @ cross / 2) / (1 + (vectors * vectors).sum(-1) / 4)[..., None, None]


def pose(rotation: np.ndarray, position: np.ndarray) -> np.ndarray:
    matrix = np.zeros((4, 4))
    matrix[:3, :3], matrix[:3, 3], matrix[3, 3] = rotation, position, 1.0
    return matrix
