"""Which job a cell and a method call for."""

import servo
from grasp.model.rig import Rig
from grasp.pick.belt.feed import BeltJob
from grasp.pick.job import Job
from grasp.pick.marker import MarkerJob
from grasp.pick.transit import RouteJob
from grasp.planning.calibration import Calibration
from servo.demonstration.corridor import Corridor


def make_job(
    rig: Rig,
    taught: Calibration,
    method: str,
    picks: int | None = None,
    endless: bool = False,
    corridor: Corridor | None = None,
    marker: bool = False,
    camera_in_doubt: bool = False,
) -> Job:
    """Raises ValueError for a method that cannot do this job, and Halt for a drop pose that cannot be used."""
    if marker:
        if servo.METHODS[method].taught:
            raise ValueError(f"The method {method} is for caps. Choose from {', '.join(servo.UNTAUGHT_METHODS)}.")
        return MarkerJob(rig, taught, method, picks)
    if rig.belt and (corridor or method == servo.ROUTE_METHOD):
        raise ValueError(
            f"A shown route, which the method {servo.ROUTE_METHOD} follows, is for caps that lie still, "
            "and this cell has a belt."
        )
    if corridor:
        return RouteJob(rig, taught, method, picks, endless, corridor, camera_in_doubt)
    if method == servo.ROUTE_METHOD:
        raise ValueError(f"The method {method} follows a shown route, and none has been shown.")
    return (BeltJob if rig.belt else Job)(rig, taught, method, picks, endless, camera_in_doubt=camera_in_doubt)
