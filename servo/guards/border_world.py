"""The default guard's world: a target between two opposite borders of the image, in cells and ticks.

A state is the gap at the nearer border, the gap at the further one, how fast the law is carrying the target towards
the nearer, and whether the target is growing, as it does when the camera closes in or a square rolls. Every action but
the first costs time, so the best policy acts as late and as lightly as keeps the target out of the danger zone.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from servo.guards.world import TrainingWorld

CELLS_ACROSS = 48  # the image's shorter side
TICK = 0.1  # s
DANGER_CELLS = 3
SLOWEST_DRIFT = -2  # cells a tick, at drift level 0
LEVELS = (10, 7, 7, 2)  # of near gap, far gap, drift and growth; the top level of a gap means "plenty"

_LOST = -14.0
_DANGER = -1.0  # a tick, for each cell of depth
_DISCOUNT = 0.5


@dataclass(frozen=True)
class Action:
    name: str
    outward: float  # the fastest that the nearest point may approach its border, in cells a tick
    cost: float
    pauses: bool = False  # the law's motion is set aside
    shrinks: bool = False  # the camera retreats, so that each end of the target comes in by a cell


ACTIONS = (
    Action("none", np.inf, 0.0),
    Action("ease", 1, 0.3),
    Action("hold", 0, 0.5),
    Action("push", -1, 1.0),
    Action("rescue", -2, 1.5, pauses=True),
    Action("back off", -1, 1.2, shrinks=True),
)

_STEPS = np.concatenate([np.arange(1, count) for count in LEVELS])
_OWNERS = np.repeat(np.arange(len(LEVELS)), np.subtract(LEVELS, 1))


def observe(states: np.ndarray) -> np.ndarray:
    """States (..., 4) in thermometer code: one input for each level reached."""
    return (states[..., _OWNERS] >= _STEPS).astype(float)


def border_world() -> TrainingWorld:
    states = list(product(*map(range, LEVELS)))
    outcomes = np.array([[_outcome(state, action) for action in ACTIONS] for state in states])
    successor, reward, ends = outcomes.transpose(2, 0, 1)
    return TrainingWorld(observe(np.array(states)), _DISCOUNT, successor.astype(int), reward, ends.astype(bool))


def _outcome(state: tuple[int, ...], action: Action) -> tuple[int, float, bool]:
    near, far, drift, growing = state
    outward = int(min(SLOWEST_DRIFT + drift, action.outward))
    growth = -1 if action.shrinks else 0 if action.pauses else growing
    near -= outward
    if far < LEVELS[1] - 1:
        far += outward - 2 * growth
    if min(near, far) < 0:
        return 0, _LOST, True
    depth = max(DANGER_CELLS - near, 0) + max(DANGER_CELLS - far, 0)
    successor = np.ravel_multi_index((near, far, drift, growing), LEVELS, mode="clip")
    return int(successor), _DANGER * depth - action.cost, False
