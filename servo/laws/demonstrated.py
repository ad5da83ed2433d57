"""Follows a shown route in the joints and in the image at once (Chan, Croft and Little, equations 13 and 14).

Each is weighted by its inverse covariance. So the arm holds to the route where the demonstrations agreed, and to the
image near the cap, where they all saw the same. The braking law then finishes the move.
"""

import daqp
import numpy as np

from servo.demonstration.corridor import view
from servo.interfaces import Estimate, PredictedState, Task
from servo.laws.braking import BrakingLaw

_AHEAD = 0.035  # m by which the place aimed at leads the arm. A corner is cut by about a fifth of this.
_LEVER = 0.2  # m that a radian counts as
_TIME_TO_AIM = 0.14  # s
_JOINT_WIDTH, _FLANGE_WIDTH = 3.0, 2.0  # standard deviations by which each may leave its mean
_BORDER = 0.04  # of the image, kept free of the cap where the joints' limits allow it
_MAX_STATIONS_A_STEP = 3.0
_HARD, _SOFT = 0, 8


class DemonstratedLaw:
    def __init__(self, task: Task) -> None:
        if task.corridor is None or not task.shape.is_round:
            raise ValueError("following a shown route is for caps, and needs demonstrations")
        self._task, self._corridor, self._finish = task, task.corridor, BrakingLaw(task)
        self._joint_weights = np.linalg.inv(task.corridor.joint_spread)
        self._view_weights = np.linalg.inv(task.corridor.view_spread)
        self._places = task.arm.path(task.corridor.joints)
        self._place_spread = task.corridor.place_spread(task.arm)
        self._spacing = float(np.linalg.norm(np.diff(self._places, axis=0), axis=1).mean())
        self._station = 0.0

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        if predicted.afresh:
            self._station = float(np.linalg.norm(self._places - predicted.flange[:3, 3], axis=1).argmin())
        if self._station >= len(self._places) - 1:
            return self._finish.twist(predicted, estimate)
        jacobian = self._task.arm.flange_and_jacobian(predicted.q)[1]
        move = jacobian @ self._aim(round(self._station), predicted, estimate, jacobian)
        lead = np.linalg.norm(move * np.repeat([1, _LEVER], 3))
        self._station += float(np.clip((_AHEAD - lead) / self._spacing, 0, _MAX_STATIONS_A_STEP))
        return move / _TIME_TO_AIM

    def _aim(self, station: int, predicted: PredictedState, estimate: Estimate, jacobian: np.ndarray) -> np.ndarray:
        """The joint move with the least weighted error at this station, within the corridor and the field of view."""
        corridor, (seen, slopes) = self._corridor, view(estimate.pixels, predicted.goal)
        pixel_slopes = estimate.jacobian @ jacobian
        slopes, to_mean = slopes @ pixel_slopes, corridor.joints[station] - predicted.q
        joint_weights, weighted_slopes = self._joint_weights[station], slopes.T @ self._view_weights[station]
        hessian = joint_weights + weighted_slopes @ slopes
        gradient = -joint_weights @ to_mean - weighted_slopes @ (corridor.views[station] - seen)
        middle = np.r_[to_mean, self._places[station] - predicted.flange[:3, 3]]
        width = np.r_[
            _JOINT_WIDTH * np.sqrt(corridor.joint_spread[station].diagonal()),
            _FLANGE_WIDTH * self._place_spread[station],
        ]
        size, pixels = np.tile(self._task.image_size, 4), estimate.pixels.ravel()
        upper = np.r_[middle + width, (1 - _BORDER) * size - pixels]
        lower = np.r_[middle - width, _BORDER * size - pixels]
        kinds = np.repeat([_HARD, _SOFT], [9, 8]).astype(np.intc)
        move, _, solved, _ = daqp.solve(hessian, gradient, np.vstack([jacobian[:3], pixel_slopes]), upper, lower, kinds)
        return np.asarray(move) if solved > 0 else to_mean
