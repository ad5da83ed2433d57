"""The scene filter's state: its layout, its priors, and the pixels that it predicts.

The target is described by how it looked from an *anchor*, the flange pose of its first sighting. The pixels are then
linear in the state at the anchor, however little is known of the camera, and stray from linear only as fast as the
arm's motion teaches the rest. Stated in the base frame instead, the target would tie the filter in knots.
"""

import math
from dataclasses import dataclass

import numpy as np

from servo.geometry.camera import CameraModel
from servo.geometry.rotations import cayley, pose
from servo.geometry.scene import Scene
from servo.geometry.shapes import Shape

# The camera, which outlasts a target.
TURN = slice(0, 3)  # of the mount, from a reference rotation
OFFSET = slice(3, 6)  # of the mount, m
FOCAL = 6  # log px
CENTRE = slice(7, 9)
DISTORTION = 9
CLOCK = 10  # s from a frame's stamp to its true exposure
CAMERA = slice(0, 11)
# What starts afresh with each target.
SHIFT = slice(11, 14)  # a turn of the mount since the last target
PIXEL = slice(14, 16)  # of the target's centre from the anchor
APPARENT = 16  # log px of a half-axis from the anchor
SIZE = 17  # log m of a half-axis
TILT = slice(18, 21)  # of the target in the anchor's camera frame, from a reference rotation
DRIFT = slice(21, 24)  # m in the base frame since the anchor
VELOCITY = slice(24, 27)
STATES = 27

MOSTLY_LEVEL = np.array([1, 1, 0.05])  # how a target's velocity is spread: belts hardly climb
_CLOCK_SIGMA = 0.015


@dataclass(frozen=True, eq=False)
class CameraBelief:
    rotation: np.ndarray  # the reference for TURN
    mean: np.ndarray
    covariance: np.ndarray

    @staticmethod
    def about(camera: CameraModel, turn: float, offset: float, focal: float, centre: float) -> CameraBelief:
        """A belief with these standard deviations: radians, metres, and two shares of the focal length."""
        mean = [0, 0, 0, *camera.mount[:3, 3], math.log(camera.focal), *camera.centre, camera.distortion, 0]
        sigmas = [*[turn] * 3, *[offset] * 3, focal, *[centre * camera.focal] * 2, 0.05, _CLOCK_SIGMA]
        return CameraBelief(camera.mount[:3, :3], np.array(mean, float), np.diag(np.square(sigmas)))


@dataclass(frozen=True, eq=False)
class TargetGuess:
    size: float
    size_sigma: float  # as a share
    normal: np.ndarray  # in the base frame, away from the camera
    tilt_sigma: float
    speed_sigma: float


@dataclass(frozen=True, eq=False)
class Anchor:
    """The fixed references that give a state its meaning."""

    shape: Shape
    flange: np.ndarray
    mount_rotation: np.ndarray
    target_rotation: np.ndarray

    def pixels(self, states: np.ndarray, flanges: np.ndarray) -> np.ndarray:
        """The keypoints (n, 8) that states (n, STATES) predict from flange poses (n, 4, 4)."""
        mount, focal, size, rotation, position = self._unpack(states)
        basis = np.empty((len(states), 3, 3))
        basis[:, 0] = position + states[:, VELOCITY] * states[:, CLOCK, None] - flanges[:, :3, 3]
        basis[:, 1:] = size[:, None, None] * rotation.transpose(0, 2, 1)[:, :2]
        in_flange = basis @ flanges[:, :3, :3]
        in_flange[:, 0] -= states[:, OFFSET]
        lens = focal[:, None, None], states[:, None, CENTRE], states[:, DISTORTION, None, None]
        return self.shape.view(in_flange @ mount, *lens).reshape(-1, 8)

    def scene(self, state: np.ndarray) -> Scene:
        mount, focal, size, rotation, position = (part[0] for part in self._unpack(state[None]))
        camera = CameraModel(pose(mount, state[OFFSET]), float(focal), state[CENTRE], float(state[DISTORTION]))
        return Scene(camera, self.shape, pose(rotation, position), float(size), state[VELOCITY])

    def _unpack(self, states: np.ndarray) -> tuple[np.ndarray, ...]:
        """The mount's rotation, the focal length, and the target's size, rotation and position in the base frame."""
        turns = cayley(np.concatenate([states[:, TURN] + states[:, SHIFT], states[:, TILT]]))
        mount = self.mount_rotation @ turns[: len(states)]
        eye = self.flange[:3, :3] @ mount
        focal, apparent, size = np.exp(states.T[[FOCAL, APPARENT, SIZE]])
        ray = np.concatenate([states[:, PIXEL] - states[:, CENTRE], focal[:, None]], axis=1)
        seen = (eye @ ray[:, :, None])[:, :, 0] * (size / apparent)[:, None]
        position = seen + states[:, OFFSET] @ self.flange[:3, :3].T + self.flange[:3, 3] + states[:, DRIFT]
        return mount, focal, size, eye @ turns[len(states) :] @ self.target_rotation, position


def prior(
    shape: Shape, camera: CameraBelief, guess: TargetGuess, flange: np.ndarray, points: np.ndarray
) -> tuple[Anchor, np.ndarray, np.ndarray]:
    """The anchor, mean and covariance with which to meet a target's first sighting."""
    pixel, apparent, roll = shape.similarity_fit(points)
    normal, tilt_sigma = guess.normal @ flange[:3, :3] @ camera.rotation, guess.tilt_sigma
    if normal[2] < 0.3:  # nothing lying that way could be seen from here
        normal, tilt_sigma = np.array([0.0, 0.0, 1.0]), 0.4
    across = np.cross(normal, [math.cos(roll), math.sin(roll), 0])
    across /= np.linalg.norm(across)
    anchor = Anchor(shape, flange, camera.rotation, np.column_stack([np.cross(across, normal), across, normal]))

    mean, sigmas = np.zeros(STATES), np.zeros(STATES)
    mean[CAMERA], mean[PIXEL], mean[APPARENT], mean[SIZE] = camera.mean, pixel, math.log(apparent), math.log(guess.size)
    sigmas[SHIFT], sigmas[PIXEL], sigmas[APPARENT], sigmas[SIZE] = 0.1, 30.0, 0.3, guess.size_sigma
    sigmas[TILT] = tilt_sigma
    sigmas[VELOCITY] = guess.speed_sigma * MOSTLY_LEVEL
    covariance = np.diag(sigmas**2)
    covariance[CAMERA, CAMERA] = camera.covariance
    # The guess at the tilt is made in the base frame, so a turn of the mount is the opposite turn of the target.
    tie = np.eye(STATES)
    tie[TILT, TURN] = tie[TILT, SHIFT] = -np.eye(3)
    return anchor, mean, tie @ covariance @ tie.T
