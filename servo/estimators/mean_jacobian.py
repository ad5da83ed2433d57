"""The image Jacobian averaged over the way to the goal.

Along a straight move the pixels change by the mean Jacobian times the move, exactly. So the mean's pseudo-inverse,
applied to the pixel error, points straight at the goal and says how far it is, where the present Jacobian's would
set off on a curve.
"""

import math

import numpy as np

from servo.geometry.kinematics import displaced, pose_error
from servo.geometry.rotations import pose, rotation_matrix
from servo.geometry.scene import Scene
from servo.interfaces import Estimate, PredictedState, least_squares

# Three-point Gauss-Legendre quadrature on [0, 1].
_NODES = (0.5 - math.sqrt(0.15), 0.5, 0.5 + math.sqrt(0.15))
_WEIGHTS = np.array([5, 8, 5]) / 18
# The quartic through the present view, the three nodes and the goal view, sampled finely.
_BETWEEN = np.vander(np.linspace(0, 1, 25), 5) @ np.linalg.inv(np.vander([0, *_NODES, 1]))
_FIRST_ITERATIONS = 8
_MAX_STRIDE = 0.2  # rad, or shares of the distance to the target


class MeanJacobian:
    def __init__(self) -> None:
        # The camera at the goal, in the target's frame and in units of its size, where learning hardly moves it.
        self._eye: np.ndarray | None = None
        self._goal = np.full((4, 2), np.inf)
        self.end = np.eye(4)  # the flange's pose at the goal, as of the last outlook

    def estimate(self, scene: Scene, predicted: PredictedState, noise_px: float) -> Estimate:
        if (
            self._eye is None
            or np.abs(predicted.goal - self._goal).max() > scene.shape.similarity_fit(predicted.goal)[1] / 2
        ):
            self._eye = self._find_eye(scene, predicted)
        self._goal = predicted.goal
        end = self.end = self._flange_at(self._eye, scene, predicted)
        move = pose_error(end, predicted.flange)
        stations = [predicted.flange, *(displaced(predicted.flange, node * move) for node in _NODES), end]
        pixels, jacobians = scene.views(np.array(stations))
        self._eye = self._refined(end, pixels[-1], jacobians[-1], scene, predicted)
        return Estimate(
            pixels=pixels[0].reshape(4, 2),
            jacobian=jacobians[0],
            error=pixels[0] - predicted.goal.ravel(),
            error_jacobian=(_WEIGHTS @ jacobians[1:-1].reshape(3, -1)).reshape(8, 6),
            noise_px=noise_px,
            target_twist=np.concatenate([scene.velocity, np.zeros(3)]),
            scene=scene,
            route=(_BETWEEN @ pixels).reshape(-1, 4, 2),
        )

    def _find_eye(self, scene: Scene, predicted: PredictedState) -> np.ndarray:
        """Start square on to the target, and let Gauss-Newton find the tilt."""
        pixel, apparent, roll = scene.shape.similarity_fit(predicted.goal)
        rotation = rotation_matrix(np.array([0, 0, -roll]))
        if predicted.turn is not None:
            rotation = scene.target[:3, :3].T @ predicted.flange[:3, :3] @ scene.camera.mount[:3, :3]
        eye = pose(rotation, -rotation @ np.append(pixel - scene.camera.centre, scene.camera.focal) / apparent)
        for _ in range(_FIRST_ITERATIONS if predicted.turn is None else 1):
            end = self._flange_at(eye, scene, predicted)
            pixels, jacobians = scene.views(end[None])
            eye = self._refined(end, pixels[0], jacobians[0], scene, predicted)
        return eye

    @staticmethod
    def _flange_at(eye: np.ndarray, scene: Scene, predicted: PredictedState) -> np.ndarray:
        mount, target = scene.camera.mount, scene.target
        if predicted.turn is None:
            rotation = target[:3, :3] @ eye[:3, :3] @ mount[:3, :3].T
        else:
            rotation = rotation_matrix(predicted.turn) @ predicted.flange[:3, :3]
        return pose(rotation, target[:3, 3] + scene.size * target[:3, :3] @ eye[:3, 3] - rotation @ mount[:3, 3])

    @staticmethod
    def _refined(
        end: np.ndarray, pixels: np.ndarray, jacobian: np.ndarray, scene: Scene, predicted: PredictedState
    ) -> np.ndarray:
        """The camera at the goal after one Gauss-Newton step from the flange pose `end`."""
        dof, stride = 6 if predicted.turn is None else 3, np.zeros(6)
        stride[:dof] = least_squares(jacobian[:, :dof], predicted.goal.ravel() - pixels)
        distance = math.dist(end[:3, 3], scene.target[:3, 3])
        stride /= max(1.0, max(math.hypot(*stride[:3]) / distance, math.hypot(*stride[3:])) / _MAX_STRIDE)
        eye, to_target = displaced(end, stride) @ scene.camera.mount, scene.target[:3, :3].T
        return pose(to_target @ eye[:3, :3], to_target @ (eye[:3, 3] - scene.target[:3, 3]) / scene.size)
