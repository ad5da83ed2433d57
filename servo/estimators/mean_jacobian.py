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
from servo.interfaces import Moment, Outlook, least_squares

# Three-point Gauss-Legendre quadrature on [0, 1].
_NODES = (0.5 - math.sqrt(0.15), 0.5, 0.5 + math.sqrt(0.15))
_WEIGHTS = np.array([5, 8, 5]) / 18
# The quartic through the present view, the three nodes and the goal view, sampled finely.
_BETWEEN = np.vander(np.linspace(0, 1, 25), 5) @ np.linalg.inv(np.vander([0, *_NODES, 1]))
_FIRST_ITERATIONS = 8
_LONGEST_STRIDE = 0.2  # rad, or shares of the distance to the target


class Route:
    def __init__(self) -> None:
        # The camera at the goal, in the target's frame and in units of its size, where learning hardly moves it.
        self._eye: np.ndarray | None = None
        self._goal = np.full((4, 2), np.inf)
        self.end = np.eye(4)  # the flange's pose at the goal, as of the last outlook

    def outlook(self, scene: Scene, moment: Moment, noise_px: float) -> Outlook:
        if self._eye is None or np.abs(moment.goal - self._goal).max() > scene.shape.likeness(moment.goal)[1] / 2:
            self._eye = self._find_eye(scene, moment)
        self._goal = moment.goal
        end = self.end = self._flange_at(self._eye, scene, moment)
        move = pose_error(end, moment.flange)
        stations = [moment.flange, *(displaced(moment.flange, node * move) for node in _NODES), end]
        pixels, jacobians = scene.views(np.array(stations))
        self._eye = self._refined(end, pixels[-1], jacobians[-1], scene, moment)
        return Outlook(
            pixels=pixels[0].reshape(4, 2),
            jacobian=jacobians[0],
            error=pixels[0] - moment.goal.ravel(),
            error_jacobian=(_WEIGHTS @ jacobians[1:-1].reshape(3, -1)).reshape(8, 6),
            noise_px=noise_px,
            target_twist=np.concatenate([scene.velocity, np.zeros(3)]),
            scene=scene,
            route=(_BETWEEN @ pixels).reshape(-1, 4, 2),
        )

    def _find_eye(self, scene: Scene, moment: Moment) -> np.ndarray:
        """Start square on to the target, and let Gauss-Newton find the tilt."""
        pixel, apparent, roll = scene.shape.likeness(moment.goal)
        rotation = rotation_matrix(np.array([0, 0, -roll]))
        if moment.turn is not None:
            rotation = scene.target[:3, :3].T @ moment.flange[:3, :3] @ scene.camera.mount[:3, :3]
        eye = pose(rotation, -rotation @ np.append(pixel - scene.camera.centre, scene.camera.focal) / apparent)
        for _ in range(_FIRST_ITERATIONS if moment.turn is None else 1):
            end = self._flange_at(eye, scene, moment)
            pixels, jacobians = scene.views(end[None])
            eye = self._refined(end, pixels[0], jacobians[0], scene, moment)
        return eye

    @staticmethod
    def _flange_at(eye: np.ndarray, scene: Scene, moment: Moment) -> np.ndarray:
        mount, target = scene.camera.mount, scene.target
        if moment.turn is None:
            rotation = target[:3, :3] @ eye[:3, :3] @ mount[:3, :3].T
        else:
            rotation = rotation_matrix(moment.turn) @ moment.flange[:3, :3]
        return pose(rotation, target[:3, 3] + scene.size * target[:3, :3] @ eye[:3, 3] - rotation @ mount[:3, 3])

    @staticmethod
    def _refined(end: np.ndarray, pixels: np.ndarray, jacobian: np.ndarray, scene: Scene, moment: Moment) -> np.ndarray:
        """The camera at the goal after one Gauss-Newton step from the flange pose `end`."""
        freedoms, stride = 6 if moment.turn is None else 3, np.zeros(6)
        stride[:freedoms] = least_squares(jacobian[:, :freedoms], moment.goal.ravel() - pixels)
        distance = math.dist(end[:3, 3], scene.target[:3, 3])
        stride /= max(1.0, max(math.hypot(*stride[:3]) / distance, math.hypot(*stride[3:])) / _LONGEST_STRIDE)
        eye, to_target = displaced(end, stride) @ scene.camera.mount, scene.target[:3, :3].T
        return pose(to_target @ eye[:3, :3], to_target @ (eye[:3, 3] - scene.target[:3, 3]) / scene.size)
