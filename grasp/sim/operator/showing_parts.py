"""The simulated operator shows the cell its parts, as a person does in the window, in a few pictures."""

from collections.abc import Iterator

import numpy as np

from grasp.sim.datasets.frames import labels_of
from grasp.sim.physics.world import World
from grasp.sim.renderer import Renderer
from vision.dataset import Picture

_TABLEFULS = 4


def marked_pictures(world: World, renderer: Renderer, survey: np.ndarray) -> Iterator[Picture]:
    """Lay a few tablefuls under the survey pose. Each picture has a label on every part, and none on anything else."""
    world.put_arm(survey, world.opening)
    for _ in range(_TABLEFULS):
        world.refill()
        yield Picture(renderer.wrist(world.exposure()), labels_of(world, world.caps))
