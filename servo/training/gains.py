"""Tabular Q-learning of six servo gains: one learner a freedom, all seeing the error's level and sharing a reward.

The world is a camera that flies free over a marker, within an arm's speed and acceleration and one frame late. Time
costs, and losing the marker costs more.
"""

import numpy as np
from scipy.spatial.transform import Rotation

from servo.geometry.rotations import cayley
from servo.laws.elm import ERROR_LEVELS, GAINS, Machine, error_level
from servo.training.elm import SQUARE

_CAMERAS, _FRAMES = 256, 16000
_PERIOD = 1 / 30
_FRAMES_A_LEVEL = 150  # frames at one level
_SPEED = np.repeat([0.25, 1.0], 3)
_ACCELERATION = np.repeat([1.2, 3.0], 3)
_HALF_SIDE, _GOAL_DEPTH = 0.04, 0.27
_FIELD = (0.53, 0.4)  # half the view, in focal lengths
_NOISE = 3e-4
_LOST = -5.0  # the reward is in seconds
_EXPLORATION, _LEARNING_RATE, _TRACE_DECAY = 0.2, 0.004, 0.95


def train_gains(machine: Machine, rng: np.random.Generator) -> np.ndarray:
    """Action values by error level, freedom and gain."""
    values = np.zeros((len(ERROR_LEVELS) + 1, 6, len(GAINS)))
    goal = _view(_HALF_SIDE * SQUARE[None] + [0, 0, _GOAL_DEPTH])
    corners, twist, dof = _starts(_CAMERAS, rng), np.zeros((_CAMERAS, 6)), np.arange(6)
    level, frames = error_level(_view(corners), goal), np.zeros(_CAMERAS)
    action = rng.integers(len(GAINS), size=(_CAMERAS, 6))
    traces = np.zeros((_CAMERAS, *values.shape))
    for frame in range(_FRAMES):
        seen = _view(corners) + _NOISE * rng.normal(size=(_CAMERAS, 8)).view(complex)
        wanted = GAINS[action] * machine.move(seen, goal)
        wanted[:, :3] *= corners[..., 2].mean(1, keepdims=True)
        corners = (corners - _PERIOD * twist[:, None, :3]) @ cayley(_PERIOD * twist[:, 3:])
        twist = twist + _within(_within(wanted, _SPEED) - twist, _PERIOD * _ACCELERATION)
        frames += 1

        view = _view(corners)
        after, lost = error_level(view, goal), _is_lost(view) | (frames > _FRAMES_A_LEVEL)
        over = lost | ((after == 0) & (np.abs(twist / _SPEED).max(1) < 0.1))
        # A choice stands until the level changes: one frame's effect is too small to tell from chance.
        due = over | (after != level)
        reward = np.where(lost, _LOST, 0.0) - frames * _PERIOD
        aim = reward[due, None] + ~over[due, None] * values[after[due]].max(-1)
        chosen, rate = (level[due, None], dof, action[due]), _LEARNING_RATE * (1 - frame / _FRAMES) ** 2
        # Peng's Q(lambda). A level says little of the pose, so earlier choices must answer for what follows.
        earlier = (traces[due] * (aim - values[level[due]].max(-1))[:, None, :, None]).sum(0)
        np.add.at(values, chosen, rate * (aim - values[chosen]))
        values += rate * earlier
        traces[(np.flatnonzero(due)[:, None], *chosen)] = 1
        traces[due] *= _TRACE_DECAY * ~over[due, None, None, None]

        if over.any():
            corners[over], twist[over] = _starts(int(over.sum()), rng), 0
        level, frames[due] = error_level(_view(corners), goal), 0
        explores = rng.random(aim.shape) < _EXPLORATION
        action[due] = np.where(explores, rng.integers(len(GAINS), size=aim.shape), values[level[due]].argmax(-1))
    return values


def _starts(count: int, rng: np.random.Generator) -> np.ndarray:
    """The marker's corners (count, 4, 3) in the camera frame."""
    turns = Rotation.from_rotvec(rng.uniform(-1, 1, (count, 3)) * [0.25, 0.25, 1.0]).as_matrix()
    depths = _GOAL_DEPTH + rng.uniform(0, 0.25, (count, 1))
    centres = depths * np.c_[rng.uniform(-1, 1, (count, 2)) * [0.28, 0.16], np.ones(count)]
    return _HALF_SIDE * SQUARE @ turns + centres[:, None]


def _view(corners: np.ndarray) -> np.ndarray:
    return corners[..., :2] @ [1, 1j] / corners[..., 2]


def _is_lost(view: np.ndarray) -> np.ndarray:
    return (abs(view.real).max(1) > _FIELD[0]) | (abs(view.imag).max(1) > _FIELD[1])


def _within(twists: np.ndarray, limits: np.ndarray) -> np.ndarray:
    return twists / np.maximum(np.abs(twists / limits).max(1, keepdims=True), 1)
