import numpy as np
import pytest

from grasp.model.part import Rim
from grasp.model.poses import with_position
from grasp.model.tool import ROBOTIQ
from grasp.perception.triangulation import Cone, intersect, triangulation_residual
from grasp.planning.clearance import clear_yaws
from grasp.sim.scenes.settings import draw_setting
from vision.cap import Cap, side_midpoints

DOWN = np.diag([1.0, -1, -1, 1])


def cone(camera, flange, rim):
    """By projecting the whole circle, which shares nothing with the closed form that `Cone` inverts."""
    angles = np.linspace(0, 2 * np.pi, 2000)
    pixels = camera.project(flange, rim.centre + rim.radius * np.c_[np.cos(angles), np.sin(angles), 0 * angles])
    box = np.r_[pixels.min(axis=0), pixels.max(axis=0)]
    return Cone.through(camera, flange, Cap(1.0, True, box, side_midpoints(box), 0.05))


@pytest.mark.parametrize("seed", range(20))
def test_two_views_tell_size_from_height_and_a_moved_cap_from_a_still_one(seed):
    rng = np.random.default_rng(seed)
    camera = draw_setting(rng).camera
    rim = Rim(np.r_[rng.uniform(-0.08, 0.08, 2), rng.uniform(0.006, 0.02)], rng.uniform(0.013, 0.0215))
    survey, hover = (
        with_position(DOWN, np.zeros(2), 0.48),
        with_position(DOWN, rim.centre + rng.uniform(-0.03, 0.03, 3), 0.25),
    )
    far, near = cone(camera, survey, rim), cone(camera, hover, rim)
    found = intersect([far, near], usual_top=0.012)
    assert found.centre == pytest.approx(rim.centre, abs=3e-4)
    assert found.radius == pytest.approx(rim.radius, abs=5e-5)
    assert triangulation_residual(far, near, 0.012) < np.radians(0.05)
    nudged = Rim(rim.centre + np.array([0.005, 0.005, 0]), rim.radius)
    assert triangulation_residual(far, cone(camera, hover, nudged), 0.012) > np.radians(0.7)


def test_the_wrist_turns_the_fingers_away_from_a_neighbour():
    cap, tool = Rim(np.zeros(3), 0.015), ROBOTIQ["2f-85"]

    def turns(*bearings):
        others = [Rim(0.034 * np.array([np.cos(b), np.sin(b), 0]), 0.015) for b in np.radians(bearings)]
        return np.degrees(clear_yaws(tool, DOWN, cap, others, gap=0.002))

    assert turns(90)[0] == 0
    assert 50 <= abs(turns(0)[0]) <= 60
    assert turns(20)[0] > 0  # the tool points down, so a positive turn is clockwise from above
    assert len(turns(0, 60, 120)) == 0
