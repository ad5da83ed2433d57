"""A guard's learned policy as a table, for a person to look at."""

from dataclasses import dataclass

import numpy as np

import weights
from servo.guards import border, border_world, paper, paper_world
from servo.guards.world import QNetwork
from servo.methods import METHODS


@dataclass(frozen=True)
class PolicyMap:
    across: str
    up: str
    actions: list[list[str | None]]  # by rows from the bottom; None where the guard leaves the law alone


def policy_map(method: str) -> PolicyMap | None:
    """Return a method's policy, or None if it has no guard. The default's is for a steady target near one border."""
    guard = METHODS[method].guard
    if guard is border.BorderGuard:
        gaps, fars, drifts, _ = border_world.LEVELS
        states = np.array([[(gap, fars - 1, drift, 0) for gap in range(gaps)] for drift in range(drifts)])
        choices = QNetwork.load(weights.FOLDER / border.FILE).greedy(border_world.observe(states))
        names = [None, *(action.name for action in border_world.ACTIONS[1:])]
        return PolicyMap("gap to the border", "speed towards it", [[names[it] for it in row] for row in choices])
    if guard is paper.PaperGuard:
        cells = np.indices((paper_world.CELLS,) * 2).T[::-1]
        choices = QNetwork.load(weights.FOLDER / paper.FILE).greedy(paper_world.observe(cells))
        moves = np.array([name if any(move) else None for name, move in paper_world.MOVES.items()])[choices]
        moves[paper_world.in_mission_area(cells)] = None
        return PolicyMap("across the image", "up the image", moves.tolist())
    return None
