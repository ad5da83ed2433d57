"""The world of "Deep Reinforcement Learning-Based Uncalibrated Visual Servoing Control of Manipulators with FOV
Constraints", section 3: one point on a 16x16 grid, five actions, and the reward of equation 6.
"""

import numpy as np

from servo.guards.world import TrainingWorld

CELLS = 16
MISSION_AREA = (2, 4, 14, 12)  # cell edges: left, top, right, bottom. (80-559) x (120-359) of a 640x480 image.
# Named by the point's motion in the image, as in section 3.4.
MOVES = {"up": (0, -1), "down": (0, 1), "right": (1, 0), "left": (-1, 0), "stay": (0, 0)}

_R = 1.0
_DISCOUNT = 0.99
_ONE_HOT = np.eye(CELLS)


def observe(cells: np.ndarray) -> np.ndarray:
    """Cells (..., 2) as their column and their row, each one-hot."""
    return _ONE_HOT[cells].reshape(*cells.shape[:-1], 2 * CELLS)


def in_mission_area(cells: np.ndarray) -> np.ndarray:
    return np.asarray(((cells >= MISSION_AREA[:2]) & (cells < MISSION_AREA[2:])).all(-1))


def paper_world(one_hot: bool = True) -> TrainingWorld:
    """The paper shows its network the two coordinates. With those, 50 units never became optimal in every cell."""
    cells = np.indices((CELLS, CELLS)).reshape(2, -1).T
    reached = cells[:, None] + np.array(list(MOVES.values()))
    ring = np.minimum(reached, CELLS - 1 - reached).min(-1)  # the outermost ring of cells is the forbidden area
    home = in_mission_area(reached)
    reward = np.select([ring < 0, ring == 0, home], [-_R, -_R / 2, _R], 0.0)
    successor = np.clip(reached, 0, CELLS - 1) @ [CELLS, 1]
    return TrainingWorld(
        observe(cells) if one_hot else 4 * (cells + 0.5) / CELLS - 2, _DISCOUNT, successor, reward, home | (ring < 0)
    )
