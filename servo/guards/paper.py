"""The guard as published (section 4 of the paper in `paper_world`): a fixed shift, added to the law's motion."""

import numpy as np

from servo.guards.paper_world import CELLS, MISSION_AREA, MOVES, in_mission_area, observe
from servo.guards.world import QNetwork
from servo.interfaces import Estimate, PredictedState, Task, least_squares

FILE = "servo-paper-guard.npz"
_SHIFT_SPEED = 0.6  # image heights a second; the paper gives none
_ROOM_AT_GOAL = 0.03  # image heights


class PaperGuard:
    def __init__(self, task: Task, safe_area: tuple[float, float, float, float] | None = None) -> None:
        self._task, self._network = task, QNetwork.load(task.weights / FILE)
        left, top, right, bottom = (np.tile(task.image_size, 2) * MISSION_AREA / CELLS).tolist()
        self.safe_area = safe_area or (left, top, right - 1, bottom - 1)

    def correct(
        self, predicted: PredictedState, estimate: Estimate, twist: np.ndarray
    ) -> tuple[np.ndarray, str | None]:
        cells = self._cells(estimate.pixels, predicted.goal)
        gaps = np.where(in_mission_area(cells), np.inf, self._task.gaps(estimate.pixels).min(1))
        nearest = int(gaps.argmin())
        name, move = list(MOVES.items())[int(self._network.greedy(observe(cells[nearest])))]
        if gaps[nearest] == np.inf or not any(move):
            return twist, None
        flow = np.tile(move, 4) * _SHIFT_SPEED * self._task.image_size[1]
        return twist + np.append(least_squares(estimate.jacobian[:, :3], flow), np.zeros(3)), name

    def _cells(self, pixels: np.ndarray, goal: np.ndarray) -> np.ndarray:
        """Equation 5, stretched so that the grid's mission area covers the safe area and the goal."""
        room = _ROOM_AT_GOAL * self._task.image_size[1]
        low = np.minimum(self.safe_area[:2], goal.min(0) - room)
        high = np.maximum(self.safe_area[2:], goal.max(0) + room)
        cells = [
            np.interp(
                pixels[:, axis],
                [min(low[axis], 0) - 1, low[axis], high[axis], max(high[axis], size) + 1],
                [0, *MISSION_AREA[axis::2], CELLS - 1e-9],
            )
            for axis, size in enumerate(self._task.image_size)
        ]
        return np.transpose(cells).astype(int)
