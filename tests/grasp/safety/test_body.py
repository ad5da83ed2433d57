"""The pick's spheres against the simulator's solids, which are built by other code."""

from dataclasses import replace

import mujoco
import numpy as np
import pytest

from grasp.model.rig import Rig
from grasp.safety.body import Body
from grasp.safety.collision import MARGIN
from grasp.safety.envelope import Envelope
from grasp.sim.operator.teacher import show
from grasp.sim.physics.world import World
from grasp.sim.scenes.settings import SCENES, Layout

MACHINES = [
    ("ur3", "hand-e"),
    ("ur3e", "suction"),
    ("ur5", "2f-85"),
    ("ur5e", "pneumatic"),
    ("ur10", "2f-140"),
    ("ur10e", "2f-85"),
    ("ur16e", "2f-85"),
]


def machine(arm, tool, seed=0):
    world = World(replace(SCENES["table"], layout=Layout(arm=arm, tool=tool)), seed)
    rig = Rig(world.arm.nominal, world.tool)
    return world, rig, Body(rig.arm, rig.tool, world.setting.camera.mount, rig.camera_size)


def surface(world, geom, rng):
    """Points on a cylinder's side, or on a box's edges, in the world's frame."""
    size, along = world.model.geom_size[geom], rng.uniform(-1, 1, 40)
    if world.model.geom_type[geom] == mujoco.mjtGeom.mjGEOM_CYLINDER:
        angles = rng.uniform(0, 2 * np.pi, 40)
        local = np.c_[size[0] * np.cos(angles), size[0] * np.sin(angles), size[1] * along]
    else:
        local = size * np.c_[rng.choice([-1, 1], (40, 2)), along]
    return world.data.geom_xpos[geom] + local @ world.data.geom_xmat[geom].reshape(3, 3).T


@pytest.mark.parametrize(("arm", "tool"), MACHINES)
def test_the_spheres_and_their_margin_enclose_every_solid_of_the_robot(arm, tool):
    world, _, body = machine(arm, tool)
    model, rng = world.model, np.random.default_rng(0)
    solids = np.flatnonzero(
        (model.body_rootid[model.geom_bodyid] == model.body("base").id)
        & (model.geom_contype | model.geom_conaffinity > 0)
    )
    assert len(solids) > 12
    for share in (0.0, 0.5, 1.0):
        world.put_arm(q := rng.uniform(-3, 3, 6), share * world.tool.stroke)
        points = np.vstack([surface(world, geom, rng) for geom in solids])
        apart = (
            np.linalg.norm(points[:, None] - body.centres(body.arm.link_frames(q[None]), world.opening)[0], axis=2)
            - body.radii
        )
        assert apart.min(axis=1).max() < MARGIN


@pytest.mark.parametrize(("arm", "tool"), MACHINES[2:])
def test_no_pose_in_which_the_robot_touches_anything_is_inside_the_envelope(arm, tool):
    world, rig, body = machine(arm, tool, seed=1)
    envelope, rng, verdicts = Envelope.around(rig, show(world), body), np.random.default_rng(0), []
    world.lay([])
    for q in rng.uniform(-np.pi, np.pi, (1500, 6)) * [1, 0.5, 0.88, 1, 1, 1] - [0, np.pi / 2, 0, 0, 0, 0]:
        world.put_arm(q, 0.04)
        gap = min(envelope.gaps(q[None], world.opening).min(), envelope.margins(q, world.opening)[0])
        verdicts.append((world.in_contact(), gap < 0))
    touches, refused = np.array(verdicts).T
    assert touches.sum() > 100
    assert refused[touches].all()
    assert refused[~touches].mean() < 0.25  # the spheres bulge, most of all round the wrist
