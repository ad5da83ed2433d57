"""A belt through the pick region. Friction carries the caps, which arrive at random."""

from typing import TYPE_CHECKING

import numpy as np

from grasp.sim.mjcf.belt import HALF_LENGTH, PATTERN, Drive
from grasp.sim.scenes.tablefuls import draw_cap

if TYPE_CHECKING:
    from grasp.sim.physics.world import World

STOCK = 14
_LANE = 0.05  # m to each side of the middle, within which caps arrive
_INTERVAL = 8.0  # s between caps, on average
_MIN_GAP = 0.002
_KEPT_IN_THE_BIN = 2


class Belt:
    """It stands still while the cell is taught."""

    def __init__(self, world: World, drive: Drive, rng: np.random.Generator) -> None:
        self.drive, self._world, self._rng = drive, world, rng
        self.numbers: dict[int, int] = {}  # for each body, which arrival it is now
        self._arrivals, self._due = 0, 0.0
        self._velocity, self._surface = (
            world.model.geom_surfacevel[world.model.geom("belt").id],
            world.data.joint("belt"),
        )
        self.stop()

    def stop(self) -> None:
        self.running, self._velocity[0] = False, 0.0

    def start(self) -> None:
        """With the caps that would already be on their way to the region."""
        if not self.running:
            self._world.lay([])
            self.running = True
            self._due = self._world.time - (HALF_LENGTH - 0.25) / self.drive.speed + self._rng.exponential(_INTERVAL)

    def tick(self) -> None:
        world = self._world
        if not self.running:
            return
        self._velocity[0] = self.drive.speed_at(world.time)
        self._surface.qpos[0] = self.drive.travel(world.time) % PATTERN - PATTERN / 2
        if world.exposes_now:
            ended = [
                cap
                for cap in world.caps
                if (world.position(cap)[:2] - world.layout.region.centre) @ self.drive.way[:2] > HALF_LENGTH - 0.03
            ]
            world.take_away([*ended, *[cap for cap in world.caps if world.in_bin(cap)][:-_KEPT_IN_THE_BIN]])
            if world.time >= self._due:
                self._put_one_on()

    def _put_one_on(self) -> None:
        """A cap that would land on another waits for the next frame."""
        world, way = self._world, self.drive.way[:2]
        along = self.drive.travel(world.time) - self.drive.travel(self._due) - HALF_LENGTH + 0.03
        xy = world.layout.region.centre + along * way + self._rng.uniform(-_LANE, _LANE) * np.array([-way[1], way[0]])
        spare = [body for body in world.stock if world.stock[body].is_cap and body not in world.caps]
        gaps = [np.hypot(*(world.position(cap)[:2] - xy)) - 2 * world.setting.cap_radius for cap in world.caps]
        if not spare or min(gaps, default=1.0) < _MIN_GAP:
            self._due += 0.01
            return
        world.put(spare[0], draw_cap(self._rng, xy), self._velocity[0] * self.drive.way)
        self.numbers[spare[0]], self._arrivals = self._arrivals, self._arrivals + 1
        self._due += self._rng.exponential(_INTERVAL)
