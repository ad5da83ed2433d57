"""A cell's demonstrations and their route, as the window draws them. Made on the session's thread."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from app.cells.cell import Cell


@dataclass(frozen=True, eq=False)
class RouteSketch:
    """Of the flange, in the table frame."""

    paths: tuple[np.ndarray, ...] = ()
    caps: tuple[np.ndarray, ...] = ()
    mean: np.ndarray | None = None
    spread: np.ndarray | None = None  # a standard deviation along each axis
    words: str = "No route has been shown, so the arm goes straight for each cap."


def sketch(cell: Cell) -> RouteSketch:
    store = cell.store
    arm = (store.calibration.measured.fitted(cell.rig) if store.calibration else cell.rig).arm
    if not store.demonstrations:
        return RouteSketch()
    paths = tuple(arm.path(shown.joints) for shown in store.demonstrations)
    caps = tuple(shown.cap.centre for shown in store.demonstrations)
    if store.not_ready_reason:
        return RouteSketch(paths, caps, words=store.not_ready_reason)
    try:
        corridor = store.corridor(cell.rig)
    except ValueError as refusal:
        return RouteSketch(paths, caps, words=f"No route yet. {refusal}")
    words = "The thick line is the route. The arm keeps within its band."
    return RouteSketch(paths, caps, arm.path(corridor.joints), corridor.place_spread(arm), words)
