"""Parts that are no caps: every size comes from the one that was taught."""

from dataclasses import replace

import numpy as np
import pytest

from grasp.model.faults import Code
from grasp.model.part import Rim
from grasp.model.phases import Phase
from grasp.sim.scenes.tablefuls import draw_cap
from grasp.teach.consistency import disagreement
from tests.geometric_cell import GeometricCell


@pytest.mark.parametrize(("diameter", "height"), [(0.075, 0.007), (0.015, 0.006), (0.04, 0.04)])
def test_the_widest_the_narrowest_and_the_tallest_are_taught_and_picked_without_a_touch(diameter, height):
    cell, rng = GeometricCell(1, cap_radius=diameter / 2, cap_height=height), np.random.default_rng(0)
    assert cell.teach().halt is None
    assert disagreement(cell.rig, cell.calibration) is None
    cell.world.lay([draw_cap(rng, np.array(xy)) for xy in [(-0.45, -0.16), (-0.45, -0.06)]])
    cell.tall_things = [(np.array([-0.46, -0.07]), height)]
    job = cell.pick()
    assert (job.phase, cell.world.binned) == (Phase.CLEAR, 2)
    assert [truth.collisions for truth in cell.truths] == [0, 0]
    assert job.attempts.ended[0].cap.radius == pytest.approx(diameter / 2, abs=0.0005)


def test_learned_sizes_replace_those_of_a_bottle_cap(taught_once):
    def taken(calibration):
        return [mm for mm in (12, 17, 22, 40, 60) if calibration.has_a_parts_size(Rim(np.zeros(3), mm / 2e3))]

    assert taken(taught_once) == [22, 40]
    assert taken(replace(taught_once, diameters=(0.018, 0.02))) == [17, 22]


def test_a_cap_that_is_none_of_the_parts_is_left_unreported(cell):
    cell.doctor = lambda caps, look: [replace(cap, is_part=False) for cap in caps]
    job = cell.pick()
    assert (job.phase, job.attempts.ended, cell.world.touches) == (Phase.CLEAR, [], [])


def test_a_trial_grip_that_is_mismeasured_teaches_nothing():
    cell, locates = GeometricCell(1), []

    def a_shadow_after_the_first_grip(caps, look):
        locates.append(cell.world.gripper.holds or cell.world.grip_errors != {})
        return [cap.moved(1, np.array([40.0, 60.0]) * any(locates)) for cap in caps]

    cell.doctor = a_shadow_after_the_first_grip
    teaching = cell.teach()
    assert (teaching.halt.code, teaching.calibration) == (Code.TARGET_UNSEEN, None)
