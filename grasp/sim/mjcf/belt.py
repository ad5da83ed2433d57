"""The conveyor: how it runs, and its bodies."""

import math
from dataclasses import dataclass

import numpy as np

from grasp.sim.mjcf.robot import numbers

DEPTH = 0.002  # m by which the table lies below the belt
HALF_LENGTH, _HALF_WIDTH = 0.8, 0.08
PATTERN = 0.16  # m after which its surface repeats
_DRIFT = 0.2


@dataclass(frozen=True)
class Drive:
    heading: float
    speed: float  # m/s, about which it drifts
    period: float  # s
    phase: float

    @classmethod
    def draw(cls, rng: np.random.Generator) -> Drive:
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
        f"""<geom class="decor" type="box" material="grey" pos="{side * HALF_LENGTH} 0 0.02"
                  size="{PATTERN / 2 + 0.01} {_HALF_WIDTH + 0.01} 0.022"/>"""
        for side in (-1, 1)
    )
    size, repeats = f"{HALF_LENGTH} {_HALF_WIDTH}", 2 * HALF_LENGTH / PATTERN
    return (
        f'<material name="belt" texture="table" texrepeat="{repeats} 1" rgba="0.55 0.6 0.6 1" specular="0.05"/>',
        f"""<body name="belt" pos="{numbers(centre)} 0" euler="0 0 {drive.heading}">{hoods}
          <geom name="belt" type="box" size="{size} 0.02" pos="0 0 -0.02" group="3" surfacevel="0.001 0 0 0 0 0"/>
          <body gravcomp="1"><joint name="belt" type="slide" axis="1 0 0"/>
            <geom class="decor" type="box" size="{size} 0.02" pos="0 0 -0.02" material="belt" mass="1"/></body>
        </body>""",
    )
