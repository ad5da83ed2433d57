"""The exact answer to a finite world, against which a trained network is checked."""

import numpy as np

from servo.guards.world import QNetwork, TrainingWorld

_TIE = 1e-9


def action_values(world: TrainingWorld) -> np.ndarray:
    values = np.zeros_like(world.reward)
    while True:
        updated = world.reward + world.discount * ~world.ends * values.max(1)[world.successor]
        if np.abs(updated - values).max() < _TIE / 1000:
            return updated
        values = updated


def optimal_share(world: TrainingWorld, network: QNetwork) -> float:
    """The share of states in which the network's greedy action is a best one."""
    values = action_values(world)
    chosen = np.take_along_axis(values, network.greedy(world.observations)[:, None], axis=1)[:, 0]
    return float(np.mean(chosen >= values.max(1) - _TIE))
