"""Frames of the simulated cell with true labels, so that the detector knows the fingers, the bin and the tables."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from grasp.sim.mjcf.tools import TOOLS
from grasp.sim.physics.world import World
from grasp.sim.renderer import Renderer
from grasp.sim.scenes.flaws import GRADES
from grasp.sim.scenes.settings import IMAGE_SIZE, PICK_REGION, SCENES

_FRAMES_PER_CELL = 10
FIRST_CELL = 1_000_000  # far from the seeds that people type, so that no cell is both trained and tested on
_MIN_VISIBLE = 0.4


def write_frames(folder: Path, count: int, seed: int) -> None:
    """Write `images/` and `labels/` in ultralytics' pose format, half from scene `table` and half from `mixed`."""
    for name in ("images", "labels"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(seed)
    for first in range(0, count, _FRAMES_PER_CELL):
        world = _draw_cell("mixed" if first // _FRAMES_PER_CELL % 2 else "table", rng)
        with closing(Renderer(world)) as renderer:
            for number in range(first, min(first + _FRAMES_PER_CELL, count)):
                world.refill()
                _pose_arm(world, rng)
                velocities = rng.normal(0, 0.15, 6) * (rng.random() < 0.3)
                image = renderer.wrist(replace(world.exposure(), joint_velocities=velocities))
                cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 97])[1].tofile(
                    folder / "images" / f"{number:05}.jpg"
                )
                (folder / "labels" / f"{number:05}.txt").write_text("".join(_label(world, cap) for cap in world.caps))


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


def _label(world: World, cap: int) -> str:
    setting, flange, size = world.setting, world.arm.forward_kinematics(world.arm_drive.q), np.array(IMAGE_SIZE)
    rim, piece = world.rim(cap), world.stock[cap]
    top = setting.camera.cap_view(flange, rim.centre, rim.radius)
    bottom = setting.camera.cap_view(flange, rim.centre * [1, 1, 0], piece.rim_radius(world.data.xmat[cap][8] > 0))
    low, high = np.vstack([top, bottom]).min(axis=0), np.vstack([top, bottom]).max(axis=0)
    inside = np.clip([low, high], -0.5, size - 0.5)
    centre = (rim.centre - flange[:3, 3]) @ flange[:3, :3]
    hidden = world.tool.hides(setting.camera.mount[:3, 3], centre[None], world.opening, margin=-0.008)[0]
    if hidden or np.prod((inside[1] - inside[0]) / (high - low)) < _MIN_VISIBLE:
        return ""
    keypoints = (top + 0.5) / size
    visibility = 2 * ((keypoints >= 0) & (keypoints <= 1)).all(axis=1)
    box = [*(inside.mean(axis=0) + 0.5) / size, *(inside[1] - inside[0]) / size]
    return "0 " + " ".join(f"{value:.6g}" for value in [*box, *np.c_[keypoints.clip(0, 1), visibility].ravel()]) + "\n"
