"""The law of "Adaptive visual servoing with an uncalibrated camera using extreme learning machine and Q-leaning".

An extreme learning machine stands in for the interaction matrix's pseudo-inverse, and each of the camera's six
freedoms has its own gain, from a table found by Q-learning. All here is in the camera frame, at unit depth.
"""

from dataclasses import dataclass

import numpy as np

from servo import learned
from servo.interfaces import Estimate, PredictedState, Task

FILE, GAINS_FILE = "servo-elm.npz", "servo-gains.npz"
GAINS = np.array([2.0, 4.0, 6.0, 9.0])  # the actions, a second
ERROR_LEVELS = 0.001 * 2.0 ** np.arange(1, 9)  # the states' bounds, in focal lengths
# The power of the target's apparent size by which each row of a marker's and a cap's pseudo-inverse shrinks.
_ORDERS = {6: np.array([2, 2, 1, 2, 2, 1]), 3: np.array([1, 1, 1])}


@dataclass(frozen=True, eq=False)
class Machine:
    """One hidden layer that is random and fixed, and a linear read-out."""

    weights: np.ndarray
    biases: np.ndarray
    readout: np.ndarray  # (hidden, freedoms * 8)

    def hidden(self, points: np.ndarray) -> np.ndarray:
        """The hidden layer for upright keypoints (n, 4), each a complex number x + iy."""
        centre, side = points.mean(1, keepdims=True), side_of(points)
        where = np.concatenate([3 * centre, (points - centre) / abs(side)], axis=1).view(float)
        return np.tanh(np.concatenate([where, 8 * abs(side)], axis=1) @ self.weights + self.biases)

    def row_scales(self, points: np.ndarray) -> np.ndarray:
        return abs(side_of(points))[:, :, None] ** -_ORDERS[self.readout.shape[1] // 8][:, None]

    def move(self, points: np.ndarray, goal: np.ndarray) -> np.ndarray:
        """The camera's moves (n, 6) that, to first order, take `points` to `goal`."""
        # Rolling the camera rolls the answer, so only upright views need learning.
        roll = side_of(points) / abs(side_of(points))
        upright = points / roll
        inverse = (self.hidden(upright) @ self.readout).reshape(len(points), -1, 8) * self.row_scales(upright)
        move = np.zeros((len(points), 6))
        move[:, : inverse.shape[1]] = (inverse @ ((goal - points) / roll).view(float)[:, :, None])[:, :, 0]
        for x in (0, 3):
            turned = (move[:, x] + 1j * move[:, x + 1]) * roll[:, 0]
            move[:, x], move[:, x + 1] = turned.real, turned.imag
        return move


def side_of(points: np.ndarray) -> np.ndarray:
    """The mean (n, 1) of the four sides, each turned back by its quarter turns: the view's size and roll."""
    return (points @ np.array([-1 + 1j, 1 + 1j, 1 - 1j, -1 - 1j]) / 4)[:, None]


def error_level(points: np.ndarray, goal: np.ndarray) -> np.ndarray:
    return np.searchsorted(ERROR_LEVELS, abs(goal - points).max(1))


class ElmLaw:
    def __init__(self, task: Task, fixed_gain: float | None = None) -> None:
        arrays, kind = learned.load(task.weights / FILE), "cap" if task.shape.is_round else "marker"
        self._machine = Machine(*(arrays[f"{kind}_{part}"] for part in ("weights", "biases", "readout")))
        self._gains = GAINS[learned.load(task.weights / GAINS_FILE)["values"].argmax(-1)]  # by level and freedom
        if fixed_gain is not None:
            self._gains[:] = fixed_gain
        (ax, ay), (bx, by) = task.shape.template[:2]
        self._clockwise = slice(None, None, 1 if ax * by > ay * bx else -1)

    def twist(self, predicted: PredictedState, estimate: Estimate) -> np.ndarray:
        scene = estimate.scene
        if scene is None:
            raise ValueError("the ELM law works in the camera's frame, so it needs an estimator that finds the camera")
        points, goal = (
            ((pixels[self._clockwise] - scene.camera.centre) @ [1, 1j] / scene.camera.focal)[None]
            for pixels in (estimate.pixels, predicted.goal)
        )
        gains = self._gains[error_level(points, goal)[0]]
        eye = predicted.flange @ scene.camera.mount
        linear, angular = (gains * self._machine.move(points, goal)[0]).reshape(2, 3) @ eye[:3, :3].T
        if predicted.turn is not None:
            angular = gains[3:].mean() * predicted.turn
        depth = (scene.target[:3, 3] - eye[:3, 3]) @ eye[:3, 2]
        return np.concatenate([depth * linear + np.cross(angular, predicted.flange[:3, 3] - eye[:3, 3]), angular])
