"""Has the camera been knocked? Is the target moving? Usually not, and assuming not gives a much sharper estimate.

The filter always allows for both. Conditioning its belief on either being zero gives what a filter without that
unknown would have found, and the distance from zero says how well that filter would have fitted. So one filter does
the work of four.
"""

import numpy as np

from servo.estimators.scene_state import SHIFT, VELOCITY

_UNKNOWNS = np.r_[SHIFT, VELOCITY]
_PENALTY = 14.0  # of admitting either: chi-squared with 3 freedoms passes this by chance once in 300
_HELD_AT_ZERO = np.array([[1, 1], [1, 0], [0, 1], [0, 0]]).repeat(3, axis=1)
_MASKS = _HELD_AT_ZERO[:, :, None] * _HELD_AT_ZERO[:, None, :]
_FILLERS = np.eye(6) * (1 - _MASKS)
_PENALTIES = _PENALTY * np.array([0, 1, 1, 2])


def model_average(mean: np.ndarray, covariance: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The four conditioned beliefs, each weighted by its fit less the price of its unknowns."""
    cross, unknowns = covariance[:, _UNKNOWNS], mean[_UNKNOWNS]
    inverses = np.linalg.inv(cross[_UNKNOWNS] * _MASKS + _FILLERS) * _MASKS
    costs = inverses @ unknowns @ unknowns + _PENALTIES
    shares = np.exp((costs.min() - costs) / 2)
    gain = cross @ (shares @ inverses.reshape(4, 36)).reshape(6, 6) / shares.sum()
    return mean - gain @ unknowns, covariance - gain @ cross.T
