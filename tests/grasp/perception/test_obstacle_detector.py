"""The shipped network on rendered pictures, against the simulator's footprints."""

from contextlib import closing

import cv2
import numpy as np
import pytest

from grasp.model.observation import Patch
from grasp.perception.obstacles.detector import ObstacleDetector
from grasp.sim.datasets.frames import joints_looking_at
from grasp.sim.datasets.obstacles import footprints
from grasp.sim.physics.world import World
from grasp.sim.renderer import Renderer
from grasp.sim.scenes.settings import PICK_REGION, SCENES

MIDDLE = PICK_REGION.centre


def found_and_true(world, xy):
    pictures, flanges = [], []
    with closing(Renderer(world)) as renderer:
        for aim, depth in ((xy + np.array([0.06, 0.03]), 0.42), (xy, 0.21)):
            world.put_arm(q := joints_looking_at(world, aim, depth, 0.0), 0.04)
            pictures.append(renderer.wrist(world.exposure()))
            flanges.append(world.arm.forward_kinematics(q))
    patch = Patch(world.setting.camera, *flanges, np.r_[xy, 0.001], 80)
    return ObstacleDetector().find(*pictures, patch) > 50, footprints(world, patch) > 0


@pytest.mark.parametrize("seed", range(3))
def test_it_finds_the_footprints_of_what_stands(seed):
    world = World(SCENES["mixed"], seed)
    world.refill()
    tallest = max(world.things, key=lambda body: world.stock[body].height)
    found, true = found_and_true(world, world.position(tallest)[:2])
    assert (found & true).sum() > 0.8 * (found | true).sum()


def test_shapes_printed_on_the_table_do_not_stand():
    world = World(SCENES["table"], 0)
    texture = world.model.texture("table").data
    for x, y in np.indices((6, 6)).reshape(2, -1).T * 85:
        cv2.circle(texture, (int(x), int(y)), 28, (200, 30, 30), cv2.FILLED)
    assert found_and_true(world, MIDDLE)[0].mean() < 0.02
