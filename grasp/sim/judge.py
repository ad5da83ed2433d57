"""The simulator's own account of each attempt. It only watches: nothing here reaches the pick."""

from dataclasses import dataclass

import numpy as np

from grasp.pick.choice import grip_pose
from grasp.pick.envelope import Envelope
from grasp.pick.job import over_caps, transit_height
from grasp.pick.locate import Rim
from grasp.pick.moves import placed
from grasp.pick.taught import Taught
from grasp.sim.drives import FINGER_SPEED
from grasp.sim.tablefuls import PASSED_OVER, free_turns
from grasp.sim.world import World
from servo.limits import blind_move_time

_FINGER_TRAVEL = 0.02  # m: to close on a cap and to let it go


@dataclass(frozen=True)
class Truth:
    pickable: bool
    in_bin: bool
    error_mm: float | None
    collisions: int
    blind_cycle_s: float | None


class Judge:
    """Make one when the table has been laid, and ask it about each attempt as that ends."""

    def __init__(self, world: World, envelope: Envelope, taught: Taught) -> None:
        self._world, self._envelope, self._taught = world, envelope, taught
        self._judged: set[int] = set()
        self._begin()

    def truth(self, believed: np.ndarray) -> Truth:
        """About the piece that lay nearest to where the pick believed its target to be."""
        world = self._world
        cap = min(self._rims, key=lambda body: float(np.linalg.norm(self._rims[body].centre[:2] - believed[:2])))
        real = world.stock[cap].is_cap and np.linalg.norm(self._rims[cap].centre[:2] - believed[:2]) < 0.08
        grip = self._grip(cap) if real else None
        times = None if grip is None else blind_cycle(self._envelope, self._taught, grip)
        truth = Truth(
            pickable=grip is not None,
            in_bin=bool(real) and world.in_bin(cap) and not self._was_in_bin[cap],
            error_mm=1e3 * world.grip_errors[cap] if cap in world.grip_errors else None,
            collisions=sum(body != cap or not real for body in world.touches),
            blind_cycle_s=times[1] if times else None,
        )
        self._judged.add(cap)
        self._begin()
        return truth

    def overlooked(self) -> list[Rim]:
        """The caps still on the table that no attempt was about."""
        world = self._world
        return [self._rims[cap] for cap in world.caps if cap not in self._judged and not world.in_bin(cap)]

    def _begin(self) -> None:
        world = self._world
        self._rims = {body: world.rim(body) for body in world.caps + world.things}
        self._outlines = {body: world.outline(body) for body in self._rims if world.stock[body].height > PASSED_OVER}
        self._was_in_bin = {cap: world.in_bin(cap) for cap in world.caps}
        world.touches.clear()
        world.grip_errors.clear()

    def _grip(self, cap: int) -> np.ndarray | None:
        """Any grip at all that touches no neighbour."""
        rim, survey = self._rims[cap], self._world.arm.flange(self._taught.survey)
        if self._was_in_bin[cap] or (abs(self._world.data.xmat[cap][8]) < 0.9 and not self._world.in_bin(cap)):
            return None
        turns = free_turns(self._world.tool, survey, rim, [xy for body, xy in self._outlines.items() if body != cap])
        return grip_pose(self._envelope, survey, rim, turns[0]) if len(turns) else None


def blind_cycle(envelope: Envelope, taught: Taught, grip: np.ndarray) -> tuple[float, float] | None:
    """The seconds until the grip, and in all.

    Over the cap, down, up, to the bin and back to the survey pose, each leg from rest to rest at the limits.
    """
    rig, survey, drop = envelope.rig, taught.survey, taught.shown.drop
    lifted = placed(grip, z=transit_height(envelope, drop))
    stops = [survey]
    for pose in (over_caps(envelope, grip), grip, lifted):
        if (q := rig.arm.joints_for(pose, survey)) is None:
            return None
        stops.append(q)
    legs = [
        blind_move_time(rig.arm, rig.limits, *leg)
        for leg in zip([*stops, drop], [*stops[1:], drop, survey], strict=True)
    ]
    return sum(legs[:2]), sum(legs) + _FINGER_TRAVEL / FINGER_SPEED
