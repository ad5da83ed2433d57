"""Plane sweeps of scene `mixed`, each with the true footprints of what stands on the table."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from grasp.model.observation import CELL, Patch
from grasp.perception.obstacles.plane_sweep import sweep
from grasp.sim.datasets.frames import FIRST_CELL, joints_looking_at
from grasp.sim.physics.world import World
from grasp.sim.renderer import Renderer
from grasp.sim.scenes.flaws import grade_named
from grasp.sim.scenes.settings import PICK_REGION, SCENES
from grasp.sim.scenes.tablefuls import PASSED_OVER
from vision.synthetic.tables import any_table

_CELLS = 64
_TABLEFULS = 2  # in each cell
_GRADES = ("none", "typical", "harsh", "harsh")  # dim, noisy pictures are the ones in which a thing is missed


def write_examples(folder: Path, count: int, seed: int) -> None:
    """Write one .npz file an example, with `evidence` and `standing`."""
    rng = np.random.default_rng(seed)
    examples = _examples(rng)
    for number, (evidence, standing) in zip(range(count), examples, strict=False):
        np.savez(folder / f"{number:05}.npz", evidence=evidence.astype(np.float16), standing=standing)


def _examples(rng: np.random.Generator) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    while True:
        flaws = grade_named(str(rng.choice(_GRADES))).draw(rng)
        world = World(SCENES["mixed"], int(rng.integers(FIRST_CELL, 2**31)), flaws=flaws)
        world.light_changed = True
        texture = world.model.texture("table").data
        if rng.random() < 0.4:  # tables that the simulated cell never has: bare, printed, stained, tiled
            texture[:] = cv2.resize(any_table(rng, []), texture.shape[1::-1])
        for _ in range(rng.choice([0, 15, 40], p=[0.5, 0.25, 0.25])):
            _stick_on(texture, rng)
        with closing(Renderer(world)) as renderer:
            for _ in range(_TABLEFULS):
                world.refill()
                yield from _of_a_tableful(world, renderer, rng)


def _stick_on(texture: np.ndarray, rng: np.random.Generator) -> None:
    """A sticker or a strip of tape. Without these, the network takes whatever is bold for something that stands."""
    centre, size = rng.uniform(0, len(texture), 2).tolist(), rng.uniform(20, 80)
    colour, angle = np.resize(rng.uniform(0, 255, rng.choice([1, 3, 3])), 3), rng.uniform(0, 180)
    if rng.random() < 0.5:
        cv2.ellipse(texture, (centre, (size, size), angle), colour.tolist(), cv2.FILLED, cv2.LINE_AA)
    else:
        corners = cv2.boxPoints((centre, (size, size * rng.uniform(0.5, 3)), angle)).astype(np.int32)
        cv2.fillConvexPoly(texture, corners, colour.tolist(), cv2.LINE_AA)


def _of_a_tableful(
    world: World, renderer: Renderer, rng: np.random.Generator
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    def picture(aim: np.ndarray, depth: float, turn: float) -> tuple[np.ndarray, np.ndarray] | None:
        if (q := joints_looking_at(world, aim, depth, turn)) is None:
            return None
        world.put_arm(q, rng.uniform(0.036, 0.053))
        image = renderer.wrist(replace(world.exposure(), number=int(rng.integers(2**31))))
        return cv2.convertScaleAbs(image, alpha=rng.uniform(0.9, 1.1)), world.arm.forward_kinematics(q)

    turn = rng.uniform(-np.pi, np.pi)
    survey = picture(PICK_REGION.centre + rng.uniform(-0.04, 0.04, 2), rng.uniform(0.36, 0.52), turn)
    for body in world.caps[:4] + world.things:
        xy = world.position(body)[:2] + rng.normal(0, 0.008, 2)
        aim, depth = xy + rng.uniform(-0.035, 0.035, 2), rng.uniform(0.19, 0.25)
        before, after = survey, picture(aim, depth, turn)
        if rng.random() < 0.15:
            before = picture(aim + 0.045 * Rotation.from_euler("z", rng.uniform(0, 7)).as_matrix()[0, :2], depth, turn)
        if before is None or after is None:
            continue
        mount = world.setting.camera.mount.copy()  # as a taught model is: a little out
        mount[:3, :3] = mount[:3, :3] @ Rotation.from_rotvec(rng.normal(0, 0.0015, 3)).as_matrix()
        camera = replace(world.setting.camera, mount=mount)
        patch = Patch(camera, before[1], after[1], np.r_[xy, rng.uniform(-0.001, 0.003)], _CELLS)
        yield sweep(before[0], after[0], patch), footprints(world, patch)


def footprints(world: World, patch: Patch) -> np.ndarray:
    """Which cells of the patch have something standing on them that the fingertips cannot pass over."""
    standing = np.zeros((patch.cells, patch.cells), np.uint8)
    for body in world.caps + world.things:
        if world.stock[body].height > PASSED_OVER:
            cells = (world.outline(body) - patch.xy(np.zeros(2))) / CELL
            cv2.fillConvexPoly(standing, cv2.convexHull(np.round(16 * cells).astype(np.int32)), (1,), shift=4)
    return standing
