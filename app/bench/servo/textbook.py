"""The baseline: textbook image-based servoing, handed the true calibration and the true depths."""

from dataclasses import dataclass

import numpy as np

from app.bench.servo.cells import Approach
from servo.geometry.interaction import interaction_matrix
from servo.geometry.kinematics import arm_model


@dataclass(frozen=True)
class Gains:
    near: float  # a second, at the goal
    far: float
    averaged: bool  # the mean of the present and the goal interaction matrices, in place of the present one

    def at(self, distance: float) -> float:
        return self.far + (self.near - self.far) * np.exp(-8 * distance)


SETTINGS = (Gains(3, 3, False), Gains(4, 4, False), Gains(3, 3, True), Gains(5, 5, True), Gains(6, 2.5, True))


class Textbook:
    """It has no test of convergence, so it is judged on the truth alone."""

    converged = True
    guard_action = None

    def __init__(self, gains: Gains, goal: np.ndarray, attempt: Approach) -> None:
        self._gains, self._attempt, self._arm = gains, attempt, arm_model(attempt.suite.arm)
        self._goal = self._on_plane(goal)
        self._at_goal = interaction_matrix(self._goal, attempt.depths(self._arm.forward_kinematics(attempt.q_goal)))
        self._velocity = np.zeros(6)

    def step(self, now: float, q: np.ndarray, captured_at: float, points: np.ndarray | None) -> np.ndarray:
        if points is None:
            return self._velocity
        flange, jacobian = self._arm.flange_and_jacobian(q)
        present = self._on_plane(points)
        matrix = interaction_matrix(present, self._attempt.depths(flange, now))
        if self._gains.averaged:
            matrix = (matrix + self._at_goal) / 2
        dof, move = 3 if self._attempt.suite.target == "cap" else 6, np.zeros(6)
        move[:dof] = np.linalg.lstsq(matrix[:, :dof], (self._goal - present).ravel(), rcond=None)[0]
        eye = flange @ self._attempt.camera.mount
        linear, angular = self._gains.at(np.abs(move).max()) * move.reshape(2, 3) @ eye[:3, :3].T
        twist = np.concatenate([linear + np.cross(angular, flange[:3, 3] - eye[:3, 3]), angular])
        self._velocity = np.linalg.solve(jacobian, twist)
        return self._velocity

    def _on_plane(self, pixels: np.ndarray) -> np.ndarray:
        camera = self._attempt.camera
        return camera.rays(np.linalg.inv(camera.mount), pixels)[1][:, :2]
