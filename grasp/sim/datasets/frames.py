"""Frames of the simulated cell with true labels, so that the detector knows the fingers, the bin and the tables."""

from contextlib import closing
from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from grasp.sim.mjcf.tools import TOOLS
from grasp.sim.physics.world import World
from grasp.sim.renderer import Renderer
from grasp.sim.scenes.flaws import GRADES
from grasp.sim.scenes.pieces import PieceKind
from grasp.sim.scenes.settings import IMAGE_SIZE, PICK_REGION, SCENES
from vision.dataset import Label, Picture

_FRAMES_PER_CELL = 10
FIRST_CELL = 1_000_000  # far from the seeds that people type, so that no cell is both trained and tested on
_MIN_VISIBLE = 0.4
_LOOK_ALIKES = (PieceKind.COIN, PieceKind.WASHER)


def draw_frames(count: int, seed: int) -> list[Picture]:
    """Half are of scene `table` and half of `mixed`, whose coins and washers are labelled as look-alikes."""
    rng, pictures = np.random.default_rng(seed), []
    for first in range(0, count, _FRAMES_PER_CELL):
        world = _draw_cell("mixed" if first // _FRAMES_PER_CELL % 2 else "table", rng)
        with closing(Renderer(world)) as renderer:
            for _ in range(min(_FRAMES_PER_CELL, count - first)):
                world.refill()
                _pose_arm(world, rng)
                velocities = rng.normal(0, 0.3, 6) * (rng.random() < 0.3)
                image = renderer.wrist(replace(world.exposure(), joint_velocities=velocities))
                round_things = [body for body in world.things if world.stock[body].kind in _LOOK_ALIKES]
                pictures.append(
                    Picture(image, labels_of(world, world.caps), look_alikes=labels_of(world, round_things))
                )
    return pictures


def joints_looking_at(world: World, xy: np.ndarray, depth: float, turn: float) -> np.ndarray | None:
    """With the tool level, and that place on the table in the middle of the picture."""
    flange = np.eye(4)
    flange[:3, :3] = Rotation.from_euler("xz", [np.pi, turn]).as_matrix()
    eye = flange @ world.setting.camera.mount
    flange[:3, 3] = np.r_[xy, 0] - depth * eye[:3, 2] - eye[:3, 3]
    return world.arm.inverse_kinematics(flange, world.home)


def _draw_cell(name: str, rng: np.random.Generator) -> World:
    """With any tool, and with every flaw but those that would move a cap from where its label puts it."""
    scene, flaws = SCENES[name], GRADES[str(rng.choice(list(GRADES)))].draw(rng)
    scene = replace(scene, layout=replace(scene.layout, tool=str(rng.choice(["2f-85", *TOOLS]))))
    world = World(scene, int(rng.integers(FIRST_CELL, 2**31)), flaws=replace(flaws, distortion=0.0, readout=0.0))
    world.light_changed = True
    return world


def _pose_arm(world: World, rng: np.random.Generator) -> None:
    q = None
    while q is None:
        turn, aim = rng.uniform(-np.pi, np.pi), rng.uniform(PICK_REGION.low, PICK_REGION.high + np.array([0, 0.05]))
        q = joints_looking_at(world, aim, float(rng.choice([rng.uniform(0.2, 0.26), rng.uniform(0.2, 0.55)])), turn)
    world.put_arm(q, rng.uniform(0.03, 0.085))


def labels_of(world: World, bodies: list[int]) -> list[Label]:
    """Return the labels of those of these pieces that the camera sees enough of."""
    setting, flange = world.setting, world.arm.forward_kinematics(world.arm_drive.q)
    labels, window = [], np.r_[0, 0, IMAGE_SIZE] - 0.5
    for body in bodies:
        rim, piece = world.rim(body), world.stock[body]
        top = setting.camera.cap_view(flange, rim.centre, rim.radius)
        lower_radius = piece.rim_radius(upturned=not world.is_upturned(body))
        both_rims = np.vstack([top, setting.camera.cap_view(flange, rim.centre * [1, 1, 0], lower_radius)])
        whole = Label(np.r_[both_rims.min(axis=0), both_rims.max(axis=0)], keypoints=top, traits=world.traits(body))
        whole = replace(whole, name=piece.name)
        centre = (rim.centre - flange[:3, 3]) @ flange[:3, :3]
        hidden = world.tool.hides(setting.camera.mount[:3, 3], centre[None], world.opening, margin=-0.008)[0]
        if not hidden and whole.within(window).area >= _MIN_VISIBLE * whole.area:
            labels.append(whole.within(window))
    return labels
