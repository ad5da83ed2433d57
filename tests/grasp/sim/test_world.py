from contextlib import closing

import numpy as np
import pytest

from grasp.model.poses import level, with_position
from grasp.model.signals import Commands
from grasp.sim.datasets.frames import draw_frames
from grasp.sim.physics.world import TICK, World
from grasp.sim.renderer import Renderer
from grasp.sim.scenes.arm import HOME
from grasp.sim.scenes.settings import PICK_REGION, SCENES, draw_setting
from grasp.sim.scenes.tablefuls import Placement, draw_tableful
from grasp.sim.served.controller import STOPPED, UrController
from grasp.sim.station import STALLED, SimulatedStation
from servo.limits import Limits
from vision.cap import whole_in

MIDDLE = PICK_REGION.centre
RED_CAP = Placement(MIDDLE, 0.0, (1, 0, 0), None)


def run(world, seconds):
    for _ in range(round(seconds / TICK)):
        world.tick()


def put_over(world, xy, tips, opening=0.05):
    flange = with_position(level(world.arm.forward_kinematics(HOME)), xy, tips + world.tool.reach(opening))
    world.put_arm(world.arm.inverse_kinematics(flange, HOME), opening)


@pytest.mark.parametrize("arm", ["ur5", "ur5e"])
def test_the_arm_has_the_nominal_kinematics(arm):
    world = World(SCENES["table"], 0, arm)
    for q in np.random.default_rng(0).uniform(-3, 3, (5, 6)):
        world.put_arm(q, 0.05)
        flange = world.data.body("flange")
        assert np.c_[flange.xmat.reshape(3, 3), flange.xpos] == pytest.approx(
            world.arm.forward_kinematics(q)[:3], abs=1e-7
        )


def test_a_velocity_is_ramped_to_and_then_kept_for_ever():
    world = World(SCENES["table"], 0)
    world.arm_drive.command(np.array([0.3, 0, 0, 0, 0, 0.6]), acceleration=3.0)
    run(world, 0.1)
    assert world.arm_state().velocity == pytest.approx([0.15, 0, 0, 0, 0, 0.3], abs=0.02)
    run(world, 0.9)
    assert world.arm_state().q - HOME == pytest.approx([0.27, 0, 0, 0, 0, 0.54], abs=0.003)


@pytest.mark.parametrize("joint", range(6))
def test_a_joint_runs_smoothly_at_its_command(joint):
    world, angles = World(SCENES["table"], 0), []
    world.arm_drive.command(-np.eye(6)[joint], acceleration=3.0)
    for _ in range(round(0.6 / TICK)):
        world.tick()
        angles.append(world.arm_state().q[joint])
    speeds = -np.diff(angles) / TICK
    assert speeds.max() < 1.01
    assert speeds[-30:] == pytest.approx(1, abs=1e-3)
    assert angles[-1] == pytest.approx(world.arm_drive.q[joint], abs=1e-5)


def test_the_fingers_have_a_2f85s_stroke_speed_and_arc():
    world = World(SCENES["table"], 0)
    put_over(world, MIDDLE, 0.1, opening=0.085)
    pad = world.model.body_geomadr[world.model.joint("finger_pad").bodyid[0]] + 1
    open_at = world.data.geom_xpos[pad].copy()
    world.move_fingers(0.0)
    run(world, 0.3)
    assert world.opening == pytest.approx(0.085 - 0.15 * 0.3, abs=0.002)
    run(world, 0.5)
    travel = open_at - world.data.geom_xpos[pad]
    assert (np.hypot(*travel[:2]), travel[2]) == pytest.approx((0.0425, 0.0135), abs=5e-4)
    assert not world.gripper_state().holding


@pytest.mark.parametrize(("friction", "lifted"), [(None, True), (1e-5, False)])
def test_a_cap_is_held_by_friction_alone(friction, lifted):
    world = World(SCENES["table"], 0)
    if friction:
        world.model.geom_friction[:, 0] = friction
    world.lay([RED_CAP])
    put_over(world, MIDDLE, 0.005)
    world.move_fingers(0.02)
    run(world, 0.5)
    world.arm_drive.command(np.linalg.solve(world.arm.flange_and_jacobian(world.arm_drive.q)[1], 0.1 * np.eye(6)[2]), 3)
    run(world, 1.0)
    assert (world.position(world.caps[0])[2] > 0.08) == lifted


def test_fingers_on_the_table_and_the_camera_on_the_bin_are_contacts():
    world = World(SCENES["table"], 0)
    put_over(world, MIDDLE, -0.001)
    run(world, 0.05)
    assert world.touches == [0]
    camera_body = world.model.body_geomadr[world.model.body("camera").id]
    assert world.model.geom_contype[camera_body] & world.model.geom("table").conaffinity[0]


def sinking(world):
    put_over(world, MIDDLE, 0.01)
    return np.linalg.solve(world.arm.flange_and_jacobian(world.arm_drive.q)[1], -0.1 * np.eye(6)[2])


def test_pressing_on_the_table_is_a_protective_stop():
    station = SimulatedStation(World(SCENES["table"], 0), Limits())
    station.send(Commands(sinking(station.world)))
    faults = [(station.wait(), station.read().arm.fault)[1] for _ in range(30)]
    assert [fault for fault in faults if fault] == [STALLED]
    assert not station.read().arm.is_moving


def test_and_so_it_is_on_the_served_controller():
    controller = UrController(World(SCENES["table"], 0))
    controller.start_program()
    speed_j = {f"input_double_register_{n}": value for n, value in enumerate([*sinking(controller.world), 3.0])}
    controller.write({"input_int_register_0": 9, **speed_j}, 0.0)
    for _ in range(round(1 / TICK)):
        controller.tick()
    assert (controller.safety, controller.program) == ("protective", STOPPED)


def test_frames_come_two_periods_late():
    world = World(SCENES["table"], 0)
    run(world, 0.5)
    assert world.time - world.delivered.time == pytest.approx(2 / 30)


@pytest.mark.parametrize("seed", range(3))
def test_the_picture_shows_a_cap_where_the_true_camera_puts_it(seed):
    world = World(SCENES["table"], seed)
    world.model.light_castshadow[:] = 0
    world.lay([RED_CAP])
    camera, flange = world.setting.camera, level(world.arm.forward_kinematics(HOME))
    eye = flange @ camera.mount
    put_over(world, MIDDLE - (eye[:3, 3] - flange[:3, 3])[:2], 0.15)  # straight above it, so that no wall shows
    flange = world.arm.forward_kinematics(world.arm_drive.q)
    with closing(Renderer(world)) as renderer:
        first, again = renderer.wrist(world.exposure()), renderer.wrist(world.exposure())
        run(world, 0.1)
        noise = renderer.wrist(world.exposure()).astype(float) - first
    rows, columns = np.nonzero((first[..., 2] > 60) & (first[..., :2].max(axis=2) < first[..., 2] / 3))
    rim = camera.cap_view(flange, np.r_[MIDDLE, world.setting.cap_height], world.setting.cap_radius)
    assert (columns.mean(), rows.mean()) == pytest.approx(rim.mean(axis=0), abs=0.3)
    assert np.array_equal(first, again)
    assert 2 < noise.std() < 4


def test_seeds_cover_the_stated_ranges():
    rng = np.random.default_rng(0)
    mounts = np.array([draw_setting(rng).camera.mount for _ in range(300)])
    assert 11.5 < np.degrees(np.arccos(mounts[:, 2, 2])).max() <= 12
    assert np.histogram(np.arctan2(mounts[:, 1, 0], mounts[:, 0, 0]), 8, (-np.pi, np.pi))[0].min() > 15
    assert {len(draw_tableful(rng, 0.019)) for _ in range(100)} == set(range(3, 9))


def test_training_frames_have_a_box_round_each_caps_rim_and_say_its_traits():
    pictures = draw_frames(3, seed=0)
    assert [picture.image.shape for picture in pictures] == [(480, 640, 3)] * 3
    whole = [label for picture in pictures for label in picture.labels if whole_in(picture.image, label.box)]
    assert whole
    for label in whole:
        assert (label.box[:2] <= label.keypoints).all()
        assert (label.keypoints <= label.box[2:]).all()
        assert label.traits.colour is not None
        assert label.traits.open_side_up is False
