"""Scene `anywhere`: the seed draws the arm, the tool, the table's height, and where the region and the bin are."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from grasp.model.region import Region
from grasp.sim.mjcf.cell import BENCH_BORDER
from grasp.sim.mjcf.tools import TOOLS
from grasp.sim.operator.teacher import OutOfReach, show
from grasp.sim.physics.world import World
from grasp.sim.scenes.flaws import Flaws
from grasp.sim.scenes.settings import BIN, Layout, Scene
from servo.geometry.kinematics import ARMS

_ARMS = ("ur3", "ur5", "ur10", "ur3e", "ur5e", "ur10e")
_TABLE_HEIGHTS = (-0.3, 0.2)  # m above the base
_SMALLEST_REGION, _LARGEST_REGION = (0.14, 0.14), (0.24, 0.18)
_DISTANCES = (0.3, 1.0)  # from the base's axis, as shares of the upper arm's and the forearm's length together
_MIN_GAP = 0.1  # m between the region and the bin, as the manual asks
_SHOULDER_ROOM = 0.05  # m
_MAX_LEAN = np.radians(45)


def open_world(scene: Scene, seed: int, arm: str | None = None, flaws: Flaws = Flaws()) -> World:  # noqa: B008
    """Return the world of any scene. An `anywhere` layout is drawn again until the operator can show each pose."""
    if not scene.anywhere:
        return World(scene, seed, arm, flaws)
    rng = np.random.default_rng([seed, 5])
    drawn_arm = str(rng.choice(_ARMS))  # even if it is replaced, so that the seed's other draws stay as they are
    machine = Layout(
        arm=arm or drawn_arm,
        tool=str(rng.choice(list(TOOLS))),
        tool_yaw=rng.uniform(-np.pi, np.pi),
        grip_sensor=bool(rng.random() < 0.5),
    )
    while True:
        world = World(replace(scene, layout=_placed(machine, rng)), seed, flaws=flaws)
        with suppress(OutOfReach):
            if _leaves_room_to_turn(world):
                show(world)
                return world


def _leaves_room_to_turn(world: World) -> bool:
    """Nobody builds a bench where the robot's shoulder would hit it as the base turns."""
    layout, build = world.layout, world.arm.build
    sweep = np.hypot(build.upper_arm_offset + build.shoulder, build.shoulder) + _SHOULDER_ROOM
    benches = (place.grown(BENCH_BORDER) for place in (layout.region, layout.bin))
    return layout.table_height <= 0 or all(bench.distance_from_base > sweep for bench in benches)


def _placed(machine: Layout, rng: np.random.Generator) -> Layout:
    length = -sum(ARMS[machine.arm].a)

    def direction() -> np.ndarray:
        bearing = rng.uniform(-np.pi, np.pi)
        return np.array([np.cos(bearing), np.sin(bearing)])

    def somewhere(size: np.ndarray) -> Region:
        centre = length * rng.uniform(*_DISTANCES) * direction()
        return Region.between(centre - size / 2, centre + size / 2)

    region = somewhere(rng.permutation(rng.uniform(_SMALLEST_REGION, _LARGEST_REGION)))
    while True:
        bin_ = somewhere(BIN.high - BIN.low)
        if np.maximum(bin_.low - region.high, region.low - bin_.high).max() >= _MIN_GAP:
            break
    lean_x, lean_y = (rng.uniform(0, _MAX_LEAN) * direction()).tolist()
    return replace(
        machine, region=region, bin=bin_, table_height=rng.uniform(*_TABLE_HEIGHTS), drop_lean=(lean_x, lean_y)
    )
