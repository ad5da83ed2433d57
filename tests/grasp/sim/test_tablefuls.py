from itertools import combinations

import mujoco
import numpy as np

from grasp.sim.physics.world import World
from grasp.sim.scenes.settings import SCENES


def gap(world, one, other):
    """By MuJoCo's own collision geometry."""
    solids = world.model.body_geomadr[[one, other]]
    return mujoco.mj_geomDistance(world.model, world.data, *solids, 1.0, None)


def test_mixed_tables_are_varied_crowded_and_at_rest():
    world, laid = World(SCENES["mixed"], 0), set()
    for _ in range(12):
        world.refill()
        before = world.data.xpos[world.caps + world.things]
        assert min(gap(world, *pair) for pair in combinations(world.caps + world.things, 2)) > 0.0005
        crowded = {cap for pair in combinations(world.caps, 2) if gap(world, *pair) < 0.0155 for cap in pair}
        assert 3 * len(crowded) >= len(world.caps)
        for _ in range(30):
            world.tick()
        assert np.abs(world.data.xpos[world.caps + world.things] - before).max() < 2e-4
        laid |= {(world.stock[body], world.data.xmat[body][8] < 0) for body in world.caps + world.things}
    caps = np.array([(2 * piece.radius, piece.height) for piece, _ in laid if piece.is_cap])
    assert np.allclose([caps.min(axis=0), caps.max(axis=0)], [(0.026, 0.006), (0.043, 0.02)])
    assert {piece.kind for piece, upturned in laid if upturned} == {"screw", "crown"}
    assert {piece.kind for piece, _ in laid if not piece.is_cap} == {"coin", "washer", "nut", "block"}
