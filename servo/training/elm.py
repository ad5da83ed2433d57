"""Fits an extreme learning machine to the interaction matrix's pseudo-inverse, by one ridge regression."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from servo.geometry.interaction import interaction_matrix
from servo.laws.elm import Machine, side_of

_SAMPLES = 20000
_SPREAD = 0.2  # of the hidden weights; small, so that the fit smooths over the poses where the matrix loses rank
_RIDGE = 1e-9
SQUARE = np.array([[-1.0, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])


def train_machine(dof: int, hidden: int, rng: np.random.Generator) -> Machine:
    """A machine for a marker (six freedoms) or a cap (three, with the depth of its centre for all its keypoints)."""
    tilt, size = (0.7, (0.04, 0.25)) if dof == 6 else (0.5, (0.01, 0.15))
    axes = np.c_[rng.uniform(-tilt, tilt, (_SAMPLES, 2)), np.zeros(_SAMPLES)]
    corners = SQUARE @ Rotation.from_rotvec(axes).as_matrix().transpose(0, 2, 1)
    corners *= rng.uniform(*size, (_SAMPLES, 1, 1))
    corners += np.c_[rng.uniform(-0.6, 0.6, (_SAMPLES, 2)), np.ones(_SAMPLES)][:, None]
    points = corners[..., :2] @ [1, 1j] / corners[..., 2]
    points += 0.004 * abs(side_of(points)) * rng.normal(size=(_SAMPLES, 8)).view(complex)  # a lens is never quite known
    points /= side_of(points) / abs(side_of(points))

    depths = corners[..., 2] if dof == 6 else np.ones((_SAMPLES, 4))
    inverse = np.linalg.pinv(interaction_matrix(points.view(float).reshape(-1, 4, 2), depths)[..., :dof])
    weights, biases = rng.normal(0, _SPREAD, (11, hidden)), rng.normal(0, 0.5, hidden)
    machine = Machine(weights, biases, np.zeros((hidden, 8 * dof)))
    layer, wanted = machine.hidden(points), (inverse / machine.row_scales(points)).reshape(_SAMPLES, -1)
    readout = np.linalg.solve(layer.T @ layer + _RIDGE * _SAMPLES * np.eye(hidden), layer.T @ wanted)
    return replace(machine, readout=readout)
