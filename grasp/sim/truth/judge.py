"""The simulator's own account of each attempt. It only watches: nothing here reaches the pick."""

from dataclasses import dataclass, field

import numpy as np

from grasp.sim.physics.world import World
from grasp.sim.scenes.pieces import free_turns
from grasp.sim.scenes.tablefuls import PASSED_OVER
from grasp.sim.truth.blind_arm import BlindArm

_FURTHEST_MATCH = 0.08  # m from where the pick believes its target to be


@dataclass(frozen=True)
class Truth:
    """The simulator's ground truth about one attempt."""

    pickable: bool
    in_bin: bool
    error_mm: float | None
    collisions: int
    blind_cycle_s: float | None
    shuttle_s: float | None = field(default=None, kw_only=True)


class Judge:
    """Make one when the table has been laid, and ask it about each attempt as that ends."""

    def __init__(self, world: World, blind: BlindArm) -> None:
        self._world, self._blind = world, blind
        self._judged: set[int] = set()
        self._begin()

    def truth(self, believed: np.ndarray) -> Truth:
        """Return the truth about the piece nearest to where the pick believed its target to be, in the base frame."""
        xy = self._world.arm.from_base(believed)[:2]
        apart = {body: float(np.linalg.norm(rim.centre[:2] - xy)) for body, rim in self._rims.items()}
        nearest = min(apart, key=apart.__getitem__, default=None)
        return self.truth_about(nearest if nearest is not None and apart[nearest] < _FURTHEST_MATCH else None)

    def truth_about(self, body: int | None) -> Truth:
        """Return the truth about one piece, or about an attempt on nothing."""
        world = self._world
        cap = body if body is not None and world.is_wanted(body) else None
        turns = np.empty(0) if cap is None else self._turns(cap)
        stops = None
        if cap is not None and len(turns):
            stops = self._blind.stops(self._rims[cap].centre, self._rims[cap].radius, turns[0])
        truth = Truth(
            pickable=len(turns) > 0,
            in_bin=cap is not None and world.in_bin(cap) and not self._was_in_bin[cap],
            error_mm=1e3 * world.grip_errors[cap] if cap in world.grip_errors else None,
            collisions=sum(touched != cap for touched in world.touches),
            blind_cycle_s=self._blind.times(stops)[1] if stops else None,
            shuttle_s=self._blind.shuttle_time(stops) if stops else None,
        )
        if cap is not None:
            self._judged.add(cap)
        self._begin()
        return truth

    def overlooked(self) -> list[int]:
        """Return the bodies of the caps still on the table that no attempt was about."""
        return [cap for cap in self._world.caps if cap not in self._judged and not self._world.in_bin(cap)]

    def _begin(self) -> None:
        world = self._world
        self._rims = {body: world.rim(body) for body in world.caps + world.things}
        self._outlines = {body: world.outline(body) for body in self._rims if world.stock[body].height > PASSED_OVER}
        self._was_in_bin = {cap: world.in_bin(cap) for cap in world.caps}
        self._was_upright = {cap: abs(world.data.xmat[cap][8]) > 0.9 for cap in world.caps}
        world.touches.clear()
        world.grip_errors.clear()

    def _turns(self, cap: int) -> np.ndarray:
        """Those of every grip that would have touched no neighbour."""
        if self._was_in_bin[cap] or not self._was_upright[cap]:
            return np.empty(0)
        rim, others = self._rims[cap], [outline for body, outline in self._outlines.items() if body != cap]
        return free_turns(self._world.tool, self._blind.bearing, rim.centre[:2], rim.radius, others)
