"""The default guard: for each axis of the image, a Q-network chooses what to do about the point nearest a border."""

import math

import numpy as np

from servo.guards.border_world import ACTIONS, CELLS_ACROSS, DANGER_CELLS, SLOWEST_DRIFT, TICK, observe
from servo.guards.world import QNetwork
from servo.interfaces import Estimate, PredictedState, Task, least_squares

FILE = "servo-guard.npz"
_SAFE_CELLS = DANGER_CELLS + 1
_OUTWARD = np.array([-1.0, -1.0, 1.0, 1.0])  # the sign of a pixel's motion towards the left, top, right and bottom
_BORDERS = np.arange(4)
_GROWING = 0.5  # cells a tick


class NoGuard:
    """Leaves the law alone. Its safe area is the default guard's, so that both are taught the same goals."""

    def __init__(self, task: Task) -> None:
        self._task, self._cell = task, min(task.image_size) / CELLS_ACROSS

    @property
    def safe_area(self) -> tuple[float, float, float, float]:
        (width, height), margin = self._task.image_size, _SAFE_CELLS * self._cell
        return margin, margin, width - 1 - margin, height - 1 - margin

    def correct(
        self, predicted: PredictedState, estimate: Estimate, twist: np.ndarray
    ) -> tuple[np.ndarray, str | None]:
        return twist, None


class BorderGuard(NoGuard):
    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self._network = QNetwork.load(task.weights / FILE)

    def correct(
        self, predicted: PredictedState, estimate: Estimate, twist: np.ndarray
    ) -> tuple[np.ndarray, str | None]:
        gaps, drifts = self._threats(predicted, estimate, twist)
        points = (gaps - np.maximum(drifts, 0)).argmin(0)
        gap, drift = gaps[points, _BORDERS].tolist(), drifts[points, _BORDERS].tolist()
        borders = [min(axis, axis + 2, key=lambda border: gap[border] - max(drift[border], 0)) for axis in (0, 1)]
        states = [
            (gap[near], gap[near - 2], math.ceil(drift[near]) - SLOWEST_DRIFT, drift[near] + drift[near - 2] > _GROWING)
            for near in borders
        ]
        choices = self._network.greedy(observe(np.array(states)))
        if not choices.any():
            return twist, None

        actions = [ACTIONS[choice] for choice in choices]
        corrected = np.zeros(6) if any(action.pauses for action in actions) else twist.copy()
        if any(action.shrinks for action in actions):
            corrected += self._backing_off(estimate, corrected)
        # Slide the whole target by as much as its worst point is too fast. The Jacobian says which way that is.
        slide, outward = np.zeros(2), self._outward(estimate, corrected)
        for axis, (border, action) in enumerate(zip(borders, actions, strict=True)):
            level = gaps[:, border] <= gaps[points[border], border] + 1
            excess = outward[level, border].max() - action.outward * self._cell / TICK
            slide[axis] = -_OUTWARD[border] * max(excess, 0.0)
        if slide.any():
            corrected[:3] += least_squares(estimate.jacobian[:, :3], np.tile(slide, 4))
        if np.array_equal(corrected, twist):
            return twist, None
        return corrected, max(actions, key=lambda action: action.cost).name

    def _threats(
        self, predicted: PredictedState, estimate: Estimate, twist: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """For each point and border (4, 4): the gap that braking now would leave, and the law's drift towards it."""
        task, relative = self._task, predicted.twist - estimate.target_twist
        # A goal outside the safe area moves that border out, or the guard would fight the law for ever.
        allowance = np.maximum(_SAFE_CELLS * self._cell - task.gaps(predicted.goal).min(0), 0)
        stopping = np.abs(predicted.to_joints @ relative).max() / task.limits.joint_acceleration
        overrun = np.maximum(self._outward(estimate, relative), 0) * (stopping / 2 + predicted.period)
        gaps = (task.gaps(estimate.pixels) - overrun + allowance) / self._cell
        drifts = self._outward(estimate, twist) * (TICK / self._cell)
        if estimate.route is None:
            return gaps, drifts
        # Heading for a border is no threat if the route turns away, or ends, short of the danger zone.
        closest = (task.gaps(estimate.route).min(0) + allowance) / self._cell
        clear = closest >= DANGER_CELLS
        return np.where(clear, np.maximum(gaps, closest), gaps), np.where(clear, np.minimum(drifts, 0), drifts)

    def _backing_off(self, estimate: Estimate, twist: np.ndarray) -> np.ndarray:
        """The retreat that, added to `twist`, brings the target's ends in by a cell a tick."""
        spokes = estimate.pixels - estimate.pixels.mean(0)
        flow = (estimate.jacobian @ twist).reshape(4, 2)
        extent = np.ptp(estimate.pixels, axis=0)
        growth = (np.ptp(estimate.pixels + TICK * flow, axis=0) - extent + 2 * self._cell) / extent / TICK
        retreat = least_squares(estimate.jacobian[:, :3], -max(growth.max(), 0.0) * spokes.ravel())
        return np.concatenate([retreat, np.zeros(3)])

    @staticmethod
    def _outward(estimate: Estimate, twist: np.ndarray) -> np.ndarray:
        """Each point's speed (4, 4) towards each border, in pixels a second."""
        flow = (estimate.jacobian @ twist).reshape(4, 2)
        return np.concatenate([-flow, flow], axis=1)
