"""Puts a job together from the parts that its cell calls for."""

import servo
from grasp.pick.belt.feed import BeltFeed
from grasp.pick.destination import Bin
from grasp.pick.job import Job
from grasp.pick.marker import MarkerServo
from grasp.pick.table.feed import TableFeed
from grasp.pick.transit import DirectTransit, RouteTransit
from grasp.planning.spec import JobSpec


def make_job(spec: JobSpec) -> Job | MarkerServo:
    """Raises ValueError for a method that cannot do this job, and Halt for a drop pose that cannot be used."""
    if spec.marker:
        if servo.METHODS[spec.method].taught:
            raise ValueError(f"The method {spec.method} is for caps. Choose from {', '.join(servo.UNTAUGHT_METHODS)}.")
        return MarkerServo(spec)
    # A route shows the way to be free only as far as fixed places, and an intercept follows its cap out of them.
    if spec.rig.belt and (spec.corridor or spec.method == servo.ROUTE_METHOD):
        raise ValueError(
            f"A shown route, which the method {servo.ROUTE_METHOD} follows, is for caps that lie still, "
            "and this cell has a belt."
        )
    if spec.method == servo.ROUTE_METHOD and not spec.corridor:
        raise ValueError(f"The method {spec.method} follows a shown route, and none has been shown.")
    feed = BeltFeed() if spec.rig.belt else TableFeed()
    transit = RouteTransit(spec, spec.corridor) if spec.corridor else DirectTransit(spec)
    return Job(spec, feed, transit, Bin(spec))
