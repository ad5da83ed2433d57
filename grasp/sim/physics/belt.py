"""A belt through the pick region. Friction carries the caps, which arrive at random."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from grasp.sim.mjcf.robot import numbers
from grasp.sim.scenes.tablefuls import draw_cap

if TYPE_CHECKING:
    from grasp.sim.physics.world import World

STOCK = 14
DEPTH = 0.002  # m by which the table lies below the belt
_HALF_LENGTH, _HALF_WIDTH, _LANE = 0.8, 0.08, 0.05
_PATTERN = 0.16  # m after which its surface repeats
_INTERVAL = 8.0  # s between caps, on average
_DRIFT = 0.2
_MIN_GAP = 0.002
_KEPT_IN_THE_BIN = 2


@dataclass(frozen=True)
class Drive:
    heading: float
    speed: float  # m/s, about which it drifts
    period: float  # s
    phase: float

    @classmethod
    def draw(cls, rng: np.random.Generator) -> "Drive":
        """Either way past the arm, and up to 30° askew."""
        heading = np.radians(rng.choice([-90, 90]) + rng.uniform(-30, 30))
        return cls(heading, rng.uniform(0.05, 0.12), rng.uniform(15, 40), rng.uniform(-np.pi, np.pi))

    @property
    def way(self) -> np.ndarray:
        return np.array([math.cos(self.heading), math.sin(self.heading), 0.0])

    def speed_at(self, time: float) -> float:
        return self.speed * (1 + _DRIFT * math.sin(math.tau * time / self.period + self.phase))

    def travel(self, time: float) -> float:
        return self.speed * (
            time - _DRIFT * self.period / math.tau * math.cos(math.tau * time / self.period + self.phase)
        )


def belt_xml(drive: Drive, centre: np.ndarray) -> tuple[str, str]:
    """Its assets and its bodies. The surface that is drawn slides, and jumps back under the hoods at its ends."""
    hoods = "".join(
        f"""<geom class="decor" type="box" material="grey" pos="{side * _HALF_LENGTH} 0 0.02"
                  size="{_PATTERN / 2 + 0.01} {_HALF_WIDTH + 0.01} 0.022"/>"""
        for side in (-1, 1)
    )
    size, repeats = f"{_HALF_LENGTH} {_HALF_WIDTH}", 2 * _HALF_LENGTH / _PATTERN
    return (
        f'<material name="belt" texture="table" texrepeat="{repeats} 1" rgba="0.55 0.6 0.6 1" specular="0.05"/>',
        f"""<body name="belt" pos="{numbers(centre)} 0" euler="0 0 {drive.heading}">{hoods}
          <geom name="belt" type="box" size="{size} 0.02" pos="0 0 -0.02" group="3" surfacevel="0.001 0 0 0 0 0"/>
          <body gravcomp="1"><joint name="belt" type="slide" axis="1 0 0"/>
            <geom class="decor" type="box" size="{size} 0.02" pos="0 0 -0.02" material="belt" mass="1"/></body>
        </body>""",
    )


class Belt:
    """It stands still while the cell is taught."""

    def __init__(self, world: "World", drive: Drive, rng: np.random.Generator) -> None:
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
            self._due = self._world.time - (_HALF_LENGTH - 0.25) / self.drive.speed + self._rng.exponential(_INTERVAL)

    def tick(self) -> None:
        world = self._world
        if not self.running:
            return
        self._velocity[0] = self.drive.speed_at(world.time)
        self._surface.qpos[0] = self.drive.travel(world.time) % _PATTERN - _PATTERN / 2
        if world.exposes_now:
            ended = [
                cap
                for cap in world.caps
                if (world.position(cap)[:2] - world.layout.region.centre) @ self.drive.way[:2] > _HALF_LENGTH - 0.03
            ]
            world.take_away([*ended, *[cap for cap in world.caps if world.in_bin(cap)][:-_KEPT_IN_THE_BIN]])
            if world.time >= self._due:
                self._put_one_on()

    def _put_one_on(self) -> None:
        """A cap that would land on another waits for the next frame."""
        world, way = self._world, self.drive.way[:2]
        along = self.drive.travel(world.time) - self.drive.travel(self._due) - _HALF_LENGTH + 0.03
        xy = world.layout.region.centre + along * way + self._rng.uniform(-_LANE, _LANE) * np.array([-way[1], way[0]])
        spare = [body for body in world.stock if world.stock[body].is_cap and body not in world.caps]
        gaps = [np.hypot(*(world.position(cap)[:2] - xy)) - 2 * world.setting.cap_radius for cap in world.caps]
        if not spare or min(gaps, default=1.0) < _MIN_GAP:
            self._due += 0.01
            return
        world.put(spare[0], draw_cap(self._rng, xy), self._velocity[0] * self.drive.way)
        self.numbers[spare[0]], self._arrivals = self._arrivals, self._arrivals + 1
        self._due += self._rng.exponential(_INTERVAL)
