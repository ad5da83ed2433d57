"""A board over the pick region, low enough for the wrist to hit. It is put up once the cell has been taught."""

import numpy as np

from grasp.sim.mjcf.robot import numbers

EDGE, UNDERSIDE = -0.5, 0.45  # m: the x of its front edge, and its height
_BACK, _SIDES, _THICKNESS = -0.85, (-0.33, 0.09), 0.018
_ROOM = 0.025  # m that the teacher leaves between it and the arm
_WRIST_RADIUS, _CAMERA_RADIUS = 0.042, 0.048


def shelf_xml() -> str:
    """It begins out of the way."""
    low, high = np.array([_BACK, _SIDES[0], UNDERSIDE]), np.array([EDGE, _SIDES[1], UNDERSIDE + _THICKNESS])
    boxes = [((low + high) / 2, (high - low) / 2)]
    boxes += [
        ((_BACK + 0.015, y, UNDERSIDE / 2), (0.015, 0.015, UNDERSIDE / 2)) for y in np.add(_SIDES, [0.015, -0.015])
    ]
    geoms = (
        f'<geom type="box" rgba="0.78 0.62 0.4 1" pos="{numbers(at)}" size="{numbers(size)}"/>' for at, size in boxes
    )
    return f'<body name="shelf" pos="0 0 -5">{"".join(geoms)}</body>'


def is_clear(flange: np.ndarray, eye: np.ndarray, points: np.ndarray) -> bool:
    """Whether a level tool stands in front of the board, with a view of these points under it."""

    crossing = points[:, 0] + (eye[0] - points[:, 0]) * UNDERSIDE / eye[2]
    in_view = eye[2] < UNDERSIDE or crossing.min() > EDGE + 0.008
    return bool(in_view and min(flange[0, 3] - _WRIST_RADIUS, eye[0] - _CAMERA_RADIUS) > EDGE + _ROOM)
