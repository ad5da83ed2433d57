import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from servo.geometry.camera import CameraModel
from servo.geometry.kinematics import ARMS, arm_model, pose_error
from servo.geometry.rotations import rotation_matrix, rotation_vector
from servo.limits import Limits, blind_move_time, braking_speed

LOOKING_DOWN = np.array([0.2, -1.5, 1.6, -1.67, -np.pi / 2, 0.4])


def pose(rotation, position):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = rotation.as_matrix(), position
    return matrix


@pytest.mark.parametrize("arm", ARMS.values(), ids=ARMS)
def test_closed_form_agrees_with_the_dh_chain_and_finite_differences(arm):
    for q in np.random.default_rng(0).uniform(-np.pi, np.pi, (10, 6)):
        chain = np.eye(4)
        for angle, d, a, alpha in zip(q, arm.d, arm.a, arm.alpha, strict=True):
            chain = chain @ pose(Rotation.from_euler("z", angle), [0, 0, d])
            chain = chain @ pose(Rotation.from_euler("x", alpha), [a, 0, 0])
        flange, jacobian = arm.flange_and_jacobian(q)
        slopes = [
            pose_error(arm.forward_kinematics(q + nudge), arm.forward_kinematics(q - nudge)) / 2e-6
            for nudge in 1e-6 * np.eye(6)
        ]
        assert flange == pytest.approx(chain, abs=1e-12)
        assert jacobian == pytest.approx(np.transpose(slopes), abs=1e-8)


def test_joints_for_stays_on_its_branch_and_knows_its_reach():
    arm = arm_model("ur5e")
    for q in LOOKING_DOWN + np.random.default_rng(1).uniform(-0.5, 0.5, (10, 6)):
        assert arm.inverse_kinematics(arm.forward_kinematics(q), LOOKING_DOWN) == pytest.approx(q, abs=1e-6)
    assert arm.inverse_kinematics(pose(Rotation.identity(), [2, 0, 0]), LOOKING_DOWN) is None


def test_bad_arms_and_limits_are_named():
    with pytest.raises(ValueError, match="ur10e"):
        arm_model("ur7")
    with pytest.raises(ValueError, match="tool_speed"):
        Limits(tool_speed=0)


@pytest.mark.parametrize("angle", [0, 1e-9, 0.3, 2.0, np.pi - 1e-7])
def test_rotations_agree_with_scipy(angle):
    for axis in Rotation.random(10, random_state=2).apply([1, 0, 0]):
        matrix = Rotation.from_rotvec(angle * axis).as_matrix()
        assert rotation_matrix(angle * axis) == pytest.approx(matrix, abs=1e-12)
        assert rotation_vector(matrix) == pytest.approx(angle * axis, abs=1e-9)


def test_braking_speed_stops_exactly_in_the_distance():
    speed = braking_speed(0.2, 3.0, 0.1)
    assert speed * 0.1 + speed**2 / 6 == pytest.approx(0.2)
    assert braking_speed(-0.1, 3.0, 0.1) == 0


@pytest.mark.parametrize(("turn", "seconds"), [(0, 0), (0.12, 0.4), (2, 2 + 1 / 3)])
def test_blind_move_of_the_wrist_is_a_triangle_or_a_trapezium(turn, seconds):
    turned = LOOKING_DOWN + turn * np.eye(6)[5]
    assert blind_move_time(arm_model("ur5"), Limits(), LOOKING_DOWN, turned) == pytest.approx(seconds)


@pytest.mark.parametrize("seed", range(8))
def test_cap_view_boxes_the_projected_rim_and_rays_invert_projection(seed):
    rng = np.random.default_rng(seed)
    mount = pose(Rotation.from_euler("ZXY", rng.uniform(-1, 1, 3) * [3, 0.2, 0.2]), [0, 0.06, 0.03])
    camera = CameraModel(mount, 600.0, np.array([318.0, 243.0]), rng.uniform(-0.08, 0.08))
    flange = arm_model("ur5").forward_kinematics(LOOKING_DOWN)
    pixel = rng.uniform([60, 60], [580, 420], (1, 2))
    origin, directions = camera.rays(flange, pixel)
    centre = origin + 0.2 * directions[0]
    assert camera.project(flange, centre[None]) == pytest.approx(pixel, abs=1e-6)

    t = np.linspace(0, 2 * np.pi, 4000)
    rim = camera.project(flange, centre + 0.02 * np.c_[np.cos(t), np.sin(t), 0 * t])
    (left, top), (right, bottom) = rim.min(0), rim.max(0)
    u, v = (left + right) / 2, (top + bottom) / 2
    expected = np.array([[left, v], [u, top], [right, v], [u, bottom]])
    assert camera.cap_view(flange, centre, 0.02) == pytest.approx(expected, abs=0.02)
